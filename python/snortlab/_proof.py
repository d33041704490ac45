"""Finding certificates, checking them and explaining them."""

from __future__ import annotations

import html
import os
from base64 import b64encode
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any, Literal

from . import _core
from ._board import (
    MOST_VERTICES_SHOWN,
    BoardLike,
    Player,
    Point,
    Vertices,
    as_board,
    family_with,
    is_left,
    stated_split,
    wrap_board,
)
from ._core import InputError, LimitReached
from ._figure import Figure
from ._limits import LimitOptions, StrPath, choice, encoded, limits_from, whole_number
from ._outcome import Outcome, outcome_of
from ._output import Inputs, files_named, require_writable, write_file

if TYPE_CHECKING:
    from typing_extensions import Unpack

_PARITIES = {"odd": "odd", "even": "even"}
_MARKS = {kind: kind for kind in ("left", "right", "tint_left", "tint_right", "remove")}
_SECONDS_TO_DRAW = 10
_LONGEST_MEMBER = 40_000


@dataclass(frozen=True)
class FamilyCase:
    """The class of a family's boards for n = start, start + step, and so on. None if it is open.

    One finite game on a window of `window` vertices, with a strategy of `positions` positions,
    proves every n from `n0` on. Each smaller n has a certificate of its own. In a family with k
    alone these tell of k. With both, `k_start`, `k_step` and `k0` do, and a step may be 0. If k is
    a place, n - k must also be the first number of `gap` plus a multiple of the second.
    """

    start: int
    step: int
    outcome: Outcome | None
    n0: int
    window: int
    first_move: str
    isometry: str
    recipe: str
    positions: int
    k_start: int = 0
    k_step: int = 0
    k0: int = 0
    gap: tuple[int, int] | None = None


@dataclass(frozen=True)
class MemberBounds:
    """Bounds on the temperature or the mean of the members that are named as in a FamilyCase.

    A step of 0 is one member.
    """

    start: int
    step: int
    least: Fraction
    greatest: Fraction
    k_start: int = 0
    k_step: int = 0
    gap: tuple[int, int] | None = None


@dataclass(frozen=True)
class OpenCase:
    """What is known of a case that has no proof. Each text may be empty.

    `members` has the class of each small n, or k, or (n, k), that search settled.
    """

    case: FamilyCase
    members: dict[Any, Outcome]
    conjecture: str
    nearest_miss: str
    advice: str


@dataclass(frozen=True)
class Proof:
    """True if the checker accepted a certificate for all that was asked.

    If not, `refutation` says why your split is wrong, or `limit` why no proof was found. A family
    has `cases`, and `exceptions` for the small n, or k, or (n, k), that differ from their case.
    `open` tells what is known of the cases that have no proof, and `left_out` names the members on
    which its marks are impossible. Its `outcome` is None unless one
    class holds for every member that was asked about. A proof on temperatures has `temperatures` in
    place of cases, and `means` if the family has stones or tints.
    """

    proved: bool
    outcome: Outcome | None
    method: str
    claim: str
    explanation: str = field(repr=False)
    certificate: str | None = field(repr=False)
    refutation: str | None
    limit: str | None
    cases: list[FamilyCase]
    exceptions: dict[Any, Outcome]
    _text: str = field(repr=False, compare=False)
    left_out: tuple[str, ...] = ()
    temperatures: tuple[MemberBounds, ...] = ()
    means: tuple[MemberBounds, ...] = ()
    _inputs: Inputs = field(default=(), repr=False, compare=False)
    open: tuple[OpenCase, ...] = ()

    def save(self, path: StrPath) -> Path:
        """Writes the certificate, which `snortlab check` reads; or as .tex or .pdf, the proof.

        Returns the file. A proof with open cases replaces no older file, but goes beside it.
        """
        ending = Path(path).suffix.lower()
        if ending in (".svg", ".png"):
            raise InputError(f"{path}: a certificate is JSON; `strategy` makes a figure")
        if ending in (".tex", ".pdf"):
            return _explain_to(path, [self], _Style(), {})[1]
        return write_file(path, _certificate_of(self), self._inputs, finished=self.proved)

    def figure(
        self,
        n: int | None = None,
        k: int | None = None,
        *,
        first: Player = "left",
        **limits: Unpack[LimitOptions],
    ) -> Figure:
        """The certificate's strategy; for a family on one member, by default the proof's base."""
        member = whole_number("n", n, _LONGEST_MEMBER), whole_number("k", k, _LONGEST_MEMBER)
        left, given = is_left("first", first), limits_from(limits)
        return Figure(
            _core.draw_proof(_certificate_of(self), *member, left, given)[0], self._inputs
        )

    def __bool__(self) -> bool:
        return self.proved

    def __str__(self) -> str:
        return self._text

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(self._text)

    def _repr_html_(self) -> str | None:
        """The words and the figure. Without a figure, a notebook falls back on the plain words."""
        try:
            limits = limits_from({"time_limit": _SECONDS_TO_DRAW})
            drawn, size, claim = _core.draw_proof(_certificate_of(self), 0, 0, True, limits)
            if size > MOST_VERTICES_SHOWN:
                return None
            image = b64encode(Figure(drawn).svg(time_limit=_SECONDS_TO_DRAW).encode()).decode()
        except (InputError, LimitReached):
            return None
        lines = "".join(f"<p>{html.escape(line)}</p>" for line in self._text.splitlines())
        caption = html.escape(f"{claim} {drawn.caption()}" if self.cases else claim)
        return (
            f'{lines}<figure><img alt="The strategy" src="data:image/svg+xml;base64,{image}">'
            f"<figcaption>{caption}</figcaption></figure>"
        )


