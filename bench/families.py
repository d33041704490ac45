"""How many seeded families `prove` settles unaided within a minute each, on two threads.

python bench/families.py [--seed S] [--count N] [--beside PROGRAM] [KIND...]
"""

import argparse
import json
import random
import statistics
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from measure import SNORTLAB, measure, print_table

LIMITS = ("--threads", "2", "--memory-limit", "4G", "--time-limit", "60")
# The rows of each kind of family, and whether it has tints in place of added and removed points.
KINDS = {"three-rows": (3, False), "tints": (3, True), "two-rows": (2, False)}
STEPS = ((1, 0), (0, 1), (1, 1), (-1, 0), (0, -1), (-1, -1))
REACH = 4
# The places are chosen on a member of this length, whose two ends are far apart.
LENGTH = 100

Point = tuple[int, int]


@dataclass
class Family:
    rows: int
    added: list[Point] = field(default_factory=list)
    marks: dict[Point, str] = field(default_factory=dict)

    def near_the_ends(self) -> list[Point]:
        columns = [*range(1, REACH + 1), *range(LENGTH - REACH + 1, LENGTH + 1)]
        return [(i, j) for i in columns for j in range(1, self.rows + 1)]

    def free_neighbours(self) -> list[Point]:
        """Those that lie within reach of an end, and at most one row outside the strip."""
        own = self.near_the_ends() + self.added
        around = {(i + a, j + b) for i, j in own for a, b in STEPS} - set(own)
        return sorted(
            (i, j) for i, j in around if 0 <= j <= self.rows + 1 and not REACH < i <= LENGTH - REACH
        )

    def arguments(self) -> list[str]:
        """End vertices go by their names, which every release reads."""
        board, options = f"tri:n,{self.rows}", []
        for i, j in self.added:
            if 1 <= j <= self.rows:
                board += f"+L{j}" + "'" * -i if i < 1 else f"+R{j}" + "'" * (i - LENGTH - 1)
            else:
                options += ["--add", place((i, j))]
        for point, option in self.marks.items():
            options += [option, place(point)]
        return [board, *options]


def place(point: Point) -> str:
    i, j = point
    return f"({i if i <= REACH else 'n' if i == LENGTH else f'n{i - LENGTH:+}'},{j})"


def seeded(kind: str, seed: int, count: int) -> list[list[str]]:
    rows, is_tinted = KINDS[kind]
    rng = random.Random(seed)
    families: dict[frozenset[object], list[str]] = {}
    while len(families) < count:
        family = Family(rows)
        for _ in range(rng.randint(1, 3)):
            if is_tinted or rng.random() < 0.5:
                option = rng.choice(["--tint-left", "--tint-right"]) if is_tinted else "--remove"
                family.marks[rng.choice(family.near_the_ends())] = option
            else:
                family.added.append(rng.choice(family.free_neighbours()))
        families[frozenset([*family.added, *family.marks.items()])] = family.arguments()
    return list(families.values())


def seconds_to_prove(program: str, family: Sequence[str]) -> float | str:
    """Or why there is no figure."""
    run = measure([program, "prove", *family, "--json", *LIMITS], quiet=True)
    if run.code == 2:
        return "refused"
    if not run.output:
        return "failed"
    return round(run.seconds, 1) if json.loads(run.output)["proved"] else "open"


def summary(results: Sequence[float | str]) -> str:
    times = [result for result in results if isinstance(result, float)]
    stated = len(results) - results.count("refused")
    median = f", median {statistics.median(times):.1f} s" if times else ""
    return f"{len(times)} of {stated}{median}"


def rows_for(families: Sequence[list[str]], programs: Sequence[str]) -> Iterator[Sequence[object]]:
    results = []
    for family in families:
        results.append([seconds_to_prove(program, family) for program in programs])
        yield [f"`{' '.join(family)}`", *results[-1]]
    yield ["Proved", *map(summary, zip(*results, strict=True))]


def main(arguments: Sequence[str] = ()) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kinds", nargs="*", default=list(KINDS), help=", ".join(KINDS))
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=60)
    parser.add_argument("--beside", nargs=1, default=[], help="another build of snortlab")
    chosen = parser.parse_args(arguments)
    programs = [SNORTLAB, *chosen.beside]
    for kind in chosen.kinds:
        families = seeded(kind, chosen.seed, chosen.count)
        print_table(kind, ["Family", *programs], rows_for(families, programs))


if __name__ == "__main__":
    main(sys.argv[1:])
