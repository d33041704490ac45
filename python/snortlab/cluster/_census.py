from __future__ import annotations

import os
import tempfile
from collections.abc import Iterable, Mapping
from contextlib import suppress

from distributed import Client

from .. import _core
from .._board import as_board
from .._census import (
    Census,
    Numbers,
    Source,
    boards_in,
    census_request,
    census_settings,
    digest_settings,
    run_census,
    source_settings,
)
from .._core import InputError
from .._limits import StrPath, limits_from, whole_number
from ._tasks import Lost, Parcel, tasks_on

# A task costs milliseconds, and a board from microseconds to hours.
_BOARDS_OF_A_FILE = 1000


def census(
    source: Source,
    *,
    client: Client | None = None,
    n: Numbers = None,
    fields: str | Iterable[str] = (),
    where: str = "",
    store: StrPath | None = None,
    shard: str = "",
    board_time_limit: float | None = None,
    format: str = "",
    boards_per_task: int | None = None,
    memory_limit: int | str | None = None,
    k: Numbers = None,
    marks: Mapping[str, str | Iterable[str]] | None = None,
    vertices: Numbers = None,
    maximum: str = "",
    by: str | Iterable[str] = (),
    group_by: str | Iterable[str] = (),
    pivot: str = "",
) -> Census:
    """As `snortlab.census`, with the boards sent out in chunks. Workers need no shared files.

    `boards_per_task` is by default 1 for a family and otherwise 1,000. `memory_limit` is a task's.
    """
    limits = limits_from({"memory_limit": memory_limit})
    size = whole_number("boards_per_task", boards_per_task)
    size = size or (_BOARDS_OF_A_FILE if n is None and k is None else 1)
    source = _rereadable(source)
    with tempfile.TemporaryDirectory(prefix="snortlab-") as folder:
        path = os.path.join(folder, "store.db") if store is None else store
        settings = census_settings(fields, where, path, shard, board_time_limit, format)
        settings |= source_settings(n, k, marks, vertices)
        settings |= digest_settings(maximum, by, group_by, pivot)
        chunks = _core.CensusChunks(census_request(source, settings, limits), size, limits)
        lost = ""
        with tasks_on(client) as tasks:
            for _, answer in tasks.map(answer_chunk, enumerate(_read(chunks)), limits):
                if isinstance(answer, Lost):
                    lost = answer.reason
                else:
                    chunks.commit(answer)
        del chunks
        # A search that killed workers must not run here.
        return run_census(census_request(source, settings, limits), limits, no_search=lost)


def answer_chunk(parcel: Parcel) -> bytes:
    return _core.answer_census_chunk(parcel.content, parcel.limits())


def _read(chunks: _core.CensusChunks) -> Iterable[bytes]:
    # The second reading reports a break in the file, with the rows before it.
    with suppress(InputError):
        yield from iter(chunks.next, None)


def _rereadable(source: Source) -> Source:
    """The input is read twice: for the chunks, and for the order of the rows."""
    if not isinstance(source, str | os.PathLike):
        return [as_board(board) for board in boards_in(source)]
    if source == "-" or (os.path.exists(source) and not os.path.isfile(source)):
        raise InputError(f"{source}: a census on Dask reads its input twice, so give a plain file")
    return source
