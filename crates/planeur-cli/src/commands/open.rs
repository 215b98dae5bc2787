//! `planeur open`.

use std::io::Write;

use planeur::{Error, message};
use serde_json::json;

use super::files::concrete;
use crate::args::{Common, Open};
use crate::console::Console;
use crate::failure::{Failure, Outcome};
use crate::input::{self, Input};
use crate::target::Target;

pub fn open(open: &Open, common: &Common, console: &Console) -> Outcome {
    if let Some(path) = &open.script {
        return Target::new(path, common.json)?.save(crate::host::SCRIPT.as_bytes());
    }
    let input = input::load(&open.source, console)?;
    let page = Input { document: concrete(&input)?, ..input }.titled().page(crate::host::SCRIPT)?;
    // The file stays, as the browser reads it again at each reload.
    let mut file = tempfile::Builder::new()
        .prefix("planeur-")
        .suffix(".html")
        .disable_cleanup(true)
        .tempfile()
        .map_err(Error::from)?;
    file.write_all(page.as_bytes()).map_err(Error::from)?;
    let name = file.path().to_string_lossy();
    let report = if common.json {
        json!({ "file": name }).to_string()
    } else {
        console.say(&message!("open-page", file = &*name))
    };
    console.print(&(report + "\n"))?;
    let opened = match std::env::var("BROWSER").ok().filter(|browser| !browser.is_empty()) {
        Some(browser) => open::with_detached(file.path(), browser),
        None => open::that(file.path()),
    };
    opened.map_err(|_| Failure::Refusal(message!("open-failed"), None))
}
