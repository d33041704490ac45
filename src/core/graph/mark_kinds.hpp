#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include "graph/marked_graph.hpp"
#include "snortlab/board.hpp"

namespace snortlab::graph {

struct MarkKind {
  Mark mark;
  /// Its list in the public interface, and the name of that list in JSON and in `calc`.
  std::vector<std::string> Marks::*list;
  std::string_view key;
  std::string_view words;
};

inline constexpr std::array<MarkKind, 5> mark_kinds{{
    {left_stone, &Marks::left, "left", "coloured by Left"},
    {right_stone, &Marks::right, "right", "coloured by Right"},
    {left_tint, &Marks::tint_left, "tint_left", "tinted for Left"},
    {right_tint, &Marks::tint_right, "tint_right", "tinted for Right"},
    {removed, &Marks::remove, "remove", "removed"},
}};

inline bool is_empty(const Marks& marks) {
  return std::ranges::all_of(mark_kinds,
                             [&](const MarkKind& kind) { return (marks.*kind.list).empty(); });
}

}  // namespace snortlab::graph
