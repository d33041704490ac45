"""Whether every phase keeps to its limits of time and memory, and to Ctrl-C.

A command must end within half a second of its time limit or of Ctrl-C, and its peak memory must be
within a tenth over its limit. The exit code is 1 if one does not. Words on the command line choose
the cases whose names hold them.
"""

import json
import os
import random
import re
import signal
import socket
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from measure import SNORTLAB, print_table

GRACE_SECONDS = 0.5
GRACE_MEMORY = 1.1
PATIENCE_SECONDS = 60
HARD = {"board": "tri:9,9", "remove": ["1,1", "2,5", "7,3", "4,4"]}

# What was allowed, what was measured, and whether that keeps the limit.
Finding = tuple[str, str, bool]


@dataclass(frozen=True)
class Ending:
    code: int
    seconds: float
    peak_mb: float
    output: str


def run(
    arguments: Sequence[str],
    interrupt_after: float | None = None,
    unread: bool = False,
    before: Sequence[str] = (),
) -> Ending:
    """With `unread`, standard output is a pipe that nobody reads."""
    with tempfile.NamedTemporaryFile("r") as peak, tempfile.TemporaryFile("w+") as output:
        command = ["time", "--format=%M", f"--output={peak.name}", *before, SNORTLAB, *arguments]
        start = time.perf_counter()
        with subprocess.Popen(
            command,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE if unread else output,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        ) as process:
            for wait, then in (
                (interrupt_after, signal.SIGINT),
                (PATIENCE_SECONDS, signal.SIGKILL),
            ):
                if wait is not None:
                    try:
                        process.wait(wait)
                    except subprocess.TimeoutExpired:
                        os.killpg(process.pid, then)
        seconds = time.perf_counter() - start
        output.seek(0)
        kilobytes = int((peak.read().split() or ["0"])[-1])
        return Ending(process.returncode, seconds, kilobytes / 1024, output.read())


def timed(seconds: float, *arguments: str, unread: bool = False) -> Finding:
    end = run([*arguments, "--time-limit", str(seconds)], unread=unread)
    kept = end.seconds <= seconds + GRACE_SECONDS and end.code in (0, 3)
    return f"{seconds} s", f"{end.seconds:.2f} s, exit {end.code}", kept


def interrupted(seconds: float, *arguments: str, unread: bool = False) -> Finding:
    end = run(arguments, seconds, unread)
    kept = end.seconds <= seconds + GRACE_SECONDS and end.code in (0, 3, 130)
    return f"Ctrl-C at {seconds} s", f"{end.seconds:.2f} s, exit {end.code}", kept


def confined(megabytes: int, *arguments: str) -> Finding:
    end = run([*arguments, "--memory-limit", f"{megabytes}M"])
    kept = end.peak_mb <= megabytes * GRACE_MEMORY and end.code in (0, 3)
    return f"{megabytes} MB", f"{end.peak_mb:.0f} MB, exit {end.code}", kept


def answered(seconds: float, *arguments: str) -> Finding:
    end = run([*arguments, "--time-limit", str(seconds)])
    kept = end.seconds <= seconds + GRACE_SECONDS and end.code == 0
    return f"an answer in {seconds} s", f"{end.seconds:.2f} s, exit {end.code}", kept


def says_so_in_json(*arguments: str) -> Finding:
    end = run([*arguments, "--json", "--time-limit", "0.1"])
    limit = json.loads(end.output or "{}").get("limit")
    return "JSON at 0.1 s", f"{end.seconds:.2f} s: {limit}", bool(limit) and end.seconds <= 0.6


def plays_in_proportion() -> Finding:
    """The time for a move may grow with the board, as choosing one looks at all of it."""
    ends = [run(["play", f"tri:{n},{n}", "--engine", "both", "--json"]) for n in (30, 95)]
    small, large = (end.seconds for end in ends)
    kept = large <= 10 * small + GRACE_SECONDS and not any(end.code for end in ends)
    return "10 times the time of tri:30,30", f"{large:.2f} s against {small:.2f} s", kept


