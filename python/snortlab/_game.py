"""Values of short games."""

from __future__ import annotations

import math
import numbers
from collections.abc import Iterable
from fractions import Fraction
from typing import Any, TypeAlias

from . import _core
from ._core import InputError
from ._figure import Figure
from ._limits import DEFAULT_LIMITS
from ._outcome import Outcome

Operand: TypeAlias = "Game | int | Fraction | float"

_LONGEST_SHOWN = 200


class Game:
    """The value of a short game, in canonical form. Immutable.

    It is made from text as CGSuite writes it, such as "+-{2|1}" or "1/2 + ^*", or from a dyadic
    number. Games add, subtract and compare, with each other and with numbers. The order is
    partial: `not g <= h` does not mean `g > h`.
    """

    __slots__ = ("_core",)
    _core: _core.Game

    def __init__(self, source: str | Operand = 0) -> None:
        if isinstance(source, Game):
            self._core = source._core
        else:
            text = source.encode() if isinstance(source, str) else _number_text(source)
            self._core = _core.Game.parse(text, DEFAULT_LIMITS)

    @staticmethod
    def from_options(left: Iterable[str | Operand], right: Iterable[str | Operand]) -> Game:
        """The value of {left | right}."""
        if isinstance(left, str) or isinstance(right, str):
            raise TypeError("each side's options must be a collection, not one string")
        sides = [[Game(option)._core for option in side] for side in (left, right)]
        return wrap(_core.Game.from_options(sides[0], sides[1], DEFAULT_LIMITS))

    @property
    def left_options(self) -> list[Game]:
        return [wrap(option) for option in self._core.left_options()]

    @property
    def right_options(self) -> list[Game]:
        return [wrap(option) for option in self._core.right_options()]

    @property
    def number(self) -> Fraction | None:
        """None unless the game is a number."""
        return self._core.number()

    @property
    def outcome(self) -> Outcome:
        return Outcome(self._core.outcome())

    @property
    def left_stop(self) -> Fraction:
        return self._core.left_stop()

    @property
    def right_stop(self) -> Fraction:
        return self._core.right_stop()

    @property
    def temperature(self) -> Fraction:
        """An integer's is -1, and that of m/2^k is -1/2^k."""
        return self.thermograph().temperature

    @property
    def mean(self) -> Fraction:
        return self.thermograph().mean

    @property
    def birthday(self) -> int:
        return self._core.birthday(DEFAULT_LIMITS)

    def thermograph(self) -> Thermograph:
        return Thermograph(self)

    def cooled(self, tax: Operand) -> Game:
        return wrap(self._core.cooled(Game(tax)._core, DEFAULT_LIMITS))

    def reduced(self) -> Game:
        """The reduced canonical form: the simplest game that is infinitesimally close."""
        return wrap(self._core.reduced(DEFAULT_LIMITS))

    def confused_with(self, other: Operand) -> bool:
        """Whether the first player wins the difference."""
        return self._core.compare(Game(other)._core, DEFAULT_LIMITS) is None

    def latex(self) -> str:
        return self._core.write(_core.notations["latex"], DEFAULT_LIMITS)

    def cgsuite(self, *, shared: bool = False) -> str:
        """Text that CGSuite reads. `shared` names the repeated parts, which keeps it short."""
        notation = _core.notations["cgsuite_shared" if shared else "cgsuite"]
        return self._core.write(notation, DEFAULT_LIMITS)

    def __neg__(self) -> Game:
        return wrap(self._core.negative())

    def __pos__(self) -> Game:
        return self

    def __add__(self, other: Operand) -> Game:
        if not _is_operand(other):
            return NotImplemented
        return wrap(self._core.plus(Game(other)._core, DEFAULT_LIMITS))

    __radd__ = __add__

    def __sub__(self, other: Operand) -> Game:
        return self + -Game(other) if _is_operand(other) else NotImplemented

    def __rsub__(self, other: Operand) -> Game:
        return -self + other if _is_operand(other) else NotImplemented

    def __mul__(self, times: int) -> Game:
        """The sum of that many copies."""
        if not isinstance(times, numbers.Integral):
            return NotImplemented
        total = Game()
        for digit in f"{abs(int(times)):b}":
            total = total + total + (self if digit == "1" else 0)
        return -total if times < 0 else total

    __rmul__ = __mul__

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Game):
            return self._core.equals(other._core)
        return bool(self.number == other) if _is_operand(other) else NotImplemented

    def __hash__(self) -> int:
        number = self.number
        return self._core.hash() if number is None else hash(number)

    def __lt__(self, other: Operand) -> bool:
        return self._sign_is(other, -1)

    def __le__(self, other: Operand) -> bool:
        return self._sign_is(other, -1, 0)

    def __gt__(self, other: Operand) -> bool:
        return self._sign_is(other, 1)

    def __ge__(self, other: Operand) -> bool:
        return self._sign_is(other, 1, 0)

    def __bool__(self) -> bool:
        return self.number != 0

    def __reduce__(self) -> tuple[type[Game], tuple[str]]:
        # Unlike the plain text, this is linear in the game's size.
        return Game, (self._core.write(_core.notations["shared"], DEFAULT_LIMITS),)

    def __str__(self) -> str:
        """The whole text, which can be very long. `repr` abridges."""
        return self._core.write(_core.notations["text"], DEFAULT_LIMITS)

    def __repr__(self) -> str:
        return f"Game({self._core.abridged(_LONGEST_SHOWN)!r})"

    def _repr_latex_(self) -> str | None:
        return None if self._core.abridged(_LONGEST_SHOWN).endswith("...") else f"${self.latex()}$"

    def _sign_is(self, other: Operand, *signs: int) -> bool:
        if not _is_operand(other):
            raise TypeError(f"a Game cannot be compared with {type(other).__name__}")
        return self._core.compare(Game(other)._core, DEFAULT_LIMITS) in signs


