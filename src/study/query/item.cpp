#include "query/item.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "formats/graph_line.hpp"
#include "formats/writers.hpp"
#include "graph/graph6.hpp"

namespace snortlab::query {
namespace {

constexpr std::string_view hex_digits = "0123456789abcdef";

/// Cuts `label` and what follows it from `text`, and returns what follows.
std::string_view cut(std::string_view& text, std::string_view label) {
  const std::size_t at = text.find(label);
  if (at == std::string_view::npos) return {};
  const std::string_view rest = text.substr(at + label.size());
  text = text.substr(0, at);
  return rest;
}

}  // namespace

Item::Item(std::string_view line, bool from_file) : graph(line) {
  if (from_file) return;
  marks = cut(graph, " marks=");
  n = base::whole_number(cut(graph, " n="));
  is_code = formats::has_shape_of_code(graph);
}

graph::MarkedGraph Item::build(base::Budget& budget) const {
  graph::MarkedGraph board =
      is_code ? formats::decode(graph, budget) : formats::decode_board(graph, budget);
  if (marks.empty()) return board;
  if (marks.size() != board.graph.size() ||
      marks.find_first_not_of(hex_digits) != std::string_view::npos)
    throw InputError("the marks " + base::quote(marks) + " do not fit the board");
  std::ranges::transform(marks, board.marks.begin(), [](char digit) {
    return static_cast<std::uint8_t>(hex_digits.find(digit));
  });
  board.validate();
  return board;
}

std::string item_for(const graph::MarkedGraph& board) {
  // A name keeps the coordinates, which help to find pairings.
  if (!board.has_marks() && !board.graph.points().empty() && !board.name.empty()) return board.name;
  constexpr graph::Vertex most_for_graph6 = 1000;
  const graph::MarkedGraph kept = formats::without_removed(board);
  std::string item = kept.graph.size() <= most_for_graph6 ? graph::to_graph6(kept.graph)
                                                          : graph::to_sparse6(kept.graph);
  if (!kept.has_marks()) return item;
  item += " marks=";
  for (const std::uint8_t marks : kept.marks) item += hex_digits[marks];
  return item;
}

}  // namespace snortlab::query
