"""The examples on the pages about Python and clusters."""

import doctest
import os
import re
import subprocess
from pathlib import Path

import networkx as nx
import pytest
from loopback import loopback_only

DOCS = Path(__file__).parents[2] / "docs/reference"


def fenced(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)


@pytest.mark.parametrize("page", ["python.md", "clusters.md"])
def test_the_sessions_print_what_is_shown(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    session = doctest.DocTestParser().get_doctest(
        "\n".join(fenced(page, "python")), {}, page, page, 0
    )
    with loopback_only():
        results = doctest.DocTestRunner().run(session)
    assert results.attempted > 0 and results.failed == 0


def test_the_recipe_for_shards(snortlab, tmp_path):
    graphs = b"".join(nx.to_graph6_bytes(g, header=False) for g in nx.graph_atlas_g()[1:200])
    (tmp_path / "graphs.g6").write_bytes(graphs)
    job, join = fenced("clusters.md", "bash")
    done = subprocess.run(
        ["bash", "-ec", f"for SLURM_ARRAY_TASK_ID in {{1..16}}; do\n{job}done\n{join}"],
        cwd=tmp_path,
        env=os.environ | {"PATH": f"{Path(snortlab.path).parent}:{os.environ['PATH']}"},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0 and "(199 from the store)" in done.stderr, done.stderr
