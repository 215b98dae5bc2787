//! The judge, the format of a challenge, and homework. `challenges.rs` plays the course itself.

use std::collections::BTreeSet;

use planeur::course::{
    self, Answer, Cells, Challenge, HandIn, Homework, Mark, Marks, Piece, Submissions, Verdict,
};
use planeur::{Csv, Language, reference};
use proptest::prelude::*;

use crate::support::seeded;

fn text(lines: &str) -> String {
    format!("planeur challenge 1\ntitle: Test\n{}", lines.replace(" | ", "\n"))
}

fn challenge(lines: &str) -> Challenge {
    text(&format!("solution: | {lines}")).parse().unwrap()
}

fn judge(lines: &str, answer: &str) -> Verdict {
    let challenge = challenge(lines);
    challenge.judge(&challenge.read_answer(&answer.replace(" | ", "\n")).unwrap()).unwrap()
}

#[track_caller]
fn assert_says(lines: &str, answer: &str, words: &str) {
    let verdict = judge(lines, answer);
    let said = verdict.text(Language::English);
    assert!(said.contains(words), "{answer}: {said}");
    assert_eq!(verdict.is_won(), words.starts_with("Well done"), "{answer}: {said}");
}

const WON: &str = "Well done";
const BLOCK: &str = "cell 1,1 1,2 2,1 2,2";
const BLINKER: &str = "cell 1,2 2,2 3,2";
const GLIDER: &str = "cell 1,0 2,1 0,2 1,2 2,2";
const R_PENTOMINO: &str = "cell 2,1 3,1 1,2 2,2 2,3";

#[test]
fn each_outcome_is_met_or_missed_for_its_reason() {
    let cases = [
        ("still 4", BLOCK, WON),
        ("still 5", BLOCK, "4 cells, not 5"),
        ("still", "", "no cell on the board"),
        ("still", "cell 1,1 1,2 2,1 2,2 2,3", "This cell has 4 live neighbours"),
        ("still 4 by 1", "cell 1,1 1,2 2,1", WON),
        ("still by 5", "cell 1,1", "Nothing is left at generation 1"),
        ("period 2", BLINKER, WON),
        ("period 2", BLOCK, "It never changes"),
        ("period 4", BLINKER, "after 2 generations, not 4"),
        ("period 4", GLIDER, "is not as it was"),
        ("ship", GLIDER, WON),
        ("ship", BLINKER, "not a shape that comes back further on"),
        ("becomes glider by 7", GLIDER, WON),
        ("becomes beehive by 1", "cell 1,1 2,1 3,1 4,1", "only the pattern “Beehive”"),
        ("becomes beehive by 2", "cell 1,1 1,2 1,3 1,4", WON),
        ("settles by 1103", R_PENTOMINO, WON),
        ("settles by 1102", R_PENTOMINO, "has not settled"),
        ("lasts 1103", R_PENTOMINO, WON),
        ("lasts 1104", R_PENTOMINO, "should last 1,104"),
        ("lasts 2", BLOCK, "should last 2"),
        ("empty at 2", "cell 1,1 2,2 3,3", WON),
        ("empty at 3", "cell 1,1 2,2 3,3", "at generation 2 already"),
        ("empty at 3", "", "no cell on the board"),
        ("empty by 1", "cell 1,1 2,2 3,3", "one cell is still alive"),
        ("reach 0,5,8x1 by 9", GLIDER, WON),
        ("reach 0,5,8x1 by 8", GLIDER, "no cell has reached"),
        ("clear 0,5,8x1 from 0 to 8", GLIDER, WON),
        ("clear 0,5,8x1 from 0 to 40", GLIDER, "At generation 9, a cell is alive"),
        ("keep 0,0,5x5 at 2", BLINKER, WON),
        ("keep 0,0,5x5 at 3", BLINKER, "damaged"),
    ];
    for (goal, answer, words) in cases {
        assert_says(&format!("board: 8x8 | goal: {goal}"), answer, words);
    }
    assert_says("board: 6x6 torus | goal: period 24", GLIDER, WON);
}

