"""The commands that are written in Python. The `planeur` command has parsed their arguments, and starts this
with them: see crates/planeur-cli/src/commands/python.rs."""

from __future__ import annotations

import importlib.util
import io
import json
import os
import sys
from pathlib import Path
from typing import Any

from planeur import _native, _notebooks
from planeur._api import say
from planeur._marking.options import Options, WrongCall

_REFUSED = 1
_WRONG_CALL = 2
_INTERRUPTED = 130


def main() -> None:
    call = json.loads(sys.argv[1])
    paths = [Path(word) for word in sys.argv[2:]]
    _native.language(call["language"])
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        if call["command"] == "check":
            _check(paths, Options(**call["options"], json=call["json"]))
        else:
            folder = paths[0] if paths else Path()
            _copy_notebooks(folder, call["options"]["answers"], _languages(call), call["json"])
        sys.stdout.flush()
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)
    except BrokenPipeError:
        # The reader has gone, and what is left to print would fail again at the end.
        os._exit(0)
    except (OSError, ValueError) as error:
        print(say("labelled", label=say("label-error"), text="") + str(error), file=sys.stderr)
        sys.exit(_WRONG_CALL if isinstance(error, WrongCall) else _REFUSED)


def _check(paths: list[Path], options: Options) -> None:
    # The package may have been installed without its dependencies, which the rest can do without.
    if importlib.util.find_spec("psutil") is None:
        raise OSError(say("mark-needs-psutil"))
    from planeur._marking.marking import mark

    mark(paths, options)


def _languages(call: dict[str, Any]) -> list[str]:
    """Without `--lang`, the French files come too, as a script may name them whatever its system speaks."""
    return [call["language"]] if call["is_language_chosen"] else sorted({call["language"], "fr"})


def _copy_notebooks(folder: Path, answers: bool, languages: list[str], as_json: bool) -> None:
    for file in _notebooks.copy(folder, answers=answers, languages=languages):
        print(json.dumps({"file": str(file)}) if as_json else file)
