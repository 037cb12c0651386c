"""The `clcaps` command: this process becomes the native program that the package carries."""

import os
import signal
import sys

from . import _abi


def main() -> None:
    """Run the command with this process's arguments."""
    program = os.path.join(os.path.dirname(__file__), "clcaps")
    if not os.path.isfile(program):
        # In a build folder, the command is beside the library.
        program = os.path.join(os.path.dirname(_abi.library), "clcaps")
    # Python ignores these, and the program would inherit that.
    for number in (signal.SIGPIPE, signal.SIGXFSZ):
        signal.signal(number, signal.SIG_DFL)
    try:
        os.execv(program, ["clcaps", *sys.argv[1:]])
    except OSError as error:
        print(f"clcaps: cannot run {program}: {error.strerror}; reinstall clcaps", file=sys.stderr)
        sys.exit(2)


if __name__ == "__main__":
    main()
