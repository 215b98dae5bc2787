//! One grid, on the engine that is asked for.

use planeur::{
    Document, Engine, ErrorKind, Pattern, Progress, Reader, Settings, Soup, Topology, Universe,
    reference,
};
use proptest::prelude::*;

use super::random_rules::*;
use super::support::*;
use super::{asking_for, cards, dense, has_adapter, on_card, on_small_card, torus_of};
use crate::Cards;

/// A grid full of random states, at an even generation or an odd one.
fn start(rule: &str, grid: &str, seed: u64) -> Document {
    let rule: planeur::Rule = rule.parse().unwrap();
    let spelled = if rule.to_string() == "Test" { "Life".to_owned() } else { rule.to_string() };
    let text = format!("#CXRLE Gen={}\nx = 0, y = 0, rule = {spelled}{grid}\n!", seed % 2);
    let empty = read(&text).with_rule(rule.clone());
    let [width, height] = empty.topology().sides();
    let cells = cells_of(&Soup::new(width, height, seed).unwrap().pattern());
    let state = |x: i64, y: i64| {
        let any = 1 + (seed ^ (x * 31 + y * 17) as u64) % u64::from(rule.states() - 1);
        if (x + 2 * y) % 3 == 0 { any as u8 } else { 1 }
    };
    empty.with_pattern(Pattern::from_states(cells.into_keys().map(|(x, y)| (x, y, state(x, y)))))
}

/// Holds the card to the reference after each of some advances.
fn agrees(document: &Document, advances: &[u64], settings: &Settings) -> Result<(), TestCaseError> {
    let mut universe = Universe::with_settings(document, settings).unwrap();
    let mut cells = cells_of(&document.pattern());
    let mut generation = document.generation().to_i64().unwrap() as u64;
    for &generations in advances {
        for _ in 0..generations {
            cells = reference::step(&cells, document.rule(), document.topology(), generation);
            generation += 1;
        }
        universe.advance(generations).unwrap();
        let expected = pattern_of(&cells);
        prop_assert!(universe.pattern().unwrap() == expected, "at generation {generation}");
        prop_assert_eq!(universe.population(), expected.population());
        prop_assert_eq!(universe.bounds(), expected.bounds());
    }
    Ok(())
}

fn agrees_with_dense(document: &Document, generations: i64, settings: &Settings) {
    let [on_card, expected] =
        [settings, &dense()].map(|one| after_with(document, generations, one));
    let label = document.rule_and_grid();
    assert_eq!(on_card.engine(), Engine::Gpu);
    assert!(expected.population() > 0, "{label}");
    assert!(on_card.pattern().unwrap() == expected.pattern().unwrap(), "{label}");
    assert_eq!(on_card.population(), expected.population(), "{label}");
    assert_eq!(on_card.bounds(), expected.bounds(), "{label}");
}

/// Widths around the ends of a word and of a strip.
fn grid() -> impl Strategy<Value = String> {
    let width = prop_oneof![1..34_u32, 62..67_u32, 79..114_u32, 190..195_u32];
    ("[PT]", width, 1..40_u32).prop_map(|(kind, width, height)| format!(":{kind}{width},{height}"))
}

fn squares() -> impl Strategy<Value = String> {
    prop_oneof![
        "R[1-3],C[0349],S[0-2]-[3-6],B[1-3],5-6",
        "R2,C0,S[0-4],(24,)?B0-[1-9]",
        "R[4-6],C0,M[01],S9\\.\\.40,B1[0-9]\\.\\.33,NM",
    ]
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn life_is_right_on_any_size(grid in grid(), seed: u64, second in 0..20_u64) {
        if has_adapter() {
            agrees(&start("Life", &grid, seed), &[3, second], &on_small_card())?;
        }
    }
}

proptest! {
    #![proptest_config(seeded(3))]

    #[test]
    fn two_states_are_right(rule in two_states(), grid in grid(), seed: u64) {
        if has_adapter() {
            agrees(&start(&rule, &grid, seed), &[3, 9], &on_card())?;
        }
    }

    #[test]
    fn many_states_are_right(rule in prop_oneof![many_states(), alternating(), extended()], grid in grid(), seed: u64) {
        let document = start(&rule, &grid, seed);
        let refusal = Universe::with_settings(&document, &on_card()).err();
        prop_assume!(!refusal.is_some_and(|error| error.to_string().contains("large table")));
        if has_adapter() {
            agrees(&document, &[3, 6], &on_card())?;
        }
    }

    #[test]
    fn blocks_and_triangles_are_right(rule in placed(), kind in "[PT]", size in (1..55_u32, 1..12_u32), seed: u64) {
        if has_adapter() {
            let grid = format!(":{kind}{},{}", 2 * size.0, 2 * size.1);
            agrees(&start(&rule, &grid, seed), &[3, 9], &on_card())?;
        }
    }

    #[test]
    fn squares_are_right(rule in squares(), grid in grid(), seed: u64) {
        if has_adapter() {
            agrees(&start(&rule, &grid, seed), &[1, 2], &on_card())?;
        }
    }
}

