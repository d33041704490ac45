"""The outcome search: its speed, what each technique is worth, threads, memory and growth."""

import json
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from hard_boards import HardBoard, hard_boards
from measure import ROOT, SNORTLAB, geometric_mean, measure, print_table

# The search's weights were fitted on other seeds.
SEEDS = (1, 2, 3)
TECHNIQUES = ("star-bound", "zones", "ordering", "dominance", "spare-moves", "table")
FAMILIES: dict[str, tuple[Callable[[int], str], Sequence[int]]] = {
    "`tri:n,2+R1`": (lambda n: f"tri:{n},2+R1", range(24, 99, 4)),
    "`tri:n,3+R2+R3`": (lambda n: f"tri:{n},3+R2+R3", range(19, 99, 2)),
    "`tri:n,n`": (lambda n: f"tri:{n},{n}", range(6, 99)),
    "`grid:n,3`": (lambda n: f"grid:{n},3", range(13, 99, 2)),
    "`path:n`": (lambda n: f"path:{n}", range(40, 999, 6)),
    "`queen:n,n`": (lambda n: f"queen:{n},{n}", range(10, 32, 2)),
}


@dataclass(frozen=True)
class Result:
    outcome: str | None
    nodes: int
    seconds: float
    peak_mb: float = 0


def solve(*arguments: str) -> Result:
    """The seconds are those of the whole process."""
    run = measure([SNORTLAB, "solve", *arguments, "--method", "search", "--json"])
    answer = json.loads(run.output)
    return Result(answer["outcome"], answer["nodes"], run.seconds, run.peak_mb)


def solve_without(board: str, tints: str, *techniques: str) -> Result:
    """The seconds are those of the search alone."""
    run = measure([str(ROOT / "build/bench/techniques"), board, tints, *techniques])
    outcome, nodes, seconds = run.output.split()
    return Result(outcome, int(nodes), float(seconds))


def agree(*results: Result) -> None:
    if len({result.outcome for result in results}) != 1:
        sys.exit(f"the outcomes differ: {results}")


def kinds() -> Iterator[list[str]]:
    for boards in zip(*map(hard_boards, SEEDS), strict=True):
        results = [solve(*board.arguments(), "--threads", "2") for board in boards]
        yield [
            boards[0].name,
            f"{geometric_mean(result.nodes + 1 for result in results):,.0f}",
            f"{1000 * geometric_mean(result.seconds for result in results):.0f}",
            f"{max(result.peak_mb for result in results):.0f}",
        ]


def technique_row(name: str, boards: Sequence[tuple[str, str]], *off: str) -> list[str]:
    pairs = [(solve_without(*board), solve_without(*board, *off)) for board in boards]
    for pair in pairs:
        agree(*pair)
    nodes = geometric_mean((slow.nodes + 1) / (fast.nodes + 1) for fast, slow in pairs)
    seconds = geometric_mean(slow.seconds / fast.seconds for fast, slow in pairs)
    return [name, f"{nodes:,.1f}x", f"{seconds:,.1f}x"]


def techniques() -> Iterator[list[str]]:
    def spelled(boards: list[HardBoard]) -> list[tuple[str, str]]:
        return [(f"g6:{board.graph6}", board.tints) for board in boards]

    boards = spelled(hard_boards(SEEDS[0], -4))
    for technique in (*TECHNIQUES, "avx512", "vectors"):
        yield technique_row(technique, boards, technique)
    yield technique_row("symmetry, on `torus:6,6`", [("torus:6,6", "")], "symmetry")
    yield technique_row("the tax, on `tri:23,3+R2+R3`", [("tri:23,3+R2+R3", "")], "tax")
    parts = "grid:2,4 + grid:2,6 + cycle:8 + cycle:10 + tri:5,4"
    yield technique_row(f"values, on `{parts}`", [(parts, "")], "values")


def threads() -> Iterator[list[str]]:
    for board in ("tri:25,3+R2+R3", "grid:17,3+R1", "path:49"):
        one, two = (solve(board, "--threads", count) for count in "12")
        agree(one, two)
        ratio = one.seconds / two.seconds
        yield [f"`{board}`", f"{one.seconds:.1f}", f"{two.seconds:.1f}", f"{ratio:.2f}x"]


def memory() -> Iterator[list[str]]:
    for limit in ("8G", "40M", "20M", "17M"):
        result = solve("tri:25,3+R2+R3", "--threads", "2", "--memory-limit", limit)
        figures = f"{result.nodes:,}", f"{result.seconds:.1f}", f"{result.peak_mb:.0f}"
        yield [limit, str(result.outcome), *figures]


def growth(seconds: float = 60) -> Iterator[list[str]]:
    """Stops at a board that runs out of time, or once the next is sure to."""
    for family, (member, sizes) in FAMILIES.items():
        done: list[tuple[int, Result]] = []
        for n in sizes:
            result = solve(member(n), "--threads", "2", "--time-limit", str(seconds))
            if result.outcome is None:
                break
            done.append((n, result))
            if result.seconds > seconds / 3:
                break
        steps = ", ".join(f"{n}: {result.seconds:.2f}" for n, result in done)
        n, last = done[-1]
        figures = f"{last.nodes:,}", f"{last.peak_mb:,.0f}"
        yield [family, steps, f"`{member(n)}`", str(last.outcome), *figures]


def main() -> None:
    print_table("Boards without symmetry", ["Kind", "Nodes", "ms", "Peak MB"], kinds())
    print_table("Techniques", ["Switched off", "Nodes", "Time"], techniques())
    print_table("Threads", ["Board", "1 thread, s", "2 threads, s", "Gain"], threads())
    print_table("Memory", ["Limit", "Class", "Nodes", "s", "Peak MB"], memory())
    header = ["Family", "n: seconds", "Largest in a minute", "Class", "Nodes", "Peak MB"]
    print_table("Growth", header, growth())


if __name__ == "__main__":
    main()
