from pathlib import Path

import nbformat
from jupyter_client import AsyncKernelManager
from jupyter_client.kernelspec import KernelSpecManager
from nbclient import NotebookClient

EXAMPLES = Path(__file__).parents[2] / "examples"


def run(name, folder):
    """The number of its figures, and what its last cell prints."""
    notebook = nbformat.read(EXAMPLES / name, as_version=4)
    # With no folders of kernels to look in, the kernel is this Python.
    specs = KernelSpecManager(kernel_dirs=[])
    kernel = AsyncKernelManager(ip="127.0.0.1", kernel_spec_manager=specs)
    NotebookClient(notebook, km=kernel, timeout=300).execute(cwd=str(folder), cleanup_kc=True)

    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert not [output for output in outputs if output.get("name") == "stderr"]
    figures = sum("image/svg+xml" in output.get("data", {}) for output in outputs)
    return figures, "".join(output.text for output in notebook.cells[-1].outputs)


def test_the_notebook_reaches_the_open_case(tmp_path):
    figures, last = run("open-case.ipynb", tmp_path)
    assert figures == 5
    assert last.startswith("True N") and "tri:n,3+R2+R3" in last and "odd" in last


def test_the_notebook_goes_from_a_census_to_a_theorem(tmp_path):
    figures, last = run("next-theorem.ipynb", tmp_path)
    assert figures == 3 and last.startswith("True") and "tricylinder:n,2 has class P" in last
    assert {file.name for file in tmp_path.iterdir()} == {"ring.json", "ring.tex", "figure.tex"}
