//! Each top-level module of the library uses only those before it, and no files of the project import each other
//! in a circle. Only a folder's own file and those inside the folder may: they are one module.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use crate::imports::{self, Imports, Module, Sources};

const LAYERS: [&str; 19] = [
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
    "piece",
    "formula",
    "course",
    "picture",
    "reference",
];

/// Rust puts an exported macro at the root of its crate, wherever it is defined.
const MACROS: [&str; 1] = ["message"];

fn project() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// What the modules use and should not: a later layer, or a name exported by `lib.rs`.
fn misplaced(imports: &Imports) -> Vec<String> {
    let mut faults = Vec::new();
    for (module, paths) in imports.iter().filter(|(module, _)| !module.is_empty()) {
        let rank = LAYERS.iter().position(|layer| *layer == module[0]);
        let allowed =
            &LAYERS[..=rank.unwrap_or_else(|| panic!("{module:?} has no place in LAYERS"))];
        let is_allowed = |name: &str| allowed.contains(&name) || MACROS.contains(&name);
        let wrong = paths.iter().filter(|path| !is_allowed(&path[0]));
        faults.extend(wrong.map(|path| format!("{} uses {}", module.join("/"), path.join("::"))));
    }
    faults
}

/// The file that a path leads to, through the names that a folder's own file has imported.
fn file_of<'a>(imports: &'a Imports, path: &[String]) -> Option<&'a Module> {
    let mut starts = (0..=path.len()).rev();
    let (file, paths) = starts.find_map(|length| imports.get_key_value(&path[..length]))?;
    let is_inner = |other: &&Module| other.len() > file.len() + 1 && other.starts_with(file);
    let passed_on =
        paths.iter().filter(is_inner).find(|other| other.last() == path.get(file.len()));
    passed_on.map_or(Some(file), |origin| file_of(imports, origin))
}

/// The files and folders that come back to themselves by way of their siblings.
fn circles(imports: &Imports) -> Vec<String> {
    let mut uses = BTreeMap::<&[String], BTreeSet<&[String]>>::new();
    for (file, paths) in imports {
        for other in paths.iter().filter_map(|path| file_of(imports, path)) {
            if let Some(fork) = file.iter().zip(other).position(|(a, b)| a != b) {
                uses.entry(&file[..=fork]).or_default().insert(&other[..=fork]);
            }
        }
    }
    let comes_back = |start: &&&[String]| {
        let mut seen = BTreeSet::new();
        let mut next = Vec::from_iter(&uses[**start]);
        while let Some(node) = next.pop() {
            if seen.insert(*node) {
                next.extend(uses.get(node).into_iter().flatten());
            }
        }
        seen.contains(**start)
    };
    uses.keys().filter(comes_back).map(|node| node.join("/")).collect()
}

fn planted(files: &[(&str, &str)]) -> Sources {
    let module = |name: &str| name.split('/').map(String::from).collect();
    files.iter().map(|(name, text)| (module(name), text.to_string())).collect()
}

#[test]
fn an_import_that_points_the_wrong_way_is_seen() {
    let text = "use crate::{message, engine}; // crate::format
        #[cfg(test)] fn helper() {}
        fn later() -> crate::Count {}
        mod tests { use crate::universe; }";
    let faults = misplaced(&imports::of_rust(&planted(&[("pattern", text)])));
    assert_eq!(faults, ["pattern uses engine", "pattern uses Count"]);
}

#[test]
fn a_planted_circle_is_seen() {
    let rust = planted(&[
        ("rule", "pub use c::C;"),
        ("rule/a", "use super::b::inner::B;"),
        ("rule/b/inner", "fn b() { vec![crate::rule::C::new()]; }"),
        ("rule/c", "use super::{a, d};"),
        ("rule/d", ""),
    ]);
    assert_eq!(circles(&imports::of_rust(&rust)), ["rule/a", "rule/b", "rule/c"]);
    let python =
        planted(&[("a", "from planeur import b"), ("b", "def f():\n    from planeur.a import g")]);
    assert_eq!(circles(&imports::of_python(&python)), ["a", "b"]);
    let typescript =
        planted(&[("a", "import b from \"./app/b\""), ("app/b", "import a from \"../a\"")]);
    assert_eq!(circles(&imports::of_typescript(&typescript)), ["a", "app"]);
}

#[test]
fn imports_point_one_way() {
    let sources = imports::read(&project().join("crates/planeur/src"), "rs");
    assert_eq!(misplaced(&imports::of_rust(&sources)), [""; 0]);
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let read = |folder: &Path, extension| imports::read(&project().join(folder), extension);
    let mut all = vec![
        imports::of_python(&read("python/planeur".as_ref(), "py")),
        imports::of_typescript(&read("web/src".as_ref(), "ts")),
        imports::of_rust(&read("xtask/src".as_ref(), "rs")),
    ];
    for entry in fs::read_dir(project().join("crates")).unwrap() {
        all.push(imports::of_rust(&read(&entry.unwrap().path().join("src"), "rs")));
    }
    assert_eq!(Vec::from_iter(all.iter().flat_map(circles)), [""; 0]);
}
