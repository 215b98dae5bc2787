//! Fates, censuses, organisms, divergence and search.

use std::collections::BTreeMap;

use planeur::FateKind::{self, *};
use planeur::{
    Count, Divergence, Document, ErrorKind, Fate, Grid, Haul, Language, Organisms, Pattern, Point,
    Progress, Reader, Rule, Search, Settings, Simd, Soup, SoupSymmetry, Symmetry,
};
use proptest::prelude::*;

use crate::known::lesson_glider;
use crate::support::*;

fn fate(document: &Document) -> Fate {
    document.identify().unwrap()
}

fn number(count: impl Into<Count>) -> i64 {
    count.into().to_i64().unwrap()
}

/// The kind, the generation and the period.
fn outline(document: &Document) -> (FateKind, i64, Option<i64>) {
    let fate = fate(document);
    (fate.kind(), number(fate.generation()), fate.period().map(number))
}

fn census(document: &Document) -> Vec<(String, u64)> {
    let entry = |(species, count): &(planeur::Species, u64)| {
        (species.name(Language::English).unwrap_or(species.apgcode()).to_owned(), *count)
    };
    fate(document).census().unwrap().iter().map(entry).collect()
}

fn of(list: &[(&str, u64)]) -> Vec<(String, u64)> {
    list.iter().map(|&(name, count)| (name.to_owned(), count)).collect()
}

fn beside(first: &Document, second: Pattern, dx: i64, dy: i64) -> Document {
    Document::new(first.pattern().union(&second.moved(dx, dy)).unwrap())
}

#[test]
fn the_gallery_in_one_sentence_each() {
    let sentences = [
        ("block", "It is a still life of 4 cells (block)."),
        ("toad", "It is an oscillator of period 2 (toad)."),
        ("glider", "It is a spaceship of period 4 and speed c/4 diagonal (glider)."),
        ("lwss", "It is a spaceship of period 4 and speed c/2 orthogonal (lightweight spaceship)."),
        ("diehard", "It dies at generation 130."),
        (
            "gosper-gun",
            "It grows for ever, by 5 cells every 30 generations: a gun of period 30, which emits 1 glider each period.",
        ),
        (
            "r-pentomino",
            "It settles at generation 1,103, with 116 cells: 8 blocks, 6 gliders, 4 blinkers, 4 beehives, 1 boat, 1 ship and 1 loaf.",
        ),
    ];
    for (name, sentence) in sentences {
        assert_eq!(fate(&named(name)).describe().to_string(), sentence);
    }
    let acorn = fate(&named("acorn"));
    assert_eq!(
        (acorn.kind(), number(acorn.generation()), number(acorn.population())),
        (Settles, 5206, 633)
    );
    assert_eq!(outline(&read("b!")), (Dies, 0, None));
}

#[test]
fn a_fate_counts_from_the_documents_own_generation_and_place() {
    let later = after_with(&named("r-pentomino"), 101, &Settings::new()).document().unwrap();
    let far = later.pattern().moved(count("1e30"), -7);
    assert_eq!(outline(&later.with_pattern(far)), (Settles, 1103, Some(4)));
}

#[test]
fn too_low_a_limit_leaves_the_fate_undecided() {
    let within =
        |limit| named("r-pentomino").identify_within(limit, &Settings::new(), &mut go_on).unwrap();
    assert_eq!((within(1000).kind(), number(within(1000).generation())), (Undecided, 1000));
    assert_eq!(within(1200).kind(), Settles);
}

#[test]
fn ash_is_split_as_catagolue_splits_it() {
    assert_eq!(census(&read("2ob2o$2ob2o!")), of(&[("block", 2)]));
    assert_eq!(census(&read("3o$bo!")), of(&[("blinker", 4)]));
    assert_eq!(census(&read("5o!")), of(&[("blinker", 4)]));
    assert_eq!(census(&read("10o!")), of(&[("pentadecathlon", 1)]));
    assert_eq!(census(&read("7o!")), of(&[("beehive", 4)]));
    assert_eq!(census(&read("2o$o2bo$2b2o!")), of(&[("aircraft carrier", 1)]));
    assert_eq!(census(&read("o2bo$4o2$2o$2o!")), of(&[("block on table", 1)]));
    let pulsar = named("xp3_co9nas0san9oczgoldlo0oldlogz1047210127401");
    assert_eq!(
        census(&beside(&pulsar, named("lwss").pattern(), 40, 0)),
        of(&[("pulsar", 1), ("lightweight spaceship", 1)])
    );
}