@dataclass(frozen=True)
class Verdict:
    """True if the certificate is valid. It then proves `claim`; otherwise see `reason`.

    For a family, `cases` (with `start`, `step`, `outcome` and `n0`) and `exceptions` say which n.
    """

    valid: bool
    claim: str | None
    outcome: Outcome | None
    reason: str | None
    cases: list[FamilyCase] | None = field(default=None, compare=False)
    exceptions: dict[Any, Outcome] | None = field(default=None, compare=False)
    left_out: tuple[str, ...] = field(default=(), compare=False)
    temperatures: tuple[MemberBounds, ...] = field(default=(), compare=False)
    means: tuple[MemberBounds, ...] = field(default=(), compare=False)

    def __bool__(self) -> bool:
        return self.valid


@dataclass(frozen=True)
class Explanation:
    """A proof of `claim` that a person can read.

    A reader of the whole proof must check `positions` diagrams, of which `shown` are in `text`.
    """

    claim: str
    positions: int
    shown: int
    text: str = field(repr=False)

    def __str__(self) -> str:
        return self.text.rstrip()

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(str(self))


def prove(
    board: BoardLike,
    *,
    parity: Literal["odd", "even"] | None = None,
    recipe: str = "",
    marks: Mapping[str, str | Iterable[str]] | None = None,
    add: Point | Iterable[Point] = (),
    leaf: Point | Iterable[Point] = (),
    temperature: bool = False,
    smallest: bool = False,
    max_window: int | None = None,
    first_move: Hashable = None,
    ignore: Vertices = None,
    ignore_edges: Iterable[tuple[Hashable, Hashable]] = (),
    **limits: Unpack[LimitOptions],
) -> Proof:
    """Proves who wins a board, or a family such as "tri:n,3+R2+R3" for every n.

    These are for a family: `parity`, `recipe`, `add` and `leaf` such as "n-1,4" and "k,1", `marks`
    such as {"tint_left": "1,1 n,3"}, and `temperature`, which bounds every member's temperature in
    place of its class. For a board, `first_move` (Left's), `ignore` and `ignore_edges` state a
    split of your own, to be verified or refuted. For a family, `first_move` is a hint such as
    "n,2". `smallest` spends the time limit, or 60 seconds, on the shortest proof. Limits are as in
    `solve`.
    """
    given = limits_from(limits)
    request: dict[str, object] = {
        "parity": "" if parity is None else choice("parity", parity, _PARITIES),
        "recipe": recipe,
        "marks": family_marks(marks),
        "smallest": bool(smallest),
        "temperature": bool(temperature),
        "max_window": whole_number("max_window", max_window, 60),
    }
    if isinstance(board, str) and _core.is_family(encoded(board)):
        if ignore is not None or list(ignore_edges):
            raise InputError("a split of your own is for one board: put a number for n")
        hint = ",".join(map(str, first_move)) if isinstance(first_move, tuple) else first_move
        request |= {
            "family": family_with(board, add, leaf),
            "first_move": "" if hint is None else str(hint),
            "ignore": [],
            "ignore_edges": [],
        }
        return _proof_from(_core.prove(None, request, given))
    if add != () or leaf != ():
        raise InputError("add and leaf are for a family; give them to Board for one board")
    inputs = files_named(board)
    try:
        board = as_board(board, given)
    except _core.LimitReached as limit:
        return Proof(False, None, "", "", "", None, None, str(limit), [], {}, f"Unknown: {limit}.")
    move, ignored, edges = stated_split(board, first_move, ignore, ignore_edges)
    request |= {"family": "", "first_move": move, "ignore": ignored, "ignore_edges": edges}
    return replace(_proof_from(_core.prove(board._core, request, given)), _inputs=inputs)


def check(
    subject: Proof | bytes | BoardLike,
    *,
    board: BoardLike | None = None,
    **limits: Unpack[LimitOptions],
) -> Verdict:
    """Verifies a certificate: a Proof, its JSON text, or the path of its file.

    With `board`, it is valid only if it is about that very board. Given a board or a family in
    place of a certificate, this proves it first. Raises ValueError if the certificate is
    malformed, and LimitReached if there is no verdict.
    """
    given = limits_from(limits)
    text = _certificate_in(subject, limits)
    fields = _core.check(text, given)
    if fields["valid"] and board is not None:
        certified = _core.certified_board(text, given)
        wanted = as_board(board, given)._by_names()
        if certified is None or wrap_board(certified, None) != wanted:
            other = f"the certificate is about something else: {fields['claim']}"
            return Verdict(False, None, None, other)
    fields |= _shared_fields(fields) | {key: fields[key] or None for key in ("claim", "reason")}
    if not fields["cases"]:
        fields |= {"cases": None, "exceptions": None}
    return Verdict(**fields)


