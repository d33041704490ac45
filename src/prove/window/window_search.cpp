// A wider window never does worse, but costs far more to solve. So candidates go in order of size,
// and the unpromising ones count as larger than they are.

#include "window/window_search.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <mutex>

#include "base/text.hpp"
#include "pairing/finder.hpp"
#include "window/windows.hpp"

namespace snortlab::prove {
namespace {

struct Candidate {
  int window = 0;
  Vertex first_move = no_vertex;
  /// Kept while its search has paused.
  std::unique_ptr<AttemptSearch> search = {};
  bool is_over = false;
};

std::string none_found(const WindowRequest& request) {
  return fmt::format(
      "no window of up to {} vertices was found for {} (a larger or less likely one may win)",
      request.max_window, request.name);
}

std::vector<Vertex> anchors_of(const Member& member, const WindowRequest& request,
                               base::Budget& budget) {
  std::vector<Vertex> anchors = member.anchors(budget);
  if (request.first_move) anchors.push_back(*request.first_move);
  return anchors;
}

class WindowSearch {
 public:
  WindowSearch(std::shared_ptr<const Member> member, Player starter, const WindowRequest& request,
               base::Budget& budget)
      : member_(std::move(member)),
        position_(member_->board),
        starter_(starter),
        request_(request),
        most_nodes_(std::min(request.most_nodes, most_nodes_for(request.max_window))),
        budget_(budget),
        choices_{request.max_window, request.thorough, anchors_of(*member_, request, budget),
                 request.aside},
        windows_(*member_, choices_, budget) {
    if (!lengthens()) return;
    if (const auto paired = pairing::find_by_isometry(position_, starter, budget))
      starter_wins_ = paired->first_move.has_value();
  }

  Report<WindowWin> take_turn(Turn turn) {
    const int top = request_.max_window * (rank_of_one_vertex + effort.penalty.allowance);
    for (const std::uint64_t end = nodes_ + turn.nodes; !spent();) {
      if (candidates_.empty() && (best_ || listed_ >= top))
        return {true, std::move(best_), none_found(request_)};
      if (nodes_ >= end) return {};
      if (candidates_.empty())
        list_up_to(std::min(top, listed_ + effort.window.sizes_at_once * rank_of_one_vertex));
      try_candidates(turn, end);
    }
    return {true, std::move(best_),
            fmt::format("the search for a window gave up on {} after {} positions, with candidates "
                        "left untried",
                        request_.name, base::with_commas(most_nodes_))};
  }

 private:
  [[nodiscard]] bool spent() const { return nodes_ > most_nodes_; }
  [[nodiscard]] bool lengthens() const { return member_->members.step != Parameters{}; }

  void list_up_to(int ceiling) {
    std::vector<std::tuple<int, int, Vertex>> found;
    for (int window = 0; window < windows_.count(); ++window) {
      if (windows_.least_rank(window) > ceiling) continue;
      budget_.step(4 * member_->graph.size());
      for (const auto& [move, rank] :
           request_.first_move
               ? std::vector{std::pair(*request_.first_move, windows_.least_rank(window))}
               : windows_.starts(window))
        if (rank > listed_ && rank <= ceiling && starter_wins_ != (move == no_vertex))
          found.emplace_back(rank, window, move);
    }
    std::ranges::sort(found);
    for (const auto& [rank, window, move] : found) candidates_.push_back({window, move});
    listed_ = ceiling;
  }

