"""What a computation may use, and the checks of other small arguments."""

from __future__ import annotations

import math
import operator
import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypedDict

from . import _core
from ._core import InputError

StrPath = str | os.PathLike[str]


@dataclass(frozen=True)
class Progress:
    """What a `progress` callback is told, a few times a second."""

    seconds: float
    nodes: int
    memory_bytes: int
    stage: str


class LimitOptions(TypedDict, total=False):
    threads: int | None
    time_limit: float | None
    memory_limit: int | str | None
    progress: Callable[[Progress], object] | None


@dataclass(frozen=True)
class Limits:
    """As the extension module reads them. Zero stands for the default."""

    threads: int = 0
    seconds: float = 0
    memory_bytes: int = 0
    progress: Callable[[Progress], object] | None = None

    def report(self, seconds: float, nodes: int, memory_bytes: int, stage: str) -> None:
        if self.progress is not None:
            self.progress(Progress(seconds, nodes, memory_bytes, stage))


DEFAULT_LIMITS = Limits()


def limits_from(options: LimitOptions) -> Limits:
    for name in options.keys() - LimitOptions.__annotations__.keys():
        raise TypeError(f"unexpected keyword argument {name!r}")
    return Limits(
        whole_number("threads", options.get("threads")),
        seconds("time_limit", options.get("time_limit")),
        memory_bytes(options.get("memory_limit")),
        options.get("progress"),
    )


def whole_number(name: str, number: int | None, most: int = 2**31 - 1) -> int:
    if number is None:
        return 0
    if not 1 <= operator.index(number) <= most:
        raise InputError(f"{name} must be a whole number from 1 to {most}, not {number}")
    return operator.index(number)


def seconds(name: str, number: float | None) -> float:
    if number is None:
        return 0
    if not 0 < float(number) < math.inf:
        raise InputError(f"{name} must be a positive number of seconds, not {number}")
    return float(number)


def memory_bytes(size: int | str | None) -> int:
    return 0 if size is None else _core.parse_memory_size(str(size))


def choice(name: str, given: str, choices: Sequence[str]) -> int:
    """The place of `given` among the choices."""
    if given not in choices:
        raise InputError(f"{name} must be one of {', '.join(choices)}, not {given!r}")
    return choices.index(given)


def encoded(path: StrPath) -> bytes:
    """For a file's name, or text that may be one."""
    text = os.fsencode(path)
    if b"\0" in text:
        raise InputError(f"{path!r} holds a null character")
    return text
