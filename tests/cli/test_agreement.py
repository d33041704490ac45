"""Every command decides a board in the same way."""

import re

import pytest


@pytest.mark.parametrize(
    ("board", "method"),
    [
        (["tri:15,3+R2+R3"], "window"),
        (["tri:17,3+R2+R3"], "window"),
        (["tri:7,3+R2+R3"], "search"),
        (["tri:9,3+R2+R3"], "search"),
        (["tri:8,3+R2+R3"], "pairing"),
        (["path:9"], "pairing"),
    ],
)
def test_the_method_and_the_first_move_are_the_same(snortlab, board, method):
    solution = snortlab.json("solve", *board)
    move = solution["left_first"]["move"]
    assert solution["method"] == method

    game = snortlab("play", *board, "--engine", "left").stdout
    assert re.search(rf"Left plays {re.escape(move)}\. This wins, by (a )?{method}\.", game)

    caption = " ".join(snortlab("draw", *board, "--strategy").stdout.split())
    if method == "search":
        assert f"starts at {move}" in caption and "follows a strategy of" in caption
    else:
        assert solution["reason"] in caption

    table = snortlab("census", *board, "--fields", "outcome").stdout
    assert table.split() == ["outcome", solution["outcome"]]


@pytest.mark.parametrize(
    ("board", "answer"),
    [
        (["tri:3,3", "--left", "2,2", "--right", "1,3"], "(3,1) by (1,1)"),
        (["tri:3,3", "--right", "2,2", "--left", "3,1"], "(1,3) by ("),
    ],
)
def test_a_few_answers_among_stones_are_listed_and_not_called_a_symmetry(snortlab, board, answer):
    reason = snortlab.json("solve", *board, "--all-moves")["reason"]
    assert answer in reason and "(i,j)" not in reason
