from fractions import Fraction

import pytest
import snortlab
from snortlab import Board, Game


def test_shapes_and_digests():
    rows = snortlab.census("shapes:tri", vertices=range(5, 8), maximum="temperature", by="n")
    assert {row["n"]: row["temperature"] for row in rows} == {5: 4, 6: 5, 7: 6}
    assert snortlab.value(rows[-1]["board"]).temperature == 6
    groups = snortlab.census("path:n", n="1..6", group_by=["reduced"])
    assert groups[0] == {"reduced": Game(0), "count": 2, "n": [1, 6]}
    table = snortlab.census("grid:n,k", n="1..2", k="1..2", pivot="k").to_pandas()
    assert table["k=2"].tolist() == [snortlab.Outcome.N, snortlab.Outcome.P]
    assert snortlab.census("path:3", fields=["winning_moves", "edges / 4"]) == [
        {"winning_moves": ["2"], "edges / 4": Fraction(1, 2)}
    ]


def test_added_points():
    for points in ("0,2 3,4", [(0, 2), (3, 4)], ["(0, 2)", (3, 4)]):
        assert repr(Board("tri:5,3", add=points)) == "Board('tri:5,3+L2+(3,4)')"
    assert Board("grid:2,2", add=(1, 3), left=(1, 3)).marks["left"] == ["(1,3)"]
    with pytest.raises(snortlab.InputError, match="not a lattice point"):
        Board("grid:2,2", add=(1, 3, 4))


def test_reduced_forms():
    assert snortlab.value("path:9", reduced=True) == snortlab.value("path:9").reduced()
    assert Game("{2*|1^}").reduced() == Game("{2|1}")


def test_figures_of_moves():
    figure = snortlab.draw("path:3", all_moves=True, first="right", width="2in")
    assert figure.caption == "Right has 3 first moves, of which 1 wins."
    assert 'width="144pt"' in figure.svg()
    with pytest.raises(snortlab.InputError, match="not a width"):
        snortlab.strategy("path:3", width="wide")


def test_a_proof_is_saved_as_its_name_says(tmp_path):
    proof = snortlab.prove("tri:3,3")
    proof.save(tmp_path / "proof.tex")
    assert "\\begin{" in (tmp_path / "proof.tex").read_text()
    with pytest.raises(snortlab.InputError, match="JSON"):
        proof.save(tmp_path / "proof.svg")


def test_a_hunt():
    seen = []
    found = snortlab.hunt(
        "temperature", vertices=7, among="shapes:tri", tries=500, improved=seen.append
    )
    assert found.best == seen[-1] == found.by_size[0] and found.best.score == 6
    assert Board(found.best.board).edges and "Best score: 6" in str(found)


def test_an_interrupted_hunt_keeps_its_best():
    def interrupt(find):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt) as caught:
        snortlab.hunt("edges", vertices="20..30", improved=interrupt)
    best = caught.value.hunt.best
    assert best.score == best.edges == len(Board(best.board).edges)


def test_leaves_and_places():
    board = Board("tri:5,3", leaf=(2, 1))
    assert repr(board) == "Board('tri:5,3+leaf(2,1)')"
    assert [set(edge) for edge in board.edges if "leaf1" in edge] == [{"(2,1)", "leaf1"}]
    rows = snortlab.census("path:n", leaf="k", n=[3], k=[1, 2, 3], fields="k,temperature")
    assert [row["temperature"] for row in rows] == [Fraction(3, 2), 3, Fraction(3, 2)]
    proof = snortlab.prove("tri:n,2", add="2,3", leaf="n,1")
    assert "tri:n,2+(2,3)+leaf(n,1)" in snortlab.check(proof).claim


def test_an_open_case_has_its_small_members():
    proof = snortlab.prove("tri:n,3+R2+R3", max_window=12)
    [odd] = [one for one in proof.open if one.case.start == 1]
    assert odd.members[5] == "N"
    assert "class N" in odd.conjecture
