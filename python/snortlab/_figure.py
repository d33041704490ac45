from __future__ import annotations

from typing import TYPE_CHECKING

from . import _core
from ._limits import DEFAULT_LIMITS, LimitOptions, StrPath, encoded, limits_from
from ._output import Inputs, require_writable
from ._warnings import warn

if TYPE_CHECKING:
    from typing_extensions import Unpack


class Figure:
    """A picture, from `draw` or `strategy`. A notebook shows it, and `print` gives it as text.

    It is drawn when it is written, so that is where limits apply.
    """

    def __init__(self, core: _core.Figure, inputs: Inputs = ()) -> None:
        self._core = core
        self._inputs = inputs

    @property
    def caption(self) -> str:
        """For a strategy, how it is played. Otherwise empty."""
        return self._core.caption()

    def svg(self, **limits: Unpack[LimitOptions]) -> str:
        return _written(*self._core.svg(limits_from(limits)))

    def tikz(self, **limits: Unpack[LimitOptions]) -> str:
        return _written(*self._core.tikz(limits_from(limits)))

    def save(self, path: StrPath, **limits: Unpack[LimitOptions]) -> None:
        """As .svg, .tex or .txt; or, with the program rsvg-convert, as .png or .pdf."""
        require_writable(path, self._inputs)
        _written(*self._core.save(encoded(path), limits_from(limits)))

    def __str__(self) -> str:
        return _written(*self._core.text(DEFAULT_LIMITS))

    def __repr__(self) -> str:
        return f"<Figure: {self.caption}>" if self.caption else "<Figure>"

    def _repr_svg_(self) -> str:
        return self.svg()


def _written(text: str, warnings: list[str]) -> str:
    for warning in warnings:
        warn(warning)
    return text
