"""Writing files, by the same rules as the command line."""

from __future__ import annotations

import os
from pathlib import Path
from typing import TypeAlias

from . import _core
from ._limits import StrPath, encoded
from ._warnings import warn

#: The files from which a result was made. Saving it must not overwrite them.
Inputs: TypeAlias = tuple[bytes, ...]


def files_named(source: object) -> Inputs:
    if isinstance(source, str | os.PathLike) and os.path.isfile(source):
        return (os.path.abspath(encoded(source)),)
    return ()


def require_writable(path: StrPath, inputs: Inputs) -> None:
    _core.require_writable(encoded(path), inputs)


def write_file(path: StrPath, content: bytes, inputs: Inputs, *, finished: bool) -> Path:
    """Returns the file that was written. An unfinished result goes beside an older file."""
    written, notice = _core.write_file(encoded(path), content, inputs, finished)
    if notice:
        warn(notice)
    return Path(os.fsdecode(written))
