import json
import os
import pickle
import signal
import subprocess
import sys
import threading
import time
from fractions import Fraction
from pathlib import Path

import networkx as nx
import pandas as pd
import pytest
import snortlab
from plain_snort import random_position, winning_moves
from snortlab import Board, Game

HERE = Path(__file__).parent
# No search ends on this board, and it has no symmetry.
ENDLESS = nx.random_regular_graph(3, 120, seed=1)


def test_the_main_job():
    solution = snortlab.solve("grid:4,4")
    assert str(solution.outcome) == f"{solution.outcome}" == solution.outcome == "P"
    assert str(solution).startswith("Outcome P")
    assert snortlab.value("path:4") == Game("+-{2|1}")
    assert snortlab.stops("path:4") == (1, -1)


@pytest.mark.parametrize("seed", range(30))
def test_winning_moves_are_those_of_the_rules(seed):
    board = random_position(seed)
    solution = snortlab.solve(board, all_moves=True)
    assert set(solution.left_first.winning_moves) == winning_moves(board, "left")
    assert set(solution.right_first.winning_moves) == winning_moves(board, "right")
    assert snortlab.value(board).outcome == solution.outcome
    assert snortlab.check(snortlab.prove(board), board=board).outcome == solution.outcome


@pytest.mark.parametrize(
    "centre", [(1, 2), 1, "1", "", " a b ", "a-b", "<&>é", frozenset({1}), 2.5, "\ud800"], ids=ascii
)
def test_a_graph_keeps_its_own_nodes(centre):
    leaves = [node for node in (1, "1", 2, "a", "b") if node != centre][:4]
    star = nx.Graph([(centre, leaf) for leaf in leaves])
    assert snortlab.solve(star, all_moves=True).left_first.winning_moves == [centre]
    taken = Board(star, left=centre)
    assert taken.marks["left"] == [centre]
    assert snortlab.value(taken) == len(leaves)
    assert snortlab.check(snortlab.prove(star), board=star)
    assert pickle.loads(pickle.dumps(taken)) == taken


def test_marks_take_one_vertex_or_many():
    assert Board("tri:3,3", left=(2, 2)) == Board("tri:3,3", left="2,2")
    assert Board("path:4", remove=(1, 2)).vertices == ["3", "4"]
    assert Board("path:4", tint_left="1 3") == Board("path:4", tint_left=[1, 3]) != Board("path:4")


def test_networkx_round_trip_keeps_the_position(tmp_path):
    board = Board("path:6", left=1, right=6, tint_left=[3, 4], tint_right=4, remove=2)
    assert Board(board.to_networkx()) == board
    nx.write_graphml(board.to_networkx(), tmp_path / "board.graphml")
    assert Board(tmp_path / "board.graphml") == board
    assert Board("path:3").convert("graph6").strip() == "Bg"


def test_other_kinds_of_graph():
    assert Board(nx.MultiGraph([(1, 2), (1, 2)])).edges == [(1, 2)]
    with pytest.warns(UserWarning, match="directed") as caught:
        assert Board(nx.DiGraph([(1, 2), (2, 1)])).edges == [(1, 2)]
    assert caught[0].filename == __file__


def test_boards_add():
    both = Board("path:2") + Board(nx.Graph([("x", "y")]))
    assert both.vertices == [(1, "1"), (1, "2"), (2, "x"), (2, "y")]
    assert snortlab.value(both) == 0


def test_games_are_an_ordered_group():
    star, up, hot = Game("*"), Game("^"), Game("{2|1}")
    assert star + star == 0 and not star + star
    assert hot - hot == Game() and 1 - hot == -(hot - 1)
    assert hot * 2 == 3 and -2 * hot == -3 and sum([up, up, star]) == Game("^^*")
    assert up > 0 and Fraction(1, 1024) >= up
    assert star.confused_with(0) and not star <= 0 and not star >= 0 and star != 0
    assert Game.from_options([0], ["*"]) == up and hot.left_options == [2]
    assert hot.cooled(1) == Fraction(3, 2) and up.birthday == 2


