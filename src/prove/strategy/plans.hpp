#pragma once
// The winning plans that a search has found. Each becomes a node of a certificate if the final
// strategy needs it.

#include <cstdint>
#include <span>
#include <vector>

#include "base/table.hpp"
#include "finite/finite_game.hpp"
#include "finite/wins.hpp"

namespace snortlab::prove {

using PlanId = std::uint32_t;
/// The plan with no options: she has enough spare moves.
inline constexpr PlanId count_spares = 0;
inline constexpr PlanId no_plan = ~PlanId{0};

template <class Set>
class Plans {
 public:
  using Position = FinitePosition<Set>;

  Plans(const FiniteGame<Set>& game, base::Budget& budget)
      : game_(game), budget_(budget), memory_(budget), plans_(1) {}

  /// She wins it moving second.
  [[nodiscard]] Position position(PlanId id) const {
    return {plans_[id].options, plans_[id].spare};
  }

  PlanId by_answers(const Position& won, std::span<const Response<Set>> responses) {
    return add(Kind::answers, won, responses);
  }

  PlanId by_stars(const Position& stars) {
    return stars.empty() ? count_spares : add(Kind::stars, stars, {});
  }

  /// She answers each of these options by its mirror image.
  PlanId by_pairing(const Set& theirs) {
    return add(Kind::pairing, {{game_.mirror.of(theirs - game_.frontier), theirs}}, {});
  }

  /// For two parts that do not touch.
  PlanId by_sum(PlanId one, PlanId other) {
    if (one == count_spares) return other;
    if (other == count_spares) return one;
    const std::array<Response<Set>, 2> parts{{{.node = one}, {.node = other}}};
    return add(Kind::sum, position(one) + position(other), parts);
  }

  /// The plans that `root` rests on, and then `root`. Throws LimitReached if they are too many.
  [[nodiscard]] std::vector<check::Node> nodes_for(PlanId root) {
    root = merge_repeats(root);
    const std::vector<PlanId> needed = needed_for(root);
    require_room_for(needed.size());
    const base::Reservation memory(budget_,
                                   needed.size() * (sizeof(check::Node) + 4 * sizeof(Set)));
    std::vector<PlanId> number(root + 1);
    std::vector<check::Node> nodes;
    nodes.reserve(needed.size());
    for (const PlanId id : needed) {
      budget_.step(16);
      number[id] = static_cast<PlanId>(nodes.size());
      nodes.push_back(node_for(id, number));
    }
    return nodes;
  }

 private:
  enum class Kind : std::uint8_t { answers, pairing, sum, stars };

  struct Answer {
    int vertex;
    PlanId then;
  };

  struct Plan {
    game::Options<Set> options;
    /// Of its answers, which follow the last plan's. A sum's two answers name its parts.
    std::uint32_t end = 0;
    std::int16_t spare = 0;
    Kind kind = Kind::answers;
  };

  PlanId add(Kind kind, const Position& won, std::span<const Response<Set>> responses) {
    if (answers_.size() + responses.size() >= no_plan || plans_.size() >= no_plan)
      throw LimitReached("the search for a strategy has more plans than it can number");
    make_room(plans_, 1);
    make_room(answers_, responses.size());
    for (const Response<Set>& response : responses)
      answers_.push_back({response.answer, response.node});
    plans_.push_back({{won.mine, won.theirs},
                      static_cast<std::uint32_t>(answers_.size()),
                      static_cast<std::int16_t>(won.spare),
                      kind});
    return static_cast<PlanId>(plans_.size() - 1);
  }

  template <class Item>
  void make_room(std::vector<Item>& items, std::size_t more) {
    if (items.size() + more <= items.capacity()) return;
    const std::size_t capacity = 2 * items.size() + more + 64;
    const base::Reservation while_moving(budget_, items.capacity() * sizeof(Item));
    memory_.add((capacity - items.capacity()) * sizeof(Item));
    items.reserve(capacity);
  }

  [[nodiscard]] std::span<Answer> answers_of(PlanId id) {
    return std::span(answers_).first(plans_[id].end).subspan(id == 0 ? 0 : plans_[id - 1].end);
  }

  /// In increasing order. A plan rests only on older ones, so one pass downwards marks them all.
  [[nodiscard]] std::vector<PlanId> needed_for(PlanId root) {
    std::vector<bool> marked(root + 1);
    marked[root] = true;
    std::vector<PlanId> needed;
    for (PlanId id = root + 1; id-- > 0; budget_.step()) {
      if (!marked[id]) continue;
      needed.push_back(id);
      for (const Answer answer : answers_of(id)) marked[answer.then] = true;
    }
    std::ranges::reverse(needed);
    return needed;
  }

  /// Of the plans for one position, only the oldest is used from now on. Returns that for `root`.
  PlanId merge_repeats(PlanId root) {
    base::Table<base::Numbered> by_position(budget_, 1);
    const base::Array<PlanId> oldest(budget_, root + 1);
    for (const PlanId id : needed_for(root)) {
      budget_.step(16);
      for (Answer& answer : answers_of(id)) answer.then = oldest[answer.then];
      if (id == count_spares) continue;
      const base::Numbered own{id, static_cast<std::uint32_t>(PositionHash()(position(id)))};
      const auto is_same = [&](base::Numbered one) {
        return position(one.place_from_1) == position(id);
      };
      oldest[id] =
          by_position.find_or_insert(own.low_hash, is_same, [&] { return own; }).place_from_1;
    }
    return oldest[root];
  }

  [[nodiscard]] check::Node node_for(PlanId id, const std::vector<PlanId>& number) {
    const Plan& plan = plans_[id];
    check::Node node = position(id).node();
    const std::span<const Answer> answers = answers_of(id);
    if (plan.kind == Kind::sum) {
      node.reason = check::Node::Parts{number[answers[0].then], number[answers[1].then]};
    } else if (plan.kind == Kind::stars) {
      node.reason = game_.centres(plan.options);
    } else if (plan.kind == Kind::pairing) {
      auto& pairs = node.reason.emplace<check::Node::Answers>();
      for (const int u : plan.options.theirs - game_.frontier)
        pairs.emplace_back(u, game_.mirror[u].first());
    } else {
      auto& replies = node.reason.emplace<check::Node::Replies>(answers.size());
      for (std::size_t k = 0; k < answers.size(); ++k) {
        if (answers[k].vertex != spare_move)
          replies[k].answer = static_cast<check::Place>(answers[k].vertex);
        replies[k].then = number[answers[k].then];
      }
    }
    return node;
  }

  const FiniteGame<Set>& game_;
  base::Budget& budget_;
  base::Reservation memory_;
  std::vector<Plan> plans_;
  std::vector<Answer> answers_;
};

}  // namespace snortlab::prove
