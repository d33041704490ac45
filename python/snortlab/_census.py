"""One row for each of many boards."""

from __future__ import annotations

import json
import os
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from fractions import Fraction
from functools import cache
from typing import TYPE_CHECKING, Any, TypeAlias

from . import _core
from ._board import Board, BoardLike, Point, as_board, family_with
from ._core import InputError, LimitReached
from ._game import Game
from ._limits import LimitOptions, Limits, StrPath, encoded, limits_from, seconds
from ._networkx import is_graph
from ._outcome import Outcome
from ._proof import family_marks
from ._warnings import warn

if TYPE_CHECKING:
    import pandas
    from typing_extensions import Unpack

Source: TypeAlias = "BoardLike | Iterable[BoardLike]"
Numbers: TypeAlias = int | str | Iterable[int] | None

_MOST_NOTICES = 10
_READERS: dict[str, Callable[[str], object]] = {
    "integer": int,
    "number": Fraction,
    "boolean": "true".__eq__,
    "text": str,
    "game": Game,
    "outcome": Outcome,
}
# A bool is an int too, so it comes first.
_KINDS: dict[str, type | tuple[type, ...]] = {
    "boolean": bool,
    "number": (int, Fraction),
    "game": Game,
    "outcome": Outcome,
    "list": list,
}


class Census(list[dict[str, Any]]):
    """A list of rows, each a dictionary in which None is unknown. `pandas.DataFrame` takes it.

    `boards` counts all that were read, matching or not, and `unknown` those left unfinished.
    """

    fields: list[str]
    boards: int
    unknown: int
    from_store: int
    summary: str

    def to_pandas(self) -> pandas.DataFrame:
        """Has its columns even if there is no row."""
        import pandas

        return pandas.DataFrame(list(self), columns=self.fields)

    def latex(self) -> str:
        """Its `fields` and its rows as they are now, in the table of `census --format latex`."""
        columns = [(name, _kind_of([row[name] for row in self])) for name in self.fields]
        cells = [[_cell_text(row[name]) for name in self.fields] for row in self]
        return _core.latex_table(columns, cells, self.unknown == 0)


def census(
    source: Source,
    *,
    n: Numbers = None,
    fields: str | Iterable[str] = (),
    where: str = "",
    store: StrPath | None = None,
    shard: str = "",
    board_time_limit: float | None = None,
    format: str = "",
    k: Numbers = None,
    marks: Mapping[str, str | Iterable[str]] | None = None,
    add: Point | Iterable[Point] = (),
    leaf: Point | Iterable[Point] = (),
    vertices: Numbers = None,
    maximum: str = "",
    by: str | Iterable[str] = (),
    group_by: str | Iterable[str] = (),
    pivot: str = "",
    **limits: Unpack[LimitOptions],
) -> Census:
    """One row for each board that the filter `where` accepts, in the order of the input.

    The source is a graph file, a family such as "tri:n,3" with its values of `n` and `k`,
    "shapes:tri" or "shapes:grid" with their `vertices`, one board, or any iterable of boards. With
    a `store` the same call resumes. Limits are as in `solve`.

    `maximum` keeps the boards on which an expression is greatest, among all or for each value of
    `by`. `group_by` counts the boards for each value of some fields. `pivot` makes a column of each
    value of a family's parameter, or of a field of `group_by`.

    A family takes `add`, `leaf` and `marks`, such as "n-1,4", "k,1" and {"tint_left": "1,1 n,2"}. A
    member on which they are impossible is left out, with a warning.

    A bad line raises ValueError once the others are answered, and a limit of the whole run raises
    LimitReached. Either has the finished rows as its attribute `rows`.
    """
    if isinstance(source, str):
        source = family_with(source, add, leaf)
    elif add != () or leaf != ():
        raise InputError("add and leaf are for a family, such as tri:n,3")
    settings = census_settings(fields, where, store, shard, board_time_limit, format)
    settings |= source_settings(n, k, marks, vertices) | digest_settings(
        maximum, by, group_by, pivot
    )
    given = limits_from(limits)
    return run_census(census_request(source, settings, given), given)


