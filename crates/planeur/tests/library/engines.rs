//! Every engine and every instruction set, held to the reference engine.

use std::collections::BTreeSet;

use planeur::picture::{Raster, Scale, Viewport};
use planeur::reference::{self, Cells};
use planeur::{
    Document, Engine, ErrorKind, Grid, Pattern, Progress, Reader, Rect, Rule, Settings, Simd, Soup,
    Topology, Universe,
};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::random_rules::*;
use crate::support::*;

const ENGINES: [Engine; 4] = [Engine::Dense, Engine::Sparse, Engine::HashLife, Engine::Auto];

/// The document with each cell in one of a few states.
fn in_states(document: Document, states: &[u8]) -> Document {
    let cells = cells_of(&document.pattern()).into_keys();
    let count = document.rule().states() as u8;
    let state =
        |x: i64, y: i64| states[(x * x + 7 * y).unsigned_abs() as usize % states.len()] % count;
    document.with_pattern(Pattern::from_states(cells.map(|(x, y)| (x, y, state(x, y)))))
}

/// A random start, in any state, at an even generation or an odd one. It fills a finite side.
fn start(rule: &str, grid: &str, seed: u64) -> Document {
    let rule: Rule = rule.parse().unwrap_or_else(|error| panic!("{error}"));
    let spelled = if rule.to_string() == "Test" { "Life".to_owned() } else { rule.to_string() };
    let text = format!("#CXRLE Gen={}\nx = 0, y = 0, rule = {spelled}{grid}\n!", seed % 2);
    let empty = read(&text).with_rule(rule.clone());
    let (states, offset) = (u64::from(rule.states()), (seed >> 8) as i64 % 70);
    let area = empty.frame().unwrap_or(Rect::new(-12, -9, 24, 18));
    let soup =
        Soup::new(area.width.to_f64() as u32, area.height.to_f64() as u32, seed).unwrap().pattern();
    let state = |x: i64, y: i64| {
        if (x + 2 * y) % 3 == 0 { 1 + (seed ^ (x * 31 + y * 17) as u64) % (states - 1) } else { 1 }
    };
    let pattern =
        Pattern::from_states(cells_of(&soup).into_keys().map(|(x, y)| (x, y, state(x, y) as u8)));
    let on_grid = |cell: &Pattern| Universe::new(&empty.clone().with_pattern(cell.clone())).is_ok();
    match grid {
        "" => empty.with_pattern(pattern.moved(offset, -offset / 2)),
        _ => {
            let windows = [area, Rect::new(-12, 0, 24, 1), Rect::new(0, -9, 1, 18)];
            let cropped = windows.iter().map(|window| pattern.crop(window)).find(on_grid).unwrap();
            empty.with_pattern(cropped)
        }
    }
}

/// Whether the manual says that an engine runs a document. Tiles run a rule table only if it is small.
fn is_promised(engine: Engine, document: &Document) -> Option<bool> {
    let rule = document.rule().to_string();
    match engine {
        Engine::Auto | Engine::Dense => Some(true),
        _ if document.topology() != Topology::PLANE || rule.starts_with('R') => Some(false),
        Engine::Sparse if rule == "Test" => None,
        Engine::Sparse if rule == "JvN29" || rule == "Nobili32" => Some(false),
        _ => Some(true),
    }
}

/// A universe on each engine that runs a document, with each instruction set.
fn universes(document: &Document) -> Vec<(String, Universe)> {
    let mut universes = Vec::new();
    for engine in ENGINES {
        let promised = is_promised(engine, document);
        for simd in Simd::available() {
            let label = format!("{engine} on {simd}");
            let settings = Settings::new().engine(engine).simd(simd).threads(1);
            match Universe::with_settings(document, &settings) {
                Ok(universe) => {
                    assert_ne!(promised, Some(false), "{label} runs more than the manual says");
                    universes.push((label, universe));
                }
                Err(error) => {
                    assert_ne!(promised, Some(true), "{label}: {error}");
                    assert_eq!(error.kind(), ErrorKind::Engine);
                }
            }
        }
    }
    universes
}

fn agree(document: &Document, first: u64, second: u64) -> Result<(), TestCaseError> {
    let expected = expected(document, first + second);
    for (label, mut universe) in universes(document) {
        universe.advance(first).unwrap();
        universe.advance(second).unwrap();
        prop_assert_eq!(&universe.pattern().unwrap(), &expected, "{}", label);
        prop_assert_eq!(universe.population(), expected.population());
        prop_assert_eq!(universe.bounds(), expected.bounds());
    }
    Ok(())
}

