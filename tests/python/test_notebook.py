from pathlib import Path

import nbformat
from jupyter_client import AsyncKernelManager
from jupyter_client.kernelspec import KernelSpecManager
from nbclient import NotebookClient

NOTEBOOK = Path(__file__).parents[2] / "examples" / "open-case.ipynb"


def test_the_notebook_reaches_the_open_case(tmp_path):
    notebook = nbformat.read(NOTEBOOK, as_version=4)
    # With no folders of kernels to look in, the kernel is this Python.
    specs = KernelSpecManager(kernel_dirs=[])
    kernel = AsyncKernelManager(ip="127.0.0.1", kernel_spec_manager=specs)
    NotebookClient(notebook, km=kernel, timeout=300).execute(cwd=str(tmp_path), cleanup_kc=True)

    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert sum("image/svg+xml" in output.get("data", {}) for output in outputs) == 5
    assert not [output for output in outputs if output.get("name") == "stderr"]
    last = "".join(output.text for output in notebook.cells[-1].outputs)
    assert last.startswith("True N") and "tri:n,3+R2+R3" in last and "odd" in last
