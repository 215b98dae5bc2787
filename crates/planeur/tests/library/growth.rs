//! What grows, and the trend of what stays undecided.

use planeur::GrowthKind::{self, *};
use planeur::{Document, Fate, FateKind, Reader, Settings, Soup};

use crate::support::*;

/// The kind, the period and the speed of each source, and how many objects it leaves in a period.
fn sources(fate: &Fate) -> Vec<(GrowthKind, u64, i64, u64)> {
    let outline = |source: &planeur::GrowthSource| {
        let (dx, dy) = source.displacement();
        let objects = source.output().unwrap_or_default().iter().map(|(_, count)| count).sum();
        (source.kind(), source.period(), dx.abs().max(dy.abs()), objects)
    };
    fate.sources().iter().map(outline).collect()
}

/// A verdict of growth in one piece, which a far run must bear out exactly.
fn check_far(document: &Document, fate: &Fate) {
    let laps = 1 << 12;
    let far = after(document, fate.generation() + fate.period().unwrap() * laps).population();
    assert_eq!(far - fate.population(), fate.growth().unwrap() * laps);
}

/// A row of cells under a rule of its own. Each transition is of a cell, its west and its east.
fn in_line(transitions: &str, data: &str) -> Document {
    let table = "@TABLE\nn_states:4\nneighborhood:oneDimensional\nsymmetries:none";
    let rule = format!("@RULE Line\n{table}\nvar a={{0,1,2,3}}\nvar b={{a}}\n{transitions}");
    read(&format!("x = 1, y = 1, rule = Line\n{data}\n{rule}"))
}

#[test]
fn guns_puffers_and_rakes_are_told_apart() {
    let of = |name| sources(&named(name).identify().unwrap());
    assert_eq!(of("gosper-gun"), [(Gun, 30, 0, 1)]);
    assert_eq!(of("space-rake"), [(Rake, 20, 10, 1)]);
    assert_eq!(of("ten-cells"), [(Puffer, 288, 24, 8)]);
}

#[test]
fn a_source_has_its_own_period_whatever_its_neighbours_have() {
    let gun = named("gosper-gun").pattern();
    let beside = gun.union(&named("figure-eight").pattern().moved(-300, 0)).unwrap();
    let fate = Document::new(beside).identify().unwrap();
    assert_eq!((fate.period(), sources(&fate)), (Some(120.into()), vec![(Gun, 30, 0, 1)]));
}

#[test]
fn a_line_that_lengthens_is_a_stretcher() {
    let line = in_line("0,1,a,1\n1,a,b,2", "A!");
    let fate = line.identify().unwrap();
    assert_eq!((fate.kind(), sources(&fate)), (FateKind::Grows, vec![(Stretcher, 1, 1, 0)]));
    check_far(&line, &fate);
}

#[test]
fn a_trail_of_objects_too_close_to_be_independent_is_a_puffers() {
    // The head leaves a still cell in every other place.
    let dots = in_line("0,1,a,3\n1,a,b,2\n0,3,a,1\n3,a,b,0", "A!");
    let fate = dots.identify().unwrap();
    assert_eq!(sources(&fate), [(Puffer, 2, 2, 0)]);
    check_far(&dots, &fate);
}

#[test]
fn a_stretcher_is_not_said_to_grow_while_something_lies_in_its_way() {
    let blocked = in_line("0,1,0,1\n1,a,b,2", "A700.C!");
    let within = |limit| blocked.identify_within(limit, &Settings::new(), &mut go_on).unwrap();
    assert_eq!(within(500).kind(), FateKind::Undecided);
    assert_eq!(within(5_000).kind(), FateKind::Settles);
}

#[test]
fn a_band_that_burns_faster_than_it_is_made_does_not_grow() {
    // The head gains a cell every other generation, and a fuse takes one in each.
    let fused = in_line("0,1,a,3\n1,a,b,2\n3,a,b,1\n2,0,a,0", "400BA!");
    assert_ne!(fused.identify().unwrap().kind(), FateKind::Grows);
}

#[test]
fn what_stays_undecided_has_a_trend() {
    let trend = |document: Document, limit| {
        let fate = document.identify_within(limit, &Settings::new(), &mut go_on).unwrap();
        assert_eq!(fate.kind(), FateKind::Undecided);
        let trend = fate.trend().unwrap();
        assert!(trend.generation() >= fate.generation());
        (trend.exponent(), fate.generation().to_i64().unwrap())
    };
    assert_eq!(trend(named("breeder"), 500), (2.0, 500));
    assert_eq!(trend(named("acorn"), 500), (0.0, 500));
    let explosion = Reader::new().rule("Seeds").soup(Soup::new(16, 16, 1).unwrap()).unwrap();
    let (exponent, generation) = trend(explosion, 100_000);
    assert!((1.8..=2.2).contains(&exponent) && generation < 1_000, "{exponent} at {generation}");
    assert!(named("acorn").identify().unwrap().trend().is_none());
}
