"""Usage: changed_tests.py TREE OTHER_TREE...

Lists the tests of TREE that none of the other trees has in the same form. The form of a test is its
code, with all that it uses of its own file and of the modules beside it. A test that reads other
files of its tree is always listed, since those may differ.
"""

import ast
import sys
from pathlib import Path


def definitions(module: ast.Module) -> dict[str, list[ast.stmt]]:
    """The statements that bind or change each name of a module."""
    found: dict[str, list[ast.stmt]] = {}
    for statement in module.body:
        if isinstance(statement, ast.FunctionDef | ast.ClassDef):
            names = [statement.name]
        elif isinstance(statement, ast.Import | ast.ImportFrom):
            names = [(one.asname or one.name).partition(".")[0] for one in statement.names]
        else:
            sides = getattr(statement, "targets", [getattr(statement, "target", statement)])
            names = [name for side in sides for name in names_in(side)]
        for name in names:
            found.setdefault(name, []).append(statement)
    return found


def names_in(node: ast.AST) -> list[str]:
    """With the arguments, which name fixtures."""
    parts = [part for part in ast.walk(node) if isinstance(part, ast.Name | ast.arg)]
    return [part.id if isinstance(part, ast.Name) else part.arg for part in parts]


def form_of(test: str, defined: dict[str, list[ast.stmt]], folder: Path) -> frozenset[str]:
    form: set[str] = set()
    names = [test]
    for name in names:
        for statement in defined.get(name, []):
            if isinstance(statement, ast.ImportFrom):
                beside = folder / f"{statement.module}.py"
                form.add(beside.read_text() if beside.exists() else f"{statement.module}.{name}")
            else:
                form.add(ast.unparse(statement))
                names += [used for used in set(names_in(statement)) if used not in names]
    return frozenset(form)


def tests_of(tree: Path) -> dict[str, frozenset[str]]:
    tests = {}
    for file in sorted(tree.glob("tests/*/test_*.py")):
        defined = definitions(ast.parse(file.read_text()))
        for name in defined:
            if name.startswith("test_"):
                tests[f"{file.relative_to(tree)}::{name}"] = form_of(name, defined, file.parent)
    return tests


if __name__ == "__main__":
    own, *others = (tests_of(Path(tree)) for tree in sys.argv[1:])
    for test, form in own.items():
        reads_its_tree = any("__file__" in code for code in form)
        if reads_its_tree or all(other.get(test) != form for other in others):
            print(test)
