//! Each challenge of the course can be won, is not won by a cheap trick, and is told in both languages.

use std::collections::BTreeSet;

use planeur::Language::{English, French};
use planeur::course::{self, Answer, Cells, Challenge, Piece, Region, Task};
use planeur::formula::Formula;

/// The characters that fit above a board on a phone.
const MAX_TEXT: usize = 250;

fn challenges() -> impl Iterator<Item = &'static Challenge> {
    course::chapters().iter().flat_map(|chapter| chapter.challenges())
}

/// The challenges of some kind, of which there must be one.
fn those(is_wanted: impl Fn(&Challenge) -> bool) -> Vec<&'static Challenge> {
    let found = Vec::from_iter(challenges().filter(|challenge| is_wanted(challenge)));
    assert!(!found.is_empty());
    found
}

fn with_task(task: Task) -> Vec<&'static Challenge> {
    those(|challenge| challenge.task() == task)
}

fn with_pieces() -> Vec<&'static Challenge> {
    those(|challenge| !challenge.pieces().is_empty())
}

#[track_caller]
fn assert_wins(challenge: &Challenge, answer: &Answer) {
    let verdict = challenge.judge(answer).unwrap();
    assert!(verdict.is_won(), "{}: {}\n{answer}", challenge.id(), verdict.text(English));
}

#[track_caller]
fn assert_fails(challenge: &Challenge, answer: &Answer) {
    assert!(!challenge.judge(answer).unwrap().is_won(), "{} is won by\n{answer}", challenge.id());
}

/// The answer that leaves the same cells in each drawing.
fn drawn(challenge: &Challenge, cells: &Cells) -> Answer {
    challenge.answer_with(&vec![cells.clone(); challenge.drawings().len()])
}

fn placed(pieces: impl Into<Vec<Piece>>) -> Answer {
    Answer { pieces: pieces.into(), ..Answer::default() }
}

fn cells_of(&Region { x, y, width, height }: &Region) -> impl Iterator<Item = (i64, i64)> + use<> {
    (x..x + width).flat_map(move |column| (y..y + height).map(move |row| (column, row)))
}

#[test]
fn each_challenge_is_won_by_its_solution_and_not_by_its_start() {
    for challenge in challenges() {
        assert_wins(challenge, challenge.solution());
        assert_fails(challenge, &Answer::default());
    }
}

#[test]
fn other_answers_win_too() {
    for (id, answer) in [
        ("countdown", "cell 1,1 2,1 3,1 3,3"),
        ("keep-still", "cell 2,1 1,2 3,2 2,3"),
        ("five-cells", "cell 4,2 2,3 3,3 4,3 3,5"),
        ("without-a-trace", "cell 7,6"),
        ("the-day-before", "cell 1,1 3,1 2,3"),
        ("crash", "glider at 1,12 turn 270"),
        ("build-a-block", "glider at 5,13 turn 270"),
        ("stop-a-gun", "block at 24,13"),
        ("not-gate", "glider at 4,16 turn 270"),
        ("and-gate", "glider at 4,21 turn 270"),
        ("or-gate", "glider at 4,30 turn 270"),
        ("half-adder", "formula s = (a et non b) ou (b et non a) ; c = a et b"),
    ] {
        assert_wins(course::find(id).unwrap(), &answer.parse().unwrap());
    }
}

#[test]
fn the_places_that_hints_name_win() {
    for (id, answer) in [
        ("eat-a-glider", "eater at 8,8"),
        ("crash", "glider at 4,11 turn 270"),
        ("cut-the-stream", "eater at 28,14"),
        ("stop-a-gun", "block at 21,12"),
    ] {
        assert_wins(course::find(id).unwrap(), &answer.parse().unwrap());
    }
}

#[test]
fn filling_erasing_and_copying_win_nothing() {
    for challenge in those(|challenge| !challenge.drawings().is_empty()) {
        let start = challenge.start();
        let zones = Cells::from_iter(challenge.zones().iter().flat_map(cells_of));
        let tricks = [start | &zones, start - &zones, Cells::new(), start.clone()];
        for cells in tricks.iter().chain(challenge.target()) {
            assert_fails(challenge, &drawn(challenge, cells));
        }
    }
}

#[test]
fn a_piece_dropped_on_the_machine_or_on_a_goal_wins_nothing() {
    for challenge in with_pieces() {
        let all_on = vec![true; challenge.switches().len()];
        let machine = challenge.cells(&Answer::default(), 0, &all_on).unwrap();
        let goals = challenge.regions().into_iter().map(|(_, region)| (region.x, region.y));
        for (x, y) in machine.into_iter().chain(goals) {
            let piece = Piece { x, y, ..challenge.solution().pieces[0].clone() };
            assert_fails(challenge, &placed([piece]));
        }
    }
}

#[test]
fn a_solution_with_a_piece_too_many_or_drawn_by_hand_fails() {
    for challenge in with_pieces() {
        let piece = &challenge.solution().pieces[0];
        for zone in challenge.zones() {
            let spare = Piece { x: zone.x, y: zone.y, ..piece.clone() };
            assert_fails(challenge, &placed([piece.clone(), spare]));
        }
        assert_fails(challenge, &placed([piece.clone(), piece.clone()]));
        assert_fails(challenge, &drawn(challenge, &(challenge.start() | &piece.cells().unwrap())));
    }
}

