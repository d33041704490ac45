"""Ranking all moves by one search, beside a loop over them. In CPU seconds on one thread."""

import random
import sys
import time
from collections.abc import Iterator

from hard_boards import KINDS, graph6
from measure import ROOT, SNORTLAB, geometric_mean, measure, print_table

sys.path.insert(0, str(ROOT / "build" / "python"))
import snortlab

SEED = 12
SIZES = {"strip3": 50, "strip4": 46, "patch": 46, "tree": 44, "outerplanar": 50, "sparse": 42}
PLAIN = ("tri:15,3", "tri:7,7")


def boards() -> Iterator[tuple[str, str]]:
    rng = random.Random(SEED)
    for kind, size in SIZES.items():
        yield f"{kind}-{size}", "g6:" + graph6(size, KINDS[kind][0](rng, size))
    for name in PLAIN:
        yield f"`{name}`", name


def times(text: str) -> list[float]:
    """Of the loop, of the margins alone, and of the command, which gives both stops."""
    board = snortlab.Board(text)
    start = time.process_time()
    margins = {
        move: snortlab.stops(board.play(move, "left"), threads=1)[1]
        for move in board.legal_moves("left")
    }
    loop = time.process_time() - start
    ranked = snortlab.rank_moves(board, threads=1)
    ranking = time.process_time() - start - loop
    if margins != {move.move: move.margin for move in ranked}:
        sys.exit(f"the margins of {text} differ")
    command = measure([SNORTLAB, "value", text, "--all-moves", "--stops", "--threads", "1"])
    return [loop, ranking, command.cpu_seconds]


def rows() -> Iterator[list[str]]:
    gains = []
    for name, text in boards():
        loop, *others = times(text)
        gains.append([loop / seconds for seconds in others])
        yield [name, *(f"{number:.2f}" for number in (loop, *others, *gains[-1]))]
    means = (f"{geometric_mean(column):.2f}" for column in zip(*gains, strict=True))
    yield ["Geometric mean", "", "", "", *means]


def main() -> None:
    header = ["Board", "A loop over Left's moves", "`rank_moves`", "`value --all-moves --stops`"]
    print_table("Ranking moves", [*header, "Gain of the first", "Of the second"], rows())


if __name__ == "__main__":
    main()
