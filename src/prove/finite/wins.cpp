#include "finite/wins.hpp"

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "game/components.hpp"
#include "game/options.hpp"

namespace snortlab::prove {

std::vector<Vertex> partners(Vertex size, const check::Pairs& pairs) {
  std::vector<Vertex> partner(size, no_vertex);
  for (const auto& [a, b] : pairs) {
    partner[a] = b;
    partner[b] = a;
  }
  return partner;
}

std::vector<bool> frontier_of(const graph::Graph& graph, const std::vector<Vertex>& copy) {
  std::vector<bool> frontier(graph.size());
  for (Vertex w = 0; w < graph.size(); ++w) {
    if (copy[w] != no_vertex) continue;
    for (const Vertex f : graph.neighbours(w))
      if (copy[f] != no_vertex) frontier[f] = frontier[copy[f]] = true;
  }
  return frontier;
}

std::vector<Vertex> twin_parts(const game::Position& position, base::Budget& budget) {
  const graph::Graph& graph = position.graph();
  const game::Decomposition parts(position, budget);
  std::map<check::Pairs, game::Component> unmatched;
  check::Pairs twins;
  for (const game::Component part : parts.components) {
    const game::Numbering numbering(part);
    check::Pairs shape;
    for (Vertex k = 0; k < part.size(); ++k)
      for (const Vertex v : graph.neighbours(part[k]))
        if (const auto other = numbering.find(v)) shape.emplace_back(k, *other);
    const auto [twin, is_new] = unmatched.try_emplace(std::move(shape), part);
    if (is_new) continue;
    for (Vertex k = 0; k < part.size(); ++k) twins.emplace_back(part[k], twin->second[k]);
    unmatched.erase(twin);
  }
  return twins.empty() ? std::vector<Vertex>() : partners(graph.size(), twins);
}

const check::Win& win_of(const check::BoardCertificate& certificate, Player starter) {
  const bool left = certificate.left_first && (starter == Player::left || !certificate.right_first);
  return left ? *certificate.left_first : certificate.right_first.value();
}

Vertex free_count(const game::Position& position) {
  Vertex total = 0;
  for (Vertex v = 0; v < position.graph().size(); ++v) total += position.is_free(v) ? 1 : 0;
  return total;
}

std::span<const Player> starters_to_prove(const graph::MarkedGraph& board) {
  return std::span(starters).first(game::Position(board).is_untinted() ? 1 : 2);
}

check::BoardCertificate certificate_of(BoardPointer board, std::vector<check::Win> wins) {
  check::BoardCertificate certificate{.board = std::move(board), .left_first = std::move(wins[0])};
  if (wins.size() > 1) certificate.right_first = std::move(wins[1]);
  certificate.outcome = outcome_by_wins(certificate);
  return certificate;
}

Outcome outcome_by_wins(const check::BoardCertificate& certificate) {
  return outcome_of(win_of(certificate, Player::left).first_move.has_value(),
                    win_of(certificate, Player::right).first_move.has_value());
}

bool has_induction(const check::BoardCertificate& certificate) {
  return win_of(certificate, Player::left).induction ||
         win_of(certificate, Player::right).induction;
}

int window_size(const check::FamilyCase& one) {
  const check::BoardCertificate& last = one.boards.back();
  return static_cast<int>(last.board->graph.size() -
                          2 * win_of(last, Player::left).stretches.size());
}

std::size_t diagrams(const check::Win& win) {
  if (const auto* pairing = std::get_if<check::Pairing>(&win.play))
    return pairing->answers.empty() && win.stretches.empty() ? 0 : 1;
  const auto* strategy = std::get_if<check::Strategy>(&win.play);
  if (strategy == nullptr) return 1;
  return strategy->taxed.size() +
         std::ranges::count_if(
             strategy->nodes, [](const check::Node& node) { return node.theirs.word_count() > 0; });
}

std::size_t diagrams(const check::BoardCertificate& certificate) {
  return (certificate.left_first ? diagrams(*certificate.left_first) : 0) +
         (certificate.right_first ? diagrams(*certificate.right_first) : 0);
}

std::size_t diagrams(const check::FamilyCase& one) {
  std::size_t total = 0;
  for (const check::BoardCertificate& board : one.boards) total += diagrams(board);
  return total;
}

std::size_t strategy_size(const check::Win& win) {
  const auto* strategy = std::get_if<check::Strategy>(&win.play);
  std::size_t size = strategy == nullptr ? 0 : strategy->nodes.size() + strategy->taxed.size();
  if (!win.induction) return size;
  for (const check::Claim& claim : win.induction->claims)
    for (const check::Strategy& one : claim.strategies) size += one.nodes.size();
  return size;
}

std::size_t bytes_of(const check::BoardCertificate& certificate) {
  constexpr std::size_t per_vertex = 32;
  std::size_t bytes = 0;
  for (const auto* win : {&certificate.left_first, &certificate.right_first})
    if (*win)
      bytes += bytes_per_node * strategy_size(**win) + per_vertex * certificate.board->graph.size();
  return bytes;
}

std::size_t bytes_of(const check::FamilyCertificate& certificate) {
  std::size_t bytes = 0;
  for (const check::FamilyCase& one : certificate.cases)
    for (const check::BoardCertificate& board : one.boards)
      bytes += bytes_of(board) + board.board->graph.bytes();
  return bytes;
}

std::optional<check::Pairs> answers_of(const graph::MarkedGraph& board, Player she,
                                       const check::Win& win) {
  if (const auto* pairing = std::get_if<check::Pairing>(&win.play)) return pairing->answers;
  const auto* split = std::get_if<check::Split>(&win.play);
  if (split == nullptr) return std::nullopt;
  game::Position position(board);
  if (win.first_move) position.play(she, *win.first_move);
  check::Pairs answers;
  for (const int side : {0, 1})
    for (std::size_t k = 0; k < split->halves[side].size(); ++k)
      if (position.may_colour(opponent(she), split->halves[side][k]))
        answers.emplace_back(split->halves[side][k], split->halves[1 - side][k]);
  return answers;
}

void require_room_for(std::size_t nodes) {
  if (nodes > check::max_strategy_nodes)
    throw LimitReached("the certificate would be larger than the limit of " +
                       base::with_commas(check::max_strategy_nodes) + " nodes in a strategy");
}

}  // namespace snortlab::prove
