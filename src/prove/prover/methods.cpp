#include "prover/methods.hpp"

#include "periodic/by_segments.hpp"
#include "prover/board_prover.hpp"
#include "strategy/by_strategy.hpp"
#include "taxed/by_taxes.hpp"
#include "window/by_pairing.hpp"
#include "window/by_window.hpp"

namespace snortlab::prove {

std::vector<Method<BoardQuestion>> board_methods(const BoardQuestion& question,
                                                 const std::vector<Attempt>& likely) {
  const std::uint64_t windows = nodes_for_windows(question);
  const std::uint64_t before_segments = effort.segments.after_a_boards_windows;
  const auto by_window = std::bind_front(board_by_window, std::cref(checker_rules));
  if (question.is_brief)
    return {{board_by_isometry},
            {by_window},
            {board_by_segments, before_segments},
            {board_by_backtracking, windows}};

  std::vector<Method<BoardQuestion>> methods{{board_by_isometry}};
  std::uint64_t wait = 0;
  for (const Attempt& attempt : likely) {
    methods.push_back({std::bind_front(board_by_attempt, attempt), wait});
    wait += effort.turns.for_a_likely_recipe;
  }
  methods.insert(methods.end(), {{board_by_backtracking, wait},
                                 {by_window, wait},
                                 {board_by_strategy, wait + windows},
                                 {board_by_taxes, wait + windows + nodes_before_taxes(question)}});
  // The short boards of a case keep to the kinds of proof that its long ones have.
  if (likely.empty()) methods.push_back({board_by_segments, before_segments});
  return methods;
}

std::vector<Method<CaseQuestion>> case_methods(const CaseQuestion& question,
                                               const std::shared_ptr<Inductions>& inductions) {
  if (question.first_move) return {{case_by_window}};
  const std::uint64_t wait = effort.turns.for_a_likely_recipe;
  return {{case_by_pairing},
          {case_by_recipe},
          {std::bind_front(case_by_induction_recipe, inductions)},
          {case_by_window, wait},
          {std::bind_front(case_by_induction, inductions), wait + effort.turns.before_induction}};
}

std::vector<Method<FamilyQuestion>> family_methods(const graph::Family& family) {
  const MemberProver prove_member = [](const BoardPointer& board, base::Budget& budget) {
    return prove_board(board, budget);
  };
  const auto by_segments = std::bind_front(family_by_segments, prove_member);
  if (has_costly_ring(family)) return {{by_segments, effort.segments.before_a_costly_ring}};
  return {
      {by_segments, effort.segments.after_a_familys_windows, effort.segments.share_in_a_family}};
}

}  // namespace snortlab::prove
