import itertools
import json
import math
import os
import re
import subprocess
from collections import Counter
from xml.etree import ElementTree

import pytest
from programs import needs

AWKWARD = ['<b>&"', "a_1%", r"\input{x}", "=1+1", "Zoë"]
AWKWARD_BOARD = "edges:" + "-".join(AWKWARD)
BLUE, RED, BLUE_TINT, RED_TINT, WHITE = "#123f8c", "#dc4a26", "#a6c8f0", "#fbcdb8", "#ffffff"


class Svg:
    def __init__(self, path):
        groups = ElementTree.parse(path).getroot().findall("{*}g")
        self.shapes = [
            {**group.attrib, **one.attrib, "tag": one.tag.split("}")[1], "text": one.text}
            for group in groups
            for one in group
        ]
        self.texts = [shape["text"] for shape in self.having(tag="text")]

    def having(self, **wanted):
        return [shape for shape in self.shapes if wanted.items() <= shape.items()]

    def centres(self, fill=WHITE):
        return [(float(s["cx"]), float(s["cy"])) for s in self.having(tag="circle", fill=fill)]


@pytest.fixture
def svg(snortlab, tmp_path):
    def draw(*arguments):
        snortlab("draw", *arguments, "-o", tmp_path / "figure.svg")
        return Svg(tmp_path / "figure.svg")

    return draw


def output(*command, cwd=None):
    done = subprocess.run(command, cwd=cwd, capture_output=True, errors="replace", timeout=120)
    assert done.returncode == 0, done.stdout[-2000:] + done.stderr
    return done.stdout


def typeset(file):
    """The text of the one page that pdflatex makes."""
    needs("pdflatex")
    log = output("pdflatex", "-halt-on-error", "-interaction=nonstopmode", file, cwd=file.parent)
    assert "(1 page" in log.replace("\n", "") and "Overfull" not in log
    return output("pdftotext", "-raw", file.with_suffix(".pdf"), "-")


def distances(points):
    return sorted(math.dist(a, b) for a, b in itertools.combinations(points, 2))


@pytest.mark.parametrize(
    ("board", "images"),
    [
        ("tricylinder:5,3", ["1,1", "1,2", "1,3"]),
        ("tritorus:3,3", ["1,1", "1,1", "1,1", "1,2", "1,3", "2,1", "3,1"]),
    ],
)
def test_triangular_cylinders_and_tori_are_unrolled(snortlab, svg, board, images):
    figure = svg(board)
    assert sorted(text for text in figure.texts if "," in text) == images
    assert figure.having(tag="circle") and not [s for s in figure.shapes if "Q" in s.get("d", "")]
    assert snortlab("draw", board).stdout.count("+") == len(images) + 1


def test_lattices_are_equilateral_or_square(svg):
    sides = distances(svg("tri:2,2").centres())
    assert sides[:5] == pytest.approx([sides[0]] * 5, abs=0.02)
    sides = distances(svg("tri:2,2", "--layout", "square").centres())
    assert sides == pytest.approx([sides[0]] * 4 + [sides[0] * math.sqrt(2)] * 2, abs=0.02)


def test_the_players_differ_in_shape_and_in_grey(svg):
    figure = svg("path:7", "--left", "2", "--right", "6", "--labels", "none")
    fills = Counter((shape["tag"], shape["fill"]) for shape in figure.shapes)
    assert (fills["circle", BLUE], fills["circle", BLUE_TINT]) == (1, 2)
    assert (fills["path", RED], fills["path", RED_TINT]) == (1, 2)
    assert figure.texts == []

    def grey(colour):
        red, green, blue = bytes.fromhex(colour[1:])
        return 0.299 * red + 0.587 * green + 0.114 * blue

    assert grey(BLUE) + 50 < grey(RED) < grey(BLUE_TINT) - 50


@pytest.mark.parametrize(
    "boards", [["apollonian:3"], ["star:20"], ["petersen"], ["path:1", "path:2", "complete:5"]]
)
def test_other_graphs_leave_room_for_every_vertex(snortlab, svg, boards):
    figure = svg(*boards)
    assert distances(figure.centres())[0] > 2 * float(figure.having(tag="circle")[0]["r"])
    board = snortlab.json("solve", *boards)
    assert len(figure.centres()) == board["vertices"]
    assert len(figure.having(tag="path")) == board["edges"]


def test_an_edge_bends_round_the_vertices_in_its_way(svg):
    assert sum("Q" in edge["d"] for edge in svg("rook:3,1").having(tag="path")) == 1


def test_text_shows_the_lattice_and_folds_a_long_one(snortlab):
    assert snortlab("draw", "tri:3,2+R2", "--left", "1,1", "--right", "R2").stdout == (
        "      1   2   3\n"
        "1    B---b---r\n"
        "    / \\ / \\ / \\ 4\n"
        "2  b---b---r---R\n"
        "Names: R2=(4,2)\n"
        "Key: B blue (Left), R red (Right), b Left only, r Right only\n"
    )
    lines = snortlab("draw", "tri:101,3").stdout.splitlines()[:-1]
    assert max(map(len, lines)) <= 100
    assert "".join(lines).count("o") == 303


