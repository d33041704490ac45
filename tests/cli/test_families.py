"""Families with added points, leaves and holes, and what `prove` says when it finds no proof."""

import json
import shlex

import pytest
from mutants import members_of_check

# Each with some words of its claim.
FAMILIES = {
    "trapezoid:n,3": "for every n >= 3",
    "tri:n,3+(n-1,4)+(2,0)": "class N",
    "tri:n,2 --add 2,3": "tri:n,2+(2,3)",
    "path:n --leaf 2": "path:n+leaf(2)",
    "tri:n,2 --leaf 1,1 --leaf n,2": "+leaf(1,1)+leaf(n,2)",
    "tri:n,3 --leaf (n+1)/2,2": "class N",
    "tri:n,3 --parity odd --first-move (n+1)/2,2": "class N",
    "path:n + path:n + path:k": "class N",
    "path:n path:n cycle:k": "if k is odd, and otherwise class P",
}
WITHIN_REACH = 36


def classes_stated(verdict):
    stated = {m: case["outcome"] for case in verdict["cases"] for m in members_of_check(case)}
    for at in verdict["exceptions"]:
        stated[tuple(filter(None, (at.get("n"), at.get("k"))))] = at["outcome"]
    return stated


def classes_by_search(snortlab, family, *ranges):
    letters = [option[2:] for option in ranges[::2]]
    fields = ",".join([*letters, "outcome"])
    arguments = [*ranges, "--where", f"vertices <= {WITHIN_REACH}", "--fields", fields]
    rows = map(json.loads, snortlab("census", *family, *arguments, "--json").stdout.splitlines())
    return {tuple(row[letter] for letter in letters): row["outcome"] for row in rows}


def unstated_members(snortlab, family, verdict):
    """Those within reach. Search must agree with the verdict on all the others."""
    stated = classes_stated(verdict)
    ranges = []
    for option, values in zip(["--n", "--k"], zip(*stated, strict=True), strict=False):
        ranges += [option, f"{min(values)}..20"]
    truth = classes_by_search(snortlab, family, *ranges)
    assert len(stated.keys() & truth.keys()) >= 4
    assert all(stated.get(member, outcome) == outcome for member, outcome in truth.items())
    return truth.keys() - stated.keys()


@pytest.mark.parametrize(("command", "words"), FAMILIES.items(), ids=FAMILIES)
def test_a_family_is_proved_checked_and_agrees_with_search(snortlab, tmp_path, command, words):
    file = tmp_path / "proof.json"
    proof = snortlab.json("prove", *shlex.split(command), "-o", file)
    verdict = snortlab.json("check", file)
    assert words in proof["claim"] == verdict["claim"]
    snortlab("explain", file, "--depth", 1, "-o", tmp_path / "proof.tex")

    family = shlex.split(command.partition(" --parity")[0])
    assert not unstated_members(snortlab, family, verdict) or "--parity" in command


def test_a_leaf_is_joined_to_its_stem_alone(snortlab):
    edges = snortlab("convert", "tri:3,2", "--leaf", "2,1 leaf1", "--to", "json").stdout
    pairs = {frozenset((edge["source"], edge["target"])) for edge in json.loads(edges)["edges"]}
    with_leaves = {pair for pair in pairs if pair & {"leaf1", "leaf2"}}
    assert with_leaves == {frozenset(("(2,1)", "leaf1")), frozenset(("leaf1", "leaf2"))}
    assert len(pairs) == 9 + 2


def test_a_member_is_drawn_as_its_board_is(snortlab):
    member = snortlab("draw", "tri:n,3", "--leaf", "k,1", "--remove", "n,3", "--n", 7, "--k", 3)
    assert member.stdout == snortlab("draw", "tri:7,3+leaf(3,1)", "--remove", "7,3").stdout
    assert "as with --k 7" in snortlab("draw", "tri:n,3+kR1", "--n", 2, code=2).stderr
    assert "has no k" in snortlab("draw", "path:n", "--n", 2, "--k", 2, code=2).stderr


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("tri:n,3 --remove k,4", "no member has a vertex in row 4"),
        ("tri:n,3 --leaf n+1,2", "beyond the right end of every member"),
        ("tri:n,3 --leaf leaf1", "no earlier leaf"),
        ("tri:n,3 --add 2,2", "must lie beyond an end"),
        ("tri:n,3 --remove 2", "give a column and a row"),
        ("tri:n,3 --remove n/3,2", "count from either end"),
        ("tri:n,3 --remove 1,k", "its row must be a number"),
        ("tri:n,3+kR1 --remove k,2", "k is both a size and a place"),
        ("tri:n,3 --remove (n+1)/2,2 --parity even", "no member of that parity"),
        ("king:n,3 --add 1,4", "only to a triangular lattice or a square grid"),
        ("tri:n,k", "Theorem 2"),
        ("triangle:n", "not a family of strips"),
    ],
)
def test_a_family_that_cannot_be_taken_gets_the_reason(snortlab, command, cause):
    assert cause in snortlab("prove", *shlex.split(command), code=2).stderr


def test_small_members_that_rule_out_a_period_end_the_search(snortlab):
    proof = snortlab.json("prove", "tri:n,2 + tri:k,2", code=3)
    assert "rule out a period" in proof["limit"]
    truth = classes_by_search(snortlab, ["tri:n,2 + tri:k,2"], "--n", "1..8", "--k", "1..8")
    found = {(m["n"], m["k"]): m["outcome"] for case in proof["open"] for m in case["members"]}
    assert found[4, 4] == "P"
    assert all(truth.get(member, outcome) == outcome for member, outcome in found.items())
    assert all("P just if n = k" in case["conjecture"] for case in proof["open"])


def test_a_first_move_that_loses_on_the_small_members_ends_the_search(snortlab):
    proof = snortlab.json("prove", "tri:n,3", "--first-move", "1,1", code=3)
    assert "the first move (1,1) loses on the largest members" in proof["limit"]
    after = snortlab.json("solve", "tri:12,3", "--left", "1,1")
    assert after["right_first"]["wins"]


def test_a_list_of_stems_in_a_sum_may_name_its_own_leaf(snortlab):
    grown = snortlab("convert", "path:3", "path:2", "--leaf", "1:2 1:leaf1", "--to", "json")
    assert (
        grown.stdout
        == snortlab("convert", "path:3+leaf(2)+leaf(leaf1)", "path:2", "--to", "json").stdout
    )


def test_ends_that_no_stone_cuts_are_proved_by_a_wider_scope(snortlab):
    family = ["tri:n,3", "--add", "3,0", "--remove", "1,1"]
    proof = snortlab.json("prove", *family)
    assert (proof["outcome"], proof["method"]) == ("N", "segments")
    assert set(classes_by_search(snortlab, family, "--n", "1..20").values()) == {"N"}


def test_an_open_case_tells_what_is_known_and_what_to_try(snortlab):
    text = snortlab("prove", "tri:n,3+R2+R3", "--max-window", 12, code=3).stdout
    odd = text.partition("For odd n:")[2]
    assert "Search finds N for n = 1, 3, 5" in odd
    assert "Conjecture: every member of this case has the class N" in odd
    assert "To try next:" in odd
