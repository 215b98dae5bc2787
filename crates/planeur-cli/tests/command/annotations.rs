//! Labels and arrows, from the options to files, reports and pictures.

use serde_json::json;

use crate::shell::Shell;

const OPTIONS: &str = "--label -3,-2,one,<b>\"two\" --label 9,0,-1 --arrow -3,-2,0,2";

#[test]
fn they_are_saved_and_stay_at_their_cells_while_the_pattern_runs() {
    let shell = Shell::new();
    shell.out(&format!("convert glider a.rle {OPTIONS}"));
    shell.out("run a.rle -g 40 -o b.mc");
    shell.out(&format!("convert b.mc c.rle {OPTIONS}"));
    let info = shell.json("info c.rle");
    assert_eq!(
        info["labels"],
        json!([{"x": -3, "y": -2, "text": "one,<b>\"two\""}, {"x": 9, "y": 0, "text": "-1"}])
    );
    assert_eq!(info["arrows"], json!([{"x1": -3, "y1": -2, "x2": 0, "y2": 2}]));
    assert_eq!(info["comments"], json!([]));
    assert!(shell.file("c.rle").contains("#C [[ ARROW -13 -12 -10 -8 32 ]]"));
    assert!(shell.out("info c.rle --lang fr").contains("de -3,-2 à 0,2"));
    assert!(shell.out("run c.rle").contains("\nLabel: at 9,0, “-1”\n"));
    shell.out("render c.rle -o c.svg");
    assert!(shell.file("c.svg").contains(">one,&lt;b&gt;\"two\"</text>"));
}

#[test]
fn a_checkpoint_takes_the_labels_of_the_run_that_resumes_it() {
    let shell = Shell::new();
    shell.out("run glider -g 8 --checkpoint a.rle --label 0,0,old");
    shell.out("run glider -g 16 --checkpoint a.rle --label 0,0,new -o b.rle");
    assert_eq!(shell.json("info b.rle")["labels"], json!([{"x": 0, "y": 0, "text": "new"}]));
}

#[test]
fn a_format_that_would_lose_them_says_so() {
    let shell = Shell::new().with("a.csv", "#C [[ ARROW 0 0 1 1 8 ]]\nx = 2, y = 2\n2o$2o!");
    for line in ["convert a.csv b.life", "convert a.csv --to apgcode"] {
        assert!(shell.run(line).err.contains("does not keep the labels and the arrows"), "{line}");
    }
    shell.fails("run a.csv -o a.csv", 1, "would lose the labels and the arrows");
}

#[test]
fn a_malformed_one_is_a_wrong_call() {
    let shell = Shell::new();
    shell.fails("run glider --label 1,2", 2, "“1,2” is not a label such as");
    shell.fails("run glider --label 1.5,2,a", 2, "is not a label such as");
    shell.fails("run glider --label 1,2,", 2, "a label needs a text");
    shell.fails(&format!("run glider --label 1,2,{}", "a".repeat(501)), 2, "at most 500");
    shell.fails("run glider --arrow 1,2,3", 2, "is not an arrow such as");
    shell.fails("run glider --arrow 1,2,1,2", 2, "two different cells");
}
