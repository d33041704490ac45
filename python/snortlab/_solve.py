"""Who wins a board, and by how much."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import dataclass, field
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from . import _core
from ._board import Board, BoardLike, Player, as_board, is_left
from ._game import Game, wrap
from ._limits import LimitOptions, choice, limits_from
from ._outcome import Outcome, outcome_of

if TYPE_CHECKING:
    from typing import Literal

    from typing_extensions import Unpack

SEARCH_ONLY = {"auto": False, "search": True}


@dataclass(frozen=True)
class FirstMove:
    """What happens when one player starts. What is unknown, or was not asked for, is None."""

    wins: bool | None
    move: Hashable
    winning_moves: list[Hashable] | None
    refutations: dict[Hashable, Hashable] | None = field(default=None, compare=False)
    """Losing moves, each with a reply that wins."""
    line: list[Hashable] | None = None


@dataclass(frozen=True)
class Move:
    """A move, and the figures of the position that it leaves. Those not asked for are None.

    The margin is the stop there with the opponent to move, in the mover's favour.
    """

    move: Hashable
    wins: bool
    margin: Fraction | None
    left_stop: Fraction | None
    right_stop: Fraction | None
    temperature: Fraction | None
    mean: Fraction | None
    value: Game | None


@dataclass(frozen=True)
class Solution:
    """If a limit left any of it unknown, that part is None and `limit` says why.

    A limit that came before the board was whole leaves `vertices` and `edges` at 0.
    """

    outcome: Outcome | None
    left_first: FirstMove
    right_first: FirstMove
    method: str
    reason: str
    limit: str | None
    vertices: int
    edges: int
    nodes: int
    seconds: float
    _text: str = field(repr=False, compare=False)

    def __str__(self) -> str:
        return self._text

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(self._text)


def solve(
    board: BoardLike,
    *,
    all_moves: bool = False,
    line: bool = False,
    method: Literal["auto", "search"] = "auto",
    first: Player | None = None,
    **limits: Unpack[LimitOptions],
) -> Solution:
    """Who wins, with a winning move for each player and the reason.

    `all_moves` finds every winning first move, and refutes the others. `line` plays the game out.
    The method "search" skips the quick proofs.
    With `first` only that player starts, and the outcome and the other start stay None.
    The limits are `threads`, `time_limit` (seconds), `memory_limit` ("2G") and `progress`.
    """
    given = limits_from(limits)
    search_only = choice("method", method, SEARCH_ONLY)
    left_first = None if first is None else is_left("first", first)
    try:
        board = as_board(board, given)
    except _core.LimitReached as limit:
        unknown, text = FirstMove(None, None, None), f"Outcome unknown: {limit}."
        return Solution(
            None, unknown, unknown, "search", "", str(limit), 0, 0, 0, given.spent(), text
        )
    fields = _core.solve(board._core, bool(all_moves), bool(line), search_only, left_first, given)
    return solution_from(board, fields, left_first)


def value(board: BoardLike, *, reduced: bool = False, **limits: Unpack[LimitOptions]) -> Game:
    """The canonical form, or the reduced one. Takes the limits of `solve`; raises LimitReached."""
    given = limits_from(limits)
    return wrap(_core.value(as_board(board, given)._core, bool(reduced), given))


def stops(board: BoardLike, **limits: Unpack[LimitOptions]) -> tuple[Fraction, Fraction]:
    """The left and the right stop, by search, on boards too large for `value`."""
    given = limits_from(limits)
    left, right = _core.stops(as_board(board, given)._core, given)
    return Fraction(left), Fraction(right)


def rank_moves(
    board: BoardLike,
    player: Player = "left",
    *,
    by: Literal["margin", "stops", "temperature", "reduced", "value"] = "margin",
    **limits: Unpack[LimitOptions],
) -> list[Move]:
    """The player's moves, best first, from one search. `by` names the figures that are wanted.

    Takes the limits of `solve`, and raises LimitReached.
    """
    given = limits_from(limits)
    left, figures = is_left("player", player), choice("by", by, _core.figures)
    board = as_board(board, given)
    moves = _core.rank_moves(board._core, left, figures, given)
    for fields in moves:
        fields["move"] = board._vertex(fields["move"])
        fields["value"] = fields["value"] and wrap(fields["value"])
    return [Move(**fields) for fields in moves]


def solution_from(board: Board, fields: dict[str, Any], left_first: bool | None = None) -> Solution:
    def vertices(names: list[str] | None) -> list[Hashable] | None:
        return None if names is None else [board._vertex(name) for name in names]

    def first(
        wins: bool | None,
        move: str | None,
        moves: list[str] | None,
        pairs: list[tuple[str, str]] | None,
        line: list[str] | None,
    ) -> FirstMove:
        return FirstMove(
            wins,
            None if move is None else board._vertex(move),
            vertices(moves),
            None if pairs is None else {board._vertex(u): board._vertex(v) for u, v in pairs},
            vertices(line),
        )

    changes: dict[str, Any] = {
        "outcome": outcome_of(fields["outcome"]),
        "left_first": first(*fields["left_first"]),
        "right_first": first(*fields["right_first"]),
        "limit": fields["limit"] or None,
        "_text": _core.solution_text(fields, left_first).rstrip(),
    }
    return Solution(**fields | changes)
