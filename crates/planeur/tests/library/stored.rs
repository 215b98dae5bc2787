//! What each release has saved still opens whole. The samples are never rewritten: a release that changes
//! a format adds its own.

use planeur::course::{Challenge, Submissions};
use planeur::{Haul, Language, Progress, Reader, Settings};

use crate::support::{after, count, named, read};

#[test]
fn an_rle_and_a_link_keep_their_cells_their_setting_and_their_notes() {
    let start = read("x = 3, y = 3, rule = 345/2/4:T20,12\n2A$.BA$C2A!");
    let link = Reader::new().link(include_str!("../stored/0.1.link").trim()).unwrap();
    for document in [read(include_str!("../stored/0.1.rle")), link] {
        assert_eq!(document.pattern(), after(&start, 3));
        assert_eq!(document.rule_and_grid(), "345/2/4:T20,12");
        assert_eq!(*document.generation(), 3);
        assert_eq!(document.name(), Some("Épée"));
        assert_eq!(document.comments(), ["Une remarque"]);
    }
}

#[test]
fn a_macrocell_keeps_its_far_cells_and_its_generation() {
    let document = read(include_str!("../stored/0.1.mc"));
    assert_eq!(document.pattern(), after(&named("acorn"), count("1e30")));
    assert_eq!((document.generation(), document.name()), (&count("1e30"), Some("Acorn")));
}

#[test]
fn a_search_result_keeps_its_census_and_its_examples() {
    let haul: Haul = include_str!("../stored/0.1.search").parse().unwrap();
    assert_eq!((haul.search().seed(), haul.soups()), (7, 3..23));
    let (block, count) = &haul.census()[0];
    assert_eq!((block.apgcode(), *count, haul.examples(block)), ("xs4_33", 157, &[3, 4, 5][..]));
    assert_eq!((haul.census().len(), haul.longest()[0]), (12, (18, 2116)));
}

#[test]
fn a_hexagonal_search_result_is_counted_by_the_symmetries_of_the_hexagon() {
    let haul: Haul = include_str!("../stored/0.1.hexagonal-search").parse().unwrap();
    let fresh = haul.search().run(0..300, &Settings::new(), &mut |_: &Progress| true).unwrap();
    assert_eq!(haul.census().len(), 10);
    assert_eq!(haul, fresh);
}

#[test]
fn what_was_saved_with_a_script_that_adds_cells_still_opens() {
    let document = read(include_str!("../stored/0.2.script.rle"));
    assert_eq!(document.pattern().population(), 3);
    assert_eq!(document.comments(), ["[[ PASTE 2o$2o! 10 10 ]]"]);
    assert_eq!(
        Reader::new().link(&document.link().unwrap()).unwrap().comments(),
        document.comments()
    );
}

/// The samples have every challenge of the course, and one of a teacher's own. Each answer wins only on the start
/// that its pupil's name draws.
#[test]
fn homework_and_progress_keep_their_challenges_and_their_marks() {
    let samples = [
        (include_str!("../stored/0.3.homework"), "Devoir n° 1", "María Núñez", 47),
        (include_str!("../stored/0.3.progress"), "", "", 46),
    ];
    for (text, title, pupil, won) in samples {
        let mut submissions = Submissions::default();
        submissions.add(text, None);
        let marks = submissions.marks().unwrap();
        let row = &marks.rows()[0];
        assert_eq!((marks.title(), row.pupil(), row.won()), (title, pupil, won));
    }
}

#[test]
fn a_challenge_keeps_its_words_and_its_goal() {
    let challenge: Challenge = include_str!("../stored/0.3.challenge").parse().unwrap();
    assert_eq!(challenge.title(Language::French), "Deux pas");
    assert_eq!(challenge.solution().drawings.len(), 2);
}
