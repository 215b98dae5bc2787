//! What the commands print, and what they refuse.

use std::fs;

use serde_json::{Value, json};

use crate::shell::{GLIDER, Shell};

#[test]
fn run_shows_a_picture_and_a_summary_in_either_language() {
    let shell = Shell::new();
    let english = "O.O\n.OO\n.O.\nGlider: B3/S23 on the infinite plane\nGeneration 1: 5 cells in 3 × 3, from x = 0, y = 1\n";
    let french = "O.O\n.OO\n.O.\nPlaneur : B3/S23 sur le plan infini\nGénération 1 : 5 cellules dans 3 × 3, à partir de x = 0, y = 1\n";
    for line in
        ["run glider", "LC_ALL=fr_FR.UTF-8 run planeur --lang en", "LC_ALL=de_DE run Glider"]
    {
        assert_eq!(shell.out(line), english);
    }
    for line in ["run glider --lang fr", "--lang fr run glider", "LC_ALL=fr_CA.UTF-8 run planeur"] {
        assert_eq!(shell.out(line).replace('\u{a0}', " "), french);
    }
}

#[test]
fn the_picture_depends_on_the_room() {
    let shell = Shell::new();
    assert_eq!(
        shell.out("run blinker --grid bounded:5x3").lines().take(3).collect::<Vec<_>>(),
        ["..O.."; 3]
    );
    assert!(
        shell
            .out("run gosper-gun -g 1000")
            .lines()
            .all(|line| line.chars().count() <= 160 && !line.contains("one dot"))
    );
    assert!(shell.out("COLUMNS=80 run gosper-gun -g 1000").contains("(one dot for 2 × 2 cells)"));
    assert_eq!(shell.out("run gosper-gun -g 1e6").lines().count(), 2);
}

#[test]
fn json_has_whole_numbers_of_any_size_in_any_language() {
    let shell = Shell::new();
    let expected =
        r#"{"name":"Glider","rule":"B3/S23","generation":400000000000000000000,"population":5,"#
            .to_owned()
            + r#""bounds":{"x":100000000000000000000,"y":100000000000000000000,"width":3,"height":3},"seed":null}"#;
    assert_eq!(shell.out("run planeur -g 4e20 --json --lang fr").trim(), expected);
    assert_eq!(shell.json("run diehard -g 130")["bounds"], Value::Null);
}

#[test]
fn info_reports_the_notes_as_text() {
    let shell = Shell::new().with("mine.rle", &GLIDER.replace("A note", "A \x1b[2Jnote"));
    let text = shell.out("info mine.rle");
    assert!(
        text.starts_with("Name        Mine\nAuthor      Someone\nRule        B3/S23\n")
            && text.ends_with("\nA \u{fffd}[2Jnote\n")
    );
    let report = shell.json("info mine.rle --grid torus:9x8");
    assert_eq!(
        [&report["rule"], &report["frame"]["width"], &report["comments"]],
        [&json!("B3/S23:T9,8"), &json!(9), &json!(["A \x1b[2Jnote"])]
    );
}

#[test]
fn a_file_wins_over_the_gallery_and_a_folder_does_not() {
    let shell = Shell::new().with("block", GLIDER);
    fs::create_dir(shell.0.path().join("planeur")).unwrap();
    assert_eq!(
        ["block", "planeur", "xs4_33"]
            .map(|name| shell.json(&format!("info {name}"))["name"].clone()),
        ["Mine", "Glider", "xs4_33"]
    );
}

#[test]
fn a_refusal_has_status_1_and_names_the_file_the_line_and_the_cause() {
    let shell = Shell::new().with("cut.rle", "x = 3, y = 3\nbo$2bo$17");
    let expected = "error: cut.rle, line 2: the file is cut short: it ends after the count 17\n  |\n2 | bo$2bo$17\n  |        ^^\n";
    shell.fails("run cut.rle", 1, expected);
    shell.fails("run cut.rle --lang fr", 1, "erreur\u{a0}: cut.rle, ligne 2");
    shell.fails("run glidr", 1, "did you mean “glider”?");
    shell.fails("run gun", 1, "did you mean “gosper-gun”?");
    shell.fails("run cut", 1, "did you mean “cut.rle”?");
    shell.fails("run nowhere/glider", 1, "nowhere/glider: no such file");
    shell.fails("run .", 1, "this is a folder");
    shell.fails("run -", 1, "standard input: the file is empty");
    shell.fails("run glider --rule B9", 1, "“B9”");
    shell.fails("run glider --grid torus --engine sparse", 1, "these can: dense, auto");
    shell.fails(
        "run --soup 60000x60000 --grid torus --memory 100M",
        1,
        "limit of 100 MB; --memory",
    );
    shell.fails("run glider -g 1e999 -o nowhere/a.rle", 1, "nowhere/a.rle: no such file");
    shell.fails("PLANEUR_SIMD=mmx run glider", 1, "“mmx” is not an instruction set");
}

