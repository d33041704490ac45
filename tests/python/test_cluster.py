"""Against a real scheduler and two workers, each a process of its own on 127.0.0.1."""

import ast
import random
import re
import sqlite3
import subprocess
import sys
import threading
import time
import warnings
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

import networkx as nx
import pytest
import snortlab
from distributed import Client, WorkerPlugin
from loopback import loopback_only
from plain_snort import random_position, winning_moves
from snortlab import _core, cluster
from snortlab.cluster._tree import Node

HERE = Path(__file__).parent
ATLAS = HERE.parents[1] / "docs/mathematics/atlas.jsonl"
ENDLESS = nx.random_regular_graph(3, 120, seed=1)


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return result


class Machines:
    def __init__(self):
        self.processes = {}
        self.scheduler = self.start()
        self.client = Client(self.scheduler, set_as_default=False, timeout=60)

    def start(self, *scheduler):
        command = [sys.executable, HERE / "loopback.py", *scheduler]
        process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )
        address = process.stdout.readline().strip()
        self.processes[address] = process
        assert address.startswith("tcp://127.0.0.1:")
        return address

    def fill(self):
        while len(self.processes) < 3:
            self.start(self.scheduler)
        wait_until(lambda: len(self.client.nthreads()) == 2)

    def kill(self, address):
        with self.processes.pop(address) as process:
            process.kill()

    def close(self):
        self.client.close()
        for address in reversed(list(self.processes)):
            self.kill(address)

    def busy_threads(self):
        return sum(self.client.run(lambda dask_worker: len(dask_worker.active_threads)).values())

    @contextmanager
    def losing_a_worker(self):
        """One worker stalls in its second task, and is killed there."""

        def stall_later(dask_worker):
            from snortlab.cluster._tasks import Parcel

            honest, calls = Parcel.limits, []

            def limits(parcel):
                calls.append(parcel)
                if len(calls) > 1:
                    dask_worker.stalled = True
                    time.sleep(600)
                return honest(parcel)

            Parcel.limits = limits

        def kill_when_stalled():
            stalled = lambda dask_worker: hasattr(dask_worker, "stalled")  # noqa: E731
            wait_until(lambda: self.client.run(stalled, workers=[victim])[victim])
            self.kill(victim)

        victim = min(self.client.nthreads())
        self.client.run(stall_later, workers=[victim])
        with ThreadPoolExecutor() as pool:
            killing = pool.submit(kill_when_stalled)
            yield
            killing.result()


@pytest.fixture(scope="module", autouse=True)
def no_other_addresses():
    with loopback_only():
        yield


@pytest.fixture(scope="module")
def all_machines():
    machines = Machines()
    yield machines
    machines.close()


@pytest.fixture
def machines(all_machines):
    all_machines.fill()
    return all_machines


@pytest.fixture
def client(machines):
    return machines.client


def test_a_census_outlives_a_worker_and_resumes(machines, client, tmp_path):
    graphs = tmp_path / "graphs.g6"
    graphs.write_bytes(
        b"".join(nx.to_graph6_bytes(g, header=False) for g in nx.graph_atlas_g()[1:])
    )
    asked = {"fields": "graph6,outcome,value", "where": "temperature > 1"}
    expected = snortlab.census(graphs, **asked)
    asked["store"] = tmp_path / "store.db"
    with machines.losing_a_worker():
        rows = cluster.census(graphs, client=client, boards_per_task=50, **asked)
    assert rows == expected and len(rows) > 500
    assert snortlab.census(graphs, **asked).from_store == rows.boards == 1252


def test_a_solve_outlives_a_worker_and_resumes(machines, client, tmp_path):
    solve = partial(cluster.solve, "grid:4,4", local_seconds=0, store=tmp_path / "store.db")
    with machines.losing_a_worker():
        first = solve(client=client, depth=2)
    again = solve(client=client, depth=2)
    assert first.outcome == again.outcome == snortlab.solve("grid:4,4").outcome == "P"
    assert again.nodes < first.nodes and "from the store: 0" not in again.reason


def test_the_atlas_is_that_of_one_machine(client, tmp_path):
    asked = {"client": client, "rows": 2, "recipes": ATLAS, "store": tmp_path / "store.db"}
    atlas = cluster.atlas(**asked)
    command = [sys.executable, "-m", "snortlab", "atlas", "--rows=2", "--recipes", ATLAS, "-o", "-"]
    assert atlas.page == subprocess.check_output(command, encoding="utf-8")
    again = cluster.atlas(**asked)
    assert again.entries == atlas.entries
    assert (atlas.from_store, again.from_store) == (0, len(atlas.entries))


