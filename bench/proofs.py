"""Finding and checking proofs: pairings on large lattices, strategies, and windows for families."""

import statistics
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from measure import SNORTLAB, measure, print_table

SIDES = (100, 316, 1000)
FAMILIES = (("tri:n,3+R2+R3", "odd"), ("tri:n,3+R2", "even"), ("tri:n,3+L2+R1", "even"))
SEARCHED = ("tri:21,3+R2+R3", "tri:23,3+R2+R3")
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
    print_table(
        "Families (CPU time)", ["Family", "`prove`", "`check`", "Certificate"], family_rows()
    )


if __name__ == "__main__":
    main()
