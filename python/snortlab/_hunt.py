"""Looking for the board that makes an expression greatest."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from fractions import Fraction
from typing import TYPE_CHECKING, Any, Literal

from . import _core
from ._board import BoardLike, as_board
from ._census import Numbers, ranges
from ._limits import LimitOptions, StrPath, encoded, limits_from, whole_number

if TYPE_CHECKING:
    from typing_extensions import Unpack


@dataclass(frozen=True)
class Find:
    """A board, in the syntax that every function takes, with its exact score."""

    board: str
    graph6: str
    score: Fraction
    vertices: int
    edges: int


@dataclass(frozen=True)
class Hunt:
    """`best` is the smallest board found with the greatest score; None if no board had a score.

    `by_size` has the best of each size. Of the boards `tried`, `unknown` got no score.
    """

    best: Find | None
    by_size: list[Find] = field(repr=False)
    tried: int
    unknown: int
    from_store: int
    limit: str | None
    seconds: float
    _text: str = field(repr=False, compare=False)

    def __str__(self) -> str:
        return self._text

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(self._text)


def hunt(
    maximise: str,
    *,
    vertices: Numbers = None,
    where: str = "",
    among: Literal["connected", "tree", "shapes:tri", "shapes:grid"] = "connected",
    start: BoardLike | None = None,
    seed: int = 1,
    store: StrPath | None = None,
    tries: int | None = None,
    improved: Callable[[Find], object] | None = None,
    **limits: Unpack[LimitOptions],
) -> Hunt:
    """Looks for the board on which an expression in a census's fields is greatest.

    It ends after `tries` boards or at the time limit, by default 60 seconds. `improved` is told of
    the best so far. With a `store` it goes on from the boards that are there. A KeyboardInterrupt
    has the result so far as its attribute `hunt`.
    """
    given = limits_from(limits)
    request: dict[str, Any] = {
        "maximise": maximise,
        "vertices": ranges("vertices", vertices),
        "where": where,
        "among": among,
        "start": None if start is None else as_board(start, given)._core,
        "seed": 0 if seed == 0 else whole_number("seed", seed),
        "store": b"" if store is None else encoded(store),
        "tries": whole_number("tries", tries),
        "improved": lambda *fields: improved and improved(_find(*fields)),
    }
    try:
        _core.hunt(request, given)
    except BaseException as error:
        if "result" in request:
            vars(error)["hunt"] = _hunt_from(request["result"])
        raise
    return _hunt_from(request["result"])


def _find(board: str, graph6: str, score: str, vertices: int, edges: int) -> Find:
    return Find(board, graph6, Fraction(score), vertices, edges)


def _hunt_from(fields: dict[str, Any]) -> Hunt:
    changes: dict[str, Any] = {
        "best": fields["best"] and _find(*fields["best"]),
        "by_size": [_find(*find) for find in fields["by_size"]],
        "limit": fields["limit"] or None,
        "_text": fields["_text"].rstrip(),
    }
    return Hunt(**fields | changes)
