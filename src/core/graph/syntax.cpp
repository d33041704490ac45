#include "graph/syntax.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_map>

#include "base/text.hpp"
#include "graph/graph6.hpp"
#include "graph/leaves.hpp"
#include "graph/shape.hpp"
#include "snortlab/errors.hpp"

namespace snortlab::graph {
namespace {

std::string kind_of(std::string_view text) {
  return base::lower(base::trim(text.substr(0, text.find_first_of(":+"))));
}

/// Splits at the separators that stand outside brackets, so that "(1,2)" can be a name.
std::vector<std::string_view> split_outside_brackets(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  std::size_t start = 0;
  int depth = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '(') ++depth;
    if (text[at] == ')' && depth > 0) --depth;
    if (text[at] != separator || depth > 0) continue;
    parts.push_back(base::trim(text.substr(start, at - start)));
    start = at + 1;
  }
  if (depth > 0) throw InputError(fmt::format("a bracket is not closed in {}", base::quote(text)));
  parts.push_back(base::trim(text.substr(start)));
  return parts;
}

Graph parse_edges(std::string_view text, base::Budget& budget) {
  if (!base::is_utf8(text)) throw InputError("edges: the vertex names are not valid UTF-8");
  if (text.empty()) return {};
  std::vector<std::string> names;
  std::unordered_map<std::string_view, Vertex> vertices;
  std::vector<Edge> edges;
  for (const std::string_view item : split_outside_brackets(text, ',')) {
    std::optional<Vertex> previous;
    for (const std::string_view name : split_outside_brackets(item, '-')) {
      if (name.empty())
        throw InputError(fmt::format("edges: a vertex name is missing in {}; write a-b,b-c,d",
                                     base::quote(item.empty() ? text : item)));
      // Otherwise "a-b b-c" would silently be a path through a vertex called "b b".
      if (!name.ends_with(')') && std::ranges::any_of(name, base::is_space))
        throw InputError(fmt::format("edges: the name {} has a space; separate edges by commas",
                                     base::quote(name)));
      budget.step(name.size());
      require_room(budget, std::ssize(names), std::ssize(edges));
      const auto [entry, is_new] = vertices.emplace(name, names.size());
      if (is_new) names.emplace_back(name);
      if (previous) edges.emplace_back(*previous, entry->second);
      previous = entry->second;
    }
  }
  return {std::move(names), edges, budget};
}

/// Where the points and leaves of "tri:5,3+(3,4)" begin, or else the end.
std::size_t start_of_additions(std::string_view text) {
  const std::size_t bracket = text.find('(');
  return bracket == std::string_view::npos ? text.size()
                                           : std::min(text.rfind('+', bracket), text.size());
}

bool is_graph_syntax(std::string_view kind) {
  return kind == "g6" || kind == "s6" || kind == "edges";
}

MarkedGraph parse_summand(std::string_view text, base::Budget& budget);

MarkedGraph parse_with_additions(std::string_view text, base::Budget& budget) {
  const Additions additions = additions_in(text);
  const MarkedGraph board = parse_summand(additions.board, budget);
  std::vector<Point> points;
  for (const std::string_view point : additions.points) {
    const std::vector<Point> listed = parse_points(point);
    if (listed.size() != 1)
      throw InputError(fmt::format("{} is not a point such as (3,4)", base::quote(point)));
    points.push_back(listed[0]);
  }
  return with_leaves(with_points(board, points, budget), additions.stems, budget);
}

MarkedGraph parse_summand(std::string_view text, base::Budget& budget) {
  const std::string kind = kind_of(text);
  if (!is_graph_syntax(kind)) {
    if (start_of_additions(text) < text.size()) return parse_with_additions(text, budget);
    if (const Lattice lattice = lattice_of_shape(kind); lattice != Lattice::none) {
      const std::size_t colon = std::min(text.find(':'), text.size() - 1);
      return parse_shape(lattice, base::trim(text.substr(colon + 1)), budget);
    }
    if (kind == "shapes")
      throw InputError(
          fmt::format("{} is many boards: give it to 'census' or 'hunt'", base::quote(text)));
    const BoardName name = BoardName::parse(text);
    return MarkedGraph(build(name, budget), name.text());
  }
  const std::size_t colon = text.find_first_of(":+");
  if (colon == std::string_view::npos || text[colon] != ':')
    throw InputError(fmt::format("{0} needs a colon and then the graph, as in {0}:{1}", kind,
                                 kind == "edges" ? "a-b,b-c"
                                 : kind == "g6"  ? "Bg"
                                                 : ":An"));
  const std::string_view body = base::trim(text.substr(colon + 1));
  return MarkedGraph(kind == "g6"   ? from_graph6(body, budget)
                     : kind == "s6" ? from_sparse6(body, budget)
                                    : parse_edges(body, budget),
                     fmt::format("{}:{}", kind, body));
}

