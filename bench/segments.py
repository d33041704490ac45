"""Tables of segments, on two threads within 4 GB: theorems for every n, and long strips."""

import json
import tempfile
from collections.abc import Iterator, Sequence
from fractions import Fraction
from pathlib import Path

from measure import ROOT, SNORTLAB, measure, print_table

LIMITS = ("--threads", "2", "--memory-limit", "4G")
# The paper's boards.
FAMILIES = (
    "tri:n,3",
    "tri:n,3+R2+R3",
    "tri:n,3+L1+R2+R3",
    "tri:n,3+R2",
    "tri:n,3+R3",
    "tri:n,3+L1+R3",
    "tri:n,3+R2+R3+R3'",
    "tri:n,3+L1+L2+R2+R3",
    "tri:n,2",
    "tri:n,2+R1",
    "tri:n,2+R2",
    "path:n",
)
TABLES = (("tri:n,3+R2+R3", "5"), ("tri:n,3", "4.5", "5", "5.5"))
LONG_STRIPS = ("tri:40,3", "tri:100,3", "tri:1000,3", "tri:999999,3", "tri:1000000,3")
SECONDS_FOR_A_BOARD = 10


def theorem(arguments: Sequence[str]) -> tuple[str, str, str, str]:
    """The widest gap between its bounds, the times to prove and to check it, and its size."""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "proof.json")
        proving = measure([SNORTLAB, "prove", *arguments, "--json", "-o", str(file), *LIMITS])
        proof = json.loads(proving.output)
        if not proof["proved"]:
            return "open", f"{proving.seconds:.1f} s", "", ""
        checking = measure([SNORTLAB, "check", str(file), *LIMITS])
        assert checking.code == 0
        size = f"{file.stat().st_size / 1e6:.1f} MB"
    bounds = proof.get("temperatures", [])
    gaps = [Fraction(one["greatest"]) - Fraction(one["least"]) for one in bounds]
    return str(max(gaps, default="")), f"{proving.seconds:.1f} s", f"{checking.seconds:.1f} s", size


def temperature(board: str) -> tuple[str | None, float, float]:
    limit = ("--time-limit", str(SECONDS_FOR_A_BOARD))
    run = measure([SNORTLAB, "value", board, "--temperature", "--json", *limit, *LIMITS])
    return json.loads(run.output)["temperature"], run.seconds, run.peak_mb


def reach(kind: str, longest: int, period: int) -> Iterator[tuple[str, int, str]]:
    """For each residue, how far every member gets its temperature in time."""
    for first in range(1, period + 1):
        reached, slowest = 0, 0.0
        for n in range(first, longest + 1, period):
            found, seconds, _ = temperature(kind.format(n))
            if found is None:
                break
            reached, slowest = n, max(slowest, seconds)
        yield f"{kind.format('n')}, n = {first % period} mod {period}", reached, f"{slowest:.2f} s"


def main() -> None:
    program = str(ROOT / "build" / "bench" / "one_table")
    print_table(
        "One table, until it is shown to repeat, on one thread",
        ("Family, floor and switches", "Result"),
        ((" ".join(table), measure([program, *table]).output.strip()) for table in TABLES),
    )
    claims = [("tri:n,3+kR2+kR3",), *((family, "--temperature") for family in FAMILIES)]
    print_table(
        "Theorems",
        ("prove", "Widest gap", "Time", "Time to check", "Certificate"),
        ((" ".join(claim), *theorem(claim)) for claim in claims),
    )
    print_table(
        "value --temperature",
        ("Board", "Temperature", "Time", "Memory"),
        (
            (board, found, f"{seconds:.2f} s", f"{megabytes:.0f} MB")
            for board in LONG_STRIPS
            for found, seconds, megabytes in [temperature(board)]
        ),
    )
    print_table(
        f"Exact temperatures within {SECONDS_FOR_A_BOARD} s",
        ("Boards", "Up to", "Slowest"),
        (row for rows in (reach("path:{}", 200, 6), reach("tri:{},2", 100, 5)) for row in rows),
    )
