//! Measures over time, ensembles, and arrays that are stepped where they lie.

use planeur::picture::{Illustrator, PlotOptions};
use planeur::{
    Document, Ensemble, ErrorKind, Grid, Measurement, Measures, Pattern, Point, Progress, Quantity,
    Reader, Settings, Soup,
};
use proptest::prelude::*;

use crate::support::*;

fn values(measures: &Measures, curve: usize, quantity: Quantity) -> Vec<f64> {
    let series = measures.curves()[curve].series_of(quantity).unwrap();
    series.values.iter().map(|value| value.to_f64().unwrap()).collect()
}

fn ensemble(runs: u64) -> Ensemble {
    let readers = ["Life", "HighLife"].map(|rule| Reader::new().rule(rule).grid(Grid::Torus));
    let soups =
        [0.25, 0.5].map(|density| Soup::new(12, 10, 7).unwrap().with_density(density).unwrap());
    let plan = Measurement::new(9).every(4).flipping(vec![Point::new(0, 0)]);
    Ensemble::new(plan, readers.into(), soups.into(), runs).unwrap()
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn measures_are_those_of_the_reference_engine(
        rule in "Life|Life:T9,8|Seeds:P9,8|345/2/4",
        seed: u64,
        every in 1..5_u64,
    ) {
        let start = Reader::new().rule(&rule).soup(Soup::new(7, 7, seed).unwrap()).unwrap();
        let flip = Pattern::from_cells([(3, 3)]);
        let cells = start.pattern();
        let twin = start.clone().with_pattern(cells.difference(&flip).union(&flip.difference(&cells)).unwrap());
        let plan = Measurement::new(10).every(every).flipping(vec![Point::new(3, 3)]);
        let measures = plan.of(std::slice::from_ref(&start), &Settings::new(), &mut go_on).unwrap();
        let generations = &measures.curves()[0].generations;
        prop_assert_eq!(generations.last(), Some(&10.into()));
        for (row, generation) in generations.iter().enumerate() {
            let age = generation.to_i64().unwrap() as u64;
            let [before, now] = [age.saturating_sub(1), age].map(|age| cells_of(&expected(&start, age)));
            let other = cells_of(&expected(&twin, age));
            let places = std::collections::BTreeSet::from_iter(now.keys().chain(other.keys()));
            let differing = Vec::from_iter(places.into_iter().filter(|at| now.get(at) != other.get(at)));
            let way = |at: i64, side: i64| {
                let straight = (at - 3).abs();
                if rule.contains(":T") { straight.min(side - straight) } else { straight }
            };
            let distance = differing.iter().map(|(x, y)| way(*x, 9).max(way(*y, 8))).max();
            let counts = [
                (Quantity::Population, now.len()),
                (Quantity::Births, now.keys().filter(|at| !before.contains_key(at)).count()),
                (Quantity::Deaths, before.keys().filter(|at| !now.contains_key(at)).count()),
                (Quantity::Differing, differing.len()),
                (Quantity::Distance, distance.unwrap_or(0) as usize),
            ];
            for (quantity, count) in counts {
                prop_assert_eq!(values(&measures, 0, quantity)[row], count as f64, "{}", quantity);
            }
        }
    }

    #[test]
    fn an_array_is_stepped_as_the_reference_engine_steps_it(
        rule in "Life|HighLife|B1/S08|B2468/S1357",
        grid in "T|P",
        width in 1..70_u32,
        height in 1..6_u32,
        generations in 1..4_u64,
        seed: u64,
    ) {
        let reader = Reader::new().rule(format!("{rule}:{grid}{width},{height}"));
        let start = reader.soup(Soup::new(width, height, seed).unwrap()).unwrap();
        let rows = |pattern: Pattern| pattern.rows(&start.frame().unwrap()).unwrap().repeat(2);
        let stepper = Settings::new().array_stepper(&start, generations).unwrap().unwrap();
        let (first, last) = (rows(start.pattern()), rows(expected(&start, generations)));
        let mut bytes = vec![7; first.len()];
        stepper.step(&first, &mut bytes).unwrap();
        prop_assert_eq!(&bytes, &last);
        let widened = |states: &[u8]| Vec::from_iter(states.iter().map(|&state| u64::from(state)));
        let mut words = vec![u64::MAX; first.len()];
        stepper.step(&widened(&first), &mut words).unwrap();
        prop_assert_eq!(words, widened(&last));
    }
}

