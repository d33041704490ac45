"""For the second checker: the wins of one board."""

import json
import re
from copy import copy
from functools import cache
from itertools import combinations, permutations

import networkx as nx
import second_taxes
from second_boards import (
    board_named,
    fields,
    items,
    number,
    pairs,
    require,
    vertices,
)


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


def require_format(certificate):
    require(1 <= number(certificate.get("format", 3)) <= 3)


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
    require_format(certificate)
    return certificate, graph, wins