def test_pieces_give_the_answers_of_the_rules(client):
    for seed in range(10):
        board = random_position(seed)
        solution = cluster.solve(board, client=client, local_seconds=0, depth=1 + seed % 3)
        assert solution.outcome == snortlab.solve(board).outcome
        for side, first in (("left", solution.left_first), ("right", solution.right_first)):
            assert first.move in (winning_moves(board, side) or {None})


@pytest.mark.parametrize("shortcuts", [True, False])
def test_the_tree_is_exact_in_any_order(shortcuts):
    for seed in range(300):
        board, side = random_position(seed, 8), ("left", "right")[seed % 2]

        def moves(line, board=board, side=side):
            return _core.moves_to_try(board._core, side == "left", line, shortcuts)

        root, chance = Node(moves, 1 + seed % 3), random.Random(seed)
        while leaves := list(root.open_leaves()):
            leaf = chance.choice(leaves)
            leaf.settle(bool(winning_moves(board, side, map(int, leaf.line))))
        expected = {str(v) for v in winning_moves(board, side)}
        assert root.wins == bool(expected) and root.winning_move in (expected or {None})


def test_alike_moves_are_tried_once():
    grid = snortlab.Board("grid:4,4")._core
    assert [len(_core.moves_to_try(grid, True, (), on)) for on in (True, False)] == [3, 16]


def test_moot_work_is_cancelled(machines, client):
    def make_other_moves_endless(endless):
        from snortlab import _core

        honest = _core.honest = _core.solve_piece
        _core.solve_piece = lambda board, left, line, limits: (
            honest(board, left, line, limits)
            if line == ("2",)
            else honest(endless._core, left, (), limits)
        )

    def restore():
        from snortlab import _core

        _core.solve_piece = _core.honest

    # The likeliest move wins, while the other worker has the move on the lone edge.
    board = "edges:1-2,2-3,2-4,a-b"
    client.run(make_other_moves_endless, snortlab.Board(ENDLESS))
    try:
        solution = cluster.solve(board, client=client, local_seconds=0, depth=1)
    finally:
        client.run(restore)
    assert solution.left_first.move == "2" and "cancelled: 1" in solution.reason
    wait_until(lambda: machines.busy_threads() == 0)


def test_a_limit_leaves_the_answer_unknown_and_the_workers_free(machines, client):
    solution = cluster.solve(ENDLESS, client=client, local_seconds=0, time_limit=0.5)
    assert solution.outcome is None and "time limit" in solution.limit
    wait_until(lambda: machines.busy_threads() == 0)
    starved = cluster.solve("grid:4,4", client=client, local_seconds=0, memory_limit="1K")
    assert starved.outcome is None and "memory" in starved.limit


@contextmanager
def killing_workers(machines, function, victim):
    """Workers die in a call of `_core.function` whose arguments show `victim`, and are replaced."""

    class Poison(WorkerPlugin):
        def setup(self, worker):
            import os

            from snortlab import _core

            honest = getattr(_core, function)
            setattr(_core, function, lambda *a: os._exit(1) if victim in repr(a) else honest(*a))

    def replace_the_dead():
        while not over.wait(0.05):
            for address, process in list(machines.processes.items()):
                if process.poll() is not None:
                    machines.kill(address)
                    machines.start(machines.scheduler)

    def allow(failures, dask_scheduler):
        dask_scheduler.allowed_failures = failures

    over = threading.Event()
    machines.client.run_on_scheduler(allow, 0)
    machines.client.register_plugin(Poison(), name="poison")
    with ThreadPoolExecutor() as pool:
        replacing = pool.submit(replace_the_dead)
        try:
            yield
        finally:
            over.set()
    replacing.result()
    for address in machines.processes.keys() - {machines.scheduler}:
        machines.kill(address)
    wait_until(lambda: not machines.client.nthreads())
    machines.client.unregister_worker_plugin("poison")
    machines.client.run_on_scheduler(allow, 3)


@pytest.mark.filterwarnings("ignore:waiting for a worker")
def test_a_census_goes_on_past_a_task_that_kills_workers(machines, client, tmp_path):
    asked = {"n": range(1, 13), "fields": "n,value", "store": tmp_path / "store.db"}
    expected = snortlab.census("path:n", n=asked["n"], fields=asked["fields"])
    with (
        killing_workers(machines, "answer_census_chunk", "path:3 "),
        pytest.warns(UserWarning, match="death of each worker"),
    ):
        rows = cluster.census("path:n", client=client, **asked)
    assert rows[2] == {"n": 3, "value": None} and rows.unknown < 6
    assert all(row in expected for row in rows if row["value"] is not None)
    machines.fill()
    assert cluster.census("path:n", client=client, **asked) == expected


