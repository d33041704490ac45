#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace snortlab::query {

/// Each names its row of `field_table`.
enum class Field : std::uint8_t {
  line,
  n,
  k,
  board,
  graph6,
  vertices,
  edges,
  min_degree,
  max_degree,
  components,
  connected,
  bipartite,
  girth,
  diameter,
  outcome,
  left_first,
  right_first,
  pairing,
  left_stop,
  right_stop,
  temperature,
  mean,
  value,
  winning_moves,
  reduced,
};

enum class Type : std::uint8_t { integer, number, truth, outcome, text, game, list };

/// The computation that gives a field, and with it the others that have the same.
enum class Method : std::uint8_t {
  given,
  sizes,
  names,
  connectivity,
  distances,
  search,
  pairing,
  summary,
  value,
  moves,
  reduced,
};

struct FieldInfo {
  std::string_view name;
  Type type;
  Method method;
  /// A filter asks for the cheaper fields first.
  int cost;
  std::string_view meaning;
};

/// Stores and chunks hold their fields in this order.
inline constexpr auto field_table = std::to_array<FieldInfo>({
    {"line", Type::integer, Method::given, 0,
     "Its line in a graph6 or sparse6 file; otherwise its position"},
    {"n", Type::integer, Method::sizes, 1, "A family's n; otherwise the number of vertices"},
    {"k", Type::integer, Method::sizes, 1, "A family's k; otherwise 0"},
    {"board", Type::text, Method::names, 1, "The graph in the board syntax"},
    {"graph6", Type::text, Method::names, 1, "The graph as graph6"},
    {"vertices", Type::integer, Method::sizes, 1, "The number of vertices"},
    {"edges", Type::integer, Method::sizes, 1, "The number of edges"},
    {"min_degree", Type::integer, Method::sizes, 1, "The least degree"},
    {"max_degree", Type::integer, Method::sizes, 1, "The greatest degree"},
    {"components", Type::integer, Method::connectivity, 2, "The number of the graph's components"},
    {"connected", Type::truth, Method::connectivity, 2, "Whether there is exactly one component"},
    {"bipartite", Type::truth, Method::connectivity, 2, "Whether there is no odd cycle"},
    {"girth", Type::integer, Method::distances, 3,
     "The length of a shortest cycle; 0 if there is none"},
    {"diameter", Type::integer, Method::distances, 3,
     "The greatest distance; -1 if the graph is not connected"},
    {"outcome", Type::outcome, Method::search, 4, "N, P, L or R"},
    {"left_first", Type::truth, Method::search, 4, "Whether Left wins by moving first"},
    {"right_first", Type::truth, Method::search, 4, "Whether Right wins by moving first"},
    {"pairing", Type::truth, Method::pairing, 5,
     "Whether a pairing, after at most one move, proves the outcome"},
    {"left_stop", Type::number, Method::summary, 6, "The left stop"},
    {"right_stop", Type::number, Method::summary, 6, "The right stop"},
    {"temperature", Type::number, Method::summary, 6, "The temperature"},
    {"mean", Type::number, Method::summary, 6, "The mean"},
    {"value", Type::game, Method::value, 7, "The canonical form"},
    {"winning_moves", Type::list, Method::moves, 5,
     "Left's winning first moves; in arithmetic, their number"},
    {"reduced", Type::game, Method::reduced, 6, "The reduced canonical form"},
});

constexpr const FieldInfo& info(Field field) {
  return field_table[static_cast<std::size_t>(field)];
}

}  // namespace snortlab::query
