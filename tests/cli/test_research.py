"""Shapes, the digests of a census, reduced forms and the hunt."""

import csv
import json
import signal
import sqlite3
import subprocess
from collections import Counter
from contextlib import closing
from fractions import Fraction
from pathlib import Path

import pytest
from test_census import connected_graphs

HEAT = "temperature - max_degree"
HUNT = ["hunt", "--maximise", HEAT, "--threads", 1]


@pytest.fixture
def census(snortlab):
    def run(*arguments, **options):
        done = snortlab("census", *arguments, "--format", "jsonl", **options)
        return [json.loads(line) for line in done.stdout.splitlines()]

    return run


@pytest.mark.parametrize(
    ("lattice", "sizes", "counts", "second_wins"),
    [
        ("tri", "5..9", [22, 82, 333, 1448, 6572], [0, 1, 0, 3, 18]),
        ("grid", "4..8", [5, 12, 35, 108, 369], [1, 0, 2, 0, 17]),
    ],
)
def test_classes_of_shapes(census, lattice, sizes, counts, second_wins):
    """From a separate enumeration."""
    query = ["--group-by", "vertices,outcome", "--pivot", "outcome"]
    rows = census(f"shapes:{lattice}", "--vertices", sizes, *query)
    assert [row["outcome=N"] + row["outcome=P"] for row in rows] == counts
    assert [row["outcome=P"] for row in rows] == second_wins


def test_the_hottest_shapes_can_be_given_back(snortlab, census, tmp_path):
    rows = census("shapes:tri", "--vertices", "5..8", "--maximum", "temperature", "--by", "n")
    hottest = {(row["n"], row["temperature"]) for row in rows}
    assert hottest == {(5, "4"), (6, "5"), (7, "6"), (8, "11/2")}
    board = rows[-1]["board"]
    assert snortlab.json("value", board)["temperature"] == "11/2"
    assert "o---o" in snortlab("draw", board).stdout
    snortlab("prove", board, "--add", "0,1 1,0", "--remove", "0,1", "-o", tmp_path / "proof.json")
    assert board in snortlab("check", tmp_path / "proof.json").stdout
    assert board in snortlab("explain", tmp_path / "proof.json").stdout


def test_shards_of_shapes_fill_one_store(snortlab, census, tmp_path):
    query = ["shapes:grid", "--vertices", "1..6", "--fields", "board,reduced,winning_moves"]
    for shard in ("1/2", "2/2"):
        census(*query, "--shard", shard, "--store", tmp_path / "db")
    assert census(*query, "--store", tmp_path / "db") == census(*query)
    digest = ["--group-by", "reduced", "--store", tmp_path / "db"]
    assert "56 from the store" in snortlab("census", *query, *digest).stderr


def test_added_points(snortlab):
    done = snortlab.json("solve", "tri:5,3", "--add", "0,2 3,4", "--left", "3,4")
    assert (done["vertices"], done["edges"]) == (17, 34)
    same = 'snort("tri:2,2", add="3,1 3,2") == snort("tri:3,2")'
    assert snortlab("calc", same).stdout == "true\n"
    assert "(9,9) is isolated" in snortlab("solve", "grid:2,2", "--add", "9,9").stderr
    assert "tri:n,3+L2 has class N" in snortlab("prove", "tri:n,3", "--add", "0,2").stdout
    assert "in a sum" in snortlab("solve", "tri:2,2", "tri:2,2", "--add", "0,2", code=2).stderr


def test_expressions_are_columns(census):
    fields = f"n, {HEAT},edges/3,2*n - 1,value == '+-{{1,{{3|0}}}}',not bipartite"
    assert census("path:n", "--n", 5, "--fields", fields) == [
        {
            "n": 5,
            HEAT: "-1",
            "edges/3": "4/3",
            "2*n - 1": 9,
            'value == "+-{1,{3|0}}"': True,
            "not bipartite": False,
        }
    ]
    rows = census("path:n", "--n", "1..2", "--fields", "1/edges", code=3)
    assert rows == [{"1/edges": None}, {"1/edges": "1"}]


def test_winning_moves_have_the_boards_own_names(snortlab, census):
    def moves(*arguments, **options):
        return census(*arguments, "--fields", "winning_moves", **options)[0]["winning_moves"]

    assert moves("tri:5,3+R2+R3") == ["(2,2)", "(3,1)", "(3,2)", "(4,2)", "(4,3)", "(5,2)"]
    assert moves("grid:2,2") == []
    assert moves("path:3") == ["2"]
    assert moves("path:n", "--n", 4, "--remove", "1") == ["3"]
    assert moves("-", stdin='graph{a -- "b\\", n=1" -- c}') == ['b", n=1']
    rows = census("path:n", "--n", "1..6", "--where", "winning_moves < 2", "--fields", "n")
    solved = [snortlab.json("solve", f"path:{n}", "--all-moves") for n in range(1, 7)]
    few = [one["vertices"] for one in solved if len(one["left_first"]["winning_moves"]) < 2]
    assert [row["n"] for row in rows] == few


