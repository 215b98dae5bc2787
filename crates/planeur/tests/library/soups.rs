//! Catagolue's soups, and searches of them and of given patterns.

use planeur::{Document, GrowthKind, Haul, Rect, Search, Settings, Soup, Symmetry};

use crate::support::*;

const ID: &str = "k_pzG6NuYMwAv54020";

fn soup(id: &str, symmetry: &str) -> Soup {
    Soup::of_id(id).with_symmetry(symmetry.parse().unwrap())
}

#[test]
fn a_published_soup_has_its_cells_and_its_fate() {
    for (symmetry, cells, lifespan, ash) in [("C1", 134, 99, 25), ("D8_1", 493, 28, 104)] {
        let pattern = soup(ID, symmetry).pattern();
        let fate = Document::new(pattern.clone()).identify().unwrap();
        let figures = [pattern.population(), fate.generation().clone(), fate.population()];
        assert_eq!(figures, [cells, lifespan, ash].map(planeur::Count::from));
    }
}

#[test]
fn the_hash_fills_rows_from_its_highest_bit() {
    // The SHA-256 of "abc" starts with ba 78 16 bf.
    let first_row =
        |symmetry, width| soup("abc", symmetry).pattern().rows(&Rect::new(0, 0, width, 1)).unwrap();
    let bits = Vec::from_iter((0..32).rev().map(|bit| (0xba78_16bf_u32 >> bit & 1) as u8));
    assert_eq!(first_row("C1", 16), bits[..16]);
    assert_eq!(first_row("8x32", 32), bits);
    assert_eq!(soup("abc", "1x256").frame(), Rect::new(0, 0, 256, 1));
    assert_eq!(soup("abc", "D4_+2").frame(), Rect::new(-16, -15, 32, 31));
    let square = Rect::new(0, 0, 16, 16);
    let transposed = soup("l_1", "C1").pattern().transformed(Symmetry::FlipDiagonal);
    assert_eq!(soup("l_1", "C2_2").pattern().crop(&square), transposed);
}

#[test]
fn a_prefix_takes_the_soups_of_its_ids_and_is_stored() {
    let search = Search::of_prefix("k_test").unwrap().with_symmetry("4x64".parse().unwrap());
    let haul = search.run(5..25, &Settings::new(), &mut go_on).unwrap();
    let patterns =
        Vec::from_iter((5..25).map(|number| soup(&format!("k_test{number}"), "4x64").pattern()));
    let given =
        Search::of_patterns().run_patterns(5, &patterns, &Settings::new(), &mut go_on).unwrap();
    assert_eq!((haul.census(), haul.longest()), (given.census(), given.longest()));
    for haul in [haul, given] {
        assert_eq!(haul.to_string().parse::<Haul>().unwrap(), haul);
    }
    assert!(Search::of_prefix("two words").is_err());
}

#[test]
fn what_grows_is_counted_apart_from_the_census() {
    let far_boat = named("boat").pattern().moved(-400, 0);
    let patterns =
        [named("gosper-gun").pattern().union(&far_boat).unwrap(), named("block").pattern()];
    let run = |first| {
        Search::of_patterns().run_patterns(first, &patterns, &Settings::new(), &mut go_on).unwrap()
    };
    let haul = run(0).join(run(2)).unwrap();
    let codes = |census: &[(planeur::Species, u64)]| {
        Vec::from_iter(
            census.iter().map(|(species, count)| format!("{count} {}", species.apgcode())),
        )
    };
    assert_eq!([codes(haul.census()), codes(haul.ash())], [["2 xs4_33"], ["2 xs5_253"]]);
    let sources =
        Vec::from_iter(haul.sources().map(|(source, count, soups)| (source.kind(), count, soups)));
    assert_eq!(sources, [(GrowthKind::Gun, 2, &[0, 2][..])]);
    assert_eq!(haul.pattern(3), Some("2o$2o!"));
    assert_eq!(haul.to_string().parse::<Haul>().unwrap(), haul);
}
