"""A reader who has only the written proof, and the rule of Snort, can check it and win by it."""

import json
import random
import re
import subprocess
from fractions import Fraction
from pathlib import Path

import pytest
from programs import needs
from written_proof import START, Diagram, Reader, Referee, closed, evaluate, mapping, points

ROOT = Path(__file__).resolve().parents[2]
SAMPLES = ROOT / "tests" / "data" / "certificates"
OPEN_CASE = ROOT / "docs" / "mathematics" / "open-case.json"
LEMMA = r"begin\{snortlablemma\}\[(.*?)\]"
AWKWARD = ['<b>&"', "a_1%", r"\input{x}", "$x#*`~", "Zoë", "[1]"]


@pytest.fixture
def proof_of(snortlab, tmp_path):
    def text_of(certificate):
        found = snortlab.json("explain", certificate, "-o", tmp_path / "proof.txt")
        text = (tmp_path / "proof.txt").read_text()
        assert found["positions"] == found["shown"] == len(Referee(text).diagrams)
        return text

    return text_of


@pytest.fixture
def certify(snortlab, tmp_path):
    def certificate_of(*arguments):
        snortlab("prove", *arguments, "--threads", 1, "-o", tmp_path / "certificate.json")
        return tmp_path / "certificate.json"

    return certificate_of


def rectangle(n, m):
    return {(i, j) for i in range(1, n + 1) for j in range(1, m + 1)}


def check_and_play(referee, hers, his, start, games):
    first, words = points(start[0]), start[1]
    assert set(first) <= hers
    hers, his = hers - set(first), his - closed(*first)
    referee.check_sentence(Diagram(0, hers, his), words)
    for seed in range(games):
        Reader(referee.diagrams, hers, his, {}, mapping(""), words).play(random.Random(seed))


def test_seeded_boards_are_proved_whole(certify, proof_of):
    chance = random.Random(1)
    ideas = set()
    for _ in range(10):
        n, m = chance.randint(4, 7), chance.randint(3, 4)
        board = rectangle(n, m)
        blue, red = (set(chance.sample(sorted(board), 2)) for _ in range(2))
        tints = [" ".join(f"{i},{j}" for i, j in tinted) for tinted in (blue, red)]
        text = proof_of(certify(f"tri:{n},{m}", "--tint-left", tints[0], "--tint-right", tints[1]))
        if "stretch" in text:
            continue
        referee = Referee(text)
        starts = re.findall(r"she is (\w+)\. " + START, " ".join(text.split()))
        assert len(starts) == 2
        for she, *start in starts:
            left, right = board - red, board - blue
            check_and_play(referee, *((left, right) if she == "Left" else (right, left)), start, 5)
        referee.check_diagrams()
        ideas |= referee.ideas
    assert ideas >= {"replies", "pairing", "stars", "dominated", "moved"}


class OpenCase:
    """The member so many steps beyond the base, with the window that the text gives it."""

    def __init__(self, words, steps):
        self.n = n = int(re.search(r"Let n ≥ (\d+)\.", words)[1]) + 2 * steps
        self.board = rectangle(self.n, 3) | {(self.n + 1, 2), (self.n + 1, 3)}
        s = mapping(re.search(r"take its point \(i,j\) to (\S+),", words)[1], n)
        runs = re.findall(r"with (\S+) ≤ i ≤ (\S+) in rows? (\d)(?: to (\d))?", words)
        a = {
            (i, j)
            for first, last, top, bottom in runs
            for i in range(evaluate(first, n=n), evaluate(last, n=n) + 1)
            for j in range(int(top), int(bottom or top) + 1)
        }
        self.copies = {x: s(x) for x in a} | {s(x): x for x in a}
        assert self.copies.keys() <= self.board and not closed(*a) & set(map(s, a))
        self.window = self.board - self.copies.keys()
        near = closed(*self.window)
        self.frontier = {x for x, y in self.copies.items() if x in near or y in near}
        first = evaluate(re.search(r"its image\. She starts at (\S+)\.", words)[1], n=n)
        self.hers, self.his = self.board - {first}, self.board - closed(first)
        self.in_order = sorted(self.window | self.frontier, key=lambda point: point[::-1])


