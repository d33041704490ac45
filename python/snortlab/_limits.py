"""What a computation may use, and the checks of other small arguments."""

from __future__ import annotations

import math
import operator
import os
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TypedDict, TypeVar

from . import _core
from ._core import InputError

StrPath = str | os.PathLike[str]
Meaning = TypeVar("Meaning")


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
    # By time.monotonic, so that one limit spans several calls. None: the time begins with each.
    began: float | None = None

    def spent(self) -> float:
        return 0 if self.began is None else time.monotonic() - self.began

    def report(self, seconds: float, nodes: int, memory_bytes: int, stage: bytes) -> None:
        if self.progress is not None:
            self.progress(Progress(seconds, nodes, memory_bytes, os.fsdecode(stage)))


DEFAULT_LIMITS = Limits()


def limits_from(options: LimitOptions) -> Limits:
    for name in options.keys() - LimitOptions.__annotations__.keys():
        raise TypeError(f"unexpected keyword argument {name!r}")
    return Limits(
        whole_number("threads", options.get("threads")),
        seconds("time_limit", options.get("time_limit")),
        memory_bytes(options.get("memory_limit")),
        options.get("progress"),
        time.monotonic(),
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


def choice(name: str, given: str, choices: Mapping[str, Meaning]) -> Meaning:
    if given not in list(choices):
        raise InputError(f"{name} must be one of {', '.join(choices)}, not {given!r}")
    return choices[given]


def encoded(path: StrPath) -> bytes:
    """For a file's name, or text that may be one."""
    text = os.fsencode(path)
    if b"\0" in text:
        raise InputError(f"{path!r} holds a null character")
    return text
