import csv
import gzip
import itertools
import json
import re
import shutil
import subprocess

import pytest

GENG = shutil.which("nauty-geng") or "geng"


def connected_graphs(n):
    return subprocess.run([GENG, "-cq", str(n)], capture_output=True, text=True, check=True).stdout


def rows(done):
    return [line.split() for line in done.stdout.splitlines()[1:]]


@pytest.mark.parametrize(
    ("n", "second_wins", "graphs"), [(4, 1, 6), (5, 0, 21), (6, 6, 112), (7, 5, 853)]
)
def test_counts_of_connected_graphs(snortlab, n, second_wins, graphs):
    source = connected_graphs(n)
    done = snortlab("census", "-", "--threads", 3, stdin=source)
    assert [row[0] for row in rows(done)] == source.split()
    assert [row[3] for row in rows(done)].count("P") == second_wins
    assert f"{graphs} boards" in done.stderr


def test_graphs_hotter_than_their_degree(snortlab):
    """As cgt-tools finds."""
    query = ["--where", "temperature > max_degree", "--fields", "graph6,temperature"]
    done = snortlab("census", "-", *query, stdin=connected_graphs(7))
    assert rows(done) == [["F?opo", "13/4"], ["FCXe_", "13/4"]]


def test_formats(snortlab):
    def run(form):
        fields = "line,graph6,connected,temperature,value"
        source = "# three\n@\n:Cdv\nEC\\w\n"
        return snortlab("census", "-", "--fields", fields, "--format", form, stdin=source).stdout

    assert run("graph6") == "@\nCh\nEC\\w\n"
    objects = [json.loads(line) for line in run("jsonl").splitlines()]
    path = {"line": 3, "graph6": "Ch", "connected": True, "temperature": "3/2", "value": "+-{2|1}"}
    assert objects[1] == path
    assert objects[2]["graph6"] == "EC\\w"
    table = list(csv.reader(run("csv").splitlines()))
    assert table[:3] == [
        list(path),
        ["2", "'@", "true", "0", "*"],
        ["3", "Ch", "true", "3/2", "'+-{2|1}"],
    ]
    latex = run("latex")
    assert "$3$ & \\texttt{Ch} & yes & $\\frac{3}{2}$ & $\\pm \\{2\\mid 1\\}$ \\\\" in latex
    assert "\\texttt{EC\\symbol{92}w}" in latex
    assert latex.endswith("\\end{tabular}\n")


def test_a_family_goes_on_past_a_member_that_does_not_exist(snortlab):
    done = snortlab("census", "cycle:n", "--n", "2..4,7..11:4", "--fields", "n,board", code=2)
    assert rows(done) == [[str(n), f"cycle:{n}"] for n in (3, 4, 7, 11)]
    assert "cycle:2" in done.stderr


def test_long_strips_are_settled_by_their_strategies(snortlab):
    done = snortlab("census", "tri:n,3+R2+R3", "--n", "60..61", "--fields", "n,outcome")
    assert rows(done) == [["60", "N"], ["61", "N"]]


def test_bad_lines_are_numbered_and_good_ones_answered(snortlab):
    done = snortlab("census", "-", "--fields", "line", stdin="B!\nBg\n\nD?\nBw\ntri:3,3\n@", code=2)
    assert rows(done) == [["2"], ["5"], ["7"]]
    for cause in ["line 1: graph6 'B!'", "line 4: graph6 'D?' is truncated", "3 bad lines"]:
        assert cause in done.stderr


def test_a_compressed_file_is_answered_as_far_as_it_goes(snortlab, tmp_path):
    path = tmp_path / "graphs.gz"
    source = connected_graphs(6)
    path.write_bytes(gzip.compress(source.replace("\n", "\r\n").encode("utf-16")))
    assert snortlab("census", path, "--format", "graph6").stdout == source
    path.write_bytes(path.read_bytes()[:-40])
    done = snortlab("census", path, "--format", "graph6", code=2)
    assert done.stdout and source.startswith(done.stdout)
    assert "cut short" in done.stderr


