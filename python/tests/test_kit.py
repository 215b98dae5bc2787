"""The English kit is held to the French, so that what is tested of one is true of the other."""

import json
import keyword
import re
import subprocess
import sys
from pathlib import Path

import planeur
import pytest
from planeur import _notebooks

FRENCH, ENGLISH = _notebooks.KITS["fr"], _notebooks.KITS["en"]
TEXT = r'"""(?s:.*?)"""|"[^"\n]*"'
# The names that a program gives: to a function, a class, a parameter, a variable or an attribute.
BINDINGS = r"(?:def|class) (\w+(?:\(self.*|\([a-z].*)?)|for (.*?) in| as (\w+)|^ *([\w., ]+) ="


def cells(name):
    found = json.loads(_notebooks.notebook(name, answers=True))["cells"]
    return [(cell["cell_type"], "".join(cell["source"])) for cell in found]


def tokens(code):
    """An indentation is one, and a comment is none. Of a formatted text, only the fields count."""
    code = re.sub(r'\bf"[^"]*"', lambda text: " ".join(re.findall("{.*?}", text[0])), code)
    return re.findall(rf"{TEXT}|^ +(?=\S)|\.?\w+|\S", re.sub("(#|//).*", "", code), re.M)


def changes(french, english):
    """Each token of the French code that is another in English. A name always becomes the same one."""
    pairs = set(zip(tokens(french), tokens(english), strict=True))
    assert len(pairs) == len(dict(pairs)) == len({new for _, new in pairs})
    return {old: new for old, new in pairs if old != new}


def patterns(code):
    return [planeur.load(name) for name in re.findall(r'(?:load|GameLife)\("(.*?)"', code)]


@pytest.mark.parametrize(("french", "english"), list(zip(FRENCH.notebooks, ENGLISH.notebooks, strict=True)))
def test_a_notebook_differs_only_by_its_words(french, english):
    code = "\n".join(source for kind, source in cells(french) if kind == "code")
    own_names = set(re.findall(r"\w+", str(re.findall(BINDINGS, code, re.M)))) - set(keyword.kwlist)
    renamed = {}
    for (kind, old), (other_kind, new) in zip(cells(french), cells(english), strict=True):
        assert kind == other_kind
        if kind == "markdown":
            assert re.findall(r"\d+|^>|^#+", old, re.M) == re.findall(r"\d+|^>|^#+", new, re.M)
            continue
        assert patterns(old) == patterns(new)
        for token, translation in changes(old, new).items():
            assert token.lstrip(".") in own_names or token[0] == translation[0] == '"'
            assert renamed.setdefault(token, translation) == translation


@pytest.mark.parametrize(("french", "english"), list(zip(FRENCH.java_files, ENGLISH.java_files, strict=True)))
def test_the_java_differs_only_by_its_words(french, english):
    old = _notebooks.source(f"{FRENCH.java_folder}/{french}")
    new = _notebooks.source(f"{ENGLISH.java_folder}/{english}")
    changed = changes(old, new)
    assert changed and all(token.lstrip(".").isidentifier() or token.startswith('"Il ') for token in changed)


def test_the_english_notebooks_are_marked_by_their_own_names():
    _notebooks.copy(Path("kit"), answers=True, languages=["en"])
    files = ["kit/build-answers.ipynb", "kit/with-classes-answers.ipynb"]
    printed = subprocess.check_output([sys.executable, "-m", "planeur", "check", *files, "--json"])
    build, with_classes = (json.loads(line)["exercises"] for line in printed.splitlines())
    # The last exercise is handed out wrong, to be mended.
    assert build == {"live_neighbours": "right", "step": "right", "bounded_step": "wrong"}
    assert list(with_classes)[-2:] == ["Cell", "Space"] and list(with_classes.values()) == ["right"] * 8


def test_a_handout_is_one_page_in_its_own_language(page):
    _notebooks.copy(Path(), answers=False, languages=["en", "fr"])
    for name, language, caption in [("rules", "en", "Generation 4"), ("regles", "fr", "Génération 4")]:
        page.goto(Path(f"{name}.html").resolve().as_uri())
        assert page.get_attribute("html", "lang") == language
        pictures = page.evaluate(
            "Promise.all([...document.images].map(async (one) => (await fetch(one.src)).text()))"
        )
        assert len(pictures) == 16 and caption in "".join(pictures)
        for paper in ["A4", "Letter"]:
            assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1
    assert "cells" in repr(planeur.load("glider"))


@pytest.mark.parametrize(("guide", "language"), [("teachers", "en"), ("enseignants", "fr")])
def test_the_plan_of_sessions_names_challenges_of_the_course(guide, language):
    text = (Path(__file__).parents[2] / f"docs/{guide}.md").read_text("utf-8")
    sessions = re.findall(r"^\| \d\. .*", text, re.M)
    planeur.set_language(language)
    course = planeur.challenges()
    assert len(sessions) == 4
    for session in sessions:
        homework = re.findall("`(.*?)`", session.split("|")[-2])
        assert homework and set(homework) <= {one.id for one in course}
        assert set(re.findall(r"\*(.*?)\*", session)) <= {one.title for one in course}