/// The end vertices from which no path leads to the board's rectangle.
std::vector<EndVertex> detached_ends(const BoardName& name) {
  std::vector<Point> points;
  const std::vector<EndVertex> all = name.all_ends();
  points.reserve(all.size());
  for (const EndVertex& end : all) points.push_back({end.column(1), end.row});
  const Joining& joining = nearest_neighbours(kind_named(name.kind).moves.lattice);
  const Graph ends = Graph::numbered(points.size(), joining.edges(points));
  std::vector<int> distances(ends.size(), unreached);
  for (Vertex v = 0; v < ends.size(); ++v)
    if (all[v].primes == 0) explore(ends, v, distances);
  std::vector<EndVertex> detached;
  for (Vertex v = 0; v < ends.size(); ++v)
    if (distances[v] == unreached) detached.push_back(all[v]);
  return detached;
}

}  // namespace

std::vector<std::string> warnings_about(std::string_view text) {
  std::vector<std::string> warnings;
  for (const std::string_view part : summands(text)) {
    const auto name = plain_name(part);
    if (!name) continue;
    const std::vector<EndVertex> ends = detached_ends(*name);
    if (ends.empty()) continue;
    warnings.push_back(fmt::format(
        "end vertex {} of {} is isolated from the rest of the board, since only the named points "
        "are added; the point next to the board is {}",
        ends[0].name(), base::quote(part), EndVertex{ends[0].on_right, ends[0].row}.name()));
  }
  return warnings;
}

bool is_board_syntax(std::string_view text) {
  const std::string kind = kind_of(text);
  return is_graph_syntax(kind) || find_kind(kind) != nullptr ||
         lattice_of_shape(kind) != Lattice::none;
}

bool takes_additions(std::string_view board) {
  return is_board_syntax(board) && !is_graph_syntax(kind_of(board));
}

Additions additions_in(std::string_view text) {
  const std::size_t start = takes_additions(text) ? start_of_additions(text) : text.size();
  Additions additions{text.substr(0, start)};
  if (start == text.size()) return additions;
  for (const std::string_view item : split_outside_brackets(text.substr(start + 1), '+')) {
    constexpr std::string_view leaf = "leaf(";
    if (base::lower(item).starts_with(leaf) && item.ends_with(')') && item.size() > leaf.size() + 1)
      additions.stems.emplace_back(item.substr(leaf.size(), item.size() - leaf.size() - 1));
    else if (item.starts_with('(') && additions.stems.empty())
      additions.points.push_back(item);
    else
      throw InputError(fmt::format(
          "{} is not a point such as (3,4) or a leaf such as leaf(3,1); end vertices come before "
          "points, and leaves last",
          base::quote(item)));
  }
  return additions;
}

std::optional<BoardName> plain_name(std::string_view text) {
  if (find_kind(kind_of(text)) == nullptr || start_of_additions(text) < text.size())
    return std::nullopt;
  return BoardName::parse(text);
}

std::vector<std::string_view> summands(std::string_view text) {
  std::vector<std::string_view> parts;
  for (std::size_t at = 0; (at = text.find(" + ", at)) != std::string_view::npos;) {
    if (is_board_syntax(text.substr(at + 3))) {
      parts.push_back(text.substr(0, at));
      text.remove_prefix(at + 3);
      at = 0;
    } else {
      ++at;
    }
  }
  parts.push_back(text);
  return parts;
}

bool is_family_syntax(std::string_view text) {
  return std::ranges::any_of(summands(text), [](std::string_view part) {
    const auto name = plain_name(additions_in(part).board);
    return name && name->is_family();
  });
}

MarkedGraph parse_board(std::string_view text, base::Budget& budget) {
  if (base::trim(text).empty()) throw InputError("the board is empty; try tri:7,3");
  const auto texts = summands(text);
  if (texts.size() == 1) return parse_summand(text, budget);

  base::Reservation memory(budget);
  std::int64_t vertices = 0;
  std::int64_t edges = 0;
  std::vector<MarkedGraph> parts;
  for (const std::string_view part : texts) {
    const Graph& graph = parts.emplace_back(parse_summand(part, budget)).graph;
    memory.add(graph.bytes());
    require_room(budget, vertices += graph.size(),
                 edges += static_cast<std::int64_t>(graph.edge_count()));
  }
  std::vector<const MarkedGraph*> pointers(parts.size());
  std::ranges::transform(parts, pointers.begin(), [](const MarkedGraph& part) { return &part; });
  return sum(pointers, budget);
}

}  // namespace snortlab::graph
