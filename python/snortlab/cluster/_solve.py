from __future__ import annotations

import hashlib
import json
import math
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import Any, Literal, NamedTuple

from distributed import Client

from .. import _core
from .._board import Board, BoardLike, as_board
from .._core import LimitReached
from .._limits import Limits, StrPath, choice, limits_from, seconds, whole_number
from .._solve import SEARCH_ONLY, Solution, solution_from
from ._ledger import Ledger
from ._tasks import Lost, Parcel, Tasks, tasks_on
from ._tree import Line, Node

_MOST_DEPTH = 6


class Side(NamedTuple):
    """Who starts, with the word that stores and a solution's fields have for that."""

    is_left: bool
    word: str


_LEFT, _RIGHT = Side(True, "left"), Side(False, "right")


def solve(
    board: BoardLike,
    *,
    client: Client | None = None,
    store: StrPath | None = None,
    depth: int = 2,
    local_seconds: float = 1,
    method: Literal["auto", "search"] = "auto",
    threads: int | None = None,
    time_limit: float | None = None,
    memory_limit: int | str | None = None,
) -> Solution:
    """As `snortlab.solve`, with a task for each position that lies `depth` moves from the start.

    This machine first tries for `local_seconds` alone, which finds pairings and settles easy
    boards. A task is cancelled as soon as others make it moot. `threads` (default 1) and
    `memory_limit` are a task's, and `time_limit` is for the whole call.
    """
    whole = limits_from({"time_limit": time_limit})
    limits = limits_from({"threads": threads, "memory_limit": memory_limit})
    alone = seconds("local_seconds", local_seconds or None)
    search_only = choice("method", method, SEARCH_ONLY)
    search = Search(as_board(board), whole_number("depth", depth, _MOST_DEPTH), limits)
    try:
        search.ledger = Ledger(store, search.ledger.job, whole)
        if alone:
            until = min(whole.spent() + alone, whole.seconds or math.inf)
            search.try_alone(replace(whole, seconds=until), search_only)
        if search.open_sides():
            with tasks_on(client, whole) as tasks:
                search.finish(tasks)
    except LimitReached as limit:
        search.fields["limit"] = str(limit)
    return search.solution(whole.spent())


def solve_piece(parcel: Parcel) -> tuple[bool | None, int, str]:
    """Whether the next player wins, the nodes, and the limit if that is unknown."""
    board, left, line = parcel.content
    try:
        return *_core.solve_piece(board._core, left, line, parcel.limits()), ""
    except LimitReached as limit:
        return None, 0, str(limit)


class Search:
    """Fills in a solution's fields step by step, so that a limit leaves what is finished."""

    def __init__(self, board: Board, depth: int, limits: Limits) -> None:
        # Workers get names alone, since they may lack the classes of the user's nodes.
        self._board, self._sent = board, board._by_names()
        self._depth, self._limits = depth, limits
        self.ledger = Ledger(None, f"solve {_digest(board._core)}")
        self._untinted = _core.is_untinted(board._core)
        self._pieces = self._from_store = self._cancelled = 0
        self.fields: dict[str, Any] = {
            "left_first": (None,) * 5,
            "right_first": (None,) * 5,
            "method": "search",
            "reason": "",
            "limit": "",
            "vertices": board._core.vertex_count(),
            "edges": board._core.edge_count(),
            "nodes": 0,
        }

    def try_alone(self, limits: Limits, search_only: bool) -> None:
        found = _core.solve(self._board._core, False, False, search_only, None, limits)
        self.fields |= found | {"limit": ""}

    def open_sides(self) -> list[Side]:
        """Without tints the colours can be swapped, so Left's answer is Right's too."""
        sides = [_LEFT] if self._untinted else [_LEFT, _RIGHT]
        return [side for side in sides if self.fields[f"{side.word}_first"][0] is None]

    def finish(self, tasks: Tasks) -> None:
        self.fields["method"] = "search"
        for side in self.open_sides():
            root = Node(partial(self._moves, side.is_left), self._depth)
            self._settle(root, side, tasks)
            if root.wins is not None:
                for same in (_LEFT, _RIGHT) if self._untinted else (side,):
                    self.fields[f"{same.word}_first"] = (root.wins, root.winning_move, *[None] * 3)

    def solution(self, elapsed: float) -> Solution:
        fields: dict[str, Any] = {**self.fields, "outcome": None, "seconds": elapsed}
        if not self.open_sides():
            left, right = fields["left_first"][0], fields["right_first"][0]
            fields |= {"outcome": _core.outcome_of(left, right), "limit": ""}
            if self._pieces:
                fields["reason"] = f"{fields['reason']} {self._reason()}".lstrip()
        return solution_from(self._board, fields)

    def _reason(self) -> str:
        return (
            f"An exhaustive search in pieces shows it (solved: {self._pieces}, of which from the "
            f"store: {self._from_store}; cancelled: {self._cancelled})."
        )

    def _moves(self, left: bool, line: Line) -> list[str]:
        return _core.moves_to_try(self._board._core, left, line, True)

    def _settle(self, root: Node, side: Side, tasks: Tasks) -> None:
        """Leaves the root open only if it depends on a piece that reached a limit."""
        begun: set[Node] = set()
        while root.wins is None:
            fresh = (leaf for leaf in root.open_leaves() if leaf not in begun)
            wanted = list(islice(fresh, max(0, tasks.slots() - len(tasks.running))))
            if not wanted and not tasks.running:
                return
            if not self._recall(wanted, side):
                for leaf in wanted:
                    begun.add(leaf)
                    piece = (self._sent, side.is_left, leaf.line)
                    tasks.start(leaf, solve_piece, Parcel(piece, self._limits))
                if done := tasks.finished():
                    leaf, answer = done
                    answer = (None, 0, answer.reason) if isinstance(answer, Lost) else answer
                    self._take(side, leaf, *answer)
            moot = [leaf for leaf in tasks.running if leaf.is_moot]
            self._cancelled += len(moot)
            tasks.cancel(moot)

    def _recall(self, leaves: list[Node], side: Side) -> bool:
        """Settles those that the store has, and says whether there was any."""
        known = [leaf for leaf in leaves if _task(side, leaf) in self.ledger.earlier]
        for leaf in known:
            leaf.settle(self.ledger.earlier[_task(side, leaf)])
        self._pieces += len(known)
        self._from_store += len(known)
        return bool(known)

    def _take(self, side: Side, leaf: Node, wins: bool | None, nodes: int, limit: str) -> None:
        if wins is None:
            self.fields["limit"] = f"in one piece, {limit}"
            return
        self.ledger.keep(_task(side, leaf), wins)
        self._pieces += 1
        self.fields["nodes"] += nodes
        leaf.settle(wins)


def _task(side: Side, leaf: Node) -> str:
    return json.dumps([side.word, *leaf.line])


def _digest(board: _core.Board) -> str:
    """Stores hold it, so its parts and their order are fixed."""
    marks = [board.marks()[kind] for kind in ("left", "right", "tint_left", "tint_right", "remove")]
    return hashlib.sha256(json.dumps([board.vertices(), board.edges(), marks]).encode()).hexdigest()
