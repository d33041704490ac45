"""Runs the named benchmarks, or all of them, and prints their tables."""

import importlib
import sys

BENCHMARKS = ("outcome", "values", "proofs", "census", "cluster", "limits")
# The tables of the results page take half an hour, so they run only when named.
ON_REQUEST = ("values_results",)


def main(names: list[str]) -> None:
    if unknown := set(names) - {*BENCHMARKS, *ON_REQUEST}:
        sys.exit(f"no benchmark {min(unknown)}; choose from {', '.join(BENCHMARKS + ON_REQUEST)}")
    for name in names or BENCHMARKS:
        print(f"\n## {name}", flush=True)
        importlib.import_module(name).main()


if __name__ == "__main__":
    main(sys.argv[1:])