#[test]
fn a_long_life_with_a_cell_too_many_fails() {
    let r_pentomino = course::find("five-cells").unwrap().solution();
    assert_fails(course::find("four-cells").unwrap(), r_pentomino);
}

#[test]
fn a_parent_counts_once_and_only_an_orphan_has_none() {
    let two_pasts = course::find("two-pasts").unwrap();
    for parent in &two_pasts.solution().drawings {
        assert_fails(two_pasts, &drawn(two_pasts, parent));
    }
    for challenge in those(|challenge| !challenge.solution().none) {
        assert_fails(challenge, &Answer { none: true, ..Answer::default() });
    }
}

#[test]
fn each_wrong_choice_fails_with_a_reason_of_its_own() {
    for challenge in with_task(Task::Choose) {
        let count = challenge.choices(English).len();
        let mut reasons = BTreeSet::new();
        for choice in (0..count).map(Some) {
            let verdict = challenge.judge(&Answer { choice, ..Answer::default() }).unwrap();
            assert_eq!(
                verdict.is_won(),
                choice == challenge.solution().choice,
                "{}",
                challenge.id()
            );
            reasons.extend([English, French].map(|language| verdict.text(language)));
        }
        assert_eq!(reasons.len(), 2 * count, "{}", challenge.id());
    }
}

#[test]
fn neither_place_nor_length_gives_the_right_choices_away() {
    let questions = with_task(Task::Choose);
    let assert_poor = |guess: &dyn Fn(&[&str]) -> Option<usize>| {
        for language in [English, French] {
            let is_right = |question: &&&Challenge| {
                guess(&question.choices(language)) == question.solution().choice
            };
            assert!(questions.iter().filter(is_right).count() * 2 < questions.len());
        }
    };
    for place in 0..4 {
        assert_poor(&|_| Some(place));
    }
    assert_poor(&|choices| Some(choices.len() - 1));
    assert_poor(&|choices| (0..choices.len()).max_by_key(|&place| choices[place].chars().count()));
    assert_poor(&|choices| (0..choices.len()).min_by_key(|&place| choices[place].chars().count()));
}

#[test]
fn outputs_that_are_constant_or_copy_an_input_fail() {
    for challenge in with_task(Task::Formula) {
        let solution: Formula = challenge.solution().formula.as_ref().unwrap().parse().unwrap();
        for input in solution.inputs() {
            let never = format!("{input} and not {input}");
            let always = format!("{input} or not {input}");
            for value in [&never, &always, input] {
                let lines = solution.outputs().iter().map(|output| format!("{output} = {value}"));
                let formula = Vec::from_iter(lines).join("; ");
                assert!(formula.parse::<Formula>().is_ok(), "{formula}");
                assert_fails(challenge, &Answer { formula: Some(formula), ..Answer::default() });
            }
        }
    }
}

#[test]
fn the_last_challenge_adds_two_numbers() {
    let last = challenges().last().unwrap();
    let adder: Formula = last.solution().formula.as_ref().unwrap().parse().unwrap();
    for (a, b) in (0..16).map(|both| (both / 4, both % 4)) {
        let digits = [("a0", a % 2), ("a1", a / 2), ("b0", b % 2), ("b1", b / 2)];
        let is_on = |input: &String| digits.contains(&(input, 1));
        let values = adder.evaluate(&Vec::from_iter(adder.inputs().iter().map(is_on)));
        let digit = |name| values[adder.outputs().iter().position(|own| own == name).unwrap()];
        let [s2, s1, s0] = ["s2", "s1", "s0"].map(|name| i32::from(digit(name)));
        assert_eq!(4 * s2 + 2 * s1 + s0, a + b);
    }
}

#[test]
fn each_challenge_has_a_short_text_hints_and_a_lesson_in_both_languages() {
    for challenge in challenges() {
        let id = challenge.id();
        let [english, french] = [English, French].map(|language| {
            assert!(challenge.text(language).chars().count() <= MAX_TEXT, "{id}");
            assert!((2..=3).contains(&challenge.hints(language).len()), "{id}");
            let mut texts = vec![challenge.text(language), challenge.lesson(language)];
            texts.extend(challenge.hints(language).into_iter().map(String::from));
            texts
        });
        assert_eq!(english.len(), french.len(), "{id}");
        for (english, french) in english.iter().zip(&french) {
            // A text that lacks a language would come in the other one.
            assert_ne!(english, french, "{id}");
            for slip in [" :", " ;", " ?", " !", " »", "« ", "'", "\""] {
                assert!(!french.contains(slip), "{id}: {french}");
            }
        }
    }
}

#[test]
fn no_id_or_page_comes_twice() {
    let ids = BTreeSet::from_iter(challenges().map(Challenge::id));
    assert_eq!(ids.len(), challenges().count());
    let pages = Vec::from_iter(challenges().filter_map(Challenge::page));
    assert_eq!(pages, ["rules", "organisms", "twins", "gardens"]);
}
