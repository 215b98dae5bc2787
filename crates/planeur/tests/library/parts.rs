//! Finding and replacing parts; objects as values.

use std::collections::BTreeSet;

use planeur::{
    Count, Document, ErrorKind, Grid, Language, Matches, Pattern, Progress, Reader, Settings, Soup,
    Symmetry,
};
use proptest::prelude::*;

use crate::support::*;

fn find(document: &Document, part: &Document) -> Matches {
    document.find(part, &Settings::new(), &mut go_on).unwrap()
}

fn corners(matches: &Matches) -> Vec<(i64, i64)> {
    let list = matches.list(&mut go_on).unwrap();
    list.iter()
        .map(|one| (one.bounds.x.to_i64().unwrap(), one.bounds.y.to_i64().unwrap()))
        .collect()
}

fn at_origin(pattern: &Pattern) -> Pattern {
    let bounds = pattern.bounds().unwrap();
    pattern.moved(-bounds.x, -bounds.y)
}

/// The corners of a part of period 1, 2 or 4, by trying each of its forms at each cell.
fn tried_everywhere(pattern: &Pattern, part: &Document) -> BTreeSet<(i64, i64)> {
    let cells = cells_of(pattern);
    let mut corners = BTreeSet::new();
    for (phase, symmetry) in
        (0..4).flat_map(|phase| Symmetry::ALL.map(|symmetry| (phase, symmetry)))
    {
        let form = cells_of(&at_origin(&expected(part, phase).transformed(symmetry)));
        let first = form.keys().next().unwrap();
        for (dx, dy) in cells.keys().map(|(x, y)| (x - first.0, y - first.1)) {
            let mut around = form
                .keys()
                .flat_map(|(x, y)| (0..9).map(move |at| (x + at % 3 - 1, y + at / 3 - 1)));
            if around.all(|(x, y)| form.get(&(x, y)) == cells.get(&(x + dx, y + dy))) {
                corners.insert((dx, dy));
            }
        }
    }
    corners
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn matches_are_those_that_trying_every_place_finds(
        seed: u64,
        part in "block|blinker|boat|glider|beehive",
    ) {
        let ash = Document::new(after(&Document::new(Soup::new(90, 90, seed).unwrap().pattern()), 300));
        let part = named(&part);
        let matches = find(&ash, &part);
        let expected = tried_everywhere(&ash.pattern(), &part);
        prop_assert_eq!(matches.count(), Count::from(expected.len()));
        prop_assert_eq!(BTreeSet::from_iter(corners(&matches)), expected);
        prop_assert_eq!(matches.replace(&part, &mut go_on).unwrap().pattern(), ash.pattern());
        let without = matches.replace(&Document::default(), &mut go_on).unwrap();
        prop_assert_eq!(find(&without, &part).count(), Count::ZERO);
    }

    #[test]
    fn every_orientation_and_place_has_one_canonical_form(seed: u64, width in 1..40_u32, x: i32) {
        let soup = Soup::new(width, 9, seed).unwrap().pattern();
        let form = Document::new(soup.clone()).canonical().pattern();
        for symmetry in Symmetry::ALL {
            let image = Document::new(soup.transformed(symmetry).moved(x, 7));
            prop_assert_eq!(image.canonical().pattern(), form.clone());
        }
        prop_assert!(Symmetry::ALL.iter().any(|&one| at_origin(&soup.transformed(one)) == form));
    }
}

#[test]
fn a_part_wider_than_a_leaf_is_found_with_its_phase_and_orientation() {
    let part = Document::new(
        named("pulsar").pattern().union(&named("eater").pattern().moved(90, 3)).unwrap(),
    );
    let placed = Document::new(after(&part, 2).transformed(Symmetry::TurnLeft).moved(-1000, 77));
    let list = find(&placed, &part).list(&mut go_on).unwrap();
    assert_eq!(list.len(), 1);
    assert_eq!((list[0].phase, list[0].orientation), (2, Symmetry::TurnLeft));
    assert_eq!(Some(list[0].bounds.clone()), placed.pattern().bounds());
}

