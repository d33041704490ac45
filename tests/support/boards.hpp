#pragma once

#include <map>
#include <random>
#include <string>
#include <string_view>
#include <vector>

#include "graph/marked_graph.hpp"

namespace snortlab::testing {

using Random = std::mt19937_64;

/// From 0 to `bound` - 1, the same with every standard library.
inline int below(Random& random, int bound) { return static_cast<int>(random() % bound); }

/// Each edge is there with `edge_percent`, and each vertex tinted with `tint_percent`.
graph::MarkedGraph random_board(Random& random, int vertices, int edge_percent, int tint_percent);
void add_random_tints(Random& random, graph::MarkedGraph& board, int tint_percent);

/// `tints` has one of . b r for each vertex, or is empty.
graph::MarkedGraph tinted_board(std::string_view syntax, std::string_view tints = {});

/// The options that rebuild the board, for a failure's message.
std::string describe(const graph::MarkedGraph& board);

/// The records of a file of JSON lines whose fields are all strings. Tests run in the folder tests,
/// so a path is such as "data/boards.jsonl".
std::vector<std::map<std::string, std::string>> read_records(const std::string& path);

}  // namespace snortlab::testing
