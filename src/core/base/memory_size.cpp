#include <fmt/core.h>

#include <charconv>
#include <cmath>

#include "base/text.hpp"
#include "snortlab/errors.hpp"
#include "snortlab/limits.hpp"

namespace snortlab {

std::size_t parse_memory_size(std::string_view text) {
  const std::string lowered = base::lower(base::trim(text));
  const char* const end = lowered.data() + lowered.size();
  double size = 0;
  const auto [rest, error] = std::from_chars(lowered.data(), end, size, std::chars_format::fixed);
  std::string_view unit = base::trim({rest, end});
  constexpr std::string_view prefixes = "kmgt";
  if (const auto power = unit.empty() ? std::string_view::npos : prefixes.find(unit[0]);
      power != std::string_view::npos) {
    size = std::ldexp(size, 10 * static_cast<int>(power + 1));
    unit.remove_prefix(unit.substr(1) == "ib" ? 2 : 1);
  }
  if (error != std::errc() || !(unit.empty() || unit == "b") || !(size >= 1 && size < 0x1p62))
    throw InputError(
        fmt::format("{} is not a memory size; write one as 512M or 2G", base::quote(text)));
  return static_cast<std::size_t>(size);
}

}  // namespace snortlab
