"""Threads and processes on one store. Only other processes open it with Python's own SQLite."""

import os
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import networkx as nx
import pytest
import snortlab
from snortlab import cluster
from test_cluster import no_other_addresses, wait_until  # noqa: F401

SQL = """import sqlite3, sys
database = sqlite3.connect(sys.argv[1], timeout=0, isolation_level=None)
for line in sys.stdin:
    try:
        print(database.execute(line).fetchall(), flush=True)
    except sqlite3.Error as error:
        print(error, flush=True)
"""


@contextmanager
def another_process(store):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", SQL, store], text=True, **pipes) as process:

        def ask(sql):
            print(sql, file=process.stdin, flush=True)
            return process.stdout.readline().strip()

        yield ask


@pytest.fixture
def store(tmp_path):
    snortlab.census(["path:2"], store=tmp_path / "store.db")
    return tmp_path / "store.db"


def test_opening_a_store_drops_no_lock_of_another_thread(store):
    with ThreadPoolExecutor() as pool, another_process(store) as ask:
        # This reader keeps the writer in the middle of its transaction.
        ask("BEGIN")
        assert ask("SELECT count(*) FROM results") == "[(1,)]"
        writer = pool.submit(snortlab.census, ["path:3"], store=store)
        wait_until(store.with_name("store.db-journal").exists)
        with pytest.raises(snortlab.LimitReached):
            snortlab.census(["path:4"], store=store, time_limit=0.1)
        cluster.solve("path:3", store=store, time_limit=0.1)
        with another_process(store) as intruder:
            assert intruder("BEGIN IMMEDIATE") == "database is locked"
        ask("COMMIT")
        assert len(writer.result()) == 1


def test_threads_and_a_process_lose_no_row(store, tmp_path):
    graphs = tmp_path / "graphs.g6"
    graphs.write_bytes(
        b"".join(nx.to_graph6_bytes(g, header=False) for g in nx.graph_atlas_g()[4:])
    )

    def take(shard):
        if shard % 3 > 0:
            return snortlab.census(graphs, store=store, shard=f"{shard}/24")
        options = ["--store", store, "--shard", f"{shard}/24"]
        return subprocess.check_output(
            [sys.executable, "-m", "snortlab", "census", graphs, *options]
        )

    with ThreadPoolExecutor(3) as pool:
        assert all(pool.map(take, range(1, 25)))
    rows = snortlab.census(graphs, store=store)
    assert rows == snortlab.census(graphs) and rows.from_store == 1249
    with another_process(store) as ask:
        assert ask("PRAGMA integrity_check") == "[('ok',)]"


@pytest.mark.parametrize(
    "wait",
    [
        lambda store: snortlab.census(["path:3"], store=store),
        lambda store: cluster.census(["path:3"], store=store),
        lambda store: cluster.solve("path:3", store=store),
        lambda store: cluster.atlas(rows=2, store=store),
    ],
    ids=["census", "census on Dask", "solve on Dask", "atlas on Dask"],
)
def test_a_wait_for_the_store_frees_the_gil_and_hears_ctrl_c(store, wait):
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    timer = threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT))
    try:
        with another_process(store) as ask, pytest.raises(KeyboardInterrupt) as caught:
            ask("BEGIN EXCLUSIVE")
            timer.start()
            wait(store)
    finally:
        timer.cancel()
        signal.signal(signal.SIGINT, handler)
    assert caught.value.__context__ is None
