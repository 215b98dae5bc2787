//! Challenges and homework.

use planeur::course::{HandIn, Homework};
use serde_json::json;

use crate::shell::Shell;

const OWN: &str = "planeur challenge 1\nid: line\ntitle: A line\ntext: What comes next?\n\
                   board: 3x3\nstart:\n  ...\n  OOO\ngoal: predict 1\nvary: no\n";

#[test]
fn a_challenge_is_shown_and_an_answer_is_judged() {
    let shell = Shell::new()
        .with("own.txt", OWN)
        .with("right", ".O.\n.O.\n.O.")
        .with("wrong", "...\n.O.\n.O.");
    assert!(shell.out("challenge own.txt").contains("  0 . . .\n  1 O O O\n"));
    assert_eq!(shell.out("challenge own.txt --answer right"), "Well done!\n");
    assert!(
        shell
            .out("challenge own.txt --answer wrong")
            .contains("so it comes to life.\n    0 1 2\n  0 .[.].\n")
    );
    assert_eq!(shell.json("challenge own.txt --answer wrong")["cell"], json!([1, 0]));
    assert_eq!(shell.out("challenge own.txt --solution"), "cell 1,0 1,1 1,2\n");
    assert!(shell.out("challenge --lang fr").starts_with("1. Les règles\n"));
    assert!(shell.out("challenge not-gate").contains("Switch a: 4,3,3x3\n"));
    shell.fails("challenge keep-stil", 1, "keep-still");
    shell.fails("challenge 1 --hints", 2, "--id");
}

#[test]
fn a_teacher_is_told_of_a_solution_that_does_not_win() {
    let unsolved = OWN.replace("predict 1", "still\nsolution: cell 0,0");
    let shell = Shell::new().with("own.txt", &unsolved);
    assert!(shell.run("challenge own.txt").err.contains("line: its own solution does not win"));
    shell.fails("homework own.txt", 1, "its own solution does not win");
}

#[test]
fn homework_goes_from_a_page_to_a_table() {
    let shell = Shell::new().with("own.txt", OWN);
    shell.out("homework keep-still own.txt --title Monday");
    shell.fails("homework 1", 1, "already there");
    let homework = Homework::read(&shell.file("homework.html")).unwrap();
    let link =
        shell.out("homework keep-still own.txt --title Monday --link https://school.example/#x");
    assert_eq!(link, format!("https://school.example/#{}\n", homework.link()));

    let code = |pupil: &str, solved: usize| {
        let mut hand_in = HandIn::new(&homework, pupil).unwrap();
        for challenge in &homework.for_pupil(pupil).unwrap()[..solved] {
            hand_in.set(challenge, challenge.solution().clone());
        }
        hand_in.code()
    };
    let cut = code("Max", 2);
    let shell = shell
        .with("zoe.txt", &code("Zoé", 2))
        .with("max.txt", &cut[..cut.len() - 9])
        .with("photo.txt", "Sorry");
    let paths = format!("homework.html zoe.txt max.txt photo.txt {}", code("Ali", 1));
    assert_eq!(
        shell.out(&format!("check --csv {paths}")).lines().skip(1).collect::<Vec<_>>(),
        [
            "Ali,1,0,1,",
            "Zoé,1,1,2,",
            ",,,,max.txt: the code of Max is cut or damaged: ask for it again",
            ",,,,photo.txt: there is no pupil’s code here; a code starts with “a1.”",
        ]
    );
    assert!(shell.out(&format!("check {paths}")).contains("Ali  ✓  ·  1/2\nZoé  ✓  ✓  2/2\n"));
    let row = shell.json("check homework.html zoe.txt");
    let replay = row["challenges"][0]["link"].as_str().unwrap();
    assert_eq!(shell.json(&format!("identify {replay}"))["kind"], "still-life");
    shell.fails("check homewrk.html zoe.txt", 1, "homewrk.html");
    shell.fails("check . --csv photo.txt", 1, "photo.txt");
    assert_eq!(shell.out("check . --csv marks.csv"), shell.out("check . --csv marks.csv"));
    shell.fails("check zoe.txt --pages out", 2, "--pages is for programs");
}
