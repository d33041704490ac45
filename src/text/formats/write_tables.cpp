#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "formats/csv.hpp"
#include "formats/limits.hpp"
#include "formats/picture.hpp"
#include "formats/table.hpp"
#include "formats/writers.hpp"
#include "snortlab/errors.hpp"

namespace snortlab::formats {
namespace {

using graph::Vertex;

bool is_plain(char c) { return is_alphanumeric(c) || c == '_' || c == '\''; }

bool is_point(std::string_view name) {
  return name.starts_with('(') && name.find_first_not_of("0123456789,-", 1) == name.size() - 1 &&
         name.ends_with(')');
}

/// Each name as a cell. Words among numbers are quoted, or they could pass for a title or a total.
std::vector<std::string> cells_for(const graph::Graph& graph, Format format, Output& out) {
  const bool has_numbers = std::ranges::any_of(graph.names(), [&](const std::string& name) {
    out.meter.budget().step();
    return as_number(name).has_value();
  });
  return out.names(graph, [&](const std::string& name) {
    if (name.empty() || base::trim(name) != name)
      throw InputError(fmt::format("a table cannot hold the name {}, as it drops outer blanks",
                                   base::quote(name)));
    if (name.find_first_of("\n\r") != std::string::npos)
      throw InputError(fmt::format("a table cannot hold the name {}", base::quote(name)));
    const std::string text = format == Format::csv ? with_formula_guard(name) : name;
    const bool bare =
        (std::ranges::all_of(name, is_plain) && as_seen(name) == name &&
         (format != Format::pairs || name.find_first_of("–—→↔") == std::string::npos)) ||
        (format == Format::edges && is_point(name));
    const bool like_a_title =
        name == "source" || name == "target" || (has_numbers && !as_number(name));
    return bare && !like_a_title ? text : in_quotes(text);
  });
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

void write_edge_list(const graph::Graph& graph, Format format, Output& out) {
  const std::vector<std::string> cells = cells_for(graph, format, out);
  const bool csv = format == Format::csv;
  const char separator = csv ? ',' : format == Format::pairs ? '-' : blanks;
  out.put(csv                       ? "source,target\n"
          : format == Format::pairs ? "# pairs of names\n"
                                    : "# source target\n");
  for_each_edge(graph, [&](Vertex u, Vertex v) { out.put(cells[u], separator, cells[v], '\n'); });
  for (Vertex v = 0; v < graph.size(); ++v)
    if (graph.neighbours(v).empty()) out.put(cells[v], csv ? ",\n" : "\n");
}

void write_adjacency_lists(const graph::Graph& graph, Output& out) {
  const std::vector<std::string> cells = cells_for(graph, Format::edges, out);
  out.put("# adjacency lists\n");
  for (Vertex v = 0; v < graph.size(); ++v) {
    out.put(cells[v], ':');
    for (const Vertex other : graph.neighbours(v)) out.put(' ', cells[other]);
    out.put('\n');
  }
}

void write_matrix(const graph::Graph& graph, Output& out) {
  if (std::size_t{graph.size()} * graph.size() > max_cells)
    throw InputError(fmt::format("a matrix cannot hold this board within the limit of {} entries",
                                 base::with_commas(max_cells)));
  out.put("# adjacency matrix\n");
  for (Vertex u = 0; u < graph.size(); ++u)
    for (Vertex v = 0; v < graph.size(); ++v)
      out.put(graph.adjacent(u, v) ? '1' : '0', v + 1 < graph.size() ? ' ' : '\n');
}

void write_numbered_edges(const graph::Graph& graph, Format format, Output& out) {
  const bool dimacs = format == Format::dimacs;
  out.put(dimacs ? "p edge " : "# counted edges\n",
          fmt::format("{} {}\n", graph.size(), graph.edge_count()));
  for_each_edge(graph, [&](Vertex u, Vertex v) {
    out.put(dimacs ? "e " : "", fmt::format("{} {}\n", u + 1, v + 1));
  });
}

void write_picture(const graph::MarkedGraph& board, Format format, Output& out) {
  const auto& points = board.graph.points();
  out.put(lattice_for(board.graph, format, out.meter.budget()).name, '\n');
  if (points.empty()) return;
  const auto [left, right] = std::ranges::minmax(points, {}, &graph::Point::i);
  const auto [bottom, top] = std::ranges::minmax(points, {}, &graph::Point::j);
  // Holes along the margin keep the points' names, where these start from 1.
  const std::int64_t first_column = std::min(left.i, 1);
  const std::int64_t width = right.i - first_column + 1;
  const std::int64_t height = top.j - std::min(bottom.j, 1) + 1;
  if (static_cast<std::size_t>((width + 1) * height) > max_text_bytes)
    throw InputError("a picture cannot hold this board within the limit of " +
                     base::memory_text(max_text_bytes));
  out.meter.spend((width + sizeof(std::string)) * height);
  std::vector<std::string> rows(height, std::string(width, picture_holes[0]));
  for (Vertex v = 0; v < points.size(); ++v)
    rows[top.j - points[v].j][points[v].i - first_column] = symbol_for(board.marks[v]);
  if (height > 1) out.put(rows_upwards, '\n');
  for (const std::string& row : rows) out.put(row, '\n');
}

}  // namespace snortlab::formats
