"""Adds JupyterLite and a front page to a folder with the wheel and the app. `cargo xtask site` runs it."""

import hashlib
import importlib.metadata
import json
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path
from string import Template
from typing import Any

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
PYODIDE = HERE / "node_modules/pyodide"
PYODIDE_FOLDER = "static/pyodide"
# These come with planeur, for `view()`. All the others come with IPython, which the kernel loads.
WIDGETS = ["anywidget", "ipywidgets", "jupyterlab-widgets", "psygnal"]
# JupyterLite would take every extension that is installed, even those that only the tests need.
EXTENSIONS = ["@jupyter-widgets/jupyterlab-manager", "@jupyterlite/pyodide-kernel-extension", "anywidget"]
# The installed packages whose files JupyterLite's build copies, or has bundled.
COPIED = [
    "anywidget",
    "jupyterlab",
    "jupyterlab-language-pack-fr-FR",
    "jupyterlab-widgets",
    "jupyterlite-core",
    "jupyterlite-pyodide-kernel",
]
KERNEL = {"disablePyPIFallback": True, "pyodideUrl": f"./{PYODIDE_FOLDER}/loader.js"}
SETTINGS = {
    "jupyter-lite-schema-version": 0,
    "jupyter-config-data": {
        "appName": "planeur",
        "litePluginSettings": {"@jupyterlite/pyodide-kernel-extension:kernel": KERNEL},
    },
}
OVERRIDES = {
    "@jupyterlab/translation-extension:plugin": {"locale": "fr_FR"},
    # In seconds. Jupyter waits longer by itself when a notebook is slow to save.
    "@jupyterlab/docmanager-extension:plugin": {"autosaveInterval": 1},
}


def python(line: str, *words: object, cwd: Path | None = None) -> None:
    subprocess.run([sys.executable, "-m", *line.split(), *map(str, words)], check=True, cwd=cwd)


def pyodide_json(name: str) -> Any:
    return json.loads((PYODIDE / name).read_text("utf-8"))


def lock_entry(wheel: Path) -> dict[str, Any]:
    name, version = wheel.name.lower().split("-")[:2]
    tops = {file.split("/")[0].removesuffix(".py") for file in zipfile.ZipFile(wheel).namelist()}
    return {
        "name": name.replace("_", "-"),
        "version": version,
        "file_name": wheel.name,
        "sha256": hashlib.sha256(wheel.read_bytes()).hexdigest(),
        "imports": sorted(top for top in tops if top.isidentifier()),
        "depends": [],
        "install_dir": "site",
        "package_type": "package",
        "unvendored_tests": False,
    }


def add_pyodide(folder: Path) -> None:
    """Its files are not changed, but its modules are renamed: `loader.js` says why."""
    folder.mkdir(parents=True)
    for module in ["pyodide.mjs", "pyodide.asm.mjs"]:
        shutil.copy(PYODIDE / module, folder / f"{module}.js")
    for file in [HERE / "loader.js", PYODIDE / "pyodide.asm.wasm", PYODIDE / "python_stdlib.zip"]:
        shutil.copy(file, folder)


def add_packages(folder: Path, planeur: Path) -> None:
    """Pyodide's list has only the packages that are here, so `import planeur` loads it with no `%pip`."""
    shutil.copy(planeur, folder)
    download = "pip download --quiet --disable-pip-version-check --no-deps --only-binary :all: --platform any"
    python(download, "--python-version=3.14", "--requirement", HERE / "site-packages.txt", "--dest", folder)
    packages = {entry["name"]: entry for entry in map(lock_entry, sorted(folder.glob("*.whl")))}
    packages["planeur"]["depends"] = WIDGETS
    packages["ipython"]["depends"] = sorted(packages.keys() - {"ipython", "planeur", "micropip", *WIDGETS})
    info = pyodide_json("pyodide-lock.json")["info"]
    (folder / "pyodide-lock.json").write_text(json.dumps({"info": info, "packages": packages}))


def add_jupyterlite(folder: Path) -> None:
    installed = Path(sys.prefix, "share/jupyter/labextensions")
    build = {
        "apps": ["lab", "notebooks", "tree", "edit"],
        "federated_extensions": [str(installed / name) for name in EXTENSIONS],
        "ignore_sys_prefix": ["federated_extensions"],
        "no_sourcemaps": True,
    }
    with tempfile.TemporaryDirectory() as temporary:
        work = Path(temporary)
        shutil.copytree(ROOT / "notebooks", work / "files", ignore=shutil.ignore_patterns(".*"))
        (work / "jupyter-lite.json").write_text(json.dumps(SETTINGS))
        (work / "overrides.json").write_text(json.dumps(OVERRIDES))
        (work / "jupyter_lite_config.json").write_text(json.dumps({"LiteBuildConfig": build}))
        python("jupyterlite_core build --output-dir", folder, cwd=work)


def licence_of(package: str) -> str:
    files = importlib.metadata.files(package) or []
    texts = [file.read_text("utf-8") for file in files if file.parent.name == "licenses"]
    if not texts:
        raise LookupError(f"{package} has no licence text to put in the site")
    return "\n".join(texts)


def links(site: Path, files: list[Path]) -> str:
    """The items of a list, for a page that is one folder below the site's top."""
    paths = [file.relative_to(site).as_posix() for file in sorted(files)]
    return "".join(f'<li><a href="../{path}">{path}</a></li>' for path in paths)


def add_licences(site: Path, packages: list[str]) -> None:
    """npm's Pyodide comes with no licence text, so those of what it holds are kept in `licences`."""
    folder = shutil.copytree(HERE / "licences", site / "licences")
    own = [Path(shutil.copy(licence, site)) for licence in ROOT.glob("LICENSE-*")]
    jupyter = list(site.rglob("third-party-licenses.json"))
    for package in packages:
        file = folder / f"{package}.txt"
        file.write_text(licence_of(package), "utf-8")
        jupyter.append(file)
    page = folder / "index.html"
    text = Template(page.read_text("utf-8")).substitute(
        planeur=links(site, own),
        jupyter=links(site, jupyter),
        pyodide=pyodide_json("package.json")["version"],
        python=pyodide_json("pyodide-lock.json")["info"]["python"],
    )
    page.write_text(text, "utf-8")


def main(site: Path) -> None:
    [wheel] = site.glob("planeur-*.whl")
    jupyter = site / "jupyter"
    add_jupyterlite(jupyter)
    # Pyodide comes last, as JupyterLite's build would point the kernel at `pyodide.mjs` if it found it.
    add_pyodide(jupyter / PYODIDE_FOLDER)
    add_packages(jupyter / PYODIDE_FOLDER, wheel)
    page = (HERE / "index.html").read_text("utf-8").replace("WHEEL", wheel.name)
    (site / "index.html").write_text(page, "utf-8")
    for handout in ROOT.glob("notebooks/*.html"):
        shutil.copy(handout, site)
    add_licences(site, COPIED)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