/// One generation of a Generations rule, by its digits, with nothing of planeur's.
fn by_counting(cells: &Cells, birth: &str, survival: &str, states: u8) -> Cells {
    let mut next = Cells::new();
    for (x, y) in cells.keys().flat_map(|&cell| square_around(cell)) {
        let is_live_neighbour = |near: &(i64, i64)| *near != (x, y) && cells.get(near) == Some(&1);
        let count = square_around((x, y)).filter(is_live_neighbour).count().to_string();
        let state = match cells.get(&(x, y)) {
            None => u8::from(birth.contains(&count)),
            Some(1) if survival.contains(&count) => 1,
            Some(state) => (state + 1) % states,
        };
        if state != 0 {
            next.insert((x, y), state);
        }
    }
    next
}

fn square_around((x, y): (i64, i64)) -> impl Iterator<Item = (i64, i64)> {
    (0..9).map(move |place| (x + place % 3 - 1, y + place / 3 - 1))
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn life_is_the_plain_definition(seed: u64, generations in 0..40_u64) {
        let document = start("Life", "", seed);
        let mut live = BTreeSet::from_iter(cells_of(&document.pattern()).into_keys());
        for _ in 0..generations {
            live = reference::life(&live);
        }
        prop_assert_eq!(expected(&document, generations), Pattern::from_cells(live));
        agree(&document, generations, 0)?;
    }

    #[test]
    fn the_reference_does_what_a_rules_digits_say(birth in digits(1, 8), survival in digits(0, 8), states in 2..6_u8, seed: u64) {
        let document = start(&format!("{survival}/{birth}/{states}"), "", seed);
        let next = by_counting(&cells_of(&document.pattern()), &birth, &survival, states);
        prop_assert_eq!(expected(&document, 1), pattern_of(&next));
    }

    #[test]
    fn an_engine_samples_the_cells_that_it_exports(
        rule in "Life|B2/S34H|345/2/5",
        grid in prop_oneof![Just(String::new()), plain_grid()],
        seed: u64,
        shift in 0..4_u32,
        way in [-40..40_i64, -30..30],
    ) {
        let document = start(&rule, &grid, seed);
        let middle = document.pattern().bounds().unwrap_or(Rect::new(0, 0, 1, 1));
        let viewport = Viewport::default().resized([70, 40]).unwrap().centred(&middle, Scale::new(1, shift)).panned(way);
        // Which state a dot of many cells shows is left to the engine.
        let is_exact = shift == 0 || document.rule().states() == 2;
        for (label, mut universe) in universes(&document) {
            universe.advance(9).unwrap();
            let whole = universe.document().unwrap();
            let sampled = Raster::of_universe(&universe, &viewport).unwrap();
            let exported = Raster::new(&whole, &viewport);
            for pixel in (0..70 * 40).map(|index| [index % 70, index / 70]) {
                let (found, wanted) = (sampled.at(pixel), exported.at(pixel));
                prop_assert_eq!(found.state() == 0, wanted.state() == 0, "{} at {:?}", label, pixel);
                prop_assert!(found == wanted || !is_exact, "{} at {:?}", label, pixel);
            }
            let window = Rect::new(way[0] / 4, way[1] / 4, 5, 3);
            let excerpt = universe.excerpt(&window).unwrap_or(whole.clone());
            prop_assert_eq!(excerpt.pattern().crop(&window.grown(1)), whole.pattern().crop(&window.grown(1)));
        }
    }

    #[test]
    fn two_states_on_the_plane(rule in two_states(), seed: u64, first in 0..20_u64, second in 0..20_u64) {
        agree(&start(&rule, "", seed), first, second)?;
    }

    #[test]
    fn many_states_on_the_plane(rule in many_states(), seed: u64, first in 0..20_u64, second in 0..12_u64) {
        agree(&start(&rule, "", seed), first, second)?;
    }

    #[test]
    fn life_on_plain_grids(grid in plain_grid(), seed: u64, first in 0..20_u64, second in 0..20_u64) {
        agree(&start("Life", &grid, seed), first, second)?;
    }

    #[test]
    fn two_states_on_any_grid(rule in two_states(), grid in any_grid(), seed: u64, first in 0..40_u64, second in 0..5_u64) {
        agree(&start(&rule, &grid, seed), first, second)?;
    }

    #[test]
    fn many_states_on_any_grid(rule in many_states(), grid in any_grid(), seed: u64, first in 0..9_u64, second in 0..9_u64) {
        agree(&start(&rule, &grid, seed), first, second)?;
    }

    /// The circuit is made for the states that occur, so few of them and many are both tried.
    #[test]
    fn extended_rules(
        rule in extended(),
        grid in prop_oneof![2 => Just(String::new()), 1 => any_grid()],
        states in prop_oneof![vec(1..32_u8, 1..5), vec(1..32_u8, 40)],
        seed: u64,
        first in 0..6_u64,
    ) {
        agree(&in_states(start(&rule, &grid, seed), &states), first, 3)?;
    }

    #[test]
    fn rules_that_take_turns(rule in alternating(), grid in prop_oneof![Just(String::new()), any_grid()], seed: u64, first in 0..12_u64, second in 0..5_u64) {
        agree(&start(&rule, &grid, seed), first, second)?;
    }

    #[test]
    fn blocks_and_triangles_on_the_plane(rule in placed(), seed: u64, first in 0..10_u64, second in 0..6_u64) {
        agree(&start(&rule, "", seed), first, second)?;
    }

    #[test]
    fn blocks_and_triangles_on_grids(rule in placed(), grid in even_grid(), seed: u64, first in 0..8_u64, second in 0..4_u64) {
        agree(&start(&rule, &grid, seed), first, second)?;
    }

    #[test]
    fn a_reversible_rule_goes_back_to_its_start(
        rule in r"BBM|Critters|Tron|Single Rotation|Rotations III|BBM\|HPP Gas",
        grid in "|:T[13][02],18|:T20\\+2,14",
        seed: u64,
        generations in 1..70_i64,
    ) {
        let document = start(&rule, &grid, seed);
        for (label, mut universe) in universes(&document) {
            for leg in [generations + 3, -5, 2, -generations] {
                universe.advance(leg).unwrap();
            }
            prop_assert_eq!(universe.pattern().unwrap(), document.pattern(), "{}", label);
        }
    }

    #[test]
    fn long_ranges(rule in long_range(), grid in prop_oneof!["", "(:[PT][1-9][0-9]?,[12][0-9])"], seed: u64, first in 0..3_u64) {
        agree(&start(&rule, &grid, seed), first, 1)?;
    }

    /// Too long for the reference: long enough for tiles to sleep and for HashLife to stride.
    #[test]
    fn engines_agree_over_long_runs(
        rule in select(vec!["Life", "HighLife", "tlife", "LifeHistory", "AntiLife", "B013468/S023", "B2-a/S12", "23/3/3", "LifeSuper", "Life|HighLife", "BBM", "Critters", "B4/S345L", "B45/S34L"]),
        seed: u64,
        legs in vec(prop_oneof![1..9_u64, 1..300_u64], 1..6),
    ) {
        let document = start(rule, "", seed);
        let whole = after_with(&document, legs.iter().sum::<u64>(), &Settings::new().engine(Engine::Dense)).pattern().unwrap();
        for engine in ENGINES {
            let mut universe = Universe::with_settings(&document, &Settings::new().engine(engine)).unwrap();
            legs.iter().for_each(|&leg| universe.advance(leg).unwrap());
            prop_assert_eq!(&universe.pattern().unwrap(), &whole, "{}", engine);
        }
    }
}

