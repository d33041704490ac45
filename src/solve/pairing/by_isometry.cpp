// An isometry that pairs a whole board, or its two halves, takes a corner to a corner or to a point
// near the centre. So a bounded number of candidates is tried, each first at a few telling places.

#include <algorithm>

#include "pairing/finder.hpp"
#include "pairing/isometry.hpp"

namespace snortlab::pairing {
namespace {

constexpr int near = 2;
constexpr std::size_t first_moves_tried = 12;

/// For the layout, two positions, the free vertices and the answers. Without coordinates, each
/// vertex is also a column of the layout.
std::size_t bytes_for(const graph::Graph& graph) {
  return std::size_t{graph.size()} * (graph.points().empty() ? 32 : 20);
}

class IsometryFinder {
 public:
  IsometryFinder(const game::Position& position, base::Budget& budget)
      : budget_(budget),
        memory_(budget, bytes_for(position.graph())),
        graph_(position.graph()),
        layout_(graph_),
        position_(position),
        free_(position.free_vertices()) {
    if (free_.empty()) return;
    find_corners();
    find_central();
  }

  std::optional<Found> find(Player starter) {
    she_ = opponent(starter);
    if (auto answers = pair_up(central_.empty() ? 0 : central_[0]))
      return Found{std::nullopt, std::move(*answers)};
    she_ = starter;
    const game::Position start = position_;
    for (const Vertex move : central_) {
      if (!start.may_colour(she_, move)) continue;
      position_.play(she_, move);
      if (auto answers = pair_up(move)) return Found{move, std::move(*answers)};
      position_ = start;
    }
    return std::nullopt;
  }

 private:
  void find_corners() {
    first_corner_ = std::ranges::min(free_, {}, [&](Vertex v) { return point(v); });
    for (const Isometry& turn : linear_parts(graph_.lattice())) {
      budget_.step(free_.size());
      corners_.push_back(std::ranges::min(free_, {}, [&](Vertex v) { return turn(point(v)); }));
    }
    std::ranges::sort(corners_);
    corners_.erase(std::unique(corners_.begin(), corners_.end()), corners_.end());
  }

  void find_central() {
    double i = 0;
    double j = 0;
    for (const Vertex v : free_) {
      i += point(v).i;
      j += point(v).j;
    }
    const auto count = static_cast<double>(free_.size());
    const double slant = graph_.lattice() == graph::Lattice::triangular ? 1 : 0;
    const auto distance = [&](Vertex v) {
      const double x = point(v).i - i / count;
      const double y = point(v).j - j / count;
      return std::pair(x * x + y * y - slant * x * y, v);
    };
    central_.resize(std::min(first_moves_tried, free_.size()));
    std::ranges::partial_sort_copy(free_, central_, {}, distance, distance);
  }

  [[nodiscard]] Point point(Vertex v) const { return layout_.point(v); }
  [[nodiscard]] bool his(Vertex v) const { return position_.may_colour(opponent(she_), v); }
  [[nodiscard]] bool touches(Vertex u, Vertex v) const { return u == v || graph_.adjacent(u, v); }

  /// The corners, and the points around `centre`.
  [[nodiscard]] std::vector<Vertex> landmarks(Vertex centre) const {
    std::vector<Vertex> found = corners_;
    for (int i = -near; i <= near; ++i)
      for (int j = -near; j <= near; ++j)
        if (const auto v = layout_.at({point(centre).i + i, point(centre).j + j}))
          found.push_back(*v);
    return found;
  }

  std::optional<std::vector<graph::Edge>> pair_up(Vertex centre) {
    budget_.step(free_.size());
    std::optional<Vertex> anchor;
    for (const Vertex v : free_)
      if (his(v) && (!anchor || point(v) < point(*anchor))) anchor = v;
    if (!anchor) return std::vector<graph::Edge>();
    const std::vector<Vertex> places = landmarks(centre);
    if (auto answers = pair_up(*anchor, places, places)) return answers;
    // A long-range first move may have taken the corner from him.
    if (*anchor == first_corner_) return std::nullopt;
    return pair_up(first_corner_, corners_, places);
  }

  /// By an isometry that takes `anchor` to one of `targets`.
  std::optional<std::vector<graph::Edge>> pair_up(Vertex anchor, const std::vector<Vertex>& targets,
                                                  const std::vector<Vertex>& places) {
    const auto sound = [&](Vertex u) { return !his(u) || sound_at(u); };
    for (const Isometry& linear : linear_parts(graph_.lattice()))
      for (const Vertex target : targets) {
        if (his(anchor) && (!position_.may_colour(she_, target) || touches(anchor, target)))
          continue;
        map_ = linear.taking(point(anchor), point(target));
        inverse_ = map_.inverse();
        if (!std::ranges::all_of(places, sound)) continue;
        if (auto answers = all_answers()) return answers;
      }
    return std::nullopt;
  }

  /// By the map if that is legal, and otherwise by its inverse.
  [[nodiscard]] std::optional<Vertex> answer(Vertex u) const {
    for (const Isometry* map : {&map_, &inverse_})
      if (const auto v = layout_.at((*map)(point(u))))
        if (position_.may_colour(she_, *v) && !touches(u, *v)) return v;
    return std::nullopt;
  }

  /// Whether u has an answer, and takes away the answer of every option that takes away its own.
  [[nodiscard]] bool sound_at(Vertex u) const {
    const auto reply = answer(u);
    if (!reply) return false;
    budget_.step(1 + graph_.neighbours(*reply).size());
    const auto mutual = [&](Vertex v) { return !his(v) || touches(u, answer(v).value_or(*reply)); };
    return mutual(*reply) && std::ranges::all_of(graph_.neighbours(*reply), mutual);
  }

  [[nodiscard]] std::optional<std::vector<graph::Edge>> all_answers() const {
    std::vector<graph::Edge> answers;
    answers.reserve(free_.size());
    std::vector<bool> used(graph_.size());
    for (const Vertex u : free_) {
      if (!his(u)) continue;
      if (!sound_at(u)) return std::nullopt;
      const Vertex reply = answers.emplace_back(u, *answer(u)).second;
      if (used[reply]) return std::nullopt;
      used[reply] = true;
    }
    return answers;
  }

  base::Budget& budget_;
  base::Reservation memory_;
  const graph::Graph& graph_;
  Layout layout_;
  game::Position position_;
  std::vector<Vertex> free_;
  std::vector<Vertex> corners_;
  Vertex first_corner_ = 0;
  /// The nearest to the centre first.
  std::vector<Vertex> central_;
  Player she_ = Player::left;
  Isometry map_;
  Isometry inverse_;
};

}  // namespace

std::optional<Found> find_by_isometry(const game::Position& position, Player starter,
                                      base::Budget& budget) {
  budget.step(position.graph().size());
  return IsometryFinder(position, budget).find(starter);
}

}  // namespace snortlab::pairing
