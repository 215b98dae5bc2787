// The time to import the browser's wheel, and the lesson's 1,716 generations: `node bench.js WHEEL`.

import { readFileSync } from "node:fs";

const MEASURES = `
import json, pathlib, time

def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start

def lesson(kind):
    game = kind("planeur")
    for _ in range(1716):
        game.one_step()
    assert game.grid == game.initial

importing = seconds(lambda: __import__("planeur"))
import planeur
from planeur._notebooks import notebook

# The same class in plain Python, from the teacher's notebook.
cells = ["".join(cell["source"]) for cell in json.loads(notebook("classes", answers=True))["cells"]]
exec(next(cell for cell in cells if cell.startswith("class GameLife")))
pathlib.Path("planeur.life").write_text(str(planeur.GameLife("planeur")))
ours, plain = (min(seconds(lambda: lesson(kind)) for _ in range(3)) for kind in (planeur.GameLife, GameLife))
checking = seconds(lambda: planeur.check(GameLife, "torus"))
f"{importing:.2f} | {ours:.2f} | {plain:.1f} | {plain / ours:.0f} | {checking:.1f}"
`;

console.log("| Pyodide | `import` (s) | The lesson (s) | In plain Python (s) | Ratio | A check (s) |");
console.log("|---|--:|--:|--:|--:|--:|");
for (const name of ["pyodide-oldest", "pyodide"]) {
  const pyodide = await (await import(name)).loadPyodide();
  pyodide.unpackArchive(new Uint8Array(readFileSync(process.argv[2])), "wheel");
  console.log(`| ${pyodide.version} | ${pyodide.runPython(MEASURES)} |`);
}
