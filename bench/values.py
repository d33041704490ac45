"""The speed of `value`: beside cgt-tools, on large boards, on threads, and with techniques off."""

import argparse
import importlib.metadata
import json
import os
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

from measure import ROOT, SNORTLAB, Run, geometric_mean, measure, print_table

PEER_BOARDS = [
    "tri:4,4",
    "tri:6,3",
    "tri:11,2",
    "tri:4,5",
    "cycle:22",
    "grid:4,4",
    "grid:3,6",
    "path:20",
]
LARGE_BOARDS = ["apollonian:4", "tri:18,2", "tri:6,5", "tri:11,3", "path:28", "grid:4,6"]
THREAD_BOARDS = ["grid:5,5", "path:30"]
SWITCH_BOARDS = ["tri:5,5", "grid:3,6", "path:20", "torus:4,5"]
TECHNIQUES = ["spare-moves", "components", "dominance", "identity", "nauty", "profiles"]


def median_run(command: Sequence[str], repeats: int) -> Run:
    runs = sorted((measure(command) for _ in range(repeats)), key=lambda run: run.cpu_seconds)
    if any(run.code != 0 for run in runs):
        raise SystemExit(f"{shlex.join(command)} failed")
    return runs[repeats // 2]


def run_value(board: str, repeats: int = 1, threads: int = 1) -> Run:
    limits = ["--threads", str(threads), "--memory-limit", "4G"]
    return median_run([SNORTLAB, "value", board, "--json", *limits], repeats)


def snortlab(*arguments: str, stdin: str = "") -> str:
    return subprocess.check_output([SNORTLAB, *arguments], input=stdin, text=True)


def run_peer(command: str, board: str) -> Run:
    lines = [line.split() for line in snortlab("convert", board, "--to", "dimacs").splitlines()]
    numbers = [line[2] for line in lines if line[0] == "p"]
    numbers += [str(int(end) - 1) for line in lines if line[0] == "e" for end in line[1:]]
    with tempfile.NamedTemporaryFile("w") as graph:
        print(*numbers, file=graph, flush=True)
        return median_run([*shlex.split(command), graph.name], 1)


def kept_run(folder: Path | None, name: str, command: str, board: str) -> Run:
    if folder is None:
        return run_peer(command, board)
    file = folder / f"{name} {board}.json"
    if not file.exists():
        folder.mkdir(parents=True, exist_ok=True)
        file.write_text(json.dumps(asdict(run_peer(command, board))))
    return Run(**json.loads(file.read_text()))


def compare(name: str, command: str, boards: Sequence[str], folder: Path | None) -> None:
    """The peer's start-up, measured on one vertex, is taken off its time. Ours is left in."""
    start_up = kept_run(folder, name, command, "path:1").cpu_seconds
    rows: list[list[object]] = []
    ratios = []
    for board in boards:
        theirs, ours = kept_run(folder, name, command, board), run_value(board, 9)
        if snortlab("calc", "-", stdin=f'{theirs.output} == snort("{board}")') != "true\n":
            raise SystemExit(f"{name} and snortlab disagree on {board}")
        seconds = theirs.cpu_seconds - start_up
        ratios.append(seconds / ours.cpu_seconds)
        times = [f"{seconds:.1f}", f"{ours.cpu_seconds:.4f}", f"{ratios[-1]:,.0f}"]
        rows.append([f"`{board}`", *times, f"{theirs.peak_mb:,.0f}", f"{ours.peak_mb:.0f}"])
    rows.append(["Geometric mean", "", "", f"{geometric_mean(ratios):,.0f}", "", ""])
    header = ["Board", "Its CPU s", "Our CPU s", "Ratio", "Its peak MB", "Our peak MB"]
    print_table(f"Values beside {name}", header, rows)


def installed_peers() -> list[tuple[str, str]]:
    try:
        name = f"cgt-py {importlib.metadata.version('cgt-py')}"
    except importlib.metadata.PackageNotFoundError:
        print("\ncgt-py is not installed: `pip install cgt-py anywidget` adds it to the benchmark.")
        return []
    return [(name, shlex.join([sys.executable, str(ROOT / "bench" / "values_peer.py")]))]


def large_row(board: str) -> list[object]:
    run = run_value(board)
    answer = json.loads(run.output)
    counts = [f"{answer[field]:,}" for field in ("vertices", "nodes", "size")]
    return [f"`{board}`", *counts, f"{run.cpu_seconds:.2f}", f"{run.peak_mb:.0f}"]


def thread_row(board: str, threads: int) -> list[object]:
    one, many = run_value(board), run_value(board, threads=threads)
    seconds = [f"{time:.2f}" for time in (one.seconds, many.seconds, one.seconds / many.seconds)]
    return [f"`{board}`", *seconds, f"{many.cpu_seconds / one.cpu_seconds:.2f}"]


def print_switches() -> None:
    build = Path(SNORTLAB).parent
    subprocess.run(
        ["cmake", "--build", build, "-t", "value_switches"], check=True, stdout=sys.stderr
    )

    def seconds(board: str, technique: str) -> float:
        return median_run([str(build / "value_switches"), board, technique], 1).cpu_seconds

    usual = {board: min(seconds(board, "nothing") for _ in range(3)) for board in SWITCH_BOARDS}
    print_table(
        "CPU time of a value with one technique off, as a multiple of the usual",
        ["Off", *(f"`{board}`" for board in usual)],
        ([off, *(f"{seconds(b, off) / usual[b]:.1f}" for b in usual)] for off in TECHNIQUES),
    )


def main(arguments: Sequence[str] = ()) -> None:
    parts = ["peers", "large", "threads", "switches"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    parser.add_argument("--boards", nargs="+", default=PEER_BOARDS, help="to run the peers on")
    parser.add_argument(
        "--peer",
        nargs=2,
        action="append",
        default=[],
        metavar=("NAME", "COMMAND"),
        help="another program that does what values_peer.py does",
    )
    parser.add_argument("--keep", type=Path, help="a folder that keeps the peers' runs for reuse")
    options = parser.parse_args(arguments)

    if "peers" in options.only:
        for name, command in options.peer + installed_peers():
            compare(name, command, options.boards, options.keep)
    if "large" in options.only:
        header = ["Board", "Vertices", "Nodes", "Size of the value", "CPU s", "Peak MB"]
        print_table("Large values", header, map(large_row, LARGE_BOARDS))
    if "threads" in options.only:
        threads = len(os.sched_getaffinity(0))
        header = ["Board", "1 thread, s", f"{threads} threads, s", "Speed-up", "Ratio of CPU times"]
        print_table("Values on threads", header, (thread_row(b, threads) for b in THREAD_BOARDS))
    if "switches" in options.only:
        print_switches()


if __name__ == "__main__":
    main(sys.argv[1:])