def source_settings(
    n: Numbers, k: Numbers, marks: Mapping[str, str | Iterable[str]] | None, vertices: Numbers
) -> dict[str, object]:
    return {
        "n": ranges("n", n),
        "k": ranges("k", k),
        "marks": family_marks(marks),
        "vertices": ranges("vertices", vertices),
    }


def digest_settings(
    maximum: str, by: str | Iterable[str], group_by: str | Iterable[str], pivot: str
) -> dict[str, object]:
    def listed(names: str | Iterable[str]) -> str:
        return names if isinstance(names, str) else ",".join(names)

    return {"maximum": maximum, "by": listed(by), "group_by": listed(group_by), "pivot": pivot}


def census_settings(
    fields: str | Iterable[str],
    where: str,
    store: StrPath | None,
    shard: str,
    board_time_limit: float | None,
    format: str,
) -> dict[str, object]:
    return {
        "fields": [fields] if isinstance(fields, str) else list(fields),
        "where": where,
        "store": b"" if store is None else encoded(store),
        "shard": shard,
        "board_seconds": seconds("board_time_limit", board_time_limit),
        "format": format,
    }


def census_request(
    source: Source, settings: dict[str, object], limits: Limits
) -> dict[str, object]:
    if isinstance(source, str | os.PathLike):
        return settings | {"source": encoded(source), "next_board": None}
    cores = (as_board(board, replace(limits, progress=None))._core for board in boards_in(source))
    return settings | {"source": b"", "next_board": lambda: next(cores, None)}


def boards_in(source: Any) -> Iterable[BoardLike]:
    return [source] if isinstance(source, Board) or is_graph(source) else source


def run_census(request: dict[str, object], limits: Limits, no_search: str = "") -> Census:
    found, notices = _core.census(request, no_search, limits)
    rows = _rows_in(found)
    error: Exception
    if found["bad_lines"]:
        faults = [text.removeprefix("error: ") for text in notices if text.startswith("error: ")]
        error = InputError("\n".join([*faults[:_MOST_NOTICES], rows.summary]))
    elif found["limit"]:
        error = LimitReached(rows.summary)
    else:
        for notice in notices[:_MOST_NOTICES]:
            warn(notice.removeprefix("warning: "))
        if rows.unknown:
            warn(rows.summary)
        return rows
    vars(error)["rows"] = rows
    raise error


def ranges(letter: str, n: Numbers) -> str:
    if n is None:
        return ""
    text = str(n) if isinstance(n, str) or not isinstance(n, Iterable) else ",".join(map(str, n))
    if not text:
        raise InputError(f"{letter} is empty")
    return text


def _kind_of(cells: list[object]) -> str:
    known = [cell for cell in cells if cell is not None]
    fitting = (kind for kind, types in _KINDS.items() if all(isinstance(c, types) for c in known))
    return next(fitting, "text")


def _cell_text(cell: object) -> str:
    if isinstance(cell, bool | list):
        return json.dumps(cell, ensure_ascii=False, separators=(",", ":"))
    return "" if cell is None else str(cell)


def _rows_in(found: dict[str, Any]) -> Census:
    """Equal cells of a column share one object, unless they are lists."""
    names = [name for name, _ in found["fields"]]
    cells = found["rows"].replace("\n", "\t").split("\t")[:-1]
    columns = []
    for place, (_, kind) in enumerate(found["fields"]):
        read = json.loads if kind == "list" else cache(_READERS[kind])
        columns.append([read(cell) if cell else None for cell in cells[place :: len(names)]])
    rows = Census(dict(zip(names, row, strict=True)) for row in zip(*columns, strict=True))
    rows.fields, rows.summary = names, found["summary"]
    rows.boards, rows.unknown = found["boards"], found["unknown"]
    rows.from_store = found["from_store"]
    return rows