def test_a_split_shows_its_parts_and_pairs(snortlab, svg):
    split = ["tri:7,3+R3", "--first-move", "4,2", "--ignore", "4,1", "--ignore-edge", "4,3-5,3"]
    figure = svg(*split, "--no-key", "--labels", "none")
    assert Counter(figure.texts) == {str(number): 2 for number in range(1, 11)}
    assert len(figure.centres(BLUE)) == 1
    assert len([shape for shape in figure.shapes if "stroke-dasharray" in shape]) == 1
    assert len(figure.centres("#f6ebc3")) == len(figure.centres("#cfe5d6")) == 10
    text = snortlab("draw", *split).stdout
    assert "First move: (4,2)\nIgnored: (4,1)\nIgnored edges: (4,3)--(5,3)\nHalf A:" in text
    assert "split is wrong" in snortlab("draw", *split[:-2], code=2).stderr


def test_other_strategies(snortlab, svg):
    assert {"window", "stretches", "frontier"} <= set(svg("tri:21,3+R2+R3", "--strategy").texts)
    second = snortlab("draw", "cycle:6", "--strategy").stdout
    assert "Pairs: 1<->4 2<->5 3<->6" in second and "First move" not in second
    assert "[R]" in snortlab("draw", "tri:5,3", "--strategy", "--first", "right").stdout
    assert "strategy of" in snortlab("draw", "tri:5,3+R2+R3", "--strategy").stdout


def test_a_searched_strategy_shows_a_winning_reply_to_each_move(snortlab):
    board = "grid:3,3+R1+R1'"
    text = " ".join(snortlab("draw", board, "--strategy").stdout.split())
    first = re.search(r"First move: (\S+)", text)[1]
    replies = dict(re.findall(r"(\S+)->(\S+)", text))
    edges = json.loads(snortlab("convert", board, "--to", "json").stdout)["edges"]
    ends = [{edge["source"], edge["target"]} for edge in edges]
    assert set(replies) == set().union(*ends) - set().union(*(e for e in ends if first in e))
    for move, reply in replies.items():
        after = snortlab.json("solve", board, "--left", first, "--left", reply, "--right", move)
        assert after["outcome"] in "LP", move


def test_a_thermograph_has_exact_labels_and_walls(snortlab, svg):
    board = ["tri:4,3", "--tint-left", "1,1"]
    value = snortlab.json("value", *board)
    numbers = {value[field] for field in ("temperature", "mean", "left_stop", "right_stop")}
    texts = {text.replace("−", "-") for text in svg(*board, "--thermograph").texts}
    assert numbers | {"temperature", "value"} <= texts

    (wall,) = svg("path:3", "--thermograph").having(stroke=BLUE)
    x0, y0, x1, y1 = map(float, re.findall(r"-?[\d.]+", wall["d"]))
    assert x1 - x0 == y0 - y1 > 0
    text = snortlab("draw", "path:3", "--thermograph").stdout
    assert "Left wall: 2 at t = 0, 0 at t = 2\nRight wall: -2 at t = 0, 0 at t = 2" in text
    assert "3" in svg("path:3", "--tint-left", "1 2 3", "--thermograph").texts


def test_awkward_names_stay_text(snortlab, svg, tmp_path):
    assert svg(AWKWARD_BOARD).texts == AWKWARD
    assert all(name in snortlab("draw", AWKWARD_BOARD).stdout for name in AWKWARD)
    snortlab("draw", AWKWARD_BOARD, "-o", tmp_path / "names.tex")
    page = typeset(tmp_path / "names.tex").replace(" ", "").replace("e\u0308", "ë")
    assert all(name in page.replace("¨e", "ë") for name in AWKWARD), page


def test_any_character_gives_valid_svg_and_tikz(snortlab, svg, tmp_path):
    codes = [*range(0x20, 0x7F), *range(0xA0, 0x180), *range(0x391, 0x3CA), 0x4E2D, 0x1F600, 0xFFFF]
    names = ["v" + "".join(map(chr, codes[k : k + 8])) + "v" for k in range(0, len(codes), 8)]
    file = tmp_path / "graph.json"
    file.write_text(json.dumps({"nodes": [{"id": name} for name in names], "links": []}))
    assert len(svg(file).texts) == len(names)
    assert svg("edges:a\x1bb").texts == ["a\\x1bb"]
    assert "\x1b" not in snortlab("draw", "edges:a\x1bb").stdout
    snortlab("draw", file, "-o", tmp_path / "all.tex")
    assert "U+4E2D" in typeset(tmp_path / "all.tex")


def test_all_of_modern_greek_is_printed(snortlab, tmp_path):
    letters = [chr(code) for code in range(0x386, 0x3CF) if chr(code).isalpha()]
    assert len(letters) == 69 and {"ο", "ς", "Α", "ΐ"} < set(letters)  # noqa: RUF001
    snortlab("draw", "edges:" + ",".join(letters), "-o", tmp_path / "greek.tex")
    page = typeset(tmp_path / "greek.tex")
    assert "U+" not in page and "ς" in page


