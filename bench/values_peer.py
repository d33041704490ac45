"""Prints the value, by cgt-tools, of the graph in a file: a vertex count, then pairs of vertices.

It needs the optional packages cgt-py and anywidget, which nothing else in the project uses.
"""

import importlib
import sys
from pathlib import Path


def main(path: str) -> None:
    count, *ends = map(int, Path(path).read_text().split())
    snort = importlib.import_module("cgt_py").Snort(
        count, list(zip(ends[::2], ends[1::2], strict=True))
    )
    print(str(snort.canonical_form).removeprefix("CanonicalForm('").removesuffix("')"))


if __name__ == "__main__":
    main(sys.argv[1])
