//! The formatters, the linters, the type checkers and the tests.

use anyhow::{Result, ensure};

use crate::bundle;
use crate::tools::{self, Part, cargo, npm};

const PARTS: [Part; 3] = [("rust", rust), ("web", web), ("python", python)];

pub fn run(only: &[String]) -> Result<()> {
    for name in only {
        ensure!(PARTS.iter().any(|(known, _)| known == name), "no tests are named {name:?}");
    }
    let wanted =
        PARTS.iter().filter(|(name, _)| only.is_empty() || only.iter().any(|one| one == name));
    wanted.into_iter().try_for_each(|(_, test)| test())
}

/// Cargo settles features over the packages that are named. These give the features that maturin's build has,
/// so that the library is compiled once for all three parts.
const TEST: &str = "test --locked --workspace --exclude xtask --exclude planeur-wasm";

fn rust() -> Result<()> {
    [
        "fmt --all --check",
        "fmt --manifest-path fuzz/Cargo.toml --check",
        "clippy --locked --workspace --all-targets -- --deny warnings",
        "clippy --locked --package planeur --no-default-features -- --deny warnings",
        "clippy --locked --manifest-path fuzz/Cargo.toml --target-dir target --no-default-features -- --deny warnings",
        "doc --locked --package planeur --no-deps",
        TEST,
    ]
    .into_iter()
    .try_for_each(|line| tools::run(cargo(line).env("RUSTDOCFLAGS", "--deny warnings")))
}

fn web() -> Result<()> {
    bundle::check()?;
    tools::install_node_packages()?;
    tools::run(&mut npm("run check"))?;
    tools::run(cargo(TEST).arg("--no-run"))?;
    tools::run(npm("test").env("PLANEUR", tools::target().join("debug/planeur")))
}

fn python() -> Result<()> {
    tools::install_python_package("dev")?;
    ["ruff format --check", "ruff check", "mypy", "pytest"]
        .into_iter()
        .try_for_each(|line| tools::run(&mut tools::python(line)))
}
