"""A graph with a position on it, and the translation between its vertices and their names."""

from __future__ import annotations

import os
from collections.abc import Hashable, Iterable
from functools import cached_property
from numbers import Integral
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

from . import _core
from ._core import InputError, LimitReached
from ._figure import Figure
from ._limits import DEFAULT_LIMITS, Limits, StrPath, choice, encoded
from ._networkx import is_graph, read_graph
from ._warnings import warn

if TYPE_CHECKING:
    import networkx

BoardLike: TypeAlias = "Board | StrPath | networkx.Graph[Any]"
Vertices: TypeAlias = Hashable | Iterable[Hashable]
Point: TypeAlias = str | tuple[int, int]
Player: TypeAlias = Literal["left", "right"]

_PICKLE_VERSION = 1
MOST_VERTICES_SHOWN = 1000


class Board:
    """A graph with named vertices and a position on it. Immutable.

    The source is the board syntax such as "tri:7,3+R2+R3", a graph file, a networkx graph or a
    Board. A graph's vertices stay its own nodes; any other board's are strings.

    Each mark takes one vertex or a collection. `left` and `right` are already coloured: they are
    taken, and tint their neighbours. A tinted vertex is still free, but for one player only.

    `add` takes further points of the board's lattice, such as (3, 4) or "0,2 3,4". `leaf` joins a
    new vertex to each of the given ones alone. The new ones are named "leaf1", "leaf2" and so on.
    """

    _core: _core.Board
    _nodes: dict[str, Hashable] | None

    def __init__(
        self,
        source: BoardLike,
        *,
        left: Vertices = None,
        right: Vertices = None,
        tint_left: Vertices = None,
        tint_right: Vertices = None,
        remove: Vertices = None,
        format: str = "",
        add: Point | Iterable[Point] = (),
        leaf: Vertices = None,
    ) -> None:
        self._core, self._nodes = _read(source, format, DEFAULT_LIMITS)
        self._core = self._core.with_points(_points(add))
        self._add_leaves(self._names_of(leaf))
        marks = dict(
            left=left, right=right, tint_left=tint_left, tint_right=tint_right, remove=remove
        )
        self._core = self._core.marked({kind: self._names_of(marks[kind]) for kind in marks})

    @property
    def vertices(self) -> list[Hashable]:
        """All but the removed ones."""
        return [self._vertex(name) for name in self._core.vertices()]

    @property
    def edges(self) -> list[tuple[Hashable, Hashable]]:
        return [(self._vertex(u), self._vertex(v)) for u, v in self._core.edges()]

    @property
    def marks(self) -> dict[str, list[Hashable]]:
        """The vertices under each of the constructor's five keywords."""
        lists = self._core.marks().items()
        return {kind: [self._vertex(name) for name in names] for kind, names in lists}

    def legal_moves(self, player: Player) -> list[Hashable]:
        """The vertices that "left" or "right" may colour."""
        return [self._vertex(name) for name in self._core.legal_moves(is_left("player", player))]

    def play(self, vertex: Hashable, player: Player) -> Board:
        """The board after that move. Raises ValueError, with the reason, if it is illegal."""
        after = self._core.play(self._name_of(vertex), is_left("player", player))
        return wrap_board(after, self._nodes)

    def to_networkx(self) -> networkx.Graph[Hashable]:
        """With the marks as the node attributes `stone` and `tint`, which Board reads back."""
        import networkx

        graph: networkx.Graph[Hashable] = networkx.Graph()
        graph.add_nodes_from(self.vertices)
        graph.add_edges_from(self.edges)
        marks = self.marks
        for key, prefix in (("stone", ""), ("tint", "tint_")):
            for side in ("left", "right"):
                for vertex in filter(graph.has_node, marks[prefix + side]):
                    graph.nodes[vertex][key] = "both" if key in graph.nodes[vertex] else side
        return graph

    def convert(self, format: str) -> str:
        """The text of a graph file, in a format such as "graph6", "dot" or "graphml"."""
        return self._core.write(format)

    def __add__(self, other: Board) -> Board:
        """The two side by side. Vertex v of the second is "2:v", or (2, v) if a graph is added."""
        if not isinstance(other, Board):
            return NotImplemented
        whole = _core.Board.sum([self._core, other._core])
        if self._nodes is None and other._nodes is None:
            return wrap_board(whole, None)
        nodes: dict[str, Hashable] = {
            f"{k}:{name}": (k, part._vertex(name))
            for k, part in ((1, self), (2, other))
            for name in part._core.vertices() + part._core.marks()["remove"]
        }
        return wrap_board(whole, nodes)

    def __neg__(self) -> Board:
        """With blue and red exchanged, in stones and in tints."""
        return wrap_board(self._core.negative(), self._nodes)

    def __sub__(self, other: Board) -> Board:
        """`self + -other`. Its outcome tells how the two compare."""
        return self + -other if isinstance(other, Board) else NotImplemented

    def __eq__(self, other: object) -> bool:
        """The same vertices, edges, stones and tints. It is no test of isomorphism."""
        return self._identity == other._identity if isinstance(other, Board) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._identity)

    def __getstate__(self) -> tuple[int, object, object]:
        return _PICKLE_VERSION, self._core.state(), self._nodes

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        if state[0] != _PICKLE_VERSION:
            raise InputError(f"the pickled board has version {state[0]}, from a newer snortlab")
        self._core, self._nodes = _core.Board.from_state(state[1]), state[2]

    def __repr__(self) -> str:
        marks = "".join(f", {kind}={names}" for kind, names in self.marks.items() if names)
        if self._core.name():
            return f"Board({self._core.name()!r}{marks})"
        return (
            f"<Board, {self._core.vertex_count()} vertices, {self._core.edge_count()} edges{marks}>"
        )

    def _repr_svg_(self) -> str | None:
        if self._core.vertex_count() > MOST_VERTICES_SHOWN:
            return None
        try:
            drawn = _core.draw_board(self._core, _core.layouts["auto"], _core.labels["auto"])
            return Figure(drawn).svg()
        except LimitReached:
            return None

    @cached_property
    def _identity(self) -> tuple[frozenset[Hashable], ...]:
        kept = frozenset(self.vertices)
        marks = [kept.intersection(names) for kind, names in self.marks.items() if kind != "remove"]
        return kept, frozenset(map(frozenset, self.edges)), *marks

    @cached_property
    def _names(self) -> dict[Hashable, str]:
        return {node: name for name, node in (self._nodes or {}).items()}

    def _by_names(self) -> Board:
        return wrap_board(self._core, None)

    def _vertex(self, name: str) -> Hashable:
        return name if self._nodes is None else self._nodes[name]

    def _name_of(self, vertex: Hashable) -> str:
        names = self._names_of([vertex])
        if len(names) != 1:
            raise InputError(f"{vertex!r} is not one vertex of the board")
        return names[0]

    def _add_leaves(self, stems: list[str]) -> None:
        self._core = self._core.with_leaves(stems)
        if stems and self._nodes is not None:
            self._nodes = {name: name for name in self._core.vertices()} | self._nodes

    def _names_of(self, vertices: Vertices) -> list[str]:
        """What could be both a vertex and a collection, such as (1, 2), is the vertex."""
        if vertices is None:
            return []
        if isinstance(vertices, str) or not isinstance(vertices, Iterable):
            return self._look_up([vertices])
        if isinstance(vertices, tuple | frozenset) and vertices:
            try:
                return self._look_up([vertices])
            except InputError:
                # Coordinates that miss the board must be reported as such.
                try:
                    return self._look_up(list(vertices))
                except InputError:
                    raise InputError(
                        f"{vertices!r} is neither a vertex of the board nor a collection of them"
                    ) from None
        return self._look_up(list(vertices))

    def _look_up(self, vertices: list[Any]) -> list[str]:
        if self._nodes is None:
            return self._core.look_up([str(vertex) for vertex in vertices])
        for vertex in vertices:
            if vertex not in self._names:
                raise InputError(f"the board has no vertex {vertex!r}")
        return [self._names[vertex] for vertex in vertices]


