// A wider window never does worse, but costs far more to solve. So candidates go in order of size,
// and the unpromising ones count as larger than they are.

#include "prove/window_search.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <map>
#include <mutex>

#include "graph/kinds.hpp"
#include "prove/arena.hpp"

namespace snortlab::prove {
namespace {

// Each point of penalty makes a window count as a hundredth larger.
constexpr int per_flaw = 2;
constexpr int per_missing_neighbour = 12;
constexpr int per_step_off_centre = 5;
constexpr int most_off_centre = 40;
constexpr int per_lopsided_vertex = 2;
constexpr int lopsidedness_allowed = 6;
constexpr int for_moving_second = 20;
constexpr int rank_of_one_vertex = 100;
/// How far above the largest window the ranks go.
constexpr int rank_allowance = 15;
/// Candidates are listed and sorted a band of ranks at a time.
constexpr int band = 6 * rank_of_one_vertex;

/// On one or two rows there is no end of costly candidates, so the size limit also caps the work.
std::uint64_t most_nodes_for(int max_window) {
  return std::uint64_t{1} << std::max(20, max_window / 2 + 3);
}

struct Window {
  Recipe recipe;
  int size = 0;
  int penalty = 0;
  /// Twice the position, across the cuts, of the middle part's centre.
  int twice_centre = 0;
};

struct Candidate {
  int rank = 0;
  int window = 0;
  Vertex first_move = no_vertex;
  auto operator<=>(const Candidate&) const = default;
};

/// The points on one cut.
struct Layer {
  /// Whether they and their images are all on the board, with the images further right.
  bool copies = true;
  int size = 0;
  int image = 0;
};

class WindowSearch {
 public:
  WindowSearch(const StripBoard& board, const game::Position& position, Player starter,
               WindowLimits limits, bool for_family, base::Budget& budget)
      : board_(board),
        position_(position),
        starter_(starter),
        limits_(limits),
        for_family_(for_family),
        budget_(budget),
        slant_(natural_slant(board.strip)) {
    for (Vertex v = 0; v < board.graph.size(); ++v) {
      full_degree_ = std::max(full_degree_, degree(v));
      by_cut_[across(board.layout.point(v))].push_back(v);
    }
  }

  std::optional<WindowWin> run() {
    limits_.most_nodes = std::min(limits_.most_nodes, most_nodes_for(limits_.max_window));
    list_windows();
    const int top = limits_.max_window * (rank_of_one_vertex + rank_allowance);
    for (int floor = -1; floor < top && !best_ && !spent(); floor += band)
      try_all(candidates(floor, std::min(top, floor + band)));
    return std::move(best_);
  }

  [[nodiscard]] std::uint64_t gave_up_after() const { return spent() ? limits_.most_nodes : 0; }

 private:
  [[nodiscard]] int across(Point point) const { return 2 * point.i - slant_ * point.j; }
  [[nodiscard]] int degree(Vertex v) const {
    return static_cast<int>(board_.graph.neighbours(v).size());
  }
  [[nodiscard]] bool spent() const { return nodes_ > limits_.most_nodes; }

  void list_windows() {
    const int reach = limits_.max_window / board_.strip.rows() + board_.strip.rows();
    for (check::Isometry isometry : isometries_of(board_.strip)) {
      const int even_shift = isometry.sign < 0 ? board_.n + 1 : (board_.n + 1) / 2;
      for (int change = -reach; change <= reach; ++change) {
        isometry.shift = even_shift + change;
        list_windows(isometry);
        budget_.check();
      }
    }
    if (windows_.empty()) return;
    const int least = std::ranges::min(windows_, {}, &Window::penalty).penalty;
    for (Window& window : windows_) window.penalty -= least;
  }

  void list_windows(const check::Isometry& isometry) {
    // The longest run of layers that can be copied.
    std::vector<std::pair<int, Layer>> run;
    std::vector<std::pair<int, Layer>> longest;
    for (const auto& [cut, vertices] : by_cut_) {
      const Layer layer = layer_at(cut, vertices, isometry);
      if (layer.copies) run.emplace_back(cut, layer);
      if (!layer.copies && run.size() > longest.size()) longest = run;
      if (!layer.copies) run.clear();
    }
    int smallest = static_cast<int>(board_.graph.size());
    for (const auto& [cut, layer] : longest) smallest -= 2 * layer.size;
    for (std::size_t first = 0; first < longest.size() && smallest <= limits_.max_window; ++first) {
      int size = smallest;
      for (std::size_t last = longest.size(); last-- > first && size <= limits_.max_window;) {
        add_window(isometry, longest[first], longest[last], size);
        size += 2 * longest[last].second.size;
      }
      smallest += 2 * longest[first].second.size;
    }
  }

  [[nodiscard]] Layer layer_at(int cut, const std::vector<Vertex>& vertices,
                               const check::Isometry& isometry) const {
    Layer layer{.size = static_cast<int>(vertices.size())};
    for (int j = 1; j <= board_.strip.rows(); ++j) {
      if ((cut + slant_ * j) % 2 != 0) continue;
      const Point point{(cut + slant_ * j) / 2, j};
      const Point image = board_.strip.image(isometry, point);
      layer.image = across(image);
      layer.copies &= layer.image > cut && board_.layout.at(point) && board_.layout.at(image);
    }
    return layer;
  }

