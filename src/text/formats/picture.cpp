#include "formats/picture.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "formats/readers.hpp"

namespace snortlab::formats {
namespace {

constexpr auto none = std::string_view::npos;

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
std::vector<Line> picture_lines(std::string_view text, Meter& meter) {
  std::vector<Line> lines = filled_lines(text, meter);
  std::erase_if(lines,
                [](const Line& line) { return is_comment(line.text) && !is_picture_row(line); });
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

Reading build(std::span<const Line> lines, const graph::Joining& lattice, Format format,
              base::Budget& budget) {
  Draft draft(format, budget);
  const std::vector<std::string> rows = symbol_rows(lines, draft.meter());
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

}  // namespace

Reading read_picture(std::string_view text, Format format, base::Budget& budget) {
  Meter meter(budget);
  const auto says = [lines = filled_lines(text, meter)](std::string_view comment) {
    return std::ranges::any_of(lines, [&](const Line& line) {
      return is_comment(line.text) && base::lower(base::trim(line.text)) == comment;
    });
  };
  const bool downwards = says(rows_downwards);
  std::vector<Line> all = picture_lines(text, meter);
  const graph::Joining* lattice = all.empty() ? nullptr : lattice_named(all[0].text);
  const auto rows = std::span(all).subspan(lattice == nullptr ? 0 : 1);
  if (downwards) std::ranges::reverse(rows);
  if (format != Format::picture)
    lattice = lattice_named(format == Format::tri_picture ? "tri" : "grid");

  Reading reading = lattice != nullptr ? build(rows, *lattice, format, budget)
                                       : build(rows, graph::tri, Format::tri_picture, budget);
  if (lattice == nullptr)
    require_agreement(reading, build(rows, graph::grid, Format::grid_picture, budget));
  if (rows.size() > 1 && !downwards && !says(rows_upwards))
    reading.warnings.push_back(
        fmt::format("the last line is read as row 1, which drawings have at the top; add the line "
                    "'{}' or '{}' to say which is meant",
                    rows_upwards, rows_downwards));
  return reading;
}

bool looks_like_picture(std::string_view text, base::Budget& budget) {
  constexpr std::size_t sample = std::size_t{1} << 20;
  Meter meter(budget);
  const std::vector<Line> lines = picture_lines(text.substr(0, sample), meter);
  if (lines.empty()) return false;
  const auto has_dot = [](const Line& line) { return line.text.find('.') != none; };
  if (lattice_named(lines[0].text) != nullptr)
    return lines.size() == 1 || is_picture_row(lines[1]) || has_dot(lines[1]);
  return std::ranges::any_of(lines, has_dot) &&
         2 * std::ranges::count_if(lines, is_picture_row) > std::ssize(lines);
}

}  // namespace snortlab::formats