def test_other_formats_keep_their_tints(snortlab):
    source = "graph{a--b--c} graph{node[tint=left] a--b--c}"
    assert rows(snortlab("census", "-", "--fields", "value", stdin=source)) == [["+-2"], ["3"]]


def test_an_empty_stream_has_no_rows(snortlab):
    assert rows(snortlab("census", "-")) == []


def test_a_board_at_its_limit_is_unknown_and_never_a_match(snortlab):
    source = snortlab("convert", "tri:10,10", "--to", "graph6").stdout + "Bg\n"
    # A board as small as the second is decided without a look at the clock.
    query = ["census", "-", "--board-time-limit", 1e-9, "--where", "outcome == N"]
    done = snortlab(*query, "--fields", "line,outcome", stdin=source, code=3)
    assert rows(done) == [["1", "unknown"], ["2", "N"]]
    done = snortlab(*query, "--format", "graph6", stdin=source, code=3)
    assert done.stdout == "Bg\n"
    assert "line 1: unknown, and left out: the time limit" in done.stderr


def test_the_time_limit_of_the_run_ends_it(snortlab):
    done = snortlab("census", "tri:30,30", "--fields", "temperature", "--time-limit", 0.2, code=3)
    assert rows(done) == []
    assert "not finished" in done.stderr


def test_a_limit_stops_the_reading_of_a_filter(snortlab):
    where = "value > '" + "+".join(f"+-{k}" for k in range(1, 3000)) + "'"
    assert (
        "0.2 s"
        in snortlab("census", "path:3", "--where", where, "--time-limit", 0.2, code=3).stderr
    )


def test_rows_come_while_the_input_is_open_and_a_closed_pipe_ends_the_run(snortlab):
    pipes = {name: subprocess.PIPE for name in ("stdin", "stdout", "stderr")}
    command = [snortlab.path, "census", "-", "--format", "graph6"]
    with subprocess.Popen(command, text=True, **pipes) as process:
        print("Bg", file=process.stdin, flush=True)
        assert process.stdout.readline() == "Bg\n"
        process.stdout.close()
        assert process.wait(timeout=60) == 0
        assert process.stderr.read() == ""


@pytest.mark.parametrize(
    ("family", "marks", "ranges"),
    [
        ("tri:n,2+kR1+2L2", "", {"n": [1, 4], "k": [0, 1, 3]}),
        ("tri:3,3+kR2+kR3", "", {"k": [1, 2]}),
        ("tri:n,2 + path:k", "--tint-right 1:n,2 --left 2:k", {"n": [2, 3], "k": [1, 4]}),
        ("tri:n,3", "--tint-left 1,1 --remove n,2", {"n": [2, 3, 4]}),
        ("tricylinder:n,3", "", {"n": [3, 4, 5]}),
        ("tritorus:n,k", "", {"n": [3, 4], "k": [3, 4]}),
    ],
)
def test_a_familys_rows_are_those_of_its_members(snortlab, tmp_path, family, marks, ranges):
    options = [word for p in ranges for word in (f"--{p}", ",".join(map(str, ranges[p])))]
    command = ["census", *family.split(" + "), *marks.split(), *options, "--store", tmp_path / "db"]
    done = snortlab(*command)
    expected = []
    for values in itertools.product(*ranges.values()):
        member = [family, *marks.split()]
        for letter, value in zip(ranges, values, strict=True):
            member = [re.sub(rf"(?<![a-z]){letter}", str(value), word) for word in member]
        solved = snortlab.json("solve", *member)
        expected.append(
            [*map(str, (*values, solved["vertices"], solved["edges"])), solved["outcome"]]
        )
    assert done.stdout.split()[: len(ranges)] == [*ranges] and rows(done) == expected
    again = snortlab(*command)
    assert again.stdout == done.stdout and f"({len(expected)} from the store)" in again.stderr