class Thermograph:
    """How a game's stops move as it is cooled. A notebook draws it.

    Each wall is a list of corners (temperature, value), from temperature 0 to the foot of the mast.
    """

    def __init__(self, game: Game) -> None:
        self._adopt(game._core.thermograph(DEFAULT_LIMITS))

    def _adopt(self, core: _core.Thermograph) -> None:
        self._core = core
        self.temperature: Fraction = core.temperature()
        self.mean: Fraction = core.mean()
        self.left_wall: list[tuple[Fraction, Fraction]] = core.left_wall()
        self.right_wall: list[tuple[Fraction, Fraction]] = core.right_wall()

    # Version 1 of the pickle calls the constructor with a game.
    def __getstate__(self) -> tuple[Any, ...]:
        return 2, self.temperature, self.mean, self.left_wall, self.right_wall

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        version, *parts = state
        if version != 2:
            raise InputError(f"this thermograph was saved in format {version}, by a later snortlab")
        self._adopt(_core.Thermograph(*parts))

    def __repr__(self) -> str:
        return f"<Thermograph, temperature {self.temperature}, mean {self.mean}>"

    def _repr_svg_(self) -> str:
        return Figure(self._core.draw()).svg()


def wrap(core: _core.Game) -> Game:
    game = Game.__new__(Game)
    game._core = core
    return game


def wrap_thermograph(core: _core.Thermograph) -> Thermograph:
    thermograph = Thermograph.__new__(Thermograph)
    thermograph._adopt(core)
    return thermograph


def _is_operand(other: object) -> bool:
    return isinstance(other, Game | numbers.Rational | float)


def _number_text(number: object) -> bytes:
    if isinstance(number, float):
        if not math.isfinite(number):
            raise InputError(f"{number} is not a short game")
        number = Fraction(number)
    elif isinstance(number, numbers.Integral):
        number = int(number)
    elif not isinstance(number, numbers.Rational):
        raise TypeError(f"a Game is made from text or a number, not from {type(number).__name__}")
    return str(number).encode()
