#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "portable/json.hpp"
#include "snortlab/value.hpp"

namespace snortlab {
namespace {

Json exact(const std::optional<Dyadic>& number) {
  return number ? Json(number->to_string()) : Json();
}

Json json_of(const ValueSummary& summary) {
  return {{"value", summary.abridged ? Json() : text_or_null(summary.text)},
          {"abridged", summary.abridged ? Json(summary.text) : Json()},
          {"outcome", summary.outcome ? Json(std::string(1, letter(*summary.outcome))) : Json()},
          {"temperature", exact(summary.temperature)},
          {"mean", exact(summary.mean)},
          {"left_stop", exact(summary.left_stop)},
          {"right_stop", exact(summary.right_stop)},
          {"size", summary.size ? Json(*summary.size) : Json()}};
}

Json json_of(const std::optional<std::vector<MoveValue>>& moves) {
  if (!moves) return {};
  Json list = Json::array();
  for (const MoveValue& move : *moves) {
    Json& entry = list.emplace_back(Json{{"move", move.move}});
    entry.update(json_of(move.value));
    entry["dominated"] = move.dominated_by.has_value();
    entry["dominated_by"] = move.dominated_by ? Json(*move.dominated_by) : Json();
  }
  return list;
}

std::string one_line(const Json& object) {
  return object.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string_view name_of(std::partial_ordering relation) {
  if (relation == std::partial_ordering::unordered) return "confused";
  return std::is_eq(relation) ? "equal" : std::is_lt(relation) ? "less" : "greater";
}

std::string text_of(const ValueSummary& summary) {
  std::string text;
  if (!summary.text.empty()) {
    const bool has_lines = summary.text.find('\n') != std::string::npos;
    text += fmt::format("Value{}:{}{}\n", summary.abridged ? " (abridged)" : "",
                        has_lines ? "\n" : " ", summary.text);
  }
  if (summary.outcome) text += fmt::format("Outcome: {}\n", letter(*summary.outcome));
  for (const auto& [label, number] :
       {std::pair{"Temperature", summary.temperature}, std::pair{"Mean", summary.mean},
        std::pair{"Left stop", summary.left_stop}, std::pair{"Right stop", summary.right_stop}})
    if (number) text += fmt::format("{}: {}\n", label, number->to_string());
  if (summary.size)
    text += fmt::format("Size: {}\n", base::counted(*summary.size, "game", "distinct games"));
  return text;
}

std::string text_of(std::string_view player, const std::vector<MoveValue>& moves) {
  if (moves.empty()) return fmt::format("{} has no move.\n", player);
  const auto standing = [](const MoveValue& move) {
    return move.dominated_by ? "dominated by " + *move.dominated_by : "undominated";
  };
  std::size_t name_width = 0;
  std::size_t standing_width = 0;
  for (const MoveValue& move : moves) {
    name_width = std::max(name_width, move.move.size());
    standing_width = std::max(standing_width, standing(move).size());
  }
  std::string text =
      fmt::format("{}'s moves, with the outcome and the value after each:\n", player);
  for (const MoveValue& move : moves)
    text += fmt::format("  {:{}}  {:{}}  {}  {}\n", move.move, name_width, standing(move),
                        standing_width, letter(*move.value.outcome), move.value.text);
  return text;
}

}  // namespace

std::string to_json(const Valuation& valuation) {
  Json object = json_of(valuation);
  object.update({{"vertices", valuation.vertices},
                 {"edges", valuation.edges},
                 {"left_moves", json_of(valuation.left_moves)},
                 {"right_moves", json_of(valuation.right_moves)},
                 {"limit", text_or_null(valuation.limit)},
                 {"nodes", valuation.nodes},
                 {"seconds", valuation.seconds}});
  return one_line(object);
}

std::string to_json(const Calculation& calculation) {
  Json object = json_of(calculation);
  object.update({{"holds", calculation.holds ? Json(*calculation.holds) : Json()},
                 {"relation", calculation.relation ? Json(name_of(*calculation.relation)) : Json()},
                 {"limit", text_or_null(calculation.limit)}});
  return one_line(object);
}

std::string to_text(const Valuation& valuation) {
  std::string text = text_of(valuation);
  if (valuation.left_moves) text += text_of("Left", *valuation.left_moves);
  if (valuation.right_moves) text += text_of("Right", *valuation.right_moves);
  if (!valuation.limit.empty())
    text +=
        fmt::format("{} unknown: {}.\n", text.empty() ? "Value" : "The rest is", valuation.limit);
  return text + fmt::format("{}, {}; {} in {:.3f} s\n",
                            base::counted(valuation.vertices, "vertex", "vertices"),
                            base::counted(valuation.edges, "edge", "edges"),
                            base::counted(valuation.nodes, "node", "nodes"), valuation.seconds);
}

std::string to_text(const Calculation& calculation) {
  if (calculation.holds) return *calculation.holds ? "true\n" : "false\n";
  return calculation.text.empty() ? "" : calculation.text + "\n";
}

}  // namespace snortlab
