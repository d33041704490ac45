#include "formats/graph_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "formats/graph_line.hpp"
#include "formats/limits.hpp"
#include "formats/readers.hpp"

namespace snortlab::formats {
namespace {

constexpr auto none = std::string::npos;
constexpr std::size_t probe_bytes = std::size_t{1} << 16;

std::string_view first_code(std::string_view lines) {
  while (!lines.empty())
    if (const auto code = code_on(take_line(lines)); !code.empty()) return code;
  return {};
}

/// Whether text whose first line is no graph is still meant as graph6 or sparse6: half of its
/// lines are, or every line is one word that is no number.
bool is_faulty_stream(std::string_view text) {
  std::size_t lines = 0;
  std::size_t codes = 0;
  std::size_t words = 0;
  while (!text.empty()) {
    const std::string_view code = code_on(take_line(text));
    if (code.empty()) continue;
    ++lines;
    if (has_shape_of_code(code)) ++codes;
    const bool has_separator = code.find_first_of(" \t,;-") != none || code.find(':', 1) != none;
    if (!has_separator && (code[0] < '0' || code[0] > '9')) ++words;
  }
  return lines > 0 && (2 * codes >= lines || words == lines);
}

/// Whether half of the lines are boards. One that could be a title or an adjacency list, as
/// `petersen` and `star: 4` could, counts half as much.
bool lists_boards(const TableText& table) {
  std::size_t halves = 0;
  for (const Line& line : table.lines)
    if (const std::string_view code = code_on(line.text); is_board_line(code))
      halves += code.find(':') == none || code.find(": ") != none ? 1 : 2;
  return halves > 0 && halves >= table.lines.size();
}

/// Whether the first line is a title that only happens to be graph6, as "Graphs" is.
bool is_title_above_edges(const TableText& table) {
  const auto is_code = [](const Line& line) { return has_shape_of_code(code_on(line.text)); };
  if (table.lines.size() < 3 || std::any_of(table.lines.begin() + 1, table.lines.end(), is_code))
    return false;
  return has_edge_list_header(table) ||
         base::whole_number(base::trim(table.lines[1].text).substr(0, 1));
}

[[noreturn]] void refuse_many() {
  throw InputError("there is more than one graph in it; 'snortlab census' answers for each");
}

}  // namespace

GraphFile::GraphFile(Pieces bytes, const FormatHints& hints, base::Budget& budget)
    : text_(decoded(std::move(bytes))), hints_(hints), budget_(budget) {
  if (hints.chosen)
    is_stream_ = has_one_graph_a_line(*hints.chosen);
  else if (hints.by_ending && has_one_graph_a_line(*hints.by_ending))
    is_stream_ = true;
  else
    is_stream_ = begins_as_stream();
}

bool GraphFile::begins_as_stream() {
  // A first line that is a graph settles it, so that a slow pipe is answered as it goes.
  bool more = true;
  const auto whole_lines = [&] {
    return std::string_view(held_).substr(0, more ? held_.rfind('\n') + 1 : none);
  };
  for (std::size_t seen = 0; more; seen = held_.size()) {
    more = read_more();
    if (held_.find('\n', seen) != none &&
        (!first_code(whole_lines()).empty() || seen > probe_bytes))
      break;
  }
  if (const std::string_view start = base::trim(held_); start.starts_with(">>")) {
    if (start.substr(0, 20).find("_code") != none)
      throw InputError(
          "plantri's planar code and edge code are not read; plantri -g writes graph6");
    return true;
  }
  if (opens_as_written_table(held_) || evident_format(held_, budget_)) return false;
  if (has_shape_of_code(first_code(whole_lines())))
    return !is_title_above_edges(TableText(whole_lines(), budget_));

  while (more && held_.size() < probe_bytes) more = read_more();
  if (evident_format(held_, budget_)) return false;
  const TableText table(whole_lines(), budget_);
  table_ = CensusTable::find(table);
  has_boards_ =
      table_ ? table_->has_boards() : hints_.by_ending != Format::adjlist && lists_boards(table);
  return table_ || has_boards_ || (!hints_.by_ending && is_faulty_stream(whole_lines()));
}

bool GraphFile::read_more() {
  const std::string piece = text_();
  if (held_.size() + piece.size() > max_text_bytes)
    throw InputError(fmt::format("{} longer than the limit of {}",
                                 is_stream_ ? "a line is" : "it is",
                                 base::memory_text(max_text_bytes)));
  // The text is copied as it grows.
  const base::Reservation trial(budget_, 2 * (held_.size() + piece.size()));
  budget_.check();
  held_ += piece;
  return !piece.empty();
}

std::string GraphFile::next_lines() {
  for (std::size_t seen = 0; held_.find('\n', seen) == none;) {
    seen = held_.size();
    if (read_more()) continue;
    if (held_.empty()) return {};
    held_ += '\n';
  }
  const std::size_t end = held_.rfind('\n') + 1;
  std::string lines = std::exchange(held_, held_.substr(end));
  lines.resize(end);
  if (table_) lines = table_->graphs_in(lines);
  return lines;
}

std::vector<Reading> GraphFile::read_all() {
  while (read_more()) {
  }
  return read_document(std::exchange(held_, {}), hints_, budget_);
}

Reading GraphFile::read_one() {
  std::vector<Reading> readings = is_stream_ ? std::vector<Reading>() : read_all();
  std::size_t number = 0;
  for (std::string lines; is_stream_ && !(lines = next_lines()).empty();) {
    const base::Reservation held(budget_, lines.size());
    for (std::string_view rest = lines; !rest.empty();) {
      const std::string_view code = code_on(take_line(rest));
      ++number;
      if (code.empty()) continue;
      try {
        readings.push_back(has_boards_ && !has_shape_of_code(code)
                               ? Reading{decode_board(code, budget_)}
                               : Reading{decode(code, budget_),
                                         code.starts_with(':') ? Format::sparse6 : Format::graph6});
      } catch (const InputError& error) {
        fail_at(number, error.what());
      }
      if (readings.size() > 1) refuse_many();
    }
  }
  if (readings.empty()) throw InputError("there is no graph in it");
  if (readings.size() > 1) refuse_many();
  return std::move(readings[0]);
}

FormatHints hints_for(std::string_view path, std::string_view format, DotReader read_dot) {
  return {format.empty() ? std::nullopt : std::optional(format_named(format)),
          format_by_ending(path), std::move(read_dot), ending_of(path)};
}

std::string shown_name(const std::string& path) { return path == "-" ? "standard input" : path; }

}  // namespace snortlab::formats
