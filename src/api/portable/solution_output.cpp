#include <fmt/core.h>

#include "base/text.hpp"
#include "snortlab/solve.hpp"

namespace snortlab {
namespace {

std::string_view meaning(Outcome outcome) {
  switch (outcome) {
    case Outcome::next:
      return "the first player wins";
    case Outcome::previous:
      return "the second player wins";
    case Outcome::left:
      return "Left wins, whoever starts";
    case Outcome::right:
      return "Right wins, whoever starts";
  }
  return {};
}

std::string text_of(const FirstMove& first) {
  if (!first.wins) return "unknown";
  if (!first.move) return "loses";
  if (!first.winning_moves) return "wins by playing " + *first.move;
  std::string text = first.winning_moves->size() == 1 ? "wins only by" : "wins by any of";
  for (const std::string& move : *first.winning_moves) text += " " + move;
  return text;
}

}  // namespace

std::string to_text(const Solution& solution) {
  std::string text = solution.outcome ? fmt::format("Outcome {}: {}.\n", letter(*solution.outcome),
                                                    meaning(*solution.outcome))
                                      : fmt::format("Outcome unknown: {}.\n", solution.limit);
  text += fmt::format("Left, moving first: {}\nRight, moving first: {}\n",
                      text_of(solution.left_first), text_of(solution.right_first));
  if (!solution.reason.empty()) text += fmt::format("Why: {}\n", solution.reason);
  if (solution.outcome && !solution.limit.empty())
    text += fmt::format("The full list of winning moves is unknown: {}.\n", solution.limit);
  return text + fmt::format("{}, {}; {} in {:.3f} s\n",
                            base::counted(solution.vertices, "vertex", "vertices"),
                            base::counted(solution.edges, "edge", "edges"),
                            base::counted(solution.nodes, "node", "nodes"), solution.seconds);
}

}  // namespace snortlab
