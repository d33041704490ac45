"""Sphinx's settings. Formulas become MathML, which needs no script and no font."""

from docutils import nodes
from latex2mathml.converter import convert
from sphinx.application import Sphinx
from sphinx.writers.html5 import HTML5Translator

project = "snortlab"
copyright = "The snortlab authors"
extensions = ["myst_parser"]
myst_enable_extensions = ["dollarmath"]
myst_heading_anchors = 3
highlight_language = "none"
smartquotes = False
html_theme = "furo"
html_title = "The snortlab manual"
html_favicon = "../web/icon.svg"
html_copy_source = False
html_static_path = ["manual.css"]
html_css_files = ["manual.css"]
html_math_renderer = "mathml"


def write_formula(writer: HTML5Translator, node: nodes.Element) -> None:
    is_displayed = isinstance(node, nodes.math_block)
    writer.body.append(convert(node.astext(), display="block" if is_displayed else "inline"))
    raise nodes.SkipNode


def setup(app: Sphinx) -> None:
    app.add_html_math_renderer("mathml", (write_formula, None), (write_formula, None))