fn soup(width: u32, height: u32, reader: Reader) -> Document {
    reader.soup(Soup::new(width, height, 5).unwrap()).unwrap()
}

/// A torus tiled with copies of a small one evolves as the small one does. It is large enough to be
/// blocked in time and shared between threads.
#[test]
fn a_large_torus_agrees_with_the_reference() {
    for (rule, width, height, copies) in [
        ("Life", 61, 47, 65),
        ("Life", 64, 32, 64),
        ("B013468/S023", 37, 41, 63),
        ("Critters", 38, 42, 61),
        ("B4/S345L", 34, 38, 59),
    ] {
        let small = soup(width, height, Reader::new().rule(rule).grid(Grid::Torus));
        let topology = Topology::torus(width * copies, height * copies).unwrap();
        let tiled = |tile: Pattern| {
            let (from, to) = (small.frame().unwrap(), topology.rect().unwrap());
            let repeat = |one: Pattern, dx: u32, dy: u32| {
                (0..copies).fold(Pattern::default(), |all, copy| {
                    all.union(&one.moved(copy * dx, copy * dy)).unwrap()
                })
            };
            repeat(repeat(tile.moved(to.x - from.x, to.y - from.y), width, 0), 0, height)
        };
        let large = small.clone().with_topology(topology).with_pattern(tiled(small.pattern()));
        let expected = tiled(expected(&small, 37));
        for (simd, threads) in Simd::available()
            .into_iter()
            .zip([3, 2, 1])
            .chain([(*Simd::available().last().unwrap(), 4)])
        {
            let universe = after_with(&large, 37, &Settings::new().simd(simd).threads(threads));
            assert_eq!(
                universe.pattern().unwrap(),
                expected,
                "{rule} on {simd} with {threads} threads"
            );
        }
    }
}

