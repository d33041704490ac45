#pragma once

#include <string>
#include <vector>

#include "base/budget.hpp"

namespace snortlab::posix {

/// What the program rsvg-convert makes of an SVG file with these options. Its time and its memory
/// count against the budget; `pixels` is the size of the bitmap that it will need, if any. Throws
/// InputError if it is missing or fails.
std::string convert_svg(const std::string& svg, std::vector<std::string> options,
                        std::size_t pixels, base::Budget& budget);

}  // namespace snortlab::posix
