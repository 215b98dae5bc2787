//! Objects that are about to react: telling them apart, their lanes, and their past.

use planeur::{
    Count, Document, ErrorKind, Language, Object, Pattern, Point, Progress, Result, Settings,
    Symmetry, Topology,
};
use proptest::prelude::*;

use crate::support::*;

const TWO_GLIDERS: &str = "obo$2o$bo2$b3o$3bo$2bo!";

fn objects(document: &Document) -> Vec<Object> {
    document.objects(&Settings::new(), &mut go_on).unwrap()
}

fn names(document: &Document) -> Vec<&'static str> {
    let name = |object: &Object| object.species.as_ref()?.name(Language::English);
    let mut names = Vec::from_iter(objects(document).iter().map(|one| name(one).unwrap_or("?")));
    names.sort_unstable();
    names
}

fn back(document: &Document, generations: impl Into<Count>) -> Result<Document> {
    document.earlier_phase(generations, &Settings::new(), &mut go_on)
}

#[track_caller]
fn refused(document: &Document, generations: impl Into<Count>, words: &str) {
    let refusal = back(document, generations).unwrap_err().to_string();
    assert!(refusal.contains(words), "{refusal}");
}

fn together(parts: impl IntoIterator<Item = Pattern>) -> Document {
    Document::new(parts.into_iter().fold(Pattern::default(), |all, one| all.union(&one).unwrap()))
}

/// A pattern of the gallery, from (0, 0).
fn part(name: &str) -> Pattern {
    let cells = named(name).pattern();
    let bounds = cells.bounds().unwrap();
    cells.moved(-bounds.x, -bounds.y)
}

/// The generations of two patterns, each alone, up to the last in which they have not acted on each other.
fn approach(a: Pattern, b: Pattern) -> Vec<[Pattern; 2]> {
    let next = |cells: &Pattern| after(&Document::new(cells.clone()), 1);
    let mut history = vec![[a, b]];
    while let Some(now) = history.last().filter(|_| history.len() < 250) {
        let later = now.each_ref().map(next);
        if after(&together(now.clone()), 1) != together(later.clone()).pattern() {
            break;
        }
        history.push(later);
    }
    history
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn a_ship_and_its_target_are_told_apart_and_go_back_until_they_react(
        ship in "glider|lwss|hwss|loafer|copperhead",
        target in "glider|mwss|block|eater|blinker|aircraft-carrier|pulsar|pentadecathlon",
        turn in 0..8_usize,
        phase in 0..15,
        aside in -4..5_i64,
    ) {
        let (dx, dy) = objects(&named(&ship))[0].direction.unwrap();
        let way = 26;
        let coming = part(&ship).moved(-way * dx + aside * dy, -way * dy - aside * dx);
        let hit = after(&Document::new(part(&target)), phase).transformed(Symmetry::ALL[turn]);
        let history = approach(coming, hit);
        let now = together(history[history.len() - 1].clone());
        let found = objects(&now);
        prop_assert_eq!(found.len(), 2);
        prop_assert!(found.iter().all(|one| history[history.len() - 1].contains(&one.pattern)));
        let start = back(&now, history.len() - 1).unwrap();
        prop_assert_eq!(start.pattern(), together(history[0].clone()).pattern());
    }

    #[test]
    fn scattered_objects_go_back_exactly_if_that_leads_to_them(
        places in prop::collection::vec((0..4_usize, 0..8_usize), 9),
        generations in 1..60_i64,
    ) {
        let kinds = ["glider", "lwss", "block", "toad"];
        let parts = Vec::from_iter((0..).zip(places).map(|(at, (kind, turn))| {
            part(kinds[kind]).transformed(Symmetry::ALL[turn]).moved(at % 3 * 17, at / 3 * 18)
        }));
        let alone = |cells: &Pattern| back(&Document::new(cells.clone()), generations).unwrap();
        let start = together(parts.iter().map(|cells| alone(cells).pattern()));
        let now = together(parts);
        let leads_there = after(&start, generations) == now.pattern();
        let earlier = back(&now, generations).ok().map(|earlier| earlier.pattern());
        prop_assert_eq!(earlier, leads_there.then(|| start.pattern()));
    }
}

#[test]
fn objects_that_are_about_to_react_keep_their_names() {
    assert_eq!(names(&read(TWO_GLIDERS)), ["glider", "glider"]);
    assert_eq!(names(&read("2o$2o2$3o!")), ["blinker", "block"]);
    let beside_a_pulsar = together([part("pulsar"), part("block").moved(14, 2)]);
    assert_eq!(names(&beside_a_pulsar), ["block", "pulsar"]);
    // These are made of blinkers and of a glider, and come from neither.
    for blob in ["6o!", "3o$3o!", "bo$2bo$3o$2o$2o!"] {
        assert_eq!(names(&read(blob)), ["?"], "{blob}");
    }
}

