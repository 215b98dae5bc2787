//! `cargo xtask test` and `cargo xtask bench`.

mod bench;
mod golly;

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};

fn main() -> Result<()> {
    let words = Vec::from_iter(std::env::args().skip(1));
    std::env::set_current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."))?;
    match words.split_first() {
        Some((task, [])) if task == "test" => test(),
        Some((task, only)) if task == "bench" => bench::run(only),
        _ => bail!("usage: cargo xtask test | cargo xtask bench [GROUP or NAME ...]"),
    }
}

fn test() -> Result<()> {
    cargo("fmt --all --check")?;
    cargo("fmt --manifest-path fuzz/Cargo.toml --check")?;
    cargo("clippy --locked --workspace --all-targets -- --deny warnings")?;
    cargo("clippy --locked --package planeur --no-default-features -- --deny warnings")?;
    cargo(
        "clippy --locked --manifest-path fuzz/Cargo.toml --target-dir target --no-default-features -- --deny warnings",
    )?;
    cargo("doc --locked --package planeur --no-deps")?;
    cargo("test --locked --workspace")
}

fn cargo(line: &str) -> Result<()> {
    eprintln!("$ cargo {line}");
    let mut command = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    let status = command
        .args(line.split(' '))
        .env("RUSTDOCFLAGS", "--deny warnings")
        .status()
        .context("cargo")?;
    ensure!(status.success(), "`cargo {line}` failed");
    Ok(())
}
