from enum import Enum


class Outcome(str, Enum):
    """Who wins: the next (first) player, the previous (second), or Left or Right whoever starts.

    Each is equal to its letter.
    """

    N = "N"
    P = "P"
    L = "L"
    R = "R"

    __str__ = str.__str__
    __hash__ = str.__hash__

    def __repr__(self) -> str:
        return f"Outcome.{self.name}"


def outcome_of(letter: str | None) -> Outcome | None:
    return None if letter is None else Outcome(letter)
