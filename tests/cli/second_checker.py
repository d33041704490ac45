"""A checker that follows docs/reference/certificates.md and docs/mathematics/proofs.md, in sets.

`verify` returns what a certificate proves, or raises Invalid. It takes only the spellings that
`prove` writes.
"""

import json
import re
from copy import copy
from functools import cache
from itertools import combinations, permutations, product
from typing import NamedTuple

import networkx as nx
import second_taxes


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


def swap_of(graph, matched):
    """The map both ways between two parts that must be apart and isomorphic."""
    swap = dict(matched) | {b: a for a, b in matched}
    require(len(swap) == 2 * len(matched))
    first = {a for a, _ in matched}
    for u, v in graph.subgraph(swap).edges:
        require((u in first) == (v in first) and graph.has_edge(swap[u], swap[v]))
    return swap


def pick(choices, word):
    require(re.fullmatch("[0-9]+", word) and int(word) < len(choices))
    return choices[int(word)]


def members(listed, word):
    require(re.fullmatch("[0-9a-fA-F]+", word) and int(word, 16) >> len(listed) == 0)
    return {v for x, v in enumerate(listed) if int(word, 16) >> x & 1}


def whole(word, bits):
    require(re.fullmatch("-?[0-9]+", word) and -(2 ** (bits - 1)) <= int(word) < 2 ** (bits - 1))
    return int(word)