#[test]
fn a_wrong_prediction_shows_the_drawing_the_cell_and_the_rule() {
    let lines = format!("board: 5x5 | start: {BLINKER} | goal: predict 2");
    assert_says(&lines, "cell 2,1 2,2 2,3 | then | ..... | ..... | .OOO.", WON);
    let verdict = judge(&lines, "cell 2,1 2,2 2,3 | then | cell 1,2 2,2 3,2 2,3");
    assert_eq!((verdict.drawing(), verdict.cell()), (1, Some((2, 3))));
    assert_eq!(
        verdict.text(Language::French).replace('\u{a0}', " "),
        "Une case de la génération 2 est fausse. Regardez-la à la génération 1. \
         Cette cellule n’a qu’une voisine vivante, donc elle meurt."
    );
}

#[test]
fn rows_show_a_whole_drawing_whatever_it_began_as() {
    let lines = format!("board: 5x5 | start: {BLINKER} | goal: correct 2");
    assert_says(&lines, "", "2 cells of generation 1 are wrong");
    assert_says(&lines, "..... | ..O.. | ..O.. | ..O..", WON);
}

#[test]
fn parents_must_differ_and_none_needs_a_proof() {
    let lines = format!("board: 5x5 | target: {BLOCK} | goal: parents 2");
    assert_says(&lines, &format!("{BLOCK} | then | cell 1,1 1,2 2,1"), WON);
    assert_says(&lines, &format!("{BLOCK} | then | {BLOCK}"), "already drawn it");
    assert_says(&lines, BLOCK, "your drawing does not give it");
    assert_says(&lines, "none", "It does have a parent");
    // On 2 × 2 cells, all are neighbours: they end all alive or all dead.
    assert_says("board: 2x2 bounded | target: O. | goal: parent", "none", WON);
    assert_says(
        "board: 2x2 bounded | target: OO | OO | goal: parent",
        "none",
        "does have a parent",
    );
}

#[test]
fn only_the_allowed_cells_and_pieces_count() {
    let cells = "board: 8x8 | cells: 4 | zone: 0,0,4x4 | goal: still";
    assert_says(cells, "cell 4,4 4,5 5,4 5,5", "outside the zone");
    assert_says(cells, "cell 0,0 1,0 0,1 2,1 1,2", "changed 5 cells");
    assert_says(cells, "block at 1,1", "no piece “Block”");
    assert_says(cells, &format!("{BLOCK} | then | {BLOCK}"), "not the kind of answer");
    let pieces = "board: 9x9 torus | start: block at 0,0 | pieces: bloc | goal: still 8";
    assert_says(pieces, "block at 4,0", WON);
    assert_says(pieces, "block at 3,0", "too near");
    assert_says(pieces, "block at 6,0", "too near");
    assert_says(pieces, "block at 8,4", "outside the zone");
    assert_says(pieces, "block at 4,0 | block at 4,4", "at most 1");
    assert_says(pieces, "cell 4,4 4,5 5,4 5,5", "place pieces");
}

#[test]
fn a_machine_is_run_for_every_setting() {
    let machine = |formula: &str| {
        format!(
            "board: 20x20 | on a: glider at 0,0 | goal: lamp 15,15,4x4 from 50 to 70 is {formula}"
        )
    };
    assert_says(&machine("a"), "", WON);
    let verdict = judge(&machine("not a"), "");
    assert_eq!((verdict.setting(), verdict.generation()), (&[false][..], 70));
    assert_says(
        &machine("a"),
        "cell 16,16 16,17 17,16 17,17",
        "It fails when a = 0. The lamp should stay dark",
    );
}

#[test]
fn a_formula_is_judged_by_its_table() {
    let adder = "goal: formula s = a xor b; c = a and b";
    assert_says(adder, "formula c = b et a | s = (a ou b) et non c", WON);
    assert_says(
        adder,
        "formula s = a or b; c = a and b",
        "It fails when a = 1, b = 1. The output s should be 0",
    );
    assert_says(adder, "formula s = a xor b", "write “c = …”");
    assert_says(adder, "formula s = a xor z; c = a", "no input “z”");
    assert_says(adder, "formula C = A et B; S = (A ou B) et pas C", WON);
    assert_says(adder, "", "Type a formula.");
    assert_says(adder, "formula s = (a", "cannot be read");
}

#[test]
fn a_choice_gives_its_own_reason() {
    let question = "goal: choose | wrong.en: Two => Count again. | right.en: Three => Exactly. \
                    | wrong.fr: Deux => Recomptez. | right.fr: Trois";
    assert_says(question, "choice 2", "Well done! Exactly.");
    assert_says(question, "choice 3", "Choose one");
    assert_eq!(judge(question, "choice 1").text(Language::French), "Pas tout à fait. Recomptez.");
}

