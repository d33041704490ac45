"""Each kind of question through each front end, in CPU seconds on one thread.

The static page is timed too, by the clock, once `make site` has built it.
"""

import json
import random
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial

from hard_boards import KINDS, graph6
from measure import ROOT, SNORTLAB, measure, print_table

sys.path.insert(0, str(ROOT / "build" / "python"))
import snortlab

SEED = 11
# Shorter times count as this long, which is about twice what it takes to start the program.
LEAST_SECONDS = 0.02
MOST_SECONDS = 20
DOORS = ("Command", "`calc`", "`census`", "Python", "Page")


@dataclass(frozen=True)
class Question:
    command: list[str]
    expression: str
    field: str | None
    python: Callable[[], object]
    page: tuple[str, Mapping[str, object]] | None


def boards() -> Iterator[tuple[str, str, bool]]:
    """A name, the board, and whether its canonical form is within reach."""
    rng = random.Random(SEED)

    def board(kind: str, size: int) -> str:
        return "g6:" + graph6(size, KINDS[kind][0](rng, size))

    for kind, small, large in (("strip3", 27, 60), ("patch", 26, 52), ("tree", 24, 48)):
        yield f"{kind}-{small}", board(kind, small), True
        yield f"{kind}-{large}", board(kind, large), False
    yield "sum-3x8", " + ".join(board("tree", 8) for _ in range(3)), True
    yield "sum-5x12", " + ".join(board("tree", 12) for _ in range(5)), False
    yield "equal-tree-85", "g6:" + graph6(85, [((v - 1) // 4, v) for v in range(1, 85)]), True


def questions(board: str, has_form: bool) -> Iterator[tuple[str, Question]]:
    game, fields = f'snort("{board}")', {"board": board}

    def call(function: Callable[..., object]) -> Callable[[], object]:
        return partial(function, board, threads=1, time_limit=MOST_SECONDS)

    solve, page = call(snortlab.solve), ("outcome", fields)
    yield "Outcome", Question(["solve", board], f"{game} > 0", "outcome", solve, page)
    stops = ["value", board, "--stops"]
    yield "Stop", Question(stops, f"left_stop({game})", "left_stop", call(snortlab.stops), None)
    heat, page = ["value", board, "--temperature"], ("temperature", fields)
    python = call(snortlab.temperature)
    yield "Temperature", Question(heat, f"temperature({game})", "temperature", python, page)
    if not has_form:
        return
    yield "Value", Question(["value", board], game, None, call(snortlab.value), ("value", fields))

    whole = snortlab.Board(board)
    u, v = whole.vertices[0], whole.vertices[len(whole.vertices) // 2]
    both = f"{board} + {board}"
    names = snortlab.Board(both).vertices
    left, right = names[0], names[len(names) // 2 + len(names) // 4]
    difference = whole.play(u, "left") - whole.play(v, "left")
    yield (
        "Comparison",
        Question(
            ["solve", both, "--left", str(left), "--right", str(right)],
            f'snort("{board}", left="{u}") >= snort("{board}", left="{v}")',
            None,
            partial(snortlab.solve, difference, threads=1, time_limit=MOST_SECONDS),
            ("outcome", {"board": both, "left": [left], "right": [right]}),
        ),
    )


def in_program(*arguments: str) -> float:
    run = measure(
        [SNORTLAB, *arguments, "--threads", "1", "--time-limit", str(MOST_SECONDS)], quiet=True
    )
    if run.code != 0:
        sys.exit(f"no answer to {arguments}")
    return run.cpu_seconds


def in_page(requests: list[tuple[str, Mapping[str, object]] | None]) -> list[float | None]:
    if not (ROOT / "build" / "site" / "engine.wasm").exists():
        return [None] * len(requests)
    command = ["node", str(ROOT / "bench" / "page.js")]
    done = subprocess.run(command, input=json.dumps(requests), stdout=subprocess.PIPE, text=True)
    seconds: list[float | None] = json.loads(done.stdout)
    return seconds


def rows() -> Iterator[list[str]]:
    cases = [
        (kind, name, board, question)
        for name, board, has_form in boards()
        for kind, question in questions(board, has_form)
    ]
    pages = in_page([question.page for *_, question in cases])
    for (kind, name, board, question), page in zip(cases, pages, strict=True):
        start = time.process_time()
        question.python()
        python = time.process_time() - start
        census = in_program("census", board, "--fields", question.field) if question.field else None
        native = [in_program(*question.command), in_program("calc", question.expression)]
        times = [*native, census, python, page]
        known = [max(LEAST_SECONDS, seconds) for seconds in times[:-1] if seconds is not None]
        gaps = [max(known) / min(known), page and max(LEAST_SECONDS, page) / min(known)]
        cells = ["" if seconds is None else f"{seconds:.3f}" for seconds in times]
        yield [kind, name, *cells, *(f"{gap:.1f}" if gap else "" for gap in gaps)]


def main() -> None:
    header = ["Question", "Board", *DOORS, "Slowest by quickest", "Page by quickest"]
    print_table("One question by each door", header, rows())


if __name__ == "__main__":
    main()