class Game:
    """A position in which he is to move, with its stretches."""

    def __init__(self, graph, hers, his, win):
        self.graph = graph
        self.near = {v: {v, *graph[v]} for v in graph}
        self.s = swap_of(graph, pairs(graph, win.get("stretches", [])))
        self.window = set(graph) - set(self.s)
        self.frontier = {
            x for x, y in self.s.items() if (self.near[x] | self.near[y]) & self.window
        }
        if "first_move" in win:
            [move] = vertices(graph, [win["first_move"]])
            require(move in hers & self.window)
            hers, his = hers - {move}, his - self.near[move]
        self.hers, self.his, self.k = hers, his, 0
        require(all(self.s[x] in hers for x in his - self.window))

    def pairing(self, hers, his, answers):
        p = dict(answers)
        require(len(set(p.values())) == len(answers) == len(p))
        require(set(p) == his & self.window and set(p.values()) <= hers & self.window)
        p |= {x: self.s[x] for x in his - self.window}
        require(all(p[u] not in self.near[u] for u in his))
        require(all(p[u] in self.near[v] for u in his for v in his if p[v] in self.near[u]))

    def split(self, value):
        split = fields(value, "ignore ignore_edges halves")
        ignored = set(vertices(self.graph, split["ignore"]))
        edges = pairs(self.graph, split["ignore_edges"])
        one, other = (vertices(self.graph, half) for half in items(split["halves"], 2))
        require(not self.s and not ignored & self.his and len(one) == len(other))
        require(all(self.graph.has_edge(*edge) and not self.his & set(edge) for edge in edges))
        swap = swap_of(
            nx.restricted_view(self.graph, [], edges), list(zip(one, other, strict=True))
        )
        require(set(swap) == (self.hers | self.his) - ignored)
        self.pairing(self.hers, self.his, [(u, swap[u]) for u in self.his])

    def threatened(self, u, his):
        return {f for f in his & self.frontier if u in self.window and self.s[f] in self.near[u]}

    def threat_between(self, some, others):
        return any(self.threatened(u, b) for a, b in ((some, others), (others, some)) for u in a)

    def takes(self, his, hers):
        return any(self.near[u] & hers for u in his)

    def covers(self, hers, his, k, node):
        extra = his - node[1]
        free = [y for y in hers - node[0] if not self.near[y] & his]
        return (
            node[0] <= hers
            and node[1] <= his
            and not self.takes(extra, node[0])
            and not self.threat_between(extra, his)
            and k + len(free) - len(extra & self.window) >= node[2]
        )

    def meets(self, hers, his, k, move, answer, then):
        """None stands for a spare move."""
        threatened = self.threatened(move, his)
        if move is None:
            k += 1
        else:
            hers, his = hers - self.near[move], his - {move}
        if move in self.frontier:
            allowed = answer == self.s[move]
        elif answer is None:
            return k > 0 and not threatened and self.covers(hers, his, k - 1, then)
        else:
            allowed = answer in hers and threatened <= self.near[answer]
        return allowed and self.covers(hers - {answer}, his - self.near[answer], k, then)

    def gains(self, hers, his, centres):
        kills = [self.near[u] & his for u in centres]
        require(his <= self.window and set(centres) <= hers)
        require(not any(a & b for a, b in combinations(kills, 2)))
        gains = [len(K) + sum(set() < self.near[y] & his <= K for y in hers) for K in kills]
        return sorted(gains, reverse=True)

    def taxed_node(self, line, listed, earlier):
        require(type(line) is str and len(line) <= 20_000 and 5 <= len(line.split()) <= 5 + 1025)
        rule, left, right, cost, tax, *rest = line.split()
        node = members(listed, left), members(listed, right), whole(cost, 32), whole(tax, 32)
        require(node[0] | node[1] <= self.window and node[3] >= 0)
        if rule == "stars":
            gains = self.gains(*node[:2], [pick(listed, word) for word in rest])
            require(second_taxes.stars_hold(*node[1:], gains))
            return node
        require(rule == "replies" and all(":" in item for item in rest))
        replies = [
            (
                None if answer == "open" else pick(listed, answer),
                [pick(earlier, word) for word in then.split(",")] if then else [],
            )
            for answer, _, then in (item.partition(":") for item in rest)
        ]
        require(second_taxes.replies_hold(self, *node, replies))
        return node

    def node(self, line, listed, earlier, taxed):
        require(type(line) is str and len(line) <= 20_000 and 4 <= len(line.split()) <= 4 + 1025)
        rule, left, right, spare, *rest = line.split()
        hers, his, k = members(listed, left), members(listed, right), whole(spare, 16)
        require(hers <= self.window)
        halves = [item.partition(":")[::2] for item in rest]
        if rule == "replies":
            replies = [
                (None if a == "spare" else pick(listed, a), pick(earlier, b)) for a, b in halves
            ]
            for move in [*his, *[None] * (k < 0)]:
                require(any(self.meets(hers, his, k, move, *reply) for reply in replies))
        elif rule == "pairing":
            require(k >= 0)
            self.pairing(hers, his, [(pick(listed, a), pick(listed, b)) for a, b in halves])
        elif rule == "stars":
            gains = self.gains(hers, his, [pick(listed, word) for word in rest])
            require(k + sum(gains[1::2]) >= len(his))
        elif rule == "taxed":
            found = second_taxes.price_and_tax(self, hers, his, [pick(taxed, x) for x in rest])
            require(his <= self.window and found and k * second_taxes.MOVE > sum(found))
        else:
            require(rule == "sum" and len(rest) == 2)
            a, b = (pick(earlier, word) for word in rest)
            require((hers, his, k) == (a[0] | b[0], a[1] | b[1], a[2] + b[2]))
            require(not a[0] & b[0] and not a[1] & b[1] and not self.threat_between(a[1], b[1]))
            require(not self.takes(a[1], b[0]) and not self.takes(b[1], a[0]))
        return hers, his, k

    def strategy(self, value):
        strategy = fields(value, "vertices nodes", "taxed")
        listed = vertices(self.graph, strategy["vertices"])
        known = set(listed)
        require(len(known) == len(listed) <= 1024)
        require(self.frontier | self.his & self.window <= known <= self.frontier | self.window)
        nodes, taxed = [], []
        for line in items(strategy.get("taxed", [])):
            taxed.append(self.taxed_node(line, listed, taxed))
        for line in items(strategy["nodes"]):
            nodes.append(self.node(line, listed, nodes, taxed))
        require(1 <= len(nodes) <= 5_000_000)
        require(self.covers(self.hers & self.window & known, self.his & known, self.k, nodes[-1]))

    def conflicts(self):
        return {frozenset((u, v)) for u in self.hers for v in self.near[u] & self.his if u != v}

    def take(self, claims, listed):
        """Takes the uses away. Returns the size and the placed lanes of each that has lanes."""
        tints, conflicts, grown = {}, set(), []
        for item in items(listed):
            use = fields(item, "claim images", "length")
            require(0 <= number(use["claim"]) < len(claims))
            claim, length = claims[use["claim"]], number(use.get("length", 0))
            require(length == 0 or (length > 0 and claim.width))
            images = items(use["images"], claim.size + 2 * length)
            require(len(images) <= 1024)
            require(all(x in self.window if type(x) is str else number(x) for x in images))
            part, lanes = claim.at(length)
            image = {str(v): x for v, x in enumerate(images)}
            require(len({*tints, *images}) == len(tints) + len(images))
            tints |= {x: (v in part.hers, v in part.his) for v, x in image.items()}
            conflicts |= {frozenset(map(image.get, edge)) for edge in part.conflicts()}
            self.k -= claim.k
            require(abs(self.k) < 2**15)
            if claim.width:
                grown.append((len(images), claim.width, [list(map(image.get, x)) for x in lanes]))
        real = {x for x in tints if type(x) is str}
        require(all(tints[x] == (x in self.hers, x in self.his) for x in real))
        require(all(tints.get(-x) == tints[x][::-1] for x in tints.keys() - real))
        require({e for e in conflicts if e & real} == {e for e in self.conflicts() if e & real})
        for x, y in (edge for edge in conflicts if not edge & real):
            require(x * y > 0 and frozenset((-x, -y)) in conflicts)
        self.hers, self.his = self.hers - real, self.his - real
        return grown


