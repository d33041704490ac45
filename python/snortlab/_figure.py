from . import _core
from ._limits import StrPath, encoded


class Figure:
    """A picture, from `draw` or `strategy`. A notebook shows it, and `print` gives it as text."""

    def __init__(self, core: _core.Figure) -> None:
        self._core = core

    @property
    def caption(self) -> str:
        """For a strategy, how it is played. Otherwise empty."""
        return self._core.caption()

    def svg(self) -> str:
        return self._core.svg()

    def tikz(self) -> str:
        return self._core.tikz()

    def save(self, path: StrPath) -> None:
        """As .svg, .tex or .txt; or, with the program rsvg-convert, as .png or .pdf."""
        self._core.save(encoded(path))

    def __str__(self) -> str:
        return self._core.text()

    def __repr__(self) -> str:
        return f"<Figure: {self.caption}>" if self.caption else "<Figure>"

    def _repr_svg_(self) -> str:
        return self.svg()
