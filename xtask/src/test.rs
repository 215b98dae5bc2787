//! The formatters, the linters, the type checkers and the tests.

use anyhow::{Result, ensure};

use crate::tools::{self, Part, cargo, npm};
use crate::{browser, bundle, setup};

/// Each part's linters, and then its tests.
const LINTS: [Part; 3] = [("rust", lint_rust), ("web", lint_web), ("python", lint_python)];
const TESTS: [Part; 5] = [
    ("quick", quick),
    ("rust", rust),
    ("web", web),
    ("pyodide", browser::test),
    ("python", python),
];

/// Every linter that is asked for comes before any test, as it fails sooner.
pub fn run(only: &[String]) -> Result<()> {
    for name in only {
        ensure!(TESTS.iter().any(|(known, _)| known == name), "no tests are named {name:?}");
    }
    if only.is_empty() {
        return all();
    }
    let parts = LINTS.iter().chain(&TESTS);
    parts.filter(|(name, _)| only.iter().any(|one| one == name)).try_for_each(|(_, part)| part())
}

/// Downloads, builds and the web's tests leave a core idle at times, which other work takes.
fn all() -> Result<()> {
    side_by_side(lint_rust, install)?;
    lint_web()?;
    lint_python()?;
    let mut pythons = tools::at_low_priority(&std::env::current_exe()?);
    pythons.args(["test", "pyodide", "python"]);
    side_by_side(|| rust().and_then(|()| web()), || tools::run(&mut pythons))
}

fn side_by_side(
    main: impl FnOnce() -> Result<()>,
    other: impl FnOnce() -> Result<()> + Send,
) -> Result<()> {
    std::thread::scope(|scope| {
        let other = scope.spawn(other);
        main().and(other.join().expect("running commands does not panic"))
    })
}

/// All at once, as only one process at a time may install programs.
fn install() -> Result<()> {
    setup::install_node_packages()?;
    setup::install_python_tools()?;
    setup::try_to_install_adapter();
    setup::CHROMIUM.require()
}

/// Cargo settles features over the packages that are named. These give the features that maturin's build has,
/// so that the library is compiled once for all three parts. `planeur-py` has no Rust tests, and is not built.
const TEST: &str =
    "test --locked --workspace --exclude xtask --exclude planeur-wasm --exclude planeur-pyodide";

/// The model's own tests but the slowest, after an edit of it. They need no bundle.
fn quick() -> Result<()> {
    setup::require_linters()?;
    tools::run(&mut cargo("fmt --all --check"))?;
    let slow = ["engines::", "solver::", "limits::", "every_instruction_set"];
    let skips = slow.into_iter().flat_map(|name| ["--skip", name]);
    tools::run(cargo("test --locked --package planeur --test library --").args(skips))
}

fn rust() -> Result<()> {
    setup::try_to_install_adapter();
    tools::run(&mut cargo(TEST))
}

fn lint_rust() -> Result<()> {
    setup::require_linters()?;
    tools::run(&mut cargo("fmt --all --check"))?;
    tools::run(&mut cargo("fmt --manifest-path fuzz/Cargo.toml --check"))?;
    clippy("--workspace --all-targets")?;
    clippy("--package planeur --no-default-features")?;
    clippy("--manifest-path fuzz/Cargo.toml --target-dir target --no-default-features")?;
    tools::run(
        cargo("doc --locked --package planeur --no-deps").env("RUSTDOCFLAGS", "--deny warnings"),
    )
}

fn clippy(options: &str) -> Result<()> {
    tools::run(&mut cargo(&format!("clippy --locked {options} -- --deny warnings")))
}

fn lint_web() -> Result<()> {
    bundle::check()?;
    setup::install_node_packages()?;
    tools::run(&mut npm("run check"))
}

fn web() -> Result<()> {
    setup::CHROMIUM.require()?;
    tools::run(cargo(TEST).arg("--no-run"))?;
    tools::run(npm("test").env("PLANEUR", tools::target().join("debug/planeur")))
}

fn lint_python() -> Result<()> {
    setup::install_python_tools()?;
    let linters = ["ruff format --check", "ruff check", "mypy"];
    linters.into_iter().try_for_each(|line| tools::run(&mut tools::python(line)))
}

fn python() -> Result<()> {
    setup::install_python_package("dev")?;
    setup::CHROMIUM.require()?;
    setup::try_to_install_adapter();
    tools::run(&mut tools::python("pytest --numprocesses 2"))
}
