//! What a long question asks, and the question of the model that it stands for. A request holds one, and the command
//! fills in the same from its options.

use planeur::{
    Invention, Measurement, Point, Reader, Result, Rewind, RowSearch, Rule, Search, Sweep, Template,
};
use serde::Deserialize;

use crate::json::Cell;

/// Each field means what the option of that name does.
#[allow(missing_docs)]
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct RewindPlan {
    pub generations: u64,
    pub margin: Option<u64>,
    pub limit: Option<u64>,
}

impl RewindPlan {
    /// The question for the solver.
    pub fn rewind(&self) -> Rewind {
        Rewind::new(self.generations).margin(self.margin).limit(self.limit.unwrap_or(Rewind::LIMIT))
    }
}

/// With neither a size nor a width, the box is that of the template.
#[allow(missing_docs)]
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct InventionPlan {
    pub size: Option<[u32; 2]>,
    pub width: Option<u32>,
    pub period: u32,
    pub displacement: [i32; 2],
    pub symmetry: String,
    pub max_cells: Option<u64>,
    pub count: u64,
    pub limit: Option<u64>,
}

impl InventionPlan {
    /// The question for the solver.
    pub fn invention(&self, template: Option<Template>) -> Result<Invention> {
        let size = self.size.or(template.as_ref().map(Template::size)).unwrap_or_default();
        let [dx, dy] = self.displacement;
        Ok(Invention::new(size, self.period)
            .displacement(dx, dy)
            .symmetry(self.symmetry.parse()?)
            .template(template)
            .max_cells(self.max_cells)
            .count(self.count)
            .limit(self.limit.unwrap_or(Rewind::LIMIT)))
    }

    /// The search row by row, if there is a width.
    pub fn row_search(&self, reader: &Reader) -> Result<Option<RowSearch>> {
        let Some(width) = self.width else { return Ok(None) };
        let setting = Invention::new([1, 1], self.period).setting(reader)?;
        let search = RowSearch::new(
            &setting,
            width,
            self.period,
            self.displacement.into(),
            self.symmetry.parse()?,
        )?;
        Ok(Some(search.count(self.count).limit(self.limit.unwrap_or(u64::MAX))))
    }
}

/// A series of soups. A prefix takes the place of the seed.
#[allow(missing_docs)]
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct SearchPlan {
    pub seed: u64,
    pub prefix: Option<String>,
    pub symmetry: String,
}

impl SearchPlan {
    /// That series under a rule.
    pub fn search(&self, rule: Rule) -> Result<Search> {
        let series =
            self.prefix.as_deref().map_or(Ok(Search::new(self.seed)), Search::of_prefix)?;
        Ok(series.with_rule(rule).with_symmetry(self.symmetry.parse()?))
    }
}

/// Which rules to search. Each field means what the option of that name does.
#[allow(missing_docs)]
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct SweepPlan {
    pub neighbours: bool,
    pub totalistic: bool,
    pub sample: Option<u64>,
}

impl SweepPlan {
    /// The sweep of some rules or of their neighbours, or else that of the rules between two.
    pub fn sweep(&self, rules: Vec<Rule>, between: Option<[Rule; 2]>, seed: u64) -> Result<Sweep> {
        let sample = self.sample.unwrap_or(Sweep::SAMPLE);
        match between {
            Some(ends) => Sweep::between(&ends, self.totalistic, sample, seed),
            None if self.neighbours => Sweep::neighbours(&rules, self.totalistic),
            None => Ok(Sweep::new(rules)),
        }
    }
}

/// The generations to measure, and the cells to flip in a twin.
#[allow(missing_docs)]
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct MeasurePlan {
    pub generations: u64,
    pub every: u64,
    pub flips: Vec<Cell>,
}

impl MeasurePlan {
    /// What to measure.
    pub fn measurement(&self) -> Result<Measurement> {
        let flips = self.flips.iter().map(Cell::point).collect::<Result<Vec<Point>>>()?;
        Ok(Measurement::new(self.generations).every(self.every).flipping(flips))
    }
}
