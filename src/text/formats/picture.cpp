// A patch of a lattice, drawn in characters.
#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "formats/readers.hpp"
#include "formats/writers.hpp"
#include "graph/lattice.hpp"

namespace snortlab::formats {
namespace {

/// Their names are the words that may stand on a picture's first line.
constexpr std::array picture_lattices{graph::tri, graph::grid, graph::king};

/// Where a mark has several symbols, the first is the one that is written.
constexpr std::array<std::pair<char, std::uint8_t>, 8> picture_symbols{{
    {'.', 0},
    {'L', graph::left_stone},
    {'R', graph::right_stone},
    {'l', graph::left_tint},
    {'r', graph::right_tint},
    {'!', graph::left_tint | graph::right_tint},
    {'o', 0},
    {'O', 0},
}};

// A comment that says which way up the rows are. Drawings have row 1 at the top.
constexpr std::string_view rows_upwards = "# row 1 at the bottom";
constexpr std::string_view rows_downwards = "# row 1 at the top";

constexpr std::string_view picture_holes = "-_#xX";

std::optional<std::uint8_t> marks_of(char symbol) {
  for (const auto& [known, marks] : picture_symbols)
    if (known == symbol) return marks;
  return std::nullopt;
}

bool is_picture_row(const Line& line) {
  return std::ranges::all_of(line.text, [](char c) {
    return base::is_space(c) || marks_of(c) || picture_holes.find(c) != none;
  });
}

const graph::Joining* lattice_named(std::string_view word) {
  const std::string name = base::lower(base::trim(word));
  const auto found = std::ranges::find(picture_lattices, name, &graph::Joining::name);
  return found == picture_lattices.end() ? nullptr : &*found;
}

/// `#` is also a hole, so a comment is a line that could not be a row.
std::vector<Line> without_comments(std::vector<Line> lines) {
  std::erase_if(lines, [](Line line) { return is_comment(line.text) && !is_picture_row(line); });
  return lines;
}

/// The symbols of each row. Blanks may space them out, but never stand for holes.
std::vector<std::string> symbol_rows(std::span<const Line> lines, Meter& meter) {
  std::vector<std::string> rows;
  for (const Line& line : lines) {
    meter.spend(2 * sizeof(std::string) + line.text.size());
    if (!is_picture_row(line))
      fail_at(line.number, base::quote(line.text) +
                               " is not a row of a picture, which has . for a vertex, - for a "
                               "hole, L and R for stones, and l and r for tints");
    std::string& row = rows.emplace_back();
    const auto words = base::words(line.text);
    for (const std::string_view word : words) row += word;
    if ((words.size() > 1 && words.size() < row.size()) || row.size() != rows[0].size())
      fail_at(line.number, fmt::format("the picture is ragged: each row must have {} symbols, "
                                       "evenly spaced; write - for a hole",
                                       rows[0].size()));
  }
  return rows;
}

Reading build(const std::vector<std::string>& rows, const graph::Joining& lattice, Format format,
              base::Budget& budget) {
  Draft draft(format, budget);
  const int height = static_cast<int>(rows.size());
  const int width = rows.empty() ? 0 : static_cast<int>(rows[0].size());
  const auto marks_at = [&](graph::Point p) {
    budget.step();
    const bool inside = p.i >= 1 && p.i <= width && p.j >= 1 && p.j <= height;
    return inside ? marks_of(rows[height - p.j][p.i - 1]) : std::nullopt;
  };

  std::vector<graph::Point> points;
  for (int i = 1; i <= width; ++i)
    for (int j = 1; j <= height; ++j)
      if (const auto marks = marks_at({i, j}))
        draft.mark(draft.vertex(graph::to_string(points.emplace_back(i, j))), *marks);
  for (Vertex v = 0; v < points.size(); ++v)
    for (const graph::Point step : lattice.steps)
      if (const graph::Point next = points[v] + step; marks_at(next))
        draft.edge(v, static_cast<Vertex>(std::ranges::lower_bound(points, next) - points.begin()));
  Reading reading = draft.finish();
  reading.board.graph.place(lattice.lattice, std::move(points));
  return reading;
}

/// Turning `tri` upside down turns its diagonals. That changes nothing if there are none, or if the
/// picture is its own mirror image, since two mirrors make a half-turn.
bool is_same_either_way(const std::vector<std::string>& rows, base::Budget& budget) {
  const auto is_palindrome = [](const auto& all) {
    return std::equal(all.begin(), all.end(), all.rbegin());
  };
  if (is_palindrome(rows) || std::ranges::all_of(rows, is_palindrome)) return true;
  const auto edges_on = [&](const graph::Joining& lattice) {
    return build(rows, lattice, Format::picture, budget).board.graph.edge_count();
  };
  return edges_on(graph::king) == edges_on(graph::grid);
}

const graph::Joining& lattice_for(const graph::Graph& graph, Format format, base::Budget& budget) {
  const graph::Joining* best = nullptr;
  for (const graph::Joining& lattice : picture_lattices)
    if ((format == Format::picture || name_of(format).starts_with(lattice.name)) &&
        (best == nullptr || (best->lattice != graph.lattice())) && lattice.joins(graph, budget))
      best = &lattice;
  if (best == nullptr)
    throw InputError(fmt::format("{} cannot hold this board, which is no patch of its lattice",
                                 name_of(format)));
  return *best;
}

char symbol_for(std::uint8_t marks) {
  // A tint under a stone says nothing.
  if (const int stones = marks & (graph::left_stone | graph::right_stone); stones != 0)
    marks = static_cast<std::uint8_t>(stones);
  return std::ranges::find(picture_symbols, marks, &std::pair<char, std::uint8_t>::second)->first;
}

}  // namespace

Reading read_picture(std::string_view text, Format format, Naming naming, base::Budget& budget) {
  Meter meter(budget);
  const std::vector<Line> lines = filled_lines(text, meter);
  const auto says = [&](std::string_view comment) {
    return std::ranges::any_of(
        lines, [&](const Line& line) { return base::lower(base::trim(line.text)) == comment; });
  };
  const std::vector<Line> all = without_comments(lines);
  const graph::Joining* lattice = all.empty() ? nullptr : lattice_named(all[0].text);
  auto rows = symbol_rows(std::span(all).subspan(lattice == nullptr ? 0 : 1), meter);
  if (format != Format::picture)
    lattice = lattice_named(format == Format::tri_picture ? "tri" : "grid");
  if (lattice == nullptr)
    throw InputError("a picture's first line must name its lattice: tri, grid or king");
  if (says(rows_downwards)) std::ranges::reverse(rows);

  Reading reading = build(rows, *lattice, format, budget);
  if (rows.size() < 2 || says(rows_downwards) != says(rows_upwards)) return reading;
  // The first release wrote its `.picture` files so, with row 1 at the bottom and no comment.
  const bool is_saved_picture = format == Format::picture && naming != Naming::none;
  if (lattice->name == "tri" && !is_saved_picture && !is_same_either_way(rows, budget))
    throw InputError(fmt::format(
        "the picture has two readings, whose diagonals lean opposite ways. Add the line '{}' if it "
        "is as snortlab wrote it, or '{}' if it is copied from a drawing",
        rows_upwards, rows_downwards));
  reading.warnings.push_back(
      fmt::format("the last line is named row 1; to say which is, add the line '{}' or '{}'",
                  rows_upwards, rows_downwards));
  return reading;
}

bool looks_like_picture(std::string_view text, base::Budget& budget) {
  constexpr std::size_t sample = std::size_t{1} << 20;
  Meter meter(budget);
  const auto lines = without_comments(filled_lines(text.substr(0, sample), meter));
  return !lines.empty() && lattice_named(lines[0].text) != nullptr &&
         (lines.size() == 1 || is_picture_row(lines[1]) || lines[1].text.starts_with('.'));
}

std::string write_picture(const graph::MarkedGraph& board, Format format, Meter& meter) {
  const auto& points = board.graph.points();
  std::string text = std::string(lattice_for(board.graph, format, meter.budget()).name) + '\n';
  if (points.empty()) return text;
  const auto [left, right] = std::ranges::minmax(points, {}, &graph::Point::i);
  const auto [bottom, top] = std::ranges::minmax(points, {}, &graph::Point::j);
  // Holes along the margin keep the points' names, where these start from 1.
  const std::int64_t first_column = std::min(left.i, 1);
  const std::int64_t width = right.i - first_column + 1;
  const std::int64_t height = top.j - std::min(bottom.j, 1) + 1;
  if (static_cast<std::uint64_t>((width + 1) * height) > max_text_bytes)
    throw InputError("a picture cannot hold this board within the limit of " +
                     base::memory_text(max_text_bytes));
  meter.spend(2 * (width + 1) * height);
  std::string rows((width + 1) * height, picture_holes[0]);
  for (std::int64_t j = 1; j <= height; ++j) rows[j * (width + 1) - 1] = '\n';
  for (Vertex v = 0; v < points.size(); ++v)
    rows[(top.j - points[v].j) * (width + 1) + points[v].i - first_column] =
        symbol_for(board.marks[v]);
  return text.append(height > 1 ? std::string(rows_upwards) + '\n' : "") + rows;
}

}  // namespace snortlab::formats
