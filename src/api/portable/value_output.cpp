#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "snortlab/value.hpp"

namespace snortlab {
namespace {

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
