from __future__ import annotations

from collections.abc import Hashable, Iterable
from typing import TYPE_CHECKING, Literal

from . import _core
from ._board import BoardLike, Vertices, as_board, stated_split
from ._figure import Figure
from ._game import Thermograph
from ._limits import LimitOptions, choice, limits_from

if TYPE_CHECKING:
    from typing_extensions import Unpack

Layout = Literal["auto", "square", "equilateral"]
Labels = Literal["auto", "all", "none"]


def draw(
    subject: BoardLike | Thermograph, *, layout: Layout = "auto", labels: Labels = "auto"
) -> Figure:
    """A board with its stones and tints, or a thermograph. `layout` is for lattice boards."""
    if isinstance(subject, Thermograph):
        return Figure(subject._core.draw())
    return Figure(_core.draw_board(as_board(subject)._core, *_style(layout, labels)))


def strategy(
    board: BoardLike,
    *,
    first: Literal["left", "right"] = "left",
    first_move: Hashable = None,
    ignore: Vertices = None,
    ignore_edges: Iterable[tuple[Hashable, Hashable]] = (),
    layout: Layout = "auto",
    labels: Labels = "auto",
    **limits: Unpack[LimitOptions],
) -> Figure:
    """How the winner wins when `first` starts: the move, and a pairing or window if one is found.

    A split of your own is stated as for `prove`. Raises LimitReached if the winner is unknown.
    """
    given = limits_from(limits)
    board = as_board(board, given)
    left = choice("first", first, {"left": True, "right": False})
    move, ignored, edges = stated_split(board, first_move, ignore, ignore_edges)
    style = _style(layout, labels)
    return Figure(_core.draw_strategy(board._core, *style, left, move, ignored, edges, given))


def _style(layout: str, labels: str) -> tuple[int, int]:
    return choice("layout", layout, _core.layouts), choice("labels", labels, _core.labels)
