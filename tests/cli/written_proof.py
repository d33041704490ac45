"""Reads what `explain` writes as text about boards of the triangular lattice. `Referee` checks each
diagram by the printed lemmas, and `Reader` plays real games by the printed replies."""

import re
from dataclasses import dataclass, field, replace

STEPS = [(0, 0), (1, 0), (0, 1), (1, 1), (-1, 0), (0, -1), (-1, -1)]
START = r"(?:[Ss]he starts at (\S+)|[Hh]e starts)\. The position (.*?)\.(?: |$)"


def points(text):
    return [(int(i), int(j)) for i, j in re.findall(r"\((-?\d+),(-?\d+)\)", text)]


def closed(*vertices):
    return {(i + a, j + b) for i, j in vertices for a, b in STEPS}


def evaluate(formula, **values):
    return eval(re.sub(r"(\d)([a-z])", r"\1*\2", formula).replace("/", "//"), values)


def mapping(formula, n=0):
    return lambda point: evaluate(formula or "(i,j)", i=point[0], j=point[1], n=n)


@dataclass
class Diagram:
    lead: int = 0
    hers: set = field(default_factory=set)
    his: set = field(default_factory=set)
    frontier: set = field(default_factory=set)
    words: str = ""
    rows: list = field(default_factory=list)
    images: dict = field(default_factory=dict)

    @property
    def rule(self):
        return "".join(re.findall(r"pairing|Stars|sum", self.words)).lower() or "replies"

    def copy(self, vertex):
        """For a window whose isometry is its own inverse."""
        return mapping(re.search(r"copy of \(i,j\) is (\S+)\.", self.words)[1])(vertex)

    def threatened(self, move):
        return {
            f for f in self.frontier if move not in self.frontier and self.copy(f) in closed(move)
        }

    def answers(self):
        text = self.words.partition("she answers ")[2].partition(", so she")[0].rstrip(". ")
        if text.startswith("(i,j) at "):
            pairs = {u: mapping(text[9:])(u) for u in self.his - self.frontier}
        else:
            pairs = dict(zip(points(text)[::2], points(text)[1::2], strict=True))
        return pairs | {f: self.copy(f) for f in self.frontier}

    def stars(self):
        """Each centre, what it takes from him, and what only that could take from her."""
        taken = {c: closed(c) & self.his for c in points(self.words.partition("Stars")[2])}
        return [(c, k, self.hers & closed(*k) - closed(*self.his - k)) for c, k in taken.items()]

    def parts(self):
        return re.findall(r"part, on (.*?), with lead (-?\d+), (.*?)\.(?: |$)", self.words)

    def row_of(self, move):
        return next(
            row
            for row in self.rows
            if move in points(row["he plays"] + row.get("dominated moves", ""))
        )

    def mirror(self, row):
        """The row of which this one is an image, and the symmetry."""
        (other,) = [one for one in self.rows if one[""] == row[""].removesuffix("′")]
        turns = map(mapping, re.findall(r"↦ (\(.*?\))", self.words))
        return other, next(
            turn
            for turn in turns
            if [*map(turn, points(other["he plays"]))] == points(row["he plays"])
        )


def read_diagrams(text):
    diagrams = {}
    for block in re.split(
        r"\n\n(?=Diagram \d)", "\n" + text.partition("diagrams\n------------")[2]
    )[1:]:
        words, _, table = block.partition("\n\nThis ")[0].partition("\n\n")
        image = r" Diagram \d+(\w) is its image under \(i,j\) ↦ (\S+)\."
        images = dict(re.findall(image, words := " ".join(words.split())))
        words = re.sub(image, "", words)
        lists = {
            title: set(points(items))
            for title, items in re.findall(r"(H\w+ opt[\w ]+): (.*?)\.", words)
        }
        frontier = lists.get("His options in the frontier", set())
        cells = [[cell.strip() for cell in line.split("|")] for line in table.splitlines()]
        diagrams[int(re.search(r"\d+", words)[0])] = Diagram(
            int("".join(re.findall(r"Lead (-?\d+)", words)) or 0),
            lists.get("Her options", set()),
            lists.get("His options", set()) | frontier,
            frontier,
            words,
            [dict(zip(cells[0], row, strict=True)) for row in cells[1:]],
            images,
        )
    return diagrams


