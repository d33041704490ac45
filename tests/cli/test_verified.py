"""`snortlab-verified` agrees with `check`. Without `make formal` its tests are skipped,
unless the variable REQUIRE_LEAN is set."""

import gzip
import json
import os
import random
import re
import shutil
import subprocess
from fractions import Fraction
from itertools import product
from pathlib import Path

import networkx as nx
import pytest
from mutants import assert_same_classes, members_of_lean, mutated, verdicts
from test_docs import blocks

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = ROOT / "build/snortlab-verified"
FOLDER = ROOT / "tests/data/certificates"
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
TWO_ROWS = "4 <= 2i-j <= n-4; ((n+1)/2+i,j) by induction; ((n+1)/2,1)"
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
    ["tri:n,3", "path:k", "--parity", "odd"],
    ["tri:n,2+2R2"],
    ["tri:2,2+kL1+kL2"],
    ["cylinder:n,2"],
    ["tri:n,3", "--remove", "1,2", "--parity", "even"],
    ["tri:n,2+R2", "path:2", "--remove", "1:R2 2:1", "--parity", "odd"],
    ["trapezoid:n,3"],
    ["tri:n,2", "--add", "2,3", "--leaf", "n,1 leaf1"],
    ["tri:n,3", "--remove", "(n+1)/2,2"],
    ["tri:n,2", "--leaf", "(n+1)/2,1"],
    ["tri:5,3", "--leaf", "3,1"],
    ["tri:40,3+R2+R3"],
    RELAY,
    ["tri:n,2", "--parity", "odd", "--recipe", TWO_ROWS],
    # Beyond 2,048 vertices: a pairing, and a window with long stretches.
    ["tri:47,45"],
    ["tri:701,3+R2+R3"],
]
PAIRING = {"format": 1, "board": "path:2", "outcome": "N", "left_first": {"first_move": "1"}}
PAIRING["left_first"]["pairing"] = []
PATHS = FOLDER / "tables/path.json"


@pytest.fixture
def verified():
    if not PROGRAM.exists() and not os.environ.get("REQUIRE_LEAN"):
        pytest.skip("run `make formal` first")

    def run(*arguments, code=0, stdin=b""):
        done = subprocess.run([PROGRAM, *arguments], input=stdin, capture_output=True, timeout=300)
        assert done.returncode == code, done.stdout + done.stderr
        return (done.stdout if code < 2 or "--json" in arguments else done.stderr).decode()

    return run


def changed(**fields):
    return json.dumps(PAIRING | fields).encode()


@pytest.mark.parametrize(
    "source",
    [*SAMPLES, *LARGE, *PROOFS],
    ids=lambda s: getattr(s, "stem", None) or s[0],
)
def test_it_agrees_with_check_on_mutants(snortlab, verified, tmp_path, source):
    text = (
        source.read_text()
        if isinstance(source, Path)
        else snortlab("prove", *source, "-o", "-").stdout
    )
    rng = random.Random(2)
    texts = [text, text + "\0", text.replace("{", '{"format":1,', 1)]
    texts += [mutated(text, rng) for _ in range(100 if len(text) < 100_000 else 10)]
    for one, other in verdicts(snortlab, verified, tmp_path, texts):
        assert_same_classes(one, other)


@pytest.mark.parametrize(
    "board",
    [*BOARDS.split(), *SHAPES.split(), "path:2 + tri:2,2", "s6::Fa@x^", "hexagon:2+(0,-1)+(0,0)"],
)
def test_a_name_means_the_same_board(snortlab, verified, board):
    """The second player wins by copying between the board and the graph that snortlab builds."""
    built = json.loads(snortlab("convert", board, "--to", "json").stdout)
    graph = nx.empty_graph(str(node["id"]) for node in built["nodes"])
    graph.add_edges_from((str(edge["source"]), str(edge["target"])) for edge in built["edges"])
    last = board.count(" + ") + 2
    copies = [[v if last > 2 else f"1:{v}", f"{last}:{k}"] for k, v in enumerate(graph)]

    def certificate():
        code = nx.to_graph6_bytes(graph, header=False).decode().strip()
        win = {"stretches": copies, "pairing": []}
        return changed(board=f"{board} + g6:{code}", outcome="P", left_first=win)

    verified("-", stdin=certificate())
    graph.remove_edge(*next(iter(graph.edges)))
    assert "are joined, but their copies are not" in verified("-", stdin=certificate(), code=1)


