//! Python in a browser: its wheel, its tests and the site. Their scripts are in `python/browser`.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};

use crate::tools::{self, npm, python};
use crate::{setup, wasm};

const SCRIPTS: &str = "python/browser";
const BASTHON: &str = "@basthon/kernel-python3@0.78.6";

/// Writes the `py3-none-any` wheel in a folder. Its engine is built with a profile of Cargo's.
pub fn wheel(folder: &Path, profile: &str) -> Result<()> {
    setup::install_python_tools()?;
    let engine = wasm::build("planeur-pyodide", profile)?;
    let mut script = python("python.browser.build_wheel");
    tools::run(script.arg(env!("CARGO_PKG_VERSION")).arg(engine).arg(folder))
}

/// Writes the app, the wheel and JupyterLite in a new folder.
pub fn site(folder: &Path) -> Result<()> {
    let is_free = fs::read_dir(folder).map_or(!folder.exists(), |mut found| found.next().is_none());
    ensure!(is_free, "{} is not empty: name a new folder", folder.display());
    setup::install_node_packages_of(Path::new(SCRIPTS))?;
    wheel(folder, "web")?;
    setup::install_python_package("dev")?;
    tools::run(python("planeur render glider --grid torus -o").arg(folder.join("app.html")))?;
    tools::run(&mut python(&format!(
        "pip install --quiet --disable-pip-version-check --requirement {SCRIPTS}/site-tools.txt"
    )))?;
    tools::run(python("python.browser.build_site").arg(folder))
}

/// Runs the package's tests in each Pyodide, under Node.js.
pub fn test() -> Result<()> {
    setup::install_node_packages_of(Path::new(SCRIPTS))?;
    tools::run(npm("run check").current_dir(SCRIPTS))?;
    let folder = tempfile::tempdir()?;
    wheel(folder.path(), "web-quick")?;
    let packages = format!(
        "pip install --quiet --disable-pip-version-check --no-deps --no-compile \
         --requirement {SCRIPTS}/test-packages.txt --target"
    );
    tools::run(python(&packages).arg(folder.path()))?;
    // Only Basthon's Python side is wanted, so it is fetched without its dependencies.
    tools::run(npm(&format!("pack --silent {BASTHON} --pack-destination")).arg(folder.path()))?;
    tools::run(npm("test").current_dir(SCRIPTS).env("PLANEUR_PACKAGES", folder.path()))
}
