//! `cargo xtask test`, `cargo xtask bundle` and `cargo xtask bench`.

mod bench;
mod bundle;
mod setup;
mod test;
mod tools;
mod wasm;

use std::path::Path;

use anyhow::{Result, bail};

fn main() -> Result<()> {
    let words = Vec::from_iter(std::env::args().skip(1));
    std::env::set_current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."))?;
    match words.split_first() {
        Some((task, only)) if task == "test" => test::run(only),
        Some((task, [])) if task == "bundle" => bundle::build(),
        Some((task, only)) if task == "bench" => bench::run(only),
        _ => bail!(
            "usage: cargo xtask test [rust] [web] [python] | bundle | bench [GROUP or NAME ...]"
        ),
    }
}
