import json
import os
import pty
import signal
import subprocess

import pytest

ENDLESS = ["solve", "grid:12,12", "--method", "search"]


@pytest.mark.parametrize("method", ["auto", "search"])
@pytest.mark.parametrize(
    ("arguments", "outcome"),
    [
        (["tri:7,3+R2+R3"], "N"),
        (["grid:4,4"], "P"),
        (["g6:?"], "P"),
        (["path:3", "--tint-left", "1 2 3"], "L"),
        (["path:3", "--right", "2"], "R"),
        (["path:3", "--tint-left", "2", "--tint-right", "2"], "P"),
        (["path:3", "--remove", "2"], "P"),
        (["cycle:5", "cycle:5"], "P"),
        (["path:2", "tri:2,2", "--left", "2:(1,1)"], "L"),
    ],
)
def test_outcomes(snortlab, arguments, outcome, method):
    answer = snortlab.json("solve", *arguments, "--method", method)
    assert answer["outcome"] == outcome
    assert answer["left_first"]["wins"] == (outcome in "NL")
    assert (answer["right_first"]["move"] is not None) == (outcome in "NR")


def test_all_moves(snortlab):
    answer = snortlab.json("solve", "tri:5,3+R2+R3", "--all-moves")
    winning = ["(2,2)", "(3,1)", "(3,2)", "(4,2)", "(4,3)", "(5,2)"]
    assert (
        answer["left_first"]["winning_moves"] == answer["right_first"]["winning_moves"] == winning
    )
    assert (answer["vertices"], answer["edges"]) == (17, 35)


def test_plain_words(snortlab):
    lines = snortlab("solve", "star:4").stdout.splitlines()
    assert lines[:2] == [
        "Outcome N: the first player wins.",
        "Left, moving first: wins by playing 1",
    ]


def test_names_stay_text(snortlab):
    name = '<b>&"\\Zoë'
    assert snortlab.json("solve", f"edges:a-{name}-[c]")["left_first"]["move"] == name
    assert snortlab.json("solve", "edges:a-[c]", "--left", "[c]")["outcome"] == "L"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["solve", "path:3", "--left", "1", "--right", "2"], "'1' is blue and next to the red"),
        (["solve", "path:3", "--left", "1", "--remove", "1"], "both coloured and removed"),
        (["solve", "tri:3,3", "--left", "4,3"], "nearest names"),
        (["solve", "tir:3,3"], "'tri'"),
        (["solve", "tri:7,3+R4"], "rows are 1 to 3"),
        (["solve", "path:3", "--threads", "0"], "from 1 to"),
        (["solve", "path:3", "--time-limit", "soon"], "number of seconds"),
        (["solve", "path:3", "--memory-limit", "lots"], "memory size"),
        (["solve"], "BOARD is required"),
        (["slove", "path:3"], "'solve'"),
    ],
)
def test_bad_input(snortlab, arguments, cause):
    done = snortlab(*arguments, code=2)
    assert cause in done.stderr
    assert done.stdout == ""


@pytest.mark.parametrize(
    ("arguments", "limit"),
    [
        ([*ENDLESS, "--time-limit", "0.05"], "time limit"),
        ([*ENDLESS, "--memory-limit", "1M"], "memory limit"),
        (["solve", "path:1025", "--method", "search"], "1,024"),
    ],
)
def test_a_limit_gives_unknown(snortlab, arguments, limit):
    answer = snortlab.json(*arguments, code=3)
    assert answer["outcome"] is None
    assert answer["left_first"]["wins"] is None
    assert limit in answer["limit"]


def test_progress_on_a_terminal_then_interrupt(snortlab):
    screen, terminal = pty.openpty()
    command = [snortlab.path, *ENDLESS, "--json", "--time-limit", "120"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=terminal) as process:
        os.close(terminal)
        assert b"nodes" in os.read(screen, 1000)
        process.send_signal(signal.SIGINT)
        assert json.loads(process.stdout.read())["outcome"] is None
        assert process.wait() == 130
    os.close(screen)


@pytest.mark.parametrize(
    ("board", "winning"), [("star:500", 1), ("star:1001", 1002), ("star:1024", 1)]
)
def test_all_moves_of_a_large_star(snortlab, board, winning):
    answer = snortlab.json("solve", board, "--all-moves")
    assert len(answer["left_first"]["winning_moves"]) == winning


@pytest.mark.parametrize("board", ["star:1024", "wheel:1024", "wheel:100000"])
def test_a_centre_that_wins_at_once(snortlab, board):
    answer = snortlab.json("solve", board)
    assert (answer["outcome"], answer["nodes"]) == ("N", 0)


@pytest.mark.parametrize(("first", "other"), [("left", "right"), ("right", "left")])
def test_one_start_alone(snortlab, first, other):
    for board in (["tri:3,3"], ["path:3", "--tint-left", "2"]):
        both = snortlab.json("solve", *board, "--all-moves")
        answer = snortlab.json("solve", *board, "--all-moves", "--first", first)
        assert answer[f"{first}_first"] == both[f"{first}_first"]
        assert [answer[name] for name in (f"{other}_first", "outcome", "limit")] == [None] * 3
    text = snortlab("solve", "path:3", "--first", first).stdout
    assert text.startswith(f"{first.title()}, moving first: wins by playing 2\nWhy")


def test_a_line_is_a_whole_game_and_losing_moves_are_refuted(snortlab):
    for board in ("grid:4,5", "tri:21,3+R2+R3", "cycle:6"):
        first = snortlab.json("solve", board, "--line")["left_first"]
        replay = snortlab(
            "play", board, "--engine", "none", "--json", stdin="\n".join(first["line"])
        )
        assert replay.stdout == f'{{"winner":"{"left" if first["wins"] else "right"}"}}\n'

    text = snortlab("solve", "path:3", "--first", "left", "--all-moves", "--line").stdout
    assert "  The reply 3 refutes 1\n" in text
    assert "  Line: Left 2, and Right has no move.\n" in text
    (tried,) = snortlab.json("solve", "cycle:6", "--method", "search")["left_first"]["refutations"]
    stones = "--left", tried["move"], "--right", tried["reply"]
    assert snortlab.json("solve", "cycle:6", *stones)["left_first"]["wins"] is False
    assert "--line" in snortlab("solve", "path:3", "--line", "--strategy", "greedy", code=2).stderr