#[test]
fn a_wrong_call_has_status_2() {
    let shell = Shell::new();
    shell.fails("", 2, "Usage: planeur");
    shell.fails("conver", 2, "did you mean “convert”?");
    shell.fails("run", 2, "is missing");
    shell.fails("run glider --grdi torus", 2, "did you mean “--grid”?");
    shell.fails("run glider -g", 2, "needs a value");
    shell.fails("run glider -g 1,5 --lang fr", 2, "n’est pas un nombre entier");
    shell.fails("run glider --threads many", 2, "cannot be “many”");
    shell.fails("run glider --soup 8x8", 2, "cannot be used together");
    shell.fails("run glider --grid torus --rule Life:P8,8", 2, "cannot be used together");
    shell.fails("run glider -o - --json", 2, "cannot be used together");
    shell.fails("run glider -o a.png", 2, "“png” is not a format");
    shell.fails("run glider --grid donut", 2, "“donut” is not a grid");
}

#[test]
fn what_a_newcomer_types_is_understood() {
    let shell = Shell::new();
    assert_eq!(shell.out("help"), shell.out("--help"));
    assert_eq!(shell.out("aide run --lang fr"), shell.out("run --help --lang fr"));
    let why = |option| shell.out(&format!("render {option} blinker -o - --to svg"));
    assert_eq!(why("--why -1,0"), why("--why=-1,0"));
    assert_ne!(why("--why"), why("--why=-1,0"));
    shell.fails("identify pentomino", 1, "“r-pentomino”");
    shell.fails("organisms three", 2, "not a whole number such as");
}

#[test]
fn every_help_is_in_both_languages() {
    let shell = Shell::new();
    for command in [
        "",
        "run",
        "info",
        "convert",
        "identify",
        "organisms",
        "diverge",
        "search",
        "render",
        "play",
        "open",
        "check",
        "worksheet",
        "notebooks",
        "list",
        "generate",
    ] {
        let [english, french] =
            ["en", "fr"].map(|language| shell.out(&format!("{command} --help --lang {language}")));
        assert!(
            english.contains("Usage: planeur") && french.contains("Utilisation\u{a0}: planeur")
        );
        assert!(
            ![english, french].iter().any(|help| help.contains("help-") || help.contains("value-")),
            "{command}"
        );
    }
}

#[test]
fn rule_files_come_from_the_folder_named() {
    let table = "@RULE Fall\n@TABLE\nn_states:2\nneighborhood:vonNeumann\nsymmetries:none\n010001\n100000\n";
    let shell =
        Shell::new().with("Fall.rule", table).with("drop.rle", "x = 1, y = 1, rule = Fall\no!");
    assert_eq!(shell.json("PLANEUR_RULES=. run drop.rle -g 1e9")["bounds"]["y"], 1_000_000_000);
    shell.fails("run drop.rle", 1, "Fall.rule was not found");
}

#[test]
fn list_shows_the_gallery_and_the_rules() {
    let shell = Shell::new();
    assert!(shell.out("list --lang fr").contains("canon"));
    assert!(
        shell
            .out("list --rules")
            .lines()
            .any(|line| line.split_whitespace().eq(["HighLife", "B36/S23"]))
    );
    let toad = json!({ "id": "toad", "name": "Toad", "group": "oscillating", "author": "Simon Norton", "year": 1970 });
    assert!(shell.json("list")["patterns"].as_array().unwrap().contains(&toad));
}

