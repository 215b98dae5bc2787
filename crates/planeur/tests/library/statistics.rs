//! The statistics of still lifes, oscillators and ships.

use std::collections::{BTreeMap, BTreeSet};

use planeur::picture::Illustrator;
use planeur::{Document, Reader, Soup, Statistics};

use crate::support::*;

fn statistics(document: &Document) -> Statistics {
    document.identify().unwrap().statistics().unwrap().clone()
}

#[test]
fn the_pulsar_has_its_published_figures() {
    let pulsar = statistics(&named("pulsar"));
    assert_eq!((pulsar.modulus(), pulsar.heat(), pulsar.populations()), (3, 128.0 / 3.0, [48, 72]));
    assert_eq!((pulsar.size(), pulsar.symmetry()), ([15, 15], Some("D8_1")));
    assert_eq!(pulsar.totalistic_rules().unwrap(), &["B3/S23", "B3578/S023678"]);
    let periods = pulsar.cell_periods().unwrap();
    assert_eq!((periods.rotor(), periods.stator(), periods.volatility()), (64, 24, 64.0 / 88.0));
}

#[test]
fn a_ship_has_no_rotor_and_a_still_life_no_heat() {
    let glider = statistics(&named("glider"));
    assert_eq!((glider.modulus(), glider.heat(), glider.size()), (2, 4.0, [3, 3]));
    assert!(glider.cell_periods().is_none());
    let block = statistics(&named("block"));
    assert_eq!((block.modulus(), block.heat()), (1, 0.0));
    assert_eq!(block.isotropic_rules().unwrap()[0], "B/S3a");
    assert_eq!(block.cell_periods().unwrap().strict_volatility(), 0.0);
    assert!(named("r-pentomino").identify().unwrap().statistics().is_none());
}

#[test]
fn an_object_evolves_alike_at_both_ends_of_its_ranges() {
    for name in ["glider", "lwss", "pentadecathlon", "clock", "eater", "copperhead"] {
        let object = named(name);
        let found = statistics(&object);
        for rule in found.totalistic_rules().into_iter().chain(found.isotropic_rules()).flatten() {
            let under_rule = object.clone().with_rule(rule.parse().unwrap());
            assert_eq!(expected(&under_rule, 31), expected(&object, 31), "{name} under {rule}");
        }
    }
    let needs_letters = statistics(&read("x = 0, y = 0, rule = B2-a/S12\n3o!"));
    assert!(needs_letters.isotropic_rules().is_some());
    let of_three_states = statistics(&read("x = 0, y = 0, rule = /2/3\nAB$AB!"));
    assert_eq!((of_three_states.heat(), of_three_states.totalistic_rules()), (6.0, None));
}

#[test]
fn each_cell_has_the_period_that_its_own_history_shows() {
    let parts = [("pentadecathlon", 0), ("pulsar", 30), ("figure-eight", 60), ("beacon", 90)];
    let mut field = Document::default().pattern();
    for (name, x) in parts {
        field = field.union(&named(name).pattern().moved(x, 0)).unwrap();
    }
    let field = Document::new(field);
    let history = Vec::from_iter((0..120).map(|age| cells_of(&after(&field, age))));
    let mut counts = BTreeMap::new();
    for place in BTreeSet::from_iter(history.iter().flat_map(|cells| cells.keys())) {
        let at = |age: usize| history[age % 120].contains_key(place);
        let period = (1..=120).find(|period| (0..120).all(|age| at(age) == at(age + period)));
        *counts.entry(period.unwrap() as u64).or_insert(0) += 1;
    }
    let found = statistics(&field);
    let periods = found.cell_periods().unwrap();
    assert_eq!(periods.counts(), Vec::from_iter(counts));
    assert_eq!(periods.strict_volatility(), 0.0);
    assert!(Illustrator::new().period_map(periods).unwrap().svg().contains("period 15: "));
}

#[test]
fn the_symmetry_of_a_symmetric_soup_is_named_as_it_was_asked_for() {
    let names =
        "C1 C2_1 C2_2 C2_4 C4_1 C4_4 D2_+1 D2_+2 D2_x D4_+1 D4_+2 D4_+4 D4_x1 D4_x4 D8_1 D8_4";
    for name in names.split(' ') {
        let soup = Soup::new(6, 6, 1).unwrap().with_symmetry(name.parse().unwrap());
        let frozen = Reader::new().rule("B/S012345678").soup(soup).unwrap();
        assert_eq!(statistics(&frozen).symmetry(), Some(name));
    }
}
