import json
import os
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent


class Program:
    """The built program. The variable SNORTLAB chooses another build."""

    path = os.environ.get("SNORTLAB", str(ROOT / "build" / "snortlab"))

    def __call__(self, *arguments, code=0, stdin="", cwd=None):
        """Runs it, asserts the exit code, and returns the finished process."""
        command = [self.path, *map(str, arguments)]
        done = subprocess.run(
            command, input=stdin, cwd=cwd, capture_output=True, encoding="utf-8", timeout=300
        )
        assert done.returncode == code, done.stdout + done.stderr
        return done

    def json(self, *arguments, **options):
        return json.loads(self(*arguments, "--json", **options).stdout)


@pytest.fixture(scope="session")
def snortlab():
    return Program()