def target_of(words):
    """From a sentence, as a table has it: "empty", "7" or "7b at (i+2,j)". A pairing that
    the sentence itself gives is kept as the diagram 0."""
    if "has a pairing" in words:
        return "0"
    return "".join(re.findall(r"Diagram (\d+\w?(?: at \(.*?\))?)", words)) or "empty"


def resolve(diagrams, target):
    """The diagram that a target names, and the map that lays it in place."""
    if target == "empty":
        return Diagram(), mapping("")
    number, image, shift = re.fullmatch(r"(\d+)(\w?)(?: at (.*))?", target).groups()
    assert re.fullmatch(r"\(i([+-]\d+)?,j([+-]\d+)?\)", shift or "(i,j)"), "turned in the head"
    diagram = diagrams[int(number)]
    turn = mapping(diagram.images[image] if image else "")
    return diagram, lambda point: mapping(shift)(turn(point))


class Referee:
    def __init__(self, text):
        self.diagrams = read_diagrams(text)
        self.ideas = set()

    def check_cover(self, position, target, count):
        """Returns the size of what it covers."""
        other, move = resolve(self.diagrams, target)
        hers, his = set(map(move, other.hers)), set(map(move, other.his))
        assert hers <= position.hers and his <= position.his
        assert set(map(move, other.frontier)) == his & position.frontier
        assert all(move(other.copy(f)) == position.copy(move(f)) for f in other.frontier)
        extra = position.his - his
        assert not closed(*extra) & hers
        assert not any(
            position.threatened(u) & (position.his if u in extra else extra) for u in position.his
        )
        y, x = len(position.hers - hers - closed(*position.his)), len(extra - position.frontier)
        assert position.lead + y - x >= other.lead
        assert count in ("", f"{position.lead}+{y}-{x} ≥ {other.lead}")
        self.ideas |= {"moved"} if " at " in target else set()
        self.ideas |= {"turned"} if re.match(r"\d+[a-z]", target) else set()
        return len(hers) + len(his)

    def check_sentence(self, position, words):
        if "has a pairing" in words:
            self.diagrams[0] = replace(position, words=words)
            self.check_pairing(self.diagrams[0])
            return
        count = "".join(re.findall(r"with the count (\S+ ≥ -?\d+)", words))
        self.check_cover(position, target_of(words), count)

    def check_row(self, d, row):
        (move,) = points(row["he plays"]) or [None]
        (answer,) = points(row["she answers"]) or [None]
        threat = d.threatened(move) if move else set()
        assert threat == set(points(row.get("threatening", "")))
        hers = d.hers - closed(move) if move else d.hers
        lead = d.lead + (move is None) - (answer is None)
        if move in d.frontier:
            assert answer == d.copy(move)
            self.ideas.add("copy")
        elif answer:
            assert answer in hers and threat <= closed(answer)
        else:
            assert lead >= 0 and not threat
        his = d.his - {move} - (closed(answer) if answer else set())
        after = Diagram(lead, hers - {answer}, his, d.frontier & his, d.words)
        assert self.check_cover(after, row["covering"], row["count"]) < len(d.hers) + len(d.his)

    def check_replies(self, d):
        for move in d.his:
            (strong,) = points(d.row_of(move)["he plays"])
            if strong != move:
                assert not {strong, move} & d.frontier and closed(move) & d.hers <= closed(strong)
                assert d.threatened(move) <= d.threatened(strong)
                self.ideas.add("dominated")
        assert d.lead >= 0 or d.his - d.frontier or "spare" in [row["he plays"] for row in d.rows]
        for row in d.rows:
            if row["she answers"] != "by symmetry":
                self.check_row(d, row)
                continue
            other, turn = d.mirror(row)
            assert other["she answers"] != "by symmetry"
            assert all(set(map(turn, part)) == part for part in (d.hers, d.his, d.frontier))
            assert all(turn(d.copy(f)) == d.copy(turn(f)) for f in d.frontier)
            self.ideas.add("symmetric")

    def check_pairing(self, d):
        p = d.answers()
        assert d.lead >= 0 and set(p) == d.his and all(p[u] not in closed(u) for u in p)
        assert len({p[u] for u in d.his - d.frontier} & d.hers) == len(d.his - d.frontier)
        assert all(p[u] in closed(v) for u in p for v in p if p[v] in closed(u))

    def check_stars(self, d):
        taken = [k for _, k, _ in d.stars()]
        assert not d.frontier and sum(map(len, taken)) == len(set().union(*taken))
        assert all(centre in saved for centre, _, saved in d.stars())
        gains = [len(k) + len(saved) for _, k, saved in d.stars()]
        assert gains == [*map(int, re.findall(r"= (\d+) at", d.words))] == sorted(gains)[::-1]
        assert d.lead + sum(gains[1::2]) >= len(d.his)

    def check_sum(self, d):
        one, other = (set(points(vertices)) for vertices, _, _ in d.parts())
        assert one and other and one ^ other == d.hers | d.his
        assert sum(int(lead) for _, lead, _ in d.parts()) == d.lead
        for own, (_, lead, words) in zip((one, other), d.parts(), strict=True):
            assert not closed(*own & d.his) & d.hers - own
            assert all(d.threatened(u) <= own for u in own & d.his)
            self.check_sentence(
                Diagram(int(lead), own & d.hers, own & d.his, own & d.frontier, d.words), words
            )

    def check_diagrams(self):
        for d in self.diagrams.values():
            self.ideas.add(d.rule)
            getattr(self, f"check_{d.rule}")(d)


