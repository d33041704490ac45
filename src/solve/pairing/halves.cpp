#include "pairing/halves.hpp"

#include <algorithm>
#include <set>
#include <unordered_map>

#include "pairing/colours.hpp"

namespace snortlab::pairing {
namespace {

using graph::Vertex;
constexpr Vertex none = ~Vertex{0};
constexpr int refinements = 16;
constexpr std::size_t bytes_per_vertex = 200;
constexpr std::size_t bytes_per_edge = 16;

/// Matches piece with piece, vertex by vertex in breadth-first order, and backtracks.
class Matcher {
 public:
  Matcher(const game::Position& position, Player she, std::vector<bool> kept,
          const std::set<graph::Edge>& cut, base::Budget& budget)
      : budget_(budget),
        memory_(budget,
                bytes_per_vertex * kept.size() + bytes_per_edge * position.graph().edge_count()),
        position_(position),
        she_(she),
        kept_(std::move(kept)),
        next_(kept_.size()),
        piece_(kept_.size(), none),
        parent_(kept_.size(), none),
        partner_(kept_.size(), none) {
    for (Vertex u = 0; u < kept_.size(); ++u) {
      budget_.step(1 + position.graph().neighbours(u).size());
      for (const Vertex v : position.graph().neighbours(u))
        if (kept_[u] && kept_[v] && !cut.contains(std::minmax(u, v))) next_[u].push_back(v);
    }
    find_pieces();
    find_colours();
  }

  Halves run() {
    const auto even = [](const auto& entry) { return entry.second.size() % 2 == 0; };
    if (!std::ranges::all_of(by_colour_, even) || !match()) return shared_out();
    Halves halves{.match = true};
    for (const Choice choice : choices_) {
      halves.vertices[0].push_back(order_[choice.at]);
      halves.vertices[1].push_back(partner_[order_[choice.at]]);
    }
    return halves;
  }

 private:
  /// The vertex `order_[at]` has its candidate number `tried`.
  struct Choice {
    std::size_t at;
    std::size_t tried;
  };

  void find_pieces() {
    for (Vertex root = 0; root < kept_.size(); ++root) {
      if (!kept_[root] || piece_[root] != none) continue;
      const std::size_t start = order_.size();
      piece_[root] = static_cast<Vertex>(pieces_.size());
      order_.push_back(root);
      for (std::size_t k = start; k < order_.size(); ++k)
        for (const Vertex v : next_[order_[k]])
          if (piece_[v] == none) {
            piece_[v] = piece_[root];
            parent_[v] = order_[k];
            order_.push_back(v);
          }
      pieces_.emplace_back(start, order_.size() - start);
    }
  }

  void find_colours() {
    colour_.resize(kept_.size());
    for (int round = 0; round < refinements; ++round) {
      const std::vector<std::uint64_t> old = colour_;
      std::vector<std::uint64_t> of_piece(pieces_.size());
      for (const Vertex u : order_) of_piece[piece_[u]] += scatter(old[u]);
      for (const Vertex u : order_) {
        budget_.step(1 + next_[u].size());
        colour_[u] = scatter(old[u] ^ of_piece[piece_[u]]);
        for (const Vertex v : next_[u]) colour_[u] += scatter(old[v]);
      }
    }
    for (const Vertex u : order_) {
      budget_.step();
      by_colour_[colour_[u]].push_back(u);
    }
  }

  [[nodiscard]] const std::vector<Vertex>& candidates(Vertex u) const {
    return parent_[u] == none ? by_colour_.at(colour_[u]) : next_[partner_[parent_[u]]];
  }

  [[nodiscard]] bool answers(Vertex move, Vertex reply) const {
    return !position_.may_colour(opponent(she_), move) || position_.may_colour(she_, reply);
  }

  [[nodiscard]] bool keeps_edges(Vertex u, Vertex x) const {
    return std::ranges::all_of(next_[u], [&](Vertex v) {
      return partner_[v] == none || std::ranges::binary_search(next_[x], partner_[v]);
    });
  }

  [[nodiscard]] bool fits(Vertex u, Vertex x) const {
    return partner_[x] == none && colour_[u] == colour_[x] && piece_[u] != piece_[x] &&
           answers(u, x) && answers(x, u) && keeps_edges(u, x) && keeps_edges(x, u);
  }

  bool match() {
    Choice now{0, 0};
    for (std::uint64_t step = 1; now.at < order_.size(); ++step) {
      if (step % 65536 == 0) budget_.check(65536);
      const Vertex u = order_[now.at];
      if (partner_[u] != none) {
        ++now.at;
      } else if (now.tried == candidates(u).size()) {
        if (choices_.empty()) return false;
        now = choices_.back();
        choices_.pop_back();
        partner_[std::exchange(partner_[order_[now.at]], none)] = none;
        ++now.tried;
      } else if (const Vertex x = candidates(u)[now.tried]; fits(u, x)) {
        partner_[u] = x;
        partner_[x] = u;
        choices_.push_back(now);
        now = {now.at + 1, 0};
      } else {
        ++now.tried;
      }
    }
    return true;
  }

  Halves shared_out() {
    std::ranges::stable_sort(pieces_, std::greater(), &Extent::second);
    Halves halves;
    auto& [one, other] = halves.vertices;
    for (const auto& [start, size] : pieces_) {
      std::vector<Vertex>& smaller = one.size() <= other.size() ? one : other;
      const std::span piece = std::span(order_).subspan(start, size);
      smaller.insert(smaller.end(), piece.begin(), piece.end());
    }
    if (!other.empty() && other[0] < one[0]) one.swap(other);
    return halves;
  }

  /// Where it starts in `order_`, and its size.
  using Extent = std::pair<std::size_t, std::size_t>;

  base::Budget& budget_;
  base::Reservation memory_;
  const game::Position& position_;
  Player she_;
  std::vector<bool> kept_;
  std::vector<std::vector<Vertex>> next_;
  std::vector<Vertex> piece_;
  std::vector<Vertex> parent_;
  std::vector<Vertex> partner_;
  std::vector<Vertex> order_;
  std::vector<Extent> pieces_;
  std::vector<std::uint64_t> colour_;
  std::unordered_map<std::uint64_t, std::vector<Vertex>> by_colour_;
  std::vector<Choice> choices_;
};

}  // namespace

Halves find_halves(const game::Position& position, Player she, const std::vector<Vertex>& ignored,
                   const std::vector<graph::Edge>& ignored_edges, base::Budget& budget) {
  std::vector<bool> kept(position.graph().size());
  for (Vertex v = 0; v < kept.size(); ++v) kept[v] = position.is_free(v);
  for (const Vertex v : ignored) kept[v] = false;
  std::set<graph::Edge> cut;
  for (const auto& [u, v] : ignored_edges) cut.insert(std::minmax(u, v));
  return Matcher(position, she, std::move(kept), cut, budget).run();
}

}  // namespace snortlab::pairing