def test_numbers_are_fractions_and_hash_as_they_do():
    game = Game("{2|1}")
    numbers = [game.temperature, game.mean, game.left_stop, game.right_stop]
    assert numbers == [Fraction(1, 2), Fraction(3, 2), 2, 1]
    assert {type(number) for number in numbers} == {Fraction}
    assert game.thermograph().left_wall == [(0, 2), (Fraction(1, 2), Fraction(3, 2))]
    assert len({Game("{0|1}"), Fraction(1, 2), Game(0.5), game, Game("1 + {1|0}")}) == 2
    assert Game(0) != Fraction(1, 3) and game != "{2|1}" and game.number is None


def test_a_long_value_pickles_small():
    game = snortlab.value("path:14")
    assert len(pickle.dumps(game)) < len(str(game)) and len(repr(game)) < 250
    copy = pickle.loads(pickle.dumps(game))
    assert copy == game and hash(copy) == hash(game)


def test_results_pickle():
    proof = snortlab.prove("tri:n,2")
    for result in (
        snortlab.solve("path:3"),
        proof,
        snortlab.check(proof),
        snortlab.census("path:3"),
    ):
        assert pickle.loads(pickle.dumps(result)) == result
    lattice = pickle.loads(pickle.dumps(Board("tri:3,3+R2")))
    assert snortlab.draw(lattice).svg() == snortlab.draw("tri:3,3+R2").svg()


def test_pickles_of_version_1_load():
    board, game = pickle.loads((HERE / "pickle-1.txt").read_bytes())
    assert board == Board("tri:2,2+R2", left="1,1") and game == Game("+-{2|1}")


def test_a_family_is_proved_saved_and_checked(tmp_path):
    proof = snortlab.prove("tri:n,3", parity="odd")
    assert proof and proof.outcome == "N" and [case.start for case in proof.cases] == [1]
    proof.save(tmp_path / "proof.json")
    for form in (proof, proof.certificate, tmp_path / "proof.json", str(tmp_path / "proof.json")):
        assert snortlab.check(form).claim == proof.claim
    assert [(case.start, case.step) for case in snortlab.check(proof).cases] == [(1, 2)]
    assert not snortlab.check(proof, board="tri:3,3")


def test_check_refuses_what_is_false_or_about_another_board():
    proof = snortlab.prove("path:5")
    assert snortlab.check("path:5") and snortlab.check(nx.petersen_graph())
    assert not snortlab.check(json.dumps(json.loads(proof.certificate) | {"outcome": "P"}))
    for other in ("cycle:5", Board("path:5", tint_left=1), Board("path:5", remove=1)):
        assert "something else" in snortlab.check(proof, board=other).reason


def test_a_split_of_ones_own():
    split = {"first_move": (4, 2), "ignore": (4, 1)}
    assert snortlab.prove("tri:7,3+R3", **split, ignore_edges=[((4, 3), (5, 3))])
    wrong = snortlab.prove("tri:7,3+R3", **split)
    assert not wrong and wrong.refutation and wrong.certificate is None


def test_explain(tmp_path):
    proof = snortlab.prove("tri:7,3+R2+R3")
    short, whole = snortlab.explain(proof), snortlab.explain(proof, tmp_path / "proof.tex")
    assert short.claim == proof.claim and "Diagram 1" in str(short)
    assert (short.shown, whole.shown) == (1, short.positions)
    assert (tmp_path / "proof.tex").read_text() == whole.text
    both = snortlab.explain([proof, "path:7"], tmp_path / "two.tex", lemmas=False, name=["G", "H"])
    assert len(both.claim.splitlines()) == 2 and "Snort on $H$" in both.text
    assert "of the manual" in both.text and "of the manual" not in whole.text
    with pytest.raises(ValueError, match="the certificate is false"):
        snortlab.explain(proof.certificate.replace('"N"', '"P"'))


