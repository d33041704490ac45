#pragma once
// One case of a family's certificate. Nothing here is trusted: callers run the checker on it.

#include <functional>
#include <map>
#include <optional>

#include "check/checker.hpp"
#include "induction/by_induction.hpp"
#include "prover/board_prover.hpp"

namespace snortlab::prove {

inline constexpr std::array starters{Player::left, Player::right};

struct ProvedCase {
  /// For when Left starts; and on a tinted board, for when Right does.
  std::vector<Recipe> recipes;
  check::FamilyCase certificate;
};

/// Gives a pairing or a split of Left's for the untinted board of this n, if it has one.
using PairingSource = std::function<std::optional<check::Win>(const BoardPointer&, int n)>;

/// Its functions take a case's members with any base, and with steps of 0, 2 or 4. They may make a
/// step 4, and so prove only half of the members. They throw LimitReached.
class CaseProver {
 public:
  CaseProver(const graph::Family& family, int max_window, base::Budget& budget)
      : family_(family),
        max_window_(max_window),
        budget_(budget),
        memory_(budget),
        inductor_(budget) {}

  /// By a pairing that lengthens, by a window, or by induction. The limit also says why none was
  /// found. Throws graph::Impossible if the long members are.
  ProvedCase by_search(const check::Progression& members,
                       std::uint64_t most_nodes = WindowLimits().most_nodes);
  /// Throws InputError if they do not fit the family. The limit also says if one loses.
  ProvedCase by_recipes(const check::Progression& members, const std::vector<Recipe>& recipes);
  /// The same as a guess, which may fail in any way.
  std::optional<ProvedCase> if_recipes_win(const check::Progression& members,
                                           const std::vector<Recipe>& recipes);
  /// For one plain strip. Goes up through the n of the case until the source's pairing is an
  /// isometry on two stretches that can be lengthened. Smaller boards have the source's pairing,
  /// or any proof.
  std::optional<ProvedCase> by_pairings(const check::Progression& members,
                                        const PairingSource& source);

  /// With the least base on which the recipes can be lengthened. Throws InputError if there is
  /// none.
  [[nodiscard]] check::Progression fitted(check::Progression members,
                                          const std::vector<Recipe>& recipes) const;
  /// The case of a fitted base, from a win for each recipe on a long member.
  ProvedCase carried(const Member& member, const check::Progression& fit,
                     std::vector<Recipe> recipes, std::vector<check::Win> wins);

 private:
  /// The same, from wins on the base.
  ProvedCase completed(const check::Progression& members, std::vector<Recipe> recipes,
                       std::vector<check::Win> wins, const PairingSource& source = {});
  [[nodiscard]] std::optional<std::string> misfit(const check::Progression& members,
                                                  const std::vector<Recipe>& recipes) const;
  /// Or else why one of them fails.
  std::variant<ProvedCase, std::string> try_recipes(const check::Progression& members,
                                                    const std::vector<Recipe>& recipes);
  std::optional<Recipe> sliding_recipe(const Member& member, const graph::MarkedGraph& board,
                                       Player starter, const check::Progression& members,
                                       std::uint64_t most_nodes);
  /// On the base, or else why there is none. An induction may guess its claims if it is that long.
  std::variant<check::Win, std::string> win_by(const Recipe& recipe,
                                               const check::Progression& members, Player starter);
  [[nodiscard]] PairingSource isometry_pairings() const;
  check::Win short_win(const Member& member, const graph::MarkedGraph& board, Player starter,
                       const Recipe& recipe);
  check::BoardCertificate short_board(const check::Progression& members,
                                      const std::vector<Recipe>& recipes,
                                      const PairingSource& source);

  const graph::Family& family_;
  int max_window_;
  base::Budget& budget_;
  /// The lines of a family with two parameters cross on these.
  std::map<Parameters, check::BoardCertificate> short_boards_;
  base::Reservation memory_;
  Inductor inductor_;
};

/// Throws graph::Impossible.
BoardPointer member_of(const graph::Family& family, Parameters at, base::Budget& budget);

/// Nothing reaches the user that the checker has not accepted. Throws std::logic_error.
void require_valid(const auto& certificate, base::Budget& budget) {
  budget.set_stage("checking");
  try {
    check::verify(certificate, budget);
  } catch (const check::Refuted& fault) {
    throw std::logic_error(std::string("the checker rejected snortlab's own proof: ") +
                           fault.what());
  }
}

/// The vertices outside the stretches, when Left starts.
int window_size(const check::FamilyCase& one);

}  // namespace snortlab::prove
