//! Each top-level module of the library uses only those before it.

use std::fs;
use std::path::{Path, PathBuf};

const LAYERS: [&str; 16] = [
    "base",
    "rule",
    "pattern",
    "soup",
    "document",
    "gallery",
    "format",
    "circuit",
    "solver",
    "kernel",
    "engine",
    "object",
    "universe",
    "analysis",
    "picture",
    "reference",
];

/// Rust puts an exported macro at the root of its crate, wherever it is defined.
const MACROS: [&str; 1] = ["message"];

fn files(path: PathBuf) -> Vec<PathBuf> {
    match fs::read_dir(&path) {
        Ok(entries) => entries.flat_map(|entry| files(entry.unwrap().path())).collect(),
        Err(_) => vec![path],
    }
}

/// The first name of each path that starts with `crate::`, outside comments and unit tests.
fn used(source: &str) -> Vec<String> {
    let source = source.split("#[cfg(test)]").next().unwrap();
    let code = String::from_iter(source.lines().filter(|line| !line.trim().starts_with("//")));
    let first_name =
        |path: &str| path.trim().chars().take_while(|c| c.is_alphanumeric() || *c == '_').collect();
    let mut names = Vec::new();
    // An exported macro names things as other crates do.
    for rest in code.replace("$crate::", "").split("crate::").skip(1) {
        match rest.strip_prefix('{').and_then(|rest| rest.split_once('}')) {
            Some((list, _)) => names.extend(list.split_terminator(',').map(first_name)),
            None => names.push(first_name(rest)),
        }
    }
    names
}

/// What a source in this layer uses and should not: a later layer, or a name exported by `lib.rs`.
fn misplaced(layer: &str, source: &str) -> Vec<String> {
    let rank = LAYERS.iter().position(|name| *name == layer);
    let allowed = &LAYERS[..=rank.unwrap_or_else(|| panic!("{layer} has no place in LAYERS"))];
    let mut names = used(source);
    names.retain(|name| !allowed.contains(&name.as_str()) && !MACROS.contains(&name.as_str()));
    names
}

#[test]
fn an_import_that_points_the_wrong_way_is_seen() {
    let source =
        "use crate::rule::Rule;\nuse crate::{message, engine};\n// crate::format\ncrate::Count";
    assert_eq!(misplaced("pattern", source), ["engine", "Count"]);
}

#[test]
fn imports_point_one_way() {
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("src")).unwrap() {
        let module = entry.unwrap().path();
        let layer = module.file_stem().unwrap().to_str().unwrap().to_owned();
        if layer == "lib" {
            continue;
        }
        for file in files(module) {
            let names = misplaced(&layer, &fs::read_to_string(&file).unwrap());
            assert!(names.is_empty(), "{} uses {names:?}", file.display());
        }
    }
}
