#include "formats/graph_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"

namespace snortlab::formats {
namespace {

constexpr std::size_t probe_bytes = std::size_t{1} << 16;

/// Whether the line is meant as graph6 or sparse6, though it may be broken.
bool is_meant_as_code(std::string_view code) {
  return !code.empty() && (code[0] >= '?' || code[0] == ':') &&
         code.find_first_of(" \t,;-:", 1) == none;
}

}  // namespace

GraphFile::GraphFile(Pieces bytes, const FormatHints& hints, base::Budget& budget)
    : text_(decoded(std::move(bytes))), hints_(hints), budget_(budget) {
  const auto named = hints.chosen ? hints.chosen : hints.by_ending;
  is_stream_ = (named && has_one_graph_a_line(*named)) || (!hints.chosen && begins_as_stream());
}

bool GraphFile::begins_as_stream() {
  // A first line that is a graph is enough to go by, so that a slow pipe is answered as it goes.
  bool more = true;
  std::string first;
  for (std::size_t start = 0; more && (first.empty() ? start : held_.size()) < probe_bytes;) {
    const std::size_t seen = held_.size();
    more = read_more();
    for (std::size_t end = held_.find('\n', seen); first.empty() && end != none;
         end = held_.find('\n', start)) {
      first = code_on(std::string_view(held_).substr(start, end - start));
      start = end + 1;
    }
    if (has_shape_of_code(first)) break;
  }
  if (!has_shape_of_code(first)) require_text(held_);
  if (format_by_signature(held_, budget_)) return false;
  const TableText text(std::string_view(held_).substr(0, more ? held_.rfind('\n') : none), budget_);
  if (text.stated_format || text.lines.empty()) return false;
  table_ = CensusTable::find(text);
  has_boards_ = table_ && table_->has_boards;
  if (table_ || has_edge_list_header(text)) return table_.has_value();

  // A census answers the good lines among bad ones, so half of them will do.
  const auto are_most = [&](auto is_graph) {
    const auto has_graph = [&](const Line& line) { return is_graph(code_on(line.text)); };
    return 2 * std::ranges::count_if(text.lines, has_graph) >= std::ssize(text.lines);
  };
  has_boards_ = hints_.by_ending != Format::adjlist && are_most(is_board_line);
  return has_boards_ || are_most(hints_.by_ending ? has_shape_of_code : is_meant_as_code);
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
  if (table_) lines = table_->graphs_in(lines, budget_);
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
  for (std::string lines; is_stream_ && readings.size() < 2 && !(lines = next_lines()).empty();) {
    const base::Reservation held(budget_, lines.size());
    for (std::string_view rest = lines; !rest.empty() && readings.size() < 2;) {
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
    }
  }
  if (readings.empty()) throw InputError("there is no graph in it");
  if (readings.size() > 1)
    throw InputError("there is more than one graph in it; 'snortlab census' answers for each");
  return std::move(readings[0]);
}

FormatHints hints_for(std::string_view path, std::string_view format, DotReader read_dot) {
  return {format.empty() ? std::nullopt : std::optional(format_named(format)),
          format_by_ending(path), std::move(read_dot)};
}

std::string shown_name(const std::string& path) { return path == "-" ? "standard input" : path; }

}  // namespace snortlab::formats
