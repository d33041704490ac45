"""The launcher needs only what POSIX gives, so it runs here with BusyBox's tools alone."""

import os
import shutil
import subprocess
from pathlib import Path

from programs import needs

ROOT = Path(__file__).resolve().parents[2]


def script(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{text}\n")
    path.chmod(0o755)


def test_it_builds_just_when_a_source_has_changed(tmp_path):
    clone, tools = tmp_path / "a clone", tmp_path / "tools"
    script(clone / "scripts" / "install-packages", "")
    script(clone / "build" / "snortlab", 'echo "ran $1"')
    script(tools / "make", "test -e CMakeLists.txt && echo made")
    for name in ("dirname", "find", "readlink", "touch"):
        (tools / name).symlink_to(needs("busybox"))
    for name in ("CMakeLists.txt", "apps", "cmake", "include", "src", "web"):
        (clone / name).touch()
    shutil.copy(ROOT / "snortlab", clone)
    (tmp_path / "near").symlink_to("a clone/snortlab")
    (tools / "far").symlink_to(tmp_path / "near")

    def builds():
        command = [tools / "far", "two words"]
        done = subprocess.run(command, env={"PATH": tools}, capture_output=True, text=True)
        assert (done.returncode, done.stdout) == (0, "ran two words\n"), done.stderr
        return "made" in done.stderr

    assert builds()
    assert not builds()
    os.utime(clone / "build" / "launched", (0, 0))
    assert builds()
