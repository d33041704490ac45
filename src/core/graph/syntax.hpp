#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "graph/kinds.hpp"
#include "graph/marked_graph.hpp"

namespace snortlab::graph {

/// Whether the text begins as the board syntax does, with a known family, a shape, "g6:", "s6:" or
/// "edges:".
bool is_board_syntax(std::string_view text);

/// A plus between spaces separates two boards if a board follows; "tri:7,3 + R2" is one board.
std::vector<std::string_view> summands(std::string_view text);

/// One board or family, taken apart: "tri:5,3+R2", "+(3,4)" and "+leaf(2,1)".
struct Additions {
  std::string_view board;
  /// With their brackets, and without.
  std::vector<std::string_view> points = {};
  std::vector<std::string> stems = {};
};
/// Whether points or leaves may follow this board's syntax. In that of a graph they would be names.
bool takes_additions(std::string_view board);
/// Throws InputError.
Additions additions_in(std::string_view text);

/// The name of one board or family, if it is a built-in one and nothing is added to it. Throws
/// InputError.
std::optional<BoardName> plain_name(std::string_view text);

/// Whether it, or a board of its sum, has n or k. Throws InputError if it is malformed board
/// syntax.
bool is_family_syntax(std::string_view text);

/// What is valid in a board's or a family's syntax, but is seldom meant.
std::vector<std::string> warnings_about(std::string_view text);

/// Reads a board, or a sum of boards joined by " + ". Throws as `build` does.
MarkedGraph parse_board(std::string_view text, base::Budget& budget = base::unlimited());

}  // namespace snortlab::graph
