"""Imports the package from the build tree, which must be configured with SNORTLAB_PYTHON=ON."""

import os
import sys
from pathlib import Path

PACKAGE = str(Path(__file__).resolve().parents[2] / "build" / "python")
sys.path.insert(0, PACKAGE)
# For the workers and the notebook's kernel.
os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [PACKAGE, os.environ.get("PYTHONPATH")]))
