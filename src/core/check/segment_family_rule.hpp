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

/// The least n and k from which a greater one only puts columns into stretches of three or more
/// equal, untinted columns. Throws Refuted if there are none.
Parameters steady_from(const graph::Family& family);

/// The members of a family as sums of segments, each built once.
class MemberLayouts {
 public:
  MemberLayouts(const graph::Family& family, base::Budget& budget)
      : family_(family), budget_(budget) {}

  struct Member {
    bool is_possible = true;
    /// Nothing if it is impossible, or no sum of segments.
    std::optional<Layouts> layouts;
  };
  const Member& operator[](Parameters member);

 private:
  const graph::Family& family_;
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
