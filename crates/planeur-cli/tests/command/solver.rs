//! `rewind`, `invent` and `--text`.

use serde_json::json;

use crate::shell::*;

#[test]
fn a_name_comes_out_of_its_ancestor() {
    let shell = Shell::new();
    let ancestor = shell.out("rewind --text Zoé -g 1 --threads 1 -o -");
    assert_eq!(ancestor, shell.out("rewind --text Zoé -g 1 --threads 1 -o -"));
    let later =
        shell.feed("run - -g 1 --json", &ancestor).out.parse::<serde_json::Value>().unwrap();
    let name = shell.json("info --text Zoé");
    assert_eq!((&later["population"], &later["bounds"]), (&name["population"], &name["bounds"]));
    shell.fails("info --text 生", 1, "the font has no “生”");
    shell.fails("run glider --text A", 2, "together");
    shell.out("convert --text I i.rle");
    assert!(shell.file("i.rle").contains("#N I\n"));
}

#[test]
fn nothing_is_saved_where_there_is_no_ancestor() {
    let shell = Shell::new();
    assert_eq!(shell.json("rewind garden-of-eden -o eden.rle")["kind"], "orphan");
    shell.fails("rewind garden-of-eden -o -", 1, "Garden of Eden");
    assert_eq!(shell.json("rewind o! --margin 0 -o dot.rle")["kind"], "none");
    let undecided = shell.json("rewind --text HELLO -g 3 --limit 0 -o hello.rle");
    assert_eq!((&undecided["kind"], &undecided["rle"]), (&json!("undecided"), &json!(null)));
    assert_eq!(shell.files(), [""; 0]);
}

#[test]
fn a_question_too_large_is_refused_at_once() {
    let shell = Shell::new();
    shell.fails("rewind --soup 1e3 --seed 1", 2, "size");
    shell.fails("rewind --soup 100000 --seed 1", 1, "the limit is 100,000");
    shell.fails("rewind glider -g 1e18", 1, "the limit is 100,000");
    shell.fails("rewind --soup 100 --seed 1 --memory 20M", 1, "memory");
    shell.fails("invent --box 4000000000 --period 4000000000", 1, "the limit is 100,000");
    shell.fails("rewind glider --rule B2/S/C3", 1, "two states");
}

#[test]
fn invent_names_its_finds_and_saves_the_first() {
    let shell = Shell::new().with("half.txt", "OO?\r\nO.?\r\n.O?\r\n");
    let ship = shell.json("invent --box 7x7 --period 4 --move 2,0 -o ship.rle");
    assert_eq!(ship["finds"][0]["displacement"], json!([2, 0]));
    assert_eq!(shell.json("identify ship.rle")["apgcode"], ship["finds"][0]["apgcode"]);
    assert_eq!(shell.json("invent --box 4x4 --period 3")["kind"], "none");
    let text = shell.out("invent --template half.txt --count 9");
    assert!(text.contains("xs5_253") && text.contains("xs6_356"), "{text}");
    assert!(
        text.ends_with("2 patterns found: it is proved that the box holds no other.\n"),
        "{text}"
    );
}

#[test]
fn the_clauses_go_to_a_file_or_to_standard_output() {
    let shell = Shell::new();
    let clauses = shell.out("rewind glider --dimacs");
    shell.out("rewind glider --dimacs glider.cnf");
    assert!(clauses.contains("\np cnf ") && clauses == shell.file("glider.cnf"));
    assert!(shell.out("invent --box 3 --dimacs").starts_with("c 2 -1 -1\n"));
}

#[test]
fn small_patterns_come_first_and_their_cells_may_be_limited() {
    let shell = Shell::new();
    let codes = |line: &str| {
        let finds = shell.json(line)["finds"].as_array().unwrap().clone();
        let mut codes = Vec::from_iter(finds.iter().map(|find| find["apgcode"].to_string()));
        codes.sort();
        codes.join(" ").replace('"', "")
    };
    assert_eq!(codes("invent --box 30x30 --count 4"), "xs4_252 xs4_33 xs5_253 xs6_356");
    assert_eq!(codes("invent --box 6x6 --max-cells 5 --count 9"), "xs4_252 xs4_33 xs5_253");
    assert_eq!(shell.json("invent --box 4 --period 4 --move 1,1 --max-cells 4")["kind"], "none");
    // The copies of the small finds would fill gigabytes in the large box.
    let spent = shell.json("invent --box 100x100 --count 1000 --limit 3000 --memory 200M");
    assert_eq!(spent["kind"], "found");
}

#[test]
fn a_search_by_width_gives_a_partial_result_and_goes_on_from_its_checkpoint() {
    let shell = Shell::new();
    let line =
        "invent --width 16 --period 3 --move 0,-1 --symmetry D2_+2 --checkpoint c3 -o ship.rle";
    let stopped = shell.json(&format!("{line} --limit 1 --threads 1"));
    assert_eq!((&stopped["kind"], shell.files()), (&json!("undecided"), vec!["c3".to_owned()]));
    assert!(stopped["partial"].as_str().unwrap().contains('!'));
    let ship = shell.json(line);
    assert_eq!(
        (&ship["finds"][0]["displacement"], &ship["partial"]),
        (&json!([0, -1]), &json!(null))
    );
    assert_eq!(shell.json("identify ship.rle")["period"], 3);
    let again = shell.json(line);
    assert_eq!((&again["finds"], &again["conflicts"]), (&ship["finds"], &json!(0)));

    shell.fails("invent --width 9 --checkpoint c3", 1, "not the checkpoint");
    shell.fails("invent --box 9 --checkpoint c3", 2, "together");
    assert!(
        shell
            .out("invent --width 3 --move 0,-1")
            .ends_with("width 3, period 1, move 0,-1, symmetry C1.\n")
    );
    shell.fails("invent --period 4", 2, "--width");
    shell.fails("invent --width 9 --move c/2", 2, "--period 5");
    shell.fails("invent --box 9 --every 3", 2, "together");
    shell.fails("invent --width 9 --max-cells 9", 2, "together");
    shell.fails("invent --width 9 --grid torus:20x20", 1, "on the plane");
}
