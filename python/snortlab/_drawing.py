from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
from typing import TYPE_CHECKING, Literal

from . import _core
from ._board import BoardLike, Player, Vertices, as_board, is_left, stated_split
from ._core import InputError
from ._figure import Figure
from ._game import Thermograph
from ._limits import LimitOptions, choice, limits_from
from ._output import files_named

if TYPE_CHECKING:
    from typing_extensions import Unpack

Layout = Literal["auto", "square", "equilateral"]
Labels = Literal["auto", "all", "none"]


def draw(
    subject: BoardLike | Thermograph,
    *,
    layout: Layout = "auto",
    labels: Labels = "auto",
    all_moves: bool = False,
    first: Player = "left",
    width: str | None = None,
    **limits: Unpack[LimitOptions],
) -> Figure:
    """A board with its stones and tints, or a thermograph. `layout` is for lattice boards.

    `all_moves` marks each first move of `first` as winning or losing, within the limits of `solve`.
    `width` is such as "12cm".
    """
    given = limits_from(limits)
    fitted = _fitting(width, subject)
    if isinstance(subject, Thermograph):
        if all_moves:
            raise InputError("all_moves is for a board, not a thermograph")
        return fitted(subject._core.draw())
    board, style = as_board(subject, given)._core, _style(layout, labels)
    left = is_left("first", first)
    if all_moves:
        return fitted(_core.draw_first_moves(board, *style, left, given))
    return fitted(_core.draw_board(board, *style))


def strategy(
    board: BoardLike,
    *,
    first: Player = "left",
    first_move: Hashable = None,
    ignore: Vertices = None,
    ignore_edges: Iterable[tuple[Hashable, Hashable]] = (),
    layout: Layout = "auto",
    labels: Labels = "auto",
    width: str | None = None,
    **limits: Unpack[LimitOptions],
) -> Figure:
    """How the winner wins when `first` starts: the move, and a pairing or window if one is found.

    A split of your own is stated as for `prove`. Raises LimitReached if the winner is unknown.
    """
    given = limits_from(limits)
    fitted = _fitting(width, board)
    board = as_board(board, given)
    left = is_left("first", first)
    move, ignored, edges = stated_split(board, first_move, ignore, ignore_edges)
    style = _style(layout, labels)
    return fitted(_core.draw_strategy(board._core, *style, left, move, ignored, edges, given))


def _fitting(width: str | None, source: object) -> Callable[[_core.Figure], Figure]:
    """A bad width is refused now, before any search."""
    inputs = files_named(source)
    if width is None:
        return lambda figure: Figure(figure, inputs)
    _core.draw_board(as_board("path:1")._core, *_style("auto", "auto")).fitted(str(width))
    return lambda figure: Figure(figure.fitted(str(width)), inputs)


def _style(layout: str, labels: str) -> tuple[int, int]:
    return choice("layout", layout, _core.layouts), choice("labels", labels, _core.labels)