#[test]
fn a_lane_is_the_same_in_every_phase_and_all_along_the_path() {
    let course = |cells: Pattern, ship: &Document| {
        let document = ship.clone().with_pattern(cells);
        let matches = document.find(ship, &Settings::new(), &mut go_on).unwrap();
        let found = matches.list(&mut go_on).unwrap().remove(0);
        let object = objects(&document).remove(0);
        assert_eq!((found.direction, &found.lane), (object.direction, &object.lane));
        (found.direction.unwrap(), found.lane.unwrap())
    };
    for name in ["glider", "lwss", "sir-robin", "hexagonal-glider"] {
        for turns in 0..3 {
            let ship = named(name);
            let turned = ship.turned(turns).unwrap();
            let ((dx, dy), lane) = course(turned.pattern(), &ship);
            for age in [1, 2, 3, 1_001] {
                assert_eq!(course(after(&turned, age), &ship), ((dx, dy), lane.clone()), "{name}");
            }
            let far = count("1e30");
            let aside = course(turned.pattern().moved(&far, 5), &ship);
            assert_eq!(aside.1, lane + far * dy - 5 * dx, "{name}");
        }
    }
    let glider = read("bo$2bo$3o!");
    assert_eq!(course(glider.pattern(), &glider), ((1, 1), Count::ZERO));
    let on_torus = read("x = 3, y = 3, rule = Life:T12,18\nbo$2bo$3o!");
    let first = course(on_torus.pattern(), &on_torus);
    assert!((0..80).step_by(7).all(|age| course(after(&on_torus, age), &on_torus) == first));
    assert_eq!(objects(&named("block"))[0].lane, None);
}

#[test]
fn a_synthesis_goes_back_any_span() {
    let gliders = read(TWO_GLIDERS);
    let [upper, lower] = [0, 1].map(|number| objects(&gliders).remove(number).pattern);
    let way = count("1e30");
    let far = together([upper.moved(&way, -way.clone()), lower.moved(-way.clone(), &way)]);
    let earlier = back(&gliders, way * 4).unwrap();
    assert_eq!((earlier.pattern(), earlier.generation()), (far.pattern(), &Count::ZERO));
    let dated = read(&format!("#CXRLE Pos=0,0 Gen=50\nx = 0, y = 0\n{TWO_GLIDERS}"));
    assert_eq!(back(&dated, 7).unwrap().generation(), &Count::from(43));
}

#[test]
fn a_refusal_says_where_and_when() {
    let stray = together([part("glider"), part("r-pentomino").moved(40, 7)]);
    refused(&stray, 1, "x = 41, y = 7 do not come back");
    refused(&read("2o$2o2$3o!"), count("1e30"), "would act on each other");
    // The glider has come through the block.
    let passed = together([part("block"), part("glider").moved(1_000_000, 1_000_000)]);
    assert!(back(&passed, 3_999_986).is_ok());
    refused(&passed, count("1e30"), "3,999,9");
    refused(&passed, count("1e30"), "rewind");
}

#[test]
fn an_oscillator_in_pieces_goes_back_as_one() {
    for phase in [0, 7, 19] {
        let shuttle = after(&named("queen-bee"), phase);
        let start = together([shuttle, part("glider").moved(-30, -40)]);
        let now = Document::new(after(&start, 90));
        assert_eq!(back(&now, 90).unwrap().pattern(), start.pattern());
    }
}

#[test]
fn other_rules_and_grids_have_a_past_too() {
    for rule in ["HighLife", "Life:T90,70", "Life:P90,70", "Life:K90*,70", "Life:T90,0"] {
        let now = read(&format!("x = 4, y = 7, rule = {rule}\n{TWO_GLIDERS}"));
        assert_eq!(after(&back(&now, 61).unwrap(), 61), now.pattern(), "{rule}");
    }
    let gliders = read(TWO_GLIDERS);
    let on = |grid: Result<Topology>| gliders.clone().with_topology(grid.unwrap());
    refused(&on(Topology::bounded(40, 40)), count("1e30"), "edge");
    refused(&on(Topology::torus(40, 40)), count("1e30"), "would meet another");
}

/// The cells of a pattern in the states that are `wanted`.
fn cells_in(pattern: &Pattern, wanted: impl Fn(u8) -> bool) -> Vec<Point> {
    pattern.cells().filter(|&(_, state)| wanted(state)).map(|(cell, _)| cell).collect()
}

