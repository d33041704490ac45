"""Finding and checking proofs: pairings on large lattices, strategies, and windows for families."""

import random
import statistics
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from hard_boards import KINDS, graph6, hard_boards
from measure import SNORTLAB, measure, print_table

SIDES = (100, 316, 1000)
FAMILIES = (
    ("tri:n,3+R2+R3", "odd"),
    ("tri:n,3+R2", "even"),
    ("tri:n,3+L2+R1", "even"),
    ("path:n + path:1", "even"),
    ("tri:n,2+3R2", "even"),
)
SEARCHED = ("tri:21,3+R2+R3", "tri:23,3+R2+R3")
# With so many more vertices, the seeded boards take `solve` up to a second or so.
EXTRA_VERTICES = (8, 14, 20)
THIN = {"strip3": range(76, 93, 8), "tree": range(70, 83, 4), "outerplanar": range(100, 121, 10)}
PARTS = {"path:{}": (5, 12), "tri:{},2": (3, 6), "tri:{},3": (2, 4), "cycle:{}": (5, 12)}
PARTS |= {"star:{}": (2, 8), "grid:{},3": (2, 4)}
SUM_SIZES = (*range(6, 25, 2), 40, 60, 100)
PATIENCE = 30
REPEATS = 3


def cpu_seconds(*arguments: str) -> float:
    runs = [measure([SNORTLAB, *arguments]) for _ in range(REPEATS)]
    if any(run.code != 0 for run in runs):
        raise SystemExit(f"snortlab {' '.join(arguments)} failed")
    return statistics.median(run.cpu_seconds for run in runs)


def prove_and_check(*arguments: str) -> tuple[float, float, float]:
    """The seconds of each, and the certificate's megabytes."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "certificate.json"
        proving = cpu_seconds("prove", *arguments, "--threads", "1", "-o", str(path))
        return proving, cpu_seconds("check", str(path)), path.stat().st_size / 2**20


def lattice_rows() -> Iterator[Sequence[str]]:
    for side in SIDES:
        proving, checking, megabytes = prove_and_check(f"tri:{side},{side}")
        times = [f"{s:.3f} s ({1e6 * s / side**2:.1f})" for s in (proving, checking)]
        yield [f"`tri:{side},{side}`", f"{side**2:,}", *times, f"{megabytes:.1f} MB"]


def strategy_rows() -> Iterator[Sequence[str]]:
    for board in SEARCHED:
        solving = cpu_seconds("solve", board, "--method", "search", "--threads", "1")
        proving, checking, megabytes = prove_and_check(board, "--max-window", "1")
        times = [f"{s:.2f} s" for s in (solving, proving, checking)]
        yield [f"`{board}`", *times, f"{megabytes:.0f} MB"]


def promise_boards() -> Iterator[tuple[str, list[str]]]:
    for seed, extra in enumerate(EXTRA_VERTICES, 1):
        yield from ((board.name, board.arguments()) for board in hard_boards(seed, extra))
    rng = random.Random(1)
    for kind, sizes in THIN.items():
        for size in sizes:
            yield f"{kind}-{size}", [f"g6:{graph6(size, KINDS[kind][0](rng, size))}"]
    for count in SUM_SIZES:
        kinds = rng.choices(list(PARTS), k=count)
        yield f"sum of {count}", [kind.format(rng.randint(*PARTS[kind])) for kind in kinds]


def promise_rows() -> Iterator[Sequence[str]]:
    """What `solve` settles in a second, `prove` should certify within its patience."""
    for name, board in promise_boards():
        arguments = [*board, "--threads", "1", "--time-limit"]
        solving = measure([SNORTLAB, "solve", *arguments, "1"])
        if solving.code == 0:
            proving = measure([SNORTLAB, "prove", *arguments, str(PATIENCE)])
            times = (
                f"{r.cpu_seconds:.2f} s" if r.code == 0 else "limit" for r in (solving, proving)
            )
            yield [name, *times]


def family_rows() -> Iterator[Sequence[str]]:
    for family, parity in FAMILIES:
        proving, checking, megabytes = prove_and_check(family, "--parity", parity)
        yield [
            f"`{family}`, {parity}",
            f"{proving:.2f} s",
            f"{checking:.2f} s",
            f"{megabytes:.1f} MB",
        ]


def main() -> None:
    print_table(
        "Pairings (CPU time, and microseconds a vertex)",
        ["Board", "Vertices", "`prove`", "`check`", "Certificate"],
        lattice_rows(),
    )
    print_table(
        "Strategies, with no window (CPU time)",
        ["Board", "`solve`", "`prove`", "`check`", "Certificate"],
        strategy_rows(),
    )
    print_table("Search and proof (CPU time)", ["Board", "`solve`", "`prove`"], promise_rows())
    print_table(
        "Families (CPU time)", ["Family", "`prove`", "`check`", "Certificate"], family_rows()
    )


if __name__ == "__main__":
    main()