#[test]
fn identify_answers_in_a_sentence_or_in_json() {
    let shell = Shell::new();
    let french = "C’est un vaisseau de période 4 et de vitesse c/4 en diagonale (planeur).\napgcode\u{a0}: xq4_153\n";
    assert_eq!(shell.out("identify planeur --lang fr"), french);
    let census = json!([{ "apgcode": "xq4_153", "name": "glider", "count": 1,
        "population": 5, "period": 4, "displacement": [1, 1], "speed": "c/4 diagonal" }]);
    let glider = json!({
        "kind": "spaceship", "generation": 0, "population": 5, "period": 4, "displacement": [1, 1], "growth": null,
        "apgcode": "xq4_153", "name": "glider", "census": census, "seed": null,
        "sources": null, "trend": null,
    });
    let mut found = shell.json("identify planeur --lang fr");
    assert_eq!(found.as_object_mut().unwrap().remove("statistics").unwrap()["mod"], 2);
    assert_eq!(found, glider);
    assert_eq!(shell.json("identify acorn --limit 1e3")["kind"], "undecided");
}

#[test]
fn organisms_are_drawn_beside_their_fates() {
    let shell = Shell::new();
    let text = shell.out("organisms 3");
    assert!(
        text.starts_with(
            "OOO   It is an oscillator of period 2 (blinker).\n\nOO    It settles at generation 1,"
        ),
        "{text}"
    );
    assert!(
        text.ends_with(
            "5 organisms of 3 cells:\n  3 die\n  1 ends stable\n  1 ends with period 2\n"
        )
    );
    assert_eq!(shell.json("organisms 2")["organisms"][0]["cells"], json!([[0, 0], [1, 0]]));
    shell.fails("organisms 1e12", 1, "from 1 to 10 cells");
}

#[test]
fn diverge_gives_both_fates_and_the_measures() {
    let shell = Shell::new();
    let csv = "generation,population,flipped_population,differing\n0,3,2,1\n1,3,0,3\n";
    assert_eq!(shell.out("diverge blinker --flip 0,0 -g 1 --csv"), csv);
    let report = shell.json("diverge blinker --flip -1,0 -g 9 --step 4");
    assert_eq!(
        [&report["original"]["kind"], &report["flipped"]["kind"]],
        ["oscillator", "settles"]
    );
    assert_eq!(report["history"][3]["generation"], 9);
    assert!(shell.out("diverge blinker --flip 0,0").contains("flipped: It dies at generation 1."));
    shell.fails("diverge glider --grid torus --flip 99,0", 1, "x = 99, y = 0 is not on a torus");
}

#[test]
fn a_search_lists_commands_that_replay_its_soups() {
    let shell = Shell::new();
    let report = shell.json("search --soups 20 --seed 3 --first 100 --symmetry C2_4");
    let longest = &report["longest"][0];
    let replayed =
        shell.json(longest["command"].as_str().unwrap().strip_prefix("planeur").unwrap());
    assert_eq!(
        [&report["soups"], &report["seed"], &replayed["generation"]],
        [&json!(20), &json!(3), &longest["lifespan"]]
    );
    shell.fails("search --soups 9 --rule /2/3", 1, "has no census");
}

#[test]
fn the_best_instructions_are_used_unless_others_are_forced() {
    let shell = Shell::new();
    let best = planeur::Simd::available().pop().unwrap();
    assert!(shell.run("run glider -v").err.starts_with(&format!("instructions: {best};")));
    assert!(
        shell.run("PLANEUR_SIMD=portable run glider -v").err.starts_with("instructions: portable;")
    );
}

#[test]
fn render_writes_the_kind_of_file_that_its_name_asks_for() {
    let shell = Shell::new();
    for (line, file, start) in [
        ("render glider -o", "a.PNG", &b"\x89PNG"[..]),
        ("render pulsar --theme classique --speed 2,5 -o", "a.gif", b"GIF89a"),
        ("render acorn --plot -g 50 --to svg -o", "a.png", b"<svg"),
        ("render --soup 9 --seed 1 --window -4,-4,9x9 --cell 1/2 -o", "b.png", b"\x89PNG"),
        ("organisms 3 -o", "b.svg", b"<svg"),
        ("diverge block --flip 2,2 -g 9 --theme dark -o", "c.png", b"\x89PNG"),
    ] {
        shell.out(&format!("{line} {file}"));
        assert!(fs::read(shell.0.path().join(file)).unwrap().starts_with(start), "{line}");
    }
    let strip = shell.out("render clignotant --strip --why -o - --to svg --lang fr");
    assert!(
        strip.contains("<title>Clignotant")
            && strip.contains("Génération 2")
            && strip.contains("va naître")
    );
    assert!(shell.out("render blinker --why=0,0 -o - --to svg").contains("R1, isolation"));
}

