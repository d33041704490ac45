#pragma once

#include <string>

#include "draw/scene.hpp"

namespace snortlab::draw {

/// Its user units are the scene's. It has no ids and no style sheet, so many can share a page.
std::string to_svg(const Scene& scene);

/// A file that pdflatex compiles alone, and that a document which loads TikZ can \input.
std::string to_tikz(const Scene& scene);

// These two run rsvg-convert, and throw InputError if it is missing or fails.
std::string to_png(const Scene& scene);
std::string to_pdf(const Scene& scene);

}  // namespace snortlab::draw
