"""What programs may rely on, a line for each thing, held against the files in surface/.

A line that goes or changes is a break, unless it only gains an optional part. RECORD=1 rewrites the files.
"""

import dataclasses
import html
import inspect
import json
import os
import re
import subprocess
import sys
from pathlib import Path

import planeur
import planeur.distributed
import pytest
from planeur._widget import View

ROOT = Path(__file__).parents[2]
CALLS = [
    "run --soup 8 --seed 1",
    "info glider",
    "convert glider glider.mc",
    "identify glider",
    "identify gosper-gun",
    "organisms 3",
    "diverge blinker --flip 0,0 -g 1",
    "search --soups 1 --seed 1",
    "render glider -o glider.png",
    "open glider",
    "list",
    "list --rules",
]


def output(*words, **options):
    return subprocess.run(words, check=True, stdout=subprocess.PIPE, encoding="utf-8", **options).stdout


def command(line):
    environment = os.environ | {"BROWSER": "true", "TMPDIR": ".", "COLUMNS": "200"}
    return output(sys.executable, "-m", "planeur", *line.split(), env=environment)


def rust(_):
    """The declarations that the documentation shows, and which types may cross threads."""
    output("cargo", "doc", "--locked", "--package", "planeur", "--no-deps", cwd=ROOT)
    folder = ROOT / os.environ.get("CARGO_TARGET_DIR", "target") / "doc/planeur"
    for name in re.findall(r'href="([\w/]+\.\w+\.html)"', (folder / "all.html").read_text("utf-8")):
        page = (folder / name).read_text("utf-8").split('id="blanket-implementations"')[0]
        parts = re.findall(
            r'<(pre) class="rust item-decl">(.*?)</pre>|<(h\d) class="code-header">(.*?)</h', page, re.S
        )
        for _, declaration, tag, header in parts:
            text = html.unescape(
                re.sub(r"<summary.*?</summary>|<[^>]*>", "", (declaration or header).replace("<div", " <div"))
            )
            text = " ".join(text.split()).replace("( ", "(").replace(", )", ")")
            inferred = re.search(r"\b(\w*Unpin|\w*UnwindSafe|Freeze|Structural\w+) for|!S\w+ for", text)
            if declaration or text.startswith("pub ") or (tag == "h3" and " for " in text and not inferred):
                yield f"{re.sub(r'[a-z]+[.](.*)[.]html', lambda found: found[1], name)}: {text}"


def help(_):
    """The commands, their arguments and their options."""
    for name in ["", *re.findall(r"^  ([a-z]+)  ", command("--help"), re.M)]:
        for words in re.findall(r"^ +([-<\[].*?)(?:  |$)", command(f"{name} --help"), re.M):
            yield f"{name or 'planeur'} {words}"


def keys(value, path):
    if isinstance(value, dict):
        for key, item in value.items():
            yield from keys(item, f"{path}.{key}")
    elif isinstance(value, list) and value:
        yield from keys(value[0], f"{path}[]")
    else:
        yield f"{path}: {'null' if value is None else type(value).__name__}"


def reports(_):
    """The keys of each command's JSON, with the types of their values."""
    for call in CALLS:
        yield from keys(json.loads(command(f"{call} --json")), f"{call} → ")


def members(name, thing):
    if inspect.isfunction(thing):
        parameters = [
            one.replace(annotation=one.empty) for one in inspect.signature(thing).parameters.values()
        ]
        yield f"{name}{inspect.Signature(parameters)}"
        return
    yield name
    if inspect.isclass(thing):
        fields = dataclasses.fields(thing) if dataclasses.is_dataclass(thing) else ()
        yield from (f"{name}.{field.name}" for field in fields)
        for member, value in vars(thing).items():
            # A dataclass's methods are Python's own, and vary with its version.
            special = (
                member.startswith("__")
                and inspect.isfunction(value)
                and not fields
                and thing is not planeur.Rect
            )
            if special or not member.startswith("_"):
                yield from members(f"{name}.{member}", getattr(value, "__func__", value))


def python(_):
    for module in (planeur, planeur.distributed):
        for name in module.__all__:
            yield from members(f"{module.__name__}.{name}", getattr(module, name))
    blocks = planeur.BlockGrid(1, 1)
    for thing in (planeur.GameLife(), planeur.search(0), blocks, blocks[0, 0]):
        yield from (
            f"planeur.{type(thing).__name__}.{name}" for name in vars(thing) if not name.startswith("_")
        )
    yield from members("view().pattern", View.pattern)


def element(request):
    page = request.getfixturevalue("page")
    command("open --script planeur.js")
    page.add_script_tag(path="planeur.js")
    life = "customElements.get('planeur-life')"
    yield from (f"attribute {name}" for name in page.evaluate(f"{life}.observedAttributes"))
    for name, member in page.evaluate(f"Object.getOwnPropertyDescriptors({life}.prototype)").items():
        if not re.search("constructor|Callback", name):
            yield f"{'property' if 'get' in member else 'method'} {name}"


@pytest.mark.parametrize(
    ("name", "listing"),
    [("rust", rust), ("help", help), ("json", reports), ("python", python), ("element", element)],
)
def test_the_surface_is_as_recorded(name, listing, request):
    record, lines = ROOT / f"surface/{name}.txt", set(listing(request))
    if os.environ.get("RECORD"):
        record.write_text("".join(f"{line}\n" for line in sorted(lines)), "utf-8")
    recorded = set(record.read_text("utf-8").splitlines())
    assert sorted(recorded - lines) == [], "these were promised to users"
    assert sorted(lines - recorded) == [], "these are new: if they are to be kept for ever, run with RECORD=1"