#[test]
fn a_grid_is_right_across_buffers() {
    if !has_adapter() {
        return;
    }
    let rules = [("Life", ":T"), ("Life", ":P"), ("345/2/4", ":T"), ("R3,C3,S9-20,B12-18", ":P")];
    for (rule, kind) in rules {
        // A row takes 144 bytes for each plane, so there are three bands or more.
        agrees_with_dense(&start(rule, &format!("{kind}1031,257"), 4), 43, &on_small_card());
    }
}

#[test]
fn a_grid_of_over_65_536_threads_is_right() {
    if has_adapter() {
        let tall = torus_of(5, 1_200_000, "Life");
        let [ours, expected] = [on_card(), dense()].map(|settings| after_with(&tall, 1, &settings));
        assert_eq!((ours.population(), ours.bounds()), (expected.population(), expected.bounds()));
    }
}

#[test]
fn a_range_of_many_words_is_right() {
    if has_adapter() {
        let rule = "R40,C0,M1,S3200..3330,B3250..3300,NM";
        agrees_with_dense(&torus_of(131, 80, rule), 1, &on_card());
    }
}

#[test]
fn a_soup_is_made_as_on_the_processor() {
    if !has_adapter() {
        return;
    }
    let grid = Reader::new().rule("Life:T301,450");
    for (width, height) in [(301, 450), (129, 333), (1, 1), (64, 3), (31, 449)] {
        for density in [0.0, 0.07, 0.5, 0.999, 1.0] {
            let soup =
                Soup::new(width, height, u64::MAX - 7).unwrap().with_density(density).unwrap();
            let universe = after_with(&grid.soup(soup).unwrap(), 0, &on_small_card());
            assert!(universe.pattern().unwrap() == soup.pattern(), "{soup:?}");
            assert_eq!(universe.bounds(), soup.pattern().bounds());
        }
    }
    let symmetric = Soup::new(20, 20, 3).unwrap().with_symmetry("D4_+1".parse().unwrap());
    agrees_with_dense(&grid.soup(symmetric).unwrap(), 5, &on_small_card());
}

#[test]
fn a_reversible_rule_goes_back() {
    if has_adapter() {
        let start = torus_of(100, 20, "Critters");
        let mut universe = after_with(&start, 13, &on_card());
        universe.advance(-13).unwrap();
        assert!(universe.pattern().unwrap() == start.pattern());
    }
}

#[test]
fn a_budget_stops_it_on_a_whole_generation() {
    if has_adapter() {
        let start = torus_of(100, 60, "Life");
        let mut universe = Universe::with_settings(&start, &on_small_card()).unwrap();
        let mut until_three = |now: &Progress| *now.generation() < 3;
        assert!(!universe.advance_within(count("1e30"), &mut until_three).unwrap());
        assert!(universe.pattern().unwrap() == after(&start, universe.generation()));
    }
}

#[test]
fn what_it_cannot_run_is_refused_by_name_before_any_card_is_opened() {
    let refusal = |rule: &str, settings: &Settings| {
        let document = Reader::new().rule(rule).named("glider").unwrap();
        let error = Universe::with_settings(&document, settings).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Engine);
        error.to_string()
    };
    let forbidden = asking_for(Cards::new(|| Err(planeur::message!("gpu-off"))));
    for (rule, cause) in [
        ("Life", "only a finite torus"),
        ("Life:K20*,20", "only a finite torus"),
        ("Life:T20+1,20", "only a finite torus"),
        ("Life:T0,20", "only a finite torus"),
        ("R2,C0,S1-4,B2,NC:T20,20", "not a plain square"),
        ("JvN29:T20,20", "large table"),
        ("Life:T20,20", "PLANEUR_GPU=off"),
    ] {
        assert!(refusal(rule, &forbidden).contains(cause), "{rule}");
    }
    assert!(refusal("Life:T20,20", &Settings::new().engine(Engine::Gpu)).contains("cannot use"));
}

#[test]
fn a_grid_that_does_not_fit_is_refused() {
    if has_adapter() {
        let glider = |grid| named("glider").with_topology(grid);
        let wide = glider(Topology::torus(20_000, 100).unwrap());
        let error = Universe::with_settings(&wide, &on_small_card()).unwrap_err();
        assert!(error.to_string().contains("too long for the graphics card"), "{error}");
        let huge = glider(Topology::torus(1 << 30, 1 << 30).unwrap());
        let error = Universe::with_settings(&huge, &on_small_card()).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Memory);
    }
}

#[test]
fn a_lost_card_is_an_error_that_leaves_the_figures_right_and_is_opened_again() {
    if !has_adapter() {
        return;
    }
    let cards = cards();
    let device = cards.device(true).unwrap();
    let settings = asking_for(cards);
    let start = torus_of(70, 30, "B2/S013V");
    let mut universe = after_with(&start, 5, &settings);
    device.wgpu.destroy();
    device.wgpu.poll(wgpu::PollType::wait_indefinitely()).unwrap();
    for error in [universe.advance(1).unwrap_err(), universe.pattern().unwrap_err()] {
        assert_eq!(error.to_string(), "the graphics card has stopped answering");
    }
    assert_eq!(*universe.generation(), 5);
    assert_eq!(universe.population(), after(&start, 5).population());
    agrees_with_dense(&start, 5, &settings);
}
