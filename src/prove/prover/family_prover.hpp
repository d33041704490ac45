#pragma once
// All the cases of a family.

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "check/checker.hpp"
#include "prover/methods.hpp"
#include "prover/small_members.hpp"

namespace snortlab::prove {

struct FamilyResult;

struct FamilyRequest {
  /// Of n, or of k if there is no n: 1 for odd, and 0 for even.
  std::optional<int> parity = {};
  /// If set, it is the only move that is tried when Left starts on the long members.
  std::optional<graph::Spot> first_move = {};
  /// Lines as `recipes_text` writes them. The cases that they do not name are searched.
  std::string recipes = {};
  int max_window = effort.window.for_a_family;
  /// For the windows of each case.
  std::uint64_t most_nodes = effort.window.for_a_case;
  /// If set, the long members must be won by its pairings, and the short ones are where it has one.
  PairingSource pairings = {};
  /// Until when, on the budget's clock, to make the proof shorter.
  double shorten_until = 0;
  /// Lists those for the whole family. If it is empty, only the cases are tried.
  std::function<std::vector<Method<FamilyQuestion>>(const graph::Family&)> methods = family_methods;
  /// Is given a copy of all the cases whenever more are proved and some are still open.
  std::function<void(FamilyResult)> on_interim = {};
  /// The least time before the first such report, and between two.
  double interim_seconds = 0;
};

struct ProvedCase {
  /// For when Left starts; and on a tinted board, for when Right does.
  std::vector<Recipe> recipes;
  check::FamilyCase certificate;
};

struct CaseResult {
  /// If the case is open, the base is its first member.
  check::Progression members;
  std::optional<ProvedCase> proved = {};
  /// Why it is open. With neither, the marks are impossible on all its members.
  std::string limit = {};

  // The rest is for an open case.
  SmallMembers::Members small = {};
  /// Set if the small members rule out a period, as `SmallMembers::lone_diagonal` gives it.
  std::string diagonal = {};
  /// In words.
  std::string nearest_miss = {};
};

/// The checker has accepted every proof in it.
struct FamilyResult {
  /// First those in which every parameter grows, and then the lines that they leave.
  std::vector<CaseResult> cases;
  /// Set if they show the class of members that no case does. Open cases that they cover are left
  /// out, and so are all cases if they cover all.
  std::shared_ptr<const check::SegmentProof> segments = {};
  check::MemberFindings findings = {};
};

/// Throws InputError, with the reason, if no method could take the family.
void require_provable(const graph::Family& family);
/// For a family that `require_provable` takes. Throws InputError.
FamilyResult prove_cases(const graph::Family& family, const FamilyRequest& request,
                         base::Budget& budget);

/// Throws graph::Impossible.
BoardPointer member_of(const graph::Family& family, Parameters at, base::Budget& budget);

/// Nothing reaches the user that the checker has not accepted. Throws std::logic_error.
auto accepted(base::Budget& budget, const auto& verify) {
  budget.set_stage("checking");
  try {
    return verify();
  } catch (const check::Refuted& fault) {
    throw std::logic_error(std::string("the checker rejected snortlab's own proof: ") +
                           fault.what());
  }
}
void require_valid(const auto& certificate, base::Budget& budget) {
  accepted(budget, [&] { check::verify(certificate, budget); });
}
/// The same for one case, which it only borrows.
void require_valid(const graph::Family& family, check::FamilyCase& one, base::Budget& budget);

/// "LEFT | RIGHT" if there are two. The case's name stands before it in square brackets, unless
/// a parity says it all.
std::string recipes_text(const graph::Family& family, const ProvedCase& proved);
/// Its proof in a few sentences.
std::string explain(const graph::Family& family, const ProvedCase& proved);

}  // namespace snortlab::prove
