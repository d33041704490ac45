#pragma once

#include <fmt/core.h>

#include <charconv>
#include <string_view>

#include "base/text.hpp"
#include "snortlab/errors.hpp"

// For the strings in which a certificate holds nodes, bounds and entries.
namespace snortlab::check {

[[noreturn]] inline void bad_line(std::string_view what) {
  throw InputError(
      fmt::format("a node or a line of a table cannot be read at {}", base::quote(what)));
}

template <class Number>
Number number_in(std::string_view word, int radix = 10) {
  Number value{};
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value, radix);
  if (error != std::errc() || end != word.data() + word.size()) bad_line(word);
  return value;
}

}  // namespace snortlab::check
