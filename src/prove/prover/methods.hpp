#pragma once
// Which methods the prover tries on each kind of question, and in what order.

#include <vector>

#include "induction/by_induction.hpp"

namespace snortlab::prove {

extern const WindowRules checker_rules;

/// `likely` are attempts that have won a longer member of the board's family.
std::vector<Method<BoardQuestion>> board_methods(const BoardQuestion& question,
                                                 const std::vector<Attempt>& likely = {});
std::vector<Method<CaseQuestion>> case_methods(const CaseQuestion& question,
                                               const std::shared_ptr<Inductions>& inductions);
/// These take their turns beside the cases, and an answer settles the cases that it covers.
std::vector<Method<FamilyQuestion>> family_methods(const graph::Family& family);

}  // namespace snortlab::prove
