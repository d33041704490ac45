#pragma once

#include <fmt/core.h>

#include <stdexcept>
#include <string>
#include <string_view>

namespace snortlab::check {

/// The certificate is well formed but proves nothing. The message names the vertex or move.
class Refuted : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

template <class... Values>
[[noreturn]] void refute(fmt::format_string<Values...> message, Values&&... values) {
  throw Refuted(fmt::format(message, std::forward<Values>(values)...));
}

/// The user's text as one word of a verdict: in double quotes if it could pass for anything more.
std::string word(std::string_view text);
std::string in_quotes(std::string_view text);

}  // namespace snortlab::check
