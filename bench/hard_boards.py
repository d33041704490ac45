"""Seeded boards without symmetry, of nine kinds, on which outcome search has to work."""

import random
from collections.abc import Callable
from dataclasses import dataclass

Edge = tuple[int, int]
Point = tuple[int, int]
TRIANGULAR = ((1, 0), (0, 1), (1, 1))
SQUARE = ((1, 0), (0, 1))


@dataclass(frozen=True)
class HardBoard:
    name: str
    graph6: str
    tints: str

    def arguments(self) -> list[str]:
        """The board as `snortlab solve` takes it."""
        options = {"b": "--tint-left", "r": "--tint-right"}
        marks = [(options[tint], str(v)) for v, tint in enumerate(self.tints) if tint != "."]
        return [f"g6:{self.graph6}", *(word for mark in marks for word in mark)]


def graph6(size: int, edges: list[Edge]) -> str:
    joined = {(min(edge), max(edge)) for edge in edges}
    bits = "".join("1" if (u, v) in joined else "0" for v in range(size) for u in range(v))
    bits = (f"{size:06b}" if size < 63 else f"111111{size:018b}") + bits + "0" * (-len(bits) % 6)
    return "".join(chr(63 + int(bits[at : at + 6], 2)) for at in range(0, len(bits), 6))


def lattice(points: list[Point], steps: tuple[Point, ...]) -> list[Edge]:
    index = {point: v for v, point in enumerate(sorted(points))}
    pairs = (((i, j), (i + di, j + dj)) for i, j in index for di, dj in steps)
    return [(index[a], index[b]) for a, b in pairs if b in index]


def rectangle(size: int, rows: int) -> list[Point]:
    return [divmod(k, rows) for k in range(size)]


def strip(rows: int) -> Callable[[random.Random, int], list[Edge]]:
    def build(rng: random.Random, size: int) -> list[Edge]:
        points = rectangle(size + rows, rows)
        ends = rng.sample(points[:rows] + points[-rows - 1 :], rows)
        return lattice([point for point in points if point not in ends], TRIANGULAR)

    return build


def patch(rng: random.Random, size: int) -> list[Edge]:
    return lattice(rng.sample(rectangle(size + 8, 7), size), TRIANGULAR)


def holed_grid(rng: random.Random, size: int) -> list[Edge]:
    return lattice(rng.sample(rectangle(size + 3, 6), size), SQUARE)


def cubic(rng: random.Random, size: int) -> list[Edge]:
    while True:
        ends = rng.sample([v // 3 for v in range(3 * size)], 3 * size)
        edges = {(min(u, v), max(u, v)) for u, v in zip(ends[::2], ends[1::2], strict=True)}
        if len(edges) == len(ends) // 2 and all(u != v for u, v in edges):
            return sorted(edges)


def tree(rng: random.Random, size: int) -> list[Edge]:
    return [(rng.randrange(max(0, v - 6), v), v) for v in range(1, size)]


def outerplanar(rng: random.Random, size: int) -> list[Edge]:
    edges = [(0, 1), (1, 2), (0, 2)]
    rim = list(edges)
    for v in range(3, size):
        a, b = rim.pop(rng.randrange(max(0, len(rim) - 5), len(rim)))
        rim += [(a, v), (b, v)]
        edges += rim[-2:]
    return edges


def sparse(rng: random.Random, size: int) -> list[Edge]:
    return rng.sample([(u, v) for v in range(size) for u in range(v)], 2 * size)


KINDS: dict[str, tuple[Callable[[random.Random, int], list[Edge]], int]] = {
    "strip3": (strip(3), 54),
    "strip4": (strip(4), 50),
    "patch": (patch, 48),
    "holed-grid": (holed_grid, 40),
    "cubic": (cubic, 36),
    "tree": (tree, 44),
    "outerplanar": (outerplanar, 60),
    "sparse": (sparse, 50),
    "tinted-grid": (holed_grid, 40),
}


def hard_boards(seed: int, extra_vertices: int = 0) -> list[HardBoard]:
    """One board of each kind. `extra_vertices` must be even."""
    rng = random.Random(seed)
    boards = []
    for kind, (build, usual_size) in KINDS.items():
        size = usual_size + extra_vertices
        palette = "br........" if kind.startswith("tinted") else "."
        tints = "".join(rng.choice(palette) for _ in range(size))
        boards.append(HardBoard(f"{kind}-{size}", graph6(size, build(rng, size)), tints))
    return boards
