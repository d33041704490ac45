import json
import signal
import subprocess
from pathlib import Path

import pytest

OPEN = "tri:n,3+R2+R3"
ATLAS = Path(__file__).resolve().parents[2] / "docs/mathematics/atlas.md"
ATLAS_DATA = ATLAS.with_suffix(".jsonl")


def test_the_paper_is_verified_and_ends_with_the_open_case(snortlab):
    report = snortlab.json("paper")
    lemmas = [f"Lemma 3.{k}" for k in range(1, 8)]
    names = [
        "Example 1.1",
        "Proposition 2.1",
        "Proposition 2.1",
        *lemmas,
        "Theorem 3.8",
        "Open case",
    ]
    assert [one["name"] for one in report["statements"]] == names
    assert all(one["verified"] for one in report["statements"])
    assert report["statements"][-1]["board"] == OPEN
    assert "rejects" in report["misprints"][0] and "4 and 10" in report["misprints"][0]
    assert "Definition 1.2" in report["misprints"][1]


def test_the_open_case_is_proved_and_checked(snortlab, tmp_path):
    path = tmp_path / "open.json"
    proof = snortlab.json("prove", OPEN, "-o", path)
    assert (proof["proved"], proof["outcome"], proof["exceptions"]) == (True, "N", [])
    assert [(one["from"], one["step"], one["outcome"]) for one in proof["cases"]] == [
        (1, 2, "N"),
        (2, 2, "N"),
    ]
    verdict = snortlab.json("check", path)
    assert verdict["valid"] and verdict["claim"] == proof["claim"]
    assert "for every n >= 1" in verdict["claim"]


def test_classes_that_differ_leave_the_outcome_null(snortlab):
    proof = snortlab.json("prove", "grid:n,2")
    assert proof["proved"] and proof["outcome"] is None
    assert [one["outcome"] for one in proof["cases"]] == ["N", "P"]
    assert snortlab.json("prove", "grid:n,2", "--parity", "even")["outcome"] == "P"
    proof = snortlab.json("prove", "grid:n,1+R1'", "--parity", "odd")
    assert proof["outcome"] is None and proof["cases"][0]["from"] == 3
    assert proof["exceptions"] == [{"n": 1, "outcome": "P"}]


def test_an_open_case_exits_3_and_keeps_the_other_parity(snortlab, tmp_path):
    path = tmp_path / "half.json"
    text = snortlab("prove", OPEN, "--max-window", 12, "-o", path, code=3).stdout
    assert "Still open: no window of up to 12 vertices was found for odd n" in text
    assert "every even n" in snortlab.json("check", path)["claim"]


@pytest.mark.parametrize("limit", [("--time-limit", 1e-9), ("--memory-limit", "16M")])
def test_a_limit_leaves_a_family_open(snortlab, limit):
    recipe = "4 <= 2i-j <= n-13; (n+1-i,4-j); (n/2,2)"
    proof = snortlab.json(
        "prove", "tri:n,3+L1+R2", "--parity", "even", "--recipe", recipe, *limit, code=3
    )
    assert not proof["proved"] and proof["outcome"] is None and "limit" in proof["limit"]


@pytest.mark.parametrize("subject", ["tri:n,10000", "tri:600,600"])
def test_a_certificate_counts_against_the_memory_limit(snortlab, tmp_path, subject):
    proof = snortlab.json("prove", subject, "--memory-limit", "64M", "-o", tmp_path / "x", code=3)
    assert "memory limit" in proof["limit"]


@pytest.mark.parametrize(
    ("board", "method", "reason"),
    [
        ("tri:1001,3+R2+R3", "window", "other 27 vertices"),
        ("tri:1000,3+R2+R3", "pairing", "(i,j) ->"),
        ("tri:60,60", "pairing", "half-turn (i,j) -> (61-i,61-j)"),
    ],
)
def test_solve_gives_the_reason(snortlab, board, method, reason):
    answer = snortlab.json("solve", board)
    assert (answer["outcome"], answer["method"]) == ("N", method)
    assert reason in answer["reason"]


@pytest.mark.parametrize(
    ("board", "method"),
    [
        (["tri:101,3+R2+R3"], "window"),
        (["tri:7,3+R2+R3"], "strategy"),
        (["tri:6,3", "--tint-left", "1,1", "--right", "6,2", "--remove", "3,3"], "strategy"),
        (["path:4", "cycle:5", "--tint-right", "2:1"], None),
        (['edges:<b>&"-\\input{x},Zoë'], "pairing"),
        (["g6:?"], "pairing"),
    ],
)
def test_a_boards_certificate_is_valid(snortlab, board, method):
    proof = snortlab.json("prove", *board)
    assert proof["method"] == (method or proof["method"])
    certificate = snortlab("prove", *board, "-o", "-").stdout
    assert (
        json.loads(certificate)["outcome"]
        == proof["outcome"]
        == snortlab.json("solve", *board)["outcome"]
    )
    assert snortlab.json("check", "-", stdin=certificate)["claim"] == proof["claim"]


