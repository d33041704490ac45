"""A checker that follows docs/reference/certificates.md and docs/mathematics/proofs.md, in sets.

`verify` returns what a certificate proves, or raises Invalid. It takes only the spellings that
`prove` writes.
"""

import json
import re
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
RECTANGLES = {**STRIPS, **SLIDERS, "cylinder": GRID, "torus": GRID}


def lattice(kind, sizes, ends):
    """The graph, with the name at each point in `graph.graph`."""
    n, m = sizes[0], sizes[-1]
    require(len(sizes) == (2 if kind in RECTANGLES else 1) and min(sizes) >= 1)
    if kind == "triangle":
        points = [(i, j) for i in range(1, n + 1) for j in range(1, i + 1)]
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
        column = (i + a - 1) % n + 1 if kind in ("cylinder", "torus") else i + t * a
        to = (column, (j + b - 1) % m + 1 if kind == "torus" else j + t * b)
        if to in names and to != (i, j):
            graph.add_edge(names[i, j], names[to])
    return graph


def classic(kind, sizes):
    graph = nx.Graph()
    match kind, sizes:
        case "path", [n] if n >= 1:
            nx.add_path(graph, range(1, n + 1))
            graph.graph = {(i, 1): str(i) for i in graph}
        case "cycle", [n] if n >= 3:
            nx.add_cycle(graph, range(1, n + 1))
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


def board_named(name):
    require(type(name) is str)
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
    else:
        require(re.fullmatch(r"(\d+(,\d+)*)?(\+[LR]\d+'*)*", body))
        numbers, *ends = body.split("+")
        sizes = [int(size) for size in numbers.split(",") if size]
        require(not ends or kind in ("tri", "grid"))
        on_lattice = sizes and kind in (*RECTANGLES, "triangle", "hexagon")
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
        self.hers, self.his = hers, his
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

    def stars(self, hers, his, k, centres):
        kills = [self.near[u] & his for u in centres]
        require(his <= self.window and set(centres) <= hers)
        require(not any(a & b for a, b in combinations(kills, 2)))
        gains = [len(K) + sum(set() < self.near[y] & his <= K for y in hers) for K in kills]
        require(k + sum(sorted(gains, reverse=True)[1::2]) >= len(his))

    def node(self, line, listed, earlier):
        def pick(choices, word):
            require(re.fullmatch("[0-9]+", word) and int(word) < len(choices))
            return choices[int(word)]

        def members(word):
            require(re.fullmatch("[0-9a-fA-F]+", word) and int(word, 16) >> len(listed) == 0)
            return {v for x, v in enumerate(listed) if int(word, 16) >> x & 1}

        require(type(line) is str and len(line) <= 20_000 and 4 <= len(line.split()) <= 4 + 1025)
        rule, left, right, spare, *rest = line.split()
        require(re.fullmatch("-?[0-9]+", spare) and -(2**15) <= int(spare) < 2**15)
        hers, his, k = members(left), members(right), int(spare)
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
            self.stars(hers, his, k, [pick(listed, word) for word in rest])
        else:
            require(rule == "sum" and len(rest) == 2)
            a, b = (pick(earlier, word) for word in rest)
            require((hers, his, k) == (a[0] | b[0], a[1] | b[1], a[2] + b[2]))
            require(not a[0] & b[0] and not a[1] & b[1] and not self.threat_between(a[1], b[1]))
            require(not self.takes(a[1], b[0]) and not self.takes(b[1], a[0]))
        return hers, his, k

    def strategy(self, value):
        strategy = fields(value, "vertices nodes")
        listed = vertices(self.graph, strategy["vertices"])
        known = set(listed)
        require(len(known) == len(listed) <= 1024)
        require(self.frontier | self.his & self.window <= known <= self.frontier | self.window)
        nodes = []
        for line in items(strategy["nodes"]):
            nodes.append(self.node(line, listed, nodes))
        require(1 <= len(nodes) <= 5_000_000)
        require(self.covers(self.hers & self.window & known, self.his & known, 0, nodes[-1]))


def graph_of(certificate):
    require(("board" in certificate) != ("graph" in certificate))
    if "board" in certificate:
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
    needs_two = any(
        len(strategy["vertices"]) > 64 or any(n.split()[0] == "stars" for n in strategy["nodes"])
        for strategy in filter(None, (win.get("strategy") for win in wins))
    )
    require(1 + needs_two <= number(certificate.get("format", 2)) <= 2)