#[test]
fn a_large_bounded_grid_agrees_with_the_reference_in_its_corners() {
    let large = soup(3001, 2999, Reader::new().grid(Grid::Bounded));
    let results = [1, 3].map(|threads| {
        after_with(&large, 21, &Settings::new().threads(threads)).pattern().unwrap()
    });
    assert_eq!(results[0], results[1]);
    // In 21 generations, nothing from beyond a corner of 61 × 61 reaches its outer 40 × 40.
    let small = large.clone().with_topology(Topology::bounded(61, 61).unwrap());
    for (dx, dy) in [(1470, 1469), (-1470, 1469), (1470, -1469), (-1470, -1469)] {
        let corner = small
            .clone()
            .with_pattern(large.pattern().moved(dx, dy).crop(&Rect::new(-30, -30, 61, 61)));
        let outer = Rect::new(if dx > 0 { -30 } else { -9 }, if dy > 0 { -30 } else { -9 }, 40, 40);
        assert_eq!(results[0].moved(dx, dy).crop(&outer), expected(&corner, 21).crop(&outer));
    }
}

#[test]
fn tiles_and_hashlife_give_the_same_cells_on_any_number_of_threads() {
    let document = soup(2000, 1200, Reader::new().rule("tlife"));
    let dense =
        after_with(&document, 203, &Settings::new().engine(Engine::Dense)).pattern().unwrap();
    for engine in [Engine::Sparse, Engine::HashLife, Engine::Auto] {
        for threads in [1, 2, 5] {
            let settings = Settings::new().engine(engine).threads(threads);
            assert_eq!(after_with(&document, 203, &settings).pattern().unwrap(), dense, "{engine}");
        }
    }
}

/// The tiles then take steps of three generations, and of four again when the legs are short.
#[test]
fn ash_of_odd_periods_gives_the_same_cells_on_every_engine() {
    for rule in ["B2-a/S12", "B2-a/S12|B2-a/S127", "B2-a/S12History"] {
        let document = soup(500, 400, Reader::new().rule(rule));
        let results = [Engine::Dense, Engine::Sparse, Engine::Auto].map(|engine| {
            let mut universe = after_with(&document, 1, &Settings::new().engine(engine));
            [700, 3, 4, 301].into_iter().for_each(|leg| universe.advance(leg).unwrap());
            universe.pattern().unwrap()
        });
        assert!(results.iter().all(|result| *result == results[0]), "{rule}");
    }
}

#[test]
fn hashlife_may_leave_a_step_half_done_for_another() {
    let document = soup(700, 700, Reader::new());
    // Wide vectors would end the step before the budget is asked.
    let settings = Settings::new().engine(Engine::HashLife).simd(Simd::Portable);
    let mut universe = after_with(&document, 256, &settings);
    assert!(!universe.advance_within(256, &mut |_: &Progress| false).unwrap());
    assert_eq!(*universe.generation(), 256);
    [1, 255].into_iter().for_each(|leg| universe.advance(leg).unwrap());
    assert_eq!(universe.pattern().unwrap(), after(&document, 512));
}

#[test]
fn an_advance_that_is_stopped_and_resumed_gives_the_same_cells() {
    let document = soup(300, 300, Reader::new());
    let whole = after(&document, 3001);
    for engine in ENGINES {
        let mut universe =
            Universe::with_settings(&document, &Settings::new().engine(engine)).unwrap();
        let mut stops = 0;
        while !universe
            .advance_within(count("3001") - universe.generation(), &mut |_: &Progress| false)
            .unwrap()
        {
            stops += 1;
        }
        assert!(stops > 0, "{engine} never asked its budget");
        assert_eq!(universe.pattern().unwrap(), whole, "{engine}");
    }
}

#[test]
fn progress_moves_within_one_huge_step() {
    let mut universe = Universe::with_settings(
        &soup(1000, 1000, Reader::new()),
        &Settings::new().engine(Engine::HashLife),
    )
    .unwrap();
    let mut seen = Vec::new();
    let mut watch = |progress: &Progress| {
        seen.push((progress.generation().clone(), progress.fraction()));
        true
    };
    assert!(universe.advance_within(1024, &mut watch).unwrap());
    assert!(seen.windows(2).any(|pair| pair[0].0 == pair[1].0 && pair[0].1 < pair[1].1));
}