def test_the_open_case_is_short_and_whole(snortlab, proof_of):
    assert (
        "class N (the first player wins) for every odd n >= 1"
        in snortlab("check", OPEN_CASE).stdout
    )
    text = proof_of(OPEN_CASE)
    referee = Referee(text)
    assert len(referee.diagrams) <= 50
    words = " ".join(text.split())

    base = OpenCase(words, 0)
    start = re.search("There " + START, words)[2]
    copying = re.search(r"The copy of .*?\. ", words)[0]
    finite = Diagram(
        0, base.hers & base.window, base.his & set(base.in_order), base.his & base.frontier, copying
    )
    assert all(finite.copy(x) == y for x, y in base.copies.items())
    referee.check_sentence(finite, start)
    proved = set()
    for steps in [0, 1, 4]:
        member = OpenCase(words, steps)
        place = dict(zip(base.in_order, member.in_order, strict=True)).get
        for seed in range(40):
            Reader(referee.diagrams, member.hers, member.his, member.copies, place, start).play(
                random.Random(seed)
            )
        proved.add(member.n)

    # The member below the base has a window too, with the stretches that the formulas give it.
    short = OpenCase(words, -1)
    assert "1 ≤ i ≤ 2 and 1 ≤ j ≤ 3, and let s take (i,j) in A to (11-i,4-j)" in words
    start = re.search(r"Smaller board: n = 11\. .*?" + START, words)[2]
    for seed in range(40):
        Reader(referee.diagrams, short.hers, short.his, short.copies, lambda v: v, start).play(
            random.Random(seed)
        )
    proved.add(short.n)

    for n, *start in re.findall(r"Smaller board: n = (\d+)\. " + START, words):
        board = rectangle(int(n), 3) | {(int(n) + 1, 2), (int(n) + 1, 3)}
        check_and_play(referee, board, board, start, 20)
        proved.add(int(n))
    assert proved >= set(range(1, base.n + 1, 2))
    referee.check_diagrams()
    assert referee.ideas >= {"replies", "pairing", "copy", "dominated", "moved", "turned"}


def typeset(snortlab, certificate, folder, *options):
    """The text of the PDF."""
    needs("pdflatex")
    snortlab("explain", certificate, "-o", folder / "proof.pdf", *options)
    return subprocess.check_output(["pdftotext", "-raw", folder / "proof.pdf", "-"], text=True)


@pytest.mark.parametrize(
    ("sample", "lemmas"),
    [
        ("pairing", "pairings"),
        ("split", "pairings"),
        ("stars", "sums covering stars"),
        ("large/taxed", "sums covering domination stars taxes"),
        ("segments/board", "segments"),
    ],
)
def test_only_the_lemmas_that_are_used_are_stated(snortlab, tmp_path, sample, lemmas):
    snortlab("explain", SAMPLES / f"{sample}.json", "-o", tmp_path / "proof.tex")
    assert re.findall(LEMMA, (tmp_path / "proof.tex").read_text()) == lemmas.split()


def test_the_lemmas_are_the_manuals_word_for_word(snortlab, tmp_path):
    def bare(text):
        text = re.sub(r"Lemma[ ~](\w+|\\ref\{.*?\})|\\emph|\\item|^\d\. ", "", text, flags=re.M)
        return re.findall(r"[a-z]{3,}", text)

    snortlab("explain", OPEN_CASE, "-o", tmp_path / "proof.tex")
    printed = " ".join(bare((tmp_path / "proof.tex").read_text()))
    manual = (OPEN_CASE.parent / "proofs.md").read_text()
    for name in ["1", "2", "3a", "3b", "3c", "3d", "3e", "4"]:
        proof = re.search(rf"\*\*Lemma {name} .*?(\*Proof.*?)∎", manual, re.DOTALL)[1]
        assert " ".join(bare(proof)) in printed


