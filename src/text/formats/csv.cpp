#include "formats/csv.hpp"

#include "base/text.hpp"

namespace snortlab::formats {
namespace {

bool needs_guard(std::string_view text) {
  const std::size_t first = text.find_first_not_of('\'');
  if (first == std::string_view::npos) return false;
  if (text[first] == '-') return !base::whole_number(text.substr(first + 1));
  return text[first] == '=' || text[first] == '+' || text[first] == '@';
}

}  // namespace

std::string in_quotes(std::string_view text) {
  std::string result = "\"";
  for (const char c : text) result.append(c == '"' ? 2 : 1, c);
  return result + '"';
}

std::string with_formula_guard(std::string_view text) {
  return (needs_guard(text) ? "'" : "") + std::string(text);
}

std::string_view without_formula_guard(std::string_view cell) {
  return cell.starts_with('\'') && needs_guard(cell) ? cell.substr(1) : cell;
}

std::string csv_cell(std::string_view text) {
  std::string cell = with_formula_guard(text);
  return cell.find_first_of(",;\"") == std::string::npos ? cell : in_quotes(cell);
}

}  // namespace snortlab::formats
