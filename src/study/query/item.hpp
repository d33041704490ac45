#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "base/budget.hpp"
#include "graph/family.hpp"

namespace snortlab::query {

/// Every board of a census is one line of text, which is also its key in the store:
///
///     Bg                  graph6 or sparse6
///     Bg marks=040        with a hexadecimal digit of graph::Mark bits for each vertex
///     tri:5,3             the board syntax
///     tri:5,3 n=5         a member of a family, which may have marks before n, and k after it
///     Bg names=["a",...]  last of all, where a field has to name vertices
///     n = 1 lacks=...     a member that the marks make impossible, with the reason
struct Item {
  /// A line of a user's file is graph6 or sparse6 and nothing more.
  Item(std::string_view line, bool from_file);

  /// Throws InputError and LimitReached.
  [[nodiscard]] graph::MarkedGraph build(base::Budget& budget) const;

  std::string_view graph;
  bool is_code = true;
  std::string_view marks;
  std::optional<std::int64_t> n;
  std::int64_t k = 0;
  /// As a list. Empty: those of the built board.
  std::string_view names;
};

/// The most points of a shape in a census, and the most vertices in a hunt.
inline constexpr int largest_listed = 64;

/// The lattice of "shapes:tri" or "shapes:grid"; `none` for text that does not begin so. Throws
/// InputError on another lattice.
graph::Lattice lattice_of_shapes(std::string_view source);

std::string item_for(const graph::MarkedGraph& board, bool with_names = false);
/// Throws LimitReached.
std::string item_for(const graph::Family& family, graph::Parameters values, bool with_names,
                     base::Budget& budget);
/// For an impossible member, the words that say so. Empty for any other item that no file gave.
std::string absence_of(std::string_view item);

}  // namespace snortlab::query
