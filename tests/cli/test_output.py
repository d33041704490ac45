"""Writing a file loses nothing, and nothing is labelled as more than it is."""

import os
import re
import signal
import stat
import subprocess
from pathlib import Path

import pytest
from programs import needs

ATLAS = Path(__file__).resolve().parents[2] / "docs" / "mathematics" / "atlas.md"
OPEN = "tri:n,3+R2+R3"
# Windows this small settle the even n alone.
HALF = ["prove", OPEN, "--max-window", 12]
WRITERS = [
    ["prove", "path:3", "-o", "out.json"],
    ["convert", "path:3", "-o", "out.g6"],
    ["draw", "path:3", "-o", "out.svg"],
]


def names_in(folder):
    return sorted(path.name for path in folder.iterdir())


def mode_of(path):
    return stat.S_IMODE(path.stat().st_mode)


def test_an_unfinished_proof_goes_beside_a_whole_one(snortlab, tmp_path):
    whole = tmp_path / "full.json"
    snortlab("prove", OPEN, "-o", whole)
    whole.chmod(0o600)
    before = whole.read_bytes()
    for name in ("full.partial.json", "full.partial-2.json"):
        done = snortlab(*HALF, "-o", "full.json", cwd=tmp_path, code=3)
        assert f"'full.json' is left as it was. What it found is in '{name}'" in done.stderr
        assert "every even n" in snortlab.json("check", tmp_path / name)["claim"]
        assert mode_of(tmp_path / name) == 0o600
    assert whole.read_bytes() == before and len(names_in(tmp_path)) == 3


@pytest.mark.parametrize(("ending", "code"), [(signal.SIGKILL, -9), (signal.SIGINT, 130)])
def test_a_case_is_saved_while_the_search_goes_on(snortlab, tmp_path, ending, code):
    (tmp_path / "a.json").write_text("old")
    # No window wins the odd n, and there are too many to try.
    endless = ["prove", "cycle:n", "path:1", "--max-window", "60", "--threads", "1", "-o", "a.json"]
    pipes = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([snortlab.path, *endless], cwd=tmp_path, **pipes) as process:
        line = process.stderr.readline()
        process.send_signal(ending)
        assert process.wait(60) == code
    assert "proved so far, in 'a.partial.json'" in line and "every even n" in line
    assert names_in(tmp_path) == ["a.json", "a.partial.json"]
    assert (tmp_path / "a.json").read_text() == "old"
    assert "every even n" in snortlab.json("check", tmp_path / "a.partial.json")["claim"]


def test_an_unfinished_proof_may_fill_an_empty_file(snortlab, tmp_path):
    (tmp_path / "new.json").touch()
    assert "left as it was" not in snortlab(*HALF, "-o", tmp_path / "new.json", code=3).stderr
    assert snortlab.json("check", tmp_path / "new.json")["valid"]


def test_an_atlas_with_open_cases_goes_beside_the_old_page(snortlab, tmp_path):
    page = tmp_path / "atlas.md"
    page.write_text("old")
    done = snortlab("atlas", "--rows", 2, "--memory-limit", "1M", "-o", page, code=3)
    assert "atlas.partial.md" in done.stderr and page.read_text() == "old"
    assert (tmp_path / "atlas.partial.md").read_text().startswith("# ")


def test_ctrl_c_replaces_nothing(snortlab, tmp_path):
    """The signal comes while the program reads its recipes, for which it has to wait."""
    page, pipe = tmp_path / "atlas.md", tmp_path / "recipes"
    page.write_text("old")
    os.mkfifo(pipe)
    command = [snortlab.path, "atlas", "--rows", "2", "--recipes", pipe, "-o", page]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        with pipe.open("wb") as recipes:
            recipes.write(ATLAS.read_bytes())
            recipes.flush()
            process.send_signal(signal.SIGINT)
        assert process.wait(120) == 130
    assert page.read_text() == "old"


