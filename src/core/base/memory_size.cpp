#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "snortlab/errors.hpp"
#include "snortlab/limits.hpp"

namespace snortlab {

std::size_t parse_memory_size(std::string_view text) {
  const std::string lowered = base::lower(base::trim(text));
  const std::size_t digits = std::min(lowered.find_first_not_of("0123456789."), lowered.size());
  double size = base::real_number(lowered.substr(0, digits)).value_or(0);
  std::string_view unit = base::trim(std::string_view(lowered).substr(digits));
  constexpr std::string_view prefixes = "kmgt";
  if (const auto power = unit.empty() ? std::string_view::npos : prefixes.find(unit[0]);
      power != std::string_view::npos) {
    size = std::ldexp(size, 10 * static_cast<int>(power + 1));
    unit.remove_prefix(unit.substr(1) == "ib" ? 2 : 1);
  }
  if (!(unit.empty() || unit == "b") || !(size >= 1 && size < 0x1p62))
    throw InputError(
        fmt::format("{} is not a memory size; write one as 512M or 2G", base::quote(text)));
  return static_cast<std::size_t>(size);
}

}  // namespace snortlab
