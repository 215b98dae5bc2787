"""Each key that a command prints with --json is in the docs, and each that they list for it is printed."""

import base64
import json
import os
import re
import subprocess
import sys
import zlib
from pathlib import Path

import pytest

DOCS = Path(__file__).parents[2] / "docs"
SUMMARY = "name rule generation population bounds.x bounds.y bounds.width bounds.height seed"
FATE = "kind generation population period displacement growth apgcode name census statistics sources trend"
EXAMPLE = "soup command"
PORT = "name x y width height"
ANSWERS = b"planeur answers 1\npupil: Ada\nhomework: Monday\nchallenge: keep-still\n  cell 1,1\n"
HAND_IN = "a1." + base64.urlsafe_b64encode(zlib.compress(ANSWERS, 9)).decode().rstrip("=")


def within(prefix, keys):
    return " ".join(f"{prefix}.{key}" for key in keys.split())


DOCUMENTED = {
    "run --soup 8 --seed 1": f"{SUMMARY} soup density symmetry",
    "convert glider glider.mc": SUMMARY,
    "info glider": f"{SUMMARY} states frame author comments read_as skipped",
    "info glider --label 0,0,a --arrow 0,0,1,1": " ".join(
        [within("labels", "x y text"), within("arrows", "x1 y1 x2 y2")]
    ),
    "identify glider": f"{FATE} {within('census', 'apgcode name count')}",
    "identify blinker": within(
        "statistics",
        "mod heat populations box symmetry totalistic_rules isotropic_rules "
        "rotor stator volatility strict_volatility",
    ),
    "identify gosper-gun": within("sources", "kind period displacement output"),
    "identify breeder --limit 100": within("trend", "exponent generation"),
    "identify --soup-id k_1": "soup_id soup symmetry",
    "find block gosper-gun": f"count {within('matches', 'x y width height orientation phase')}",
    "find glider glider": within("matches", "direction lane"),
    "measure glider -g 1 --flip 0,0": "population births deaths density x y width height differing distance",
    "measure --soup 8 --runs 2 -g 1": "population_error generation rule soup_density seed runs",
    "rewind glider": "kind generations depth margin conflicts population bounds rle seed",
    "invent --box 2": f"kind exhaustive conflicts partial {within('finds', f'{FATE} rle')}",
    "organisms 3": within("organisms", f"{FATE} cells"),
    "diverge blinker --flip 0,0 -g 1": " ".join(
        [
            within("history", "generation population flipped_population differing"),
            within("original", FATE),
            within("flipped", FATE),
            "flip flips",
        ]
    ),
    "search --soups 1 --seed 1": " ".join(
        [
            "soups first seed prefix rule symmetry",
            within("census", f"apgcode name count {within('examples', EXAMPLE)}"),
            within("growing", "count examples ash sources"),
            within("undecided", "count examples"),
            within("longest", f"{EXAMPLE} lifespan"),
        ]
    ),
    "search --soups 3 --seed 1 --between Life Life": " ".join(
        [
            "rule soups census lifespan periods given_up error",
            within("shares", "dies settles grows explodes undecided"),
            within("ships", "apgcode name population period displacement speed"),
        ]
    ),
    "render glider -o glider.png": "file seed",
    "render glider -o glider%d.png": "file frames seed",
    "open glider": "file seed",
    "list": within("patterns", "id name group author year"),
    "list --rules": within("rules", "name rule"),
    "circuit a --table": " ".join(
        ["generation", within("inputs", PORT), within("outputs", PORT), within("table", "inputs outputs")]
    ),
    "challenge keep-still": "id title task",
    "challenge keep-still --answer OO": "id won reason drawing generation cell",
    "homework keep-still": "file",
    "homework keep-still --link planeur.html": "link",
    f"check {HAND_IN}": f"pupil won note {within('challenges', 'id verdict answer reason link')}",
    "check work.pdf": "file pupil number verdict passed share mistakes grid trials trials_passed exercises",
}


def paths(value, prefix=""):
    if isinstance(value, list):
        for item in value[:1]:
            yield from paths(item, prefix)
    elif isinstance(value, dict):
        for key, item in value.items():
            yield prefix + key
            yield from paths(item, f"{prefix}{key}.")


@pytest.mark.parametrize("call", DOCUMENTED, ids=lambda call: call[:50])
def test_the_keys_are_those_of_the_docs(call):
    environment = os.environ | {"BROWSER": "true", "TMPDIR": "."}
    Path("work.pdf").touch()
    words = [sys.executable, "-m", "planeur", *call.split(), "--json"]
    printed = set(paths(json.loads(subprocess.check_output(words, env=environment))))
    assert set(DOCUMENTED[call].split()) - printed == set()
    pages = "cli.md", "analysis.md", "measures.md", "rewind.md", "marking.md", "challenges.md", "circuits.md"
    text = "".join((DOCS / page).read_text("utf-8") for page in (*pages, "sweeps.md"))
    named = set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", text))))
    assert {path.rpartition(".")[2].removesuffix("_error") for path in printed} - named == set()
