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

/// A program that yields the processor to others, where the system has `nice`.
pub fn at_low_priority(program: &Path) -> Command {
    if !cfg!(unix) {
        return Command::new(program);
    }
    let mut nice = command("nice", "-n 19");
    nice.arg(program);
    nice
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

/// Whether a command starts and succeeds. It prints nothing.
pub fn succeeds(command: &mut Command) -> bool {
    command.output().is_ok_and(|output| output.status.success())
}

/// Cargo's folder for what it builds.
pub fn target() -> PathBuf {
    let target = PathBuf::from(std::env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()));
    std::path::absolute(&target).unwrap_or(target)
}

pub fn python_environment() -> PathBuf {
    target().join("venv")
}

/// Runs a module in the project's own Python environment.
pub fn python(line: &str) -> Command {
    let program = if cfg!(windows) { "Scripts/python" } else { "bin/python" };
    let mut command = command(python_environment().join(program), &format!("-m {line}"));
    command.env("VIRTUAL_ENV", python_environment());
    // The tests start Python hundreds of times. Some machines forbid its cache, which is kept here with the builds.
    command.env_remove("PYTHONDONTWRITEBYTECODE");
    command.env("PYTHONPYCACHEPREFIX", target().join("pycache"));
    command
}
