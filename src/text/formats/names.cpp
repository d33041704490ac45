#include "formats/names.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cctype>

#include "base/text.hpp"
#include "formats/lines.hpp"

namespace snortlab::formats {

bool is_alphanumeric(char c) {
  const auto byte = static_cast<unsigned char>(c);
  return byte >= 0x80 || std::isalnum(byte) != 0;
}

bool is_one_word(std::string_view name) {
  return std::ranges::all_of(name,
                             [](char c) { return is_alphanumeric(c) || c == '_' || c == '\''; });
}

bool is_point(std::string_view name) {
  return name.starts_with('(') && name.ends_with(')') &&
         name.find_first_not_of("0123456789,- ", 1) == name.size() - 1;
}

bool is_numeral(std::string_view name) { return name.find(',') == none && as_number(name); }

bool is_missing_value(std::string_view name) {
  constexpr std::array<std::string_view, 7> words{"NA", "N/A", "n/a", "NaN", "nan", "NULL", "None"};
  return std::ranges::count(words, name) > 0;
}

bool is_dictionary(std::string_view name) {
  return name == "{}" || (name.starts_with('{') && name.ends_with('}') && name.find(':') != none);
}

bool is_no_name(std::string_view name) {
  return is_spreadsheet_error(name) || is_dictionary(name) ||
         name.find_first_not_of("-<>=.") == none || name.find_last_of(",;:") == name.size() - 1 ||
         (name.ends_with('.') && base::whole_number(name.substr(0, name.size() - 1)));
}

bool is_notation(std::string_view name) {
  if (is_one_word(name)) return false;
  const auto has = [&](const char* part) { return name.find(part) != none; };
  const auto unbalanced = [&](const char* pair) {
    return std::ranges::count(name, pair[0]) != std::ranges::count(name, pair[1]);
  };
  const bool is_setting = name.find('=') > 0 && is_one_word(name.substr(0, name.find('=')));
  const bool is_list = name.find_first_of(",;|") < name.find_first_of("([{");
  return is_setting || is_list || std::ranges::any_of(std::array{"()", "[]", "{}"}, unbalanced) ||
         std::ranges::any_of(std::array{"--", "->", "<-", ": "}, has);
}

std::string as_seen(std::string_view name) {
  if (std::ranges::all_of(name, [](unsigned char byte) { return byte < 0x80; }))
    return std::string(name);
  std::string seen;
  for (const auto& [code, bytes] : base::characters(name.substr(0, max_name_bytes)))
    if (code > 0xFF00 && code < 0xFF5F)
      seen += static_cast<char>(code - 0xFF00 + ' ');
    else if (!base::is_invisible(code))
      seen += code == 0xA0 ? " " : bytes;
  return seen;
}

std::string likeness(std::string_view name) {
  const std::string seen(base::trim(as_seen(name)));
  // A double holds 15 digits exactly.
  if (seen.size() <= 15 && is_numeral(seen)) return fmt::format("{}", *as_number(seen));
  return base::lower(seen.substr(0, seen.find_last_not_of('.') + 1));
}

}  // namespace snortlab::formats
