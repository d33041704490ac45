"""Other people's machines: caps, file systems, missing libraries and accounts without root."""

import os
import re
import resource
import shutil
import subprocess
from pathlib import Path

import pytest
from test_launcher import script

ROOT = Path(__file__).resolve().parents[2]
PROOF = ROOT / "docs" / "mathematics" / "open-case.json"


def run(*command, **options):
    return subprocess.run(
        list(map(str, command)), capture_output=True, text=True, timeout=300, **options
    )


@pytest.mark.parametrize(
    "arguments",
    [
        ["census", "shapes:tri", "--vertices", "9", "--threads", "2"],
        ["census", "tri:n,3", "--n", "1..6", "--fields", "n,temperature", "--threads", "8"],
        ["census", "path:n", "--n", "1..12", "--fields", "n,value"],
    ],
)
def test_a_cap_on_address_space_changes_no_row(snortlab, arguments):
    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (300_000 << 10,) * 2)

    capped = run(snortlab.path, *arguments, preexec_fn=cap)
    assert (capped.returncode, capped.stdout) == (0, snortlab(*arguments).stdout), capped.stderr


NO_LOCKS = """
#include <errno.h>
#include <linux/fcntl.h>
#include <sys/syscall.h>
long syscall(long, ...);
int fcntl(int file, int command, long argument) {
  if (command != F_GETLK && command != F_SETLK) return syscall(SYS_fcntl, file, command, argument);
  errno = CAUSE;
  return -1;
}
int fcntl64(int file, int command, long argument) { return fcntl(file, command, argument); }
"""


@pytest.mark.parametrize("cause", ["ENOLCK", "ENOSYS", "EOPNOTSUPP"])
def test_a_store_says_when_file_locks_do_not_work(snortlab, tmp_path, cause):
    """As on NFS without its lock daemon, and on Lustre without the option flock."""
    library, store = tmp_path / "no-locks.so", tmp_path / "rows.db"
    compiler = ["c++", "-x", "c", "-shared", "-fPIC", f"-DCAUSE={cause}"]
    assert not run(*compiler, "-o", library, "-", input=NO_LOCKS).stderr
    census = ["census", "path:n", "--n", "1..3", "--store"]
    snortlab(*census, store)
    before = store.read_bytes()
    for command in [*census, store], [*census, "new.db"], ["merge", store, "-o", "all.db"]:
        done = run(snortlab.path, *command, cwd=tmp_path, env={**os.environ, "LD_PRELOAD": library})
        assert done.returncode == 2 and "file locks do not work" in done.stderr, done.stderr
    assert store.read_bytes() == before


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("echo one; echo '! Undefined.'; echo two; exit 1", "exit code 1: '! Undefined.'"),
        ("echo one; echo 'No format file'; exit 1", "exit code 1: 'No format file'"),
        ("echo one; echo 'No library' >&2; exit 127", "exit code 127: 'No library'"),
        ("kill -9 $$", "signal 9, and gave no cause"),
    ],
)
def test_a_failure_of_pdflatex_has_a_cause(snortlab, tmp_path, body, cause):
    script(tmp_path / "pdflatex", body)
    done = run(snortlab.path, "explain", PROOF, "-o", tmp_path / "a.pdf", env={"PATH": tmp_path})
    assert (done.returncode, done.stderr) == (2, f"snortlab: error: pdflatex failed with {cause}\n")


def test_one_message_names_all_missing_libraries(tmp_path):
    absent = [f"-DCMAKE_DISABLE_FIND_PACKAGE_{name}=ON" for name in ("fmt", "pugixml", "CLI11")]
    errors = run("cmake", "-S", ROOT, "-B", tmp_path, "-G", "Ninja", *absent).stderr
    assert errors.count("CMake Error") == 1
    assert "missing: fmt, pugixml, CLI11." in " ".join(errors.split())
    assert "apt-get install libfmt-dev libpugixml-dev libcli11-dev\n" in errors
    assert "conda install -c conda-forge cxx-compiler binutils fmt pugixml cli11\n" in errors


class Account:
    """A clone, and a PATH with the basic tools and with stand-ins that log their arguments."""

    def __init__(self, home):
        self.home, self.clone, self.tools = home, home / "clone", home / "tools"
        for folder in ("scripts", "packaging"):
            shutil.copytree(ROOT / folder, self.clone / folder)
        self.tools.mkdir()
        for name in ("bash", "basename", "dirname", "grep", "ln", "mkdir", "rm", "sed", "sort"):
            (self.tools / name).symlink_to(shutil.which(name))

    def add_conda(self):
        body = 'echo "$*" >>"$HOME/log"; mkdir -p "$5/bin"; ln -sf /bin/sh "$5/bin/emcc"'
        script(self.tools / "conda", body)

    def add_apt(self, installed):
        script(self.tools / "apt-get", 'echo "apt-get $*" >>"$HOME/log"')
        script(self.tools / "apt-cache", "")
        script(self.tools / "dpkg-query", f"printf 'installed %s\\n' {' '.join(installed)}")

    def run(self, name, *arguments):
        # Bash takes its EUID from the environment, so root can play an ordinary user.
        variables = {"PATH": self.tools, "HOME": self.home, "EUID": "1000"}
        return run(self.clone / "scripts" / name, *arguments, env=variables)

    def calls(self):
        log = self.home / "log"
        return log.read_text().splitlines() if log.exists() else []


@pytest.fixture
def account(tmp_path):
    return Account(tmp_path)


@pytest.mark.parametrize("has_apt", [False, True])
def test_without_root_or_apt_conda_installs_once(account, has_apt):
    account.add_conda()
    if has_apt:
        account.add_apt(["make"])
    for purposes in (["build"], ["build", "test"]):
        done = account.run("install-packages", *purposes)
        assert done.returncode == 0, done.stderr
    [call] = account.calls()
    assert call.startswith(f"create --yes --quiet --prefix {account.clone}/.conda ")
    assert "--override-channels -c conda-forge" in call and " nauty " in call

    with (account.clone / "packaging" / "environment.yml").open("a") as packages:
        packages.write("  - another\n")
    account.run("install-packages", "build")
    assert re.fullmatch("install .* another", account.calls()[1])


def test_without_root_or_conda_both_ways_are_named(account):
    account.add_apt(["make"])
    done = account.run("install-packages", "build")
    assert done.returncode == 2 and not account.calls()
    assert "apt-get install --no-install-recommends g++ cmake" in done.stderr
    assert "micromamba" in done.stderr


def test_a_system_that_lacks_only_the_browser_and_tex_is_used_as_it_is(account):
    packages = (ROOT / "scripts" / "debian-packages.txt").read_text()
    lines = re.findall(r"^(?:build|test) (.*)", packages, re.MULTILINE)
    account.add_apt(re.split(r"[ |]", " ".join(lines)))
    account.add_conda()
    assert account.run("install-packages", "build", "test").returncode == 0
    assert not account.calls()


@pytest.mark.parametrize(
    ("version", "is_used"), [("3.1.6", False), ("4.0.8", False), ("4.0.9", True), ("4.0.10", True)]
)
def test_an_old_emscripten_is_passed_over(account, version, is_used):
    account.add_conda()
    script(account.tools / "emcc", f"echo 'emcc (Emscripten gcc/clang-like replacement) {version}'")
    done = account.run("conda-tool", "--at-least", "emcc", "emscripten=4.0.9")
    fetched = account.home / ".cache" / "snortlab" / "emscripten-4.0.9" / "bin"
    assert done.stdout == f"{account.tools if is_used else fetched}\n", done.stderr
