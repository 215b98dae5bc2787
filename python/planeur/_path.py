"""Under `python -m planeur`, takes the current folder off the path: a pupil's `random.py` may be there.

The package imports this before anything that the folder could hide.
"""

import os
import sys

# While Python looks for the module of `-m`, the arguments after its name are all that `argv` has.
_is_command = sys.argv[:1] == ["-m"] and sys.orig_argv[-len(sys.argv)] in ("planeur", "-mplaneur")
if _is_command and sys.path[0] == os.getcwd():
    del sys.path[0]
