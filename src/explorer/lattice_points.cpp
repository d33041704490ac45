#include "explorer/lattice_points.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <set>

#include "base/text.hpp"
#include "graph/kinds.hpp"
#include "graph/lattice.hpp"
#include "snortlab/errors.hpp"

namespace snortlab::explorer {
namespace {

using graph::Point;
using graph::Vertex;

constexpr int furthest = 100'000;
constexpr int most_primes = 3;

/// A sum's parts have been moved, so its names no longer say where its points are.
bool can_grow(const graph::MarkedGraph& board) {
  const graph::Graph& graph = board.graph;
  return graph.lattice() != graph::Lattice::none && board.name.find(" + ") == std::string::npos &&
         nearest_neighbours(graph.lattice()).joins(graph);
}

Point read_point(std::string_view text) {
  const auto read = [](std::string_view digits, int& number) {
    const auto [end, error] = std::from_chars(digits.begin(), digits.end(), number);
    return error == std::errc() && end == digits.end() && -furthest < number && number < furthest;
  };
  if (text.starts_with('(') && text.ends_with(')')) {
    const auto parts = base::split(text.substr(1, text.size() - 2), ',');
    Point point;
    if (parts.size() == 2 && read(parts[0], point.i) && read(parts[1], point.j)) return point;
  }
  throw InputError(fmt::format("{} is not a lattice point such as (4,2)", base::quote(text)));
}

/// Takes from `points` those that lie beyond the ends of a strip's rows.
graph::MarkedGraph with_ends(const graph::MarkedGraph& board, std::set<Point>& points) {
  if (!board.name.starts_with("tri:") && !board.name.starts_with("grid:")) return board;
  graph::BoardName name = graph::BoardName::parse(board.name);
  const auto columns = static_cast<int>(name.sizes[0].constant);
  std::erase_if(points, [&](Point point) {
    const int primes = point.i > columns ? point.i - columns - 1 : -point.i;
    if (primes < 0 || primes > most_primes || point.j < 1 || point.j > name.sizes[1].constant)
      return false;
    name.ends.push_back({point.i > columns, point.j, primes});
    return true;
  });
  std::ranges::sort(name.ends);
  return graph::MarkedGraph(graph::build(name), name.text());
}

}  // namespace

std::vector<Point> vacant_points(const graph::MarkedGraph& board) {
  if (!can_grow(board)) return {};
  std::set<Point> vacant;
  for (Vertex v = 0; v < board.graph.size(); ++v)
    if (!board.has(v, graph::removed))
      for (const Point step : nearest_neighbours(board.graph.lattice()).steps)
        vacant.insert({board.graph.points()[v] + step, board.graph.points()[v] - step});
  for (const Point point : board.graph.points()) vacant.erase(point);
  return {vacant.begin(), vacant.end()};
}

graph::MarkedGraph with_points(const graph::MarkedGraph& board,
                               const std::vector<std::string>& points) {
  if (points.empty()) return board;
  if (!can_grow(board))
    throw InputError("points can be added only to a triangular lattice or a square grid");
  std::set<Point> added;
  for (const std::string& text : points) added.insert(read_point(text));
  for (const Point point : board.graph.points()) added.erase(point);
  graph::MarkedGraph strip = board.has_marks() ? board : with_ends(board, added);
  if (added.empty()) return strip;

  std::vector<std::string> names = strip.graph.names();
  std::vector<Point> all = strip.graph.points();
  for (const Point point : added) {
    if (std::ranges::find(names, graph::to_string(point)) != names.end())
      throw InputError("another vertex is already named " + graph::to_string(point));
    names.push_back(graph::to_string(point));
    all.push_back(point);
  }
  const graph::Lattice lattice = board.graph.lattice();
  graph::MarkedGraph grown(graph::Graph(std::move(names), nearest_neighbours(lattice).edges(all)));
  grown.graph.place(lattice, std::move(all));
  for (const auto& [alias, v] : strip.graph.aliases()) grown.graph.add_alias(alias, v);
  std::ranges::copy(strip.marks, grown.marks.begin());
  return grown;
}

}  // namespace snortlab::explorer
