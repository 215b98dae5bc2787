//! Patterns as values, held to plain sets of cells.

use planeur::picture::TextPicture;
use planeur::reference::Cells;
use planeur::{Count, Pattern, Rect, Symmetry};
use proptest::collection::btree_map;
use proptest::prelude::*;

use crate::support::*;

/// Cells, and a pattern of them whose tree is aligned anyhow.
fn sample() -> impl Strategy<Value = (Cells, Pattern)> {
    let coordinate = || prop_oneof![4 => -6..6_i64, 2 => -70..70_i64, 1 => -5000..5000_i64];
    let state = prop_oneof![Just(1), 1..=255_u8];
    (btree_map((coordinate(), coordinate()), state, 0..80), -99..99_i64, -99..99_i64).prop_map(
        |(cells, dx, dy)| {
            let pattern =
                Pattern::from_states(cells.iter().map(|(&(x, y), &state)| (x - dx, y - dy, state)))
                    .moved(dx, dy);
            (cells, pattern)
        },
    )
}

fn keeping(cells: &Cells, keep: impl Fn(&(i64, i64)) -> bool) -> Cells {
    cells.iter().filter(|(cell, _)| keep(cell)).map(|(&cell, &state)| (cell, state)).collect()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_pattern_is_its_cells((cells, pattern) in sample()) {
        prop_assert_eq!(&cells_of(&pattern), &cells);
        prop_assert_eq!(pattern.population(), Count::from(cells.len()));
        let span = |of: fn(&(i64, i64)) -> i64| cells.keys().map(of).min().zip(cells.keys().map(of).max());
        let bounds = span(|cell| cell.0).zip(span(|cell| cell.1));
        prop_assert_eq!(pattern.bounds(), bounds.map(|((x1, x2), (y1, y2))| Rect::new(x1, y1, x2 - x1 + 1, y2 - y1 + 1)));
        for (x, y) in cells.keys().copied().take(5).chain([(0, 0), (9999, 0)]) {
            prop_assert_eq!(pattern.get(x, y), cells.get(&(x, y)).copied().unwrap_or(0));
        }
    }

    #[test]
    fn set_operations((a, first) in sample(), (b, second) in sample()) {
        prop_assert_eq!(cells_of(&first.union(&second).unwrap()), Cells::from_iter(a.clone().into_iter().chain(b.clone())));
        prop_assert_eq!(cells_of(&first.intersection(&second)), keeping(&a, |cell| b.contains_key(cell)));
        prop_assert_eq!(cells_of(&first.difference(&second)), keeping(&a, |cell| !b.contains_key(cell)));
    }

    #[test]
    fn equality_is_of_cells_and_states((cells, pattern) in sample()) {
        prop_assert_eq!(&pattern, &pattern_of(&cells));
        let mut changed = cells;
        changed.entry((0, 0)).and_modify(|state| *state = *state % 255 + 1).or_insert(1);
        prop_assert_ne!(pattern, pattern_of(&changed));
    }

    #[test]
    fn cropping((cells, pattern) in sample(), x in -80..9_i64, y in -80..9_i64, width in -1..160_i64, height in 0..160_i64) {
        let inside = keeping(&cells, |cell| (x..x + width).contains(&cell.0) && (y..y + height).contains(&cell.1));
        prop_assert_eq!(cells_of(&pattern.crop(&Rect::new(x, y, width, height))), inside);
    }

    #[test]
    fn turning_and_flipping((cells, pattern) in sample()) {
        let images = |x: i64, y: i64| [(x, y), (-y, x), (-x, -y), (y, -x), (-x, y), (x, -y), (y, x), (-y, -x)];
        for (index, symmetry) in Symmetry::ALL.into_iter().enumerate() {
            let expected = Cells::from_iter(cells.iter().map(|(&(x, y), &state)| (images(x, y)[index], state)));
            prop_assert_eq!(cells_of(&pattern.transformed(symmetry)), expected, "{:?}", symmetry);
        }
    }
}

