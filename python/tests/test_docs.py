import re
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_the_examples_run():
    pages = [ROOT / "docs/python.md", ROOT / "README.md"]
    blocks = [
        block for page in pages for block in re.findall(r"```python\n(.*?)```", page.read_text("utf-8"), re.S)
    ]
    assert len(blocks) >= 4
    exec("".join(blocks), {})
