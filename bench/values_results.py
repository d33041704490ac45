"""Temperatures and stops of the triangular grids, and how their cost grows, for docs/results.md."""

import argparse
import itertools
import json
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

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


@dataclass(frozen=True)
class Result:
    board: str
    cell: str
    size: int
    nodes: int
    cpu_seconds: float
    peak_mb: float


def walk(family: str, seconds: int) -> Iterator[Result]:
    """The members from n = 1, until one runs out of CPU time or the next is bound to."""
    for n in itertools.count(1):
        board = family.replace("n,", f"{n},")
        command = [SNORTLAB, "value", board, "--json", "--threads", "1", "--memory-limit", "4G"]
        run = measure(["prlimit", f"--cpu={seconds}", *command])
        if run.code != 0:
            return
        answer = json.loads(run.output)
        cell = f"{answer['temperature']}; {answer['left_stop']}"
        if answer["outcome"] != "N":
            cell += f" ({answer['outcome']})"
        yield Result(board, cell, answer["size"], answer["nodes"], run.cpu_seconds, run.peak_mb)
        if run.cpu_seconds > seconds / 2:
            return


def print_results(title: str, results: dict[str, list[Result]]) -> None:
    rows = itertools.zip_longest(*([one.cell for one in run] for run in results.values()))
    print_table(
        title,
        ["n", *(f"`{family}`" for family in results)],
        ([n, *(cell or "" for cell in row)] for n, row in enumerate(rows, 1)),
    )


def growth_row(run: Sequence[Result]) -> list[object]:
    last = run[-1]
    steps = min(4, len(run) // 3)
    growth = (last.nodes / run[-1 - steps].nodes) ** (1 / steps)
    costs = [f"{last.cpu_seconds:.1f}", f"{last.peak_mb:.0f}", f"{last.nodes:,}", f"{last.size:,}"]
    return [f"`{last.board}`", *costs, f"{growth:.1f}"]


def main(arguments: Sequence[str] = ()) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=60, help="CPU time for each grid")
    parser.add_argument("--variant-seconds", type=int, default=10, help="and for each variant")
    options = parser.parse_args(arguments)

    grids = {family: list(walk(family, options.seconds)) for family in GRIDS}
    print_results("Temperature; Left stop", grids)
    print_table(
        f"The largest values found in {options.seconds} s",
        ["Board", "CPU s", "Peak MB", "Nodes", "Size of the value", "Growth of nodes per column"],
        map(growth_row, grids.values()),
    )
    variants = {family: list(walk(family, options.variant_seconds)) for family in VARIANTS}
    print_results("Temperature; Left stop of the variants", variants)


if __name__ == "__main__":
    main(sys.argv[1:])
