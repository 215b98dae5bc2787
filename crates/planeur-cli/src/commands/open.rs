//! `planeur open`.

use std::env;
use std::io::Write;
use std::path::PathBuf;

use planeur::{Document, message};
use planeur_api::report::FileReport;
use planeur_page::SCRIPT;

use crate::args::{Common, Open, Source};
use crate::console::Console;
use crate::failure::{Failure, Outcome};
use crate::input;
use crate::target::Target;

pub fn open(open: &Open, common: &Common, console: &Console) -> Outcome {
    if let Some(path) = &open.script {
        return Target::new(path, common.json)?.save(SCRIPT.as_bytes());
    }
    let input = input::load(&open.source, console)?.into_drawn()?;
    let Source { pattern, rule, grid, .. } = &open.source;
    let has_setting = !rule.is_empty() || grid.is_some() || input.document.has_annotations();
    let has_start = pattern.is_some() || open.source.is_made() || has_setting;
    let page =
        if has_start { input.titled().page(SCRIPT)? } else { Document::welcome_page(SCRIPT) };
    let folder = folder();
    let refused = |error| Failure::in_file(folder.display().to_string(), error);
    // The file stays, as the browser reads it again at each reload.
    let mut file = tempfile::Builder::new()
        .prefix("planeur-")
        .suffix(".html")
        .disable_cleanup(true)
        .tempfile_in(&folder)
        .map_err(refused)?;
    file.write_all(page.as_bytes()).map_err(refused)?;
    let name = file.path().to_string_lossy();
    if common.json {
        console.print_json(&input.with_soup(FileReport { file: &name }))?;
    } else {
        console.print(&(console.say(&message!("open-page", file = &*name)) + "\n"))?;
    }
    let opened = match env::var("BROWSER").ok().filter(|browser| !browser.is_empty()) {
        Some(browser) => open::with_detached(file.path(), browser),
        None => open::that(file.path()),
    };
    opened.map_err(|_| Failure::Refusal(message!("open-failed"), None))
}

/// Where the page goes. A browser that is a snap, as on Ubuntu, has a `/tmp` of its own and cannot see ours.
fn folder() -> PathBuf {
    let home = env::home_dir().filter(|_| env::var_os("TMPDIR").is_none());
    let mut snaps = home.iter().flat_map(|home| {
        ["firefox", "chromium"].map(|browser| home.join("snap").join(browser).join("common"))
    });
    snaps.find(|folder| folder.is_dir()).unwrap_or_else(env::temp_dir)
}