#[test]
fn an_array_that_needs_an_engine_is_left_to_one() {
    let stepper = |rule: &str| {
        Settings::new().array_stepper(&read(&format!("x = 0, y = 0, rule = {rule}\n!")), 1).unwrap()
    };
    for rule in
        ["Life", "Life:K2*,2", "B2-a/S12:T2,2", "B2/S34H:T2,2", "B03/S238:T2,2", "/2/3:T2,2"]
    {
        assert!(stepper(rule).is_none(), "{rule}");
    }
    let life = stepper("Life:T2,2").unwrap();
    assert_eq!(life.step(&[0_u8, 1, 2, 0], &mut [0; 4]), None);
    assert_eq!(life.step(&[256_u16, 1, 1, 0], &mut [0; 4]), None);
}

#[test]
fn an_ensemble_has_the_mean_and_the_standard_error_of_its_soups() {
    let measures = ensemble(5).measure(&Settings::new(), &mut go_on).unwrap();
    let last = |run: u64| {
        let soup = Soup::new(12, 10, 7 + (run << 32)).unwrap().with_density(0.25).unwrap();
        let start = Reader::new().rule("HighLife").grid(Grid::Torus).soup(soup).unwrap();
        expected(&start, 9).population().to_f64()
    };
    let ends = [0, 1, 2, 3, 4].map(last);
    let mean = ends.iter().sum::<f64>() / 5.0;
    let error = (ends.iter().map(|end| (end - mean).powi(2)).sum::<f64>() / 4.0 / 5.0).sqrt();
    let series = measures.curves()[2].series_of(Quantity::Population).unwrap();
    assert_eq!(series.values[3].to_f64(), Some(mean));
    assert!((series.errors.as_ref().unwrap()[3].to_f64().unwrap() - error).abs() < 1e-9);
    assert!((values(&measures, 2, Quantity::Density)[3] - mean / 120.0).abs() < 1e-12);
}

#[test]
fn an_ensemble_does_not_depend_on_the_threads() {
    let on = |threads| ensemble(30).measure(&Settings::new().threads(threads), &mut go_on).unwrap();
    assert_eq!(on(1).csv(), on(3).csv());
}

#[test]
fn a_long_measurement_is_refused_or_stopped() {
    let glider: [Document; 1] = [named("glider")];
    let long = Measurement::new(u64::MAX).of(&glider, &Settings::new(), &mut go_on);
    assert_eq!(long.unwrap_err().kind(), ErrorKind::Limit);
    let mut until_ten = |progress: &Progress| *progress.generation() < 10;
    let stopped = Measurement::new(100).of(&glider, &Settings::new(), &mut until_ten).unwrap();
    assert_eq!(values(&stopped, 0, Quantity::Population), [5.0; 11]);
    let endless = ensemble(1 << 32).measure(&Settings::new(), &mut |_: &Progress| false);
    let first_runs = endless.unwrap();
    let smaller = ensemble(first_runs.runs().unwrap()).measure(&Settings::new(), &mut go_on);
    assert_eq!(first_runs, smaller.unwrap());
}

#[test]
fn a_plot_names_its_curves_and_keeps_its_title_as_text() {
    let measures = ensemble(3).measure(&Settings::new(), &mut go_on).unwrap();
    let options = PlotOptions { title: Some("a <b>".into()), log: true, quantity: None };
    let svg = Illustrator::new().measures(&measures, &options).unwrap().svg();
    assert!(svg.contains("a &lt;b&gt;") && svg.contains("B36/S23, density 0.25"));
    assert!(!svg.contains("NaN") && !svg.contains("inf"));
    let of_x = PlotOptions { quantity: Some(Quantity::X), ..options };
    assert_eq!(Illustrator::new().measures(&measures, &of_x).unwrap_err().kind(), ErrorKind::Name);
}
