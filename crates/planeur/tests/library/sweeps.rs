//! Many rules on the same soups, and the figures of a census.

use std::collections::BTreeSet;

use planeur::picture::Illustrator;
use planeur::{
    Document, ErrorKind, FateKind, Haul, Progress, Rule, Search, Settings, SoupFate, Sweep,
    SweepTable,
};

use crate::support::{go_on, named};

fn rule(text: &str) -> Rule {
    text.parse().unwrap()
}

fn names(sweep: &Sweep) -> BTreeSet<String> {
    sweep.rules().iter().map(Rule::to_string).collect()
}

fn between(ends: [&str; 2], is_totalistic: bool, sample: u64, seed: u64) -> planeur::Result<Sweep> {
    Sweep::between(&ends.map(rule), is_totalistic, sample, seed)
}

fn table(rules: &[&str], soups: u64, settings: &Settings) -> SweepTable {
    let sweep = Sweep::new(rules.iter().map(|text| rule(text)));
    sweep.run(&Search::new(1), 0..soups, settings, &mut go_on).unwrap()
}

fn order(table: &SweepTable) -> Vec<String> {
    table.rows().iter().map(|row| row.haul().search().rule().to_string()).collect()
}

#[test]
fn neighbours_differ_by_one_transition_and_never_by_b0() {
    let near = |text: &str, is_totalistic| Sweep::neighbours(&[rule(text)], is_totalistic).unwrap();
    for (text, isotropic, totalistic) in
        [("Life", 101, 17), ("B3/S2-i34q", 101, 19), ("B2/S34H", 25, 13), ("B2/S13V", 9, 9)]
    {
        let counts = [false, true].map(|is_totalistic| names(&near(text, is_totalistic)).len());
        assert_eq!(counts, [isotropic, totalistic], "{text}");
        for other in near(text, false).rules().iter().step_by(8) {
            assert_eq!(*other, rule(&other.to_string()));
            assert!(
                !other.has_b0()
                    && names(&near(&other.to_string(), false)).contains(&rule(text).to_string())
            );
        }
    }
    assert!(
        ["B3/S2-i3", "B36i/S23", "B3/S023"]
            .iter()
            .all(|one| names(&near("Life", false)).contains(*one))
    );
    assert!(Sweep::neighbours(&[rule("/2/3")], false).is_err());
}

#[test]
fn a_small_range_is_taken_whole_and_a_large_one_is_drawn_without_repeats() {
    let whole = between(["B3/S23", "B36/S238"], true, 4, 0).unwrap();
    assert!(names(&whole).iter().eq(["B3/S23", "B3/S238", "B36/S23", "B36/S238"]));
    let lettered = ["B3/S23", "B36/S238"];
    let [few, most, all] =
        [10, 127, 999].map(|size| names(&between(lettered, false, size, 7).unwrap()));
    assert_eq!([few.len(), most.len(), all.len()], [10, 127, 128]);
    assert!(few.is_subset(&most) && few != names(&between(lettered, false, 10, 8).unwrap()));
    let rounded = between(["B3a/S2c", "B34-a/S23"], true, 9, 0).unwrap();
    assert!(names(&rounded).iter().eq(["B3/S2", "B3/S23"]));
}

#[test]
fn a_pattern_is_the_same_under_the_rules_between_its_least_and_its_greatest() {
    let glider = named("glider");
    let fate = glider.identify().unwrap();
    let [min, max] = fate.statistics().unwrap().isotropic_rules().unwrap();
    for other in between([min, max], false, 6, 1).unwrap().rules() {
        let there = glider.clone().with_rule(other.clone()).identify().unwrap();
        assert_eq!(
            there.statistics().unwrap().isotropic_rules(),
            Some(&[min.clone(), max.clone()])
        );
    }
}