#[test]
fn every_named_object_has_its_canonical_apgcode_in_any_phase_and_orientation() {
    let lines = Vec::from_iter(include_str!("../../src/analysis/census/names.tsv").lines());
    assert!(lines.len() >= 100);
    for (line, symmetry) in lines.iter().zip(Symmetry::ALL.into_iter().cycle()) {
        let fields = Vec::from_iter(line.split('\t'));
        let found = fate(&Document::new(after(&named(fields[0]), 5).transformed(symmetry)));
        let species = found.species().unwrap();
        assert_eq!(
            (species.apgcode(), species.name(Language::French)),
            (fields[0], Some(fields[3]))
        );
        assert_eq!(found.census().unwrap().len(), 1, "{line}");
    }
}

#[test]
fn a_glider_on_its_way_to_a_distant_block_has_not_settled() {
    let glider = named("glider");
    let crash = |distance| beside(&glider, named("block").pattern(), distance, distance);
    let (near, far) = (outline(&crash(10)), outline(&crash(2010)));
    assert_eq!(far, (near.0, near.1 + 8000, near.2));
    assert_eq!(outline(&crash(1_000_000)), (Undecided, 100_000, None));
    assert_eq!(
        outline(&beside(&glider, named("block").pattern(), 2010, 2030)),
        (Settles, 0, Some(4))
    );
    assert_eq!(outline(&beside(&glider, glider.pattern(), 50, 0)), (Spaceship, 0, Some(4)));
}

/// The period and the growth, checked against the engine far in the future.
fn growth(document: &Document) -> (i64, i64) {
    let fate = fate(document);
    assert_eq!(fate.kind(), Grows);
    let (period, growth) = (number(fate.period().unwrap()), number(fate.growth().unwrap()));
    let population =
        |periods: i64| after(document, fate.generation() + period * periods).population();
    assert_eq!(population(1 << 20) - population(0), growth << 20);
    (period, growth)
}

#[test]
fn guns_and_puffers_grow() {
    let gun = named("gosper-gun");
    assert_eq!(growth(&gun), (30, 5));
    assert_eq!(
        growth(&beside(&gun, gun.pattern().transformed(Symmetry::TurnHalf), -20, -20)),
        (30, 10)
    );
    // Paul Callahan's ten cells, which become a switch engine that lays blocks.
    assert_eq!(growth(&read("6bo$4bob2o$4bobo$4bo$2bo$obo!")), (288, 32));
}

#[test]
fn growth_that_depends_on_the_phase_is_given_at_its_least() {
    // Under this table a source emits, every ten generations, a ship that has one cell and two by turns.
    let rule = "@RULE Ships\n@TABLE\nn_states:13\nneighborhood:oneDimensional\nsymmetries:none\n\
        var a={0,1,2,3,4,5,6,7,8,9,10,11,12}\nvar b={a}\n1,a,b,2\n2,a,b,5\n5,a,b,6\n6,a,b,7\n7,a,b,8\n\
        8,a,b,9\n9,a,b,10\n10,a,b,11\n11,a,b,12\n12,a,b,1\n0,1,a,3\n3,a,b,4\n0,3,a,4\n4,4,a,3\n4,a,b,0";
    let found = fate(&read(&format!("x = 1, y = 1, rule = Ships\nA!\n{rule}")));
    assert_eq!(
        (found.kind(), found.period(), found.growth()),
        (Grows, Some(10.into()), Some(1.into()))
    );
    assert_eq!(
        found.describe().to_string(),
        "It grows for ever, by 3 cells every 20 generations on average: a gun of period 10."
    );
}

#[test]
fn a_gun_is_not_said_to_grow_while_something_lies_in_its_way() {
    let (gun, eater) = (named("gosper-gun"), read("2o$obo$2bo$2b2o!").pattern());
    let fates = (-4..8).map(|lane| {
        let document = beside(&gun, eater.clone(), 314 + lane, 300);
        (document.identify_within(4000, &Settings::new(), &mut go_on).unwrap(), document)
    });
    let (eaten, others): (Vec<_>, Vec<_>) = fates.partition(|(fate, _)| fate.kind() == Settles);
    assert!(
        eaten.iter().any(|(fate, _)| fate.period() == Some(30.into()) && *fate.generation() > 1100)
    );
    for (_, document) in others.iter().filter(|(fate, _)| fate.kind() == Grows) {
        assert_eq!(growth(document), (30, 5));
    }
}