def test_maxima_and_groups_agree_with_the_rows(census):
    source = connected_graphs(6)
    fields = ["--fields", f"graph6,edges,value,{HEAT}"]
    rows = census("-", *fields, stdin=source)

    def best(some):
        most = max(Fraction(row[HEAT]) for row in some)
        return [row for row in some if Fraction(row[HEAT]) == most]

    query = ["-", *fields, "--maximum", HEAT.replace(" ", ""), "--threads", 3]
    assert census(*query, stdin=source) == best(rows)
    by_edges = [best([row for row in rows if row["edges"] == edges]) for edges in range(5, 16)]
    assert census(*query, "--by", "edges", stdin=source) == sum(by_edges, [])
    groups = census("-", "--group-by", "value", stdin=source)
    counts = Counter(row["value"] for row in rows)
    assert [(group["value"], group["count"]) for group in groups] == list(counts.items())
    assert max(len(group["board"]) for group in groups) == 4
    paths = census("path:n", "--n", "1..6", "--group-by", "reduced")
    assert paths[0] == {"reduced": "0", "count": 2, "n": [1, 6]}


def test_a_board_without_a_score_is_shown_beside_the_maximum(census):
    rows = census("path:n", "--n", "1..3", "--fields", "n", "--maximum", "n / edges", code=3)
    assert rows == [{"n": 2, "n / edges": "2"}, {"n": 1, "n / edges": None}]


def test_a_pivot_has_each_members_cell(snortlab, census):
    family = ["trapezoid:n,k", "--n", "1..4", "--k", "3,1,2"]
    rows = census(*family, "--fields", "n,k,temperature")
    done = snortlab("census", *family, "--fields", "temperature", "--pivot", "k", "--format", "csv")
    table = list(csv.DictReader(done.stdout.splitlines()))
    assert list(table[0]) == ["n", "k=1", "k=2", "k=3"] and table[0]["k=2"] == ""
    assert len(rows) == 9 and "n = 1, k = 3 is left out" in done.stderr
    assert all(table[row["n"] - 1][f"k={row['k']}"] == row["temperature"] for row in rows)
    both = census(*family, "--fields", "outcome,edges", "--pivot", "n")
    assert both[1]["k"] == 2 and both[1]["edges n=3"] == 7 and both[1]["outcome n=1"] is None
    latex = snortlab("census", *family, "--pivot", "k", "--format", "latex").stdout
    assert "$n$ & $k=1$ & $k=2$ & $k=3$" in latex and "$1$ & $\\mathcal{N}$ &  &  \\\\" in latex


def test_a_store_with_the_newer_fields_stays_readable(snortlab, census, tmp_path):
    with closing(sqlite3.connect(tmp_path / "db")) as database:
        database.executescript((Path(__file__).parent / "../census/shapes-1.sql").read_text())
    query = ["shapes:tri", "--vertices", "1..4", "--fields", "board,reduced,winning_moves"]
    assert "12 from the store" in snortlab("census", *query, "--store", tmp_path / "db").stderr
    assert census(*query, "--store", tmp_path / "db") == census(*query)


@pytest.mark.parametrize(
    "board",
    ["path:6", "grid:2,2", "tri:4,3", "path:3 --tint-left 2", "path:6 path:1 --tint-left 2:1"],
)
def test_a_reduced_value_has_the_boards_own_numbers(snortlab, board):
    exact = snortlab.json("value", *board.split())
    reduced = snortlab.json("value", *board.split(), "--reduced")
    for field in ("outcome", "temperature", "mean", "left_stop", "right_stop"):
        assert reduced[field] == exact[field]
    assert snortlab("calc", f"reduced({exact['value']})").stdout.strip() == reduced["value"]


def test_calc_reduces_boards_only_where_it_may(snortlab):
    assert snortlab("calc", 'reduced(snort("path:6") + snort("path:2"))').stdout == "+-1\n"
    assert snortlab("calc", 'reduced({snort("path:1")|1})').stdout == "0\n"
    assert snortlab("calc", 'right_stop(-snort("path:4"))').stdout == "-1\n"


def test_all_moves_are_drawn_to_a_width(snortlab, tmp_path):
    text = snortlab("draw", "tri:5,3+R2+R3", "--all-moves").stdout
    assert "Winning moves: (2,2) (3,1) (3,2) (4,2) (4,3) (5,2)\n" in text and text.count("[o]") == 6
    tinted = ["path:3", "--tint-left", "2", "--all-moves"]
    assert "Winning moves: 2\n" in snortlab("draw", *tinted).stdout
    assert "Losing moves: 1 3\n" in snortlab("draw", *tinted, "--first", "right").stdout
    for ending in ("svg", "tex", "png"):
        snortlab("draw", *tinted, "--width", "2 IN", "-o", tmp_path / f"moves.{ending}")
    assert 'width="144pt"' in (tmp_path / "moves.svg").read_text()
    assert "paperwidth=144bp" in (tmp_path / "moves.tex").read_text()
    assert int.from_bytes((tmp_path / "moves.png").read_bytes()[16:20]) == 600
    for width, cause in [("12", "not a width"), ("0cm", "from 1cm"), ("5cm", "for a picture")]:
        assert cause in snortlab("draw", "path:3", "--width", width, code=2).stderr