def test_census_rows_go_into_pandas():
    rows = snortlab.census("path:n", n=range(1, 5), fields="n,outcome,temperature,value,bipartite")
    frame = pd.DataFrame(rows)
    assert list(frame.n) == [1, 2, 3, 4] and frame.bipartite.dtype == bool
    assert list(frame.temperature) == [0, 1, 2, Fraction(3, 2)]
    assert frame.value[3] == Game("+-{2|1}") and (frame.outcome == "N").all()
    nothing = snortlab.census("path:n", n="1..3", where="n > 5", fields=["n"])
    assert list(nothing.to_pandas().columns) == ["n"] and nothing.boards == 3


def test_census_takes_any_boards_and_resumes(tmp_path):
    boards = ["grid:2,2", nx.path_graph(3), Board("path:2", left=1)]
    for from_store in (0, 3):
        rows = snortlab.census(iter(boards), fields="outcome", store=tmp_path / "store.db")
        assert [row["outcome"] for row in rows] == [snortlab.solve(b).outcome for b in boards]
        assert rows.from_store == from_store
    assert len(snortlab.census(nx.path_graph(5))) == 1


def test_census_keeps_its_rows_on_a_bad_line(tmp_path):
    (tmp_path / "boards.g6").write_text("Bg\nD\nBw\n")
    with pytest.raises(ValueError, match="line 2") as caught:
        snortlab.census(tmp_path / "boards.g6")
    assert [row["graph6"] for row in caught.value.rows] == ["Bg", "Bw"]


def test_things_draw_themselves(tmp_path):
    figure = snortlab.strategy("tri:7,3")
    for thing in (Board("tri:3,3"), Board(nx.petersen_graph()), figure, Game("+-1").thermograph()):
        assert "<svg" in thing._repr_svg_()
    assert figure.caption and "tikzpicture" in figure.tikz()
    assert Board("path:5000")._repr_svg_() is None
    figure.save(tmp_path / "figure.svg")
    assert (tmp_path / "figure.svg").read_text() == figure.svg()


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: snortlab.solve("gird:4,4"), "grid"),
        (lambda: snortlab.solve(Path("missing.g6")), "missing.g6"),
        (lambda: snortlab.solve("path:3\0"), "null"),
        (lambda: snortlab.solve(nx.Graph([("a", "a")])), "loop"),
        (lambda: snortlab.solve("path:3", threads=0), "threads"),
        (lambda: snortlab.solve("path:3", time_limit=float("nan")), "time_limit"),
        (lambda: snortlab.solve("path:3", memory_limit="lots"), "lots"),
        (lambda: snortlab.solve("path:3", method="guess"), "guess"),
        (lambda: Board("path:3", left=1, right=2), "next to"),
        (lambda: Board("grid:2,2", left=(3, 3)), r"\(3, 3\)"),
        (lambda: Board(nx.path_graph(3), left="1"), "no vertex '1'"),
        (lambda: Game("{1|"), "column 4"),
        (lambda: Game(Fraction(1, 3)), "3"),
        (lambda: Game("+-1").cooled(Game("*")), "number"),
        (lambda: snortlab.check("{"), "JSON"),
        (lambda: snortlab.prove("tri:n,3", ignore="1,1"), "one board"),
        (lambda: snortlab.census("path:n", n=3, fields="outcom"), "outcome"),
        (lambda: snortlab.census(["path:2", "gird:2,2"]), "grid"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


def test_wrong_types_are_type_errors():
    for call in (
        lambda: snortlab.solve(7),
        lambda: snortlab.solve("path:3", timelimit=1),
        lambda: Game("*") + "*",
        lambda: Game("*") < None,
    ):
        with pytest.raises(TypeError):
            call()


def test_a_limit_gives_no_answer():
    solution = snortlab.solve(ENDLESS, time_limit=0.05)
    assert (
        solution.outcome is None and solution.left_first.wins is None and "time" in solution.limit
    )
    for search in (snortlab.value, snortlab.stops, snortlab.census):
        with pytest.raises(snortlab.LimitReached):
            search(ENDLESS, time_limit=0.05)
    with pytest.warns(UserWarning, match="1 unknown"):
        assert snortlab.census(ENDLESS, board_time_limit=0.05)[0]["outcome"] is None


@pytest.mark.parametrize("threads", [1, 2])
@pytest.mark.parametrize("search", [snortlab.solve, snortlab.value, snortlab.census])
def test_ctrl_c_from_another_thread_stops_a_search(search, threads):
    # The timer's thread can run only if the search has let go of the GIL.
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    timer = threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT))
    board = Board(ENDLESS)
    try:
        with pytest.raises(KeyboardInterrupt):
            timer.start()
            search(board, threads=threads)
    finally:
        timer.cancel()
        signal.signal(signal.SIGINT, handler)


