#include "formats/graph_line.hpp"

#include <algorithm>
#include <bit>
#include <optional>

#include "base/text.hpp"
#include "formats/draft.hpp"
#include "graph/graph6.hpp"

namespace snortlab::formats {
namespace {

constexpr bool in_range(char c) { return c >= '?' && c <= '~'; }

struct Shape {
  std::int64_t vertices = 0;
  std::string_view bits;
};

std::optional<Shape> shape_of(std::string_view code) {
  const bool sparse = code.starts_with(':');
  if (sparse) code.remove_prefix(1);
  const std::size_t marks = code.starts_with("~~") ? 2 : code.starts_with('~') ? 1 : 0;
  const std::size_t digits = marks == 0 ? 1 : 3 * marks;
  if (code.size() < marks + digits || !std::ranges::all_of(code, in_range)) return std::nullopt;
  Shape shape{0, code.substr(marks + digits)};
  for (const char digit : code.substr(marks, digits))
    shape.vertices = shape.vertices * 64 + (digit - '?');
  if (shape.vertices > graph::max_vertices) return std::nullopt;
  const std::int64_t pairs = shape.vertices * (shape.vertices - 1) / 2;
  return sparse || std::ssize(shape.bits) == (pairs + 5) / 6 ? std::optional(shape) : std::nullopt;
}

}  // namespace

std::string_view code_on(std::string_view line) {
  if (!line.empty() && in_range(line.front()) && in_range(line.back())) return line;
  line = base::trim(line);
  for (const std::string_view prefix : {"\uFEFF", ">>graph6<<", ">>sparse6<<"})
    if (line.starts_with(prefix)) line = base::trim(line.substr(prefix.size()));
  return line.starts_with('#') || line == "\x1A" ? std::string_view() : line;
}

bool has_shape_of_code(std::string_view code) { return shape_of(code).has_value(); }

graph::Graph decode(std::string_view code, base::Budget& budget) {
  if (code.starts_with('&') || code.starts_with(">>digraph6<<"))
    throw InputError("digraph6 is not read; nauty's underlyingg turns it into graph6");
  if (code.starts_with(';'))
    throw InputError("incremental sparse6 is not read; nauty's copyg -s turns it into sparse6");
  const bool sparse = code.starts_with(':');
  if (const auto shape = shape_of(code)) {
    std::int64_t edges = 0;
    if (sparse)
      edges = 6 * std::ssize(shape->bits) /
              static_cast<std::int64_t>(1 + std::bit_width<std::uint64_t>(shape->vertices / 2));
    else
      for (const char c : shape->bits) edges += std::popcount(static_cast<unsigned>(c - '?'));
    require_room(budget, shape->vertices, std::min(edges, graph::max_edges));
  }
  return sparse ? graph::from_sparse6(code) : graph::from_graph6(code);
}

}  // namespace snortlab::formats
