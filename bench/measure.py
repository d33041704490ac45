"""Running a command under measurement, and printing tables."""

import os
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SNORTLAB = os.environ.get("SNORTLAB", str(ROOT / "build" / "snortlab"))


@dataclass(frozen=True)
class Run:
    output: str
    code: int
    seconds: float
    cpu_seconds: float
    peak_mb: float


def measure(command: Sequence[str], quiet: bool = False) -> Run:
    """Runs the command once. GNU time gives its peak memory without this process's share."""
    with tempfile.NamedTemporaryFile("r") as peak:
        start = time.perf_counter()
        timed = ["time", "--format=%M", f"--output={peak.name}", *command]
        errors = subprocess.DEVNULL if quiet else None
        with subprocess.Popen(timed, stdout=subprocess.PIPE, stderr=errors, text=True) as process:
            output = process.stdout.read() if process.stdout else ""
            _, status, usage = os.wait4(process.pid, 0)
            process.returncode = os.waitstatus_to_exitcode(status)
        seconds = time.perf_counter() - start
        peak_mb = int(peak.read().split()[-1]) / 1024
    return Run(output, process.returncode, seconds, usage.ru_utime + usage.ru_stime, peak_mb)


def geometric_mean(ratios: Iterable[float]) -> float:
    return statistics.geometric_mean(ratios)


def print_table(title: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Prints a Markdown table, each row as soon as it is made."""
    print(f"\n### {title}\n\n| {' | '.join(header)} |\n|{'---|' * len(header)}", flush=True)
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)
