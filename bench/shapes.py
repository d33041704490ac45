"""Lattice shapes, reduced forms and hunts: their cost, and what the results page shows of them."""

import argparse
import itertools
import json
import subprocess
import sys
from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from measure import ROOT, SNORTLAB, measure, print_table

LARGEST = 12
EXCESS = "temperature - 2 * max_degree"
STRIPS = ["tri:28,1", "tri:20,2", "tri:18,2+R2", "tri:11,3", "tri:10,3+R3", "tri:10,3+R2+R3"]
# The sizes up to which the figures have every second-player win.
DRAWN = {"tri": 9, "grid": 8}
GALLERY_COLUMNS = 30


def rows_of(output: str) -> list[dict[str, Any]]:
    return [json.loads(line) for line in output.splitlines()]


def census(lattice: str, largest: int, *query: str) -> list[dict[str, Any]]:
    command = [SNORTLAB, "census", f"shapes:{lattice}", "--vertices", f"1..{largest}", *query]
    run = measure([*command, "--format", "jsonl"])
    cost = f"{run.seconds:.1f} s, {run.cpu_seconds:.1f} CPU s, {run.peak_mb:.0f} MB"
    print(f"\n`{' '.join(command[1:])}`: {cost}, exit code {run.code}")
    return rows_of(run.output)


def draw_gallery(lattice: str, boards: Sequence[str], name: str) -> None:
    """The shapes in reading order, as the parts of one, with a straight left margin."""
    points: set[tuple[int, int]] = set()
    x = top = height = 0
    for board in boards:
        rows = board.partition(":")[2].split("/")
        own = [(i, j) for j, row in enumerate(rows) for i, sign in enumerate(row) if sign == "o"]
        # In half steps across the page.
        across = [2 * i - (j if lattice == "tri" else 0) for i, j in own]
        width = max(across) - min(across)
        if x + width > 2 * GALLERY_COLUMNS:
            x, top, height = 0, top + height + 1, 0
        shift = (x - min(across) + (top if lattice == "tri" else 0) + 1) // 2
        points |= {(i + shift, j + top) for i, j in own}
        x, height = x + width + 5, max(height, len(rows))
    columns = range(min(points)[0], max(points)[0] + 1)
    text = "/".join(
        "".join("o" if (i, j) in points else "-" for i in columns) for j in range(top + height)
    )
    file = ROOT / "docs" / "images" / f"{name}-{lattice}.svg"
    options = ["--labels", "none", "--width", "20cm", "-o", str(file)]
    subprocess.run([SNORTLAB, "draw", f"{lattice}shape:{text}", *options], check=True)


def shapes(figures: bool) -> None:
    for lattice in DRAWN:
        classes = census(lattice, LARGEST, "--group-by", "n,outcome", "--pivot", "outcome")
        hottest = census(lattice, LARGEST, "--maximum", "temperature", "--by", "n")
        by_size = [list(group) for _, group in itertools.groupby(hottest, lambda row: row["n"])]
        examples = [max(group, key=lambda row: row["edges"]) for group in by_size]
        table = (
            [
                row["n"],
                f"{row['outcome=N'] + row['outcome=P']:,}",
                f"{row['outcome=P']:,}",
                example["temperature"],
                f"{len(group):,}",
                f"`{example['board']}`",
            ]
            for row, group, example in zip(classes, by_size, examples, strict=True)
        )
        header = ["Points", "Shapes", "In class P", "Greatest temperature", "Shapes with it", "One"]
        print_table(f"shapes:{lattice}", header, table)
        if figures:
            draw_gallery(lattice, [row["board"] for row in examples], "hottest")
            wins = census(lattice, DRAWN[lattice], "--where", "outcome == P")
            draw_gallery(lattice, [row["board"] for row in wins], "second-player")


def reduced_row(board: str) -> list[object]:
    row: list[object] = [f"`{board}`"]
    for form in ([], ["--reduced"]):
        run = measure([SNORTLAB, "value", board, *form, "--threads", "1", "--json"])
        row += [f"{json.loads(run.output)['size']:,}", f"{run.cpu_seconds:.2f}", round(run.peak_mb)]
    return row


def hunts(seconds: int, seeds: int) -> None:
    def row(seed: int) -> list[object]:
        query = ["--maximise", EXCESS, "--vertices", "8..40", "--time-limit", str(seconds)]
        run = measure([SNORTLAB, "hunt", *query, "--seed", str(seed), "--json"])
        found = json.loads(run.output)
        hot = [find["vertices"] for find in found["by_size"] if Fraction(find["score"]) > 0]
        least = min(hot, default="none")
        return [seed, found["score"], least, f"{found['tried']:,}", f"{run.cpu_seconds:.0f}"]

    header = ["Seed", "Best score", "Fewest vertices above 0", "Tried", "CPU s"]
    print_table(EXCESS, header, map(row, range(1, seeds + 1)))
    build = ROOT / "build"
    subprocess.run(["cmake", "--build", build, "--target", "hunt_methods"], check=True)
    print_table("The best score after 2 million nodes", ["Method", "Seeds 1 to 3"], [])
    methods = [str(build / "bench" / "hunt_methods"), "connected", EXCESS, "8", "40", "2", "3"]
    subprocess.run(methods, check=True)


def tree_row(size: int) -> list[object]:
    query = f"--maximum '{EXCESS}' --fields vertices --format jsonl"
    run = measure(["sh", "-c", f'nauty-gentreeg -q {size} | "$0" census - {query}', SNORTLAB])
    return [size, rows_of(run.output)[0][EXCESS], run.code, f"{run.cpu_seconds:.1f}"]


def main(arguments: Sequence[str] = ()) -> None:
    parts = ["shapes", "reduced", "hunts", "trees"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    parser.add_argument("--figures", action="store_true", help="redraw those in docs/images")
    parser.add_argument("--seconds", type=int, default=60, help="for each hunt")
    parser.add_argument("--seeds", type=int, default=3, help="the number of hunts")
    parser.add_argument("--trees", type=int, default=18, help="the most vertices of a tree")
    options = parser.parse_args(arguments)
    if "shapes" in options.only:
        shapes(options.figures)
    if "reduced" in options.only:
        header = ["Board", "Size", "CPU s", "MB", "Reduced: size", "CPU s", "MB"]
        print_table("Canonical and reduced forms", header, map(reduced_row, STRIPS))
    if "hunts" in options.only:
        hunts(options.seconds, options.seeds)
    if "trees" in options.only:
        header = ["Vertices", f"Greatest {EXCESS}", "Exit code", "CPU s"]
        print_table("All trees", header, map(tree_row, range(1, options.trees + 1)))


if __name__ == "__main__":
    main(sys.argv[1:])