def test_several_theorems_share_their_lemmas_and_number_their_diagrams_on(snortlab, tmp_path):
    files = [OPEN_CASE, SAMPLES / "family.json"]
    alone = [snortlab.json("explain", file, "--depth", 99) for file in files]
    both = snortlab.json("explain", *files, "-o", tmp_path / "both.tex")
    assert both["claim"].splitlines() == [one["claim"] for one in alone]
    text = (tmp_path / "both.tex").read_text()
    assert len(set(lemmas := re.findall(LEMMA, text))) == len(lemmas) > 5
    numbers = re.findall(r"\\label\{both:diagram:(\d+)", text)
    assert [*map(int, numbers)] == [*range(1, sum(one["shown"] for one in alone) + 1)]
    assert set(re.findall(r"\\ref\{(.*?)\}", text)) <= set(re.findall(r"\\label\{(.*?)\}", text))


def test_lemmas_can_be_cited_and_the_board_named(snortlab, tmp_path):
    printed = typeset(snortlab, OPEN_CASE, tmp_path, "--depth", 0, "--no-lemmas", "--name", "H_n")
    words = " ".join(printed.split())
    assert "Lemma 4 of the manual" in words and "Proof." not in words and "??" not in words
    assert re.search(r"Theorem 1\. Snort on H ?n has class N", words)


@pytest.mark.parametrize("names", [["a$b"], ["}{"], ["T_{n"], ["50%"], ["a\\"], [" "], ["G", "H"]])
def test_a_bad_name_is_refused(snortlab, tmp_path, names):
    options = [f"--name={name}" for name in names]
    done = snortlab("explain", OPEN_CASE, *options, "-o", tmp_path / "a.tex", code=2)
    assert "name" in done.stderr and not list(tmp_path.iterdir())


def test_one_false_certificate_among_several_is_named(snortlab, tmp_path):
    false = '{"format":1,"board":"path:3","outcome":"P","left_first":{"pairing":[]}}'
    (tmp_path / "false.json").write_text(false)
    done = snortlab("explain", OPEN_CASE, "false.json", "-o", "a.tex", cwd=tmp_path, code=1)
    assert "false.json: " in done.stderr and not (tmp_path / "a.tex").exists()


def test_a_pairing_for_every_n_takes_a_paragraph_and_a_figure(snortlab, certify, tmp_path):
    certificate = certify("tri:n,3+L1+R3")
    words = " ".join(snortlab("explain", certificate).stdout.split())
    cases = re.findall(
        r"(\w+) n\. Let n ≥ \d+\. She starts at (\S+)\. .*?\(i,j\) at (\S+)\.", words
    )
    assert len(cases) == 2 and "Diagram" not in words and "Smaller" not in words
    for parity, first, answer in cases:
        for n in range(1 if parity == "odd" else 2, 25, 2):
            board, move = rectangle(n, 3) | {(0, 1), (n + 1, 3)}, evaluate(first, n=n)
            formula = "she answers (i,j) at " + answer.replace("n", str(n))
            position = Diagram(0, board - {move}, board - closed(move), words=formula)
            Referee("").check_pairing(position)
    printed = typeset(snortlab, certificate, tmp_path)
    assert printed.count("\f") <= 2 and "Figure 2" in printed and "Figure 3" not in printed