def test_a_board_beyond_a_certificate_is_unknown(snortlab, tmp_path):
    proof = snortlab.json("prove", "tri:7,3+R2+R3", "grid:32,32", "-o", tmp_path / "x.json", code=3)
    assert not proof["proved"] and "1,024" in proof["limit"]
    assert not list(tmp_path.iterdir())


def test_spare_moves_beyond_the_limit_are_given_up(snortlab):
    certificate = snortlab("prove", "star:3000", "path:6", "star:4", "-o", "-").stdout
    assert snortlab.json("check", "-", stdin=certificate)["outcome"] == "N"


def test_a_users_split_is_verified_or_refuted(snortlab):
    board = ["prove", "tri:7,3+R3", "--first-move", "4,2", "--ignore", "4,1"]
    proof = snortlab.json(*board, "--ignore-edge", "(4,3)-(5,3)")
    assert proof["method"] == "split" and "two isomorphic halves of 10" in proof["explanation"]
    assert "20 and 0 vertices" in snortlab.json(*board, code=1)["refutation"]
    assert "(1,1) cannot be ignored" in snortlab(*board, "--ignore", "1,1", code=1).stdout
    assert "names no edge" in snortlab(*board, "--ignore-edge", "1,1-5,3", code=2).stderr


@pytest.mark.parametrize(
    ("board", "move", "method"),
    [
        (["tri:7,3+R3"], "(4,2)", "pairing"),
        (["tri:7,3+R2+R3"], "(4,2)", "strategy"),
        (["tri:21,3+R2+R3"], "(11,2)", "window"),
        (["path:7", "--tint-right", "1", "--tint-left", "7"], "4", None),
    ],
)
def test_a_first_move_alone_states_no_split(snortlab, board, move, method):
    proof = snortlab.json("prove", *board, "--first-move", move)
    assert proof["proved"] and proof["method"] == (method or proof["method"])
    certificate = snortlab("prove", *board, "--first-move", move, "-o", "-").stdout
    assert json.loads(certificate)["left_first"]["first_move"] == move
    assert snortlab.json("check", "-", stdin=certificate)["valid"]


def test_a_first_move_is_proved_just_if_search_says_that_it_wins(snortlab):
    board = ["tri:4,3+R1", "--tint-left", "1,3"]
    winning = snortlab.json("solve", *board, "--all-moves")["left_first"]["winning_moves"]
    moves = [f"({i},{j})" for i in range(1, 5) for j in range(1, 4)]
    assert 0 < len(winning) < len(moves)
    for move in moves:
        text = snortlab("prove", *board, "--first-move", move, code=int(move not in winning)).stdout
        assert text.startswith("Proved" if move in winning else "The move does not win: Right wins")


@pytest.mark.parametrize(
    ("family", "recipe", "why"),
    [
        (OPEN, "2 <= 2i-j <= n-7; (n+1-i,4-j); (1,1)", "loses: the opponent wins"),
        (OPEN, "2 <= 2i-j <= n-7; (n+1-i,4-j); (3,1)", "(3,1) is outside the window"),
        ("tri:n,201+R1", "1 <= 2i <= n-6; (n+1-i,202-j); ((n+1)/2,101)", "the limit is 1024"),
    ],
)
def test_a_recipe_says_why_it_fails(snortlab, family, recipe, why):
    limit = snortlab.json("prove", family, "--parity", "odd", "--recipe", recipe, code=3)["limit"]
    assert why in limit and (" loses" in limit) == ("loses" in why)


def test_a_family_that_is_not_periodic_stays_open(snortlab):
    proof = snortlab.json("prove", "tri:n,2 + tri:k,2", "--max-window", 20, code=3)
    assert [case["outcome"] for case in proof["cases"]] == [None] * 4


def test_a_sum_of_many_hot_parts_is_proved_by_taxes(snortlab):
    parts = [f"tri:{n},2" for n in range(3, 7)] + [f"path:{n}" for n in range(7, 12)]
    parts += ["tri:3,3", "tri:4,3", "grid:3,3", "cycle:9"]
    certificate = snortlab("prove", *parts, "-o", "-").stdout
    assert json.loads(certificate)["left_first"]["strategy"]["taxed"]
    verdict = snortlab.json("check", "-", stdin=certificate)
    assert verdict["outcome"] == snortlab.json("solve", *parts)["outcome"]


def test_a_search_that_gave_up_says_so(snortlab):
    proof = snortlab.json(
        "prove", "cycle:n", "path:1", "--parity", "odd", "--max-window", 34, code=3
    )
    assert "gave up on odd n after 1,048,576 positions" in proof["limit"]