@pytest.mark.filterwarnings("ignore:waiting for a worker")
def test_a_task_that_kills_workers_leaves_a_case_or_a_board_open(machines, client):
    with killing_workers(machines, "prove_atlas_case", "'tri:n,2', 'parity': 'even'"):
        atlas = cluster.atlas(client=client, rows=2, recipes=ATLAS)
    lost = next(e for e in atlas.entries if (e.family, e.parity) == ("tri:n,2", "even"))
    assert (lost.case.outcome, lost.case.start) == (None, 2) and "death" in lost.limit
    assert any(entry.case.outcome for entry in atlas.entries)
    machines.fill()
    with killing_workers(machines, "solve_piece", "('2',)"):
        solution = cluster.solve("path:3", client=client, local_seconds=0, depth=1)
    assert solution.outcome is None and "death" in solution.limit


def test_a_job_says_that_it_waits_for_a_worker():
    machines = Machines()
    try:
        with pytest.warns(UserWarning, match="waiting for a worker"):
            alone = cluster.solve("path:3", client=machines.client, local_seconds=0, time_limit=4)
        assert alone.outcome is None and "waiting for a worker" in alone.limit
        with warnings.catch_warnings():
            warnings.simplefilter("always", UserWarning)
            warnings.showwarning = lambda *_: machines.start(machines.scheduler)
            assert len(cluster.census("path:3", client=machines.client)) == 1
    finally:
        machines.close()


def test_the_workers_of_the_slurm_recipe_serve_pages_to_their_own_machine_only(machines, client):
    page = (ATLAS.parents[1] / "reference/clusters.md").read_text("utf-8")
    extra = ast.literal_eval(re.search(r"worker_extra_args=(\[.*?\])", page)[1])
    script = """from distributed.cli.dask_worker import main
from loopback import loopback_only
with loopback_only():
    main()"""
    options = ["--host", "127.0.0.1", "--no-nanny", "--nthreads", "1", *extra]
    command = [sys.executable, "-c", script, machines.scheduler, *options]
    with subprocess.Popen(command, cwd=HERE) as worker:
        try:
            wait_until(lambda: len(client.nthreads()) == 3 or worker.poll() is not None)
            hosts = client.run(lambda dask_worker: dask_worker.http_server.address)
        finally:
            worker.kill()
    assert list(hosts.values()) == ["127.0.0.1"] * 3


def test_a_census_of_a_marked_family_in_two_parameters(client):
    asked = {
        "n": range(1, 4),
        "k": "1..2",
        "marks": {"tint_left": "1:n-1,2"},
        "fields": "n,k,value",
    }
    with pytest.warns(UserWarning, match="n = 1, k = . is left out"):
        rows = cluster.census("tri:n,2 + path:k", client=client, **asked)
        assert rows == snortlab.census("tri:n,2 + path:k", **asked)
    assert [(row["n"], row["k"]) for row in rows] == [(2, 1), (2, 2), (3, 1), (3, 2)]
    assert rows[3]["value"] == snortlab.value(snortlab.Board("tri:3,2 + path:2", tint_left="1:2,2"))


def test_a_digest_of_shapes(client):
    asked = {
        "vertices": "1..6",
        "fields": "board,winning_moves",
        "maximum": "temperature - n",
        "by": "n",
    }
    rows = cluster.census("shapes:tri", client=client, boards_per_task=40, **asked)
    assert rows == snortlab.census("shapes:tri", **asked) and rows.from_store == 116


def test_the_default_client():
    asked = {"n": range(1, 7), "fields": "n,value"}
    assert cluster.census("path:n", **asked) == snortlab.census("path:n", **asked)
    assert cluster.solve("tri:31,3").method != "search"


def test_a_store_of_version_1_resumes(client, tmp_path):
    store = tmp_path / "store.db"
    snortlab.census("path:2", fields="value", store=store)
    with closing(sqlite3.connect(store)) as database:
        database.executescript((HERE / "tasks-1.sql").read_text())
    solve = partial(cluster.solve, "path:3", client=client, store=store, local_seconds=0, depth=1)
    assert "from the store: 1" in solve().reason
    with closing(sqlite3.connect(store)) as database, database:
        database.execute("UPDATE tasks SET version = 2")
    with pytest.raises(ValueError, match="newer"):
        solve()


def test_bad_input(client, tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("mine")
    (tmp_path / "boards.g6").write_text("Bg\nD\n")
    for call, cause in [
        (partial(cluster.solve, "path:3", store=notes), "not a store"),
        (partial(cluster.solve, "path:3", depth=0), "depth"),
        (partial(cluster.atlas, rows=1), "rows"),
        (partial(cluster.atlas, recipes=notes), "recipe"),
        (partial(cluster.census, "-"), "twice"),
        (partial(cluster.census, tmp_path / "boards.g6"), "line 2"),
    ]:
        with pytest.raises(ValueError, match=cause):
            call(client=client)
    assert notes.read_text() == "mine"