def verify_board(value):
    """Returns its fields, its graph and the game of each win."""
    certificate = fields(value, "outcome", "format board graph marks left_first right_first")
    outcome = certificate["outcome"]
    require(outcome in ("N", "P", "L", "R"))
    graph = graph_of(certificate)
    options = options_of(graph, certificate.get("marks", {}))
    starters = [player for player in OTHER if f"{player}_first" in certificate]
    require(len(starters) >= (1 if outcome in "NP" and options["left"] == options["right"] else 2))
    wins = []
    for starter in starters:
        she = {"N": starter, "P": OTHER[starter], "L": "left", "R": "right"}[outcome]
        win = fields(
            certificate[f"{starter}_first"], "", "first_move stretches pairing split strategy"
        )
        require(("first_move" in win) == (she == starter))
        require(len(win.keys() & {"pairing", "split", "strategy"}) == 1)
        game = Game(graph, options[she], options[OTHER[she]], win)
        if "pairing" in win:
            game.pairing(game.hers, game.his, pairs(graph, win["pairing"]))
        elif "split" in win:
            game.split(win["split"])
        else:
            game.strategy(win["strategy"])
        wins.append(win)
    require_format(certificate, [certificate])
    return certificate, graph, wins


def verify_lengthening(case, steps, m, graph, wins):
    given = fields(case["isometry"], "sign shear shift flips")
    sign, shear, shift = (number(given[key]) for key in ("sign", "shear", "shift"))
    require(sign in (1, -1) and abs(shear) <= 2 and type(given["flips"]) is bool)

    def s(i, j):
        return sign * i + shear * j + shift, m + 1 - j if given["flips"] else j

    def around(i, j):
        return {(i + t * a, j + t * b) for a, b in steps for t in (1, -1) if 1 <= j + t * b <= m}

    rows = range(1, m + 1)
    require(all({s(*p) for p in around(0, j)} == around(*s(0, j)) for j in rows))

    spans = {
        j: [number(i) for i in items(span, 2)]
        for j, span in enumerate(items(case["stretch"], m), 1)
    }
    names = graph.graph
    require(all(a <= b and (a, j) in names and (b, j) in names for j, (a, b) in spans.items()))
    first = {(i, j) for j, (a, b) in spans.items() for i in range(a, b + 1)}
    second = {s(*p) for p in first}
    require(first | second <= set(names))
    for j in rows:
        require(1 <= spans[j][1] < min(i for i, row in second if row == j) <= case["n0"])
    for win in wins:
        require(
            set(pairs(graph, win.get("stretches", []))) == {(names[p], names[s(*p)]) for p in first}
        )

    reached = {(a - 1, j) for j, (a, _) in spans.items()}
    for _ in range(3):
        reached = reached.union(*(around(*p) for p in reached))
    require(all(i <= spans[j][1] for i, j in reached))


def verify_family(value):
    family = fields(value, "format board cases", "outcome")
    require(type(family["board"]) is str)
    name = re.fullmatch(r"path:n|(tri|grid|king|knight):n,(\d+)\S*", family["board"])
    require(name)
    steps, m = (STRIPS[name[1]], int(name[2])) if name[1] else ([(1, 0)], 1)
    classes = {}
    for item in items(family["cases"]):
        case = fields(item, "n0 stretch isometry boards")
        lengths = range(2 - number(case["n0"]) % 2, case["n0"] + 1, 2)
        require(lengths and lengths[0] not in classes)
        for n, board in zip(lengths, items(case["boards"], len(lengths)), strict=True):
            certificate, graph, wins = verify_board(board)
            require(certificate.get("board") == family["board"].replace(":n", f":{n}"))
            require(not any(certificate.get("marks", {}).values()))
            classes[n] = certificate["outcome"]
            require(family.get("outcome", classes[n]) == classes[n])
        verify_lengthening(case, steps, m, graph, wins)
        classes |= {n: classes[case["n0"]] for n in range(case["n0"], 100, 2)}
    require(classes)
    require_format(family, [board for case in family["cases"] for board in case["boards"]])
    return classes


def verify(text):
    """The class of the board, or for a family the class of each n that it covers, below 100."""

    def without_repeats(members):
        require(len(dict(members)) == len(members))
        return dict(members)

    try:
        value = json.loads(text, object_pairs_hook=without_repeats)
    except ValueError as error:
        raise Invalid from error
    require(type(value) is dict and value.get("format") is not None)
    return verify_family(value) if "cases" in value else verify_board(value)[0]["outcome"]