def test_impossible_members_are_left_out_and_named(snortlab):
    done = snortlab("census", "path:n", "--n", "1..5", "--left", "2", "--right", "n")
    assert [row[0] for row in rows(done)] == ["4", "5"]
    causes = re.findall(r"n = (\d) is left out: .*(no vertex|both|next to)", done.stderr)
    assert causes == [("1", "no vertex"), ("2", "both"), ("3", "next to")]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["-", "--fields", "outcom"], "'outcome'"),
        (["-", "--where", "edges >"], "position 8"),
        (["-", "--shard", "0/4"], "from 1 to N"),
        (["-", "--n", "1..3"], "for a family"),
        (["tri:n,3"], "--n 1..9"),
        (["tri:n,3", "--n", "9..1"], "empty"),
        (["tri:n,3 + path:k", "--n", "1..3"], "--k 1..9"),
        (["tri:n,3", "--n", "1", "--k", "1"], "has no k"),
        (["tri:5,3+kR2", "--k", "3..1"], "of --k is empty"),
        (["-", "--k", "1"], "for a family"),
        (["-", "--tint-left", "1"], "only for a family"),
        (["tri:n,3", "--n", "1", "--left", "k,1"], "its values of k"),
        (["try:n,3", "--n", "1"], "'tri'"),
        (["missing.g6"], "cannot be opened"),
    ],
)
def test_bad_usage_leaves_no_store(snortlab, tmp_path, arguments, cause):
    done = snortlab("census", *arguments, "--store", "new.db", cwd=tmp_path, code=2)
    assert cause in done.stderr
    assert not list(tmp_path.iterdir())


PATHS = ["census", "path:n", "--n", "1..6"]


@pytest.mark.parametrize(
    ("ending", "form"),
    [("txt", "table"), ("CSV", "csv"), ("jsonl", "jsonl"), ("tex", "latex"), ("g6", "graph6")],
)
def test_a_file_gets_the_format_of_its_ending(snortlab, tmp_path, ending, form):
    file = tmp_path / f"rows.{ending}"
    file.write_text("older")
    assert not snortlab(*PATHS, "-o", file).stdout
    assert file.read_text() == snortlab(*PATHS, "--format", form).stdout
    assert list(tmp_path.iterdir()) == [file]


def test_json_is_jsonl_whatever_the_file(snortlab, tmp_path):
    snortlab(*PATHS, "--json", "-o", tmp_path / "rows")
    rows = snortlab(*PATHS, "--format", "jsonl").stdout
    assert snortlab(*PATHS, "--json").stdout == (tmp_path / "rows").read_text() == rows


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["-o", "rows.json"], "must end in"),
        (["--json", "--format", "csv"], "together"),
        (["-o", "in.g6"], "also the input"),
        (["-o", "a.csv", "--store", "./a.csv"], "same file"),
        (["-o", "a.csv", "--fields", "nonsense"], "nonsense"),
    ],
)
def test_a_refused_census_writes_nothing(snortlab, tmp_path, options, cause):
    (tmp_path / "in.g6").write_text("Bg\n")
    assert cause in snortlab("census", "in.g6", *options, cwd=tmp_path, code=2).stderr
    assert [file.read_text() for file in tmp_path.iterdir()] == ["Bg\n"]


def test_an_unfinished_census_goes_beside_an_older_file(snortlab, tmp_path):
    (tmp_path / "in.g6").write_text("Bg\nB\nBw\n")
    (tmp_path / "a.csv").write_text("older")
    assert (
        "a.partial.csv" in snortlab("census", "in.g6", "-o", "a.csv", cwd=tmp_path, code=2).stderr
    )
    assert (tmp_path / "a.csv").read_text() == "older"
    assert "Bw" in (tmp_path / "a.partial.csv").read_text()
