#include "segments/board_bounds.hpp"

#include <algorithm>
#include <map>

#include "check/segment_family_rule.hpp"
#include "game/position.hpp"

namespace snortlab::segments {
namespace {

using graph::Vertex;

/// Search is quicker on shorter strips.
constexpr int shortest_run_worth_a_table = 8;

/// The player's options, from the ends and marks of the strips inwards. Since the tables repeat, a
/// winning move is seldom far from one. Those are the vertices that few others are like.
std::vector<Vertex> options_from_the_ends(const game::Position& position, Player player) {
  constexpr int few = 64;
  const graph::Graph& graph = position.graph();
  const auto kind_of = [&](Vertex v) {
    return std::tuple(position.may_colour(Player::left, v), position.may_colour(Player::right, v),
                      graph.neighbours(v).size());
  };
  std::map<decltype(kind_of(0)), int> counts;
  for (Vertex v = 0; v < graph.size(); ++v) ++counts[kind_of(v)];
  std::vector<Vertex> order;
  std::vector<bool> is_listed(graph.size());
  const auto list = [&](Vertex v) {
    if (!is_listed[v]) order.push_back(v);
    is_listed[v] = true;
  };
  for (Vertex v = 0; v < graph.size(); ++v)
    if (counts[kind_of(v)] <= few) list(v);
  for (Vertex next = 0, unseen = 0; next < graph.size(); ++next) {
    while (next == order.size()) list(unseen++);
    for (const Vertex v : graph.neighbours(order[next])) list(v);
  }
  std::erase_if(order, [&](Vertex v) { return !position.may_colour(player, v); });
  return order;
}

int longest_run_in(const columns::Layout& layout) {
  int longest = 0;
  for (const columns::Segment& part : layout.parts)
    longest = std::max(longest, std::ranges::max(part.lengths));
  return longest;
}

bool wins_second(const check::Findings& findings, Player player) {
  return findings.starter_wins[player == Player::left ? 1 : 0] == false;
}

}  // namespace

std::unique_ptr<BoardBounds> BoardBounds::of(const graph::MarkedGraph& board,
                                             Goal::Question question, base::Budget& budget,
                                             Shelf* shelf) {
  auto layouts = check::layouts_of(board, budget);
  if (!layouts || longest_run_in(layouts->front()) < shortest_run_worth_a_table) return nullptr;
  const bool has_two_runs = std::ranges::any_of(
      layouts->front().parts, [](const columns::Segment& part) { return part.lengths[1] != 0; });
  const Goal goal{question, shelf != nullptr && !has_two_runs};
  return std::unique_ptr<BoardBounds>(
      new BoardBounds(board, std::move(*layouts), goal, budget, shelf));
}

BoardBounds::BoardBounds(const graph::MarkedGraph& board, check::Layouts layouts, Goal goal,
                         base::Budget& budget, Shelf* shelf)
    : board_(board),
      layouts_(std::move(layouts)),
      goal_(goal),
      budget_(budget),
      shelf_(shelf),
      ladder_(open_, goal, budget) {
  if (shelf_ != nullptr) findings_ = check::findings_in(shelf_->indices(), layouts_);
}

int BoardBounds::longest_run() const { return longest_run_in(layouts_[0]); }

bool BoardBounds::improve() {
  if (is_settled() || !ladder_.descend(open_)) return false;
  Attempt& latest = *ladder_.finished().back();
  if (shelf_ != nullptr && goal_.for_all_lengths && shelf_->indices().size() < check::most_tables)
    shelf_->add(latest.written_out());
  findings_ = ladder_.findings(layouts_);
  return true;
}

std::optional<check::Win> BoardBounds::win(Player starter) {
  const std::optional<bool> starter_wins = findings_.starter_wins[starter == Player::left ? 0 : 1];
  if (!starter_wins) return std::nullopt;
  if (!*starter_wins) return with_tables({}, layouts_, opponent(starter));
  for (const Vertex v : options_from_the_ends(game::Position(board_), starter)) {
    graph::MarkedGraph after = board_;
    after.add(v, starter == Player::left ? graph::left_stone : graph::right_stone);
    const auto layouts = check::layouts_of(after, budget_);
    if (layouts && wins_second(ladder_.findings(*layouts), starter))
      return with_tables({v}, *layouts, starter);
  }
  return std::nullopt;
}

check::Win BoardBounds::with_tables(check::Win win, const check::Layouts& position,
                                    Player winner) const {
  Shelf all;
  for (const std::unique_ptr<Attempt>& attempt : ladder_.finished())
    all.add(attempt->written_out());
  const auto tables = std::make_shared<std::vector<check::SegmentTable>>();
  for (const check::TableIndex& index : those_needed(all.indices(), [&](auto fewer) {
         return wins_second(check::findings_in(fewer, position), winner);
       }))
    tables->push_back(index.table());
  win.segments = tables;
  return win;
}

std::vector<check::TableIndex> those_needed(
    std::span<const check::TableIndex> tables,
    const std::function<bool(std::span<const check::TableIndex>)>& is_enough) {
  std::vector<check::TableIndex> needed(tables.begin(), tables.end());
  for (auto k = std::ssize(needed); k-- > 0;) {
    std::vector<check::TableIndex> fewer = needed;
    fewer.erase(fewer.begin() + k);
    if (is_enough(fewer)) needed = std::move(fewer);
  }
  return needed;
}

}  // namespace snortlab::segments
