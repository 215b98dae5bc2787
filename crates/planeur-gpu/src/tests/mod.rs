//! The card against the reference engine and the processor. Mesa's software adapter will do for a card.

mod auto;
mod batches;
mod grids;
#[expect(dead_code)]
#[path = "../../../planeur/tests/library/random_rules.rs"]
mod random_rules;
#[expect(dead_code)]
#[path = "../../../planeur/tests/library/support.rs"]
mod support;

use std::sync::LazyLock;

use planeur::gpu::{Driver, Gpu};
use planeur::{Document, Engine, Grid, Reader, Settings, Soup};

use crate::Cards;

fn cards() -> Cards {
    Cards::new(|| Ok(0))
}

/// A machine with no adapter skips these tests with a note, but continuous integration never does.
fn has_adapter() -> bool {
    static HAS_ONE: LazyLock<bool> = LazyLock::new(|| {
        let Err(cause) = cards().open(true) else { return true };
        assert!(std::env::var_os("CI").is_none(), "{cause}");
        // The test runner would hide what `eprintln!` writes.
        let note = format!("The tests of planeur-gpu are skipped, as {cause}.\n");
        std::io::Write::write_all(&mut std::io::stderr(), note.as_bytes()).unwrap();
        false
    });
    *HAS_ONE
}

fn asking_for(driver: impl Driver + 'static) -> Settings {
    Settings::new().gpu(Some(Gpu::new(driver))).engine(Engine::Gpu)
}

/// Settings that the tests share, and with them the kernels. Their buffers hold only so many bytes that a grid of
/// some thousands of cells takes several.
fn on_small_card() -> Settings {
    static SETTINGS: LazyLock<Settings> =
        LazyLock::new(|| asking_for(cards().with_buffers_of(16_000)));
    SETTINGS.clone()
}

fn on_card() -> Settings {
    static SETTINGS: LazyLock<Settings> = LazyLock::new(|| asking_for(cards()));
    SETTINGS.clone()
}

fn dense() -> Settings {
    Settings::new().engine(Engine::Dense)
}

/// A soup that fills a torus.
fn torus_of(width: u32, height: u32, rule: &str) -> Document {
    Reader::new().rule(rule).grid(Grid::Torus).soup(Soup::new(width, height, 9).unwrap()).unwrap()
}
