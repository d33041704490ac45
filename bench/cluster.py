"""What Dask costs beside threads, on one machine. Needs the Python package in build/python."""

import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from measure import ROOT, print_table

THREADS = 2
HARD_BOARDS = ("grid:6,7", "grid:6,6", "grid:4,10")


def timed(job: Callable[..., object], *arguments: object, **options: object) -> tuple[float, float]:
    """Wall and CPU seconds. The scheduler and the worker are in this process, so they count."""
    wall, cpu = time.perf_counter(), time.process_time()
    job(*arguments, **options)
    return time.perf_counter() - wall, time.process_time() - cpu


def row(name: str, threads: tuple[float, float], dask: tuple[float, float]) -> list[object]:
    return [
        name,
        *(f"{seconds:.2f}" for seconds in (*threads, *dask)),
        f"{dask[1] / threads[1]:.1f}",
    ]


def rows(folder: Path) -> Iterator[list[object]]:
    import snortlab
    from snortlab import cluster

    graphs = folder / "connected-8.g6"
    graphs.write_bytes(subprocess.check_output(["nauty-geng", "-cq", "8"]))
    censuses: list[tuple[str, object, dict[str, object]]] = [
        ("Census of 11,117 graphs on 8 vertices, temperature", graphs, {"fields": "temperature"}),
        (
            "Census of `tri:n,3`, n = 1..8, temperature",
            "tri:n,3",
            {"fields": "temperature", "n": "1..8"},
        ),
    ]
    with cluster.local_client(THREADS) as client:
        for number, (name, source, asked) in enumerate(censuses):
            alone = timed(
                snortlab.census, source, threads=THREADS, store=folder / f"a{number}", **asked
            )
            spread = timed(
                cluster.census, source, client=client, store=folder / f"b{number}", **asked
            )
            yield row(name, alone, spread)
        for board in HARD_BOARDS:
            alone = timed(snortlab.solve, board, method="search", threads=THREADS)
            spread = timed(cluster.solve, board, client=client, local_seconds=0)
            yield row(f"Solve `{board}` by search", alone, spread)


def main() -> None:
    sys.path.insert(0, str(ROOT / "build" / "python"))
    header = [
        "Job",
        "Threads, wall s",
        "Threads, CPU s",
        "Dask, wall s",
        "Dask, CPU s",
        "CPU ratio",
    ]
    with tempfile.TemporaryDirectory() as folder:
        print_table(f"Dask beside threads, {THREADS} of each", header, rows(Path(folder)))


if __name__ == "__main__":
    main()