@pytest.mark.parametrize(
    ("command", "name"),
    [("prove", "graph.json"), ("convert", "graph.json"), ("draw", "graph.txt")],
)
@pytest.mark.parametrize("way", ["same name", "other path", "link", "hard link", "standard input"])
def test_no_command_overwrites_its_board(snortlab, tmp_path, command, name, way):
    graph = tmp_path / name
    snortlab("convert", "path:3", "--to", "json", "-o", graph)
    before = graph.read_bytes()
    (tmp_path / f"soft-{name}").symlink_to(name)
    (tmp_path / f"hard-{name}").hardlink_to(graph)
    source, target = {
        "same name": (name, name),
        "other path": (graph, f"./{name}"),
        "link": (name, f"soft-{name}"),
        "hard link": (f"hard-{name}", name),
        "standard input": ("-", name),
    }[way]
    with graph.open() as stdin:
        done = subprocess.run(
            [snortlab.path, command, "path:1", source, "-o", target],
            stdin=stdin,
            cwd=tmp_path,
            capture_output=True,
            text=True,
        )
    assert done.returncode == 2 and "it is also the input" in done.stderr
    assert graph.read_bytes() == before


@pytest.mark.parametrize("command", [["explain"], ["atlas", "--recipes"]])
def test_no_command_overwrites_its_other_input(snortlab, tmp_path, command):
    file = tmp_path / "proof.txt"
    file.write_text(text := snortlab("prove", "path:3", "-o", "-").stdout)
    assert "it is also the input" in snortlab(*command, file, "-o", file, code=2).stderr
    assert file.read_text() == text


@pytest.mark.parametrize("command", WRITERS)
@pytest.mark.parametrize("mode", [0o600, 0o664])
def test_a_replaced_file_keeps_its_mode_and_its_link(snortlab, tmp_path, command, mode):
    real = tmp_path / "real"
    real.write_text("old")
    real.chmod(mode)
    (tmp_path / command[-1]).symlink_to("real")
    snortlab(*command, cwd=tmp_path)
    assert real.read_text() != "old" and mode_of(real) == mode
    assert (tmp_path / command[-1]).is_symlink() and len(names_in(tmp_path)) == 2


def test_a_new_file_follows_the_umask(snortlab, tmp_path):
    subprocess.run([snortlab.path, *WRITERS[1]], cwd=tmp_path, umask=0o027, check=True)
    assert mode_of(tmp_path / "out.g6") == 0o640


def test_dev_stdout_adds_to_a_log(snortlab, tmp_path):
    log = tmp_path / "log"
    log.write_text("old\n")
    with log.open("a") as stdout:
        command = [snortlab.path, "convert", "path:3", "--to", "graph6", "-o", "/dev/stdout"]
        subprocess.run(command, stdout=stdout, check=True)
    assert log.read_text() == "old\nBg\n"


@pytest.mark.parametrize(("board", "reduced"), [("path:6", "0"), ("path:1", "0")])
def test_a_reduced_form_is_not_called_the_value(snortlab, board, reduced):
    text = snortlab("value", board, "--reduced").stdout
    assert text.startswith(f"Reduced form: {reduced}\n") and "Value" not in text
    assert snortlab.json("value", board, "--reduced")["form"] == "reduced"
    whole = snortlab.json("value", board)
    assert (whole["form"], whole["value"]) == ("canonical", "*")
    assert snortlab.json("value", board, "--stops")["form"] is None


@pytest.mark.parametrize(
    "source",
    [
        ["path:n", "--n", 3, "--tint-left", 1],
        ["tri:n,2", "--n", "2..4", "--right", "n,1", "--maximum", "edges"],
        ["-"],
    ],
)
def test_a_census_in_graph6_drops_no_mark(snortlab, source):
    tinted = snortlab("convert", "path:3", "--tint-right", 2, "--to", "json").stdout
    done = snortlab("census", *source, "--format", "graph6", stdin=tinted, code=2)
    assert "graph6 cannot hold stones or tints" in done.stderr and not done.stdout


def test_a_census_in_graph6_can_remove_vertices(snortlab):
    done = snortlab("census", "path:n", "--n", 4, "--remove", 1, "--format", "graph6")
    assert done.stdout == "Bg\n"


@pytest.mark.parametrize("command", [["census", "tri:n,2", "--n", 1], ["solve", "path:3"]])
def test_a_misspelt_format_is_refused_though_no_file_is_read(snortlab, command):
    assert "'nonsense'" in snortlab(*command, "--input-format", "nonsense", code=2).stderr


