"""The parts of the site that are planeur's own. Building JupyterLite takes too long for a test."""

import re
import runpy
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest
from playwright.sync_api import Page, Route

build_site = SimpleNamespace(**runpy.run_path(str(Path(__file__).parents[1] / "browser/build_site.py")))
needs_pyodide = pytest.mark.skipif(
    not build_site.PYODIDE.exists(), reason="`cargo xtask test pyodide` installs Pyodide"
)


def serve(page: Page, folder: Path) -> None:
    """Answers every request from a folder, as a server that knows only the oldest types of file."""
    types = {".html": "text/html", ".js": "application/javascript"}

    def answer(route: Route) -> None:
        file = folder / route.request.url.rpartition("/")[2]
        route.fulfill(path=file, content_type=types.get(file.suffix, "application/octet-stream"))

    page.route("**/*", answer)


def test_the_front_page_says_what_will_not_work(page: Page) -> None:
    def notices(address: str) -> list[str]:
        page.goto(address)
        return [notice.evaluate("notice => notice.id") for notice in page.locator("aside:visible").all()]

    assert notices((build_site.HERE / "index.html").as_uri()) == ["no-server"]
    serve(page, build_site.HERE)
    assert notices("http://school.test/index.html") == ["no-files"]
    assert notices("https://school.test/index.html") == []


def test_the_front_page_links_every_notebook_and_handout() -> None:
    page = (build_site.HERE / "index.html").read_text("utf-8")
    files = [file.name for file in build_site.ROOT.glob("notebooks/*.*") if not file.name.startswith(".")]
    assert len(files) == 8
    assert [name for name in files if not re.search(f'href="(.*path=)?{name}"', page)] == []


@needs_pyodide
def test_python_starts_whatever_types_the_server_knows(page: Page, tmp_path: Path) -> None:
    folder = tmp_path / "pyodide"
    build_site.add_pyodide(folder)
    shutil.copy(build_site.PYODIDE / "pyodide-lock.json", folder)
    (folder / "index.html").write_text("<link rel='icon' href='data:,'>")
    serve(page, folder)
    page.goto("http://school.test/index.html")
    page.evaluate("""() => {
        import("./loader.js")
            .then(({ loadPyodide }) => loadPyodide({ indexURL: "./" }))
            .then((pyodide) => pyodide.runPython("6 * 7"), String)
            .then((result) => { window.result = result; });
    }""")
    assert page.wait_for_function("window.result", timeout=120_000).json_value() == 42


@needs_pyodide
def test_the_site_links_every_licence_text(tmp_path: Path) -> None:
    build_site.add_licences(tmp_path, ["anywidget"])
    page = tmp_path / "licences/index.html"
    links = re.findall('href="(?!https:|data:)(.*?)"', page.read_text("utf-8"))
    texts = {file for file in tmp_path.rglob("*") if file.is_file()} - {page}
    assert {(page.parent / link).resolve() for link in links} == texts
