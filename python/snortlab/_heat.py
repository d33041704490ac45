"""How hot a board is, without its canonical form."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from typing import TYPE_CHECKING

from . import _core
from ._board import BoardLike, as_board
from ._game import Thermograph, wrap_thermograph
from ._limits import LimitOptions, limits_from

if TYPE_CHECKING:
    from typing_extensions import Unpack


@dataclass(frozen=True)
class Heat:
    """If a limit left the temperature or the mean unknown, it is None and `limit` says why."""

    temperature: Fraction | None
    mean: Fraction | None
    temperature_bounds: tuple[Fraction, Fraction]
    limit: str | None


def temperature(board: BoardLike, **limits: Unpack[LimitOptions]) -> Heat:
    """The temperature and the mean, on boards far too large for `value`.

    Takes the limits of `solve`, and raises LimitReached only if the board itself passes one.
    """
    given = limits_from(limits)
    least, most, mean, limit = _core.temperature(as_board(board, given)._core, given)
    return Heat(least if least == most else None, mean, (least, most), limit or None)


def thermograph(board: BoardLike, **limits: Unpack[LimitOptions]) -> Thermograph:
    """The whole thermograph, which takes longer than `temperature`. Raises LimitReached."""
    given = limits_from(limits)
    return wrap_thermograph(_core.thermograph(as_board(board, given)._core, given))