#[test]
fn a_finite_grid_is_judged_whole() {
    assert_eq!(
        fate(&lesson_glider(Grid::Torus)).describe().to_string(),
        "The whole grid comes back every 1,716 generations: 1 glider."
    );
    assert_eq!(outline(&lesson_glider(Grid::Torus)), (Oscillator, 0, Some(1716)));
    assert_eq!(outline(&lesson_glider(Grid::Bounded)), (Settles, 39, Some(1)));
    assert_eq!(
        census(&read("#CXRLE Pos=-5,-5\nx = 0, y = 0, rule = Life:T10,10\no8bo9$o8bo!")),
        of(&[("block", 1)])
    );
    assert_eq!(outline(&read("x = 2, y = 2, rule = Life:T2,2\n2o$2o!")), (Dies, 1, None));
    assert_eq!(
        fate(&read("x = 3, y = 3, rule = Life:T0,7\nbo$2bo$3o!")).displacement(),
        Some((7, 0))
    );
}

#[test]
fn a_grid_has_a_census_only_if_its_objects_do_there_what_they_do_on_the_plane() {
    let on = |grid: &str, text: &str| {
        read(
            &format!("#CXRLE Pos={text}")
                .replace("GRID", &format!("\nx = 0, y = 0, rule = Life{grid}\n")),
        )
    };
    assert_eq!(fate(&on(":K3*,11", "-1,0GRID3o!")).census(), None);
    assert_eq!(fate(&on(":C4,11", "0,-5GRID2o$2o!")).census(), None);
    assert_eq!(census(&on(":C8,11", "0,0GRID2o$2o!")), of(&[("block", 1)]));
    assert_eq!(census(&on(":P8,8", "-4,-4GRID2o$2o!")), of(&[("block", 1)]));
    for grid in [":K9*,11", ":T9+2,11"] {
        assert_eq!(census(&on(grid, "0,0GRIDbo$2bo$3o!")), of(&[("glider", 1)]), "{grid}");
    }
}

/// A square of copies of a pattern.
fn field(pattern: &Pattern, side: i64, pitch: i64) -> Pattern {
    let cells = cells_of(pattern);
    let places = (0..side * side).map(|at| (at % side * pitch, at / side * pitch));
    Pattern::from_cells(
        places.flat_map(|(dx, dy)| cells.keys().map(move |(x, y)| (x + dx, y + dy))),
    )
}

#[test]
fn a_field_of_many_objects_is_told() {
    let gliders = field(&named("glider").pattern(), 100, 8);
    let with_block = beside(&Document::new(gliders), named("block").pattern(), -50, -50);
    assert_eq!(census(&with_block), of(&[("glider", 10_000), ("block", 1)]));
    let pulsars = Document::new(field(&named("pulsar").pattern(), 20, 20));
    assert_eq!(census(&pulsars), of(&[("pulsar", 400)]));
}

#[test]
fn a_fate_that_is_stopped_at_any_moment_is_undecided_or_whole() {
    let gliders = Document::new(field(&named("glider").pattern(), 60, 8));
    let with_block = beside(&gliders, named("block").pattern(), -50, -50);
    let on_torus = Reader::new().grid(Grid::Torus).soup(Soup::new(200, 200, 1).unwrap()).unwrap();
    for document in [gliders, with_block, on_torus] {
        let whole = fate(&document);
        let mut stops = 0;
        for questions in [0, 1, 2, 4, 8] {
            let mut asked = 0..;
            let mut budget = |_: &Progress| asked.next() < Some(questions);
            let found = document.identify_within(100_000, &Settings::new(), &mut budget).unwrap();
            assert!(asked.start <= questions + 1, "it went on after a refusal");
            if found.kind() == Undecided {
                assert_eq!(after(&document, found.generation()).population(), found.population());
                stops += 1;
            } else {
                assert_eq!((found.kind(), found.generation()), (whole.kind(), whole.generation()));
            }
        }
        assert!(stops > 0);
    }
}

