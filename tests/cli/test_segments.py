"""Tables of segments, through each command that uses them."""

import json
from fractions import Fraction
from pathlib import Path

import pytest
from programs import needs

SAMPLES = Path(__file__).resolve().parents[1] / "data/certificates/segments"


def bounds_at(listed, n):
    [found] = [
        (Fraction(one["least"]), Fraction(one["greatest"]))
        for one in listed
        if n == one["from"]
        or (one["step"] and n > one["from"] and (n - one["from"]) % one["step"] == 0)
    ]
    return found


@pytest.mark.parametrize(
    ("family", "marks"),
    [
        ("path:n", []),
        ("cycle:n", []),
        ("king:n,2", []),
        ("path:n + path:3", []),
        ("tri:n,2", ["--tint-left", "1,1 1,2"]),
        ("path:n", ["--left", "1", "--tint-right", "n"]),
    ],
)
def test_every_member_has_bounds_that_canonical_forms_confirm(snortlab, tmp_path, family, marks):
    file = tmp_path / "hot.json"
    proof = snortlab.json("prove", family, *marks, "--temperature", "-o", file)
    verdict = snortlab.json("check", file)
    assert proof["method"] == "segments"
    for key in ("claim", "temperatures", "means"):
        assert verdict.get(key) == proof.get(key)
    assert ("means" in proof) == bool(marks)
    for n in range(3, 9):
        member = [word if word != "n" else n for word in marks]
        value = snortlab.json("value", family.replace(":n", f":{n}"), *member)
        for key in ("temperature", "mean") if marks else ("temperature",):
            least, greatest = bounds_at(proof[key + "s"], n)
            assert least <= Fraction(value[key]) <= greatest, n
    assert bounds_at(proof["temperatures"], 10**6)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["path:9"], "for a family"),
        (["knight:n,3"], "skip a column"),
        (["tri:n,5"], "at most 4 rows"),
        (["path:n", "petersen"], "at most 4 rows"),
        (["path:n", "--parity", "odd"], "no parity"),
        (["tri:n,3", "--remove", "1,7"], "no member has"),
    ],
)
def test_what_has_no_theorem_on_temperature_is_refused(snortlab, arguments, cause):
    assert cause in snortlab("prove", *arguments, "--temperature", code=2).stderr


@pytest.mark.parametrize(
    ("name", "claim"),
    [
        ("temperatures", "temperature 3/2 for n = 4, and for every n >= 10 with n = 4 or 5 mod 6"),
        ("classes", "class N (the first player wins) for every n >= 1"),
        ("board", "has class N"),
    ],
)
def test_a_stored_certificate_is_checked_and_explained(snortlab, tmp_path, name, claim):
    file = SAMPLES / f"{name}.json"
    assert claim in snortlab.json("check", file)["claim"]
    assert "weights of its two ends" in " ".join(snortlab("explain", file).stdout.split())
    needs("pdflatex")
    snortlab("explain", file, "-o", tmp_path / "proof.pdf")
    assert (tmp_path / "proof.pdf").read_bytes().startswith(b"%PDF")


def test_a_bound_that_is_raised_is_refuted(snortlab):
    certificate = json.loads((SAMPLES / "temperatures.json").read_text())
    bounds = certificate["segments"]["tables"][0]["bounds"]
    bounds[0] += ",first 0 0 9999999"
    verdict = snortlab.json("check", "-", stdin=json.dumps(certificate), code=1)
    assert "no move of hers" in verdict["reason"]


def test_the_ends_of_a_path_weigh_what_a_tint_is_worth(snortlab):
    text = snortlab("explain", SAMPLES / "temperatures.json").stdout
    rows = [line.split() for line in text.splitlines()]
    assert rows[rows.index(["Ro", "o", "Lo"]) + 1] == ["-1", "0", "1"]


def test_a_long_strip_has_its_temperature_and_its_winner(snortlab):
    assert snortlab.json("value", "tri:100001,2", "--temperature")["temperature"] == "4"
    board = ["tri:300,2+9R2", "--remove", "2,1"]
    solution = snortlab.json("solve", *board)
    assert (solution["outcome"], solution["method"]) == ("N", "segments")
    after = snortlab.json(
        "solve", *board, "--left", solution["left_first"]["move"], "--first", "right"
    )
    assert after["right_first"]["wins"] is False


def test_a_census_of_long_strips_shares_its_tables(snortlab):
    rows = snortlab(
        "census", "path:n", "--n", "301..305", "--fields", "temperature", "--format", "csv"
    )
    assert rows.stdout.split() == ["temperature", "2", "2", "2", "3/2", "3/2"]


COOL = {0, 3, 4, 8, 12, 13, 16, 17, 21}


def exactly(temperature):
    return Fraction(temperature), Fraction(temperature)


def by_residue(n):
    return exactly("9/2" if n % 22 in COOL else 5)


# Theorems 8 and 9: for each family its first n, and the bounds that the page gives.
TEMPERATURES = {
    "tri:n,3": (4, by_residue),
    "tri:n,3+R2+R3": (3, lambda n: exactly("11/2")),
    "tri:n,3+L1+R2+R3": (3, lambda n: exactly("11/2")),
    "tri:n,3+R2": (3, by_residue),
    "tri:n,3+R2+R3+R3'": (3, lambda n: by_residue(n + 1)),
    "tri:n,3+R3": (3, lambda n: (by_residue(n)[0], 5)),
    "tri:n,3+L1+R3": (3, lambda n: (4.5, 5)),
    "tri:n,3+L1+L2+R2+R3": (3, lambda n: (-1, 4.5) if n % 22 in {4, 8, 17, 21} else (4.5, 5)),
    "path:n": (8, lambda n: exactly(2 if n % 6 <= 3 else "3/2") if n % 6 else (-1, 1)),
    "tri:n,2": (7, lambda n: exactly(4) if n % 5 in {1, 2} else (-1, 3)),
}


@pytest.mark.parametrize("family", TEMPERATURES)
def test_a_theorem_on_temperatures_is_proved(snortlab, family):
    first, stated = TEMPERATURES[family]
    assert (
        f"[`{family}`](certificates/"
        in (SAMPLES.parents[3] / "docs/mathematics/theorems.md").read_text()
    )
    listed = snortlab.json("prove", family, "--temperature")["temperatures"]
    for n in range(first, 300):
        least, greatest = bounds_at(listed, n)
        assert stated(n)[0] <= least <= greatest <= stated(n)[1], n