#[test]
fn operations_cost_the_nodes_and_not_the_cells() {
    // 2^100 blocks, one in each square of 8 × 8.
    let double = |pattern: Pattern, power: u32| {
        let side = count(&format!("2^{power}"));
        let pair = pattern.union(&pattern.moved(&side, 0)).unwrap();
        pair.union(&pair.moved(0, side)).unwrap()
    };
    let field = (3..53).fold(named("block").pattern(), double);
    assert_eq!(field.population(), count("2^102"));
    assert_eq!(field.intersection(&field.moved(1, 1)).population(), count("2^100"));
    assert_eq!(field.difference(&field.moved(8, 0)).population(), count("2^52"));
    assert_eq!(field.transformed(Symmetry::FlipDiagonal), field);
    assert_eq!(field.crop(&Rect::new(1, 1, count("2^52"), 8)).population(), count("2^51"));
    assert_eq!(field.crop(&Rect::new(count("2^40"), 8, 10, 10)).cells().count(), 16);
    assert_eq!(field.cells().take(3).count(), 3);
}

#[test]
fn the_ends_of_64_bits_are_ordinary_places() {
    let corners = Pattern::from_cells([(i64::MIN, i64::MIN), (i64::MAX, i64::MAX)]);
    assert_eq!(corners.bounds(), Some(Rect::new(i64::MIN, i64::MIN, count("2^64"), count("2^64"))));
}

#[test]
fn a_text_picture_gets_denser_as_the_window_grows() {
    let draw = |width: i64, height: i64| {
        let picture = TextPicture::fit(&Rect::new(0, 0, width, height), 8)?;
        Some((picture.draw(&named("glider").pattern()).trim_end().to_owned(), picture.scale()))
    };
    assert_eq!(draw(4, 3), Some((".O..\n..O.\nOOO.".to_owned(), 1)));
    assert_eq!(draw(4, 60), Some((" ▀▄\n▀▀▀".to_owned(), 1)));
    assert_eq!(draw(16, 4), Some(("⠬⠆".to_owned(), 1)));
    assert_eq!(draw(32, 4), Some(("⠛".to_owned(), 2)));
    assert_eq!(draw(65, 4), None);
}

fn on(grid: &str, cells: &[(i64, i64)]) -> planeur::Document {
    planeur::Document::new(Pattern::from_cells(cells.iter().copied()))
        .with_topology(grid.parse().unwrap())
}

#[test]
fn a_move_on_a_grid_goes_where_a_glider_would() {
    for grid in [":T10,9", ":T10+3,9", ":T10,9-2", ":T0,9", ":K10*,9", ":K10*+1,9", ":K9,10*+1"] {
        let glider = on(grid, &[(0, -1), (1, 0), (-1, 1), (0, 1), (1, 1)]);
        for way in 0..45 {
            assert_eq!(
                glider.moved(way, way).unwrap().pattern(),
                after(&glider, 4 * way),
                "{grid} {way}"
            );
        }
    }
    let cell = on(":T10,10", &[(4, 4)]);
    assert_eq!(
        cell.moved(count("1e30") + 1, -10).unwrap().pattern(),
        Pattern::from_cells([(-5, 4)])
    );
    assert_eq!(
        on(":C4,6", &[(1, -3)]).moved(1, 0).unwrap().pattern(),
        Pattern::from_cells([(-2, 2)])
    );
    for grid in [":P10,10", ":S10", ":P10,0"] {
        assert!(on(grid, &[(4, 0)]).moved(1, 0).unwrap_err().to_string().contains("would be lost"));
    }
}

#[test]
fn a_grid_turns_about_its_centre() {
    let full = read("x = 4, y = 4, rule = Life:P4,4\n4o$4o$4o$4o!");
    for symmetry in Symmetry::ALL {
        assert_eq!(full.transformed(symmetry).unwrap().pattern(), full.pattern());
    }
    let corner = on(":T6,3", &[(-3, -1)]);
    assert_eq!(
        corner.transformed(Symmetry::TurnHalf).unwrap().pattern(),
        Pattern::from_cells([(2, 1)])
    );
    let middle = on(":P6,3", &[(-1, -1), (0, -1)]);
    let back = middle.transformed(Symmetry::TurnRight).unwrap().transformed(Symmetry::TurnLeft);
    assert_eq!(back.unwrap().pattern(), middle.pattern());
    let row = Vec::from_iter((-3..3).map(|x| (x, 0)));
    assert!(on(":T6,3", &row).transformed(Symmetry::TurnRight).is_err());
}