def test_a_won_base_is_not_enough_if_its_stretches_are_too_short(snortlab, verified):
    certificate = json.loads((ROOT / "tests/data/certificates/family.json").read_text())
    case = certificate["cases"][0]
    case |= {"n0": 5, "stretch": [[1, 1], [2, 2]], "boards": case["boards"][:3]}
    case["isometry"]["shift"] = 5
    verified("-", stdin=json.dumps(case["boards"][-1]).encode())
    text = json.dumps(certificate)
    assert "too short" in snortlab("check", "-", stdin=text, code=1).stdout
    assert "too short" in verified("-", stdin=text.encode(), code=1)


def test_it_accepts_the_atlas(snortlab, verified):
    rows = map(json.loads, (ROOT / "docs/mathematics/atlas.jsonl").read_text().splitlines())
    cases = [(row["family"], row["parity"], row["recipe"]) for row in rows]
    assert len(cases) >= 78
    for family, parity, recipe in cases:
        proof = snortlab("prove", family, "--parity", parity, "--recipe", recipe, "-o", "-").stdout
        assert f"Snort on {family} has class N" in verified("-", stdin=proof.encode())


@pytest.mark.parametrize("name", ["chain", "temperature-3-R2-R3"])
def test_it_accepts_the_tables_that_the_kernel_checks(verified, name):
    text = gzip.decompress((ROOT / f"docs/mathematics/certificates/{name}.json.gz").read_bytes())
    verdict = json.loads(verified("-", "--json", stdin=text))
    wins = [one for one in verdict["classes"] if one["outcome"] == "N"]
    hot = [one for one in verdict["temperatures"] if one["least"] == one["greatest"] == "11/2"]
    members = {member for one in wins + hot for member in members_of_lean(one, verdict)}
    wanted = product(range(1, 60), repeat=2) if name == "chain" else product(range(3, 60))
    assert members >= set(wanted)


def test_a_table_bounds_the_temperatures_that_search_finds(snortlab, verified):
    estimates = json.loads(verified(PATHS, "--json"))["temperatures"]
    assert sum(one["least"] == one["greatest"] for one in estimates) > 12
    for one in estimates:
        for n in {one["base"][0], one["base"][0] + one["step"][0]}:
            truth = snortlab.json("value", f"path:{n}", "--temperature")["temperature"]
            assert Fraction(one["least"]) <= max(Fraction(truth), 0) <= Fraction(one["greatest"])


@pytest.mark.parametrize(
    ("true", "false", "cause"),
    [
        ("mean 0 65536 0,", "mean 0 65536 1,", "in table 1, in "),
        ("[14,6]", "[17,3]", "in table 1, in "),
        ("[14,6]", "[13,6]", "beyond its period"),
    ],
)
def test_a_false_table_is_refuted(verified, true, false, cause):
    assert true in PATHS.read_text()
    assert cause in verified("-", stdin=PATHS.read_text().replace(true, false).encode(), code=1)


def test_a_base_that_a_table_wins_does_not_lengthen(snortlab, verified):
    """With n = 6 the second player wins."""
    tables = json.loads(PATHS.read_text())["segments"]["tables"]
    win = {"first_move": "1:2", "segments": tables}
    boards = [{"board": f"path:{n} + path:1", "outcome": "N", "left_first": win} for n in (2, 4)]
    verified("-", stdin=json.dumps(boards[1] | {"format": 2}).encode())
    case = {"base": [4, 0], "step": [2, 0], "boards": boards}
    text = json.dumps({"format": 2, "board": "path:n + path:1", "cases": [case]})
    assert "cannot have segments" in verified("-", stdin=text.encode(), code=1)
    assert subprocess.run([snortlab.path, "check", "-"], input=text.encode()).returncode in (1, 2)


