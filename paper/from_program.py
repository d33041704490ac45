"""The paper's figures and tables, from snortlab and from the theorems' certificates."""

import csv
import gzip
import json
import re
import shlex
import subprocess
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from from_manual import PAGES

PROGRAM = PAGES.parents[1] / "build" / "snortlab"


def snortlab(*arguments: str | Path) -> str:
    return subprocess.check_output([PROGRAM, *arguments], cwd=PAGES, text=True)


@cache
def written(command: str) -> str:
    with TemporaryDirectory() as folder:
        snortlab(*shlex.split(command), "-o", Path(folder, "a.tex"))
        return Path(folder, "a.tex").read_text("utf-8")


def picture(command: str) -> str:
    """What `draw` draws, or the first figure that `explain` does."""
    if command.startswith("draw "):
        drawn = re.findall(r"\\begin\{tikzpicture.*\\end\{tikzpicture\}", written(command), re.S)
        return f"\\sbox\\snortlabbox{{{drawn[0]}}}\\snortlabfit\\par"
    figures = re.findall(r"\\medbreak\{(\\centering.*?)\}\\nopagebreak", written(command), re.S)
    return str(figures[0])


def first_diagram() -> str:
    """Of the open case, with its table."""
    text = written("explain open-case.json").partition("He is to move in each.")[2]
    diagram = text.split("\\medbreak")[1]
    diagram = re.sub(r"\\refstepcounter.*?\\arabic\{\w+\}", "1", diagram)
    return re.sub(r"\\ref\{a:diagram:(\d+)\}", r"\1", diagram)


@cache
def verdicts() -> dict[str, dict[str, Any]]:
    """For each certificate of theorems.md, in its order. Fails unless the checker accepts all."""
    files = re.findall(r"\((\S+\.json(?:\.gz)?)\)", (PAGES / "theorems.md").read_text("utf-8"))
    lines = snortlab("check", "--json", *files).splitlines()
    return dict(zip(files, map(json.loads, lines), strict=True))


def certificate(file: str) -> Any:
    data = (PAGES / file).read_bytes()
    return json.loads(gzip.decompress(data) if file.endswith(".gz") else data)


def sizes(part: Any) -> list[int]:
    """The diagrams, the claims of inductions, and the segments in a part of a certificate."""
    if isinstance(part, list):
        return [sum(column) for column in zip([0, 0, 0], *map(sizes, part), strict=True)]
    if not isinstance(part, dict):
        return [0, 0, 0]
    diagrams, claims, segments = sizes(
        [part[key] for key in part if key not in ("nodes", "entries")]
    )
    return [
        diagrams + len(part.get("nodes", [])) + len(part.get("taxed", [])),
        claims + len(part.get("claims", [])),
        segments + sum(len(row.partition(":")[2].split()) for row in part.get("entries", [])),
    ]


def table(columns: str, head: list[str], rows: list[list[str]]) -> str:
    first, *rest = (" & ".join(row) + " \\\\\n" for row in [head, *rows])
    begin = f"\\begin{{tabular}}{{{columns}}}\\toprule\n"
    return f"{begin}{first}\\midrule\n{''.join(rest)}\\bottomrule\\end{{tabular}}"


def certificates_table() -> str:
    totals: dict[str, list[int]] = {}
    theorem = ""
    page = (PAGES / "theorems.md").read_text("utf-8")
    for number, file in re.findall(r"\*\*Theorem (\d+)|\((\S+\.json(?:\.gz)?)\)", page):
        # The temperatures' certificates stand together, after their two theorems.
        theorem = number or theorem
        if file in verdicts():
            row = [1, *sizes(certificate(file))]
            name = "Temperatures" if verdicts()[file].get("temperatures") else f"Theorem {theorem}"
            totals[name] = [a + b for a, b in zip(totals.get(name, [0] * 4), row, strict=True)]
    rows = [[name, *(f"{size:,}" if size else "" for size in row)] for name, row in totals.items()]
    return table("lrrrr", ["", "Certificates", "Diagrams", "Claims", "Segments"], rows)


def interval(entry: dict[str, Any]) -> str:
    least, greatest = entry["least"], entry["greatest"]
    if least == greatest:
        return f"${least}$"
    return f"$\\le {greatest}$" if least in ("-1", "0") else f"$[{least}, {greatest}]$"


def residues_table() -> str:
    """The bounds for large n on three rows."""
    period, far = 22, 22_000
    head, columns = ["$n \\bmod 22$"], []
    for file, verdict in verdicts().items():
        if not verdict.get("temperatures") or not (name := certificate(file)["board"]).startswith(
            "tri:n,3"
        ):
            continue
        ends = re.findall(r"([LR])(\d)('*)", name)
        head.append(
            "$" + "".join(f"\\mathsf{{{a}}}{c}_{b}" for a, b, c in ends) + "$" if ends else "none"
        )
        endless = [one for one in verdict["temperatures"] if one["step"]]
        columns.append(
            [
                interval(next(one for one in endless if (n - one["from"]) % one["step"] == 0))
                for n in range(far, far + period)
            ]
        )
    rows = [[str(residue), *cells] for residue, cells in enumerate(zip(*columns, strict=True))]
    return table("c" * len(head), head, rows)


def grids_table() -> str:
    """The temperatures of small grids, by search."""
    options = ["--n", "1..7", "--k", "1..7", "--fields", "n,k,temperature", "--format", "csv"]
    found = csv.DictReader(snortlab("census", "tri:n,k", *options).splitlines())
    cells = {(int(row["k"]), int(row["n"])): f"${row['temperature']}$" for row in found}
    rows = [[f"$m = {m}$", *(cells[m, n] for n in range(1, 8))] for m in range(1, 8)]
    return table("l" + "c" * 7, ["$n$", *map(str, range(1, 8))], rows)