#[test]
fn trails_and_marks_stay_where_they_are() {
    let live = |pattern: &Pattern| cells_in(pattern, |state| state % 2 == 1);
    let marks = |pattern: &Pattern| cells_in(pattern, |state| matches!(state, 3..=5));
    let trails = |pattern: &Pattern| cells_in(pattern, |state| state == 2);
    let over_marks = "5D$5D$5D$5D$5D6$11.A$12.A$10.3A17.2A$30.2A!";
    let drawings =
        [".A6.D$2.A$3A!", ".C6.B$2.E$3C!", "ACE!", over_marks, ".C$2.E$3A9.2C$12.EA6.B!"];
    for rule in ["LifeHistory", "LifeSuper", "LifeHistory:T90,80"] {
        for drawing in drawings {
            let now = read(&format!("x = 0, y = 0, rule = {rule}\n{drawing}"));
            for span in [1, 4, 41] {
                let case = format!("{rule} {drawing} {span}");
                let earlier = back(&now, span).unwrap();
                let (then, again) = (earlier.pattern(), after(&earlier, span));
                assert_eq!(marks(&then), marks(&now.pattern()), "{case}");
                assert_eq!(trails(&then), trails(&now.pattern()), "{case}");
                assert_eq!(marks(&again), marks(&then), "{case}");
                assert_eq!(live(&again), live(&now.pattern()), "{case}");
            }
        }
    }
    let now = read(&format!("x = 0, y = 0, rule = LifeHistory\n{over_marks}"));
    assert_eq!(cells_in(&back(&now, 40).unwrap().pattern(), |state| state == 3).len(), 5);
}

#[test]
fn states_that_come_back_go_back_with_their_cells() {
    for (rule, drawing) in [
        ("LifeHistory", ".B$3A$.B!"),
        ("LifeSuper", ".M$2.M$3M!"),
        ("LifeSuper", ".M$2.M$3M9.OQ$12.2O6.D!"),
        ("LifeHistory", ".A$2.A$3A9.F!"),
        ("LifeInvestigator", ".A$2.A$3A9.F!"),
    ] {
        let now = read(&format!("x = 0, y = 0, rule = {rule}\n{drawing}"));
        let earlier = back(&now, 41).unwrap();
        let all_but_trails =
            |pattern: Pattern| Vec::from_iter(pattern.cells().filter(|&(_, state)| state != 2));
        assert_eq!(all_but_trails(after(&earlier, 41)), all_but_trails(now.pattern()), "{drawing}");
    }
    let blinker = read("x = 0, y = 0, rule = LifeHistory\n.B$3A$.B!");
    assert_eq!(back(&blinker, 1).unwrap().pattern(), after(&blinker, 1));
}

/// How often a budget is asked while a pattern is refused its past, which counts the work.
fn questions(document: &Document) -> usize {
    let mut count = 0;
    let mut budget = |_: &Progress| {
        count += 1;
        true
    };
    let refusal = document.earlier_phase(1, &Settings::new(), &mut budget).unwrap_err();
    assert_eq!(refusal.kind(), ErrorKind::Number);
    count
}

#[test]
fn a_reaction_under_way_is_refused_within_bounded_work() {
    // Each ship gives the search another selection, at another distance.
    let ships = Symmetry::ALL.into_iter().zip(0..).map(|(turn, at)| {
        part(["glider", "lwss"][at as usize / 4]).moved(6 + 3 * at, at).transformed(turn)
    });
    let scene = together(ships.chain([part("r-pentomino")])).pattern();
    let field = together((0..24).map(|at| scene.moved(at % 6 * 100, at / 6 * 100)));
    let asked = questions(&field);
    assert!(asked < 190, "{asked}");
}

#[test]
fn thousands_of_objects_go_back_within_their_budget_and_memory() {
    let pair = objects(&read(TWO_GLIDERS));
    let mut row = read(TWO_GLIDERS).pattern();
    for doubling in 0..9 {
        row = row.union(&row.moved(20 << doubling, 0)).unwrap();
    }
    let row = Document::new(row);
    let earlier = back(&row, count("1e30")).unwrap().pattern();
    assert_eq!(earlier.population(), pair[0].pattern.population() * 1024);
    let stopped = row.earlier_phase(9, &Settings::new(), &mut |_: &Progress| false);
    assert_eq!(stopped.unwrap_err().kind(), ErrorKind::Stopped);
    let cramped = row.earlier_phase(9, &Settings::new().memory(200_000), &mut go_on);
    assert_eq!(cramped.unwrap_err().kind(), ErrorKind::Memory);
}
