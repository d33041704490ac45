"""Each command of the theorems page proves what the page says, and search agrees on the members."""

import re
import shlex
from itertools import product
from pathlib import Path

import pytest
from test_families import classes_stated, unstated_members

PAGE = Path(__file__).resolve().parents[2] / "docs/mathematics/theorems.md"
SECTION = PAGE.read_text().partition("## Chains, rings and sums")[2].replace("\\\n", " ")
LINES = re.findall(r"^snortlab prove (.*)", SECTION, re.M)
COMMANDS = [shlex.split(line, comments=True) for line in LINES]
# The classes of the cases, and the class of each exception, where not all is N.
CLASSES = {
    "tricylinder:n,2": ("P", "NN"),
    "tricylinder:n,3": ("NP", "N"),
    "tricylinder:n,4": ("P", "NN"),
    "cycle:n": ("NP", ""),
    "cylinder:n,2": ("NP", ""),
    "tri:n,3 --remove 1,2": ("N", "P"),
    "tri:n,3 --remove (n+1)/2,2": ("P", ""),
    "path:n path:1": ("N", "PP"),
    "tri:n,3 path:k --parity odd": ("N", "P"),
    "tri:n,3 --tint-left": ("L", ""),
}
# The stored certificates of families that are slow to prove, each with the members that it claims.
STORED = {
    "two-rows-kR2": ("tri:n,2+kR2", lambda n, k: n != 5 and n % 5 != 4 and k > 1),
    "three-rows-kR1": ("tri:n,3+kR1", lambda n, k: True),
    "three-rows-and-two": ("tri:n,3 + tri:k,2", lambda n, k: n != 2),
}


@pytest.mark.parametrize("command", COMMANDS, ids=lambda command: " ".join(command[:2]))
def test_a_theorem_is_proved_and_agrees_with_search(snortlab, command):
    proof = snortlab.json("prove", *command)
    stated = next(filter(None, (CLASSES.get(" ".join(command[:k])) for k in (1, 2, 3, 4))), None)
    classes = "".join(sorted({case["outcome"] for case in proof["cases"]}))
    found = (classes, "".join(one["outcome"] for one in proof["exceptions"]))
    assert found == stated if stated else proof["outcome"] == "N"

    board = shlex.split(re.sub(r" --(parity|recipe) .*", "", shlex.join(command)))
    # A case is stated from its last exception on.
    last = max((one.get("n", 0) for one in proof["exceptions"]), default=0)
    unstated = unstated_members(snortlab, board, proof)
    assert "--parity" in command or all(member[0] < last for member in unstated)


@pytest.mark.parametrize("name", STORED)
def test_a_stored_theorem_is_certified_and_agrees_with_search(snortlab, name):
    family, is_claimed = STORED[name]
    verdict = snortlab.json("check", PAGE.parent / f"certificates/{name}.json.gz")
    stated = classes_stated(verdict)
    assert all(stated[at] == "N" for at in product(range(1, 60), repeat=2) if is_claimed(*at))
    assert not any(is_claimed(*at) for at in unstated_members(snortlab, [family], verdict))