#[test]
fn a_faulty_challenge_is_refused_with_its_line() {
    let cases = [
        ("board: 5x5 | gaol: still", 4, "“gaol” is not a key"),
        ("board: 5x500", 3, "a number from 1 to 128"),
        ("board: 5x5 | goal: still 4 soon", 4, "“soon” stands where"),
        ("board: 5x5 | goal: empty by 2001", 4, "from 0 to 2,000"),
        ("board: 5x5 | board: 6x6", 4, "given twice"),
        ("start: | ..O | .X.", 5, "not a row"),
        ("start: glidr at 1,1", 3, "glider"),
        ("start: fountain at 1,1", 3, "cannot be a piece"),
        ("board: 5x5 | goal: still", 1, "“solution: …”"),
        ("board: 5x5 | goal: parent", 1, "“target: …”"),
        ("board: 3x1 | start: OOO | goal: predict 1", 1, "outside the board"),
        ("board: 3x3 | start: O | goal: predict 1", 1, "dies at once"),
        ("board: 3x3 torus | start: cell 3,3 | goal: still", 1, "off its board"),
        ("board: 5x5 | goal: lamp 0,0,1x1 from 1 to 2 is a", 1, "“on a: …”"),
        ("goal: choose | right: Yes", 1, "some of each"),
        ("board: 8x8 torus | goal: ship", 1, "on the plane"),
        ("start: O | then | O", 3, "only cells"),
        ("start: 100000000o! at 1,1", 3, "memory"),
        ("text: d\u{fffd}fi", 3, "UTF-8"),
        ("planeur challenge 2", 3, "later version"),
    ];
    for (lines, line, words) in cases {
        let error = text(lines).parse::<Challenge>().unwrap_err();
        assert!(error.to_string().contains(words), "{lines}: {error}");
        assert_eq!(error.position().map(|position| position.line()), Some(line), "{lines}");
    }
}

#[test]
fn a_challenge_reads_the_same_however_it_was_saved() {
    let clean = text("text: One\n two\nboard: 5x5\nstart:\n  .....\n  .OOO.\ngoal: predict 1");
    let typed = "\u{feff}planeur challenge 1\r\ntitle : Test\r\n# A note\r\ntext:One\r\n\ttwo\r\n\r\n\
                 board: 5x5 \r\nstart:\r\n.....\r\n.OOO.\r\ngoal: predict 1\r\n";
    let [clean, typed] = [&clean, typed].map(|text| text.parse::<Challenge>().unwrap());
    assert_eq!(typed.key(), clean.key());
    assert_eq!(typed.text(Language::French), "One two");
}

fn homework() -> Homework {
    let own = text(&format!("id: own | board: 7x7 | start: {R_PENTOMINO} | goal: predict 2"));
    Homework::new(
        "Devoir <1>",
        vec![course::find("keep-still").unwrap().clone(), own.parse().unwrap()],
    )
    .unwrap()
}

/// The code of a pupil who hands in the solutions that `helper` got.
fn code(homework: &Homework, pupil: &str, helper: &str) -> String {
    let mut hand_in = HandIn::new(homework, pupil).unwrap();
    for challenge in homework.for_pupil(helper).unwrap() {
        hand_in.set(&challenge, challenge.solution().clone());
    }
    hand_in.code()
}

fn table(homework: Option<&Homework>, text: &str) -> String {
    Marks::new(homework, HandIn::find_all(text)).unwrap().csv(Csv::ForScripts)
}

#[test]
fn homework_goes_from_a_link_to_a_table() {
    let homework =
        Homework::read(&format!("<https://school.example/life#{}>.", homework().link())).unwrap();
    let zoe = code(&homework, "Zoé Roy", "zoe  ROY");
    let (start, end) = zoe.split_at(40);
    let copier = code(&homework, "=Max", "Zoé Roy");
    let idle = HandIn::new(&homework, "Ali").unwrap().code();
    let cut = code(&homework, "Léa", "Léa");
    let mail = format!(
        "Voici :\n> {start}\n> {end}\nMerci {copier} {idle}, {zoe} {}",
        &cut[..cut.len() - 9]
    );
    assert_eq!(
        table(Some(&homework), &mail),
        "Pupil,Nobody move,Test,Won,Note\nAli,0,0,0,\n'=Max,1,0,1,\nZoé Roy,1,1,2,\n\
         ,,,,the code of Léa is cut or damaged: ask for it again\n"
    );
    assert!(table(None, &zoe).contains("Zoé Roy,1,,1,\"to judge your own challenges"));
}

