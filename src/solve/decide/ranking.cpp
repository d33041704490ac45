#include "decide/ranking.hpp"

#include <fmt/core.h>

#include "base/players.hpp"
#include "decide/comparison.hpp"
#include "outcome/identity.hpp"
#include "outcome/outcome_solver.hpp"
#include "stars/any_width.hpp"

namespace snortlab::decide {

using graph::Vertex;

Ranking::Ranking(const graph::MarkedGraph& board, Player player, Searches& searches,
                 base::Budget& budget)
    : board_(board),
      position_(board),
      player_(player),
      searches_(searches),
      budget_(budget),
      memory_(budget, (sizeof(Rating) + 8) * board.graph.size()),
      kind_of_(board.graph.size(), UINT32_MAX) {
  const game::Decomposition parts(position_, budget);
  outcome::MoveKinds kinds(position_, parts, player, budget, {});
  for (const Vertex v : stars::by_kills(position_, player, position_.options(player), budget)) {
    std::uint32_t& kind = kind_of_[kinds.kind_of(v)];
    if (kind == UINT32_MAX) {
      kind = static_cast<std::uint32_t>(kinds_.size());
      kinds_.push_back({v});
    }
    kind_of_[v] = kind;
  }
}

void Ranking::find_margins() {
  Dyadic guess;
  for (Rating& rating : kinds_) {
    show_progress("margin", rating);
    guess = -searches_.stop(position_.after(player_, rating.move), opponent(player_), -guess);
    rating.margin = guess;
    if (guess != 0) rating.wins = guess > 0;
  }
}

void Ranking::find_own_stops() {
  Dyadic gap;
  for (Rating& rating : kinds_) {
    show_progress("other stop", rating);
    const Dyadic margin = rating.margin.value_or(0);
    rating.own_stop = searches_.stop(position_.after(player_, rating.move), player_, margin + gap);
    gap = *rating.own_stop - margin;
  }
}

void Ranking::forget_stops() {
  for (Rating& rating : kinds_) rating.margin = rating.own_stop = std::nullopt;
}

void Ranking::find_wins() {
  for (Rating& rating : kinds_) {
    if (rating.wins) continue;
    show_progress("result", rating);
    rating.wins = !starter_wins(board_after(rating.move), opponent(player_), 0, searches_, budget_);
  }
}

void Ranking::find_heats(const HeatSettings& settings) {
  for (Rating& rating : kinds_) {
    const graph::MarkedGraph after = board_after(rating.move);
    find_heat(after, budget_, rating.heat.emplace(), settings, &searches_);
  }
}

std::vector<Rating> Ranking::ratings() const {
  std::vector<Rating> all;
  for (const Vertex v : position_.options(player_)) all.emplace_back(kinds_[kind_of_[v]]).move = v;
  return all;
}

graph::MarkedGraph Ranking::board_after(Vertex move) const {
  graph::MarkedGraph after = board_;
  after.add(move, player_ == Player::left ? graph::left_stone : graph::right_stone);
  return after;
}

void Ranking::show_progress(std::string_view figure, const Rating& rating) {
  budget_.set_stage(fmt::format("the {} of {}'s move {} of {}", figure, name_of(player_),
                                &rating - kinds_.data() + 1, kinds_.size()));
}

void find_best_move(const game::Position& position, Player player, Searches& searches,
                    Vertex& best) {
  const Player other = opponent(player);
  const Vertex first = best;
  Dyadic reply = searches.stop(position.after(player, first), other);
  for (const Vertex v : searches.outcomes().moves_to_try(position, player)) {
    if (v == first) continue;
    const Dyadic stop = searches.stop(position.after(player, v), other, reply, reply);
    if (stop < reply) best = v;
    reply = stop;
  }
}

}  // namespace snortlab::decide
