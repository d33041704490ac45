#include "play/lookahead.hpp"

#include <algorithm>
#include <functional>
#include <memory>

#include "outcome/summands.hpp"
#include "walls/switches.hpp"

namespace snortlab::play {
namespace {

using game::Vertex;
using walls::Fixed;

// How many moves are followed, at the root after the first round, and below it.
constexpr std::size_t first_moves_to_follow = 12;
constexpr std::size_t moves_to_follow = 6;

/// Values are stops, in the favour of the player to move.
template <int Words>
class Lookahead {
 public:
  Lookahead(const game::Position& position, Player mover, std::span<const Vertex> vertices,
            base::Budget& budget)
      : vertices_(vertices),
        closed_(position.graph(), vertices_),
        root_(Options::of(position, mover, vertices_)),
        survey_(closed_),
        budget_(budget) {}

  void run(std::optional<Vertex>& best) {
    survey_.read(root_);
    std::vector<int> moves = likeliest(Set::capacity);
    std::vector<Fixed> values(vertices_.size());
    for (int depth = 0; std::exchange(is_cut_short_, false); ++depth) {
      Fixed most = -walls::far;
      for (const int v : moves) {
        // The first round gives every move its own value, to choose those that go on.
        values[v] = -value(after(root_, v), depth, -walls::far, depth == 0 ? walls::far : -most);
        if (values[v] <= most) continue;
        most = values[v];
        best = vertices_[v];
      }
      std::ranges::stable_sort(moves, std::greater(), [&](int v) { return values[v]; });
      moves.resize(std::min(moves.size(), first_moves_to_follow));
      if (moves.size() == 1) return;
    }
  }

 private:
  using Set = game::BitSet<Words>;
  using Options = game::Options<Set>;

  [[nodiscard]] Options after(const Options& options, int v) const {
    return -options.after_mine(v, closed_);
  }

  /// Of the position that was last read.
  std::vector<int> likeliest(std::size_t most) {
    std::vector<int> moves(list_.begin(), list_.begin() + survey_.list_moves(list_.data()));
    std::ranges::sort(moves, std::greater());
    moves.resize(std::min(moves.size(), most));
    for (int& move : moves) move = stars::vertex_of(move);
    return moves;
  }

  /// Exact within the lines that it follows, if it lies between `low` and `high`.
  Fixed value(const Options& whole, int depth, Fixed low, Fixed high) {
    budget_.check(1);
    const Options options = survey_.read(whole);
    const Fixed spare =
        walls::one * ((whole.mine - options.mine).size() - (whole.theirs - options.theirs).size());
    if (options.mine.empty()) return spare;
    if (depth == 0) {
      is_cut_short_ = true;
      return spare + between_bounds(options);
    }
    Fixed best = -walls::far;
    for (const int v : likeliest(moves_to_follow)) {
      const Fixed least = std::max(low, best);
      best =
          std::max(best, spare - value(after(options, v), depth - 1, spare - high, spare - least));
      if (best >= high) break;
    }
    return best;
  }

  /// Midway between what her stars secure and what his leave her, in the position last read.
  Fixed between_bounds(const Options& options) {
    stars_.pick(&survey_, options.theirs);
    const Fixed least = stars_.walls(0).first;
    survey_.read(-options);
    stars_.pick(&survey_, options.mine);
    return (least - stars_.walls(0).second) / 2;
  }

  game::Numbering vertices_;
  game::Neighbourhoods<Set> closed_;
  Options root_;
  stars::Survey<Words> survey_;
  walls::Switches<Words> stars_;
  std::array<stars::Scored, Set::capacity> list_{};
  base::Budget& budget_;
  /// Whether the latest round left some line before its end.
  bool is_cut_short_ = true;
};

}  // namespace

void look_ahead(const game::Position& position, Player mover, base::Budget& budget,
                std::optional<Vertex>& best) {
  const std::vector<Vertex> vertices = outcome::Summands(position, budget).vertices();
  if (vertices.empty() || vertices.size() > game::max_component_vertices) return;
  game::at_width<2, 4, 16>(vertices.size(), [&]<int Words>() {
    std::make_unique<Lookahead<Words>>(position, mover, vertices, budget)->run(best);
  });
}

}  // namespace snortlab::play
