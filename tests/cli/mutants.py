"""Seeded changes to a certificate, and what the two checkers say of them."""

import json
import re
from itertools import product


def places(value):
    """Each list or object within `value`, with each of its indices or keys."""
    if isinstance(value, list | dict):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


def mutated_node(line, rng):
    words = line.split()
    at = rng.choice([0, 1, 1, 2, 2, 3, 3, *range(4, len(words) + 1)])
    if at == 0:
        words[0] = rng.choice(["replies", "pairing", "sum", "stars"])
    elif at < 3:
        mask = int(words[at], 16)
        words[at] = f"{mask ^ 1 << rng.randrange(mask.bit_length() + 2):x}"
    elif at == 3 or (at < len(words) and re.fullmatch(r"\d{5,}", words[at])):  # or a tax
        words[at] = str(int(words[at]) + rng.choice([-1, 1]))
    else:
        item = f"{rng.choice(['spare', *range(16)])}:{rng.randrange(6)}"
        words[at : at + 1] = rng.choice([[], [item], [str(rng.randrange(rng.choice([4, 16])))]])
    return " ".join(words)


def mutated(text, rng):
    certificate = json.loads(text)
    everywhere = list(places(certificate))
    is_node = re.compile(r"(replies|pairing|sum|stars|taxed) ").match
    nodes = [(at, key) for at, key in everywhere if is_node(str(at[key]))]
    keyed = [(at, key) for at, key in everywhere if isinstance(at, dict)]
    parent, key = rng.choice(rng.choice([everywhere, keyed, nodes or everywhere]))
    old = parent[key]
    # Anything from a like place: another vertex for a vertex, another win for a win.
    alike = [
        at[k]
        for at, k in everywhere
        if type(at[k]) is type(old) and (k == key or isinstance(parent, list) or k == "first_move")
    ]
    kind = rng.randrange(10)
    if kind == 0:
        del parent[key]
    elif kind == 1:
        parent[key] = rng.choice([None, [], {}, 1, 1.0, True, "1", "L", "P"])
    elif kind == 2 and isinstance(parent, list):
        parent.insert(key, old)
    elif kind == 2:
        parent[{"left_first": "right_first", "left": "tint_left"}.get(key, "marks")] = old
    elif is_node(str(old)):
        parent[key] = mutated_node(old, rng)
    elif isinstance(old, int):
        parent[key] = not old if isinstance(old, bool) else old + rng.choice([-2, -1, 1, 2])
    elif isinstance(old, list) and kind < 7:
        rng.shuffle(old)
    elif key == "board" and old and kind < 7:
        parent[key] = rng.choice([old + "+L1", old + "'", old.replace("tri", "grid")])
    else:
        parent[key] = json.loads(json.dumps(rng.choice(alike)))
    return json.dumps(certificate)


def with_a_number_changed(text, rng):
    """One of a bound, or the place of a segment's bounds."""
    certificate = json.loads(text)
    tables = [at for at, key in places(certificate) if key == "entries"]
    lines = rng.choice(tables)[rng.choice(["bounds", "entries"])]
    at = rng.randrange(len(lines))
    line = lines[at]
    number = rng.choice(list(re.compile(r"-?\d+").finditer(line, line.find(":") + 1)))
    step = 1 if abs(int(number[0])) < 10_000 else rng.choice([1, 16_384, 65_536])
    new = int(number[0]) + rng.choice([-step, step])
    lines[at] = f"{line[: number.start()]}{new}{line[number.end() :]}"
    return json.dumps(certificate)


def verdicts(snortlab, verified, folder, texts):
    """Of `check` and of `snortlab-verified`, in pairs. The first text must be valid."""
    files = [folder / f"{k}.json" for k in range(len(texts) + 1)]
    for file, content in zip(files, [*texts, "{}"], strict=True):
        file.write_text(content)
    first = map(json.loads, snortlab("check", *files, "--json", code=2).stdout.splitlines())
    second = list(map(json.loads, verified(*files, "--json", code=2).splitlines()))
    assert second[0]["valid"], second[0]
    return list(zip(first, second, strict=True))


def members(axes, is_gap):
    """The (n, k) below 60, without a parameter that the family lacks. An axis is a first value and
    a step, and the first axis may count n - k."""
    ranges = [range(first, 60, step) if step else [first] for first, step in axes]
    return [(a + b, b) if is_gap else tuple(filter(None, (a, b))) for a, b in product(*ranges)]


def members_of_check(case):
    own = [case.get("gap", case), case.get("k", {"from": 0, "step": 0})]
    return members([(axis["from"], axis["step"]) for axis in own], "gap" in case)


def members_of_lean(one, verdict):
    return members(zip(one["base"], one["step"], strict=True), verdict["counts"][0] == "n-k")


def assert_same_classes(one, other):
    if other["valid"] and "cannot repeat from" in (one["reason"] or ""):
        return  # Lean takes any start that is true, and `check` only one that Lemma 8 allows.
    assert one["status"] == other["status"], (one, other)
    found = {m: at["outcome"] for at in other["classes"] for m in members_of_lean(at, other)}
    if "cases" not in one:
        assert one["outcome"] == found.get(()), (one, other)
        return
    stated = {m: case["outcome"] for case in one["cases"] for m in members_of_check(case)}
    for at in one["exceptions"]:
        stated[tuple(filter(None, (at.get("n"), at.get("k"))))] = at["outcome"]
    assert stated.items() <= found.items(), (one, other)
    # A case is stated from its last exception on, and the members before that go unsaid.
    unsaid = found.keys() - stated.keys()
    assert not unsaid or one["exceptions"] or one.get("left_out"), (one, other)
    assert all(min(m) < 30 for m in unsaid), (one, other)
