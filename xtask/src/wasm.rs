//! Building for WebAssembly, with a Rust that can.

use std::env;
use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::tools::{self, command, succeeds};

const TARGET: &str = "wasm32-unknown-unknown";

/// The last version for which conda-forge has the target.
const CONDA_RUST: &str = "1.94.0";

pub fn folder() -> PathBuf {
    tools::target().join("wasm")
}

/// Builds a package with a profile of Cargo's, and returns its module.
pub fn build(package: &str, profile: &str) -> Result<PathBuf> {
    let path = path_with_target()?;
    let line = format!("build --package {package} --profile {profile} --target {TARGET}");
    let flags = ["-Ctarget-feature=+simd128".to_owned()].into_iter().chain(local_paths(&path));
    tools::run(
        command("cargo", &line)
            .arg("--target-dir")
            .arg(folder())
            .env("PATH", path)
            .env("CARGO_ENCODED_RUSTFLAGS", Vec::from_iter(flags).join("\x1f")),
    )?;
    Ok(folder().join(TARGET).join(profile).join(package.replace('-', "_") + ".wasm"))
}

/// A `PATH` whose Rust has the target: this one, with rustup's help, or else conda-forge's.
fn path_with_target() -> Result<OsString> {
    let path = env::var_os("PATH").unwrap_or_default();
    let conda = tools::target().join("rust-wasm");
    let conda_path =
        env::join_paths([conda.join("bin")].into_iter().chain(env::split_paths(&path)))?;
    if has_target(&path) {
        return Ok(path);
    }
    if has_target(&conda_path) {
        return Ok(conda_path);
    }
    eprintln!("Rust's target {TARGET} is missing: installing it.");
    if succeeds(command("rustup", "target add").arg(TARGET)) && has_target(&path) {
        return Ok(path);
    }
    let packages = format!("rust={CONDA_RUST} rust-std-{TARGET}={CONDA_RUST}");
    let line = format!("create --quiet --yes --channel conda-forge {packages} --prefix");
    tools::run(command("micromamba", &line).arg(conda)).with_context(|| {
        format!("{TARGET} could not be installed. With rustup, type: rustup target add {TARGET}")
    })?;
    Ok(conda_path)
}

fn has_target(path: &OsStr) -> bool {
    let mut rustc = command("rustc", &format!("--print=target-libdir --target {TARGET}"));
    let output = rustc.env("PATH", path).output();
    output.is_ok_and(|output| Path::new(String::from_utf8_lossy(&output.stdout).trim()).is_dir())
}

/// Flags that keep this machine's folders out of the messages of panics.
fn local_paths(path: &OsStr) -> Vec<String> {
    let home = std::env::var_os("CARGO_HOME")
        .map(PathBuf::from)
        .or_else(|| Some(std::env::home_dir()?.join(".cargo")));
    let registries = home
        .and_then(|home| fs::read_dir(home.join("registry/src")).ok())
        .into_iter()
        .flatten()
        .flatten();
    let rust = Command::new("rustc")
        .env("PATH", path)
        .arg("--print=sysroot")
        .output()
        .map(|output| output.stdout)
        .unwrap_or_default();
    let folders = registries
        .map(|registry| registry.path().display().to_string())
        .chain([String::from_utf8_lossy(&rust).trim().to_owned()]);
    folders.map(|folder| format!("--remap-path-prefix={folder}=.")).collect()
}