def test_a_progress_callback_can_stop_a_search():
    def give_up(progress):
        if progress.nodes > 0:
            raise TimeoutError

    with pytest.raises(TimeoutError):
        snortlab.solve(ENDLESS, method="search", progress=give_up)


def test_the_package_holds_the_command():
    command = [sys.executable, "-m", "snortlab", "--version"]
    printed = subprocess.check_output(command, text=True)
    assert printed.startswith(f"snortlab {snortlab.__version__} (commit ")


@pytest.mark.parametrize(
    "work",
    [
        "snortlab.solve(board, threads=1)",
        "snortlab.solve(board, threads=2, progress=lambda now: time.sleep(0.05))",
        "snortlab.value(board)",
        "snortlab.census(itertools.repeat('path:3'), where='n > 3')",
        "[snortlab.draw('tri:9,9').svg() for _ in itertools.count()]",
    ],
)
def test_python_exits_while_a_daemon_thread_works(work):
    script = f"""import itertools, threading, time, snortlab
board = snortlab.Board("g6:" + {Board(ENDLESS).convert("graph6").strip()!r})
threading.Thread(target=eval, args=({work!r}, dict(vars())), daemon=True).start()
time.sleep(0.2)

class Slow:
    def __del__(self, sleep=time.sleep):
        sleep(0.3)

# It keeps Python in its shutdown until the thread has asked for the GIL.
itertools.last = Slow()
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=60)
    assert (done.returncode, done.stderr) == (0, b"")


def test_one_time_limit_spans_building_and_solving():
    for search in (snortlab.solve, snortlab.prove):
        answer = search("tri:300,300", time_limit=1e-9)
        assert answer.outcome is None and "time limit" in answer.limit

    def dawdle_once(progress):
        if not seconds:
            time.sleep(0.2)
        seconds.append(progress.seconds)

    seconds = []
    assert snortlab.solve("tri:99,99", progress=dawdle_once).seconds >= 0.2
    assert seconds == sorted(seconds)


def test_text_for_cgsuite():
    game = snortlab.Game("{1*|+-1/2}")
    assert game.cgsuite() == "{1+*|+-(1/2)}"
    long = snortlab.value("path:12")
    assert snortlab.Game(long.cgsuite(shared=True)) == snortlab.Game(long.cgsuite()) == long


def test_a_family_takes_marks_and_a_second_parameter():
    proof = snortlab.prove("path:n", marks={"left": "1", "right": ["n"]})
    assert proof.left_out == snortlab.check(proof).left_out == ("n = 1", "n = 2")
    assert proof.exceptions == {3: snortlab.Outcome("P")}
    first = snortlab.prove("path:n + path:n + path:k", parity="odd").cases[0]
    assert (first.start, first.step, first.k_step) == (first.n0, 2, 2)
