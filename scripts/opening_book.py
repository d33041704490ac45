"""Makes the engine's opening book for Cats and Dogs, by asking the solver.

Usage: python3 scripts/opening_book.py > src/solve/play/cats_and_dogs.inc
Each search runs on one thread, so the same program always gives the same book.
"""

import itertools
import json
import os
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

SNORTLAB = os.environ.get("SNORTLAB", str(Path(__file__).parent.parent / "build" / "snortlab"))

# The square (i,j) is the number 10i + j.
SQUARES = [10 * i + j for i, j in itertools.product(range(1, 9), repeat=2)]
CENTRE = (44, 45, 54, 55)
# A position whose search takes more nodes than the first is kept. Above the second, so are its
# successors, if they are hard enough themselves.
NODES_TO_KEEP = 300_000
NODES_TO_GO_ON = 4_000_000

Stones = tuple[int, ...]


class Entry(NamedTuple):
    move: int
    nodes: int


def mirrored(stones: Stones) -> Stones:
    """In the diagonal, which is the one symmetry that keeps her first stone in its place."""
    return tuple(sorted(square % 10 * 10 + square // 10 for square in stones))


def search(hers: Stones, his: Stones) -> Entry:
    command = [SNORTLAB, "solve", "grid:8,8", "--first", "left", "--method", "search", "--json"]
    command += ["--threads", "1", "--memory-limit", "1G"]
    for option, stones in (("--left", hers), ("--right", his)):
        command += [option, " ".join(f"{square // 10},{square % 10}" for square in stones)]
    answer = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    move = answer["left_first"]["move"]
    if move is None:
        sys.exit(f"she loses with {hers} against {his}")
    return Entry(int(move[1] + move[3]), answer["nodes"])


def visit(hers: Stones, his: Stones, known: dict[tuple[Stones, Stones], Entry]) -> None:
    """Tries each of his moves, and finds her answer."""
    for square in SQUARES:
        if square in his or any(abs(square - stone) in (0, 1, 10) for stone in hers):
            continue
        if not his and square in CENTRE:
            continue
        after = tuple(sorted((*his, square)))
        if (hers, after) in known or (mirrored(hers), mirrored(after)) in known:
            continue
        entry = known[hers, after] = search(hers, after)
        if entry.nodes > NODES_TO_GO_ON or not his:
            visit(tuple(sorted((*hers, entry.move))), after, known)


def main() -> None:
    known: dict[tuple[Stones, Stones], Entry] = {}
    visit((44,), (), known)
    print("// Made by scripts/opening_book.py. Her stones, his stones, her winning move, and the")
    print("// thousands of nodes that its search took. Each square is two digits.")
    for (hers, his), (move, nodes) in sorted(known.items(), key=lambda item: len(item[0][0])):
        if nodes > NODES_TO_KEEP or len(his) == 1:
            stones = ", ".join("".join(map(str, side)) for side in (hers, his))
            print(f"{{{stones}, {move}, {nodes // 1000}}},")


if __name__ == "__main__":
    main()