#[test]
fn other_rules_have_fates_too() {
    let under = |rule: &str, data: &str| read(&format!("x = 0, y = 0, rule = {rule}\n{data}"));
    assert_eq!(
        fate(&under("/2/3", "AB$AB!")).describe().to_string(),
        "It is a spaceship of period 1 and speed c orthogonal."
    );
    assert_eq!(outline(&under("LifeHistory", "BC$2.A$AEA!")), (Spaceship, 0, Some(4)));
    assert_eq!(outline(&under("LifeHistory", "2A$2AF!")).0, Dies);
    assert_eq!(outline(&under("WireWorld", ".BAC$C3.C$.3C!")), (Oscillator, 0, Some(8)));
    assert_eq!(outline(&under("AntiLife", "b2o$2o$bo!")), (Settles, 1103, Some(4)));
    assert_eq!(outline(&under("R1,C0,S2-3,B3", "3o$bo!")), (Settles, 9, Some(2)));
    assert_eq!(fate(&under("HighLife", "2o$2o!")).species().unwrap().name(Language::English), None);
}

proptest! {
    #![proptest_config(seeded(60))]

    /// The first repeat of a list of all the generations is the truth.
    #[test]
    fn a_grids_cycle_is_found_where_it_begins(
        rule in "(Life|B03/S23|/2/3|B2/S34H|R2,C0,S4-7,B5-6):[TP][4-7],[4-6]|(Life|B013/S2):(K5,6|C5,5|S5|T6\\+1,5)",
        seed: u64,
    ) {
        let document = Reader::new().rule(rule).soup(Soup::new(4, 4, seed).unwrap()).unwrap();
        let blinks = document.rule().to_string().starts_with("B0");
        let (mut seen, mut cells) = (BTreeMap::new(), cells_of(&document.pattern()));
        let (start, period) = (0..).find_map(|generation: i64| {
            let earlier = seen.insert((cells.clone(), blinks && generation % 2 == 1), generation);
            cells = planeur::reference::step(&cells, document.rule(), document.topology(), generation as u64);
            earlier.map(|earlier| (earlier, generation - earlier))
        }).unwrap();
        let (kind, generation, found) = outline(&document);
        prop_assert_eq!((generation, found.unwrap_or(period)), (start, period));
        prop_assert_eq!(kind == Dies, cells.is_empty());
    }

    /// From its lifespan on the population repeats, and the census is the same from any generation.
    #[test]
    fn a_settled_soup_stays_settled(rule in "Life|HighLife|tlife", seed: u64) {
        let document = Reader::new().rule(rule).soup(Soup::new(9, 9, seed).unwrap()).unwrap();
        let found = document.identify_within(30_000, &Settings::new(), &mut go_on).unwrap();
        prop_assert_ne!(found.kind(), Undecided);
        let at = |generations: Count| after_with(&document, generations, &Settings::new()).document().unwrap();
        let far = at(found.generation() + found.period().unwrap_or(1.into()) * 100_000);
        prop_assert_eq!(far.pattern().population(), found.population());
        if found.kind() == Settles {
            let just_before = at((found.generation() - 1).max(Count::ZERO));
            let far = fate(&far);
            prop_assert_eq!(far.census(), found.census());
            prop_assert_eq!(fate(&just_before), found);
        }
    }
}

#[test]
fn fates_and_hauls_are_the_same_on_every_instruction_set() {
    let soup = |rule: &str| Reader::new().rule(rule).soup(Soup::new(24, 24, 3).unwrap()).unwrap();
    // The last two are undecided, at a generation that the bound on work sets.
    let documents =
        [named("acorn"), named("gosper-gun"), soup("Life:T30,30"), soup("Seeds"), soup("B34/S34")];
    let results = |simd: Simd| {
        let settings = Settings::new().simd(simd);
        let fates = documents
            .each_ref()
            .map(|document| document.identify_within(100_000, &settings, &mut go_on).unwrap());
        (fates, Search::new(11).run(0..300, &settings, &mut go_on).unwrap())
    };
    let portable = results(Simd::Portable);
    assert_eq!(portable.0[3].kind(), Undecided);
    for simd in Simd::available().into_iter().filter(|&simd| simd != Simd::Portable) {
        assert_eq!(results(simd), portable, "{simd}");
    }
}

fn organisms(cells: u32) -> Organisms {
    Organisms::study(cells, &Rule::default(), &Settings::new(), &mut go_on).unwrap()
}

