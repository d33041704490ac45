"""Snort on any graph: who wins and why, checked proofs, exact values, censuses and figures.

>>> import snortlab
>>> print(snortlab.solve("grid:4,4").outcome)
P

`snortlab.cluster` runs the long jobs on Dask.
"""

from . import _core
from ._board import Board
from ._census import Census, census
from ._core import InputError, LimitReached
from ._drawing import draw, strategy
from ._figure import Figure
from ._game import Game, Thermograph
from ._heat import Heat, temperature, thermograph
from ._hunt import Find, Hunt, hunt
from ._limits import Progress
from ._outcome import Outcome
from ._proof import (
    Explanation,
    FamilyCase,
    MemberBounds,
    OpenCase,
    Proof,
    Verdict,
    check,
    explain,
    prove,
)
from ._solve import FirstMove, Move, Solution, rank_moves, solve, stops, value

__version__: str = _core.version
__all__ = [
    "Board",
    "Census",
    "Explanation",
    "FamilyCase",
    "Figure",
    "Find",
    "FirstMove",
    "Game",
    "Heat",
    "Hunt",
    "InputError",
    "LimitReached",
    "MemberBounds",
    "Move",
    "OpenCase",
    "Outcome",
    "Progress",
    "Proof",
    "Solution",
    "Thermograph",
    "Verdict",
    "census",
    "check",
    "draw",
    "explain",
    "hunt",
    "prove",
    "rank_moves",
    "solve",
    "stops",
    "strategy",
    "temperature",
    "thermograph",
    "value",
]

# Pickles and tracebacks then name the package, whichever private file holds the definition.
for _name in __all__:
    if isinstance(globals()[_name], type):
        globals()[_name].__module__ = __name__