def test_tikz_goes_into_a_document_as_it_is(snortlab, tmp_path):
    snortlab("draw", "tri:7,3+R3", "--strategy", "-o", tmp_path / "split.tex")
    snortlab("draw", "path:5", "--thermograph", "-o", tmp_path / "heat.tex")
    snortlab("draw", "torus:3,3", "-o", tmp_path / "torus.tex")
    (tmp_path / "paper.tex").write_text(
        "\\documentclass{article}\\usepackage{tikz}\\begin{document}\n"
        "\\input{split}\n\n\\input{heat}\n\n\\input{torus}\n\nThe end\\end{document}\n"
    )
    page = typeset(tmp_path / "paper.tex")
    assert "ignored edge" in page and "temperature" in page and "The end" in page


def test_png_and_pdf(snortlab, tmp_path):
    for name, start in [("a.PNG", b"\x89PNG"), ("a.pdf", b"%PDF")]:
        snortlab("draw", "tri:3,3+R2", "-o", tmp_path / name)
        assert (tmp_path / name).read_bytes().startswith(start)
    assert "R2" in output("pdftotext", tmp_path / "a.pdf", "-")


def test_a_failure_names_its_cause_and_keeps_the_old_file(snortlab, tmp_path):
    for arguments, cause in [
        (["path:3", "-o", tmp_path / "a.jpg"], ".svg, .tex, .png, .pdf"),
        (["path:3", "-o", tmp_path / "no" / "a.svg"], "folder does not exist"),
        (["path:3", "--layout", "square"], "for lattice boards"),
        (["path:3", "--strategy", "--thermograph"], "not both"),
    ]:
        assert cause in snortlab("draw", *arguments, code=2).stderr
    old = tmp_path / "old.png"
    old.write_text("old")
    assert "holds up to" in snortlab("draw", "tri:300,300", "-o", old, code=3).stderr
    command = [snortlab.path, "draw", "tri:2,2", "-o", old]
    environment = {**os.environ, "PATH": str(tmp_path)}
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert done.returncode == 2 and "rsvg-convert" in done.stderr
    assert old.read_text() == "old" and list(tmp_path.iterdir()) == [old]


def test_an_arrow_has_two_heads_only_if_the_opponent_can_play_both_ends(snortlab):
    marks = ["--left", "4,2", "--right", "7,2"]
    text = snortlab("draw", "tri:7,3+R2+R3", *marks, "--strategy").stdout
    # Right's stone keeps (7,1) and R2 for him, so they are never Left's answers.
    assert "(7,1)->" in text and "R2->" in text and "<->" not in text


@pytest.mark.parametrize(
    ("board", "ending", "limit", "cause"),
    [
        ("tri:60,60", "png", ["--memory-limit", "64M"], "memory limit"),
        ("tri:60,60", "pdf", ["--memory-limit", "48M"], "memory limit"),
        ("tri:200,200", "tex", ["--memory-limit", "48M"], "memory limit"),
        ("tri:200,200", "txt", ["--memory-limit", "32M"], "memory limit"),
        ("star:2999", "svg", ["--time-limit", "1e-9"], "time limit"),
    ],
)
def test_drawing_keeps_its_limits(snortlab, tmp_path, board, ending, limit, cause):
    assert cause in snortlab("draw", board, "-o", tmp_path / f"x.{ending}", *limit, code=3).stderr
    assert not list(tmp_path.iterdir())


def test_a_time_limit_ends_the_wait_for_the_converter(snortlab, tmp_path, monkeypatch):
    converter = tmp_path / "rsvg-convert"
    converter.write_text("#!/bin/sh\nexec sleep 1000\n")
    converter.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=":")
    done = snortlab("draw", "path:3", "-o", tmp_path / "x.png", "--time-limit", 0.3, code=3)
    assert "time limit" in done.stderr
    assert list(tmp_path.iterdir()) == [converter]


def test_tikz_that_is_too_large_for_pdflatex_gets_a_warning(snortlab, tmp_path):
    file = tmp_path / "x.tex"
    assert "pdflatex's memory" in snortlab("draw", "grid:100,100", "-o", file).stderr
    assert file.read_text().endswith("\\snortlabend\n")
    assert snortlab("draw", "grid:20,20", "-o", file).stderr == ""


def test_the_papers_figures(snortlab, tmp_path):
    snortlab("paper", "--figures", tmp_path / "figures")
    labelling, *splits, open_case = sorted((tmp_path / "figures").iterdir())
    assert {"(5,3)", "L1", "R3'"} <= set(Svg(labelling).texts)
    assert len(splits) == 17
    assert all({"first move", "halves"} <= set(Svg(file).texts) for file in splits)
    assert splits[4].name == "figure-06-lemma-3-1-n-odd.svg"
    assert "window" in Svg(open_case).texts