def grows_with(use, width, one, other):
    def overlap(a, b):
        def runs(lane):
            return {tuple(lane[x : x + 2 * width]) for x in range(len(lane) - 2 * width + 1)}

        return runs(a) & (runs(b) | runs(b[::-1]))

    _, own_width, lanes = use
    return own_width == width and any(
        overlap(a, one) and overlap(b, other) for a, b in (lanes, lanes[::-1])
    )


def carriers(uses, width, one, other, may_relay):
    for use in uses:
        if grows_with(use, width, one, other):
            yield [use]
    for first, second in permutations(uses * may_relay, 2):
        for lane in first[2]:
            twins = [-x for x in lane if type(x) is int]
            if grows_with(first, width, one, lane) and grows_with(second, width, twins, other):
                yield [first, second]


def require_growth(grown, demands, may_relay=False):
    """Each demand is a width and two lanes, and needs a use or a relay of its own."""
    rest = list(grown)
    for demand in demands:
        taken = next(carriers(rest, *demand, may_relay), None)
        require(taken)
        rest = [use for use in rest if use not in taken]


PROOF_OF_A_CLAIM = ("strategies", "pivots", "exchanges")
# Mutants share most of their strategies.
WON = set()


class Claim:
    def __init__(self, value):
        given = fields(
            value, "vertices edges spare strategies", "marks width lanes pivots exchanges"
        )
        self.given, self.size, self.k = given, number(given["vertices"]), number(given["spare"])
        require(0 <= self.size <= 1024 and abs(self.k) < 2**15)
        names = [str(v) for v in range(self.size)]
        self.graph = graph_of({"graph": {"vertices": names, "edges": given["edges"]}})
        marks = fields(given.get("marks", {}), "", "tint_left tint_right")
        self.options = options_of(self.graph, marks)
        self.width, self.lanes, self.positions = 0, [], {}
        if not given.keys() & {"width", "lanes", "pivots", "exchanges"}:
            return
        require(given.keys() >= {"width", "lanes", "pivots", "exchanges"})
        w = self.width = number(given["width"])
        self.lanes = [vertices(self.graph, lane) for lane in items(given["lanes"], 2)]
        both = [v for lane in self.lanes for v in lane]
        require(w in (1, 2) and len(set(both)) == len(both))
        require(set(both) <= self.options["left"] & self.options["right"])
        for lane in self.lanes:
            require(len(lane) >= 2 * w and all(set(self.graph[v]) <= set(lane) for v in lane[w:-w]))
            for (x, u), (y, v) in combinations(enumerate(lane), 2):
                require(self.graph.has_edge(u, v) == (y - x <= w))

    def at(self, length):
        """The position, which callers must not change, and its lanes."""
        if length not in self.positions:
            self.positions[length] = self.lengthened(length)
        return self.positions[length]

    def lengthened(self, length):
        graph, lanes = self.graph.copy(), []
        for lane in self.lanes:
            graph.remove_edges_from(combinations(lane, 2))
            added = [str(len(graph) + x) for x in range(length)]
            lanes.append(longer := [*lane[: self.width], *added, *lane[self.width :]])
            for gap in range(1, self.width + 1):
                graph.add_edges_from(zip(longer, longer[gap:], strict=False))
        new = set(graph) - set(self.graph)
        game = Game(graph, self.options["left"] | new, self.options["right"] | new, {})
        game.k = self.k
        return game, lanes

    def verify(self, claims):
        strategies = items(self.given["strategies"])
        require(len(strategies) <= 64 if self.width else len(strategies) == 1)
        position = {key: item for key, item in self.given.items() if key not in PROOF_OF_A_CLAIM}
        for length, strategy in enumerate(strategies):
            if (key := json.dumps([position, length, strategy])) not in WON:
                self.at(length)[0].strategy(strategy)
                WON.add(key)
        if not self.width:
            return
        start, lanes = self.at(len(strategies))
        pivots = vertices(start.graph, self.given["pivots"], 2)
        require(all(pivot in lane for pivot, lane in zip(pivots, lanes, strict=True)))
        met = set()
        for item in items(self.given["exchanges"]):
            exchange, game = fields(item, "uses", "move answer"), copy(start)
            move, answer = exchange.get("move"), exchange.get("answer")
            vertices(start.graph, [v for v in (move, answer) if v is not None])
            require(game.k < 0 if move is None else move in game.his)
            game.hers, game.his = game.hers - game.near.get(move, set()), game.his - {move}
            game.k += move is None
            require(game.k > 0 if answer is None else answer in game.hers)
            game.hers, game.his = game.hers - {answer}, game.his - game.near.get(answer, set())
            game.k -= answer is None
            grown = game.take(claims, exchange["uses"])
            require(
                not game.takes(game.his, game.hers) and game.k + len(game.hers) >= len(game.his)
            )
            require(all(size < len(start.graph) for size, _, _ in grown))
            demands = [lanes]
            for (lane, other), pivot in zip((lanes, lanes[::-1]), pivots, strict=True):
                if move in lane:
                    x, p = lane.index(move), lane.index(pivot)
                    demands = [(lane[:x], other)] * (x >= p) + [(lane[x + 1 :], other)] * (x <= p)
            require_growth(grown, [(self.width, *demand) for demand in demands])
            met.add(move)
        require(met >= start.his | ({None} if self.k < 0 else set()))


