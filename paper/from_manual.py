"""Sections of docs/mathematics as LaTeX, so that the paper and the manual cannot differ."""

import re
from collections.abc import Callable
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode
from mdit_py_plugins.dollarmath.index import dollarmath_plugin

PAGES = Path(__file__).resolve().parents[1] / "docs" / "mathematics"
PARSER = MarkdownIt("commonmark").enable("table").use(dollarmath_plugin)
SIGNS = {"∎": r"\qed", "“": "``", "”": "''", "′": "$'$"} | {sign: "\\" + sign for sign in "#%&_"}
STATEMENT = re.compile(r"\\textbf\{(Lemma|Theorem) (\w+)(?: \((.*?)\))?\.\} ")


def blocks_of(page: str, heading: str) -> list[SyntaxTreeNode]:
    """What stands between that heading and the next, but for what only the manual needs."""
    blocks = SyntaxTreeNode(PARSER.parse((PAGES / f"{page}.md").read_text("utf-8"))).children
    titles = [one.children[0].content if one.type == "heading" else None for one in blocks]
    chosen = []
    for place in range(titles.index(heading) + 1, len(blocks)):
        block, before = blocks[place], blocks[place - 1]
        if block.type == "heading":
            break
        is_left_out = before.type == "html_block" and "manual only" in before.content
        if block.type not in ("fence", "html_block") and not is_left_out:
            chosen.append(block)
    return chosen


class Writer:
    """`picture` gives the LaTeX of the figure that a command draws."""

    def __init__(self, picture: Callable[[str], str]) -> None:
        self.picture = picture

    def inner(self, node: SyntaxTreeNode) -> str:
        return "".join(map(self.latex, node.children))

    def table(self, node: SyntaxTreeNode) -> str:
        rows = [row.children for part in node.children for row in part.children]
        head, *body = (" & ".join(map(self.inner, row)) + " \\\\\n" for row in rows)
        begin = f"\\begin{{plaintable}}{{{'l' * len(rows[0])}}}\n"
        return f"{begin}{head}\\midrule\n{''.join(body)}\\end{{plaintable}}\n"

    def latex(self, node: SyntaxTreeNode) -> str:
        match node.type:
            case "text":
                return "".join(SIGNS.get(sign, sign) for sign in node.content)
            case "softbreak":
                return " "
            case "math_inline":
                return f"${node.content}$"
            case "math_block":
                return f"\\[{node.content.strip()}\\]\n"
            case "code_inline":
                return f"\\texttt{{\\detokenize{{{node.content}}}}}"
            case "em":
                return f"\\emph{{{self.inner(node)}}}"
            case "strong":
                return f"\\textbf{{{self.inner(node)}}}"
            case "image":
                return f"\\shown{{{self.picture(str(node.attrs['title']))}}}{{{self.inner(node)}}}"
            case "ordered_list":
                return f"\\begin{{enumerate}}\n{self.inner(node)}\\end{{enumerate}}\n"
            case "list_item":
                return f"\\item {self.inner(node)}\n"
            case "table":
                return self.table(node)
            case "paragraph" | "inline" | "link":
                return self.inner(node)
        raise ValueError(f"the paper cannot print Markdown's {node.type}")

    def section(self, page: str, heading: str) -> str:
        text, goes_on = "", False
        for block in blocks_of(page, heading):
            latex = self.latex(block)
            if found := STATEMENT.match(latex):
                kind, number, title = found.groups("")
                latex = (
                    f"\\begin{{statement}}{{{kind}}}{{{number}}}{{{title}}}{latex[found.end() :]}"
                )
            elif latex.startswith(r"\emph{Proof.}"):
                latex = f"\\end{{statement}}\\noindent{latex}"
            if block.type == "paragraph" and not goes_on:
                text += "\n\n"
            text += latex + ("\\medbreak" if latex.endswith(r"\qed") else "")
            goes_on = block.type == "math_block"
        return re.sub(r"(Lemma|Theorem) (\d+[a-e]?)\b", r"\\cited{\1}{\2}", text) + "\n"
