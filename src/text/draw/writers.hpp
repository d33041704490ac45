#pragma once

#include <string>

#include "draw/scene.hpp"

namespace snortlab::draw {

/// Its user units are the scene's. It has no ids and no style sheet, so many can share a page.
std::string to_svg(const Scene& scene);

/// A file that pdflatex compiles alone, and that a document which loads TikZ can \input.
std::string to_tikz(const Scene& scene);
/// Whether that file may well exceed pdflatex's memory.
bool strains_tex(const Scene& scene);
/// The tikzpicture alone, shrunk if need be so that no side is longer than `longest` points.
std::string tikz_picture(const Scene& scene, double longest);

/// LaTeX that prints the text as typed, whatever the document's font encoding.
std::string latex_text(std::string_view text);
/// The command for a Greek letter or a sign in LaTeX's mathematics. Empty for any other character.
std::string_view latex_symbol(char32_t code);

}  // namespace snortlab::draw