@cache
def verified_claims(text):
    claims = [Claim(item) for item in items(json.loads(text))]
    for claim in claims:
        claim.verify(claims)
    return claims


def graph_of(certificate):
    require(("board" in certificate) != ("graph" in certificate))
    if "board" in certificate:
        require(type(certificate["board"]) is str)
        return board_named(certificate["board"])
    given = fields(certificate["graph"], "vertices edges")
    require(all(type(name) is str for name in items(given["vertices"])))
    graph = nx.empty_graph(given["vertices"])
    graph.add_edges_from(pairs(graph, given["edges"]))
    require(len(graph) == len(given["vertices"]) and nx.number_of_selfloops(graph) == 0)
    return graph


OTHER = {"left": "right", "right": "left"}


def options_of(graph, value):
    given = fields(value, "", "left right tint_left tint_right remove")

    def marked(*keys):
        return {v for key in keys for v in vertices(graph, given.get(key, []))}

    options = {}
    for player, other in OTHER.items():
        barred = marked(other, "remove", f"tint_{other}").union(*(graph[v] for v in marked(other)))
        require(not marked(player) & barred)
        options[player] = set(graph) - barred - marked(player)
    return options


def require_format(certificate, boards):
    """The boards are valid but for this."""
    wins = [board.get(f"{player}_first") or {} for board in boards for player in OTHER]
    needs_two = any(win.get("induction") is not None for win in wins) or any(
        len(strategy["vertices"]) > 64
        or strategy.get("taxed")
        or any(node.split()[0] in ("stars", "taxed") for node in strategy["nodes"])
        for strategy in filter(None, (win.get("strategy") for win in wins))
    )
    require(1 + needs_two <= number(certificate.get("format", 2)) <= 2)