#[test]
fn the_lessons_organisms() {
    assert_eq!(
        [1, 2, 3, 4, 5, 6, 7].map(|cells| organisms(cells).iter().len()),
        [1, 2, 5, 22, 94, 524, 3031]
    );
    let tally =
        |cells| Vec::from_iter(organisms(cells).tally().iter().map(ToString::to_string)).join("; ");
    assert_eq!(tally(3), "3 die; 1 ends stable; 1 ends with period 2");
    assert_eq!(tally(4), "5 die; 15 end stable; 2 end with period 2");
    assert_eq!(
        tally(5),
        "39 die; 36 end stable; 11 end with period 2; 4 end as spaceships alone; 4 end as ash and escaping spaceships"
    );
    let leaving = |name| {
        organisms(5)
            .iter()
            .filter(|(_, found)| found.census() == fate(&named(name)).census())
            .count()
    };
    assert_eq!([leaving("glider"), leaving("r-pentomino")], [4, 4]);
    assert_eq!(
        Organisms::study(11, &Rule::default(), &Settings::new(), &mut go_on).unwrap_err().kind(),
        ErrorKind::Limit
    );
}

#[test]
fn a_flip_brings_to_life_each_cell_that_is_not_alive() {
    let trail = read("x = 3, y = 1, rule = LifeHistory\nABC!");
    let cells = [0, 1, 2, 3, 1].map(|x| Point::new(x, 0));
    let twins = Divergence::flipping(&trail, &cells, &Settings::new()).unwrap();
    assert_eq!(twins.starts()[1].pattern(), Pattern::from_cells([(1, 0), (3, 0)]));
}

#[test]
fn twins_that_are_stopped_are_at_their_last_measure() {
    for questions in 0..6 {
        let mut twins =
            Divergence::new(&named("acorn"), &Point::new(0, 0), &Settings::new()).unwrap();
        let mut asked = 0..;
        let measures =
            twins.measure(90, 9, &mut |_: &Progress| asked.next() < Some(questions)).unwrap();
        let last = measures.last().unwrap();
        assert_eq!(
            twins.universes().each_ref().map(|twin| twin.generation()),
            [&last.generation; 2]
        );
        assert_eq!(twins.universes().each_ref().map(|twin| twin.population()), last.populations);
    }
}

#[test]
fn divergence_counts_the_cells_that_differ() {
    let (acorn, cell) = (named("acorn"), Pattern::from_cells([(2, 1)]));
    let measures = Divergence::new(&acorn, &Point::new(2, 1), &Settings::new())
        .unwrap()
        .measure(25, 10, &mut go_on)
        .unwrap();
    assert_eq!(
        Vec::from_iter(measures.iter().map(|measure| number(&measure.generation))),
        [0, 10, 20, 25]
    );
    let (a, b) = (expected(&acorn, 25), expected(&beside(&acorn, cell, 0, 0), 25));
    assert_eq!(
        measures[3].differing,
        a.difference(&b).population() + b.difference(&a).population()
    );
    assert_eq!(measures[3].populations, [a.population(), b.population()]);
}

fn counts(haul: &Haul) -> BTreeMap<String, u64> {
    haul.census().iter().map(|(species, count)| (species.apgcode().to_owned(), *count)).collect()
}

#[test]
fn a_search_is_the_sum_of_its_soups_on_any_number_of_threads() {
    for (rule, symmetry) in [("Life", "C1"), ("Life", "D8_1"), ("tlife", "C1")] {
        let search = Search::new(7)
            .with_rule(rule.parse().unwrap())
            .with_symmetry(symmetry.parse().unwrap());
        let haul = search.run(10..70, &Settings::new().threads(1), &mut go_on).unwrap();
        assert_eq!(search.run(10..70, &Settings::new().threads(3), &mut go_on).unwrap(), haul);
        let fates =
            Vec::from_iter((10..70).map(|soup| {
                (soup, fate(&Reader::new().rule(rule).soup(search.soup(soup)).unwrap()))
            }));
        let mut sum = BTreeMap::new();
        for (species, count) in fates.iter().flat_map(|(_, fate)| fate.census().unwrap_or_default())
        {
            *sum.entry(species.apgcode().to_owned()).or_default() += count;
        }
        assert_eq!(counts(&haul), sum);
        let longest = fates
            .iter()
            .map(|(soup, fate)| (*soup, number(fate.generation()) as u64))
            .max_by_key(|entry| entry.1);
        assert_eq!(haul.longest().first(), longest.as_ref());
    }
}

