//! What the tests need beyond Rust: finding it, and installing what is missing.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::tools::{self, cargo, command, npm, succeeds};

const PYTHON_PROGRAM: &str = if cfg!(windows) { "python" } else { "python3" };

/// A program that comes from the system's packages.
pub struct Program {
    name: &'static str,
    is_there: fn() -> bool,
    apt: &'static str,
    brew: &'static str,
    winget: &'static str,
}

pub const NODE: Program = Program {
    name: "Node.js 20 or later, with npm,",
    is_there: || {
        let is_recent = "process.exit(parseInt(process.versions.node) >= 20 ? 0 : 1)";
        succeeds(command("node", "-e").arg(is_recent)) && succeeds(&mut npm("--version"))
    },
    apt: "nodejs npm",
    brew: "node",
    winget: "OpenJS.NodeJS.LTS",
};

pub const PYTHON: Program = Program {
    name: "Python 3.11 or later, with venv,",
    is_there: || {
        let is_recent = "import ensurepip, sys; sys.exit(sys.version_info < (3, 11))";
        succeeds(command(PYTHON_PROGRAM, "-c").arg(is_recent))
    },
    apt: "python3 python3-venv",
    brew: "python",
    winget: "Python.Python.3.13",
};

pub const CHROMIUM: Program = Program {
    name: "Chromium (on the path, or in the variable CHROMIUM)",
    is_there: || {
        let names = ["chromium", "chromium-browser", "google-chrome"];
        std::env::var_os("CHROMIUM").is_some()
            || names.into_iter().any(|name| succeeds(&mut command(name, "--version")))
    },
    apt: "chromium",
    brew: "--cask chromium",
    winget: "Hibbiki.Chromium",
};

pub const XZ: Program = Program {
    name: "xz",
    is_there: || succeeds(&mut command("xz", "--version")),
    apt: "xz-utils",
    brew: "xz",
    winget: "TukaaniProject.XZUtils",
};

/// Other systems come with a driver.
const VULKAN: Program = Program {
    name: "A Vulkan driver",
    is_there: || {
        let drivers = std::fs::read_dir("/usr/share/vulkan/icd.d");
        !cfg!(target_os = "linux") || drivers.is_ok_and(|mut drivers| drivers.next().is_some())
    },
    apt: "mesa-vulkan-drivers libvulkan1",
    brew: "",
    winget: "",
};

/// Installs Mesa's software adapter where it may. With no adapter, the tests that need one say so themselves.
pub fn try_to_install_adapter() {
    if let Err(error) = VULKAN.require() {
        eprintln!("{error}");
    }
}

impl Program {
    /// Installs it if it is missing. That takes `apt-get`, and the right to use it.
    pub fn require(&self) -> Result<()> {
        if (self.is_there)() {
            return Ok(());
        }
        let Program { name, apt, brew, winget, .. } = self;
        eprintln!("{name} is missing: installing it.");
        let line = match std::env::consts::OS {
            "macos" => format!("brew install {brew}"),
            "windows" => format!("winget install {winget}"),
            _ => format!("sudo apt-get install {apt}"),
        };
        let install = || {
            tools::run(&mut apt_get("update"))?;
            tools::run(&mut apt_get(&format!("install --yes --no-install-recommends {apt}")))
        };
        install().with_context(|| format!("{name} could not be installed. Type: {line}"))?;
        ensure!((self.is_there)(), "{name} is needed, and the system's package is too old");
        Ok(())
    }
}

fn apt_get(line: &str) -> Command {
    let mut apt_get = command("apt-get", &format!("-qq {line}"));
    apt_get.env("DEBIAN_FRONTEND", "noninteractive");
    apt_get
}

/// Adds rustfmt and clippy to a toolchain that lacks them.
pub fn require_linters() -> Result<()> {
    for (subcommand, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if !succeeds(cargo(subcommand).arg("--version")) {
            eprintln!("{component} is missing: installing it.");
            let add = format!("component add {component}");
            tools::run(&mut command("rustup", &add)).with_context(|| {
                format!("{component} could not be installed. With rustup, type: rustup {add}")
            })?;
        }
    }
    Ok(())
}

pub fn install_node_packages() -> Result<()> {
    install_node_packages_of(Path::new("web"))
}

pub fn install_node_packages_of(folder: &Path) -> Result<()> {
    NODE.require()?;
    let modified = |file| folder.join(file).metadata().and_then(|found| found.modified()).ok();
    if modified("node_modules/.package-lock.json") < modified("package-lock.json") {
        tools::run(npm("ci --no-audit --no-fund").current_dir(folder))?;
    }
    Ok(())
}

/// Builds the package into the project's Python environment, with a profile of Cargo's.
pub fn install_python_package(profile: &str) -> Result<()> {
    install_python_tools()?;
    tools::run(&mut tools::python(&format!("maturin develop --quiet --locked --profile {profile}")))
}

/// Makes the project's Python environment, if need be.
pub fn install_python_tools() -> Result<()> {
    PYTHON.require()?;
    // An environment gets its pip last, so one that was left half made has none.
    if !succeeds(&mut tools::python("pip --version")) {
        tools::run(command(PYTHON_PROGRAM, "-m venv --clear").arg(tools::python_environment()))?;
    }
    tools::run(&mut tools::python(
        "pip install --quiet --disable-pip-version-check --no-compile \
         --requirement python/requirements.txt",
    ))
}