#[test]
fn an_answer_to_another_homework_is_not_judged() {
    let homework = homework();
    let other = Homework::new("Other", homework.challenges().to_vec()).unwrap();
    let codes = [code(&other, "A", "A"), code(&homework, "B", "B"), code(&homework, "C", "C")];
    let marks = Marks::new(None, HandIn::find_all(&codes.join(" "))).unwrap();
    assert_eq!(marks.title(), "Devoir <1>");
    assert!(matches!(marks.rows()[0].marks(), [Mark::NotJudged, Mark::NotJudged]));
}

#[test]
fn no_cut_of_a_code_or_a_link_is_taken_for_the_whole() {
    let homework = homework();
    let code = code(&homework, "Léa", "Léa");
    let whole = HandIn::find_all(&code).remove(0).unwrap();
    for length in "a1.eN".len()..code.len() {
        // A last digit may hold nothing but zeros.
        let found = HandIn::find_all(&code[..length]).remove(0);
        assert!(found.map_or(true, |found| found == whole && length + 2 >= code.len()), "{length}");
    }
    let link = homework.link();
    assert!(Homework::read(&link[..link.len() / 2]).unwrap_err().to_string().contains("cut"));
    assert!(Homework::read(&link.replacen('1', "2", 1)).unwrap_err().to_string().contains("later"));
}

#[test]
fn a_class_gets_many_predictions_that_are_as_hard() {
    let homework = homework();
    let mut starts = BTreeSet::new();
    for pupil in 0..20 {
        let own = homework.for_pupil(&format!("Pupil {pupil}")).unwrap().remove(1);
        assert_eq!(own.start().len(), 5);
        assert!(own.judge(own.solution()).unwrap().is_won());
        starts.insert(own.start().clone());
    }
    assert!(starts.len() >= 15, "{}", starts.len());
}

#[test]
fn a_title_stays_text_in_a_page() {
    let page = homework().page("");
    assert!(page.contains("<title>Devoir &lt;1&gt; · planeur"));
    assert_eq!(Homework::read(&page).unwrap().title(), "Devoir <1>");
}

fn cells(side: i64) -> impl Strategy<Value = Cells> {
    prop::collection::btree_set((0..side, 0..side), 0..14)
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_parent_wins_exactly_if_the_reference_agrees(parent in cells(5), other in cells(5)) {
        let inside = |cells: &Cells| Cells::from_iter(cells.iter().map(|(x, y)| (x + 1, y + 1)));
        let target = reference::life(&inside(&parent));
        let rows = Answer { drawings: vec![target.clone()], ..Answer::default() };
        let challenge = challenge(&format!("board: 7x7 | target: {rows} | goal: parent"));
        for drawn in [inside(&parent), inside(&other)] {
            let is_parent = reference::life(&drawn) == target;
            prop_assert_eq!(challenge.judge(&challenge.answer_with(&[drawn])).unwrap().is_won(), is_parent);
        }
    }

    #[test]
    fn an_answer_reads_back(first in cells(9), last in cells(9), turns in 0..4_u8, flip: bool, phase in 0..9_u32) {
        let mut drawings = vec![first, Cells::new(), last];
        drawings[2].insert((-3, 2));
        let piece = Piece { name: "glider".into(), x: -1, y: 7, turns, flip, phase };
        let formula = Some("s = a\nthen".to_owned());
        let answer = Answer { drawings, pieces: vec![piece], choice: Some(2), formula, none: flip };
        prop_assert_eq!(answer.to_string().parse::<Answer>().unwrap(), answer);
    }
}

#[test]
fn a_quoted_link_spoils_no_table() {
    let homework = homework();
    let older = Homework::new("Last week", homework.challenges().to_vec()).unwrap().link();
    let mut submissions = Submissions::default();
    submissions.add(&format!("{}\n> {older}", code(&homework, "A", "A")), Some("a.eml"));
    submissions.add(&format!("It will not open: {}", &older[..50]), Some("b.eml"));
    assert!(submissions.homework().is_none());
    submissions.add(&homework.page(""), Some("homework.html"));
    let table = submissions.marks().unwrap().csv(Csv::ForScripts);
    assert!(table.contains("\nA,1,1,2,\n,,,,b.eml: this link is damaged"), "{table}");
}