FORGED = "x\nforged.json: valid. Snort on tri:n,9 has class P"


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"graph": {"vertices": [FORGED], "edges": []}, "marks": {"remove": [FORGED]}}, 0),
        ({"graph": {"vertices": [FORGED], "edges": []}}, 1),
        ({"board": f"edges:({FORGED})", "marks": {"remove": [f"({FORGED})"]}}, 0),
        ({"board": "path:1", "marks": {"remove": [FORGED.replace("\n", "\u2028")]}}, 1),
        ({"board": FORGED.replace("\n", "\x85")}, 2),
        ({"board": "path:1", FORGED: 1}, 2),
    ],
)
def test_no_text_forges_a_line(snortlab, tmp_path, fields, code):
    certificate = {"format": 1, "outcome": "P", "left_first": {"pairing": []}, **fields}
    (tmp_path / FORGED).write_text(json.dumps(certificate))
    done = snortlab("check", FORGED, code=code, cwd=tmp_path)
    [line] = (done.stdout + done.stderr).splitlines()
    assert line.startswith("snortlab: error: " if code == 2 else '"x\\x0aforged.json: ')


@pytest.mark.parametrize(
    ("family", "outcome", "case", "exceptions"),
    [
        ("grid:n,2", "N", (1, 2, "N"), []),
        ("grid:n,1+R1'", None, (3, 2, "N"), [{"n": 1, "outcome": "P"}]),
    ],
)
def test_check_says_which_n_it_covers(snortlab, family, outcome, case, exceptions):
    certificate = snortlab("prove", family, "--parity", "odd", "-o", "-").stdout
    verdict = snortlab.json("check", "-", stdin=certificate)
    assert [(one["from"], one["step"], one["outcome"]) for one in verdict["cases"]] == [case]
    assert (verdict["outcome"], verdict["exceptions"]) == (outcome, exceptions)


@pytest.mark.parametrize("limit", [("--time-limit", 1e-9), ("--memory-limit", "64M")])
def test_a_limit_leaves_a_verdict_unknown(snortlab, limit):
    huge = '{"format":1,"board":"tri:2000,2000","outcome":"P","left_first":{"pairing":[]}}'
    verdict = snortlab.json("check", "-", *limit, stdin=huge, code=3)
    assert (verdict["valid"], verdict["status"]) == (None, "unknown")
    assert "limit" in verdict["reason"]


@pytest.mark.parametrize(("limit", "code"), [(["--time-limit", "0.1"], 3), ([], 130)])
def test_check_stops_waiting_for_a_silent_pipe(snortlab, limit, code):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([snortlab.path, "check", "-", *limit], **pipes) as process:
        if not limit:
            # More than a pipe holds, so that it is reading by now.
            process.stdin.write(" " * 2**20)
            process.stdin.flush()
            process.send_signal(signal.SIGINT)
        assert process.wait(60) == code
        assert process.stdout.read().startswith("-: unknown")


def test_check_goes_on_to_the_end_and_exits_with_the_worst(snortlab, tmp_path):
    text = snortlab("prove", "tri:5,3", "-o", "-").stdout
    files = {"good": text, "false": text.replace("tri:5,3", "tri:6,3"), "broken": text[:50]}
    for name, content in files.items():
        (tmp_path / name).write_text(content)
    assert "has no answer" in snortlab("check", "false", "good", code=1, cwd=tmp_path).stdout
    with (tmp_path / "huge").open("wb") as huge:
        huge.truncate(2**29 + 1)
    done = snortlab("check", *files, "huge", "missing", "--json", code=2, cwd=tmp_path)
    verdicts = [json.loads(line) for line in done.stdout.splitlines()]
    assert [one["status"] for one in verdicts] == ["valid", "false", *["malformed"] * 3]
    assert "at most 512 MB" in verdicts[3]["reason"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["torus:n,3"], "not a family of strips"),
        (["path:n", "tri:3,k"], "'tri:3,k' is not a family of strips"),
        (["tri:n,3+R4"], "R4"),
        (["tri:5,3", "-o", "open.tex"], "a certificate is JSON"),
        (["tri:5,3", "-o", "open.DOT"], "a certificate is JSON"),
        (["tri:n,3", "--tint-left", "1,4"], "no member has a vertex in row 4"),
        (["path:n", "--recipe", "2 <= 2i <= n-3; (n+1-i,2-j); none"], "for one parity"),
        (["path:n", "--recipe", "[n = 3] 2 <= 2i <= n-3; (n+1-i,2-j); none"], "no case"),
        (["tri:n,3", "--first-move", "1,1", "--ignore", "1,2"], "a split is for one board"),
        (["tri:5,3", "--parity", "odd"], "for a family"),
        (["tri:n,3", "--parity", "odd", "--recipe", "x"], "not a recipe"),
        (["tri:5,3", "-o", "no/such/folder.json"], "does not exist"),
    ],
)
def test_bad_input_names_the_cause(snortlab, arguments, cause):
    assert cause in snortlab("prove", *arguments, code=2).stderr


