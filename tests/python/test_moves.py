import random

import networkx as nx
import pytest
import snortlab
from snortlab import Board

OTHER = {"left": "right", "right": "left"}


def random_game(seed):
    """Each position of a game on a random graph, with its stones."""
    chance = random.Random(seed)
    graph = nx.gnp_random_graph(chance.randint(1, 7), 0.35, seed=seed)
    board, stones = Board(graph), {}
    while True:
        yield graph, board, stones
        player = chance.choice(["left", "right"])
        if not board.legal_moves(player):
            return
        move = chance.choice(board.legal_moves(player))
        board, stones = board.play(move, player), stones | {move: player}


@pytest.mark.parametrize("seed", range(12))
def test_moves_follow_the_rule(seed):
    for graph, board, stones in random_game(seed):
        lists = {side: [v for v in stones if stones[v] == side] for side in OTHER}
        assert board == Board(graph, **lists)
        for player, other in OTHER.items():
            free = [v for v in graph if v not in stones]
            assert board.legal_moves(player) == [
                v for v in free if all(stones.get(u) != other for u in graph[v])
            ]


@pytest.mark.parametrize("seed", range(6))
def test_negatives_and_differences_are_those_of_the_values(seed):
    other = Board("path:4", tint_left=1, right=4)
    for _, board, _ in random_game(seed):
        assert snortlab.value(-board) == -snortlab.value(board)
        assert snortlab.value(board - other) == snortlab.value(board) - snortlab.value(other)
        assert snortlab.solve(board - board).outcome == "P"


def test_a_negative_keeps_the_board_and_exchanges_its_marks():
    board = Board("tri:3,3", left=(1, 1), tint_right=(3, 3), remove=(2, 2))
    assert -board == Board("tri:3,3", right=(1, 1), tint_left=(3, 3), remove=(2, 2))
    assert repr(-board).startswith("Board('tri:3,3'")


def test_a_move_leaves_the_board_alone_and_an_illegal_one_says_why():
    board = Board("grid:3,1", tint_left=(3, 1))
    after = board.play((1, 1), "left")
    assert board.marks["left"] == [] and after.marks["left"] == ["(1,1)"]
    for position, vertex, player, cause in [
        (board, (3, 1), "right", "tinted for Left"),
        (after, (1, 1), "left", "already blue"),
        (after, (2, 1), "right", "next to the blue vertex"),
        (board, "1,1 2,1", "left", "not one vertex"),
        (board, (1, 1), "blue", "player must be one of left, right"),
    ]:
        with pytest.raises(snortlab.InputError, match=cause):
            position.play(vertex, player)
    with pytest.raises(TypeError):
        board - 1


def test_ranked_moves_have_the_figures_of_the_boards_that_they_leave():
    board = snortlab.Board("tri:4,3", right=(1, 1))
    for by in ("margin", "stops", "temperature", "reduced", "value"):
        moves = snortlab.rank_moves(board, "right", by=by)
        assert sorted(move.move for move in moves) == board.legal_moves("right")
        assert [move.margin for move in moves] == sorted(move.margin for move in moves)[::-1]
        for move in moves:
            after = snortlab.value(board.play(move.move, "right"))
            assert (move.wins, move.margin) == (after <= 0, -after.left_stop)
            assert move.temperature == (None if by in ("margin", "stops") else after.temperature)
            assert move.value == {"value": after, "reduced": after.reduced()}.get(by)
    with pytest.raises(snortlab.LimitReached):
        snortlab.rank_moves("tri:13,13", time_limit=0.01)
    with pytest.raises(ValueError, match="by"):
        snortlab.rank_moves(board, by="luck")


def test_a_solution_has_its_line_and_its_refutations():
    first = snortlab.solve("path:3", all_moves=True, line=True).left_first
    assert (first.line, first.refutations) == (["2"], {"1": "3", "3": "1"})