def verify_board(value):
    """Returns its fields, its graph, and each win with its uses that have lanes."""
    certificate = fields(value, "outcome", "format board graph marks left_first right_first")
    outcome = certificate["outcome"]
    require(outcome in ("N", "P", "L", "R"))
    graph = graph_of(certificate)
    options = options_of(graph, certificate.get("marks", {}))
    starters = [player for player in OTHER if f"{player}_first" in certificate]
    require(len(starters) >= (1 if outcome in "NP" and options["left"] == options["right"] else 2))
    wins = {}
    for starter in starters:
        she = {"N": starter, "P": OTHER[starter], "L": "left", "R": "right"}[outcome]
        win = fields(
            certificate[f"{starter}_first"],
            "",
            "first_move stretches pairing split strategy induction",
        )
        require(("first_move" in win) == (she == starter))
        require(len(win.keys() & {"pairing", "split", "strategy"}) == 1)
        game = Game(graph, options[she], options[OTHER[she]], win)
        grown = []
        if "induction" in win:
            induction = fields(win["induction"], "claims uses")
            require("strategy" in win)
            grown = game.take(verified_claims(json.dumps(induction["claims"])), induction["uses"])
        if "pairing" in win:
            game.pairing(game.hers, game.his, pairs(graph, win["pairing"]))
        elif "split" in win:
            game.split(win["split"])
        else:
            game.strategy(win["strategy"])
        wins[f"{starter}_first"] = (win, grown)
    require_format(certificate, [certificate])
    return certificate, graph, wins


def two(value):
    return tuple(number(item) for item in items(value, 2))


def add(one, other, times=1):
    return tuple(a + times * b for a, b in zip(one, other, strict=True))


def value_of(formula, member):
    terms = re.findall(r"([+-]?)(\w+)", formula)
    values = dict(zip("nk", member, strict=True))
    return sum(int(f"{sign}{values.get(term, term)}") for sign, term in terms)


class Strip:
    """A part of a family that has a parameter."""

    def __init__(self, text):
        form = re.fullmatch(r"(\w+):(\w+)(?:,(\d+))?((?:\+\w+'*)*)", text)
        require(form)
        self.kind, self.columns, rows, self.ends = form.groups()
        self.rows = int(rows or 1)
        steps = (STRIPS | RINGS | {"path": [(1, 0)], "cycle": [(1, 0)]}).get(self.kind)
        require(steps and (rows is None) == (self.kind in ("path", "cycle")))
        self.steps = {(t * a, t * b) for a, b in steps for t in (1, -1)}
        self.is_ring = self.kind in (*RINGS, "cycle")

    def trunk(self, j):
        left, right = (re.search(rf"\+([nk]){side}{j}\b", self.ends) for side in "LR")
        return f"1-{left[1] if left else 0}", f"{self.columns}+{right[1] if right else 0}"