def test_the_counts_of_a_taxed_proof_hold_and_fit_its_diagrams(snortlab, tmp_path):
    def total(terms):
        return sum(map(Fraction, re.findall(r"-?[\d/]+", terms)))

    certificate = SAMPLES / "large/taxed.json"
    snortlab("explain", certificate, "-o", tmp_path / "proof.txt")
    diagrams = re.split(r"^Diagram \d+\. ", (tmp_path / "proof.txt").read_text(), flags=re.M)
    heads = [re.match(r"Cost (\S+), tax (\S+)\.", one) for one in diagrams]
    assert sum(map(bool, heads)) == len(
        json.loads(certificate.read_text())["left_first"]["strategy"]["taxed"]
    )
    for head, text in zip(heads[2:], diagrams[2:], strict=True):
        cost, tax = map(Fraction, head.groups())
        if stars := re.search(r"They cost (\S+) ≤ (\S+)\.", " ".join(text.split())):
            assert total(stars[1]) <= Fraction(stars[2]) == cost
            continue
        rows = re.findall(r"\| (\S+) +\| (\S+) +\| ([\d, ]+|empty) +\| (\S+) ≤ (\S+)", text)
        assert rows[-1][0] == "nothing" and rows[-1][1] != "open"
        for move, answer, covered, charge, allowed in rows:
            parts = [heads[int(number)] for number in re.findall(r"\d+", covered)]
            terms = list(map(Fraction, re.findall(r"-?[\d/]+", charge)))
            assert terms[0] == sum(Fraction(part[1]) for part in parts)
            paid = max([tax, *(Fraction(part[2]) for part in parts)])
            assert terms[3:] == [paid] * (answer != "open")
            assert sum(terms) <= total(allowed) == cost + tax * (move != "nothing")
    needs("pdflatex")
    snortlab("explain", certificate, "--depth", 2, "-o", tmp_path / "proof.pdf")


def test_an_induction_is_written_with_its_lemma_and_every_answer(snortlab, tmp_path):
    certificate = SAMPLES / "large/induction.json"
    base = json.loads(certificate.read_text())["cases"][0]["boards"][-1]
    claims = base["left_first"]["induction"]["claims"]
    text = snortlab("explain", certificate, "--depth", 0).stdout
    assert len(re.findall(r"^Claim \d+\. ", text, re.M)) == len(claims)
    rows = re.findall(r"^  (\d+|spare) +\| (\d+|spare) +\| (?:Claim|no claim)", text, re.M)
    exchanges = [one for claim in claims for one in claim.get("exchanges", [])]
    assert rows == [(one.get("move", "spare"), one.get("answer", "spare")) for one in exchanges]
    needs("pdflatex")
    snortlab("explain", certificate, "--depth", 0, "-o", tmp_path / "proof.pdf")
    assert b"(induction)" in subprocess.check_output(["pdftotext", tmp_path / "proof.pdf", "-"])


@pytest.mark.parametrize(
    "head",
    [
        r"\documentclass{article}\usepackage{tikz}\newtheorem{claim}{Claim}\begin{document}",
        r"\documentclass{amsart}\usepackage{tikz}\newtheorem{theorem}{Theorem}\begin{document}"
        r"\begin{theorem}The host's own.\end{theorem}",
    ],
    ids=["article", "amsart"],
)
def test_proofs_go_into_one_paper_with_no_clash_and_no_overfull_box(snortlab, tmp_path, head):
    samples = [OPEN_CASE] * ("amsart" in head) + sorted(SAMPLES.glob("*.json"))
    for sample in samples:
        snortlab("explain", sample, "-o", tmp_path / f"{sample.stem}.tex", "--depth", 1)
    inputs = "".join(f"\\input{{{sample.stem}.tex}}\n" for sample in samples)
    (tmp_path / "paper.tex").write_text(f"{head}\n{inputs}The end.\\end{{document}}")
    command = [needs("pdflatex"), "-halt-on-error", "paper.tex"]
    for _ in range(1 + ("amsart" in head)):
        log = subprocess.run(
            command, cwd=tmp_path, capture_output=True, input=b"", check=True
        ).stdout
    assert b"Overfull" not in log and b"multiply" not in log
    text = subprocess.check_output(["pdftotext", "-raw", tmp_path / "paper.pdf", "-"], text=True)
    assert "The end." in text and ("amsart" not in head or "??" not in text)
    statements = re.findall(
        r"^\f?(?:Theorem|Lemma) (\d+)(?:\.? Snort|\. The host| \([a-z ]+\))", text, re.M
    )
    for numbers in (statements, re.findall(r"^\f?Figure (\d+)[.:] The", text, re.M)):
        assert [*map(int, numbers)] == [*range(1, len(numbers) + 1)] and len(numbers) >= len(
            samples
        )


