#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "census/rational.hpp"

namespace snortlab::censuses {

/// From the cheapest to the dearest.
enum class Field : std::uint8_t {
  line,
  n,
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
};

enum class Type : std::uint8_t { integer, number, truth, outcome, text, game };

struct FieldInfo {
  std::string_view name;
  Type type;
  std::string_view meaning;
};

inline constexpr std::array<FieldInfo, 22> field_table{{
    {"line", Type::integer, "Its line in a graph6 or sparse6 file; otherwise its position"},
    {"n", Type::integer, "A family's n; otherwise the number of vertices"},
    {"board", Type::text, "The graph in the board syntax"},
    {"graph6", Type::text, "The graph as graph6"},
    {"vertices", Type::integer, "The number of vertices"},
    {"edges", Type::integer, "The number of edges"},
    {"min_degree", Type::integer, "The least degree"},
    {"max_degree", Type::integer, "The greatest degree"},
    {"components", Type::integer, "The number of the graph's components"},
    {"connected", Type::truth, "Whether there is exactly one component"},
    {"bipartite", Type::truth, "Whether there is no odd cycle"},
    {"girth", Type::integer, "The length of a shortest cycle; 0 if there is none"},
    {"diameter", Type::integer, "The greatest distance; -1 if the graph is not connected"},
    {"outcome", Type::outcome, "N, P, L or R"},
    {"left_first", Type::truth, "Whether Left wins by moving first"},
    {"right_first", Type::truth, "Whether Right wins by moving first"},
    {"pairing", Type::truth, "Whether a pairing, after at most one move, proves the outcome"},
    {"left_stop", Type::number, "The left stop"},
    {"right_stop", Type::number, "The right stop"},
    {"temperature", Type::number, "The temperature"},
    {"mean", Type::number, "The mean"},
    {"value", Type::game, "The canonical form"},
}};

constexpr const FieldInfo& info(Field field) {
  return field_table[static_cast<std::size_t>(field)];
}

/// In any letter case. Throws InputError with the nearest names.
Field field_named(std::string_view name);

constexpr bool is_numeric(Type type) { return type <= Type::truth; }

/// One field of one board. A truth is the number 0 or 1.
struct Cell {
  enum class State : std::uint8_t { not_computed, known, unknown };

  State state = State::not_computed;
  Rational number;
  std::string text;

  [[nodiscard]] bool known() const { return state == State::known; }
  void set(Rational value) {
    state = State::known;
    number = value;
  }
  void set(std::int64_t value) { set(Rational{value}); }
  void set(std::string_view value) {
    state = State::known;
    text = value;
  }
};

}  // namespace snortlab::censuses
