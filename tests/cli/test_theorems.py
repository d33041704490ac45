"""Each command of the theorems page proves what the page says, and search agrees on the members."""

import re
import shlex
from pathlib import Path

import pytest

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
    "tri:n,3 --remove": ("N", "P"),
    "path:n path:1": ("N", "PP"),
    "tri:n,3 path:k --parity odd": ("N", "P"),
    "tri:n,3 --tint-left": ("L", ""),
}
WITHIN_REACH = 32
PARAMETER = re.compile(r"\b[nk](?=\b|R)")


@pytest.mark.parametrize("command", COMMANDS, ids=lambda command: " ".join(command[:2]))
def test_a_theorem_is_proved_and_agrees_with_search(snortlab, command):
    proof = snortlab.json("prove", *command)
    stated = next(filter(None, (CLASSES.get(" ".join(command[:k])) for k in (1, 2, 4))), None)
    classes = "".join(sorted({case["outcome"] for case in proof["cases"]}))
    found = (classes, "".join(one["outcome"] for one in proof["exceptions"]))
    assert found == stated if stated else proof["outcome"] == "N"

    board = shlex.split(re.sub(r" --(parity|recipe) .*", "", shlex.join(command)))
    for case in proof["cases"]:
        k = case.get("k", case)
        for steps in range(20):
            at = {"n": case["from"] + steps * case["step"], "k": k["from"] + steps * k["step"]}
            member = [PARAMETER.sub(lambda found, at=at: str(at[found[0]]), word) for word in board]
            solution = snortlab.json("solve", *member, "--method", "search", "--threads", 1)
            assert solution["outcome"] == case["outcome"], member
            if solution["vertices"] > WITHIN_REACH:
                break
