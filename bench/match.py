"""The engine against that of another build, on boards too large to solve.

Usage: python3 bench/match.py OTHER_SNORTLAB [GAMES]. Each board is played from both sides.
"""

import itertools
import json
import random
import subprocess
import sys
from collections import Counter
from contextlib import ExitStack

from measure import SNORTLAB, print_table

SECONDS_A_MOVE = "0.1"
BOARDS = (("grid", 9, 10), ("tri", 12, 12))
POINTS_REMOVED = 4


def winner_of(board: list[str], programs: dict[str, str]) -> str:
    """Each program plays the side that is its key, and is told the other's moves."""
    limits = ["--json", "--threads", "1", "--time-limit", SECONDS_A_MOVE]
    with ExitStack() as stack:
        pipes = []
        for side in ("left", "right"):
            command = [programs[side], "play", *board, "--engine", side, *limits]
            game = subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
            )
            stack.enter_context(game)
            assert game.stdin and game.stdout
            pipes.append((game.stdin, game.stdout))
        for turn in itertools.count():
            said = json.loads(pipes[turn % 2][1].readline())
            if "winner" in said:
                break
            print(said["move"], file=pipes[1 - turn % 2][0], flush=True)
    return str(said["winner"])


def main(other: str, games: int = 100) -> None:
    played, won = Counter[tuple[str, str]](), Counter[tuple[str, str]]()
    for seed in range(games // 2):
        kind, n, m = BOARDS[seed % len(BOARDS)]
        points = [f"{i},{j}" for i in range(1, n + 1) for j in range(1, m + 1)]
        name, gaps = f"{kind}:{n},{m}", random.Random(seed).sample(points, POINTS_REMOVED)
        for ours, theirs in (("left", "right"), ("right", "left")):
            winner = winner_of([name, "--remove", " ".join(gaps)], {ours: SNORTLAB, theirs: other})
            played[name, ours] += 1
            won[name, ours] += winner == ours
    rows = [[f"`{name}`", side, won[name, side], count] for (name, side), count in played.items()]
    total = ["All", "", won.total(), played.total()]
    print_table("A match, in which Left starts", ["Board", "Side", "Won", "Of"], [*rows, total])


if __name__ == "__main__":
    main(sys.argv[1], *map(int, sys.argv[2:]))
