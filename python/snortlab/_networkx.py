"""Reading graphs of networkx, which is never imported for that."""

from collections.abc import Hashable, Iterable
from typing import Any

from . import _core
from ._core import InputError
from ._warnings import warn

# Each value of a node's attribute, with the marks that it stands for.
_SIDES = {"left": "left", "blue": "left", "right": "right", "red": "right"}
_ATTRIBUTES: dict[str, dict[str, list[str]]] = {
    "stone": {word: [side] for word, side in _SIDES.items()} | {"none": []},
    "tint": {word: [f"tint_{side}"] for word, side in _SIDES.items()}
    | {"both": ["tint_left", "tint_right"], "none": []},
}


def is_graph(source: object) -> bool:
    """Sage's graphs count, since they turn themselves into networkx's."""
    return hasattr(source, "is_multigraph") or hasattr(source, "networkx_graph")


def read_graph(graph: Any) -> tuple[_core.Board, dict[str, Hashable]]:
    """The board, and the node that each of its names stands for."""
    if hasattr(graph, "networkx_graph"):
        graph = graph.networkx_graph()
    if graph.is_directed():
        warn("the graph is directed, and is read as undirected")
    nodes = _named(graph.nodes)
    places = {node: place for place, node in enumerate(nodes.values())}
    board = _core.Board.from_edges(list(nodes), [(places[u], places[v]) for u, v in graph.edges()])
    marks: dict[str, list[str]] = {}
    for name, node in nodes.items():
        for kind in _marks_of(node, graph.nodes[node]):
            marks.setdefault(kind, []).append(name)
    return board.marked(marks), nodes


def _named(nodes: Iterable[Hashable]) -> dict[str, Hashable]:
    """Nodes that print alike, such as 1 and "1", get a number after their name."""
    named: dict[str, Hashable] = {}
    for place, node in enumerate(nodes):
        name = str(node).encode(errors="backslashreplace").decode().strip() or repr(node)
        while name in named:
            name += f"#{place}"
        named[name] = node
    return named


def _marks_of(node: Hashable, attributes: dict[str, object]) -> list[str]:
    kinds = []
    for key, meanings in _ATTRIBUTES.items():
        if key in attributes:
            word = str(attributes[key]).lower() or "none"
            if word not in meanings:
                raise InputError(
                    f"node {node!r} has the {key} {attributes[key]!r}, "
                    f"which is none of {', '.join(meanings)}"
                )
            kinds += meanings[word]
    return kinds