  void add_window(const check::Isometry& isometry, const std::pair<int, Layer>& first,
                  const std::pair<int, Layer>& last, int size) {
    const int b_starts = std::min(first.second.image, last.second.image);
    // Cuts that close are joined by an edge.
    if (b_starts <= last.first + 2) return;
    const Recipe recipe = Recipe::of(board_.n, slant_, first.first, last.first, isometry);
    if (for_family_ && board_.strip.fault(board_.n, recipe.stretches(board_.strip, board_.n)))
      return;
    int middle = 0;
    for (auto at = by_cut_.upper_bound(last.first); at->first < b_starts; ++at)
      middle += static_cast<int>(at->second.size());
    if (flaws_of_.shift != isometry.shift || flaws_of_.sign != isometry.sign ||
        flaws_of_.flips != isometry.flips || flaws_of_.shear != isometry.shear) {
      flaws_of_ = isometry;
      flaws_ = static_cast<int>(std::ranges::count(recipe.attempt(board_)->mirror, no_vertex));
    }
    const int lopsided = std::max(0, std::abs(size - 2 * middle) - lopsidedness_allowed);
    windows_.push_back(
        {recipe, size, per_flaw * flaws_ + per_lopsided_vertex * lopsided, last.first + b_starts});
  }

  /// Those ranked above `floor` and up to `ceiling`, in order.
  [[nodiscard]] std::vector<Candidate> candidates(int floor, int ceiling) const {
    std::vector<Candidate> found;
    for (int k = 0; k < std::ssize(windows_); ++k) {
      const Window& window = windows_[k];
      const auto rank = [&](int penalty) {
        return window.size * (rank_of_one_vertex + window.penalty + penalty);
      };
      const auto offer = [&](Vertex move, int penalty) {
        if (rank(penalty) > floor && rank(penalty) <= ceiling)
          found.push_back({rank(penalty), k, move});
      };
      if (rank(0) > ceiling) continue;
      budget_.check();
      offer(no_vertex, for_moving_second);
      const auto copy = partners(board_.graph.size(), window.recipe.attempt(board_)->stretches);
      for (Vertex v = 0; v < board_.graph.size(); ++v) {
        if (copy[v] != no_vertex) continue;
        const int off_centre =
            std::abs(2 * across(board_.layout.point(v)) - window.twice_centre) / 2;
        offer(v, per_missing_neighbour * (full_degree_ - degree(v)) +
                     std::min(most_off_centre, per_step_off_centre * off_centre));
      }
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
          return k > first_won || nodes_ + nodes > limits_.most_nodes;
        });
        const std::lock_guard lock(mutex);
        if (!won || k > first_won) continue;
        first_won = k;
        best_ = std::move(won);
      }
    });
  }

  std::optional<WindowWin> try_one(const Candidate& candidate,
                                   const std::function<bool(std::uint64_t)>& give_up) {
    const Window& window = windows_[candidate.window];
    budget_.set_stage(fmt::format("{} n, a window of {} vertices", board_.strip.case_name(board_.n),
                                  window.size));
    Recipe recipe = window.recipe;
    if (candidate.first_move != no_vertex)
      recipe.set_first_move(board_.strip, board_.n, board_.layout.point(candidate.first_move));
    AttemptResult result =
        try_attempt(position_, starter_, *recipe.attempt(board_), budget_, give_up);
    // Setting up takes about as long as a node for every ten vertices.
    nodes_ += result.nodes + board_.graph.size() / 10;
    if (!result.win) return std::nullopt;
    return WindowWin{recipe, std::move(*result.win)};
  }

  const StripBoard& board_;
  const game::Position& position_;
  Player starter_;
  WindowLimits limits_;
  bool for_family_;
  base::Budget& budget_;
  int slant_;
  int full_degree_ = 0;
  std::map<int, std::vector<Vertex>> by_cut_;
  std::vector<Window> windows_;
  /// The vertices that the last isometry left without a partner.
  check::Isometry flaws_of_{.sign = 0};
  int flaws_ = 0;
  std::atomic<std::uint64_t> nodes_ = 0;
  std::optional<WindowWin> best_;
};

}  // namespace

std::optional<WindowWin> find_window(const StripBoard& board, const game::Position& position,
                                     Player starter, WindowLimits limits, base::Budget& budget) {
  return WindowSearch(board, position, starter, limits, false, budget).run();
}

int long_length(const check::Strip& strip, int parity, int max_window) {
  int n = max_window / strip.rows() + 16;
  while (strip.least_n(n) != strip.least_n(parity)) ++n;
  return n;
}

FoundRecipe find_recipe(const check::Strip& strip, int parity, WindowLimits limits,
                        base::Budget& budget) {
  // The frontier alone would be too large.
  if (strip.rows() > most_window_rows) return {};
  const int n = long_length(strip, parity, limits.max_window);
  const graph::Graph graph = graph::build(strip.family().at({n}));
  const StripBoard board{strip, n, graph};
  const game::Position position(graph);
  WindowSearch search(board, position, Player::left, limits, true, budget);
  if (const auto found = search.run()) return {found->recipe};
  return {std::nullopt, search.gave_up_after()};
}

}  // namespace snortlab::prove
