#include "explain/pairings.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace snortlab::explain {

check::Pairs answers_of(const check::Game& game, const check::Win& win) {
  const auto* split = std::get_if<check::Split>(&win.play);
  if (split == nullptr) return std::get<check::Pairing>(win.play).answers;
  check::Pairs pairs;
  for (std::size_t k = 0; k < split->halves[0].size(); ++k)
    for (const int side : {0, 1})
      if (game.theirs[split->halves[side][k]])
        pairs.emplace_back(split->halves[side][k], split->halves[1 - side][k]);
  return pairs;
}

std::vector<std::pair<Vertex, std::string>> pair_labels(const check::Pairs& pairs) {
  const std::map<Vertex, Vertex> answers(pairs.begin(), pairs.end());
  std::map<Vertex, std::string> labels;
  std::size_t count = 0;
  for (const auto& [move, answer] : answers) {
    const auto back = answers.find(answer);
    const bool is_mutual = back != answers.end() && back->second == move;
    if (is_mutual && answer < move) continue;
    const std::string number = std::to_string(++count);
    labels[move].insert(0, labels[move].empty() ? number : number + ",");
    labels[answer] += (labels[answer].empty() ? "" : ",") + number + (is_mutual ? "" : "′");
  }
  return {labels.begin(), labels.end()};
}

std::string answers_text(const check::Pairs& pairs, const graph::Graph& graph, const Chart& chart,
                         bool is_drawn) {
  constexpr std::size_t fewest_for_a_formula = 5;
  if (chart.has_coordinates() && pairs.size() >= fewest_for_a_formula)
    if (const auto map = isometry_for(graph, pairs))
      return fmt::format(": she answers ${}$ at ${}$", chart.any_vertex(), chart.formula(*map));
  const auto is_crowded = [](const auto& label) {
    return label.second.find(',') != std::string::npos;
  };
  if (pairs.empty() || (is_drawn && std::ranges::none_of(pair_labels(pairs), is_crowded)))
    return {};
  std::vector<std::string> items;
  for (const auto& [move, answer] : pairs)
    items.push_back(chart.name(move) + " at " + chart.name(answer));
  return ": she answers " + listed(items);
}

}  // namespace snortlab::explain
