#pragma once
// The winning plans that a search has found. Each becomes a node of a certificate if the final
// strategy needs it.

#include <cstdint>
#include <span>
#include <vector>

#include "check/certificate.hpp"
#include "prove/finite_game.hpp"

namespace snortlab::prove {

using PlanId = std::uint32_t;
/// The plan with no options: she has enough spare moves.
inline constexpr PlanId count_spares = 0;
inline constexpr PlanId no_plan = ~PlanId{0};

struct Answer {
  int vertex;
  PlanId then;
};

class Plans {
 public:
  explicit Plans(const FiniteGame& game) : game_(game), plans_(1) {}

  /// She wins it moving second.
  [[nodiscard]] Standing standing(PlanId id) const {
    return {plans_[id].options, plans_[id].spare};
  }
  [[nodiscard]] std::size_t bytes() const {
    return plans_.capacity() * sizeof(Plan) + answers_.capacity() * sizeof(Answer);
  }

  PlanId by_answers(const Standing& won, std::span<const Answer> answers);
  /// She answers each of these options by its mirror image.
  PlanId by_pairing(Mask theirs);
  /// For two parts that do not touch.
  PlanId by_sum(PlanId one, PlanId other);

  /// The plans that `root` rests on, and then `root`. Throws LimitReached if they are too many.
  [[nodiscard]] std::vector<check::Node> nodes_for(PlanId root);

 private:
  enum class Kind : std::uint8_t { answers, pairing, sum };

  struct Plan {
    game::Options<Mask> options;
    /// Of its answers. A sum's two answers name its parts.
    std::uint32_t first = 0;
    std::int16_t spare = 0;
    std::uint8_t answer_count = 0;
    Kind kind = Kind::answers;
  };

  PlanId add(Kind kind, const Standing& won, std::span<const Answer> answers);
  [[nodiscard]] std::span<const Answer> answers_of(const Plan& plan) const {
    return std::span(answers_).subspan(plan.first, plan.answer_count);
  }
  void drop_needless_answers(PlanId id);
  [[nodiscard]] check::Node node_for(const Plan& plan, const std::vector<PlanId>& number) const;

  const FiniteGame& game_;
  std::vector<Plan> plans_;
  std::vector<Answer> answers_;
};

}  // namespace snortlab::prove
