#pragma once

#include <map>

#include "prover/family_prover.hpp"
#include "prover/scheduler.hpp"

namespace snortlab::prove {

/// What the cases of one family share.
struct FamilyWork {
  const graph::Family& family;
  const FamilyRequest& request;
  base::Budget& budget;
  /// For the certificates that are kept.
  base::Reservation memory{budget};
  std::shared_ptr<Inductions> inductions = new_inductions(budget);
  /// The lines of a family with two parameters cross on these boards.
  std::map<Parameters, check::BoardCertificate> crossings = {};
  Scheduler scheduler{budget};
};

/// Takes one case through its questions: a win of the long members for each start, and then each
/// board below the base. The answer to one asks the next, and the last runs the checker.
class CaseProver {
 public:
  /// `members` has its first member for a base. A method may make a step 4, and so prove only half
  /// of them.
  CaseProver(FamilyWork& work, const check::Progression& members, std::function<void()> on_proved)
      : result{members}, work_(work), members_(members), on_proved_(std::move(on_proved)) {}

  /// With a recipe for each start, or none. Those that the user did not state are only guesses.
  /// Throws graph::Impossible if the long members are, and InputError.
  void start(std::vector<Recipe> recipes, bool are_stated);
  /// The same, where a win for each start is known.
  void start(std::vector<WindowWin> wins);

  /// It has neither a proof nor a limit until the last question is closed.
  CaseResult result;

 private:
  void ask_long_members(std::size_t start, const check::Progression& members);
  void agree_on_a_base();
  void ask_short_boards();
  void ask_short_board(const BoardPointer& board, Player starter);
  void finish();
  Scheduler::OnFailure failure();
  [[nodiscard]] std::string nearest_miss() const;

  FamilyWork& work_;
  check::Progression members_;
  std::function<void()> on_proved_;
  std::size_t starts_ = 1;
  bool are_stated_ = false;
  /// As given, and then as found.
  std::vector<Recipe> recipes_;
  std::vector<WindowWin> long_wins_;
  /// Of the latest question about the long members.
  std::shared_ptr<NearestMiss> miss_;
  /// With the boards below `next_`, and the wins that that one has so far.
  check::FamilyCase certificate_;
  Parameters next_{};
  std::vector<check::Win> short_wins_;
};

}  // namespace snortlab::prove
