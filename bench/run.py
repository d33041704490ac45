"""Runs the named benchmarks, or all of them, and prints their tables."""

import importlib
import sys

BENCHMARKS = (
    "outcome",
    "values",
    "temperatures",
    "moves",
    "doors",
    "proofs",
    "segments",
    "census",
    "cluster",
    "limits",
    "shapes",
)
# These run only when named: the first two take half an hour each, and the last needs Lean.
ON_REQUEST = ("values_results", "families", "formal")


def main(names: list[str]) -> None:
    if unknown := set(names) - {*BENCHMARKS, *ON_REQUEST}:
        sys.exit(f"no benchmark {min(unknown)}; choose from {', '.join(BENCHMARKS + ON_REQUEST)}")
    for name in names or BENCHMARKS:
        print(f"\n## {name}", flush=True)
        importlib.import_module(name).main()


if __name__ == "__main__":
    main(sys.argv[1:])
