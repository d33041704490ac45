"""A checker that follows docs/reference/certificates.md and docs/mathematics/proofs.md, in sets.

`verify` returns what a certificate proves, or raises Invalid. It takes only the spellings that
`prove` writes.
"""

import json
import re
from functools import cache
from itertools import product
from typing import NamedTuple

from second_boards import (
    RINGS,
    STRIPS,
    Invalid,
    board_named,
    fields,
    items,
    number,
    require,
)
from second_wins import (
    options_of,
    require_format,
    require_growth,
    verify_board,
)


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
    require_format(certificate)
    classes, seen = {}, set()
    for item in items(certificate["cases"]):
        is_short = type(item) is dict and item.get("n0") is not None
        case = fields(
            in_long_form(item) if is_short else item, "base step boards", "left_first right_first"
        )
        own = verify_case(family, case)
        keys = {(*member, *map(bool, case["step"])) for member in own}
        require(not keys & seen)
        seen |= keys
        classes |= {member: outcome for member, outcome in own.items() if outcome}
    require(classes and all(certificate.get("outcome", one) == one for one in classes.values()))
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
