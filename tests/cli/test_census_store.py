import random
import resource
import signal
import sqlite3
import subprocess
import time
from contextlib import closing
from pathlib import Path

import pytest
from test_census import connected_graphs

FIELDS = ["--fields", "line,graph6,outcome,temperature"]


def ask(store, sql):
    with closing(sqlite3.connect(store, timeout=60)) as database, database:
        return database.execute(sql).fetchall()


def committed(store):
    if not store.exists() or not ask(store, "SELECT 1 FROM sqlite_master"):
        return []
    return ask(store, "SELECT * FROM results")


@pytest.fixture(scope="module")
def graphs(tmp_path_factory):
    path = tmp_path_factory.mktemp("graphs") / "seven.g6"
    path.write_text(connected_graphs(7))
    return path


@pytest.fixture(scope="module")
def undisturbed(snortlab, graphs):
    store = graphs.with_suffix(".db")
    return snortlab("census", graphs, *FIELDS, "--store", store).stdout, committed(store)


@pytest.fixture
def store(tmp_path):
    return tmp_path / "results.db"


def test_a_census_killed_at_random_moments_resumes(snortlab, graphs, undisturbed, store):
    chance = random.Random(1)
    lines = graphs.read_text().splitlines(keepends=True)
    command = [snortlab.path, "census", "-", *FIELDS, "--store", store]
    journal = Path(f"{store}-journal")
    kept = set()
    for attempt in range(12):
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL) as process:
            process.stdin.write("".join(lines[: 60 * (attempt + 1)]).encode())
            process.stdin.flush()
            while attempt == 4 and not committed(store):
                assert process.poll() is None
                time.sleep(0.01)
            # Every other kill aims at a transaction that is under way.
            deadline = time.monotonic() + (0.4 if attempt % 2 else chance.uniform(0, 0.25))
            while time.monotonic() < deadline and not (attempt % 2 and journal.exists()):
                time.sleep(0.0001)
            process.kill()
        if attempt % 3 == 2:
            assert kept <= set(committed(store))
            kept = set(committed(store))
    done = snortlab("census", graphs, *FIELDS, "--store", store)
    assert (done.stdout, committed(store)) == undisturbed
    assert "from the store" in done.stderr
    assert ask(store, "PRAGMA integrity_check") == [("ok",)]


def test_a_second_run_computes_nothing_and_prints_everything(snortlab, graphs, undisturbed):
    done = snortlab("census", graphs, *FIELDS, "--store", graphs.with_suffix(".db"))
    assert done.stdout == undisturbed[0]
    assert "853 from the store" in done.stderr


def test_an_interrupted_run_keeps_what_it_finished(snortlab, store):
    command = [snortlab.path, "census", "-", "--format", "graph6", "--store", store]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdin.write(b"Bg\n")
        process.stdin.flush()
        assert process.stdout.readline() == b"Bg\n"
        process.send_signal(signal.SIGINT)
        assert process.wait(timeout=60) == 130
    assert ask(store, "SELECT input FROM results") == [("Bg",)]


def test_a_full_disk_loses_nothing(snortlab, graphs, undisturbed, store):
    snortlab("census", graphs, *FIELDS, "--store", store, "--shard", "1/4")
    before, room = committed(store), store.stat().st_size + 4096
    done = subprocess.run(
        [snortlab.path, "census", graphs, *FIELDS, "--store", store],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 2
    assert "What was committed is kept" in done.stderr
    assert set(before) <= set(committed(store))
    done = snortlab("census", graphs, *FIELDS, "--store", store)
    assert (done.stdout, committed(store)) == undisturbed


def test_shards_merge_into_the_whole(snortlab, graphs, undisturbed, store):
    parts = [store.with_name(f"{k}.db") for k in (1, 2, 3)]
    for k, part in enumerate(parts, 1):
        snortlab("census", graphs, *FIELDS, "--shard", f"{k}/3", "--store", part)
    assert [len(committed(part)) for part in parts] == [285, 284, 284]
    assert "853 boards" in snortlab("merge", *parts, parts[0], "-o", store).stdout
    assert committed(store) == undisturbed[1]

    ask(parts[2], "UPDATE results SET temperature = '99'")
    before = parts[0].read_bytes()
    assert "differs" in snortlab("merge", store, parts[2], "-o", parts[0], code=2).stderr
    assert parts[0].read_bytes() == before


def test_jobs_may_share_one_store(snortlab, graphs, undisturbed, store):
    command = [snortlab.path, "census", graphs, *FIELDS, "--store", store, "--shard"]
    jobs = [subprocess.Popen([*command, f"{k}/3"], stdout=subprocess.DEVNULL) for k in (1, 2, 3)]
    assert [job.wait() for job in jobs] == [0, 0, 0]
    assert committed(store) == undisturbed[1]


def test_an_unknown_board_is_tried_again_only_with_more_time(snortlab, store):
    query = ["census", "tri:n,8", "--n", 7, "--fields", "mean", "--store", store]
    for limit, reused in [(0.05, False), (0.05, True), (0.1, False)]:
        done = snortlab(*query, "--board-time-limit", limit, code=3)
        assert done.stdout.split() == ["mean", "unknown"]
        assert ("from the store" in done.stderr) == reused


@pytest.mark.parametrize(
    ("change", "arguments", "cause"),
    [
        ("SELECT 1", ["--fields", "value"], "other settings (--fields graph6,outcome,temperature)"),
        ("SELECT 1", [*FIELDS, "--where", "edges > 1"], "other settings"),
        ("PRAGMA user_version = 2", FIELDS, "newer"),
        ("PRAGMA application_id = 0", FIELDS, "not a store"),
        (None, FIELDS, "not a store"),
    ],
)
def test_a_foreign_store_is_refused_untouched(snortlab, store, change, arguments, cause):
    snortlab("census", "path:3", *FIELDS, "--store", store)
    if change:
        ask(store, change)
    else:
        store.write_text("my notes\n")
    before = store.read_bytes()
    assert cause in snortlab("census", "path:3", *arguments, "--store", store, code=2).stderr
    other = store.with_name("other.db")
    snortlab("census", "path:3", *arguments, "--store", other)
    assert cause in snortlab("merge", other, "-o", store, code=2).stderr
    assert store.read_bytes() == before


def test_a_store_of_version_one_is_read_and_sorts_by_value(snortlab, store):
    with closing(sqlite3.connect(store)) as database:
        database.executescript((Path(__file__).parent / "../census/store-1.sql").read_text())
    query = ["--fields", "n,temperature", "--where", "n > 1", "--store", store]
    done = snortlab("census", "path:n", "--n", "1..4", *query)
    assert done.stdout.split()[2:] == ["2", "1", "3", "2", "4", "3/2"]
    assert "4 from the store" in done.stderr
    for n, temperature in [(2, "245/16"), (3, "27/4"), (4, "7")]:
        ask(store, f"UPDATE results SET temperature = '{temperature}' WHERE n = {n}")
    order = ask(store, "SELECT temperature FROM results WHERE matches ORDER BY temperature_real")
    assert order == [("27/4",), ("7",), ("245/16",)]
