//! Taking a synthesis back, and the lanes of its ships.

use serde_json::json;

use crate::shell::Shell;

fn shell() -> Shell {
    Shell::new().with("two.rle", "#N Two\nx = 4, y = 7\nobo$2o$bo2$b3o$3bo$2bo!\n")
}

#[test]
fn run_takes_a_synthesis_back() {
    let shell = shell();
    shell.out("run two.rle -g -100 -o earlier.rle");
    assert!(shell.file("earlier.rle").contains("#N Two"));
    let again = shell.json("run earlier.rle -g 100");
    assert_eq!(again["bounds"], json!({"x": 0, "y": 0, "width": 4, "height": 7}));
    assert_eq!(shell.json("run two.rle -g -1e30")["population"], 10);
    assert_eq!(shell.json("run glider -g -3")["generation"], 1);
    shell.fails("run acorn -g -3 -o acorn.rle", 1, "“rewind”");
    assert_eq!(shell.files(), ["earlier.rle", "two.rle"]);
}

#[test]
fn find_gives_the_direction_and_the_lane_of_a_ship() {
    let shell = shell();
    let first = &shell.json("find glider two.rle")["matches"][0];
    assert_eq!((&first["direction"], &first["lane"]), (&json!([-1, 1]), &json!(2)));
    assert!(shell.out("find glider two.rle").ends_with("direction (1, -1), lane -6\n"));
}
