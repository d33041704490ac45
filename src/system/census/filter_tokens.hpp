#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace snortlab::censuses {

struct Token {
  /// As typed; a string keeps its quotes. Empty at the end of the filter.
  std::string_view text;
  /// Counted from 1.
  std::size_t position = 0;

  [[nodiscard]] bool is_string() const { return text.starts_with('"') || text.starts_with('\''); }
  [[noreturn]] void fail(const std::string& cause) const;
};

/// The tokens of a filter, and an empty one after them. Throws InputError.
std::vector<Token> tokens_of(std::string_view filter);

}  // namespace snortlab::censuses
