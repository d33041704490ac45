"""On tables of segments, `snortlab-verified` agrees with `check`."""

import json
import math
import random
import re
from fractions import Fraction
from itertools import product

import pytest
from test_second_checker import mutated
from test_verified import verified  # noqa: F401

FAMILIES = [
    ["path:n", "--temperature"],
    ["cycle:n", "--temperature"],
    ["path:n", "--left", "1", "--tint-right", "n", "--temperature"],
    ["tri:n,3+R2+R3", "--temperature"],
]


def with_a_number_changed(text, rng):
    """One of a bound, or the place of a segment's bounds."""
    certificate = json.loads(text)
    lines = rng.choice(certificate["segments"]["tables"])[rng.choice(["bounds", "entries"])]
    at = rng.randrange(len(lines))
    line = lines[at]
    number = rng.choice(list(re.compile(r"-?\d+").finditer(line, line.find(":") + 1)))
    step = 1 if abs(int(number[0])) < 10_000 else rng.choice([1, 16_384, 65_536])
    new = int(number[0]) + rng.choice([-step, step])
    lines[at] = f"{line[: number.start()]}{new}{line[number.end() :]}"
    return json.dumps(certificate)


def by_member(estimates, floor=-math.inf):
    found = {}
    for one in estimates:
        if "base" in one:
            axes = zip(one["base"], one["step"], strict=True)
        else:
            axes = [(axis["from"], axis["step"]) for axis in (one, one.get("k")) if axis]
        ranges = [range(first, 200, step) if step else [first] for first, step in axes if first]
        bounds = [Fraction(one[end]) for end in ("least", "greatest")]
        found |= dict.fromkeys(product(*ranges), [max(x, floor) for x in bounds])
    return found


@pytest.mark.parametrize("family", FAMILIES, ids=lambda family: " ".join(family[:-1]))
def test_it_agrees_with_check_on_mutants(snortlab, verified, tmp_path, family):  # noqa: F811
    text = snortlab("prove", *family, "-o", "-").stdout
    rng = random.Random(3)
    count = 15 if len(text) < 100_000 else 1
    texts = [text, "{}"]
    texts += [change(text, rng) for change in [mutated, with_a_number_changed] * count]
    files = [tmp_path / f"{k}.json" for k in range(len(texts))]
    for file, content in zip(files, texts, strict=True):
        file.write_text(content)
    first = map(json.loads, snortlab("check", *files, "--json", code=2).stdout.splitlines())
    second = list(map(json.loads, verified(*files, "--json", code=2).splitlines()))
    assert second[0]["temperatures"]
    for one, other in zip(first, second, strict=True):
        assert one["status"] == other["status"], (one, other)
        # In Lean no temperature is below 0.
        assert by_member(one.get("temperatures", []), 0) == by_member(other["temperatures"], 0)
        if "means" in one:
            assert by_member(one["means"]) == by_member(other["means"])
