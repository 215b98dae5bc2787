"""The planeur command."""

import os
import signal
import sys

from planeur import _native


def main() -> None:
    # Python's own handler would only run once the command has ended.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    # `check` and `notebooks` come back to this package.
    os.environ.setdefault("PLANEUR_PYTHON", sys.executable)
    sys.exit(_native.main(sys.argv))


if __name__ == "__main__":
    main()
