//! Statistics, parts, Catagolue's soups and measures.

use serde_json::json;

use crate::shell::*;

#[test]
fn identify_shows_statistics_and_draws_the_map() {
    let shell = Shell::new();
    let text = shell.out("identify blinker -v -o map.svg");
    assert!(text.contains("Heat               4\n") && text.contains(".A.\nAOA\n.A.\n"), "{text}");
    assert!(shell.file("map.svg").contains("period 2: 4 cells"));
    assert_eq!(shell.json("identify beacon")["statistics"]["rotor"], 2);
    assert_eq!(shell.run("identify glider -o ship.png").status, 1);
}

#[test]
fn rle_is_an_argument_and_an_apgcode_a_format() {
    let shell = Shell::new().with("glider.rle", GLIDER);
    assert_eq!(shell.out("convert bo$2bo$3o! --to apgcode"), "xq4_153\n");
    shell.fails("convert acorn - --to apgcode", 1, "settles");
    shell.fails("convert glider.rle glider.rle --to apgcode", 1, "also an input");
    shell.fails("info absent!.rle", 1, "no file");
}

#[test]
fn find_lists_counts_and_replaces() {
    let shell = Shell::new().with("two.rle", "3o3bo$6bo$6bo!");
    let first = json!({"x": 0, "y": 0, "width": 3, "height": 1, "orientation": "identity", "phase": 0,
            "direction": null, "lane": null});
    let found = shell.json("find 3o! two.rle");
    assert_eq!((&found["count"], &found["matches"][0]), (&json!(2), &first));
    assert_eq!(shell.out("find block two.rle --count"), "0 matches\n");
    assert!(shell.out("find 3o! two.rle --replace bo! -o -").ends_with("o$5bo!\n"));
    shell.fails("find 3o! two.rle --replace o!", 2, "--output");
}

#[test]
fn a_search_gives_commands_that_replay_its_soups() {
    let shell = Shell::new();
    for options in ["--prefix k_a --symmetry C2_4", "--seed 1 --symmetry 8x32"] {
        let longest = &shell.json(&format!("search --soups 5 {options}"))["longest"][0];
        let command = longest["command"].as_str().unwrap().strip_prefix("planeur ").unwrap();
        assert_eq!(shell.json(command)["generation"], longest["lifespan"]);
    }
    let soup = shell.json("info --soup-id k_pzG6NuYMwAv54020");
    assert_eq!((&soup["population"], &soup["seed"]), (&json!(134), &json!(null)));
    shell.fails("info --soup 16 --symmetry 8x32", 1, "32 wide");
}

#[test]
fn a_search_takes_patterns_from_standard_input() {
    let shell = Shell::new();
    let done = shell.feed("search --stdin --json", &format!("{GLIDER}\nxs4_33\n2o$\n2o!\n"));
    let haul: serde_json::Value = done.out.parse().unwrap();
    assert_eq!(
        (done.status, &haul["soups"], &haul["census"][0]["count"]),
        (0, &json!(3), &json!(2))
    );
    assert_eq!(haul["census"][1]["examples"][0]["command"], "planeur identify 'bo$2bo$3o!'");
    let done = shell.feed("search --stdin", "3o!\nx = 1, y = 1, rule = Seeds\no!\n");
    assert!(done.status == 1 && done.out.contains("blinker") && done.err.contains("pattern 2 of"));
}

#[test]
fn measure_prints_a_table_csv_or_lists() {
    let shell = Shell::new();
    assert!(
        shell
            .out("measure blinker -g 1 --json")
            .starts_with(r#"{"population":[3,3],"births":[0,2]"#)
    );
    let csv = "generation,population,births,deaths,density,x,y,width,height\n0,1,0,0,1,0,0,1,1\n1,0,0,1,0,,,0,0\n";
    assert_eq!(shell.out("measure o! -g 1 --csv"), csv);
    assert!(shell.out("measure glider -g 2 --lang fr").contains("0,5556"));
    shell.fails("measure glider -g 1e9", 1, "--every");
    shell.fails("measure glider --runs 3", 2, "--runs");
}

#[test]
fn an_ensemble_has_a_curve_for_each_density_and_rule() {
    let shell = Shell::new();
    let call = "measure --soup 12 --grid torus --seed 3 --runs 4 -g 1 --rule Life --rule Seeds";
    let table =
        shell.json(&format!("{call} --density 0 --density 1 -o plot.svg --title Mine --log"));
    assert_eq!(table["population"], json!([0.0, 0.0, 144.0, 0.0, 0.0, 0.0, 144.0, 0.0]));
    assert_eq!((&table["rule"][7], &table["runs"]), (&json!("B2/S:T12,12"), &json!(4)));
    assert!(shell.file("plot.svg").contains(">Mine<"));
    assert_eq!(shell.json(&format!("{call} --density 0.0,1.0")), table);
}

#[test]
fn a_link_of_the_app_is_a_pattern_wherever_one_is_taken() {
    let fragment = planeur::Reader::new().named("glider").unwrap().link().unwrap();
    let link = format!("https://example.org/life.html#{fragment}");
    let (start, end) = link.split_at(60);
    let shell = Shell::new().with("mail.txt", &format!("\u{feff}<{start}\r\n{end}>\r\n"));
    for pattern in [&link, &fragment, &format!("#{fragment}"), "mail.txt"] {
        assert_eq!(shell.json(&format!("identify {pattern}"))["apgcode"], "xq4_153");
    }
    assert_eq!(shell.json(&format!("find {link} {link}"))["count"], 1);
    shell.out(&format!("convert {link} {link} --into all --to rle"));
    assert!(shell.file("all/link-2.rle").ends_with("bo$2bo$3o!\n"));
    let census = shell.feed("search --stdin", &format!("{link}\n#{fragment}\n")).out;
    assert!(census.contains("Objects: 2."), "{census}");
    shell.fails("info https://example.org/glider.rle", 1, "nothing is fetched");
    shell.fails(&format!("info {}", &link[..link.len() - 8]), 1, "cut short");
    let below_prose = shell.feed("info -", &format!("{link}\nx = 3, y = 1\n3o!"));
    assert!(below_prose.out.contains("Population  3\n"), "{below_prose:?}");
}