#[test]
fn render_and_play_say_what_they_cannot_do() {
    let shell = Shell::new();
    for (line, status, cause) in [
        ("render glider -o a.jpg", 2, "“jpg” is not a kind of picture"),
        ("render glider --strip -o a.gif", 2, "choose png, svg"),
        ("render glider --cell 1/3 -o a.png", 2, "“1/3” is not a size of cells"),
        ("render glider --window 0,0,0x4 -o a.png", 2, "is not a window"),
        ("render glider --step 0 -o a.gif", 2, "from 1"),
        ("render glider --speed 900 -o a.gif", 1, "50 frames a second"),
        ("render glider --size 99999 -o a.png", 1, "99,999 × 99,999 pixels"),
        ("organisms 10 -o a.png", 1, "at most 6 cells"),
        ("play", 1, "needs a terminal"),
    ] {
        let done = shell.run(line);
        assert!(done.status == status && done.err.contains(cause), "{line}: {done:?}");
    }
    assert_eq!(fs::read_dir(&shell.0).unwrap().count(), 0);
}

#[cfg(unix)]
#[test]
fn open_writes_a_page_and_hands_it_to_the_browser() {
    let shell = Shell::new();
    let report: Value = shell.out("BROWSER=true TMPDIR=. open acorn --json").parse().unwrap();
    let page = shell.file(report["file"].as_str().unwrap());
    let link = page.split("start=\"").nth(1).unwrap().split('"').next().unwrap();
    assert_eq!(planeur::Reader::new().link(link).unwrap().pattern().population(), 7);
    fs::create_dir_all(shell.0.path().join("home/snap/firefox/common")).unwrap();
    let report = shell.out("BROWSER=true HOME=home open acorn");
    assert!(report.contains("home/snap/firefox/common/planeur-"), "{report}");
    shell.out("open --script planeur.js");
    assert!(page.contains(&shell.file("planeur.js")));
}

#[test]
fn completions_and_the_manual_page_know_the_options() {
    let shell = Shell::new();
    for name in ["bash", "elvish", "fish", "powershell", "zsh", "man"] {
        assert!(shell.out(&format!("generate {name}")).contains("checkpoint"), "{name}");
    }
    let manual = shell.out("generate man --lang fr");
    assert!(manual.contains(".TH planeur 1") && manual.contains("Faire évoluer un motif"));
    shell.fails("generate csh", 2, "csh");
}

#[test]
fn a_typed_grid_that_is_ambiguous_is_settled_by_alive() {
    let shell = Shell::new().with("marks.txt", "XXX\nOOO\nXXX\n");
    shell.fails("run marks.txt", 1, "--alive");
    assert_eq!(shell.out("convert marks.txt - --alive O --to csv"), "0,0,0\n1,1,1\n0,0,0\n");
    shell.fails("run gosper-gun --grid torus:10x10", 1, "“torus:36x9”");
}

#[test]
fn each_cell_given_to_diverge_is_flipped() {
    let report = Shell::new().json("diverge block --flip 5,5 --flip -9,0 -g 0");
    assert_eq!(
        [&report["flips"], &report["history"][0]["differing"]],
        [&json!([[5, 5], [-9, 0]]), &json!(2)]
    );
}

#[test]
fn info_and_verbose_say_how_a_file_was_read() {
    let shell = Shell::new().with("a.csv", "Mon planeur;;\n0;1;0\n0;0;1\n1;1;1\n");
    let info = shell.out("info a.csv");
    assert!(info.contains("a table, one field a cell\nSkipped     line 1, a title\n"), "{info}");
    let report = shell.json("info a.csv");
    assert_eq!([&report["read_as"], &report["skipped"][0]], ["table", "line 1, a title"]);
    for command in ["run a.csv", "identify a.csv glider", "find a.csv glider"] {
        assert!(shell.run(&format!("{command} -v")).err.contains("Skipped: line 1, a title"));
    }
    shell.fails("run a.csv -o a.csv", 1, "would lose line 1, a title");
}