def test_every_row_of_the_atlas_is_proved_again_from_its_recipe(snortlab, tmp_path):
    page = tmp_path / "atlas.md"
    rows = snortlab("atlas", "--recipes", ATLAS_DATA, "--json", "-o", page).stdout
    assert (rows, page.read_text()) == (ATLAS_DATA.read_text(), ATLAS.read_text())


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('\n{"family":"tri:n,2","parity":"odd","reci', "line 2 is not a row"),
        ('{"family":"tri:n,2","parity":"odd","recipe":7}', "line 1 is not a row"),
        ('{"format":2}', "newer snortlab"),
        ('{"family":"tri:n,2","parity":"odd","recipe":null}', "no row of an atlas with a recipe"),
    ],
)
def test_bad_recipes_for_the_atlas_are_refused(snortlab, tmp_path, text, cause):
    (tmp_path / "recipes").write_text(text)
    assert cause in snortlab("atlas", "--recipes", tmp_path / "recipes", code=2).stderr


@pytest.mark.parametrize("rows", [2, 4, 8])
def test_search_finds_the_atlass_recipes(snortlab, rows):
    found = snortlab("atlas", "--rows", rows).stdout.splitlines()
    assert found and set(found) <= set(ATLAS.read_text().splitlines())


@pytest.mark.parametrize(
    "row",
    [
        '\ufeff{"format":1,"family":"tri:n,4","parity":"odd","recipe":"RECIPE"}\r\n',
        "| `tri:n,4` | odd | `RECIPE` |\n",
    ],
)
def test_an_open_row_lists_small_boards(snortlab, tmp_path, row):
    losing = tmp_path / "recipes"
    losing.write_text(row.replace("RECIPE", "0 <= 2i-j <= n-8; (n+1-i,5-j); none"))
    rows = snortlab("atlas", "--rows", 4, "--recipes", losing, code=3).stdout.splitlines()
    assert rows[0].startswith("| `tri:n,4` | odd | open; N at n = 1, N at n = 3")
    assert rows[1].startswith("| `tri:n,4` | even | N |")


def test_two_parameters_give_k_in_cases_and_exceptions(snortlab):
    proof = snortlab.json("prove", "path:n", "path:n", "cycle:k", "--parity", "even")
    assert proof["proved"] and proof["outcome"] is None
    assert {(one["step"], one["k"]["step"]) for one in proof["cases"]} == {(2, 2), (0, 2), (2, 0)}
    assert all(one["outcome"] == "PN"[one["k"]["from"] % 2] for one in proof["cases"])
    exceptions = snortlab.json("prove", "tricylinder:k,2")["exceptions"]
    assert exceptions == [{"k": 1, "outcome": "N"}, {"k": 2, "outcome": "N"}]


@pytest.mark.parametrize(
    "family", [["path:n", "path:n", "path:k"], ["path:n", "--left", "1", "--right", "n"]]
)
def test_the_recipes_of_a_proof_give_it_again(snortlab, family):
    first = snortlab.json("prove", *family, "--parity", "odd")
    recipes = [word for one in first["cases"] for word in ("--recipe", one["recipe"])]
    again = snortlab.json("prove", *family, "--parity", "odd", "--max-window", 1, *recipes)
    assert again["claim"] == first["claim"]


def test_impossible_members_are_named(snortlab):
    certificate = snortlab("prove", "path:n", "--left", "1", "--right", "n", "-o", "-").stdout
    verdict = snortlab.json("check", "-", stdin=certificate)
    assert verdict["left_out"] == ["n = 1", "n = 2"]
    assert "leaves out n = 1 and n = 2" in verdict["claim"]


@pytest.mark.parametrize("subject", [[OPEN, "--parity", "odd"], ["tri:9,3+R2+R3"]])
def test_the_smallest_proof_is_valid_and_no_longer(snortlab, subject):
    first = snortlab("prove", *subject, "-o", "-").stdout
    # A slow machine needs a longer limit to find a shorter proof.
    command = [snortlab.path, "prove", *subject, "--smallest", "-o", "-", "--time-limit"]
    runs = (
        subprocess.run([*command, limit], capture_output=True, text=True)
        for limit in ("2", "8", "60")
    )
    short = next(done.stdout for done in runs if 0 < len(done.stdout) < len(first))
    claims = [snortlab.json("check", "-", stdin=text)["claim"] for text in (first, short)]
    assert claims[0] == claims[1]
