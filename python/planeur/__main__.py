"""The planeur command."""

import signal
import sys

from planeur import _native


def main() -> None:
    # Python's own handler would only run once the command has ended.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    sys.exit(_native.main(sys.argv))


if __name__ == "__main__":
    main()
