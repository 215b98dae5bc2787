//! The search row by row, held against the solver and brute force.

use std::collections::BTreeSet;

use planeur::reference::{self, Cells};
use planeur::{
    Document, ErrorKind, Finds, Invention, InventionKind, Progress, RowSearch, Settings, Topology,
};
use proptest::prelude::*;

use crate::support::*;

fn setting(rule: &str) -> Document {
    Document::default().with_rule(rule.parse().unwrap())
}

fn search(rule: &str, width: u32, period: u32, way: (i32, i32), symmetry: &str) -> RowSearch {
    RowSearch::new(&setting(rule), width, period, way, symmetry.parse().unwrap()).unwrap()
}

fn run(mut search: RowSearch) -> Finds {
    search.run(&Settings::new().threads(1), &mut go_on).unwrap()
}

fn codes(finds: &Finds) -> BTreeSet<&str> {
    finds.patterns().iter().map(|(_, fate)| fate.species().unwrap().apgcode()).collect()
}

/// The cells of generations 0 to `period`, by the reference engine.
fn phases(setting: &Document, cells: Cells, period: u32) -> Vec<Cells> {
    let next = |cells: &Cells| Some(reference::step(cells, setting.rule(), Topology::PLANE, 0));
    std::iter::successors(Some(cells), next).take(period as usize + 1).collect()
}

/// The columns that phases cover together, and the rows.
fn span(phases: &[Cells]) -> [u32; 2] {
    let bounds =
        pattern_of(&phases.iter().flatten().map(|(&cell, &state)| (cell, state)).collect())
            .bounds()
            .unwrap();
    [bounds.width, bounds.height].map(|side| side.to_i64().unwrap() as u32)
}

/// Whether the phases come back so far up, and no sooner.
fn has_exactly(phases: &[Cells], shift: u32) -> bool {
    let period = phases.len() as u32 - 1;
    let comes_back = |time: u32| {
        let moved = pattern_of(&phases[0]).moved(0, -i64::from(shift * time / period));
        (shift * time).is_multiple_of(period) && pattern_of(&phases[time as usize]) == moved
    };
    comes_back(period) && !(1..period).any(comes_back)
}

#[test]
fn known_widths_hold_known_patterns() {
    let life = |width, period, way, symmetry| run(search("B3/S23", width, period, way, symmetry));
    for way in [(0, -2), (0, 2), (2, 0), (-2, 0)] {
        assert_eq!(codes(&life(5, 4, way, "C1")), ["xq4_6frc"].into());
    }
    assert_eq!(life(4, 4, (0, -2), "C1").kind(), InventionKind::None);
    assert_eq!(codes(&life(3, 2, (0, 0), "D2_+1")), ["xp2_7"].into());
    assert_eq!(life(16, 3, (0, -1), "D2_+2").patterns()[0].1.period(), Some(3.into()));
    assert_eq!(life(9, 4, (0, -5), "C1").kind(), InventionKind::None);
    // It is wide enough for the periods 1, 2 and 3.
    assert_eq!(life(6, 6, (0, 0), "C1").patterns()[0].1.period(), Some(6.into()));
    assert_eq!(life(3, 6, (0, 0), "C1").kind(), InventionKind::None);
    // In Seeds, ships go at the speed of light.
    assert_eq!(codes(&run(search("B2/S", 4, 1, (0, 1), "D2_+2"))), ["xq1_609"].into());
}

#[test]
fn a_wide_search_goes_through_the_narrower_ones() {
    assert_eq!(codes(&run(search("B3/S23", 14, 4, (0, -2), "C1"))), ["xq4_6frc"].into());
    // Life's ships of period 2 need a width of 21.
    let ships = |width| run(search("B3/S23", width, 2, (0, -1), "D2_+1")).kind();
    assert_eq!([ships(19), ships(21)], [InventionKind::None, InventionKind::Found]);
    // Under this rule, only the cells of one wide pattern survive.
    let rule =
        "MAPAAAVAgAAARQAAIAAAAAEAAAAAAgAAABAAAAAAAAAEAAAAAAAAAACIAAAgAQAAICAAAAAgAAAgBAAAICEAAAAAA";
    let wide = run(search(rule, 13, 1, (0, 0), "C1"));
    assert_eq!(wide.patterns()[0].0.pattern().bounds().unwrap().width, 13);
}

#[test]
fn a_count_gives_different_patterns_even_if_they_end_alike() {
    let ships = run(search("B3/S23", 7, 4, (0, -2), "C1").count(12));
    assert_eq!(codes(&ships), ["xq4_6frc", "xq4_27dee6", "xq4_27deee6"].into());
    assert!(ships.is_exhaustive());
    let still_lifes = run(search("B3/S23", 4, 1, (0, 0), "C1").count(60));
    assert_eq!(codes(&still_lifes).len(), 60);
    assert!(!still_lifes.is_exhaustive());
}