@pytest.mark.parametrize(("name", "shown"), [("中", "[U+4E2D]"), ("Ωж😀", "[U+0436][U+1F600]")])
def test_a_census_in_latex_compiles_whatever_the_names(snortlab, tmp_path, name, shown):
    graph = snortlab("convert", f"edges:a-{name},{name}-b", "--to", "json").stdout
    rows = snortlab("census", "-", "--fields", "winning_moves", "--format", "latex", stdin=graph)
    (tmp_path / "rows.tex").write_text(
        f"\\documentclass{{article}}\\begin{{document}}\n{rows.stdout}\\end{{document}}\n", "utf-8"
    )
    command = [needs("pdflatex"), "-halt-on-error", "-interaction=nonstopmode", "rows.tex"]
    subprocess.run(command, cwd=tmp_path, stdout=subprocess.DEVNULL, check=True)
    page = subprocess.check_output(["pdftotext", "-raw", tmp_path / "rows.pdf", "-"], text=True)
    assert shown in page.replace(" ", "")


@pytest.mark.parametrize(
    "position",
    [
        ["tri:5,3+R2+R3", "--left", "1,1", "--first", "right"],
        ["tri:6,3", "--left", "1,1", "--first", "right"],
    ],
)
def test_first_replies_are_not_called_pairs(snortlab, tmp_path, position):
    text = snortlab("draw", *position, "--strategy").stdout
    assert "\nReplies: " in text and "Pairs" not in text and "<->" not in text
    snortlab("draw", *position, "--strategy", "-o", tmp_path / "a.svg")
    picture = (tmp_path / "a.svg").read_text("utf-8")
    assert "the first reply to" in picture and "paired" not in picture


@pytest.mark.parametrize("command", ["prove", "draw", "solve", "value"])
def test_the_help_lists_add_with_the_board(snortlab, command):
    above = snortlab(command, "--help").stdout.split("--add POINTS")[0]
    assert re.findall(r"^\S.*", above, re.MULTILINE)[-1].lower() == "the board:"


def test_the_kinds_of_board_are_listed_once(snortlab):
    assert "tricylinder" in snortlab("--help").stdout
    for command in ["solve", "value", "prove", "draw", "play", "convert"]:
        text = snortlab(command, "--help").stdout
        assert "tritorus" not in text and "'snortlab --help'" in text
        assert text.lower().index("options:") < text.lower().index("the board:")


@pytest.mark.parametrize("name", ["x + T(1,1)", "x+path:1"])
def test_a_name_that_reads_as_a_sum_is_quoted(snortlab, tmp_path, name):
    file = tmp_path / "one.json"
    snortlab("prove", f"edges:{name}", "-o", file)
    assert f'Snort on "edges:{name}" has class N' in snortlab("check", file).stdout


@pytest.mark.parametrize(
    ("family", "ending"),
    [
        (["tri:n,3", "--remove", "1,2 1,3 2,3"], "for every n >= 2. That leaves out n = 1"),
        (
            ["path:n", "path:n", "--remove", "1:6 2:6"],
            "for every n >= 6. That leaves out the smaller members",
        ),
    ],
)
def test_a_theorem_starts_at_the_first_member_that_exists(snortlab, family, ending):
    claim = snortlab.json("prove", *family)["claim"]
    assert claim.endswith(f"{ending}, where the marks are impossible.")


@pytest.mark.parametrize(
    ("subject", "marks"),
    [
        (["tri:n,3", "--remove", "1,2 n,2"], "(1,2) (n,2) removed"),
        (["path:5", "--tint-left", "3"], "3 tinted for Left"),
    ],
)
def test_explain_names_and_defines_the_marked_board(snortlab, tmp_path, subject, marks):
    certificate = snortlab("prove", *subject, "-o", "-").stdout
    snortlab("explain", "-", "-o", tmp_path / "a.tex", stdin=certificate)
    text = " ".join(re.sub(r"\\texttt|[{}]", "", (tmp_path / "a.tex").read_text("utf-8")).split())
    assert re.search(r"Snort on \$G(_n)?\$ has class", text) and "T_" not in text
    assert f"Play starts with {marks}." in text


@pytest.mark.parametrize(("family", "mark"), [("path:n", "900"), ("tri:n,3", "n-501,2")])
def test_a_mark_far_from_the_ends_meets_the_true_limit(snortlab, family, mark):
    text = snortlab("prove", family, "--tint-left", mark, "--max-window", 52, code=3).stdout
    assert "up to 500 columns from an end" in text and "impossible" not in text
