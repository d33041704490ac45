"""The tables of the results page: temperatures, stops, their cost, and the even queen boards."""

import argparse
import itertools
import json
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from measure import SNORTLAB, measure, print_table

GRIDS = [f"tri:n,{rows}" for rows in range(1, 7)]
VARIANTS = [
    "tri:n,2+R2",
    "tri:n,3+R3",
    "tri:n,3+R2+R3",
    "tri:n,3+R2+R3+R3p",
    "tri:n,3+L1+R3",
    "tri:n,3+L1+R2+R3",
    "tri:n,3+L1+L2+R2+R3",
]


LAST_N = 36


@dataclass(frozen=True)
class Result:
    board: str
    answer: dict[str, Any]
    cpu_seconds: float
    peak_mb: float

    def cell(self) -> str:
        outcome = self.answer["outcome"]
        note = f" ({outcome})" if outcome not in ("N", None) else ""
        return f"{self.answer['temperature'] or '?'}; {self.answer['left_stop']}{note}"


def attempt(command: Sequence[str], board: str, seconds: int) -> Result | None:
    limits = ["--threads", "1", "--memory-limit", "4G"]
    run = measure(["prlimit", f"--cpu={seconds}", SNORTLAB, *command, board, "--json", *limits])
    print(*command, board, f"{run.cpu_seconds:.2f} s, exit code {run.code}", file=sys.stderr)
    if run.code != 0:
        return None
    return Result(board, json.loads(run.output), run.cpu_seconds, run.peak_mb)


def walk(command: Sequence[str], family: str, first: int, seconds: int) -> Iterator[Result]:
    """The family's members, until one runs out of CPU time or the next is bound to."""
    for n in range(first, LAST_N + 1):
        result = attempt(command, family.replace("n,", f"{n},"), seconds)
        if result is None:
            return
        yield result
        if result.cpu_seconds > seconds / 2:
            return


def print_families(title: str, values: dict[str, list[Result]], seconds: int) -> None:
    """Each column goes on with the stops alone, from where its canonical forms end."""
    columns = [
        [
            result.cell()
            for result in (*run, *walk(["value", "--stops"], family, len(run) + 1, seconds))
        ]
        for family, run in values.items()
    ]
    rows = itertools.zip_longest(*columns, fillvalue="")
    header = ["n", *(f"`{family}`" for family in values)]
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
    parts = ["grids", "variants", "queens"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    parser.add_argument("--seconds", type=int, default=60, help="CPU time for each board")
    parser.add_argument("--stop-seconds", type=int, default=4, help="the same, for stops alone")
    options = parser.parse_args(arguments)

    def values(families: Sequence[str]) -> dict[str, list[Result]]:
        return {family: list(walk(["value"], family, 1, options.seconds)) for family in families}

    if "grids" in options.only:
        grids = values(GRIDS)
        header = ["Board", "CPU s", "Peak MB", "Nodes", "Size of the value", "Growth per column"]
        print_table("The largest values", header, map(growth_row, grids.values()))
        print_families("Temperature; Left stop", grids, options.stop_seconds)
    if "variants" in options.only:
        print_families("The same for the variants", values(VARIANTS), options.stop_seconds)
    if "queens" in options.only:
        sides = range(2, 11, 2)
        rows = (queen_row(side, sides, options.seconds) for side in sides)
        print_table("Even queen boards", ["Rows", *(f"{side} columns" for side in sides)], rows)


if __name__ == "__main__":
    main(sys.argv[1:])