  /// The first candidate that wins is the answer, so those after it are dropped, and those before
  /// it are tried to their end.
  void try_candidates(Turn turn, std::uint64_t end) {
    std::atomic<std::size_t> next = 0;
    std::atomic<std::size_t> first_won = candidates_.size();
    std::mutex mutex;
    const std::uint64_t unbroken = std::max(turn.nodes, effort.turns.unbroken);
    budget_.run_workers(candidates_.empty() ? 1 : turn.threads, [&](int) {
      for (std::size_t k = next++; k < first_won && nodes_ < end && !spent(); k = next++) {
        auto won = try_one(candidates_[k], [&](std::uint64_t nodes) {
          return k > first_won || nodes_ + nodes > most_nodes_ ||
                 nodes > std::min(unbroken, request_.most_nodes_each);
        });
        const std::lock_guard lock(mutex);
        if (!won || k > first_won) continue;
        if (request_.each) {
          request_.each(std::move(*won));
        } else {
          first_won = k;
          best_ = std::move(won);
        }
      }
    });
    candidates_.resize(first_won);
    std::erase_if(candidates_, [](const Candidate& one) { return one.is_over; });
  }

  std::optional<WindowWin> try_one(Candidate& candidate, const AttemptSearch::Pause& pause) {
    const graph::MarkedGraph& board = member_->board;
    budget_.set_stage(
        fmt::format("{}, a window of {} vertices", request_.name, windows_.size(candidate.window)));
    budget_.step(board.graph.size());
    Recipe recipe = windows_.recipe(candidate.window);
    Attempt attempt = recipe.attempt(*member_).value();
    if (candidate.first_move != no_vertex) attempt.first_move = candidate.first_move;
    attempt.spare = request_.spare;
    std::unique_ptr<AttemptSearch>& search = candidate.search;
    if (!search) search = std::make_unique<AttemptSearch>(position_, starter_, attempt, budget_);
    const std::uint64_t before = search->nodes();
    Report<check::Win> report = search->run(pause);
    nodes_ += search->nodes() - before + board.graph.size() / effort.window.vertices_per_node;
    candidate.is_over = report.is_over || search->nodes() > request_.most_nodes_each;
    if (report.is_over && !report.answer) note_loss(recipe, candidate);
    if (candidate.is_over) search.reset();

    if (!report.answer || request_.rules.window_fault(board, starter_, attempt))
      return std::nullopt;
    if (lengthens() && request_.rules.lengthening_fault(
                           recipe, member_->family, finest(member_->members), board.graph, budget_))
      return std::nullopt;
    if (attempt.first_move) recipe.first_move = recipe.following(*member_, *attempt.first_move);
    return WindowWin{recipe, std::move(*report.answer), member_->members};
  }

  void note_loss(Recipe recipe, const Candidate& lost) const {
    if (!request_.nearest_miss) return;
    NearestMiss& miss = *request_.nearest_miss;
    const std::lock_guard lock(miss.mutex);
    if (lost.search->nodes() <= miss.nodes) return;
    if (lost.first_move != no_vertex)
      recipe.first_move = recipe.following(*member_, lost.first_move);
    miss.nodes = lost.search->nodes();
    miss.recipe = std::move(recipe);
    miss.window = windows_.size(lost.window);
  }

  std::shared_ptr<const Member> member_;
  game::Position position_;
  Player starter_;
  WindowRequest request_;
  std::uint64_t most_nodes_;
  base::Budget& budget_;
  WindowChoices choices_;
  Windows windows_;
  /// Known if the member has a pairing.
  std::optional<bool> starter_wins_;
  std::atomic<std::uint64_t> nodes_ = 0;
  /// The rank up to which candidates have been listed, and those that are still to be tried.
  int listed_ = -1;
  std::vector<Candidate> candidates_;
  std::optional<WindowWin> best_;
};

}  // namespace

std::uint64_t most_nodes_for(int max_window) {
  return effort.window.least_nodes << std::max(0, (max_window - effort.window.cheap) / 2);
}

Work<WindowWin> window_search(std::shared_ptr<const Member> member, Player starter,
                              const WindowRequest& request, base::Budget& budget) {
  for (const Block& block : member->blocks())
    if (block.height > effort.window.most_rows)
      return [reason = none_found(request)](Turn) { return Report<WindowWin>{true, {}, reason}; };
  return work_of<WindowSearch>(std::move(member), starter, request, budget);
}

}  // namespace snortlab::prove