#[test]
fn a_huge_regular_pattern_is_counted_and_replaced() {
    let mut field = named("block").pattern();
    for level in 3..60 {
        field = field.union(&field.moved(1_i64 << level, 0)).unwrap();
        field = field.union(&field.moved(0, 1_i64 << level)).unwrap();
    }
    let matches = find(&Document::new(field), &named("block"));
    assert_eq!(matches.count(), count("2^114"));
    assert_eq!(matches.list(&mut go_on).unwrap_err().kind(), ErrorKind::Memory);
    let boats = matches.replace(&named("boat"), &mut go_on).unwrap();
    assert_eq!(boats.pattern().population(), count("2^114") * 5);
}

#[test]
fn a_torus_is_searched_across_its_seams() {
    let glider = Reader::new().grid("torus:9x8".parse::<Grid>().unwrap()).named("glider").unwrap();
    for age in 0..40 {
        let later = glider.clone().with_pattern(after(&glider, age));
        let matches = find(&later, &named("glider"));
        assert_eq!(matches.count(), 1, "at {age}");
        assert_eq!(
            matches.replace(&named("glider"), &mut go_on).unwrap().pattern(),
            later.pattern()
        );
    }
    let touching = read("#CXRLE Pos=-3,-3\nx = 0, y = 0, rule = Life:T6,6\n2o3bo$2o!");
    assert_eq!(find(&touching, &named("block")).count(), 0);
}

#[test]
fn states_count_but_a_history_does_not() {
    let marked = read("x = 0, y = 0, rule = LifeHistory\nACB$2AB!");
    assert_eq!(find(&marked, &named("block")).count(), 1);
    let wires = read("x = 0, y = 0, rule = WireWorld\n2C2.CB2.C$8.C!");
    assert_eq!(
        corners(&find(&wires, &read("x = 0, y = 0, rule = WireWorld\n2C!"))),
        [(0, 0), (8, 0)]
    );
}

#[test]
fn a_search_is_refused_or_stopped_with_its_cause() {
    let refusal = |document: &Document, part: &Document| {
        document.find(part, &Settings::new(), &mut go_on).unwrap_err().kind()
    };
    assert_eq!(refusal(&named("block"), &Document::default()), ErrorKind::Limit);
    assert_eq!(
        refusal(&read("x = 0, y = 0, rule = Life:K9*,9\no!"), &named("block")),
        ErrorKind::Topology
    );
    let soup = Document::new(Soup::new(2000, 2000, 1).unwrap().pattern());
    let stopped = soup.find(&named("glider"), &Settings::new(), &mut |_: &Progress| false);
    assert_eq!(stopped.unwrap_err().kind(), ErrorKind::Stopped);
}

#[test]
fn objects_are_the_census_with_places() {
    let ash = Document::new(after(&named("r-pentomino"), 1200));
    let objects = ash.objects(&Settings::new(), &mut go_on).unwrap();
    let called = |name| {
        let names = objects.iter().map(|one| one.species.as_ref().unwrap().name(Language::English));
        names.filter(|one| *one == Some(name)).count()
    };
    assert_eq!((objects.len(), called("block"), called("glider")), (25, 8, 6));
    let together =
        objects.iter().fold(Pattern::default(), |all, one| all.union(&one.pattern).unwrap());
    assert_eq!(together, ash.pattern());
}

#[test]
fn a_periodic_pattern_goes_back() {
    let back = |name, generations: i64| {
        named(name).earlier_phase(generations, &Settings::new(), &mut go_on)
    };
    assert_eq!(back("glider", 4).unwrap().pattern(), named("glider").pattern().moved(-1, -1));
    for (name, generations) in [("lwss", 1_000_001), ("pentadecathlon", 7)] {
        assert_eq!(after(&back(name, generations).unwrap(), generations), named(name).pattern());
    }
    assert_eq!(back("acorn", 1).unwrap_err().kind(), ErrorKind::Number);
}

#[test]
fn a_history_file_read_as_life_keeps_its_live_cells() {
    let as_life = |text: &str| Reader::new().rule("Life").read(text.as_bytes()).unwrap();
    let converted = as_life("x = 6, y = 1, rule = LifeHistory\nABCDEF!");
    assert_eq!(
        (converted.pattern(), converted.rule_and_grid()),
        (read("obobo!").pattern(), "B3/S23".into())
    );
    assert_eq!(converted.warnings().len(), 1);
    let bare = Reader::new().rule("LifeHistory").read(&b"ABC!"[..]).unwrap();
    let tree = written(&bare, planeur::Format::Macrocell);
    assert_eq!(as_life(&tree).pattern().population(), 2);
}
