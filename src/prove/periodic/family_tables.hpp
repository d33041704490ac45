#pragma once
// Tables of segments for all the members of a family.

#include <optional>

#include "periodic/views.hpp"
#include "segments/board_bounds.hpp"

namespace snortlab::prove {

/// After LimitReached any call may be made again, and goes on from where it was.
class FamilyTables {
 public:
  using Parameters = graph::Parameters;

  struct Request {
    /// Otherwise classes are wanted.
    bool is_on_temperature = false;
    /// As in a `FamilyQuestion`.
    std::optional<int> parity = {};
    std::optional<graph::Spot> first_move = {};
  };

  /// The family must outlive it. Throws Refuted, with the reason, if the method cannot take it.
  /// The tables are filled within `filling`, and all else is done within `budget`.
  FamilyTables(const graph::Family& family, const Request& request, base::Budget& budget,
               base::Budget& filling);

  /// Adds one more table for the members that are open. False if there are none, or no table is
  /// left to try.
  bool improve();
  /// Whether the tables settle every member that is asked about, but for `small_open_members`.
  [[nodiscard]] bool is_whole();
  /// Whether they show anything about infinitely many of them.
  [[nodiscard]] bool shows_something();
  /// Those that need a proof of their own, and would lengthen what the tables show.
  [[nodiscard]] std::vector<Parameters> small_open_members();

  /// With the tables that are needed, and no boards.
  [[nodiscard]] check::SegmentProof proof();

 private:
  [[nodiscard]] check::MemberGrid grid_for(std::span<const check::TableIndex> tables);
  /// Of the grid, those that are possible and asked about.
  [[nodiscard]] std::vector<std::pair<Parameters, const check::Findings*>> in_question() const;
  void look_at_members();
  /// Whether the members that are far larger in one of the parameters are open.
  [[nodiscard]] bool is_on_an_open_line(Parameters member) const;
  /// Whether just a few lines are open, and the last tables have closed none.
  [[nodiscard]] bool is_stuck_on_lines();

  const graph::Family& family_;
  segments::Goal goal_;
  std::optional<int> parity_;
  base::Budget& budget_;
  base::Budget& filling_;
  Views views_;
  std::optional<segments::Ladder> ladder_;
  segments::Shelf shelf_;
  /// For the tables on the shelf, if `tables_seen_` is their number.
  check::MemberGrid grid_;
  check::MemberFindings findings_;
  std::optional<std::size_t> tables_seen_;
  /// For each number of open lines, how many tables there were when it was first reached.
  std::map<std::size_t, std::size_t> reached_;
};

}  // namespace snortlab::prove
