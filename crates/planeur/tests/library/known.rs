//! Published values, and those of the two lessons.

use planeur::{Document, Format, Grid, Pattern, Reader, Rect, Settings, Soup, Topology};

use crate::support::*;

/// The lesson's `planeur.life`: a glider in a picture of 33 × 13.
pub fn lesson_glider(grid: Grid) -> Document {
    let mut rows = vec![".".repeat(33); 13];
    for (x, y) in [(2, 1), (3, 2), (1, 3), (2, 3), (3, 3)] {
        rows[y].replace_range(x..=x, "O");
    }
    Reader::new().grid(grid).read(rows.join("\n").as_bytes()).unwrap()
}

#[test]
fn the_glider_comes_round_its_torus_in_exactly_1716_generations() {
    let glider = lesson_glider(Grid::Torus);
    assert_eq!(glider.topology(), Topology::torus(33, 13).unwrap());
    assert_eq!(
        glider.pattern(),
        Reader::new().grid(Grid::Torus).named("planeur").unwrap().pattern()
    );
    let mut universe = after_with(&glider, 0, &Settings::new());
    let back = (1..)
        .find(|_| universe.advance(1).is_ok() && universe.pattern().unwrap() == glider.pattern());
    assert_eq!(back, Some(1716));
}

#[test]
fn a_torus_in_a_cycle_jumps_to_any_generation() {
    let glider = lesson_glider(Grid::Torus);
    assert_eq!(after(&glider, count("1e18")), expected(&glider, 10_u64.pow(18) % 1716));
    assert_eq!(after(&glider, count("1716e500") + 5), expected(&glider, 5));
}

#[test]
fn the_glider_is_a_block_from_generation_39_on_its_bounded_grid() {
    let glider = lesson_glider(Grid::Bounded);
    let is_block = |generation| {
        let pattern = after(&glider, generation);
        pattern.population() == 4
            && pattern.bounds().is_some_and(|bounds| bounds.width == 2 && bounds.height == 2)
    };
    assert_eq!([38, 39, 40, 1000].map(is_block), [false, true, true, true]);
}

#[test]
fn a_tiny_torus_counts_a_neighbour_each_time_it_wraps() {
    let next = |picture: &str| {
        after(&Reader::new().grid(Grid::Torus).read(picture.as_bytes()).unwrap(), 1).population()
    };
    assert_eq!(next("OO\nOO"), 0);
    assert_eq!(next(".O."), 3);
    assert_eq!(next("...\nOOO\n..."), 9);
    assert_eq!(next("O"), 0);
}

#[test]
fn the_gun_fires_a_glider_every_30_generations() {
    let gun = named("gosper-gun");
    assert_eq!(
        [0, 30, 60, 1000].map(|generation| after(&gun, generation).population().to_i64().unwrap()),
        [36, 41, 46, 213]
    );
    assert_eq!(after(&gun, count("1e12")).population(), 166_666_666_713);
    assert_eq!(after(&gun, count("3e100")).population(), count("5e99") + 36);
}

#[test]
fn the_gun_keeps_firing_on_its_bounded_grid_and_is_destroyed_on_a_torus() {
    let is_whole = |grid| {
        let gun = Reader::new().grid(grid).named("canon").unwrap();
        assert_eq!(gun.frame(), Some(Rect::new(-25, -15, 50, 30)));
        after(&gun, 30_000).crop(&gun.pattern().bounds().unwrap()) == gun.pattern()
    };
    assert!(is_whole(Grid::Bounded));
    assert!(!is_whole(Grid::Torus));
}

#[test]
fn methuselahs_settle_when_they_should() {
    let population = |name, generation| after(&named(name), generation).population();
    assert_eq!(
        [1102, 1103, 1104, 9999].map(|generation| population("r-pentomino", generation) == 116),
        [false, true, true, true]
    );
    assert_eq!(
        [5205, 5206, 5207].map(|generation| population("acorn", generation) == 633),
        [false, true, true]
    );
    assert_eq!([129, 130].map(|generation| population("diehard", generation) == 0), [false, true]);
}

#[test]
fn a_soup_is_the_same_for_ever() {
    // The first outputs of SplitMix64 from the seed 0.
    let rows = [0xe220_a839_7b1d_cdaf_u64, 0x6e78_9e6a_a1b9_65f4, 0x06c4_5d18_8009_454f];
    let cells = (0..3).flat_map(|y| {
        (0..61).filter(move |x| rows[y] >> x & 1 == 1).map(move |x| (x - 30, y as i64 - 1))
    });
    assert_eq!(Soup::new(61, 3, 0).unwrap().pattern(), Pattern::from_cells(cells));
    // At another density each output is one cell: they are 0.88, 0.43 and 0.03 of 2^64.
    assert_eq!(
        Soup::new(3, 1, 0).unwrap().with_density(0.45).unwrap().pattern(),
        Pattern::from_cells([(0, 0), (1, 0)])
    );
}

#[test]
fn the_parity_counter_copies_a_pattern_eight_times() {
    let glider = Reader::new().rule("compteur de parité").named("glider").unwrap();
    let around = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];
    let far = count("2^70");
    let copy = |all: Pattern, (dx, dy): (i32, i32)| {
        all.union(&glider.pattern().moved(&far * dx, &far * dy)).unwrap()
    };
    assert_eq!(after(&glider, &far), around.into_iter().fold(Pattern::default(), copy));
}

#[test]
fn a_pattern_wider_than_64_bits_loads_runs_and_saves() {
    let (glider, far) = (named("glider").pattern(), count("1e30"));
    let pair = |travel: i64| {
        glider.union(&glider.moved(&far, -far.clone())).unwrap().moved(travel, travel)
    };
    let loaded = read(&written(&Document::new(pair(0)), Format::Macrocell));
    let moved = after_with(&loaded, 4000, &Settings::new()).document().unwrap();
    let saved = read(&written(&moved, Format::Macrocell));
    assert_eq!((saved.pattern(), saved.generation()), (pair(1000), &4000.into()));
    let picture =
        planeur::picture::TextPicture::fit(&Rect::new(&far + 1000, count("1000") - &far, 3, 3), 80)
            .unwrap();
    assert_eq!(picture.draw(&saved.pattern()), ".O.\n..O\nOOO\n");
}
