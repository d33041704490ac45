#include "query/item.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "formats/graph_line.hpp"
#include "graph/graph6.hpp"
#include "graph/removal.hpp"
#include "query/fields.hpp"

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

std::string marks_of(const graph::MarkedGraph& board) {
  if (!board.has_marks()) return {};
  std::string text = " marks=";
  for (const std::uint8_t marks : board.marks) text += hex_digits[marks];
  return text;
}

/// For a board that is kept as graph6, which numbers the vertices from 0.
std::string names_of(const graph::MarkedGraph& board) {
  std::vector<std::string> names;
  bool are_numbers = true;
  for (graph::Vertex v = 0; v < board.graph.size(); ++v) {
    if (board.has(v, graph::removed)) continue;
    are_numbers = are_numbers && board.graph.name(v) == std::to_string(names.size());
    names.push_back(base::printable(board.graph.name(v)));
  }
  return are_numbers ? "" : " names=" + list_of(names);
}

}  // namespace

Item::Item(std::string_view line, bool from_file) : graph(line) {
  if (from_file) return;
  names = cut(graph, " names=");
  k = base::whole_number(cut(graph, " k=")).value_or(0);
  n = base::whole_number(cut(graph, " n="));
  marks = cut(graph, " marks=");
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

graph::Lattice lattice_of_shapes(std::string_view source) {
  const std::string text = base::lower(source);
  const auto parts = base::split(text, ':');
  if (parts.size() < 2 || base::trim(parts[0]) != "shapes") return graph::Lattice::none;
  if (parts.size() == 2 && base::trim(parts[1]) == "tri") return graph::Lattice::triangular;
  if (parts.size() == 2 && base::trim(parts[1]) == "grid") return graph::Lattice::square;
  throw InputError("the shapes are shapes:tri or shapes:grid, not " + base::quote(source));
}

std::string item_for(const graph::MarkedGraph& board, bool with_names) {
  // A name keeps the coordinates, which help to find pairings.
  if (!board.has_marks() && !board.graph.points().empty() && !board.name.empty()) return board.name;
  constexpr graph::Vertex most_for_graph6 = 1000;
  const graph::MarkedGraph kept = graph::without_removed(board);
  return (kept.graph.size() <= most_for_graph6 ? graph::to_graph6(kept.graph)
                                               : graph::to_sparse6(kept.graph)) +
         marks_of(kept) + (with_names ? names_of(kept) : "");
}

std::string item_for(const graph::Family& family, graph::Parameters values, bool with_names,
                     base::Budget& budget) {
  std::string item;
  std::string names;
  try {
    item = family.name_at(values);
    for (const graph::Family::Part& part : family.parts())
      if (part.name) graph::require_possible(part.name->at(values));
    if (!family.spots().empty()) {
      const graph::MarkedGraph board = family.member(values, budget);
      const bool is_whole = std::ranges::none_of(
          board.marks, [](auto marks) { return (marks & graph::removed) != 0; });
      item = is_whole ? item + marks_of(board) : item_for(board);
      if (!is_whole && with_names) names = names_of(board);
    }
  } catch (const graph::Impossible& reason) {
    return family.label(values) + " lacks=" + base::printable(reason.what());
  } catch (const InputError&) {
    // There is no such board even without the marks, which `Item::build` will say.
    if (item.empty()) throw;
  }
  for (const int p : {0, 1})
    if (family.has(p)) item += fmt::format(" {}={}", graph::parameter_letters[p], values[p]);
  return item + names;
}

std::string absence_of(std::string_view item) {
  // No board's syntax has a space for its second character.
  if (item.substr(std::min<std::size_t>(1, item.size()), 3) != " = ") return {};
  const std::string_view reason = cut(item, " lacks=");
  return fmt::format("{} is left out: {}", item, reason);
}

}  // namespace snortlab::query
