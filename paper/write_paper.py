"""Usage: write_paper.py [--images]

Writes build/paper.pdf, and leaves its whole source beside it as build/paper.tex. With --images it
draws the figures of the manual's mathematics again instead, by the commands in their titles.
"""

import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import from_program
from from_manual import PAGES, Writer

HERE = Path(__file__).resolve().parent
MOST_PAGES = 20
COMPUTED = {
    "certificates": from_program.certificates_table,
    "diagram": from_program.first_diagram,
    "grids": from_program.grids_table,
    "residues": from_program.residues_table,
}


def typeset(source: str, folder: Path, runs: int) -> str:
    """Leaves paper.pdf in the folder, and returns the log."""
    (folder / "paper.tex").write_text(source, "utf-8")
    for left in reversed(range(runs)):
        command = ["pdflatex", "-interaction=nonstopmode", "-halt-on-error"]
        command += ["-draftmode"] * (left > 0) + ["paper.tex"]
        done = subprocess.run(command, cwd=folder, capture_output=True, encoding="latin-1")
        if done.returncode != 0:
            sys.exit(done.stdout[done.stdout.find("\n!") :])
    return done.stdout


def write_paper() -> None:
    writer = Writer(from_program.picture)
    source = (HERE / "paper.tex").read_text("utf-8")
    source = re.sub(
        r"^\\manual\{(.*?)\}\{(.*?)\}$",
        lambda call: writer.section(call[1], call[2]),
        source,
        flags=re.M,
    )
    source = re.sub(r"^\\computed\{(\w+)\}$", lambda call: COMPUTED[call[1]](), source, flags=re.M)
    with TemporaryDirectory() as folder:
        log = typeset(source, Path(folder), runs=2)
        for name in ("paper.tex", "paper.pdf"):
            shutil.copy(Path(folder, name), HERE.parent / "build")
    pages = int(re.findall(r"\((\d+)\s+pages", log)[-1])
    if faults := re.findall(r"^Overfull.*|.*undefined.*", log, re.M):
        sys.exit("\n".join(faults))
    if pages > MOST_PAGES:
        sys.exit(f"the paper has {pages} pages, and should have at most {MOST_PAGES}")
    print(f"build/paper.pdf has {pages} pages")


def write_image(file: Path, command: str) -> None:
    if command.startswith("draw "):
        from_program.snortlab(*shlex.split(command), "-o", file)
        return
    # `explain` draws only in TikZ.
    source = (
        r"\documentclass{article}\usepackage{tikz}\newsavebox\snortlabbox"
        r"\def\snortlabfit{\usebox\snortlabbox}\begin{document}\setbox0\vbox{\hsize=440pt"
        + from_program.picture(command)
        + r"}\pdfpagewidth=\wd0 \pdfpageheight=\dimexpr\ht0+\dp0\relax"
        r"\pdfhorigin=0pt \pdfvorigin=0pt \shipout\box0\end{document}"
    )
    with TemporaryDirectory() as folder:
        typeset(source, Path(folder), runs=1)
        subprocess.run(["pdftocairo", "-svg", Path(folder, "paper.pdf"), file], check=True)


def write_images() -> None:
    for page in PAGES.glob("*.md"):
        for file, command in re.findall(r'\]\((\S+\.svg) "(.*?)"\)', page.read_text("utf-8")):
            write_image(PAGES / file, command)


if __name__ == "__main__":
    write_images() if sys.argv[1:] == ["--images"] else write_paper()
