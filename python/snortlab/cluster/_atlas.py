from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from distributed import Client

from .. import _core
from .._core import InputError
from .._limits import StrPath, limits_from, seconds
from .._outcome import Outcome
from .._proof import FamilyCase, case_from
from ._ledger import Ledger
from ._tasks import Lost, Parcel, tasks_on


@dataclass(frozen=True)
class AtlasEntry:
    """One parity of one family. If it is open, `case.outcome` is None and `limit` says why.

    `small` has the exceptions by n; or, if the case is open, what search finds for small n.
    """

    family: str
    parity: str
    case: FamilyCase
    small: dict[int, Outcome]
    limit: str | None


@dataclass(frozen=True)
class Atlas:
    """`page` is the Markdown that `snortlab atlas -o` writes."""

    entries: list[AtlasEntry]
    page: str
    from_store: int


def atlas(
    *,
    client: Client | None = None,
    rows: int | None = None,
    recipes: StrPath | None = None,
    store: StrPath | None = None,
    case_time_limit: float | None = None,
    memory_limit: int | str | None = None,
) -> Atlas:
    """Proves the atlas of strips, one task for each case, or only the strips with so many `rows`.

    `recipes` is a file from `snortlab atlas --json`, or an earlier page. Its cases need no search.
    A store keeps the proved cases, and open ones are tried again.
    """
    seconds("case_time_limit", case_time_limit)
    limits = limits_from({"time_limit": case_time_limit, "memory_limit": memory_limit})
    cases = {f"{case['family']} {case['parity']}": case for case in _cases(rows, recipes)}
    ledger = Ledger(store, "atlas")
    found = dict(ledger.earlier)
    missing = [(name, case) for name, case in cases.items() if name not in found]
    with tasks_on(client) as tasks:
        for name, entry in tasks.map(prove_case, missing, limits):
            if isinstance(entry, Lost):
                first_n = {"odd": 1, "even": 2}[cases[name]["parity"]]
                entry = _core.open_atlas_case(cases[name], first_n, entry.reason)
            found[name] = entry
            if entry["case"]["outcome"] is not None:
                ledger.keep(name, entry)
    entries = [found[name] for name in cases]
    page = _core.atlas_page(entries)
    return Atlas([_entry_from(entry) for entry in entries], page, len(cases) - len(missing))


def prove_case(parcel: Parcel) -> dict[str, Any]:
    return _core.prove_atlas_case(parcel.content, parcel.limits())


def _cases(rows: int | None, recipes: StrPath | None) -> list[dict[str, Any]]:
    try:
        cases = _core.atlas_cases("" if recipes is None else Path(recipes).read_text("utf-8"))
    except OSError as error:
        raise InputError(f"{recipes}: cannot be read: {error.strerror}") from error
    if recipes is not None and not any(case["recipe"] for case in cases):
        raise InputError(f"{recipes}: holds no row of an atlas with a recipe")
    chosen = [case for case in cases if rows in (None, case["rows"])]
    if not chosen:
        raise InputError(
            f"the atlas has {cases[0]['rows']} to {cases[-1]['rows']} rows, not {rows}"
        )
    return chosen


def _entry_from(fields: dict[str, Any]) -> AtlasEntry:
    small = {n: Outcome(letter) for n, letter in fields["small"]}
    case = case_from(fields["case"])
    return AtlasEntry(fields["family"], fields["parity"], case, small, fields["limit"] or None)
