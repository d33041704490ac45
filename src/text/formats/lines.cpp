#include "formats/lines.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "snortlab/errors.hpp"

namespace snortlab::formats {

std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  return line;
}

std::vector<Line> filled_lines(std::string_view text, Meter& meter) {
  const std::size_t count = line_at(text, text.size());
  if (count > max_lines + 1)
    throw InputError(fmt::format("more than the limit of {} lines", max_lines));
  std::vector<Line> lines;
  lines.reserve(count);
  for (std::size_t number = 1; !text.empty(); ++number) {
    meter.spend(sizeof(Line));
    if (const auto line = take_line(text); !base::trim(line).empty())
      lines.push_back({number, line});
  }
  return lines;
}

std::size_t line_at(std::string_view text, std::size_t offset) {
  return 1 + static_cast<std::size_t>(std::ranges::count(text.substr(0, offset), '\n'));
}

bool is_spreadsheet_error(std::string_view text) {
  return std::ranges::any_of(std::array{"#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!"},
                             [&](const char* error) { return text.starts_with(error); });
}

bool is_comment(std::string_view line) {
  line = base::trim(line);
  return (line.starts_with('#') && !is_spreadsheet_error(line)) || line.starts_with('%') ||
         line.starts_with("//");
}

std::optional<double> as_number(std::string_view word) {
  if (const auto count = base::whole_number(word)) return static_cast<double>(*count);
  if (word.starts_with('+')) word.remove_prefix(1);
  if (word.empty() || word.find_first_not_of("0123456789.,eE+-") != none) return std::nullopt;
  std::string text(word);
  std::ranges::replace(text, ',', '.');
  return base::real_number(text);
}

void fail_at(std::size_t line, const std::string& cause) {
  throw InputError(line == 0 ? cause : fmt::format("line {}: {}", line, cause));
}

}  // namespace snortlab::formats