def as_board(source: BoardLike, limits: Limits = DEFAULT_LIMITS) -> Board:
    return source if isinstance(source, Board) else wrap_board(*_read(source, "", limits))


def is_left(argument: str, player: str) -> bool:
    return choice(argument, player, {"left": True, "right": False})


def stated_split(
    board: Board, first_move: Hashable, ignore: Vertices, edges: Iterable[tuple[Hashable, Hashable]]
) -> tuple[str, list[str], list[str]]:
    """A split of the user's own, in the names that the library reads."""
    pairs = list(edges)
    for pair in pairs:
        if isinstance(pair, str) or not isinstance(pair, Iterable) or len(pair) != 2:
            raise InputError(f"ignore_edges takes pairs of vertices, not {pair!r}")
    return (
        "" if first_move is None else board._name_of(first_move),
        board._names_of(ignore),
        [f"{board._name_of(u)}-{board._name_of(v)}" for u, v in pairs],
    )


def wrap_board(core: _core.Board, nodes: dict[str, Hashable] | None) -> Board:
    board = Board.__new__(Board)
    board._core, board._nodes = core, nodes
    return board


def family_with(family: str, add: Point | Iterable[Point], leaf: Point | Iterable[Point]) -> str:
    """The family's syntax with these points and leaves."""
    points, stems = _points(add), _points([leaf] if isinstance(leaf, Integral) else leaf)
    return _core.family_with(family, points, stems) if points or stems else family


def _points(points: Point | Iterable[Point]) -> list[str]:
    entries: list[object] = [points] if isinstance(points, str) else list(points)
    if entries and all(isinstance(entry, Integral) for entry in entries):
        entries = [entries]
    return [
        entry
        if isinstance(entry, str)
        else ",".join(map(str, entry))
        if isinstance(entry, Iterable)
        else str(entry)
        for entry in entries
    ]


def _read(
    source: object, format: str, limits: Limits
) -> tuple[_core.Board, dict[str, Hashable] | None]:
    if isinstance(source, Board):
        return source._core, source._nodes
    if isinstance(source, str | os.PathLike):
        board, notes = _core.load_board(
            encoded(source), not isinstance(source, str), format, limits
        )
        for note in notes:
            warn(note)
        return board, None
    if is_graph(source):
        return read_graph(source)
    raise TypeError(
        f"a board is a string, a path, a Board or a networkx graph, not {type(source).__name__}"
    )