#[test]
fn a_search_goes_on_from_its_checkpoints_to_the_same_proof() {
    let question = || search("B3/S23", 10, 5, (0, -1), "D2_+2");
    let whole = run(question());
    assert_eq!(whole.kind(), InventionKind::None);
    let mut checkpoint = question().checkpoint();
    let mut stages = 0;
    let last = loop {
        let mut stage = question().limit(300);
        stage.resume(&checkpoint.replace('\n', "\r\n")).unwrap();
        let finds = stage.run(&Settings::new().threads(2), &mut go_on).unwrap();
        checkpoint = stage.checkpoint();
        stages += 1;
        if finds.kind() != InventionKind::Undecided {
            break finds;
        }
        assert!(finds.partial().is_some());
    };
    assert!(stages > 3 && last.kind() == InventionKind::None, "{stages}");

    let refusal = |mut search: RowSearch, text: &str| search.resume(text).unwrap_err().to_string();
    assert!(refusal(question(), &checkpoint.replace("round ", "round 1")).contains("edited"));
    assert!(refusal(question(), &checkpoint[..checkpoint.len() - 9]).contains("cut short"));
    let other_rule = search("B36/S23", 10, 5, (0, -1), "D2_+2");
    assert!(refusal(other_rule, &checkpoint).contains("not the checkpoint"));
}

#[test]
fn a_budget_and_the_memory_stop_it() {
    let mut hard = search("B3/S23", 17, 7, (0, -1), "D2_+1");
    let stopped = hard.run(&Settings::new(), &mut |_: &Progress| false).unwrap();
    assert_eq!((stopped.kind(), hard.is_over()), (InventionKind::Undecided, false));
    let error = hard.run(&Settings::new().memory(500_000), &mut go_on).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Memory);
}

#[test]
fn what_cannot_be_searched_by_width_is_refused() {
    let cases = [
        ("B03/S23", 5, 2, (0, 0), "C1", "no B0"),
        ("B2/S/C3", 5, 2, (0, 0), "C1", "two states"),
        ("B3/S23", 5, 4, (1, 1), "C1", "along an axis"),
        ("B3/S23", 5, 2, (0, 0), "C2_1", "D2_+1 and D2_+2"),
        ("B3/S23", 1, 2, (0, 0), "D2_+2", "at least 2"),
        ("B3/S23", 15, 2, (0, 0), "C1", "the limit is 14"),
        ("B3/S23", 5, 101, (0, 0), "C1", "the limit is 100"),
    ];
    for (rule, width, period, way, symmetry, words) in cases {
        let search = RowSearch::new(&setting(rule), width, period, way, symmetry.parse().unwrap());
        assert!(search.err().unwrap().to_string().contains(words), "{words}");
    }
}

/// A rule in which some cells come back so far up after a period, within a width. It need have no symmetry.
/// Random rules seldom have ships, so the cells are drawn first, and the rule is made to fit.
fn planted(width: u32, period: u32, shift: u32, mut random: impl FnMut() -> bool) -> String {
    let mut table =
        Vec::from_iter((0..516).map(|index| (1..512).contains(&index) && random() && random()));
    for _ in 0..200 {
        let mut phases = Vec::new();
        for time in 0..period {
            let top = -i64::from(shift * time / period);
            let room = (0..i64::from(width)).flat_map(|x| (top..top + 3).map(move |y| (x, y)));
            phases.push(BTreeSet::from_iter(room.filter(|_| random())));
        }
        phases.push(phases[0].iter().map(|&(x, y)| (x, y - i64::from(shift))).collect());
        let mut needs = BTreeSet::from([(0, false)]);
        for pair in phases.windows(2) {
            for (x, y) in (-1..=i64::from(width)).flat_map(|x| (-6..5).map(move |y| (x, y))) {
                let is_alive = |bit: i64| pair[0].contains(&(x + 1 - bit % 3, y + 1 - bit / 3));
                let index: usize = (0..9).map(|bit| usize::from(is_alive(bit)) << bit).sum();
                needs.insert((index, pair[1].contains(&(x, y))));
            }
        }
        if needs.iter().all(|&(index, lives)| !needs.contains(&(index, !lives))) {
            needs.into_iter().for_each(|(index, lives)| table[index] = lives);
            break;
        }
    }
    map_rule(&table)
}