#[test]
fn the_longest_lived_soups_are_found_where_all_are_brief() {
    // Under the second rule ships are slow to leave, so soups are seen to settle long after they have.
    for (rule, soups) in [("B3/S2", 2_000), ("B2-a/S12", 200)] {
        let search = Search::new(5).with_rule(rule.parse().unwrap());
        let lifespan = |soup| {
            let start = Reader::new().rule(rule).soup(search.soup(soup)).unwrap();
            number(fate(&start).generation()) as u64
        };
        let mut lifespans = Vec::from_iter((0..soups).map(|soup| (soup, lifespan(soup))));
        lifespans.sort_by_key(|&(_, lifespan)| std::cmp::Reverse(lifespan));
        let haul = search.run(0..soups, &Settings::new(), &mut go_on).unwrap();
        assert_eq!(haul.longest(), &lifespans[..5], "{rule}");
    }
}

#[test]
fn a_search_that_is_stopped_reports_its_first_soups() {
    let stopped =
        Search::new(1).run(5..1 << 40, &Settings::new(), &mut |_: &Progress| false).unwrap();
    assert_eq!(Search::new(1).run(stopped.soups(), &Settings::new(), &mut go_on).unwrap(), stopped);
}

#[test]
fn soups_that_never_settle_are_counted() {
    let haul = Search::new(1)
        .with_rule("Seeds".parse().unwrap())
        .run(0..1, &Settings::new(), &mut go_on)
        .unwrap();
    assert_eq!((haul.undecided(), haul.census().len()), ((1, &[0][..]), 0));
}

#[test]
fn a_symmetric_soup_has_its_symmetry() {
    let cases = [
        ("C2_2", Symmetry::TurnHalf, 31, 32),
        ("C4_4", Symmetry::TurnLeft, 32, 32),
        ("D2_+1", Symmetry::FlipY, 16, 31),
        ("D2_x", Symmetry::FlipDiagonal, 16, 16),
    ];
    for (name, symmetry, width, height) in cases {
        let soup =
            Soup::new(16, 16, 3).unwrap().with_symmetry(name.parse::<SoupSymmetry>().unwrap());
        let (cells, image) = (soup.pattern(), soup.pattern().transformed(symmetry));
        let (here, there) = (cells.bounds().unwrap(), image.bounds().unwrap());
        assert_eq!(
            (&here, number(&here.width), number(&here.height)),
            (&soup.frame(), width, height)
        );
        assert_eq!(image.moved(here.x - there.x, here.y - there.y), cells, "{name}");
    }
}

#[test]
fn a_hexagonal_object_has_one_code_in_its_twelve_orientations() {
    let rule: Rule = "B2/S34H".parse().unwrap();
    for code in ["xp2_3", "xp2_12", "xp4_3k"] {
        let mut cells = Vec::from_iter(cells_of(&read(code).pattern()).into_keys());
        let mut censuses = Vec::new();
        for turn in 0..12 {
            let moved = |&(x, y): &(i64, i64)| if turn == 6 { (y, x) } else { (x - y, x) };
            cells = cells.iter().map(moved).collect();
            censuses.push(census(
                &Document::new(Pattern::from_cells(cells.clone())).with_rule(rule.clone()),
            ));
        }
        assert!(censuses.iter().all(|one| *one == censuses[0]), "{code}: {censuses:?}");
    }
}

#[test]
fn what_is_so_at_the_start_is_worded_as_that() {
    let sentence = |name: &str, generations: u32| {
        let later = after_with(&named(name), generations, &Settings::new()).document().unwrap();
        later.identify().unwrap().describe().to_string()
    };
    assert_eq!(sentence("diehard", 129), "It dies at generation 130.");
    assert_eq!(sentence("diehard", 279), "It is already empty.");
    assert!(sentence("r-pentomino", 1102).starts_with("It settles at generation 1,103, with 116"));
    assert!(sentence("r-pentomino", 2000).starts_with("It has already settled, with 116 cells: 8"));
    let empty_torus = read("#CXRLE Gen=7\nx = 0, y = 0, rule = Life:T8,8\n!");
    assert_eq!(empty_torus.identify().unwrap().describe().to_string(), "It is already empty.");
}
