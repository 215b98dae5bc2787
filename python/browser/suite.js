// The package's tests, in one version of Pyodide. PLANEUR_PACKAGES is a folder with the wheel, pytest and
// Basthon's archive: `cargo xtask test pyodide` makes it.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";

/** A fresh Python that sees the repository at /repository, and the folder of packages at /packages. */
async function start(loadPyodide) {
  const pyodide = await loadPyodide({ env: { PYTHONDONTWRITEBYTECODE: "1" } });
  const folders = {
    "/repository": join(import.meta.dirname, "../.."),
    "/packages": process.env.PLANEUR_PACKAGES,
  };
  for (const [inside, outside] of Object.entries(folders)) pyodide.mountNodeFS(inside, outside);
  pyodide.runPython(`
import glob, sys
sys.path += ["/packages", "/repository/python/browser"]
[wheel] = glob.glob("/packages/planeur-*.whl")`);
  return pyodide;
}

function pytest(pyodide, files) {
  const paths = files.map((file) => `/repository/python/${file}`);
  const options = ["-q", "--capture=sys", "-p", "no:cacheprovider", "-p", "no:faulthandler", "-p", "absent"];
  // The checker is plain Python, so a part of its tests is enough.
  options.push("-k", "not test_check.py or french or second_step or endless or exception");
  const main = pyodide.pyimport("pytest").main;
  assert.equal(Number(main(pyodide.toPy([...options, ...paths]))), 0);
}

export function packageTests(name, loadPyodide) {
  test(`the package's tests pass in ${name}`, async () => {
    const pyodide = await start(loadPyodide);
    pyodide.unpackArchive(pyodide.FS.readFile(pyodide.globals.get("wheel")), "wheel");
    const interrupts = new Uint8Array(1);
    pyodide.setInterruptBuffer(interrupts);
    globalThis.interrupts = interrupts;
    const names = ["annotations", "blocks", "challenges", "check", "circuits", "game", "patterns", "solver"];
    const shared = names.map((name) => `tests/test_${name}.py`);
    pytest(pyodide, [...shared, "browser/test_carrier.py"]);
  });
}

/** Basthon's own Python side, with its page replaced by a list of what it is asked to display. */
export function basthonTests(loadPyodide) {
  test("the notebooks run and display in Basthon", async () => {
    const pyodide = await start(loadPyodide);
    const outputs = [];
    globalThis.pyodide = pyodide;
    globalThis.basthon = {
      outputs,
      version: () => "",
      syncCommSupport: () => true,
      sleep: () => {},
      basthonModulesRoot: () => "/",
      display: (bundle) => outputs.push(bundle),
      clearOutput: () => outputs.push({ cleared: true }),
    };
    assert.equal(await pyodide.pyimport("in_basthon").failure(pyodide.globals.get("wheel")), "");
  });
}