/// The rule of 512 verdicts, and four more to fill a digit.
fn map_rule(table: &[bool]) -> String {
    const BASE64: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    let digit = |bits: &[bool]| bits.iter().fold(0, |sum, &bit| 2 * sum + usize::from(bit));
    "MAP".chars().chain(table.chunks(6).map(|bits| char::from(BASE64[digit(bits)]))).collect()
}

/// A rule with a width, a period and a shift. Half of the rules are isotropic.
fn question() -> impl Strategy<Value = (String, u32, u32, u32)> {
    let digits = |bits: u32| {
        String::from_iter((0..9).filter(|at| bits >> at & 1 == 1).map(|at| at.to_string()))
    };
    (1..=4_u32, 0..=4_u32, 2..=6_u32, any::<bool>()).prop_perturb(
        move |(period, shift, width, is_planted), mut random| {
            let shift = shift % (period + 1);
            if is_planted {
                let width = width.min(3);
                return (
                    planted(width, period, shift, || random.next_u32() & 1 == 1),
                    width,
                    period,
                    shift,
                );
            }
            let born =
                if shift == period { 0b100 } else { 0b1000 } | random.next_u32() & 0b1_1111_1000;
            (format!("B{}/S{}", digits(born), digits(random.next_u32())), width, period, shift)
        },
    )
}

type Flip = fn(i64, i64) -> (i64, i64);

/// A rule of `planted`, with each cell of its neighbourhood taken from another place.
fn flipped(rule: &str, flip: Flip) -> String {
    let setting = setting(rule);
    let lives = |index: usize| {
        let alive = (0..9).filter(|bit| index >> bit & 1 == 1);
        let cells = alive.map(|bit| (flip(1 - bit % 3, 1 - bit / 3), 1)).collect();
        phases(&setting, cells, 1)[1].contains_key(&(0, 0))
    };
    map_rule(&Vec::from_iter((0..516).map(|index| index < 512 && lives(index))))
}

#[test]
fn a_rule_that_is_not_isotropic_has_its_ships_one_way() {
    let mut seed = 1_u64;
    let mut random = || {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        seed >> 63 == 1
    };
    let flips: [Flip; 3] = [|x, y| (x, -y), |x, y| (y, x), |x, y| (-y, -x)];
    for (period, shift) in [(2, 1), (1, 1)] {
        let rule = planted(3, period, shift, &mut random);
        for flip in flips {
            let (dx, dy) = flip(0, -i64::from(shift));
            let finds = run(search(&flipped(&rule, flip), 3, period, (dx as i32, dy as i32), "C1"));
            assert_eq!(finds.patterns()[0].1.displacement(), Some((dx, dy)));
        }
    }
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn what_is_found_is_right_and_what_the_solver_finds_is_found(
        (rule, width, period, shift) in question(), mirror in 0..4_usize, threads in 1..=2_usize,
    ) {
        let symmetry = ["C1", "C1", "D2_+1", "D2_+2"][mirror];
        let way = (0, -(shift as i32));
        let mut search = search(&rule, width, period, way, symmetry).limit(20_000);
        let finds = search.run(&Settings::new().threads(threads), &mut go_on).unwrap();
        let setting = setting(&rule);
        if let [(found, _)] = finds.patterns() {
            let phases = phases(&setting, cells_of(&found.pattern()), period);
            prop_assert!(has_exactly(&phases, shift) && span(&phases)[0] <= width);
        } else if finds.kind() == InventionKind::None {
            let invention = Invention::new([width, 7], period).displacement(way.0, way.1);
            let boxed = invention.symmetry(symmetry.parse().unwrap()).limit(2_000);
            for (found, _) in boxed.run(&setting, &Settings::new().threads(1), &mut go_on).unwrap().patterns() {
                // A box may sway with its ship, and an oscillator's mirror may lie across it.
                let phases = phases(&setting, cells_of(&found.pattern()), period);
                prop_assert!(span(&phases)[0] > width || shift == 0 && mirror > 1);
            }
        }
    }

    #[test]
    fn none_is_never_said_where_brute_force_finds_one((rule, width, period, shift) in question()) {
        let width = width.min(3);
        let finds = run(search(&rule, width, period, (0, -(shift as i32)), "C1").limit(20_000));
        let setting = setting(&rule);
        let starts = if finds.kind() == InventionKind::None { 1..1 << (3 * width) } else { 0..0 };
        for bits in starts {
            let alive = (0..3 * i64::from(width)).filter(|at| bits >> at & 1 == 1);
            let phases = phases(&setting, alive.map(|at| ((at / 3, at % 3), 1)).collect(), period);
            prop_assert!(!has_exactly(&phases, shift) || span(&phases)[0] > width, "{bits}");
        }
    }
}
