#pragma once

#include <string>
#include <vector>

#include "base/budget.hpp"

// The programs that this one runs. Their time and memory count against the budget. Each function
// throws InputError if its program is missing or fails.
namespace snortlab::posix {

/// What rsvg-convert makes of an SVG file with these options. `pixels` is the size of the bitmap
/// that it will need, if any.
std::string convert_svg(const std::string& svg, std::vector<std::string> options,
                        std::size_t pixels, base::Budget& budget);

/// The PDF that one run of pdflatex makes.
std::string compile_latex(const std::string& latex, base::Budget& budget);

}  // namespace snortlab::posix