@pytest.mark.parametrize(
    ("kind", "where"),
    [("connected", ""), ("tree", "diameter > 3"), ("shapes:tri", ""), ("shapes:grid", "girth > 0")],
)
def test_a_hunt_finds_the_maximum_of_a_census(snortlab, census, kind, where):
    found = snortlab.json(*HUNT, "--class", kind, "--where", where, "--vertices", 7, "--tries", 900)
    source = [kind, "--vertices", 7] if ":" in kind else ["-"]
    where += " and edges == 6" * (kind == "tree")
    best = census(*source, "--where", where, "--maximum", HEAT, stdin=connected_graphs(7))
    assert found["score"] == best[0][HEAT] and found["vertices"] == 7
    again = census(found["board"], "--where", where, "--fields", f"graph6,{HEAT}")
    assert again == [{"graph6": found["graph6"], HEAT: found["score"]}]


def test_a_hunt_repeats_and_its_scores_are_exact(snortlab, census):
    def run(seed):
        found = snortlab.json(*HUNT, "--vertices", "8..20", "--tries", 300, "--seed", seed)
        assert found["tried"] == 300
        return found["by_size"]

    records = run(5)
    assert records == run(5) != run(6)
    boards = "\n".join(record["graph6"] for record in records)
    rows = census("-", "--fields", f"vertices,connected,value > 0,{HEAT}", stdin=boards)
    assert [(row["vertices"], row["connected"], row[HEAT]) for row in rows] == [
        (record["vertices"], True, record["score"]) for record in records
    ]


def test_a_hunt_keeps_its_best_on_ctrl_c_and_goes_on_from_its_store(snortlab, tmp_path):
    query = ["hunt", "--maximise", HEAT, "--vertices", "8..16", "--store", tmp_path / "db"]
    command = [snortlab.path, *query, "--threads", "2", "--json"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, text=True, **pipes) as process:
        assert "best so far" in process.stderr.readline()
        process.send_signal(signal.SIGINT)
        first = json.loads(process.communicate(timeout=50)[0])
    assert process.returncode == 130
    again = snortlab.json(*query, "--tries", 1)
    assert again["from_store"] == first["tried"] - first["unknown"]
    assert Fraction(again["score"]) >= Fraction(first["score"])


def test_a_hunt_ends_at_its_time_limit_with_what_it_has(snortlab):
    query = [*HUNT, "--start", "caterpillar:4,3,4"]
    assert snortlab.json(*query, "--tries", 1)["score"] == "2"
    # A slow machine needs a longer limit to score its first board.
    runs = (
        [snortlab.path, *map(str, query), "--time-limit", limit] for limit in ("0.3", "3", "30")
    )
    done = (subprocess.run(command, capture_output=True, text=True) for command in runs)
    assert any(one.returncode == 0 and "Best score" in one.stdout for one in done)
    assert snortlab.json(*query, "--where", "edges < 3", "--tries", 20, code=3)["score"] is None


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("census shapes:tri", "--vertices 1..10"),
        ("census shapes:hex --vertices 3", "shapes:tri or shapes:grid"),
        ("census shapes:tri --vertices 0..3", "from 1 up to 64"),
        ("census shapes:tri --vertices 5..3", "is empty"),
        ("census - --vertices 3", "is for shapes"),
        ("census - --fields edges+", "position 7"),
        ("census - --fields 1+1", "does not depend"),
        ("census - --fields count(edges)", "takes a list"),
        ("census - --maximum outcome", "takes a number"),
        ("census - --maximum temprature", "'temperature'"),
        ("census - --by edges", "goes with --maximum"),
        ("census - --maximum n --group-by edges", "use --by"),
        ("census - --pivot k", "parameter of the family"),
        ("census - --group-by n --pivot edges", "one of the fields"),
        ("census - --group-by n --format graph6", "no groups"),
        ("census tri:n,k --n 1 --k 1 --fields n --pivot k", "besides n and k"),
        ("hunt --vertices 5", "--maximise"),
        ("hunt --maximise edges", "--vertices"),
        ("hunt --maximise edges* --vertices 5", "position 7"),
        ("hunt --maximise edges --vertices 9..8", "is empty"),
        ("hunt --maximise edges --vertices 65", "up to 64"),
        ("hunt --maximise edges --start cycle:4 --class tree", "not a tree"),
        ("hunt --maximise edges --start edges:a,b", "not connected"),
        ("hunt --maximise edges --start grid:2,2 --class shapes:tri", "not one of shapes:tri"),
        ("hunt --maximise edges --start path:9 --vertices 5", "has 9 vertices"),
    ],
)
def test_bad_usage_leaves_no_store(snortlab, tmp_path, command, cause):
    assert cause in snortlab(*command.split(), "--store", "new.db", cwd=tmp_path, code=2).stderr
    assert not list(tmp_path.iterdir())
