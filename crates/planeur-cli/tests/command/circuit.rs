//! `planeur circuit`.

use planeur::{Document, Rect, Universe};
use serde_json::{Value, json};

use crate::shell::Shell;

const HALF_ADDER: &str = "circuit s = a xor b; c = a and b";

#[test]
fn the_table_is_what_the_lamps_show() {
    let shell = Shell::new();
    let table = shell.out(&format!("{HALF_ADDER} --table"));
    assert_eq!(table, "a b | s c\n0 0 | 0 0\n0 1 | 1 0\n1 0 | 1 0\n1 1 | 0 1\n");
    let rows = shell.json("circuit non pluie --table")["table"].clone();
    let row = |input, output| json!({"inputs": {"pluie": input}, "outputs": {"out": output}});
    assert_eq!(rows, json!([row(false, true), row(true, false)]));
    let shown = shell.out(&format!("{HALF_ADDER} --set a=1 --set b=1"));
    assert!(shown.ends_with("Switches: a = 1, b = 1\nLamps: s = 0, c = 1\n"), "{shown}");
}

#[test]
fn the_saved_pattern_lights_the_windows_of_the_report() {
    let shell = Shell::new();
    let report = shell.json(&format!("{HALF_ADDER} --set a=1,b=0 -o adder.rle"));
    let start: Document = shell.file("adder.rle").parse().unwrap();
    let mut universe = Universe::new(&start).unwrap();
    let have_cells = |universe: &Universe, ports: &Value| {
        let has_cells = |port: &Value| {
            let [x, y, width, height] =
                ["x", "y", "width", "height"].map(|key| port[key].as_i64().unwrap());
            let cells = universe.pattern().unwrap().crop(&Rect::new(x, y, width, height));
            format!("{}:{}", port["name"].as_str().unwrap(), !cells.is_empty())
        };
        Vec::from_iter(ports.as_array().unwrap().iter().map(has_cells)).join(" ")
    };
    assert_eq!(have_cells(&universe, &report["inputs"]), "a:false a:false b:true b:true");
    universe.advance(report["generation"].as_u64().unwrap()).unwrap();
    assert_eq!(have_cells(&universe, &report["outputs"]), "s:true c:false");
    assert_eq!(shell.out(&format!("{HALF_ADDER} --set a=1 -o -")), shell.file("adder.rle"));
    shell.out(&format!("{HALF_ADDER} -o adder.svg"));
    assert!(shell.file("adder.svg").contains(">s</text>"));
}

#[test]
fn a_wrong_call_saves_nothing() {
    let shell = Shell::new();
    let wide = "a|b|c|d|e|f|g|h|i|j|k|l|m";
    shell.fails("circuit a and (b -o a.rle", 1, "never closed");
    shell.fails(&format!("circuit {wide} --table -o a.rle"), 1, "at most 12 inputs");
    shell.fails("circuit a --set b=1 -o a.rle", 2, "no input named “b”");
    shell.fails("circuit a --set a=2 -o a.rle", 2, "0 or 1");
    shell.fails("circuit a --set a=1 --set a=0 -o a.rle", 2, "set twice");
    shell.fails("circuit a --table -o -", 2, "cannot be used together");
    assert_eq!(shell.files(), [""; 0]);
}
