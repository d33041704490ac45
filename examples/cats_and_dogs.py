"""Cats and Dogs: Snort on a square board, with the first move in the central four squares and the
reply outside them. Usage: cats_and_dogs.py [SIDE], which is even. The game is played with 8.
"""

import itertools
import sys

from snortlab import Board, solve


def main(side: int) -> None:
    centre = side // 2
    first_player_wins = True
    # The diagonal through the first move is a symmetry, so half of the replies are enough.
    for i, j in itertools.combinations_with_replacement(range(1, side + 1), 2):
        is_central = {i, j} <= {centre, centre + 1}
        if is_central or abs(i - centre) + abs(j - centre) == 1:
            continue
        board = Board(f"grid:{side},{side}", left=(centre, centre), right=(i, j))
        answer = solve(board, first="left").left_first
        if answer.wins is None:
            sys.exit(f"the reply ({i},{j}) is out of reach")
        print(f"({i},{j}):", answer.move or "Right wins", flush=True)
        first_player_wins &= answer.wins
    print("The first player wins." if first_player_wins else "The second player wins.")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 8)
