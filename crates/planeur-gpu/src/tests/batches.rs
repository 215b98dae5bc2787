//! Many grids at once.

use planeur::{Ensemble, Grid, Measurement, Point, Reader, Settings, Soup, advance_stack};

use super::support::{after_with, go_on};
use super::{dense, has_adapter, on_card, on_small_card, torus_of};

pub fn ensemble(
    plan: Measurement,
    rules: &[&str],
    grid: Grid,
    size: [u32; 2],
    runs: u64,
) -> Ensemble {
    let soup = Soup::new(size[0], size[1], 5).unwrap();
    let soups = [0.5, 0.15].map(|density| soup.with_density(density).unwrap());
    let readers = rules.iter().map(|&rule| Reader::new().rule(rule).grid(grid));
    Ensemble::new(plan, readers.collect(), soups.into(), runs).unwrap()
}

pub fn table(ensemble: &Ensemble, settings: &Settings) -> String {
    ensemble.measure(settings, &mut go_on).unwrap().csv()
}

#[test]
fn an_ensemble_has_the_processors_table() {
    if !has_adapter() {
        return;
    }
    let flips = vec![Point::new(-15, 4), Point::new(3, -2)];
    let plans =
        [Measurement::new(0), Measurement::new(7), Measurement::new(45).every(20).flipping(flips)];
    for plan in plans {
        // The small card takes the stacks in bands, and the small memory in several ranges.
        let on_torus = ensemble(plan.clone(), &["Life", "345/2/4"], Grid::Torus, [37, 45], 4);
        assert_eq!(table(&on_torus, &on_small_card()), table(&on_torus, &Settings::new()));
        let bounded = ensemble(plan, &["Life"], Grid::Bounded, [40, 11], 30);
        assert_eq!(
            table(&bounded, &on_small_card().memory(40_000)),
            table(&bounded, &Settings::new())
        );
    }
}

#[test]
fn one_start_has_the_processors_table() {
    if has_adapter() {
        let starts = [
            torus_of(131, 257, "Life"),
            after_with(&torus_of(37, 45, "345/2/4"), 3, &dense()).document().unwrap(),
        ];
        let plan = Measurement::new(31).every(10).flipping(vec![Point::new(17, -22)]);
        let table = |settings: &Settings| plan.of(&starts, settings, &mut go_on).unwrap().csv();
        assert_eq!(table(&on_small_card()), table(&dense()));
    }
}

#[test]
fn an_ensemble_on_the_plane_is_refused() {
    let ensemble = ensemble(
        Measurement::new(5),
        &["Life"],
        Grid::Exactly(planeur::Topology::PLANE),
        [8, 8],
        2,
    );
    let error = ensemble.measure(&on_card(), &mut go_on).unwrap_err();
    assert!(error.to_string().starts_with("the gpu engine cannot run this"), "{error}");
}

#[test]
fn a_stack_ends_as_on_the_processor() {
    if !has_adapter() {
        return;
    }
    for (rule, generations, count) in [("Life:T20,14", 21, 500), ("Critters:T20,14", -7, 3)] {
        let reader = Reader::new().rule(rule);
        let grid = |seed| {
            let drawn = reader.soup(Soup::new(20, 14, seed)?)?;
            Ok(drawn.clone().with_pattern(drawn.pattern()))
        };
        let ends = |settings: &Settings| {
            let mut ends = Vec::new();
            let keep = |end: planeur::Document| {
                ends.push((end.generation().clone(), end.pattern()));
                Ok(())
            };
            advance_stack(count, &grid, &generations.into(), settings, &mut go_on, keep).unwrap();
            ends
        };
        let on_processor = ends(&Settings::new());
        assert_eq!(on_processor.len() as u64, count);
        assert!(ends(&on_card()) == on_processor, "{rule}");
    }
}