def too_large_a_file(*arguments: str) -> Finding:
    before = set(os.listdir())
    end = run(arguments, before=["sh", "-c", 'ulimit -f 1; exec "$@"', "sh"])
    left = set(os.listdir()) - before
    return "ulimit -f 1", f"exit {end.code}, {len(left)} files left", end.code == 2 and not left


def with_locked_store(check: Callable[..., Finding]) -> Finding:
    run(["census", "path:3", "--store", "locked.db"])
    with closing(sqlite3.connect("locked.db", isolation_level=None)) as holder:
        holder.execute("BEGIN EXCLUSIVE")
        return check(1, "census", "path:n", "--n", "1..9", "--store", "locked.db")


@contextmanager
def server() -> Iterator[tuple[int, int]]:
    """The process id and the port of a server of our own."""
    command = [SNORTLAB, "serve", "--port", "0", "--memory-limit", "64M", "--time-limit", "10"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            line = process.stdout.readline() if process.stdout else ""
            yield process.pid, int(re.findall(r":(\d+)/", line)[0])
        finally:
            process.kill()


def connect(port: int) -> socket.socket:
    return socket.create_connection(("127.0.0.1", port), PATIENCE_SECONDS)


def seconds_for_the_page(port: int) -> float:
    start = time.perf_counter()
    with connect(port) as link:
        link.sendall(b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n")
        if not link.recv(100).startswith(b"HTTP/1.1 200"):
            return float("inf")
    return time.perf_counter() - start


def long_header() -> Finding:
    with server() as (pid, port):
        with connect(port) as link, suppress(ConnectionError):
            link.sendall(b"GET / HTTP/1.1\r\nX: ")
            for _ in range(300):
                link.sendall(b"x" * 2**20)
        seconds_for_the_page(port)
        status = Path(f"/proc/{pid}/status").read_text()
    peak = int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) / 1024
    return "64 MB", f"{peak:.0f} MB", peak <= 64 * GRACE_MEMORY


def many_requests() -> Finding:
    with server() as (_, port), ThreadPoolExecutor(200) as pool:
        slowest = max(pool.map(seconds_for_the_page, [port] * 200))
    return f"{GRACE_SECONDS} s each", f"{slowest:.2f} s", slowest <= GRACE_SECONDS


def abandoned_requests() -> Finding:
    body = json.dumps(HARD)
    head = "POST /api/outcome HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
    with server() as (_, port):
        for _ in range(40):
            with connect(port) as link:
                link.sendall(f"{head}Content-Length: {len(body)}\r\n\r\n{body}".encode())
                time.sleep(0.01)
        seconds = seconds_for_the_page(port)
    return f"the page in {GRACE_SECONDS} s", f"{seconds:.2f} s", seconds <= GRACE_SECONDS


def write_inputs() -> None:
    def write(name: str, head: str, items: Iterator[str], tail: str = "") -> None:
        with open(name, "w") as file:
            file.write(head + next(items))
            file.writelines(items)
            file.write(tail)

    chance = random.Random(1)
    edges: set[tuple[int, ...]] = set()
    while len(edges) < 1800:
        edges.add(tuple(sorted(chance.sample(range(900), 2))))
    write("random.txt", "", (f"{u} {v}\n" for u, v in sorted(edges)))
    write("50MB.dot", "graph{", (f"a{k}--a{k + 1};\n" for k in range(2_600_000)), "}")
    nodes = ",".join(f'{{"id":{k}}}' for k in range(1_050_000))
    links = (f',{{"source":{k},"target":{k + 1}}}' for k in range(1, 1_049_999))
    write("50MB.json", f'{{"nodes":[{nodes}],"edges":[{{"source":0,"target":1}}', links, "]}")
    write("attributes.dot", "graph{", (f"a{k}[k{k}=1];" for k in range(4000)), "}")
    write("chain.dot", "graph{a0", (f"--a{k}" for k in range(1, 2500)), "}")
    write("isolated.adjlist", "", (f"{k}\n" for k in range(20_001)))
    write("switches.txt", "{+-1", (f",{{{k}|-{k}}}" for k in range(2, 30_001)), "|}")
    write("hot.txt", "{*", (f",{{{k}|-{k}}}" for k in range(1, 30_001)), "|-40000}")
    write("both.txt", "+-{*", (f",{{{90_000 + k}|{40_000 - k}}}" for k in range(30_000)), "}")


def cases() -> Iterator[tuple[str, Callable[[], Finding]]]:
    def case(
        check: Callable[..., Finding], *amount: float, line: str
    ) -> tuple[str, partial[Finding]]:
        return f"`{line}`", partial(check, *amount, *line.split())

    paths = ["path:500000"] * 16
    for size in (64, 700, 1400):
        yield "`solve`, 16 times `path:500000`", partial(confined, size, "solve", *paths)
    yield "`solve`, 16 times `path:500000`", partial(timed, 1, "solve", *paths)
    for size in (64, 256):
        yield case(confined, size, line="value random.txt --threads 2")
    yield case(confined, 64, line="draw tri:60,60 -o x.png")
    yield case(confined, 156, line="solve tri:1000,1000")
    # The later limits fall in the pairing, its check and its explanation.
    for seconds in (0.5, 1.5, 2.5, 3.5, 4.5, 5.5):
        yield case(timed, seconds, line="solve tri:3000,3000")
    yield case(timed, 2.5, line="solve tri:3000,3000 --left 1,1")
    yield case(interrupted, 0.5, line="solve tri:3000,3000")
    for line in (
        "draw tri:200,200 -o x.png",
        "solve 50MB.dot",
        "solve 50MB.json",
        "solve attributes.dot",
        "calc --file both.txt",
    ):
        yield case(timed, 0.7, line=line)
        yield case(interrupted, 0.7, line=line)
    for line in (
        "calc --file switches.txt",
        "calc --file hot.txt",
        "solve chain.dot",
        "solve star:500 --all-moves",
        "solve isolated.adjlist --all-moves",
        "solve star:1024",
        "solve wheel:1024",
    ):
        yield case(answered, 1, line=line)
    yield "`play tri:95,95 --engine both`", plays_in_proportion
    rows = ["census", "star:n", "--n", "1..900", "--fields", "graph6"]
    for check in (timed, interrupted):
        yield "`census` with a locked store", partial(with_locked_store, check)
        yield "`census` into a pipe that nobody reads", partial(check, 1, *rows, unread=True)
    yield "`serve`, a header line of 300 MB", long_header
    yield "`serve`, 200 requests at once", many_requests
    yield "`serve`, after 40 abandoned requests", abandoned_requests
    for line in (
        "convert tri:40,40 -o y.dot",
        "prove tri:41,41 -o y.json",
        "atlas --rows 2 -o y.md",
        *(f"draw tri:9,9 -o y.{ending}" for ending in ("svg", "png", "pdf")),
    ):
        yield case(too_large_a_file, line=line)
    for command in ("solve", "value", "prove"):
        yield case(says_so_in_json, line=f"{command} 50MB.dot")


def main(words: Sequence[str] = ()) -> None:
    """Control groups need privileges, so tests/posix reads their limits from a mock tree."""
    missed = []

    def rows() -> Iterator[Sequence[str]]:
        for name, check in cases():
            if not words or any(word in name for word in words):
                allowed, measured, kept = check()
                missed.extend([] if kept else [name])
                yield name, allowed, measured, "yes" if kept else "NO"

    home = Path.cwd()
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        try:
            write_inputs()
            print_table("Limits", ("Case", "Limit", "Measured", "Kept"), rows())
        finally:
            os.chdir(home)
    if missed:
        sys.exit(f"{len(missed)} of the cases missed their limits")


if __name__ == "__main__":
    main(sys.argv[1:])