class Family:
    PARAMETER = re.compile(r"(?<=[:,+])[nk](?=$|[,+LR])")

    def __init__(self, text, marks):
        require(type(text) is str)
        self.parts = text.split(" + ")
        self.strips = {
            p: Strip(part)
            for p, part in enumerate(self.parts, 1)
            if self.PARAMETER.search(part) and not part.startswith("edges")
        }
        require(self.strips)
        self.least = [0, 0]
        for p, strip in self.strips.items():
            for x in map("nk".index, self.PARAMETER.findall(self.parts[p - 1])):
                self.least[x] = max(self.least[x], 3 if strip.kind == "cycle" else 1)
        given = fields(marks, "", "left right tint_left tint_right remove")
        self.marks = [(key, name) for key in given for name in items(given[key])]
        require(all(type(name) is str for _, name in self.marks))

    def part_names(self, member):
        def name(part):
            counted = self.PARAMETER.sub(lambda letter: str(value_of(letter[0], member)), part)
            return re.sub(r"\+1(?=[LR])", "+", counted)

        return [name(part) if p in self.strips else part for p, part in enumerate(self.parts, 1)]

    def points(self, member):
        """The name at each (part, column, row) of the strips."""
        parts = self.part_names(member)
        return {
            (p, *point): f"{p}:{name}" if len(parts) > 1 else name
            for p in self.strips
            for point, name in board_named(parts[p - 1]).graph.items()
        }

    def marked(self, member):
        """The vertex of each mark, or None if the member is impossible."""
        points, names = self.points(member), []
        for _, text in self.marks:
            form = re.fullmatch(r"(?:(\d+):)?\(?([-+nk\d]+)(?:,([-+nk\d]+))?\)?", text)
            if form and (p := int(form[1] or 1)) in self.strips:
                require((form[3] is None) == (self.strips[p].kind in ("path", "cycle")))
                text = points.get((p, value_of(form[2], member), value_of(form[3] or "1", member)))
            names.append(text)
        try:
            options_of(board_named(" + ".join(self.part_names(member))), self.lists(names))
        except Invalid:
            return None
        return names

    def lists(self, names):
        marks = list(zip(self.marks, names, strict=True))
        return {key: [v for (k, _), v in marks if k == key] for key, _ in self.marks}


class Piece(NamedTuple):
    """Each end is a column with its tag. The window's pieces are of the stretch None."""

    first: tuple
    last: tuple
    stretch: int | None
    is_body: bool = False


def stretches_of(family, points, pair):
    """A and B, each as its part and the run in each of its rows; and the pairs of vertices."""
    given = fields(pair["isometry"], "sign shear shift flips")
    sign, shear, shift = (number(given[key]) for key in ("sign", "shear", "shift"))
    require(sign in (1, -1) and abs(shear) <= 2 and type(given["flips"]) is bool)
    spans = [two(span) for span in items(pair["stretch"])]
    (p, q), (low, copy_low), height = two(pair["parts"]), two(pair["first_rows"]), len(spans)
    require(spans and p in family.strips and q in family.strips)

    def s(i, j):
        up = low + height - 1 - j if given["flips"] else j - low
        return sign * i + shear * j + shift, copy_low + up

    one, other = ({d for d in family.strips[part].steps if abs(d[1]) < height} for part in (p, q))
    require({add(s(*d), s(0, 0), -1) for d in one} == other)
    runs = dict(enumerate(spans, low))
    require(all(a <= b and {(p, a, j), (p, b, j)} <= set(points) for j, (a, b) in runs.items()))
    copies = [((p, i, j), (q, *s(i, j))) for j, (a, b) in runs.items() for i in range(a, b + 1)]
    require(all(a in points and b in points for a, b in copies))
    images = {s(a, j)[1]: sorted([s(a, j)[0], s(b, j)[0]]) for j, (a, b) in runs.items()}
    return [(p, runs), (q, images)], [(points[a], points[b]) for a, b in copies]


