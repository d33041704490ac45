"""A proof in a notebook, and a census in a paper."""

import re
import subprocess
import sys
from base64 import b64decode

import networkx as nx
import pytest
import snortlab


def test_a_proof_shows_its_claim_and_its_strategy():
    proof = snortlab.prove("path:n", marks={"tint_left": "1"})
    page = proof._repr_html_()
    assert b64decode(re.search(r'base64,([^"]+)', page)[1]).decode() == proof.figure().svg()
    assert page.startswith("<p>Proved: Snort on path:n")
    assert re.search(r"<figcaption>Snort on path:\d+, with 1 tinted", page)
    assert "Snort on path:40" in proof.figure(40, first="right").svg()


def test_names_in_a_proof_stay_text():
    page = snortlab.prove(nx.star_graph(["<b>&", "x", "y"]))._repr_html_()
    assert "&lt;b&gt;&amp;" in page and "<b>" not in page


def test_a_proof_has_no_figure_of_what_it_does_not_prove():
    assert snortlab.prove("path:3", first_move=1)._repr_html_() is None
    odd = snortlab.prove("path:n", parity="odd")
    for member, cause in [({"n": 8}, "says nothing of n = 8"), ({"k": 3}, "has no k")]:
        with pytest.raises(snortlab.InputError, match=cause):
            odd.figure(**member)


@pytest.mark.parametrize(
    ("family", "options"),
    [
        ("path:n", {"n": "1..5", "fields": "n,board,outcome,value,temperature,winning_moves"}),
        ("tri:n,2", {"n": "1..3", "fields": "n,mean,temperature > 1"}),
        ("grid:n,k", {"n": "1..3", "k": "1..3", "pivot": "k", "where": "n >= k"}),
    ],
)
def test_a_census_gives_the_commands_table(family, options):
    words = [word for name, text in options.items() for word in (f"--{name}", text)]
    command = [sys.executable, "-m", "snortlab", "census", family, *words, "--format", "latex"]
    printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert snortlab.census(family, **options).latex() == printed


def test_the_table_follows_changes_to_the_rows():
    rows = snortlab.census("path:n", n=range(1, 4), fields="n,outcome")
    rows.reverse()
    rows.fields = ["n", "note"]
    for row in rows:
        row["note"] = "a & b"
    assert "$3$ & \\texttt{a \\symbol{38} b} \\\\\n$2$" in rows.latex()
