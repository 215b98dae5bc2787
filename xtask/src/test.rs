//! The formatters, the linters, the type checkers and the tests.

use anyhow::{Result, ensure};

use crate::tools::{self, Part, cargo, npm};
use crate::{browser, bundle, setup};

const PARTS: [Part; 4] =
    [("rust", rust), ("web", web), ("python", python), ("pyodide", browser::test)];

pub fn run(only: &[String]) -> Result<()> {
    for name in only {
        ensure!(PARTS.iter().any(|(known, _)| known == name), "no tests are named {name:?}");
    }
    if only.is_empty() {
        return all();
    }
    let mut wanted = PARTS.iter().filter(|(name, _)| only.iter().any(|one| one == name));
    wanted.try_for_each(|(_, test)| test())
}

/// The web's tests mostly wait for the browser, so Pyodide's take the time that they leave.
fn all() -> Result<()> {
    rust()?;
    // Only one process may install programs.
    for program in [setup::NODE, setup::PYTHON, setup::CHROMIUM] {
        program.require()?;
    }
    let mut pyodide = tools::at_low_priority(&std::env::current_exe()?);
    std::thread::scope(|scope| {
        let beside = scope.spawn(|| tools::run(pyodide.args(["test", "pyodide"])));
        web().and(beside.join().expect("running a command does not panic"))
    })?;
    python()
}

/// Cargo settles features over the packages that are named. These give the features that maturin's build has,
/// so that the library is compiled once for all three parts. `planeur-py` has no Rust tests, and is not built.
const TEST: &str =
    "test --locked --workspace --exclude xtask --exclude planeur-wasm --exclude planeur-pyodide";

/// The tests come first, as they need nothing but a compiler.
fn rust() -> Result<()> {
    tools::run(&mut cargo(TEST))?;
    setup::require_linters()?;
    tools::run(&mut cargo("fmt --all --check"))?;
    tools::run(&mut cargo("fmt --manifest-path fuzz/Cargo.toml --check"))?;
    clippy("--workspace --exclude planeur-py --all-targets")?;
    clippy("--package planeur --no-default-features")?;
    clippy("--manifest-path fuzz/Cargo.toml --target-dir target --no-default-features")?;
    tools::run(
        cargo("doc --locked --package planeur --no-deps").env("RUSTDOCFLAGS", "--deny warnings"),
    )
}

fn clippy(options: &str) -> Result<()> {
    tools::run(&mut cargo(&format!("clippy --locked {options} -- --deny warnings")))
}

fn web() -> Result<()> {
    bundle::check()?;
    setup::install_node_packages()?;
    setup::CHROMIUM.require()?;
    tools::run(&mut npm("run check"))?;
    tools::run(cargo(TEST).arg("--no-run"))?;
    tools::run(npm("test").env("PLANEUR", tools::target().join("debug/planeur")))
}

fn python() -> Result<()> {
    setup::install_python_package("dev")?;
    setup::CHROMIUM.require()?;
    setup::require_linters()?;
    clippy("--package planeur-py")?;
    for line in ["ruff format --check", "ruff check", "mypy", "pytest --numprocesses 2"] {
        tools::run(&mut tools::python(line))?;
    }
    Ok(())
}