def lanes_of(family, points, both):
    lanes = []
    for p, runs in both:
        strip, height = family.strips[p], len(runs)
        require((1, 0) in strip.steps if height == 1 else height == 2 and "tri" in strip.kind)
        along = {
            height * i - j: points[p, i, j] for j, (a, b) in runs.items() for i in range(a, b + 1)
        }
        require(max(along) - min(along) + 1 == len(along))
        lanes.append([along[x] for x in sorted(along)])
    return lanes


def verify_lengthening(family, base, step, listed, win, grown):
    points = family.points(base)
    stretches, growths, copies, used, carried = [], [], [], [], []
    require(len(items(listed)) <= 16)
    for item in listed:
        pair = fields(item, "parts first_rows growth stretch isometry", "induction")
        require(type(pair.get("induction", False)) is bool)
        require(all(0 <= columns <= 4 for columns in two(pair["growth"])))
        both, vertex_pairs = stretches_of(family, points, pair)
        stretches += both
        growths += [two(pair["growth"])] * 2
        copies += vertex_pairs
        if pair.get("induction"):
            carried.append((len(pair["stretch"]), *lanes_of(family, points, both)))
        else:
            used += vertex_pairs
    require(sorted(used) == sorted(map(tuple, win.get("stretches", []))))
    require_growth(grown, carried, may_relay=True)
    copied = {v for pair in copies for v in pair}
    require(len(copied) == 2 * len(copies) and win.get("first_move") not in copied)
    longer = [add(base, (step[0], 0)), add(base, (0, step[1]))]

    def tag_of(formula):
        return tuple(value_of(formula, member) - value_of(formula, base) for member in longer)

    def tag(p, i, j):
        total = tag_of(family.strips[p].trunk(j)[0])
        for (part, runs), growth in zip(stretches, growths, strict=True):
            total = add(total, growth, part == p and j in runs and runs[j][1] < i)
        return total

    rows = {(p, j): [] for p, strip in family.strips.items() for j in range(1, strip.rows + 1)}
    require(all(tag(p, 10**9, j) == tag_of(family.strips[p].trunk(j)[1]) for p, j in rows))
    for (p, i, j), v in points.items():
        if v not in copied:
            rows[p, j].append(Piece((i, tag(p, i, j)), (i, tag(p, i, j)), None))
    for x, (p, runs) in enumerate(stretches):
        left, *others = {tag(p, a, j) for j, (a, _) in runs.items()}
        right, steps = add(left, growths[x]), [(0, 0), *family.strips[p].steps]
        for j, (a, b) in runs.items():
            first, last = (value_of(end, base) for end in family.strips[p].trunk(j))
            c = max(runs[j - up][0] + along for along, up in steps if j - up in runs)
            d = min(runs[j - up][1] + along for along, up in steps if j - up in runs)
            require(not others and a <= last and b >= first and c <= d + 1)
            rows[p, j].append(Piece((c, left), (d, right), x, True))
            rows[p, j] += [Piece((i, left), (i, left), x) for i in range(a, c)]
            rows[p, j] += [Piece((i, right), (i, right), x) for i in range(d + 1, b + 1)]

    def stays_left(one, other):
        return one[0] < other[0] and min(add(other[1], one[1], -1)) >= 0

    for (p, j), pieces in rows.items():
        strip = family.strips[p]
        around, turn_tag = value_of(strip.columns, base), tag_of(strip.columns)
        for (along, up), turn, one in product(
            strip.steps, {0, strip.is_ring, -strip.is_ring}, pieces
        ):
            first, last = ((i + along + turn * around, add(z, turn_tag, turn)) for i, z in one[:2])
            for other in rows.get((p, j + up), []):
                if one.is_body or other.is_body:
                    may_touch = turn == 0 and one.stretch == other.stretch
                else:
                    may_touch = first[1] == other.first[1]
                require(may_touch or stays_left(last, other.first) or stays_left(other.last, first))

    marked = family.marked(base)
    require(not copied & set(marked))
    where = {v: point for point, v in points.items()}
    for x, member in enumerate(longer):
        moved, there = family.marked(member), family.points(member)
        require(moved is not None)
        for v, w in zip(marked, moved, strict=True):
            if v in where:
                p, i, j = where[v]
                require(there.get((p, i + tag(p, i, j)[x], j)) == w)


