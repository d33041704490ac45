"""Finding and checking proofs: pairings on large lattices, strategies, and windows for families."""

import statistics
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from hard_boards import hard_boards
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
SUMS = (
    "path:5 + path:7 + path:8 + path:9 + path:10 + path:11",
    "tri:4,3 + tri:5,2 + tri:3,3 + tri:6,2 + tri:2,4 + tri:7,2 + grid:3,3",
    " + ".join(f"star:{k} + wheel:{k + 1}" for k in range(2, 9)) + " + path:8 + cycle:9",
)
# With so many more vertices, the seeded boards take `solve` up to a second or so.
EXTRA_VERTICES = 8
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


def promise_rows() -> Iterator[Sequence[str]]:
    """What `solve` settles in a second, `prove` should certify within its patience."""
    boards = [(board.name, board.arguments()) for board in hard_boards(1, EXTRA_VERTICES)]
    for name, board in [*boards, *((f"`{one}`", [one]) for one in SUMS)]:
        limits = ["--threads", "1", "--time-limit", str(PATIENCE)]
        runs = [measure([SNORTLAB, command, *board, *limits]) for command in ("solve", "prove")]
        yield [name, *(f"{run.cpu_seconds:.2f} s" if run.code == 0 else "limit" for run in runs)]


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
