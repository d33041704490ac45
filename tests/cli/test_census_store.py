import os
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
STOPS = {"limit": (3, "time limit"), "ctrl-c": (130, "interrupted")}


def ask(store, sql):
    with closing(sqlite3.connect(store, timeout=60)) as database, database:
        return database.execute(sql).fetchall()


def committed(store):
    if not store.exists() or not ask(store, "SELECT 1 FROM sqlite_master"):
        return []
    return ask(store, "SELECT * FROM results")


def stopped(command, stop, stderr=subprocess.PIPE, **options):
    """The exit code and the messages of a command that would wait for a minute or more."""
    limit = ["--time-limit", "0.5"] if stop == "limit" else []
    with subprocess.Popen([*command, *limit], stderr=stderr, text=True, **options) as process:
        try:
            if not limit:
                time.sleep(0.5)
                process.send_signal(signal.SIGINT)
            errors = process.communicate(timeout=30)[1]
        finally:
            process.kill()
    return process.returncode, errors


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
    query = ["census", "tri:n,9", "--n", 10, "--fields", "mean", "--store", store]
    for limit, reused in [(1e-9, False), (1e-9, True), (2e-9, False)]:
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


TASKS = "CREATE TABLE tasks (job, task, version, answer, PRIMARY KEY (job, task))"


@pytest.mark.parametrize(
    ("ours", "theirs", "code"),
    [
        ("true", "true", 0),
        ("true", "false", 2),
        ('{"case": {"outcome": "N", "n0": 5}}', '{"case": {"outcome": "N", "n0": 7}}', 0),
        ('{"case": {"outcome": "N"}}', '{"case": {"outcome": "P"}}', 2),
    ],
)
def test_merge_takes_the_tasks_unless_they_disagree(snortlab, store, ours, theirs, code):
    parts = [store.with_name(f"{k}.db") for k in (0, 1)]
    for k, answer in enumerate((ours, theirs)):
        snortlab("census", f"path:{k + 1}", "--store", parts[k])
        ask(parts[k], TASKS)
        ask(
            parts[k], f"INSERT INTO tasks VALUES ('j', 'both', 1, '{answer}'), ('j', '{k}', 1, '1')"
        )
    done = snortlab("merge", *parts, "-o", store, code=code)
    if code == 0:
        merged = ask(store, "SELECT task, answer FROM tasks ORDER BY task")
        assert merged == [("0", "1"), ("1", "1"), ("both", ours)]
    else:
        assert "1.db: its result for 'both' differs" in done.stderr and not committed(store)


def test_merge_reads_a_store_to_its_end(snortlab, store):
    part = store.with_name("part.db")
    snortlab("census", "-", "--store", part, stdin=connected_graphs(8))
    assert "11,117 boards" in snortlab("merge", part, "-o", store).stdout
    assert committed(store) == committed(part)


@pytest.mark.parametrize("stop", ["limit", "ctrl-c"])
@pytest.mark.parametrize(
    ("lock", "command"),
    [
        ("BEGIN EXCLUSIVE", "census path:3 --store results.db"),
        ("BEGIN IMMEDIATE", "census path:3 --store results.db"),
        ("BEGIN; SELECT * FROM results", "census path:3 --store results.db"),
        ("BEGIN EXCLUSIVE", "merge results.db -o new.db"),
        ("BEGIN IMMEDIATE", "merge other.db -o results.db"),
    ],
)
def test_a_wait_for_a_locked_store_can_be_stopped(snortlab, store, lock, command, stop):
    snortlab("census", "path:1", "--store", store)
    snortlab("census", "path:2", "--store", store.with_name("other.db"))
    before = committed(store)
    with closing(sqlite3.connect(store, isolation_level=None)) as holder:
        holder.executescript(lock)
        code, errors = stopped([snortlab.path, *command.split()], stop, cwd=store.parent)
    assert code == STOPS[stop][0] and STOPS[stop][1] in errors
    assert committed(store) == before


def test_a_run_says_that_a_locked_store_lacks_its_results(snortlab, store):
    snortlab("census", "path:1", "--store", store)
    with closing(sqlite3.connect(store, isolation_level=None)) as holder:
        holder.execute("BEGIN IMMEDIATE")
        done = snortlab("census", "path:3", "--store", store, "--time-limit", 1, code=3)
    assert "lacks the last results" in done.stderr


@pytest.mark.parametrize("stop", ["limit", "ctrl-c"])
@pytest.mark.parametrize("errors", [subprocess.PIPE, subprocess.STDOUT], ids=["apart", "together"])
def test_a_wait_for_a_reader_can_be_stopped(snortlab, store, stop, errors):
    source = store.with_name("graphs.g6")
    source.write_text(connected_graphs(8))
    reading, writing = os.pipe()
    command = [snortlab.path, "census", source, "--store", store]
    code, _ = stopped(command, stop, stdout=writing, stderr=errors)
    os.close(writing)
    with open(reading) as pipe:
        lines = [line for line in pipe if not line.startswith("snortlab:")][1:]
    assert code == STOPS[stop][0] and len(lines) < 11117
    assert all(line.endswith(("N\n", "P\n")) for line in lines)
    assert len(committed(store)) >= len(lines)
