"""The snortlab command, which is the C++ program that lies in the package."""

import os
import signal
import sys
from pathlib import Path


def main() -> None:
    # Python ignores these two, and the program would inherit that.
    for number in (signal.SIGPIPE, signal.SIGXFSZ):
        signal.signal(number, signal.SIG_DFL)
    os.execv(Path(__file__).parent / "bin" / "snortlab", ["snortlab", *sys.argv[1:]])


if __name__ == "__main__":
    main()
