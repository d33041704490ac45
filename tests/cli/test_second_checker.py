"""The manual is enough to write a checker from, and `check` does just what it says."""

import json
import random
import re
from itertools import product
from pathlib import Path

import networkx as nx
import pytest
import second_boards
import second_checker

FOLDER = Path(__file__).resolve().parents[1] / "data/certificates"
SAMPLES = sorted(FOLDER.glob("*.json"))
LARGE = sorted(FOLDER.glob("large/*.json"))
BOARDS = """tri:4,3+L1+L2'+R3 grid:3,2+R1' king:4,3 knight:4,4 rook:3,4 bishop:4,3 queen:4,3
    cylinder:4,2 cylinder:1,3 torus:3,4 torus:2,1 triangle:4 hexagon:2 path:5 cycle:5 complete:4
    bipartite:2,3 star:3 wheel:5 petersen caterpillar:2,0,1 apollonian:3 hypercube:3 g6:DQo s6::An
    edges:a-b-(1,-2),d tri:3,3+2L1+3R2 tricylinder:4,3 tricylinder:2,2 tritorus:3,4"""
SHAPES = "trapezoid:4,2 trishape:oo/o-o/-oo gridshape:ooo/-o tri:3,2+L1+(2,3)+(3,4)"
PERIOD_FOUR = (
    "[n = 1 mod 4] 2 <= 2i <= (n-5)/2; (n+1-i,2-j); (n+3)/2 <= 2i <= n-3; (n+1-i,2-j); ((n+1)/2,1)"
)
BY_INDUCTION = "4 <= 2i <= n-3; ((n+1)/2+i,j) by induction; ((n+1)/2,1)"
RELAY = ["path:n", "--tint-left", "1", "--parity", "odd", "--recipe", "|".join([BY_INDUCTION] * 2)]
PROOFS = [
    ["tri:n,3+R1", "--parity", "odd"],
    ["grid:n,1+R1'", "--parity", "odd"],
    ["grid:n,2"],
    ["king:n,2"],
    ["knight:n,3", "--parity", "even"],
    ["path:n"],
    ["path:n", "--parity", "odd", "--recipe", PERIOD_FOUR],
    ["cycle:n"],
    ["tricylinder:n,2"],
    ["tri:2,2+kR1+kR2"],
    ["path:n", "path:n"],
    ["path:n", "--left", "1", "--right", "n"],
    ["path:n", "path:n", "path:k", "--parity", "even"],
    ["tri:7,3+R2+R3"],
    ["tri:7,3+R3", "--first-move", "4,2", "--ignore", "4,1", "--ignore-edge", "4,3-5,3"],
    ["tri:6,3", "--tint-left", "1,1", "--right", "6,2", "--remove", "3,3"],
    ["path:7", "cycle:9", "star:2", "--left", "1:2", "--tint-right", "2:1"],
]


@pytest.mark.parametrize("board", [*BOARDS.split(), *SHAPES.split(), "path:2 + tri:2,2"])
def test_a_name_means_the_same_board(snortlab, board):
    built = json.loads(snortlab("convert", board, "--to", "json").stdout)
    graph = nx.empty_graph(str(node["id"]) for node in built["nodes"])
    graph.add_edges_from((str(edge["source"]), str(edge["target"])) for edge in built["edges"])
    defined = second_boards.board_named(board)
    assert {v: set(graph[v]) for v in graph} == {v: set(defined[v]) for v in defined}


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


def first_opinion(verdict):
    if not verdict["valid"] or "cases" not in verdict:
        return verdict["outcome"]
    names = re.search(r"Snort on (.*?)(, with| has)", verdict["claim"])[1]
    least = second_checker.Family(names, {}).least
    classes = {}
    for case in verdict["cases"]:
        fixed = {"from": 0, "step": 0}
        axes = [case, case.get("k", fixed)] if least[0] else [fixed, case]
        is_line = not all(axis["step"] for axis in axes)
        values = [
            range(
                low + (axis["from"] - low) % axis["step"] if is_line else axis["from"],
                40,
                axis["step"],
            )
            if axis["step"]
            else [axis["from"]]
            for low, axis in zip(least, axes, strict=True)
        ]
        classes |= dict.fromkeys(product(*values), case["outcome"])
    for label in verdict.get("left_out", []):
        member = dict(re.findall(r"(.) = (\d+)", label))
        del classes[int(member.get("n", 0)), int(member.get("k", 0))]
    return classes | {
        (one.get("n", 0), one.get("k", 0)): one["outcome"] for one in verdict["exceptions"]
    }


def second_opinion(text):
    try:
        return second_checker.verify(text)
    except second_boards.Invalid:
        return None


@pytest.mark.parametrize(
    "source",
    [*SAMPLES, *PROOFS, *LARGE, RELAY],
    ids=lambda s: getattr(s, "stem", None) or s[0],
)
def test_both_checkers_agree_on_a_certificate_and_its_mutants(snortlab, tmp_path, source):
    is_file = isinstance(source, Path)
    text = source.read_text() if is_file else snortlab("prove", *source, "-o", "-").stdout
    rng = random.Random(1)
    texts = [text, text + "\0", text.replace("{", '{"format":1,', 1)]
    texts += [mutated(text, rng) for _ in range(50 if source in (*LARGE, RELAY) else 150)]
    files = [tmp_path / f"{k}.json" for k in range(len(texts))]
    for file, content in zip(files, texts, strict=True):
        file.write_text(content)
    lines = snortlab("check", *files, "--json", code=2).stdout.splitlines()
    verdicts = [json.loads(line) for line in lines]
    for content, verdict in zip(texts, verdicts, strict=True):
        assert second_opinion(content) == first_opinion(verdict), verdict
    assert verdicts[0]["valid"]
    assert {verdict["status"] for verdict in verdicts[3:]} == {"valid", "false", "malformed"}
