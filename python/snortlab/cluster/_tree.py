"""The top of a game's tree. Its leaves are the pieces that workers solve."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import chain, zip_longest

Line = tuple[str, ...]

# The moves come best first, so after this many losing ones the others are expected to lose too.
_LOSSES_BEFORE_BREADTH = 2


class Node:
    """The position after a line of moves. `wins` is for the player to move, and None while open."""

    def __init__(
        self,
        moves: Callable[[Line], list[str]],
        depth: int,
        line: Line = (),
        parent: Node | None = None,
    ) -> None:
        self.line = line
        self.wins: bool | None = None
        self._moves = moves
        self._depth = depth
        self._parent = parent

    @cached_property
    def children(self) -> list[Node]:
        moves = self._moves(self.line) if self._depth > 0 else []
        return [Node(self._moves, self._depth - 1, (*self.line, move), self) for move in moves]

    @property
    def winning_move(self) -> str | None:
        return next((child.line[-1] for child in self.children if child.wins is False), None)

    @property
    def is_moot(self) -> bool:
        """Whether it, or a position above it, is settled."""
        return self.wins is not None or (self._parent is not None and self._parent.is_moot)

    def settle(self, wins: bool) -> None:
        """A move to a lost position wins, and a position whose moves all lead to wins is lost."""
        self.wins = wins
        parent = self._parent
        if parent is None or parent.wins is not None:
            return
        if not wins:
            parent.settle(True)
        elif all(child.wins for child in parent.children):
            parent.settle(False)

    def open_leaves(self) -> Iterator[Node]:
        """In the order in which they are likely to be needed. A node with no move is a leaf too."""
        if self.wins is not None:
            return
        if not self.children:
            yield self
            return
        below = [child.open_leaves() for child in self.children]
        if sum(child.wins is True for child in self.children) < _LOSSES_BEFORE_BREADTH:
            yield from chain(*below)
        else:
            yield from filter(None, chain.from_iterable(zip_longest(*below)))
