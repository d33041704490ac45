"""Censuses: outcomes beside geng, temperatures beside cgt-py, and memory against input length."""

import importlib
import importlib.metadata
import importlib.util
import random
import re
import shlex
import shutil
import tempfile
import time
from collections.abc import Iterator
from fractions import Fraction
from pathlib import Path

from measure import SNORTLAB, Run, measure, print_table

GENG = shutil.which("nauty-geng") or "geng"
CENSUS = f"{shlex.quote(SNORTLAB)} census"
SAMPLE = 2000
MEMORY_LIMIT_MB = 64

Row = tuple[object, ...]


def shell(command: str) -> Run:
    run = measure(["sh", "-c", command])
    if run.code != 0:
        raise SystemExit(f"failed: {command}")
    return run


def outcomes() -> Iterator[Row]:
    alone = shell(f"{GENG} -cq 10 >/dev/null")
    yield "`geng -c 10` alone", f"{alone.seconds:.1f}", f"{alone.cpu_seconds:.1f}", ""
    piped = shell(f"{GENG} -cq 10 | {CENSUS} - --fields graph6,outcome 2>&1 >/dev/null")
    if not re.search("11,716,571 boards .* 6,519 P$", piped.output):
        raise SystemExit(f"wrong counts: {piped.output}")
    ratios = f"{piped.seconds / alone.seconds:.2f}, {piped.cpu_seconds / alone.cpu_seconds:.2f}"
    yield "piped into `census`", f"{piped.seconds:.1f}", f"{piped.cpu_seconds:.1f}", ratios


def edges_of(graph6: str) -> list[tuple[int, int]]:
    bits = "".join(f"{ord(byte) - 63:06b}" for byte in graph6[1:])
    pairs = [(u, v) for v in range(ord(graph6[0]) - 63) for u in range(v)]
    return [pair for pair, bit in zip(pairs, bits, strict=False) if bit == "1"]


def peer_seconds(temperatures: dict[str, str]) -> tuple[float, float]:
    """Wall and CPU seconds for one graph of a sample, whose temperatures must agree with ours."""
    peer = importlib.import_module("cgt_py")
    sample = random.Random(1).sample(sorted(temperatures), SAMPLE)
    graphs = [edges_of(graph6) for graph6 in sample]
    wall, cpu = time.perf_counter(), time.process_time()
    found = [peer.Snort(9, edges).canonical_form.temperature for edges in graphs]
    wall, cpu = time.perf_counter() - wall, time.process_time() - cpu
    for graph6, temperature in zip(sample, found, strict=True):
        if Fraction(re.sub(r"[^-\d/]", "", repr(temperature))) != Fraction(temperatures[graph6]):
            raise SystemExit(f"the temperatures of {graph6} differ")
    return wall / SAMPLE, cpu / SAMPLE


def temperatures() -> Iterator[Row]:
    command = f"{GENG} -cq 9 | {CENSUS} - --fields graph6,temperature"
    runs = {"one thread": shell(f"{command} --threads 1"), "all cores": shell(command)}
    found = dict(line.split() for line in runs["one thread"].output.splitlines()[1:])
    peer = peer_seconds(found) if importlib.util.find_spec("cgt_py") else None
    if peer:
        version = importlib.metadata.version("cgt-py")
        yield f"cgt-py {version}", f"{peer[0] * 1e6:.0f}", f"{peer[1] * 1e6:.0f}", ""
    for name, run in runs.items():
        wall, cpu = run.seconds / len(found), run.cpu_seconds / len(found)
        ratios = f"{peer[0] / wall:.0f}, {peer[1] / cpu:.0f}" if peer else "no cgt-py"
        yield f"`census`, {name}", f"{wall * 1e6:.1f}", f"{cpu * 1e6:.1f}", ratios


def memory() -> Iterator[Row]:
    limit = f"--memory-limit {MEMORY_LIMIT_MB}M"
    for fields, count in [("outcome", 1_000_000), ("temperature", 100_000)]:
        peaks = []
        for lines in (count, 10 * count):
            with tempfile.TemporaryDirectory() as folder:
                options = f"--fields {fields} {limit} --store {Path(folder) / 'results.db'}"
                run = shell(f"{GENG} -cq 10 | head -{lines} | {CENSUS} - {options} >/dev/null")
            peaks.append(f"{run.peak_mb:.0f}")
        yield f"`{fields}`", f"{count:,}", *peaks


def main() -> None:
    print_table(
        "Outcomes of the 11,716,571 connected graphs on 10 vertices",
        ["Run", "Seconds", "CPU seconds", "Times geng (wall, CPU)"],
        outcomes(),
    )
    print_table(
        "Temperatures of the 261,080 connected graphs on 9 vertices",
        ["Program", "µs a graph", "CPU µs a graph", "Times as fast (wall, CPU)"],
        temperatures(),
    )
    print_table(
        f"Peak memory under a limit of {MEMORY_LIMIT_MB} MB, with a store",
        ["Field", "Graphs", "MB", "MB on ten times as many"],
        memory(),
    )


if __name__ == "__main__":
    main()
