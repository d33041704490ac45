// A wider window never does worse, but costs far more to solve. So candidates go in order of size,
// and the unpromising ones count as larger than they are.

#include "window/window_search.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <mutex>

#include "certificate_io/statement.hpp"
#include "check/game.hpp"
#include "graph/syntax.hpp"
#include "pairing/finder.hpp"
#include "strategy/attempt.hpp"
#include "window/windows.hpp"

namespace snortlab::prove {
namespace {

/// How far above the largest window the ranks go.
constexpr int rank_allowance = 15;
/// Candidates are listed and sorted so many ranks at a time.
constexpr int ranks_at_once = 4 * rank_of_one_vertex;
/// Each window costs time in proportion to the board, unless a short board can stand in for it.
constexpr Vertex largest_marked_strip = 30'000;

/// On one or two rows there is no end of costly candidates, so the size limit also caps the work.
std::uint64_t most_nodes_for(int max_window) {
  return std::uint64_t{1} << std::max(20, max_window / 2 + 3);
}

struct Candidate {
  int rank = 0;
  int window = 0;
  Vertex first_move = no_vertex;
  auto operator<=>(const Candidate&) const = default;
};

class WindowSearch {
 public:
  WindowSearch(const Member& member, const graph::MarkedGraph& board, Player starter,
               const WindowLimits& limits, base::Budget& budget)
      : member_(member),
        board_(board),
        position_(board),
        starter_(starter),
        limits_(limits),
        most_nodes_(std::min(limits.most_nodes, most_nodes_for(limits.max_window))),
        budget_(budget),
        choices_{limits.max_window, limits.thorough,
                 member.family.marked_vertices(board.graph, member.members.base, budget),
                 limits.aside},
        windows_(member, choices_, budget) {
    if (!lengthens()) return;
    if (const auto paired = pairing::find_by_isometry(position_, starter, budget))
      starter_wins_ = paired->first_move.has_value();
  }

  FoundWindow run() && {
    const int top = limits_.max_window * (rank_of_one_vertex + rank_allowance);
    for (int floor = -1; floor < top && !best_ && !spent(); floor += ranks_at_once)
      try_all(candidates(floor, std::min(top, floor + ranks_at_once)));
    return {std::move(best_), spent() ? most_nodes_ : 0};
  }

 private:
  [[nodiscard]] bool spent() const { return nodes_ > most_nodes_; }
  [[nodiscard]] bool lengthens() const { return member_.members.step != Parameters{}; }

  /// Those ranked above `floor` and up to `ceiling`, in order.
  [[nodiscard]] std::vector<Candidate> candidates(int floor, int ceiling) const {
    std::vector<Candidate> found;
    for (int window = 0; window < windows_.count(); ++window) {
      if (windows_.least_rank(window) > ceiling) continue;
      budget_.step(4 * member_.graph.size());
      for (const auto& [move, rank] : windows_.starts(window))
        if (rank > floor && rank <= ceiling && starter_wins_ != (move == no_vertex))
          found.push_back({rank, window, move});
    }
    std::ranges::sort(found);
    return found;
  }

  void try_all(const std::vector<Candidate>& list) {
    std::atomic<std::size_t> next = 0;
    std::atomic<std::size_t> first_won = list.size();
    std::mutex mutex;
    budget_.run_workers(list.empty() ? 1 : budget_.threads(), [&](int) {
      for (std::size_t k = next++; k < first_won && !spent(); k = next++) {
        auto won = try_one(list[k], [&](std::uint64_t nodes) {
          return k > first_won || nodes_ + nodes > most_nodes_ || nodes > limits_.most_nodes_each;
        });
        const std::lock_guard lock(mutex);
        if (!won || k > first_won) continue;
        if (limits_.each) {
          limits_.each(std::move(*won));
        } else {
          first_won = k;
          best_ = std::move(won);
        }
      }
    });
  }

  std::optional<WindowWin> try_one(const Candidate& candidate,
                                   const std::function<bool(std::uint64_t)>& give_up) {
    check::Progression members = member_.members;
    for (int& step : members.step) step = std::min(step, 2);
    budget_.set_stage(fmt::format("{}, a window of {} vertices",
                                  check::case_name(member_.family, members),
                                  windows_.size(candidate.window)));
    budget_.step(member_.graph.size());
    const Recipe recipe = windows_.recipe(candidate.window, candidate.first_move);
    Attempt attempt = recipe.attempt(member_).value();
    attempt.spare = limits_.spare;
    AttemptResult result = try_attempt(position_, starter_, attempt, budget_, give_up);
    // Setting up takes about as long as a node for every ten vertices.
    nodes_ += result.nodes + member_.graph.size() / 10;
    if (!result.win || window_fault(board_, starter_, attempt)) return std::nullopt;
    for (int& step : members.step) step *= 2;
    if (lengthens() && lengthening_fault(recipe, member_.family, members, board_.graph, budget_))
      return std::nullopt;
    return WindowWin{recipe, std::move(*result.win)};
  }

