//! Every message is in both languages.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use planeur::{Catalogue, Language, Message, message};

/// The names that follow each `marker` in a text.
fn names_after<'a>(text: &'a str, marker: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(marker)
        .skip(1)
        .filter_map(|rest| rest.split(|c: char| !c.is_alphanumeric() && c != '-').next())
}

/// The id of each message, and the arguments that it uses.
fn entries(source: &str) -> BTreeMap<&str, BTreeSet<&str>> {
    let (mut entries, mut id) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
    for line in source.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        id = if line.starts_with(' ') { id } else { line.split(' ').next().unwrap() };
        entries
            .entry(id)
            .or_default()
            .extend(names_after(line, "$").filter(|name| !name.ends_with("-n")));
    }
    entries
}

fn sources(folder: &Path) -> String {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths
        .map(|path| {
            if path.is_dir() {
                sources(&path)
            } else {
                fs::read_to_string(path).unwrap_or_default()
            }
        })
        .collect()
}

/// All the files of one language: its own, and one in each folder.
fn catalogue(file: &str) -> String {
    let locales = Path::new(env!("CARGO_MANIFEST_DIR")).join("locales");
    let mut folders =
        Vec::from_iter(fs::read_dir(&locales).unwrap().map(|one| one.unwrap().path()));
    folders.retain(|path| path.is_dir());
    folders.push(locales);
    folders.iter().map(|folder| fs::read_to_string(folder.join(file)).unwrap()).collect()
}

#[test]
fn the_two_languages_have_the_same_messages_with_the_same_arguments() {
    let english = catalogue("en.ftl");
    assert_eq!(entries(&english), entries(&catalogue("fr.ftl")));
    for catalogue in [Language::English, Language::French].map(Catalogue::new) {
        for (id, names) in entries(&english) {
            let message = names
                .into_iter()
                .fold(Message::new(id), |message, name| message.with(name.to_owned(), 2));
            let text = catalogue.say(&message);
            assert!(text != id && !text.contains(['{', '}']), "{id} gives {text}");
        }
    }
}

#[test]
fn the_catalogue_has_exactly_the_messages_that_the_code_uses() {
    let crates = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()).unwrap();
    let code: String = crates.map(|entry| sources(&entry.unwrap().path().join("src"))).collect();
    let code = code.replace(char::is_whitespace, "");
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let web = ["web/src", "python/planeur"]
        .map(|folder| sources(&root.join(folder)))
        .concat()
        .replace(char::is_whitespace, "");
    let used =
        BTreeSet::from_iter(names_after(&code, "message!(\"").chain(names_after(&web, "say(\"")));
    let english = catalogue("en.ftl");
    let known = BTreeSet::from_iter(entries(&english).into_keys());
    assert_eq!(Vec::from_iter(used.difference(&known)), [&""; 0], "missing from the catalogue");
    // The command line's help and the gallery make their own ids, and have tests of their own.
    let made = |id: &str| ["help-", "value-", "about-"].iter().any(|start| id.starts_with(start));
    let unused = known.difference(&used).filter(|id| !made(id));
    assert_eq!(Vec::from_iter(unused), [&""; 0], "never used");
}

#[test]
fn plurals_and_numbers_follow_the_language() {
    let say =
        |language, count: i128| Catalogue::new(language).say(&message!("cells", count = count));
    assert_eq!(
        [0, 1, 2].map(|count| say(Language::English, count)),
        ["0 cells", "1 cell", "2 cells"]
    );
    assert_eq!(
        [0, 1, 2].map(|count| say(Language::French, count)),
        ["0 cellule", "1 cellule", "2 cellules"]
    );
    assert_eq!(say(Language::English, 10_i128.pow(21) + 1), "1,000,000,000,000,000,000,001 cells");
}

#[test]
fn a_status_rounds_long_numbers_and_says_so() {
    let status = |language, generation: &str, population: &str| {
        let status = planeur::Document::describe_status(
            &generation.parse().unwrap(),
            population.parse().unwrap(),
        );
        Catalogue::new(language).say(&status).replace('\u{a0}', " ")
    };
    assert_eq!(status(Language::English, "1e30", "2^64"), "Generation 10³⁰, ≈ 1.844 × 10¹⁹ cells");
    assert_eq!(
        status(Language::French, "25e14", "1e14"),
        "Génération 2,5 × 10¹⁵, 100 000 000 000 000 cellules"
    );
}
