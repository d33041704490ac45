"""On tables of segments, `snortlab-verified` agrees with `check`."""

import json
import math
import random
from fractions import Fraction

import pytest
from mutants import (
    assert_same_classes,
    members_of_check,
    members_of_lean,
    mutated,
    verdicts,
    with_a_number_changed,
)
from test_verified import FOLDER, verified  # noqa: F401

SOURCES = [
    *sorted(FOLDER.glob("segments/*.json")),
    ["cycle:n", "--temperature"],
    ["path:n", "--left", "1", "--tint-right", "n", "--temperature"],
]


def by_member(estimates, members, floor=-math.inf):
    return {
        member: [max(Fraction(one[end]), floor) for end in ("least", "greatest")]
        for one in estimates
        for member in members(one)
    }


@pytest.mark.parametrize("source", SOURCES, ids=lambda s: getattr(s, "stem", None) or s[0])
def test_it_agrees_with_check_on_mutants(snortlab, verified, tmp_path, source):  # noqa: F811
    is_command = isinstance(source, list)
    text = snortlab("prove", *source, "-o", "-").stdout if is_command else source.read_text()
    rng = random.Random(3)
    count = 15 if len(text) < 50_000 else 5
    texts = [text, *(change(text, rng) for change in [mutated, with_a_number_changed] * count)]
    for one, other in verdicts(snortlab, verified, tmp_path, texts):
        if not one.get("temperatures"):
            assert_same_classes(one, other)
            continue

        def own(estimate, verdict=other):
            return members_of_lean(estimate, verdict)

        # In Lean no temperature is below 0.
        stated = by_member(one["temperatures"], members_of_check, 0)
        assert stated == by_member(other["temperatures"], own, 0)
        if "means" in one:
            assert by_member(one["means"], members_of_check) == by_member(other["means"], own)


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("(1,1)", "do not show"),
        ("(2,1)", "is illegal"),
        ("(400,1)", "not on the board"),
        (None, "first move"),
    ],
)
def test_a_win_by_tables_is_by_the_move_that_it_states(snortlab, verified, move, cause):  # noqa: F811
    certificate = json.loads((FOLDER / "segments/board.json").read_text())
    certificate["left_first"]["first_move"] = move
    text = json.dumps(certificate)
    snortlab("check", "-", stdin=text, code=1)
    assert cause in verified("-", stdin=text.encode(), code=1)
