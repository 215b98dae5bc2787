//! An option that is given twice loses no value.

use serde_json::Value;

use crate::shell::Shell;

#[test]
fn two_values_for_an_option_that_takes_one_are_a_wrong_call() {
    let shell = Shell::new();
    for line in [
        "run glider -g 5 --generations=10",
        "run glider -o a.rle -o b.rle",
        "run glider --rule Life --rule HighLife",
        "info --soup 9 --density 0.1 --density 0.2",
        "organisms 3 --rule Life --rule HighLife",
        "rewind glider --dimacs a.cnf --dimacs",
        "render glider -o a.png --why=0,0 --why=1,1",
        "measure glider --every 1 --every 2",
        "--lang fr list --lang en",
    ] {
        shell.fails(line, 2, "takes one value");
    }
    shell.fails("render glider -o a.png --lines --no-lines", 2, "cannot be used together");
    assert_eq!(shell.files(), [""; 0]);
    assert_eq!(
        shell.out("run glider -g 5 -g 5 --json --json"),
        shell.out("run glider -g 5 --json")
    );
}

#[test]
fn a_search_takes_each_rule_on_the_same_soups() {
    let shell = Shell::new();
    let both = shell.out("search --soups 20 --rule B3/S2-i34q --rule B3/S23-a --json");
    let reports = Vec::from_iter(both.lines().map(|line| line.parse::<Value>().unwrap()));
    let search = format!("search --soups 20 --seed {} --rule", reports[0]["seed"]);
    assert_ne!(reports[0]["rule"], reports[1]["rule"]);
    for row in &reports {
        let alone = shell.json(&format!("{search} {}", row["rule"].as_str().unwrap()));
        alone.as_object().unwrap().iter().for_each(|(key, value)| assert_eq!(&row[key], value));
    }
    shell.fails(&format!("{search} Life --rule HighLife --checkpoint a"), 2, "several rules");
}
