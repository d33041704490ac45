#include "periodic/by_segments.hpp"

#include <algorithm>

#include "certificate/strip.hpp"
#include "periodic/family_tables.hpp"
#include "team/turns.hpp"

namespace snortlab::prove {
namespace {

class OnBoard {
 public:
  OnBoard(const BoardQuestion& question, base::Budget& budget)
      : starter_(question.starter),
        most_nodes_(most_nodes_for(question)),
        turns_(budget),
        bounds_(segments::BoardBounds::of(
            question.board,
            starter_ == Player::left ? segments::Goal::left_starts : segments::Goal::right_starts,
            turns_.budget())) {}

  Report<check::Win> take_turn(Turn turn) {
    if (!bounds_ || bounds_->longest_run() < effort.segments.least_run) return {.is_over = true};
    const bool has_ended = turns_.take(turn.nodes, [&] {
      while (bounds_->improve()) {
      }
    });
    if (!has_ended) return {.is_over = turns_.budget().nodes() > most_nodes_};
    return {true, bounds_->win(starter_)};
  }

 private:
  /// Where search waits for it, it must give up in time.
  static std::uint64_t most_nodes_for(const BoardQuestion& question) {
    if (!question.is_brief) return endless_nodes;
    return effort.segments.brief_per_vertex * question.size;
  }

  Player starter_;
  std::uint64_t most_nodes_;
  team::Turns turns_;
  std::unique_ptr<segments::BoardBounds> bounds_;
};

class OnFamily {
 public:
  OnFamily(MemberProver prove_member, const FamilyQuestion& question, base::Budget& budget)
      : prove_member_(prove_member),
        family_(question.family),
        budget_(budget),
        turns_(budget),
        tables_(family_, {.parity = question.parity, .first_move = question.first_move}, budget,
                turns_.budget()) {}

  Report<check::SegmentProof> take_turn(Turn turn) {
    const std::uint64_t end =
        std::min(turns_.budget().nodes() + turn.nodes, effort.segments.for_a_family);
    // One table can outlast a time limit, so it is filled in slices.
    bool has_ended = false;
    while (!has_ended && turns_.budget().nodes() < end && !must_hand_in())
      has_ended = turns_.take(std::min(end - turns_.budget().nodes(), effort.turns.unbroken), [&] {
        while (!must_hand_in() && tables_.improve()) {
        }
      });
    if (!has_ended && turns_.budget().nodes() < effort.segments.for_a_family && !must_hand_in())
      return {};
    if (!tables_.shows_something()) return {.is_over = true};
    check::SegmentProof proof = tables_.proof();
    std::vector<graph::Parameters> open = tables_.small_open_members();
    std::ranges::stable_sort(open, std::greater(), [](const auto& at) { return at[0] + at[1]; });
    for (const graph::Parameters member : open) {
      base::Budget own(budget_, 0);
      own.limit_nodes(effort.segments.for_a_small_member);
      const auto board =
          std::make_shared<const graph::MarkedGraph>(family_.member(member, budget_));
      const std::string limit =
          base::until_limit([&] { proof.boards.emplace_back(member, prove_member_(board, own)); });
      budget_.check();
      // The theorem then starts after this member, so the smaller ones would add nothing.
      if (!limit.empty()) break;
    }
    std::ranges::sort(proof.boards, {}, [](const auto& one) { return one.first; });
    return {true, std::move(proof)};
  }

 private:
  /// What the tables show so far would be lost if no time were left to check it.
  bool must_hand_in() {
    const double limit = budget_.remaining().seconds;
    return limit > 0 && budget_.seconds() > effort.segments.share_of_a_limit * limit &&
           tables_.shows_something();
  }

  MemberProver prove_member_;
  const graph::Family& family_;
  base::Budget& budget_;
  team::Turns turns_;
  FamilyTables tables_;
};

}  // namespace

bool has_costly_ring(const graph::Family& family) {
  return std::ranges::any_of(check::strips_of(family), [](const auto& strip) {
    return strip && strip->is_ring && strip->rows >= effort.segments.least_costly_ring;
  });
}

Work<check::Win> board_by_segments(BoardQuestion& question, base::Budget& budget) {
  if (question.size < effort.segments.least_board) return {};
  return work_of<OnBoard>(question, budget);
}

Work<check::SegmentProof> family_by_segments(MemberProver prove_member, FamilyQuestion& question,
                                             base::Budget& budget) {
  try {
    return work_of<OnFamily>(prove_member, question, budget);
  } catch (const check::Refuted&) {
    return {};
  }
}

}  // namespace snortlab::prove
