"""The compiler keeps the layers of docs/architecture.md apart."""

import json
import re
import shlex
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build"
PORTABLE = ["core/*", "solve/*", "prove/*", "text/*", "study/*", "api/portable", "explorer"]


def include_from(folder, header):
    """Preprocesses an include of the header as the folder's own files are compiled."""
    entries = json.loads((BUILD / "compile_commands.json").read_text())
    # In a unity build the entry is for a file that includes those of the folder.
    inside = f'#include "{ROOT / folder}/'
    entry = next(
        one
        for one in entries
        if Path(one["file"]).parent == ROOT / folder
        or ("/Unity/" in one["file"] and inside in Path(one["file"]).read_text())
    )
    compiler, *flags = shlex.split(entry["command"])
    paths = [flag for flag in flags if flag.startswith(("-I", "-std"))]
    return subprocess.run(
        [compiler, *paths, "-E", "-x", "c++", "-"],
        input=f'#include "{header}"\n',
        cwd=entry["directory"],
        capture_output=True,
        text=True,
    )


@pytest.mark.parametrize(
    ("folder", "allowed", "forbidden"),
    [
        ("src/core/cgt", "base/budget.hpp", "graph/graph.hpp"),
        ("src/core/check", "graph/graph.hpp", "game/position.hpp"),
        ("src/core/check", "certificate/strip.hpp", "certificate_io/json.hpp"),
        ("src/solve/outcome", "game/position.hpp", "prover/board_prover.hpp"),
        ("src/prove/window", "strategy/attempt.hpp", "prover/board_prover.hpp"),
        ("src/text/explain", "follow/pilot.hpp", "strategy/attempt.hpp"),
        ("src/text/draw", "game/position.hpp", "posix/files.hpp"),
        ("src/api/portable", "decide/decider.hpp", "census/store.hpp"),
        ("src/explorer", "snortlab/solve.hpp", "decide/decider.hpp"),
        ("apps/cli", "base/text.hpp", "graph/graph.hpp"),
        ("apps/server", "snortlab/limits.hpp", "draw/scene.hpp"),
        ("python/src", "snortlab/board.hpp", "graph/graph.hpp"),
    ],
)
def test_a_forbidden_include_does_not_compile(folder, allowed, forbidden):
    assert include_from(folder, allowed).returncode == 0
    assert list(ROOT.glob(f"src/*/{forbidden}"))
    refused = include_from(folder, forbidden)
    assert refused.returncode != 0 and forbidden in refused.stderr


def system_calls(patterns):
    libraries = [path for one in patterns for path in BUILD.glob(f"src/{one}/libsnortlab_*.a")]
    assert len(libraries) >= len(patterns)
    symbols = subprocess.check_output(["nm", "-C", "--undefined-only", *libraries], text=True)
    system = (
        r"f?open(64)?|read|write|poll|fork|posix_spawnp?|getenv|sysconf|sched_getaffinity"
        r"|sqlite3_\w+|SQLite::.*|inflate\w*|ag[a-z]+|gv[A-Z]\w+"
        r"|std::basic_(i|o|)(fstream|filebuf).*|std::filesystem::(?!__cxx11::path)\w+\(.*"
    )
    return set(re.findall(rf"^ +U ({system})$", symbols, re.MULTILINE))


def test_the_portable_layers_call_nothing_of_the_system():
    assert system_calls(PORTABLE) == set()
    assert system_calls(["system/*"]) != set()
