#include "graph/leaves.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

#include "base/text.hpp"
#include "graph/spot.hpp"
#include "graph/syntax.hpp"
#include "graph/vertex_finder.hpp"

namespace snortlab::graph {
namespace {

std::vector<Vertex> stems_in(const VertexFinder& finder, std::string_view entry) {
  try {
    return finder.get_list(entry);
  } catch (const InputError& unknown) {
    throw Impossible(unknown.what());
  }
}

/// Finds the nearest free point from which an edge to the stem passes through no other point.
class FreePoints {
 public:
  FreePoints(std::span<const Point> points, Lattice lattice, base::Budget& budget)
      : taken_(points.begin(), points.end()), lattice_(lattice), budget_(budget) {}

  Point take_near(Point stem) {
    std::optional<std::pair<int, Point>> best;
    for (int reach = 1; !best; reach *= 2)
      for (int i = -reach; i <= reach; ++i)
        for (int j = -reach; j <= reach; ++j, budget_.step()) {
          const std::pair next{i * i + j * j - (lattice_ == Lattice::triangular ? i * j : 0),
                               Point{i, j}};
          if (std::gcd(i, j) == 1 && (!best || next < *best) &&
              !taken_.contains(stem + next.second))
            best = next;
        }
    return *taken_.insert(stem + best->second).first;
  }

 private:
  std::set<Point> taken_;
  Lattice lattice_;
  base::Budget& budget_;
};

MarkedGraph grown_by_leaves(const MarkedGraph& board, std::span<const std::string> entries,
                            base::Budget& budget) {
  const Graph& old = board.graph;
  const VertexFinder finder(old, budget);
  const bool is_path = board.name.starts_with("path:") && summands(board.name).size() == 1;
  std::string name =
      summands(board.name).size() == 1 && takes_additions(board.name) ? board.name : "";
  std::vector<std::string> names = old.names();
  std::vector<Edge> edges = old.edges();
  std::vector<Point> points = old.points();
  while (is_path && points.size() < old.size())
    points.push_back({static_cast<int>(points.size()) + 1, 1});
  const Lattice lattice = is_path ? Lattice::square : old.lattice();
  FreePoints free(points, lattice, budget);

  std::map<std::string, Vertex, std::less<>> added;
  int number = 0;
  for (const std::string& entry : entries) {
    const auto earlier = added.find(base::trim(entry));
    for (const Vertex stem :
         earlier != added.end() ? std::vector{earlier->second} : stems_in(finder, entry)) {
      require_room(budget, std::ssize(names) + 1, std::ssize(edges) + 1);
      const bool by_point = !points.empty() && !is_path && !names[stem].starts_with("leaf");
      if (!name.empty()) name += leaf_text(by_point ? to_string(points[stem]) : names[stem]);
      std::string leaf;
      do leaf = fmt::format("leaf{}", ++number);
      while (finder.find(leaf));
      edges.emplace_back(stem, added[leaf] = static_cast<Vertex>(names.size()));
      names.push_back(leaf);
      if (!points.empty()) points.push_back(free.take_near(points[stem]));
    }
  }
  MarkedGraph grown(Graph(std::move(names), edges, budget), std::move(name));
  grown.graph.place(lattice, std::move(points), old.summands());
  for (const auto& [alias, v] : old.aliases()) grown.graph.add_alias(alias, v);
  std::ranges::copy(board.marks, grown.marks.begin());
  return grown;
}

/// Each leaf goes to the board of its stem, so that the sum keeps a name. Nothing if it could not.
std::optional<MarkedGraph> sum_with_leaves(const MarkedGraph& board, std::string_view entry,
                                           base::Budget& budget) {
  const std::vector<std::string_view> texts = summands(board.name);
  if (texts.size() == 1) return std::nullopt;
  std::vector<std::string> parts(texts.begin(), texts.end());
  for (const Vertex v : stems_in(VertexFinder(board.graph, budget), entry)) {
    const std::string& name = board.graph.name(v);
    std::string& part = parts[std::stoul(name) - 1];
    if (!takes_additions(part)) return std::nullopt;
    part += leaf_text(name.substr(name.find(':') + 1));
  }
  std::string text;
  for (const std::string& part : parts) text += (text.empty() ? "" : " + ") + part;
  MarkedGraph grown = parse_board(text, budget);
  const VertexFinder finder(grown.graph, budget);
  for (Vertex v = 0; v < board.graph.size(); ++v, budget.step())
    if (board.marks[v] != 0) grown.marks[finder.get(board.graph.name(v))] = board.marks[v];
  return grown;
}

}  // namespace

MarkedGraph with_leaves(const MarkedGraph& board, std::span<const std::string> stems,
                        base::Budget& budget) {
  // A list may name a leaf that it makes itself, and must then be taken one stem at a time.
  std::vector<std::string> entries;
  for (const std::string& entry : stems)
    if (entry.find("leaf") == std::string::npos || VertexFinder(board.graph, budget).find(entry))
      entries.push_back(entry);
    else
      std::ranges::move(listed_spots(entry), std::back_inserter(entries));
  MarkedGraph grown = board;
  for (std::span rest = entries; !rest.empty(); rest = rest.subspan(1)) {
    std::optional<MarkedGraph> sum = sum_with_leaves(grown, rest.front(), budget);
    if (!sum) return grown_by_leaves(grown, rest, budget);
    grown = std::move(*sum);
  }
  return grown;
}

std::string leaf_text(std::string_view stem) {
  return stem.starts_with('(') && stem.ends_with(')') && stem.find(',') != std::string_view::npos
             ? fmt::format("+leaf{}", stem)
             : fmt::format("+leaf({})", stem);
}

}  // namespace snortlab::graph
