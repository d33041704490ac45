#include "certificate/refuted.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace snortlab::check {

std::string in_quotes(std::string_view text) {
  std::string escaped;
  for (const char c : text) {
    if (c == '"' || c == '\\') escaped += '\\';
    escaped += c;
  }
  return '"' + base::printable(escaped) + '"';
}

std::string word(std::string_view text) {
  // The Latin, Greek and Cyrillic letters are known not to look like spaces or quotes.
  const auto is_plain = [](base::Character c) {
    return (c.code > ' ' && c.code <= '~' && c.code != '"') || (c.code >= U'À' && c.code <= U'ɏ') ||
           (c.code >= U'Α' && c.code <= U'џ');
  };
  constexpr std::size_t longest_scanned = 1 << 20;
  const bool plain = !text.empty() && text.size() <= longest_scanned &&
                     std::ranges::all_of(base::characters(text), is_plain);
  return plain ? std::string(text) : in_quotes(text);
}

}  // namespace snortlab::check