def test_names_stay_text(snortlab, tmp_path):
    graph = {"vertices": AWKWARD, "edges": [AWKWARD[k : k + 2] for k in (0, 1, 3, 4)]}
    pairing = [[AWKWARD[k], AWKWARD[k - 3]] for k in range(6)]
    certificate = {"format": 1, "graph": graph, "outcome": "P", "left_first": {"pairing": pairing}}
    (tmp_path / "names.json").write_text(json.dumps(certificate))
    text = snortlab("explain", tmp_path / "names.json").stdout
    assert all(name in text for name in AWKWARD)
    printed = typeset(snortlab, tmp_path / "names.json", tmp_path)
    assert all(name in printed for name in ['<b>&"', "a_1%", r"\input{x}", "$x#*", "[1]"])


def test_a_board_too_large_to_draw_gets_a_formula(snortlab, certify, tmp_path):
    printed = typeset(snortlab, certify("tri:61,61"), tmp_path)
    assert "(62−i,62−j)" in "".join(printed.split()) and "Figure" not in printed


def test_depth(snortlab):
    counts = [snortlab.json("explain", OPEN_CASE, "--depth", depth) for depth in (0, 1, 2, 99)]
    shown = [count["shown"] for count in counts]
    assert 0 == shown[0] < shown[1] < shown[2] < shown[3]
    assert {count["positions"] for count in counts} == {shown[3]}
    text = snortlab("explain", OPEN_CASE).stdout
    assert len(re.findall(r"^Diagram \d+\b.*Lead", text, re.MULTILINE)) <= shown[1]
    assert "not shown" in text and "This is not the whole proof" in text


def long_winded_certificate():
    """On 18 isolated vertices she always takes the first that is left."""
    names, nodes, number = list("abcdefghijklmnopqr"), [], {}

    def node(left):
        if left not in number:
            pairs = [(u, min(left - {u})) for u in sorted(left)]
            items = "".join(f" {answer}:{node(left - {u, answer})}" for u, answer in pairs)
            mask = sum(1 << v for v in left)
            number[left] = len(nodes)
            nodes.append(f"replies {mask:x} {mask:x} 0{items}")
        return number[left]

    node(frozenset(range(len(names))))
    win = {"strategy": {"vertices": names, "nodes": nodes}}
    return {"format": 1, "board": "edges:" + ",".join(names), "outcome": "P", "left_first": win}


def test_a_proof_too_long_to_print_offers_a_depth(snortlab, tmp_path):
    certificate = tmp_path / "long.json"
    certificate.write_text(json.dumps(long_winded_certificate()))
    done = snortlab("explain", certificate, "-o", tmp_path / "long.tex", "--json", code=3)
    assert json.loads(done.stdout)["positions"] > 1000 and not (tmp_path / "long.tex").exists()
    depth, count = re.search(r"too long to print.*--depth (\d+) prints (\d+)", done.stderr).groups()
    assert snortlab.json("explain", certificate, "--depth", depth)["shown"] == int(count)


@pytest.mark.parametrize(
    ("certificate", "output", "code", "cause"),
    [
        (
            '{"format":1,"board":"path:3","outcome":"P","left_first":{"pairing":[]}}',
            "a.tex",
            1,
            "no answer",
        ),
        ("{", "a.tex", 2, "error"),
        ("{", "a.svg", 2, "must end in .tex, .pdf or .txt"),
        ("{", "missing/a.tex", 2, "folder does not exist"),
    ],
)
def test_nothing_is_written_without_a_proof(snortlab, tmp_path, certificate, output, code, cause):
    done = snortlab("explain", "-", "-o", output, stdin=certificate, cwd=tmp_path, code=code)
    assert cause in done.stderr and not done.stdout and not list(tmp_path.iterdir())


def test_a_pdf_needs_pdflatex(snortlab, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    done = snortlab("explain", SAMPLES / "pairing.json", "-o", tmp_path / "a.pdf", code=2)
    assert "needs the program pdflatex" in done.stderr