  const Member& member_;
  const graph::MarkedGraph& board_;
  game::Position position_;
  Player starter_;
  const WindowLimits& limits_;
  std::uint64_t most_nodes_;
  base::Budget& budget_;
  WindowChoices choices_;
  Windows windows_;
  /// Known if the member has a pairing.
  std::optional<bool> starter_wins_;
  std::atomic<std::uint64_t> nodes_ = 0;
  std::optional<WindowWin> best_;
};

/// The board as a member of the family in which its main part has n columns. That part is a strip,
/// and is all of the board but for a few vertices.
std::optional<std::pair<graph::Family, int>> as_member(const graph::MarkedGraph& board,
                                                       bool with_rings, base::Budget& budget) {
  constexpr Vertex most_beside = 12;
  const std::vector<std::string_view> parts = graph::summands(board.name);
  if (parts.size() > 1 && board.graph.size() > largest_marked_strip) return std::nullopt;
  for (const std::string_view part : parts) {
    const auto plain = graph::plain_name(part);
    if (!plain) continue;
    graph::BoardName name = *plain;
    const Vertex size = parts.size() == 1 ? board.graph.size() : graph::build(name, budget).size();
    if (parts.size() > 1 && (size <= most_beside || size + most_beside < board.graph.size()))
      continue;
    if (name.sizes.empty()) break;
    const auto n = static_cast<int>(std::exchange(name.sizes[0], {0, {1, 0}}).constant);
    const auto strip = check::Strip::of(name);
    if (!strip || (strip->is_ring && !with_rings)) break;
    std::string text = board.name;
    text.replace(part.data() - board.name.data(), part.size(), name.text());
    return {{graph::Family::parse(text, budget), n}};
  }
  return std::nullopt;
}

}  // namespace

FoundWindow find_window(const Member& member, const graph::MarkedGraph& board, Player starter,
                        const WindowLimits& limits, base::Budget& budget) {
  for (const Block& block : member.blocks())
    if (block.height > most_window_rows) return {};
  return WindowSearch(member, board, starter, limits, budget).run();
}

std::optional<check::Win> win_by_window(const graph::MarkedGraph& board, Player starter,
                                        const WindowLimits& limits, base::Budget& budget) {
  const auto named = as_member(board, limits.thorough, budget);
  if (!named) return std::nullopt;
  const auto& [family, n] = *named;
  const check::Progression members{{n, 0}, {check::longest_step, 0}};
  const check::Progression shorter = long_members(family, members, limits.max_window);
  if (!board.has_marks() && family.parts().size() == 1 && n > shorter.base[0] && !limits.each) {
    const graph::MarkedGraph stand_in = family.member(shorter.base, budget);
    const Member member(family, shorter, stand_in.graph, budget);
    auto found = find_window(member, stand_in, starter, limits, budget).found;
    if (!found) return std::nullopt;
    return found->recipe.carried(std::move(found->win), member,
                                 {family, members, board.graph, budget});
  }
  if (board.graph.size() > largest_marked_strip) return std::nullopt;
  auto found =
      find_window({family, {{n, 0}, {}}, board.graph, budget}, board, starter, limits, budget)
          .found;
  return found ? std::optional(std::move(found->win)) : std::nullopt;
}

check::Progression long_members(const graph::Family& family, check::Progression members,
                                int max_window) {
  constexpr int room_for_stretches = 16;
  constexpr std::int64_t furthest_mark = 500;
  std::int64_t marks_reach = 0;
  for (const graph::Family::MarkedVertex& vertex : family.marks()) {
    if (!vertex.coordinates.empty())
      marks_reach = std::max(marks_reach, std::abs(vertex.coordinates[0].constant));
    if (marks_reach > furthest_mark)
      throw LimitReached(fmt::format(
          "the mark at {} is too far in: a family's marks may lie up to {} columns from an end",
          vertex.text, furthest_mark));
  }
  const auto strips = check::strips_of(family);
  for (const int p : {0, 1}) {
    if (members.step[p] == 0) continue;
    int length = 0;
    for (const auto& strip : strips) {
      if (!strip) continue;
      int lengthened = 0;
      for (const graph::CountedEnd& end : strip->growing_ends) lengthened += end.count.times[p];
      for (const int rows : {strip->columns.times[p] * strip->rows, std::min(lengthened, 2)})
        if (rows > 0) length = std::max(length, max_window / rows);
    }
    length += room_for_stretches + static_cast<int>(marks_reach);
    members.base[p] = length + ((members.base[p] - length) & (check::longest_step - 1));
  }
  return members;
}

std::optional<std::string> lengthening_fault(const Recipe& recipe, const graph::Family& family,
                                             const check::Progression& members,
                                             const graph::Graph& base, base::Budget& budget) {
  try {
    check::verify_lengthening(family, members, base, recipe.stretches(members), budget);
    return std::nullopt;
  } catch (const check::Refuted& fault) {
    return fault.what();
  }
}

std::optional<std::string> window_fault(const graph::MarkedGraph& board, Player starter,
                                        const Attempt& attempt) {
  try {
    const check::Game game(board, attempt.first_move ? starter : opponent(starter),
                           {attempt.first_move, attempt.stretches});
    return std::nullopt;
  } catch (const check::Refuted& fault) {
    return fault.what();
  }
}

}  // namespace snortlab::prove
