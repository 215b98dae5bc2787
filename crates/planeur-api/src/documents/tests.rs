use std::collections::BTreeSet;
use std::fs;

use planeur::{Language, Progress, Reader, Settings};

use super::{Environment, Handle, Reply, Request, answer};
use crate::python::Stub;
use crate::refusal::{Outcome, RefusalKind};
use crate::speaker::Speaker;

struct English(Speaker);

impl Environment for English {
    fn speaker(&self) -> &Speaker {
        &self.0
    }

    fn reader(&self) -> Reader {
        Reader::new()
    }

    fn settings(&self) -> Settings {
        Settings::new()
    }

    fn script(&self) -> &str {
        ""
    }
}

fn ask(name: &str, argument: &str, bytes: &[u8], handles: &[Handle]) -> Outcome<Reply> {
    let english = English(Speaker::new(Language::English));
    answer(Request { name, argument, bytes, handles }, &english, &mut |_: &Progress| true)
}

#[test]
fn counts_keep_all_their_digits() {
    let block = ask("read", "{}", b"2o$2o!", &[]).unwrap();
    let later = ask(
        "advance",
        r#"{"generations":"1e30","threads":1,"engine":"auto"}"#,
        b"",
        &block.handles,
    )
    .unwrap();
    let setting = ask("setting", "null", b"", &later.handles).unwrap();
    assert!(setting.json.contains(&format!(r#""generation":1{},"#, "0".repeat(30))));
}

#[test]
fn a_wrong_name_argument_or_handle_is_refused() {
    let block = ask("read", "{}", b"2o$2o!", &[]).unwrap();
    let outcomes = [
        ask("fly", "null", b"", &[]),
        ask("read", r#"{"rules":"Life"}"#, b"o!", &[]),
        ask("identify", "-1", b"", &block.handles),
        ask("text", "null", b"", &[]),
        ask("haul_text", "null", b"", &block.handles),
    ];
    for outcome in outcomes {
        assert_eq!(outcome.err().map(|refusal| refusal.kind), Some(RefusalKind::Malformed));
    }
}

/// That of a file, or of all those in a folder.
fn text_below(path: &std::path::Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| text_below(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap_or_default(),
    }
}

#[test]
fn python_makes_exactly_the_requests_of_the_table() {
    let package = concat!(env!("CARGO_MANIFEST_DIR"), "/../../python/planeur");
    let code = text_below(package.as_ref()).replace(char::is_whitespace, "");
    let names = code.split("ask(\"").skip(1).filter_map(|rest| rest.split('"').next());
    // The browser's carrier makes some too. Those that start with a colon are its own.
    let carrier = text_below(format!("{package}/../browser/_native.py").as_ref());
    let calls = carrier.split("call(\"").skip(1).filter_map(|rest| rest.split('"').next());
    let names = names.chain(calls.filter(|name| !name.starts_with(':')));
    assert_eq!(BTreeSet::from_iter(names), BTreeSet::from_iter(stub().names));
}

#[test]
fn the_page_has_no_request_of_the_same_name() {
    let page = text_below(concat!(env!("CARGO_MANIFEST_DIR"), "/../../web/src/api.ts").as_ref());
    let shared = stub().names.into_iter().filter(|name| page.contains(&format!("\n  {name}: [")));
    assert_eq!(Vec::from_iter(shared), [""; 0]);
}

fn stub() -> Stub {
    let mut stub = Stub::default();
    super::signatures(&mut stub);
    stub
}

#[test]
fn the_python_types_are_up_to_date() {
    crate::generated::check("python/planeur/_requests.pyi", "#", &stub().text());
}
