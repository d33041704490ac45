#include "check/game.hpp"
#include "prover/methods.hpp"

namespace snortlab::prove {
namespace {

WindowRules::Fault fault_of(const auto& verify) {
  try {
    verify();
    return std::nullopt;
  } catch (const check::Refuted& fault) {
    return fault.what();
  }
}

}  // namespace

const WindowRules checker_rules{
    [](const Recipe& recipe, const graph::Family& family, const check::Progression& members,
       const graph::Graph& base, base::Budget& budget) {
      return fault_of([&] {
        check::verify_lengthening(family, members, base, recipe.stretches(members), budget);
      });
    },
    [](const graph::MarkedGraph& board, Player starter, const Attempt& attempt) {
      const Player she = attempt.first_move ? starter : opponent(starter);
      return fault_of([&] {
        return check::Game(board, she, {attempt.first_move, attempt.stretches});
      });
    },
    [](const graph::MarkedGraph& board, Player starter, const check::Win& win,
       base::Budget& budget) {
      return fault_of([&] { check::verify(board, starter, win, budget); });
    }};

}  // namespace snortlab::prove