@dataclass(frozen=True)
class _Style:
    depth: int | None = None
    lemmas: bool = True
    names: tuple[str, ...] = ()


def explain(
    subject: Proof | bytes | BoardLike | list[Proof | bytes | BoardLike],
    path: StrPath | None = None,
    *,
    depth: int | None = None,
    lemmas: bool = True,
    name: str | list[str] | None = None,
    **limits: Unpack[LimitOptions],
) -> Explanation:
    """Checks a certificate as `check` does, or a list of them, and writes a section of a paper.

    `path` ends in .tex, .pdf or .txt; without it the proof is plain text, by default to depth 1.
    `name` is the board's, as a formula of LaTeX, or a list with one for each certificate.
    Raises ValueError if a certificate is false, and LimitReached if it is too long to print.
    """
    depth = depth if depth in (None, 0) else whole_number("depth", depth, 10_000)
    names = [] if name is None else name if isinstance(name, list) else [name]
    if not all(isinstance(one, str) for one in names):
        raise InputError(f"name takes a string or a list of strings, not {name!r}")
    style = _Style(depth, bool(lemmas), tuple(names))
    subjects = subject if isinstance(subject, list) else [subject]
    if path is None:
        return _explanation(subjects, "", style, limits)
    return _explain_to(path, subjects, style, limits)[0]


def _explanation(
    subjects: list[Proof | bytes | BoardLike], path: StrPath, style: _Style, limits: LimitOptions
) -> Explanation:
    given = limits_from(limits)
    texts = [_certificate_in(subject, limits) for subject in subjects]
    return Explanation(
        *_core.explain(texts, encoded(path), style.depth, style.lemmas, style.names, given)
    )


def _explain_to(
    path: StrPath, subjects: list[Proof | bytes | BoardLike], style: _Style, limits: LimitOptions
) -> tuple[Explanation, Path]:
    inputs: Inputs = ()
    for subject in subjects:
        inputs += subject._inputs if isinstance(subject, Proof) else files_named(subject)
    require_writable(path, inputs)
    if all(subject.proved for subject in subjects if isinstance(subject, Proof)):
        return _explanation(subjects, path, style, limits), Path(path)
    with TemporaryDirectory() as folder:
        draft = Path(folder, Path(path).name)
        explanation = _explanation(subjects, draft, style, limits)
        return explanation, write_file(path, draft.read_bytes(), inputs, finished=False)


def family_marks(marks: Mapping[str, str | Iterable[str]] | None) -> dict[str, list[str]]:
    return {
        choice("a kind of mark", kind, _MARKS): [names] if isinstance(names, str) else list(names)
        for kind, names in (marks or {}).items()
    }


def case_from(fields: dict[str, Any]) -> FamilyCase:
    changes: dict[str, Any] = {"outcome": outcome_of(fields["outcome"])}
    return FamilyCase(**fields | changes)


def _shared_fields(fields: dict[str, Any]) -> dict[str, Any]:
    """Those that a Proof and a Verdict have in common, as Python's own types."""
    return {
        "outcome": outcome_of(fields["outcome"]),
        "cases": [case_from(case) for case in fields["cases"]],
        "exceptions": {n: Outcome(letter) for n, letter in fields["exceptions"]},
        "left_out": tuple(fields["left_out"]),
        "temperatures": tuple(MemberBounds(*one) for one in fields["temperatures"]),
        "means": tuple(MemberBounds(*one) for one in fields["means"]),
    }


def _proof_from(fields: dict[str, Any]) -> Proof:
    changes: dict[str, Any] = {
        **{key: fields[key] or None for key in ("certificate", "refutation", "limit")},
        "_text": fields["_text"].rstrip(),
        "open": tuple(
            OpenCase(case_from(case), {at: Outcome(letter) for at, letter in members}, *words)
            for case, members, *words in fields["open"]
        ),
    }
    return Proof(**fields | _shared_fields(fields) | changes)


def _certificate_of(proof: Proof) -> bytes:
    if proof.certificate is None:
        raise InputError(f"there is no certificate: {proof.refutation or proof.limit}")
    return proof.certificate.encode()


def _certificate_in(subject: Proof | bytes | BoardLike, limits: LimitOptions) -> bytes:
    if isinstance(subject, bytes):
        return subject
    if isinstance(subject, Proof):
        return _certificate_of(subject)
    if isinstance(subject, str) and subject.lstrip("\ufeff \t\r\n").startswith("{"):
        return subject.encode()
    if isinstance(subject, os.PathLike) or (isinstance(subject, str) and os.path.exists(subject)):
        try:
            with open(subject, "rb") as file:
                return file.read(_core.most_certificate_bytes + 1)
        except OSError as error:
            raise InputError(f"{subject}: cannot be read: {error.strerror}") from error
    proof = prove(subject, **limits)
    if not proof:
        raise LimitReached(proof.limit)
    return _certificate_of(proof)
