#include "prove/plans.hpp"

#include <bitset>

#include "base/text.hpp"
#include "snortlab/errors.hpp"

namespace snortlab::prove {

PlanId Plans::add(Kind kind, const Standing& won, std::span<const Answer> answers) {
  plans_.push_back({{won.mine, won.theirs},
                    static_cast<std::uint32_t>(answers_.size()),
                    static_cast<std::int16_t>(won.spare),
                    static_cast<std::uint8_t>(answers.size()),
                    kind});
  answers_.insert(answers_.end(), answers.begin(), answers.end());
  return static_cast<PlanId>(plans_.size() - 1);
}

PlanId Plans::by_answers(const Standing& won, std::span<const Answer> answers) {
  return add(Kind::answers, won, answers);
}

PlanId Plans::by_pairing(Mask theirs) {
  return add(Kind::pairing, {{game_.mirror.of(theirs - game_.frontier), theirs}}, {});
}

PlanId Plans::by_sum(PlanId one, PlanId other) {
  if (one == count_spares) return other;
  if (other == count_spares) return one;
  const Standing a = standing(one);
  const Standing b = standing(other);
  const std::array<Answer, 2> parts{{{spare_move, one}, {spare_move, other}}};
  return add(Kind::sum, {{a.mine | b.mine, a.theirs | b.theirs}, a.spare + b.spare}, parts);
}

check::Node Plans::node_for(const Plan& plan, const std::vector<PlanId>& number) const {
  const auto stored = [](Mask set) { return check::Mask(std::array{set.word(0)}); };
  check::Node node{stored(plan.options.mine), stored(plan.options.theirs), plan.spare};
  const std::span<const Answer> answers = answers_of(plan);
  if (plan.kind == Kind::sum) {
    node.reason = check::Node::Parts{number[answers[0].then], number[answers[1].then]};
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

/// Afterwards each answer is the only one that meets some move.
void Plans::drop_needless_answers(PlanId id) {
  Plan& plan = plans_[id];
  const Standing now = standing(id);
  const std::span answers = std::span(answers_).subspan(plan.first, plan.answer_count);
  // Bit 0 is a spare move, and bit u + 1 the move u.
  using Moves = std::bitset<mask_bits + 1>;
  std::array<Moves, mask_bits + 1> met;
  for (std::size_t k = 0; k < answers.size(); ++k) {
    const Standing then = standing(answers[k].then);
    const auto meets = [&](int move) {
      return game_.reply(now, move, answers[k].vertex, then).has_value();
    };
    met[k][0] = now.spare < 0 && meets(spare_move);
    for (const int u : now.theirs - then.theirs) met[k][u + 1] = meets(u);
  }
  plan.answer_count = 0;
  for (std::size_t k = 0; k < answers.size(); ++k) {
    Moves alone = met[k];
    for (std::size_t other = 0; other < answers.size(); ++other)
      if (other != k) alone &= ~met[other];
    if (alone.none())
      met[k].reset();
    else
      answers[plan.answer_count++] = answers[k];
  }
}

std::vector<check::Node> Plans::nodes_for(PlanId root) {
  // A plan rests only on older ones, so one pass downwards marks all that are needed.
  std::vector<bool> needed(root + 1);
  needed[root] = true;
  std::size_t total = 0;
  for (PlanId id = root + 1; id-- > 0;) {
    if (!needed[id]) continue;
    ++total;
    if (plans_[id].kind == Kind::answers) drop_needless_answers(id);
    for (const Answer answer : answers_of(plans_[id])) needed[answer.then] = true;
  }
  if (total > check::max_strategy_nodes)
    throw LimitReached("the certificate would be larger than the limit of " +
                       base::with_commas(check::max_strategy_nodes) + " nodes in a strategy");
  std::vector<PlanId> number(root + 1);
  std::vector<check::Node> nodes;
  nodes.reserve(total);
  for (PlanId id = 0; id <= root; ++id) {
    if (!needed[id]) continue;
    number[id] = static_cast<PlanId>(nodes.size());
    nodes.push_back(node_for(plans_[id], number));
  }
  return nodes;
}

}  // namespace snortlab::prove
