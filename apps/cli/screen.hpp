#pragma once

#include "snortlab/draw.hpp"

namespace snortlab::cli {

/// The width of standard output, and whether it takes colours: a terminal does, unless NO_COLOR is
/// set.
TextOptions screen();

}  // namespace snortlab::cli
