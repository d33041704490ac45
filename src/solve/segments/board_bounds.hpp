#pragma once
// What tables of segments show about one board.

#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "certificate/certificate.hpp"
#include "check/segment_rule.hpp"
#include "segments/ladder.hpp"

namespace snortlab::segments {

/// Tables as certificates hold them.
class Shelf {
 public:
  void add(check::SegmentTable table) {
    indices_.emplace_back(tables_.emplace_back(std::move(table)));
  }
  [[nodiscard]] std::span<const check::TableIndex> indices() const { return indices_; }

 private:
  std::deque<check::SegmentTable> tables_;
  std::vector<check::TableIndex> indices_;
};

/// After LimitReached any call may be made again, and goes on from where it was.
class BoardBounds {
 public:
  /// Null unless the board, which must outlive it, is a sum of segments and one has a long run.
  /// Tables that repeat are put on the `shelf`, if there is one, where they serve later boards.
  static std::unique_ptr<BoardBounds> of(const graph::MarkedGraph& board, Goal::Question question,
                                         base::Budget& budget, Shelf* shelf = nullptr);

  [[nodiscard]] const check::Findings& findings() const { return findings_; }
  [[nodiscard]] int longest_run() const;
  [[nodiscard]] bool is_settled() const { return goal_.is_met_by(findings_); }
  /// Adds what one more table shows. False if the question is settled, or no table is left to try.
  bool improve();

  /// With the tables that it needs. Nothing unless they show who wins, and by which first move.
  std::optional<check::Win> win(Player starter);

 private:
  BoardBounds(const graph::MarkedGraph& board, check::Layouts layouts, Goal goal,
              base::Budget& budget, Shelf* shelf);

  /// For a position in which the other player is to move.
  [[nodiscard]] check::Win with_tables(check::Win win, const check::Layouts& position,
                                       Player winner) const;

  const graph::MarkedGraph& board_;
  check::Layouts layouts_;
  std::array<const check::Layouts*, 1> open_{&layouts_};
  Goal goal_;
  base::Budget& budget_;
  Shelf* shelf_;
  Ladder ladder_;
  check::Findings findings_;
};

/// Leaves out one table after another, the latest first, if `is_enough` holds for the rest.
std::vector<check::TableIndex> those_needed(
    std::span<const check::TableIndex> tables,
    const std::function<bool(std::span<const check::TableIndex>)>& is_enough);

}  // namespace snortlab::segments