def in_long_form(item):
    case = fields(item, "n0 stretch isometry boards")
    pair = {"parts": [1, 1], "first_rows": [1, 1], "growth": [1, 0]}
    pair |= {key: case[key] for key in ("stretch", "isometry")}
    starts = {"left_first": [pair], "right_first": [pair]}
    return {"base": [case["n0"], 0], "step": [2, 0], "boards": case["boards"], **starts}


@cache
def verify_member(text):
    return verify_board(json.loads(text))


def verify_case(family, case):
    """The class of each of its members with n and k below 40, and None for one that is left out."""
    base, step = two(case["base"]), two(case["step"])
    require(any(step) and set(step) <= {0, 1, 2, 4})
    axes = []
    for least, value, stride in zip(family.least, base, step, strict=True):
        require(value >= least and (least or value == stride == 0))
        start = value if all(step) else least + (value - least) % (stride or 1)
        axes.append(range(start, max(40, value + 1), stride) if stride else [value])
    classes, boards = {}, iter(items(case["boards"]))
    for member in (member for member in product(*axes) if max(add(member, base, -1)) <= 0):
        marked = family.marked(member)
        classes[member] = None
        if marked is not None or member == base:
            certificate, _, wins = verify_member(json.dumps(next(boards, None)))
            require(certificate.get("board") == " + ".join(family.part_names(member)))
            stated = {
                key: set(names) for key, names in certificate.get("marks", {}).items() if names
            }
            require(marked is not None)
            require(stated == {key: set(names) for key, names in family.lists(marked).items()})
            classes[member] = certificate["outcome"]
    require(next(boards, boards) is boards)
    for start, (win, grown) in wins.items():
        verify_lengthening(family, base, step, case.get(start, []), win, grown)
    return dict.fromkeys(product(*axes), classes[base]) | classes


def verify_family(value):
    certificate = fields(value, "format board cases", "outcome marks")
    family = Family(certificate["board"], certificate.get("marks", {}))
    in_format_1 = certificate["format"] == 1
    plain = re.fullmatch(r"path:n|(tri|grid|king|knight):n,\d+(\+[LR]\d+'*)*", certificate["board"])
    require(not in_format_1 or (plain and "marks" not in value))
    classes, seen = {}, set()
    for item in items(certificate["cases"]):
        is_long = not in_format_1 and type(item) is dict and item.get("base") is not None
        case = fields(
            item if is_long else in_long_form(item), "base step boards", "left_first right_first"
        )
        own = verify_case(family, case)
        keys = {(*member, *map(bool, case["step"])) for member in own}
        require(not keys & seen)
        seen |= keys
        classes |= {member: outcome for member, outcome in own.items() if outcome}
    require(classes and all(certificate.get("outcome", one) == one for one in classes.values()))
    require_format(
        certificate, [board for case in certificate["cases"] for board in case["boards"]]
    )
    return classes


def verify(text):
    """The class of the board, or for a family the class of each (n, k) that it covers, below 40."""

    def without_repeats(members):
        require(len(dict(members)) == len(members))
        return dict(members)

    try:
        value = json.loads(text, object_pairs_hook=without_repeats)
    except ValueError as error:
        raise Invalid from error
    require(type(value) is dict and value.get("format") is not None)
    return verify_family(value) if "cases" in value else verify_board(value)[0]["outcome"]
