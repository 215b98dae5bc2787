//! The gallery holds what its names and its descriptions say.

use planeur::gallery::{self, Group};
use planeur::{
    Catalogue, Document, FateKind, Language, Pattern, Progress, Reader, Rect, Settings, message,
};

use crate::support::*;

const LANGUAGES: [Language; 2] = [Language::English, Language::French];

/// The patterns whose descriptions do not give a fate that `identify` proves.
const TESTED_APART: [&str; 4] = ["breeder", "primer", "fermat-primes", "garden-of-eden"];

#[test]
fn every_name_finds_its_pattern_which_fits_its_frame() {
    assert_eq!(
        gallery::entries().len(),
        include_str!("../../src/gallery/patterns.tsv").lines().count() - 1
    );
    for entry in gallery::entries() {
        for name in
            LANGUAGES.into_iter().flat_map(|language| [entry.name(language), entry.id_in(language)])
        {
            assert_eq!(gallery::find(name).unwrap().id(), entry.id());
        }
        let document = Reader::new().named(entry.id()).unwrap();
        assert!(
            document.frame().unwrap().covers(&document.pattern().bounds().unwrap().grown(1)),
            "{}",
            entry.id()
        );
    }
}

#[test]
fn each_description_gives_the_fate_that_identify_finds() {
    let catalogues = LANGUAGES.map(Catalogue::new);
    for entry in gallery::entries()
        .iter()
        .filter(|entry| entry.group() != Group::Rules)
        .filter(|entry| !TESTED_APART.contains(&entry.id()))
    {
        let fate = named(entry.id()).identify().unwrap();
        let (period, sentence) = (fate.period().unwrap_or_default(), fate.describe().to_string());
        let at = |language: usize| {
            catalogues[language].say(&message!("as-is", value = fate.generation()))
        };
        let (group, claims) = match fate.kind() {
            FateKind::StillLife => {
                (Group::Stable, ["still life", "structure stable"].map(String::from))
            }
            FateKind::Oscillator => {
                (Group::Oscillating, [format!("period {period}"), format!("période {period}")])
            }
            FateKind::Spaceship => {
                let speed = sentence.split(' ').find(|word| word.contains("c/")).unwrap();
                (Group::Gliding, [0, 1].map(|_| format!(" {speed}")))
            }
            FateKind::Dies => (
                Group::Other,
                [
                    format!("die at generation {}", at(0)),
                    format!("meurent à la génération {}", at(1)),
                ],
            ),
            FateKind::Settles => (
                Group::Other,
                [format!("at generation {}", at(0)), format!("la génération {}", at(1))],
            ),
            FateKind::Grows => (
                Group::Other,
                [format!("every {period} generations"), format!("toutes les {period} générations")],
            ),
            _ => panic!("{}: {sentence}", entry.id()),
        };
        assert_eq!(entry.group(), group, "{}", entry.id());
        for (catalogue, claim) in catalogues.iter().zip(claims) {
            let about = catalogue.say(&entry.describe());
            let rest = about.split_once(&claim).map(|(_, rest)| rest);
            assert!(
                rest.is_some_and(|rest| !rest.starts_with(char::is_numeric)),
                "{about} ({sentence})"
            );
        }
    }
}

#[test]
fn the_patterns_of_other_rules_do_what_is_said_of_them() {
    for (id, kind, period) in [
        ("fountain", FateKind::Settles, 871),
        ("hexagonal-glider", FateKind::Spaceship, 4),
        ("critter", FateKind::Spaceship, 4),
        ("triangular-glider", FateKind::Spaceship, 8),
        ("building-arm", FateKind::Grows, 30),
    ] {
        let fate = named(id).identify().unwrap();
        assert_eq!((fate.kind(), fate.period()), (kind, Some(period.into())), "{id}");
    }
    let billiards = named("billiards");
    let later = after(&billiards, 1_000);
    assert_ne!(later, billiards.pattern());
    assert_eq!(later.bounds(), billiards.pattern().bounds());
    assert_eq!(after(&named("crystal"), 30).bounds().unwrap().width, 61);
    let painted = after(&named("two-colours"), 100);
    assert!((9..=12).all(|colour| painted.cells().any(|(_, state)| state == colour)));
}

#[test]
fn the_breeder_grows_as_the_square_of_time() {
    let breeder = named("breeder");
    let [early, late] =
        [1 << 19, 1 << 20].map(|generation| after(&breeder, generation).population().to_f64());
    assert!((late / early - 4.0).abs() < 0.1, "{early}, {late}");
    let fate = breeder.identify_within(3_000, &Settings::new(), &mut |_: &Progress| true);
    assert_eq!(fate.unwrap().kind(), FateKind::Undecided);
}

#[test]
fn the_primer_lets_out_a_ship_for_each_prime() {
    // At c/2, 120 generations make 60 cells. The ship for 30 would be just leaving.
    let later = after(&named("primer"), 3_960);
    let has_ship = |n: &i32| !later.crop(&Rect::new(60 * (n - 30) - 10, 230, 20, 20)).is_empty();
    assert_eq!(Vec::from_iter((0..30).filter(has_ship)), [2, 3, 5, 7, 11, 13, 17, 19, 23, 29]);
}

/// Each of the tubs that shield the Fermat prime calculator stops the signal of one known prime.
const TUBS: [(i32, i32); 4] = [(132, 644), (136, 640), (140, 636), (144, 632)];

#[test]
fn the_fermat_prime_calculator_loses_a_tub_for_5_and_another_for_17() {
    let calculator = named("fermat-primes");
    let tub = named("tub").pattern();
    let tubs_left = |generation: u64| {
        let later = after(&calculator, generation);
        TUBS.into_iter()
            .filter(|&(x, y)| later.crop(&Rect::new(x, y, 3, 3)) == tub.moved(x, y))
            .count()
    };
    assert_eq!([0, 200, 1_400, 1_600].map(tubs_left), [4, 3, 3, 2]);
}

#[test]
fn the_fermat_prime_calculator_stops_growing_at_a_prime_that_no_tub_stops() {
    let tub = named("tub").pattern();
    let remove = |cells: Pattern, (x, y)| cells.difference(&tub.moved(x, y));
    let unshielded = Document::new(TUBS.into_iter().fold(named("fermat-primes").pattern(), remove));
    let [early, late] =
        [16_000, 64_000].map(|generation| after(&unshielded, generation).population().to_f64());
    assert!((late / early - 1.0).abs() < 0.01, "{early}, {late}");
}

#[test]
fn the_gallery_is_searched_in_either_language() {
    let found = |text| Vec::from_iter(gallery::search(text).into_iter().map(|entry| entry.id()));
    assert_eq!(found("Canon a planeurs")[..2], ["gosper-gun", "simkin-gun"]);
    assert_eq!(found("planeur")[0], "glider");
    assert_eq!(found("période 15"), ["pentadecathlon"]);
    assert_eq!(found("eppstein"), ["weekender"]);
    assert_eq!((found("zzz").len(), found(" ").len()), (0, gallery::entries().len()));
    assert_eq!(gallery::find("canon à planeurs").unwrap().id(), "gosper-gun");
}
