"""`make formal` from nothing, and its checker on each theorem, the atlas and the largest boards."""

import gzip
import json
import shutil
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from measure import ROOT, SNORTLAB, Run, measure, print_table

VERIFIED = str(ROOT / "build" / "snortlab-verified")
# Two theorems whose certificates are not stored, and two large boards.
BOARDS = ("tri:n,2+4R2", "tri:n,3+leaf(k,2)", "tri:1000,1000", "tri:20001,3+R2+R3")


def succeeding(*command: str) -> Run:
    run = measure(command)
    if run.code != 0:
        raise SystemExit(f"{' '.join(command)} failed:\n{run.output}")
    return run


def build_rows() -> Iterator[Sequence[str]]:
    shutil.rmtree(ROOT / "formal" / ".lake", ignore_errors=True)
    for target in ("formal", "formal-chain"):
        run = succeeding("make", "-C", str(ROOT), target)
        times = [f"{run.seconds:.0f} s", f"{run.cpu_seconds:.0f} s"]
        yield [f"`make {target}`", *times, f"{run.peak_mb:.0f} MB"]


def compared(name: str, files: Sequence[str]) -> Sequence[str]:
    megabytes = sum(Path(file).stat().st_size for file in files) / 2**20
    runs = succeeding(SNORTLAB, "check", *files), succeeding(VERIFIED, *files)
    times = [f"{run.cpu_seconds:.2f} s" for run in runs]
    return [name, f"{megabytes:.1f} MB", *times, f"{runs[1].peak_mb:.0f} MB"]


def checking(name: str, proofs: Sequence[Sequence[str]]) -> Sequence[str]:
    with tempfile.TemporaryDirectory() as folder:
        files = [f"{folder}/{k}.json" for k in range(len(proofs))]
        for arguments, file in zip(proofs, files, strict=True):
            command = [SNORTLAB, "prove", *arguments, "--threads", "1", "-o", file]
            subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        return compared(name, files)


def checking_rows() -> Iterator[Sequence[str]]:
    for stored in sorted((ROOT / "docs" / "mathematics" / "certificates").glob("*.json.gz")):
        with tempfile.NamedTemporaryFile() as file:
            Path(file.name).write_bytes(gzip.decompress(stored.read_bytes()))
            yield compared(f"`{stored.stem}`", [file.name])
    atlas = (ROOT / "docs" / "mathematics" / "atlas.jsonl").read_text()
    rows = [json.loads(line) for line in atlas.splitlines()]
    proofs = [(row["family"], "--parity", row["parity"], "--recipe", row["recipe"]) for row in rows]
    yield checking(f"The atlas's {len(rows)}", proofs)
    for board in BOARDS:
        yield checking(f"`{board}`", [[board]])


def main() -> None:
    print_table(
        "Lean from nothing", ["Command", "Time", "CPU time", "Largest process"], build_rows()
    )
    header = ["Certificates", "Size", "`check`", "`snortlab-verified`", "Its memory"]
    print_table("Checking (CPU time)", header, checking_rows())


if __name__ == "__main__":
    main()
