#include <fmt/core.h>

#include <algorithm>
#include <cctype>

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

bool is_plain(char c) {
  const auto byte = static_cast<unsigned char>(c);
  return byte >= 0x80 || std::isalnum(byte) != 0 || c == '_' || c == '\'';
}

bool is_point(std::string_view name) {
  return name.starts_with('(') && name.find_first_not_of("0123456789,-", 1) == name.size() - 1 &&
         name.ends_with(')');
}

/// Each name as a cell. Words among numbers are quoted, or they could pass for a title or a total.
std::vector<std::string> cells_for(const graph::Graph& graph, char separator) {
  const bool has_numbers = std::ranges::any_of(
      graph.names(), [](const std::string& name) { return as_number(name).has_value(); });
  std::vector<std::string> cells;
  for (const std::string& name : graph.names()) {
    if (name.empty() || base::trim(name) != name)
      throw InputError(fmt::format("a table cannot hold the name {}, as it drops outer blanks",
                                   base::quote(name)));
    const std::string text = separator == blanks ? name : with_formula_guard(name);
    const bool bare =
        std::ranges::all_of(name, is_plain) || (separator == blanks && is_point(name));
    const bool like_a_title =
        name == "source" || name == "target" || (has_numbers && !as_number(name));
    cells.push_back(bare && !like_a_title ? text : in_quotes(text));
  }
  return cells;
}

const graph::Joining& lattice_for(const graph::Graph& graph, Format format) {
  const graph::Joining* best = nullptr;
  for (const graph::Joining& lattice : picture_lattices)
    if ((format == Format::picture || name_of(format).starts_with(lattice.name)) &&
        (best == nullptr || (best->lattice != graph.lattice())) && lattice.joins(graph))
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

std::string write_edge_list(const graph::Graph& graph, char separator) {
  const std::vector<std::string> cells = cells_for(graph, separator);
  std::string text = separator == blanks ? "# source target\n" : "source,target\n";
  for (const auto& [u, v] : graph.edges()) text += cells[u] + separator + cells[v] + '\n';
  for (Vertex v = 0; v < graph.size(); ++v)
    if (graph.neighbours(v).empty()) text += cells[v] + (separator == blanks ? "\n" : ",\n");
  return text;
}

std::string write_adjacency_lists(const graph::Graph& graph) {
  const std::vector<std::string> cells = cells_for(graph, blanks);
  std::string text = "# adjacency lists\n";
  for (Vertex v = 0; v < graph.size(); ++v) {
    text += cells[v] + ':';
    for (const Vertex other : graph.neighbours(v)) text += ' ' + cells[other];
    text += '\n';
  }
  return text;
}

std::string write_matrix(const graph::Graph& graph) {
  if (std::size_t{graph.size()} * graph.size() > max_cells)
    throw InputError(fmt::format("a matrix cannot hold this board within the limit of {} entries",
                                 base::with_commas(max_cells)));
  std::string text = "# adjacency matrix\n";
  for (Vertex u = 0; u < graph.size(); ++u)
    for (Vertex v = 0; v < graph.size(); ++v)
      text.append(graph.adjacent(u, v) ? "1" : "0").append(v + 1 < graph.size() ? " " : "\n");
  return text;
}

std::string write_numbered_edges(const graph::Graph& graph, Format format) {
  const bool dimacs = format == Format::dimacs;
  std::string text = fmt::format("{}{} {}\n", dimacs ? "p edge " : "# counted edges\n",
                                 graph.size(), graph.edge_count());
  for (const auto& [u, v] : graph.edges())
    text += fmt::format("{}{} {}\n", dimacs ? "e " : "", u + 1, v + 1);
  return text;
}

std::string write_picture(const graph::MarkedGraph& board, Format format) {
  const auto& points = board.graph.points();
  std::string text = std::string(lattice_for(board.graph, format).name) + '\n';
  if (points.empty()) return text;
  const auto [left, right] = std::ranges::minmax(points, {}, &graph::Point::i);
  const auto [bottom, top] = std::ranges::minmax(points, {}, &graph::Point::j);
  // Holes along the margin keep the points' names, where these start from 1.
  const std::int64_t first_column = std::min(left.i, 1);
  const std::int64_t width = right.i - first_column + 1;
  const std::int64_t height = top.j - std::min(bottom.j, 1) + 1;
  if (static_cast<std::size_t>((width + 1) * height) > max_text_bytes)
    throw InputError("a picture cannot hold this board within the limit of " +
                     base::memory_text(max_text_bytes));
  std::vector<std::string> rows(height, std::string(width, picture_holes[0]));
  for (Vertex v = 0; v < points.size(); ++v)
    rows[top.j - points[v].j][points[v].i - first_column] = symbol_for(board.marks[v]);
  for (const std::string& row : rows) text += row + '\n';
  return text;
}

}  // namespace snortlab::formats