@dataclass
class Part:
    """A diagram that she is following, with where each of its options lies on the real board."""

    diagram: Diagram
    place: object
    his: set
    hers: set
    lead: int


class Reader:
    """Wins a real game. `copies` is s on the stretches, and `place` takes the board of the diagrams
    to the real one. The diagrams must have been through a referee's `check_sentence`."""

    def __init__(self, diagrams, hers, his, copies, place, start):
        self.diagrams, self.hers, self.his, self.copies = diagrams, set(hers), set(his), copies
        self.parts = []
        self.stands_for = {}
        self.follow(target_of(start), place)

    def follow(self, target, place):
        if target == "empty":
            return
        d, move = resolve(self.diagrams, target)

        def moved(v):
            return place(move(v))

        for _, _, words in d.parts():
            self.follow(target_of(words), moved)
        if not d.parts():
            self.parts.append(Part(d, moved, set(d.his), set(d.hers), d.lead))

    def spare(self):
        """A spare move of hers; or, if she has none, an answer to one that she imagines for him."""
        held = {part.place(v) for part in self.parts for v in part.hers}
        free = self.hers - closed(*self.his) - held - self.copies.keys()
        return (
            min(free) if free else self.answer_in(min(self.parts, key=lambda part: part.lead), None)
        )

    def answer_in(self, part, move):
        d = part.diagram
        if d.rule == "pairing":
            answer = d.answers()[move]
            part.his -= closed(answer) | {move}
            part.hers -= closed(move) | {answer}
            return part.place(answer)
        if d.rule == "stars":
            part.his.discard(move)
            whole = [star for star in d.stars() if star[1] <= part.his]
            part.hers = set().union(*(saved for _, _, saved in whole[1:]))
            if len(whole) < 2:
                self.parts.remove(part)
            if not whole:
                return self.spare()
            part.his -= whole[0][1]
            return part.place(whole[0][0])
        self.parts.remove(part)
        window = d.his - d.frontier
        row = d.row_of(move or min(window)) if move or window else d.rows[-1]
        if move and (strong := points(row["he plays"])[0]) != move:
            self.stands_for[part.place(strong)] = part.place(move)
        row, turn = d.mirror(row) if row["she answers"] == "by symmetry" else (row, mapping(""))
        self.follow(row["covering"], lambda v: part.place(turn(v)))
        answer = points(row["she answers"])
        return part.place(turn(answer[0])) if answer else self.spare()

    def reply(self, move):
        self.hers -= closed(move)
        self.his.remove(move)
        seen = move
        while seen in self.stands_for:
            seen = self.stands_for.pop(seen)
        found = [(part, u) for part in self.parts for u in part.his if part.place(u) == seen]
        answer = self.answer_in(*found[0]) if found else self.copies.get(move) or self.spare()
        self.hers.remove(answer)
        self.his -= closed(answer)
        return answer

    def play(self, chance):
        """He likes moves that take much from her. An illegal or missing answer raises."""
        line = []
        while self.his:
            tried = chance.sample(sorted(self.his), min(len(self.his), chance.randint(1, 6)))
            move = max(tried, key=lambda u: len(closed(u) & self.hers))
            line += [move, self.reply(move)]
        return line
