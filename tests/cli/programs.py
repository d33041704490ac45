"""The programs that an account without root may have to do without."""

import shutil

import pytest


def needs(program):
    """Skips the rest of the test unless the program is there, and returns its path."""
    return shutil.which(program) or pytest.skip(f"needs {program}")
