"""Snort from its rules alone, and seeded random positions."""

import random
from functools import cache

import networkx as nx
import snortlab


def random_position(seed, most_vertices=9):
    chance = random.Random(seed)
    graph = nx.gnp_random_graph(chance.randint(0, most_vertices), chance.uniform(0.1, 0.6), seed)
    share = chance.choice([0, 0.2])
    tints = {
        side: [v for v in graph if chance.random() < share] for side in ("tint_left", "tint_right")
    }
    return snortlab.Board(graph, **tints)


def winning_moves(board, side, line=()):
    """For whoever is next after `side` starts with the moves of `line`. No stones."""
    graph = board.to_networkx()

    def after(mine, theirs, v):
        return theirs - {v, *graph[v]}, mine - {v}

    @cache
    def wins(mine, theirs):
        return any(not wins(*after(mine, theirs, v)) for v in mine)

    other = "right" if side == "left" else "left"
    options = [frozenset(graph) - set(board.marks[f"tint_{name}"]) for name in (other, side)]
    for v in line:
        options = after(*options, v)
    return {v for v in options[0] if not wins(*after(*options, v))}
