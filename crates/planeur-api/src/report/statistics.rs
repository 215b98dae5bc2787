//! The statistics that `identify` reports.

use planeur::{CellPeriods, Statistics};
use serde::Serialize;

#[derive(Serialize)]
pub struct StatisticsReport {
    r#mod: u64,
    heat: f64,
    populations: [u64; 2],
    r#box: [u64; 2],
    symmetry: Option<&'static str>,
    totalistic_rules: Option<[String; 2]>,
    isotropic_rules: Option<[String; 2]>,
    rotor: Option<u64>,
    stator: Option<u64>,
    volatility: Option<f64>,
    strict_volatility: Option<f64>,
}

impl From<&Statistics> for StatisticsReport {
    fn from(statistics: &Statistics) -> StatisticsReport {
        let periods = statistics.cell_periods();
        StatisticsReport {
            r#mod: statistics.modulus(),
            heat: statistics.heat(),
            populations: statistics.populations(),
            r#box: statistics.size(),
            symmetry: statistics.symmetry(),
            totalistic_rules: statistics.totalistic_rules().cloned(),
            isotropic_rules: statistics.isotropic_rules().cloned(),
            rotor: periods.map(CellPeriods::rotor),
            stator: periods.map(CellPeriods::stator),
            volatility: periods.map(CellPeriods::volatility),
            strict_volatility: periods.map(CellPeriods::strict_volatility),
        }
    }
}
