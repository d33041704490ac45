#include "prover/methods.hpp"

#include "strategy/by_strategy.hpp"
#include "taxed/by_taxes.hpp"
#include "window/by_pairing.hpp"
#include "window/by_window.hpp"

namespace snortlab::prove {

std::vector<Method<BoardQuestion>> board_methods(const BoardQuestion& question,
                                                 const std::vector<Attempt>& likely) {
  const std::uint64_t windows = nodes_for_windows(question);
  if (question.is_brief)
    return {{board_by_isometry}, {board_by_window}, {board_by_backtracking, windows}};

  std::vector<Method<BoardQuestion>> methods{{board_by_isometry}};
  std::uint64_t wait = 0;
  for (const Attempt& attempt : likely) {
    methods.push_back({std::bind_front(board_by_attempt, attempt), wait});
    wait += effort.turns.for_a_likely_recipe;
  }
  methods.insert(methods.end(), {{board_by_backtracking, wait},
                                 {board_by_window, wait},
                                 {board_by_strategy, wait + windows},
                                 {board_by_taxes, wait + windows + nodes_before_taxes(question)}});
  return methods;
}

std::vector<Method<CaseQuestion>> case_methods(const std::shared_ptr<Inductions>& inductions) {
  const std::uint64_t wait = effort.turns.for_a_likely_recipe;
  return {{case_by_pairing},
          {case_by_recipe},
          {std::bind_front(case_by_induction_recipe, inductions)},
          {case_by_window, wait},
          {std::bind_front(case_by_induction, inductions), wait + effort.turns.before_induction}};
}

std::vector<Method<FamilyQuestion>> family_methods() { return {}; }

}  // namespace snortlab::prove