def strategy(*nodes):
    return {"first_move": "1", "strategy": {"vertices": [], "nodes": nodes}}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "the file is empty"),
        (changed()[:-9], "cut short"),
        (b"%PDF-1.5\n\xff", "this is not JSON"),
        (b'{\n"format" 1}', "in line 2"),
        (b'"\xff"', "UTF-8"),
        (b"[" * 100_000, "nested more deeply"),
        (b'{"nodes":[],"links":[]}', 'an object with the field "format"'),
        (changed(format=99), "not format 99"),
        (changed(format=1.0), "a whole number"),
        (changed(lemma=1), 'the field "lemma", which this checker does not cover'),
        (changed(left_first=strategy("zones 0 0 0")), 'does not cover the rule "zones"'),
        (changed(board="moebius:4"), '"moebius:4" is not a board that this checker covers'),
        (changed(board="path:10000001"), "more than 10000000 vertices"),
        (changed(board="tri:9999,9999"), "more than 10000000 vertices"),
        (changed(board="hypercube:99999999"), "more than 10000000 vertices"),
        (changed(board="complete:20000"), "more than 50000000 edges"),
        (changed(board="rook:201,1"), "more than 200 rows or columns"),
        (changed(board="g6:D"), "is not graph6 of 5 vertices"),
        (changed(board="tri:2,2+(3,1)"), "must be written as an end vertex"),
        (changed(board="trishape:oo+(1,1)"), "has a point twice"),
        (changed(board="edges:1-1"), "joined to itself"),
        (changed(board="tri:2,2+R1+2R1"), "named twice"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_gets_its_cause(verified, content, cause):
    assert cause in verified("-", stdin=content, code=2)


def test_bad_arguments_get_their_cause(verified, tmp_path):
    with (tmp_path / "large.json").open("wb") as file:
        file.truncate(2**29 + 1)
    assert "at most 512 MB" in verified(tmp_path / "large.json", code=2)
    assert "o such file" in verified(tmp_path / "absent.json", code=2)
    assert "a folder" in verified(tmp_path, code=2)
    assert "no option" in verified("--quick", code=2)
    assert "Usage" in verified(code=2)


def test_a_file_as_an_editor_saves_it_is_the_same(verified):
    edited = b"\xef\xbb\xbf" + json.dumps(PAIRING, indent="\t").replace("\n", "\r\n").encode()
    assert verified("-", stdin=edited) == verified("-", stdin=changed())
    typed = changed(board="TRI:1x1+r1", left_first={"first_move": "2, 1", "pairing": []})
    assert "Snort on tri:1,1+R1 has class N" in verified("-", stdin=typed)


def test_a_name_cannot_pass_for_a_verdict(verified):
    name = '"\n\x1b\U0001f600 has class P'
    graph = {"vertices": ["1", name], "edges": [["1", name]]}
    certificate = changed(board=None, graph=graph, marks={"remove": [name]})
    shown = r'"\"\u000a\u001b\ud83d\ude00 has class P"'
    assert verified("-", stdin=certificate).endswith(f", with {shown} removed, has class N.\n")


def test_the_manual_shows_what_it_prints(verified, monkeypatch):
    monkeypatch.chdir(ROOT)
    [example] = blocks(ROOT / "docs/mathematics/lean.md", "console")
    command, output = example.split("\n", 1)
    assert verified(*command.split()[2:]) == output


def test_the_kernels_certificates_can_be_written_again(snortlab, tmp_path):
    stored = ROOT / "formal/certificates"
    script = shutil.copy(stored / "regenerate", tmp_path)
    subprocess.run(["env", f"SNORTLAB={snortlab.path}", script], check=True)

    def claims(folder):
        return {f.name: snortlab.json("check", f)["claim"] for f in folder.glob("*.json")}

    assert claims(tmp_path) == claims(stored)


def test_each_claim_of_the_statement_is_audited():
    claims = re.findall(
        r"^def (\w+) :=(?! lattice)", (ROOT / "formal/Statement.lean").read_text(), re.M
    )
    proofs = "".join(path.read_text() for path in ROOT.glob("formal/*/*.lean"))
    tops = "".join(path.read_text() for path in ROOT.glob("formal/*.lean"))
    proofs, audited = proofs + tops, re.findall(r"``(\w+)", tops)
    assert "OpenCase" in claims
    for claim in claims:
        assert re.search(rf"^theorem (\w+) : {claim} :=", proofs, re.M)[1] in audited
