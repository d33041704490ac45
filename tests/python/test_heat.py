import os
import pickle
import subprocess
import sys
from fractions import Fraction
from pathlib import Path

import pytest
import snortlab
from snortlab import Board, Game

HERE = Path(__file__).parent


def corners(thermograph):
    return thermograph.temperature, thermograph.mean, thermograph.left_wall, thermograph.right_wall


def test_temperatures_agree_with_values():
    board = Board("tri:5,4", left="2,2")
    expected = snortlab.value(board).thermograph()
    assert corners(snortlab.thermograph(board)) == corners(expected)
    bounds = (expected.temperature,) * 2
    assert snortlab.temperature(board) == snortlab.Heat(bounds[0], expected.mean, bounds, None)
    assert snortlab.draw(snortlab.thermograph(board)).svg() == snortlab.draw(expected).svg()


def test_a_limit_leaves_bounds():
    heat = snortlab.temperature("tri:12,12", time_limit=0.1)
    assert (heat.temperature, heat.mean) == (None, 0) and "time limit" in heat.limit
    assert heat.temperature_bounds[0] < heat.temperature_bounds[1]
    with pytest.raises(snortlab.LimitReached):
        snortlab.thermograph("tri:12,12", time_limit=0.1)


@pytest.mark.parametrize("version", [1, 2])
def test_stored_thermographs_load(version):
    stored = pickle.loads((HERE / f"thermograph-pickle-{version}.txt").read_bytes())
    assert corners(stored) == corners(Game("{4|0,+-1}").thermograph())


def test_a_thermograph_without_a_game_pickles():
    found = snortlab.thermograph("tri:8,4")
    assert found.temperature == Fraction(63, 16)
    assert corners(pickle.loads(pickle.dumps(found))) == corners(found)


def test_one_start_alone():
    solution = snortlab.solve("path:3", first="right")
    assert (solution.outcome, solution.left_first.wins) == (None, None)
    assert solution.right_first.move == "2" and str(solution).startswith("Right, moving first")
    with pytest.raises(snortlab.InputError, match="first"):
        snortlab.solve("path:3", first="blue")


def test_cats_and_dogs_agrees_with_values():
    script = HERE.parents[1] / "examples" / "cats_and_dogs.py"
    environment = os.environ | {"PYTHONPATH": str(Path(snortlab.__file__).parents[1])}
    lines = subprocess.check_output([sys.executable, script, "4"], text=True, env=environment)
    *replies, verdict = lines.splitlines()
    assert len(replies) == 6
    for line in replies:
        value = snortlab.value(Board("grid:4,4", left="2,2", right=line.split(":")[0]))
        assert ("Right wins" in line) == (value <= 0)
    assert ("second" in verdict) == ("Right wins" in lines)


def test_a_proof_on_temperatures_gives_bounds_for_every_member():
    proof = snortlab.prove("tri:n,2", marks={"tint_left": "1,1 1,2"}, temperature=True)
    assert proof and proof.method == "segments"
    assert snortlab.MemberBounds(8, 5, 4, 4) in proof.temperatures
    assert snortlab.MemberBounds(7, 0, Fraction(7, 4), Fraction(7, 4)) in proof.means
    verdict = snortlab.check(proof)
    assert (verdict.temperatures, verdict.means) == (proof.temperatures, proof.means)
    assert snortlab.temperature("path:2003").temperature == Fraction(3, 2)
