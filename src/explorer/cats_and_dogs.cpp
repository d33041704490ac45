#include "explorer/cats_and_dogs.hpp"

#include <algorithm>
#include <array>

#include "graph/marked_graph.hpp"
#include "graph/vertex_finder.hpp"

namespace snortlab::explorer {

Opening cats_and_dogs(const Board& start, const Match& match) {
  constexpr std::array rules{"the first move must be one of the four in the centre",
                             "the reply must be outside the four in the centre"};
  if (start.name() != "grid:8,8" || start.marked().has_marks())
    throw InputError("Cats and Dogs starts from an empty grid:8,8");
  const graph::Graph& graph = start.marked().graph;
  const graph::VertexFinder finder(graph);
  // In half steps. It is 2 in the centre.
  const auto distance = [&](const std::string& name) {
    const graph::Point point = graph.points()[finder.get(name)];
    return std::abs(2 * point.i - 9) + std::abs(2 * point.j - 9);
  };
  const auto breaks = [&](std::size_t turn, const std::string& move) {
    return (distance(move) == 2) != (turn == 0);
  };

  const std::vector<std::string> played = match.moves();
  for (std::size_t turn = 0; turn < std::min(played.size(), rules.size()); ++turn)
    if (breaks(turn, played[turn]))
      throw InputError(std::string("in Cats and Dogs, ") + rules[turn]);
  if (played.size() >= rules.size()) return {};
  Opening opening{rules[played.size()], match.legal_moves()};
  std::erase_if(opening.moves, [&](const auto& move) { return breaks(played.size(), move); });
  std::ranges::stable_sort(opening.moves, {}, distance);
  return opening;
}

}  // namespace snortlab::explorer
