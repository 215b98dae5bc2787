//! Running other programs.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

/// A part of a task, and the name that asks for it.
pub type Part = (&'static str, fn() -> Result<()>);

/// A program with the words of a line.
pub fn command(program: impl AsRef<std::ffi::OsStr>, line: &str) -> Command {
    let mut command = Command::new(program);
    command.args(line.split_whitespace());
    command
}

pub fn cargo(line: &str) -> Command {
    command(std::env::var_os("CARGO").unwrap_or("cargo".into()), line)
}

pub fn npm(line: &str) -> Command {
    let mut command = command(if cfg!(windows) { "npm.cmd" } else { "npm" }, line);
    command.current_dir("web");
    command
}

/// Runs a command that must succeed.
pub fn run(command: &mut Command) -> Result<()> {
    let words = [command.get_program()].into_iter().chain(command.get_args());
    let line = Vec::from_iter(words.map(|word| word.to_string_lossy())).join(" ");
    eprintln!("$ {line}");
    let status =
        command.status().with_context(|| format!("`{line}` did not start: is it installed?"))?;
    ensure!(status.success(), "`{line}` failed");
    Ok(())
}

/// Cargo's folder for what it builds.
pub fn target() -> PathBuf {
    let target = PathBuf::from(std::env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()));
    std::path::absolute(&target).unwrap_or(target)
}

pub fn install_node_packages() -> Result<()> {
    let modified = |path| Path::new(path).metadata().and_then(|found| found.modified()).ok();
    if modified("web/node_modules/.package-lock.json") < modified("web/package-lock.json") {
        run(&mut npm("ci --no-audit --no-fund"))?;
    }
    Ok(())
}

/// Runs a module in the project's own Python environment.
pub fn python(line: &str) -> Command {
    let environment = target().join("venv");
    let mut command = command(
        environment.join(if cfg!(windows) { "Scripts/python" } else { "bin/python" }),
        "-m",
    );
    command.args(line.split_whitespace()).env("VIRTUAL_ENV", environment);
    command
}

/// Makes that environment if need be, and builds the package into it with a profile of Cargo's.
pub fn install_python_package(profile: &str) -> Result<()> {
    if !target().join("venv").is_dir() {
        run(command(if cfg!(windows) { "python" } else { "python3" }, "-m venv")
            .arg(target().join("venv")))?;
    }
    run(&mut python(
        "pip install --quiet --disable-pip-version-check --requirement python/requirements.txt",
    ))?;
    run(&mut python(&format!("maturin develop --quiet --locked --profile {profile}")))
}
