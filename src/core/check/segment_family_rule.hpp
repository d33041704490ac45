#pragma once
// The terms of Lemma 8: what tables say about a member, they say about those that it stands for.

#include <map>
#include <optional>
#include <span>

#include "certificate/certificate.hpp"
#include "check/findings.hpp"
#include "check/game.hpp"
#include "check/member_grid.hpp"
#include "check/segment_rule.hpp"

namespace snortlab::check {

/// The most members that may stand for the rest. They take some seconds to build.
inline constexpr double most_members = 50'000;

/// Whether the ends and places of each strip lie in one order on all large members.
bool keeps_its_order(const graph::Family& family);
/// The least n and k from which a greater one only puts columns into stretches of three or more
/// equal, untinted columns, also after any of these moves. Throws Refuted if there are none.
Parameters steady_from(const graph::Family& family, std::span<const graph::Spot> first_moves = {});

/// The members of a family as sums of segments, each built once.
class MemberLayouts {
 public:
  MemberLayouts(const graph::Family& family, std::vector<graph::Spot> first_moves,
                base::Budget& budget)
      : family_(family),
        first_moves_(std::move(first_moves)),
        is_untinted_(family.is_untinted()),
        budget_(budget) {}

  /// Its *views*: the member, and then what each first move leaves, with the starter as Left. On a
  /// tinted family each move has a view for Left's start and one for Right's. A view is nothing if
  /// it is no sum of segments, and an impossible member has none.
  using Member = std::vector<std::optional<Layouts>>;
  const Member& operator[](Parameters member);
  [[nodiscard]] const std::vector<graph::Spot>& first_moves() const { return first_moves_; }
  /// Adds what the findings on one view say about the member. Call it for the views in order.
  void learn(std::size_t view, const Findings& of_view, Findings& of_member) const;

 private:
  const graph::Family& family_;
  std::vector<graph::Spot> first_moves_;
  bool is_untinted_;
  base::Budget& budget_;
  std::map<Parameters, Member> known_;
};

/// What the tables say about a board. `also` are further boards that it stands for: a table is used
/// only if it looks their parts up just as it does the board's.
Findings findings_in(std::span<const TableIndex> tables, const Layouts& board,
                     std::span<const Layouts* const> also = {});

/// For each member of the grid, unless its marks are impossible. It trusts the tables, and that the
/// grid starts no earlier than `steady_from`.
MemberFindings findings_in(std::span<const TableIndex> tables, const MemberGrid& grid,
                           MemberLayouts& layouts, base::Budget& budget);

MemberGrid grid_of(const graph::Family& family, const SegmentProof& proof);
/// Throws Refuted unless the tables and the small boards are sound, or LimitReached.
MemberFindings verify(const graph::Family& family, const SegmentProof& proof, base::Budget& budget);
/// Throws Refuted unless the tables are sound, and show that she wins the game moving second.
void verify_play(const Game& game, const graph::MarkedGraph& board,
                 std::span<const SegmentTable> tables);

}  // namespace snortlab::check
