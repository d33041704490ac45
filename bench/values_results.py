"""The tables of the results page: temperatures, stops, their cost, and the even queen boards."""

import argparse
import itertools
import json
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from measure import SNORTLAB, measure, print_table

GRIDS = [f"tri:n,{rows}" for rows in range(1, 9)]
VARIANTS = [
    "tri:n,2+R2",
    "tri:n,3+R3",
    "tri:n,3+R2+R3",
    "tri:n,3+R2+R3+R3p",
    "tri:n,3+L1+R3",
    "tri:n,3+L1+R2+R3",
    "tri:n,3+L1+L2+R2+R3",
]

MOST_VERTICES = 64


@dataclass(frozen=True)
class Result:
    board: str
    answer: dict[str, Any]
    cpu_seconds: float
    peak_mb: float


def attempt(command: Sequence[str], board: str, seconds: int) -> Result | None:
    limits = ["--threads", "1", "--memory-limit", "4G"]
    run = measure(["prlimit", f"--cpu={seconds}", SNORTLAB, *command, board, "--json", *limits])
    print(*command, board, f"{run.cpu_seconds:.2f} s, exit code {run.code}", file=sys.stderr)
    if run.code != 0:
        return None
    return Result(board, json.loads(run.output), run.cpu_seconds, run.peak_mb)


def members(family: str) -> Iterator[str]:
    """Those whose rows of n hold no more than MOST_VERTICES."""
    rows = int(family.split(",")[1].split("+")[0])
    return (family.replace("n,", f"{n},") for n in range(1, MOST_VERTICES // rows + 1))


def values(family: str, seconds: int) -> Iterator[Result]:
    """Canonical forms, until one runs out of CPU time or the next is bound to."""
    for board in members(family):
        result = attempt(["value"], board, seconds)
        if result is None:
            return
        yield result
        if result.cpu_seconds > seconds / 2:
            return


def column(family: str, seconds: int, stop_seconds: int) -> Iterator[str]:
    """Each of the two ways to a stop is given up after the first board that it fails on."""
    ways = ["--thermograph", "--stops"]
    for board in members(family):
        heat = attempt(["value", "--temperature"], board, seconds)
        stop = heat.answer["left_stop"] if heat else None
        while stop is None and ways:
            if found := attempt(["value", ways[-1]], board, stop_seconds):
                stop = found.answer["left_stop"]
            else:
                ways.pop()
        yield (heat.answer["temperature"] if heat else "?") + ("" if stop is None else f"; {stop}")


def print_families(title: str, families: Sequence[str], seconds: int, stop_seconds: int) -> None:
    columns = [list(column(family, seconds, stop_seconds)) for family in families]
    rows = itertools.zip_longest(*columns, fillvalue="")
    header = ["n", *(f"`{family}`" for family in families)]
    print_table(title, header, ([n, *row] for n, row in enumerate(rows, 1)))


def growth_row(run: Sequence[Result]) -> list[object]:
    last = run[-1]
    steps = max(1, min(4, len(run) // 3))
    growth = (last.answer["nodes"] / run[-1 - steps].answer["nodes"]) ** (1 / steps)
    counts = [f"{last.answer[field]:,}" for field in ("nodes", "size")]
    costs = [f"{last.cpu_seconds:.1f}", f"{last.peak_mb:.0f}"]
    return [f"`{last.board}`", *costs, *counts, f"{growth:.1f}"]


def queen_row(rows: int, sides: range, seconds: int) -> list[object]:
    def cell(columns: int) -> str:
        result = attempt(["solve"], f"queen:{columns},{rows}", seconds)
        if result is None:
            return "?"
        return f"{result.answer['outcome']} {result.answer['left_first']['move'] or ''}".strip()

    return [rows, *(cell(columns) if columns >= rows else "" for columns in sides)]


def main(arguments: Sequence[str] = ()) -> None:
    parts = ["values", "grids", "variants", "queens"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    parser.add_argument("--seconds", type=int, default=60, help="CPU time for each board")
    parser.add_argument("--stop-seconds", type=int, default=4, help="the same, for stops alone")
    options = parser.parse_args(arguments)

    times = options.seconds, options.stop_seconds
    if "values" in options.only:
        runs = (list(values(family, options.seconds)) for family in GRIDS[:6])
        header = ["Board", "CPU s", "Peak MB", "Nodes", "Size of the value", "Growth per column"]
        print_table("The largest values", header, map(growth_row, runs))
    if "grids" in options.only:
        print_families("Temperature; Left stop", GRIDS, *times)
    if "variants" in options.only:
        print_families("The same for the variants", VARIANTS, *times)
    if "queens" in options.only:
        sides = range(2, 11, 2)
        rows = (queen_row(side, sides, options.seconds) for side in sides)
        print_table("Even queen boards", ["Rows", *(f"{side} columns" for side in sides)], rows)


if __name__ == "__main__":
    main(sys.argv[1:])