#[test]
fn auto_leaves_the_tiles_once_a_soup_has_settled() {
    let mut universe = after_with(&soup(200, 200, Reader::new()), 500, &Settings::new());
    assert_eq!(universe.engine(), Engine::Sparse);
    universe.advance(count("1e12")).unwrap();
    assert_eq!(universe.engine(), Engine::HashLife);
    let by_hashlife = after_with(
        &soup(200, 200, Reader::new()),
        count("1e12") + 500,
        &Settings::new().engine(Engine::HashLife),
    );
    assert_eq!(universe.pattern().unwrap(), by_hashlife.pattern().unwrap());
}

#[test]
fn an_engine_that_cannot_run_a_pattern_says_which_can() {
    let torus = Reader::new().grid(Grid::Torus).named("glider").unwrap();
    let error =
        Universe::with_settings(&torus, &Settings::new().engine(Engine::HashLife)).unwrap_err();
    assert_eq!(
        error.to_string(),
        "the hashlife engine cannot run this, as the grid has edges; these can: dense, auto"
    );
}

#[test]
fn a_universe_refuses_cells_that_do_not_fit() {
    let off_the_grid = named("gosper-gun").with_topology(Topology::torus(10, 10).unwrap());
    assert_eq!(Universe::new(&off_the_grid).unwrap_err().kind(), ErrorKind::Topology);
    let third_state = Document::new(Pattern::from_states([(0, 0, 2)]));
    assert_eq!(Universe::new(&third_state).unwrap_err().kind(), ErrorKind::Rule);
    assert_eq!(
        Universe::new(&named("block")).unwrap().advance(-1).unwrap_err().kind(),
        ErrorKind::Number
    );
}

#[test]
fn a_small_pattern_on_a_large_grid_runs_on_the_plane_until_it_nears_an_edge() {
    for grid in [":T2100,2100", ":P2100,2100", ":K2100*,2100"] {
        let document =
            Reader::new().grid(grid.parse::<Grid>().unwrap()).named("r-pentomino").unwrap();
        let mut universe = after_with(&document, 2000, &Settings::new());
        assert_ne!(universe.engine(), Engine::Dense);
        universe.advance(2600).unwrap();
        assert_eq!(universe.engine(), Engine::Dense);
        assert_eq!(
            universe.pattern().unwrap(),
            after_with(&document, 4600, &Settings::new().engine(Engine::Dense)).pattern().unwrap()
        );
    }
    let vast =
        Reader::new().grid(Topology::torus(1 << 30, 1 << 30).unwrap()).named("glider").unwrap();
    let mut universe = after_with(&vast, 4_000_000, &Settings::new());
    assert_eq!(universe.pattern().unwrap(), vast.pattern().moved(1_000_000, 1_000_000));
    assert_eq!(universe.advance(1_u64 << 40).unwrap_err().kind(), ErrorKind::Memory);
}

/// Far from its edges a grid runs as the plane, whose even cells are others if half a side is odd.
#[test]
fn a_large_grid_keeps_the_parity_of_its_first_cell() {
    for rule in ["Single Rotation", "B4/S345L"] {
        let small = start(rule, ":T90,92", 4);
        let small = small.clone().with_pattern(small.pattern().crop(&Rect::new(-9, -9, 18, 18)));
        let large = small.clone().with_topology(Topology::torus(100_002, 100_000).unwrap());
        assert_eq!(after(&large, 15), expected(&small, 15), "{rule}");
    }
}

#[test]
fn a_gun_goes_to_hashlife_within_a_few_thousand_generations() {
    let mut universe = Universe::new(&named("gosper-gun")).unwrap();
    universe.advance(8_190).unwrap();
    assert_eq!(
        (universe.engine(), universe.population()),
        (Engine::HashLife, (36 + 5 * 273).into())
    );
}

#[test]
fn a_large_thin_pattern_starts_in_hashlife_and_stays_only_for_a_long_run() {
    // Each leaf has a row of three to five cells, in a place of its own.
    let rows = (0..70 * 70_i64).flat_map(|at| {
        let (x, y) = (at % 70 * 32 + at % 23, at / 70 * 32 + at % 19);
        (0..3 + at % 3).map(move |along| (x + along, y))
    });
    let field = Document::new(Pattern::from_cells(rows));
    for (generations, engine) in [(3, Engine::Sparse), (1_024, Engine::HashLife)] {
        let mut universe = Universe::new(&field).unwrap();
        assert_eq!(universe.engine(), Engine::HashLife);
        universe.advance(generations).unwrap();
        assert_eq!(universe.engine(), engine);
        let mut tiles =
            Universe::with_settings(&field, &Settings::new().engine(Engine::Sparse)).unwrap();
        tiles.advance(generations).unwrap();
        assert_eq!(universe.pattern().unwrap(), tiles.pattern().unwrap());
    }
}