#[test]
fn a_range_with_no_rule_is_refused_for_its_transitions() {
    for (ends, is_totalistic, sample, cause) in [
        (["B36/S234i", "B36-k/S23"], false, 1, "lacks B6k S4i"),
        (["B3/S2c", "B3/S2-i"], true, 1, "lacks S2i"),
        (["B2/S3H", "B2/S34"], false, 1, "neighbourhood"),
        (["B/S", "B345678/S2345"], false, u64::MAX, "at most 131,072"),
    ] {
        let error = between(ends, is_totalistic, sample, 0).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_row_agrees_with_identify_and_with_a_search() {
    let name = "B3/S23-a";
    let search = Search::new(1).with_rule(rule(name));
    let start = |number| Document::new(search.soup(number).pattern()).with_rule(rule(name));
    let fates = Vec::from_iter((0..30).map(|number| start(number).identify().unwrap()));
    let dead = fates.iter().filter(|fate| fate.kind() == FateKind::Dies).count() as f64;
    let lifespans: f64 = fates.iter().map(|fate| fate.generation().to_f64()).sum();
    let table = table(&[name], 30, &Settings::new());
    let row = &table.rows()[0];
    assert!(dead > 0.0);
    let shares = [dead, 30.0 - dead, 0.0, 0.0, 0.0].map(|count| Some(count / 30.0));
    assert_eq!(SoupFate::ALL.map(|fate| row.share(fate)), shares);
    assert_eq!(row.lifespan(), Some(lifespans / 30.0));
    assert_eq!(*row.haul(), search.run(0..30, &Settings::new(), &mut go_on).unwrap());
}

#[test]
fn rules_are_ranked_and_given_up_alike_on_any_threads_and_a_failure_costs_one_row() {
    let rules = ["/2/3", "Seeds", "B/S", "Life"];
    let [one, three] = [1, 3].map(|threads| table(&rules, 20, &Settings::new().threads(threads)));
    assert_eq!(order(&one), ["B3/S23", "B/S", "B2/S", "/2/3"]);
    assert!(one.rows().iter().map(|row| row.haul()).eq(three.rows().iter().map(|row| row.haul())));
    let [lively, dead, seeds, failed] = one.rows() else { panic!() };
    assert!(!lively.ships().is_empty() && lively.periods().next() == Some(2));
    assert_eq!((dead.share(SoupFate::Dies), dead.lifespan()), (Some(1.0), Some(1.0)));
    assert_eq!((seeds.soups(), seeds.is_given_up()), (8, true));
    assert_eq!((seeds.share(SoupFate::Explodes), seeds.lifespan()), (Some(1.0), None));
    assert_eq!(
        (failed.soups(), failed.error().map(|error| error.kind())),
        (0, Some(ErrorKind::Rule))
    );
    let sheet = Illustrator::new().sweep(&one).unwrap().svg();
    assert!(sheet.contains("given up") && sheet.contains("p4 c/4 diagonal"));
}

#[test]
fn a_sweep_that_is_stopped_has_the_rows_so_far() {
    let sweep = Sweep::new(["B/S", "B/S8", "B/S7"].map(rule));
    let mut until_two = |progress: &Progress| *progress.done() < 2;
    let table = sweep.run(&Search::new(1), 0..2, &Settings::new(), &mut until_two).unwrap();
    assert_eq!(table.rows().len(), 2);
    assert!(table.title().to_string().starts_with("Rules: 2 of 3"));
}

#[test]
fn a_census_has_the_figures_of_each_object_even_from_an_old_file() {
    let text = "planeur search 1\nsoups 0 1\nxq4_6frc 4\nxp15_4r4z4r4 3\nxs4_33 2\nxp2_1 1\nend";
    let haul: Haul = text.parse().unwrap();
    let figures = haul.census().iter().map(|(species, _)| {
        species.figures().map(|one| (one.population(), one.period(), one.displacement()))
    });
    let expected = [Some((9, 4, (2, 0))), Some((12, 15, (0, 0))), Some((4, 1, (0, 0))), None];
    assert_eq!(Vec::from_iter(figures), expected);
    let sheet = Illustrator::new().haul(&haul).unwrap().svg();
    assert!(
        ["pentadecathlon", "p4 c/2 orthogonal", "9 cells"].iter().all(|one| sheet.contains(one))
    );
}
