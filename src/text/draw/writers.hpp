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

}  // namespace snortlab::draw
