"""The wall search: its speed beside canonical forms, the cost of the walls, threads and reach."""

import json
import sys
from collections.abc import Iterator

from hard_boards import hard_boards
from measure import SNORTLAB, Run, geometric_mean, measure, print_table

# The search's weights were fitted on other seeds.
SEEDS = (1, 2, 3)
SMALLER_BY = -12
WITHIN_REACH_OF_FORMS = ("tri:6,6", "tri:9,4", "tri:13,3", "tri:23,2", "path:33")
LARGE = ("tri:7,7", "tri:8,7", "tri:25,3", "tri:16,4", "path:64", "tri:8,8", "tri:9,9")


def value(*arguments: str, threads: int = 2) -> tuple[str, Run]:
    limits = ["--threads", str(threads), "--memory-limit", "4G", "--time-limit", "600"]
    run = measure([SNORTLAB, "value", *arguments, *limits, "--json"])
    return json.loads(run.output)["temperature"] or "unknown", run


def kinds() -> Iterator[list[str]]:
    for boards in zip(*(hard_boards(seed, SMALLER_BY) for seed in SEEDS), strict=True):
        row = [boards[0].name]
        for flag in ("--temperature", "--thermograph"):
            runs = [value(*board.arguments(), flag)[1] for board in boards]
            row.append(f"{1000 * geometric_mean(run.seconds for run in runs):.0f}")
        yield row


def beside_forms() -> Iterator[list[str]]:
    for board in WITHIN_REACH_OF_FORMS:
        (by_walls, quick), (by_form, slow) = value(board, "--temperature"), value(board)
        if by_walls != by_form:
            sys.exit(f"the temperatures of {board} differ: {by_walls} and {by_form}")
        yield [f"`{board}`", by_walls, f"{quick.seconds:.3f}", f"{slow.seconds:.1f}"]


def large() -> Iterator[list[str]]:
    for board in LARGE:
        temperature, run = value(board, "--temperature")
        nodes = f"{json.loads(run.output)['nodes']:,}"
        yield [f"`{board}`", temperature, nodes, f"{run.seconds:.2f}", f"{run.peak_mb:,.0f}"]


def threads() -> Iterator[list[str]]:
    for board in ("tri:9,6", "tri:16,4"):
        one, two = (value(board, "--temperature", threads=count)[1].seconds for count in (1, 2))
        yield [f"`{board}`", f"{one:.1f}", f"{two:.1f}", f"{one / two:.2f}x"]


def main() -> None:
    print_table("Boards without symmetry", ["Kind", "Temperature, ms", "Thermograph, ms"], kinds())
    header = ["Board", "Temperature", "By walls, s", "By the canonical form, s"]
    print_table("Beside canonical forms", header, beside_forms())
    print_table("Threads", ["Board", "1 thread, s", "2 threads, s", "Gain"], threads())
    print_table("Large boards", ["Board", "Temperature", "Nodes", "s", "Peak MB"], large())


if __name__ == "__main__":
    main()
