"""For the second checker: the fields of a certificate, and the board that a name means."""

import re
from functools import cache
from itertools import combinations, product

import networkx as nx


class Invalid(Exception):
    pass


def require(condition):
    if not condition:
        raise Invalid


def fields(value, needed, optional=""):
    require(type(value) is dict and set(value) <= set(f"{needed} {optional}".split()))
    present = {key: item for key, item in value.items() if item is not None}
    require(set(needed.split()) <= set(present))
    return present


def items(value, size=None):
    require(type(value) is list and size in (None, len(value)))
    return value


def number(value):
    require(type(value) is int and abs(value) <= 10**7)
    return value


def vertices(graph, value, size=None):
    require(all(type(name) is str and name in graph for name in items(value, size)))
    return value


def pairs(graph, value):
    return [tuple(vertices(graph, pair, 2)) for pair in items(value)]


GRID = [(1, 0), (0, 1)]
TRI = [*GRID, (1, 1)]
KING = [*TRI, (1, -1)]
STRIPS = {"grid": GRID, "tri": TRI, "king": KING, "knight": [(1, 2), (1, -2), (2, 1), (2, -1)]}
SLIDERS = {"rook": GRID, "bishop": [(1, 1), (1, -1)], "queen": KING}
RINGS = {"cylinder": GRID, "tricylinder": TRI}
TORI = {"torus": GRID, "tritorus": TRI}
RECTANGLES = {**STRIPS, **SLIDERS, **RINGS, **TORI}


def lattice(kind, sizes, ends):
    """The graph, with the name at each point in `graph.graph`."""
    n, m = sizes[0], sizes[-1]
    require(len(sizes) == (2 if kind in (*RECTANGLES, "trapezoid") else 1) and min(sizes) >= 1)
    if kind in ("triangle", "trapezoid"):
        require(m <= n)
        points = [(i, j) for j in range(1, m + 1) for i in range(j, n + 1)]
    elif kind == "hexagon":
        points = [(i, j) for i, j in product(range(1, 2 * n), repeat=2) if abs(i - j) < n]
    else:
        points = product(range(1, n + 1), range(1, m + 1))
    names = {(i, j): f"({i},{j})" for i, j in points}
    for end in ends:
        row, primes = int(end[1:].rstrip("'")), end.count("'")
        point = (-primes if end[0] == "L" else n + 1 + primes, row)
        require(1 <= row <= m and point not in names)
        names[point] = end
    graph = nx.empty_graph(names.values())
    graph.graph = names
    multiples = range(1, max(n, m) if kind in SLIDERS else 2)
    for (i, j), (a, b), t in product(names, RECTANGLES.get(kind, TRI), multiples):
        column = (i + a - 1) % n + 1 if kind in RINGS | TORI else i + t * a
        to = (column, (j + b - 1) % m + 1 if kind in TORI else j + t * b)
        if to in names and to != (i, j):
            graph.add_edge(names[i, j], names[to])
    return graph


def shape(kind, names):
    """The points, which `names` has, with the edges of the kind's lattice."""
    require(kind in ("tri", "triangle", "trapezoid", "hexagon", "trishape", "grid", "gridshape"))
    graph = nx.empty_graph(names.values())
    graph.graph = names
    for (i, j), (a, b) in product(names, GRID if kind.startswith("grid") else TRI):
        if (i + a, j + b) in names:
            graph.add_edge(names[i, j], names[i + a, j + b])
    return graph


def classic(kind, sizes):
    graph = nx.Graph()
    match kind, sizes:
        case "path", [n] if n >= 1:
            nx.add_path(graph, range(1, n + 1))
            graph.graph = {(i, 1): str(i) for i in graph}
        case "cycle", [n] if n >= 3:
            nx.add_cycle(graph, range(1, n + 1))
            graph.graph = {(i, 1): str(i) for i in graph}
        case "complete", [n] if n >= 1:
            graph = nx.complete_graph(range(1, n + 1))
        case "bipartite", [a, b] if min(a, b) >= 1:
            graph.add_edges_from(product(range(1, a + 1), range(a + 1, a + b + 1)))
        case "star", [n]:
            nx.add_star(graph, range(1, n + 2))
        case "wheel", [n] if n >= 3:
            nx.add_star(graph, range(1, n + 2))
            nx.add_cycle(graph, range(2, n + 2))
        case "petersen", []:
            nx.add_cycle(graph, [1, 2, 3, 4, 5])
            nx.add_cycle(graph, [6, 8, 10, 7, 9])
            graph.add_edges_from((k, k + 5) for k in range(1, 6))
        case "caterpillar", [_, *_]:
            nx.add_path(graph, range(1, len(sizes) + 1))
            for v, leaves in enumerate(sizes, 1):
                nx.add_star(graph, [v, *range(len(graph) + 1, len(graph) + 1 + leaves)])
        case "apollonian", [r]:
            faces = [(1, 2, 3)]
            nx.add_cycle(graph, faces[0])
            for v in range(4, 4 + (3**r - 1) // 2):
                a, b, c = faces.pop(0)
                nx.add_star(graph, [v, a, b, c])
                faces += [(a, b, v), (a, c, v), (b, c, v)]
        case "hypercube", [d] if d >= 1:
            graph = nx.empty_graph(map("".join, product("01", repeat=d)))
            for u, v in combinations(list(graph), 2):
                if sum(x != y for x, y in zip(u, v, strict=True)) == 1:
                    graph.add_edge(u, v)
        case _:
            raise Invalid
    return graph


@cache
def board_named(name):
    if " + " in name:
        parts = [board_named(part) for part in name.split(" + ")]
        return nx.union_all(parts, rename=[f"{k + 1}:" for k in range(len(parts))])
    kind, _, body = name.partition(":")
    if kind == "edges":
        graph = nx.Graph()
        for path in re.split(r",(?![^(]*\))", body):
            nx.add_path(graph, re.split(r"-(?![^(]*\))", path))
    elif kind in ("g6", "s6"):
        graph = nx.Graph(
            {"g6": nx.from_graph6_bytes, "s6": nx.from_sparse6_bytes}[kind](body.encode())
        )
    elif added := re.fullmatch(r"(.*)\+(\((-?\d+),(-?\d+)\))", name):
        names, point = board_named(added[1]).graph, (int(added[3]), int(added[4]))
        require(point not in names)
        graph = shape(kind, names | {point: added[2]})
    elif kind.endswith("shape"):
        require(re.fullmatch(r"[-/]*o[-o/]*", body))
        rows = enumerate(body.split("/"), 1)
        points = [(i, j) for j, row in rows for i, sign in enumerate(row, 1) if sign == "o"]
        graph = shape(kind, {(i, j): f"({i},{j})" for i, j in points})
    else:
        require(re.fullmatch(r"(\d+(,\d+)*)?(\+[LR]\d+'*|\+\d+[LR]\d+)*", body))
        numbers, *_ = body.split("+")
        ends = [
            end + "'" * primes
            for count, end in re.findall(r"\+(\d*)([LR]\d+'*)", body)
            for primes in range(int(count or 1))
        ]
        sizes = [int(size) for size in numbers.split(",") if size]
        require(not ends or kind in ("tri", "grid"))
        on_lattice = sizes and kind in (*RECTANGLES, "triangle", "trapezoid", "hexagon")
        graph = lattice(kind, sizes, ends) if on_lattice else classic(kind, sizes)
    return nx.relabel_nodes(graph, str)
