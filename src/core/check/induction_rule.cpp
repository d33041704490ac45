// The terms of Lemma 5. She is Left in every claim.

#include <algorithm>
#include <map>
#include <set>

#include "check/game.hpp"

namespace snortlab::check {
namespace {

/// More could not be spent, and the sum of many cannot overflow.
constexpr std::int64_t most_spare_moves = INT16_MAX;

bool in_conflict(const Game& game, Vertex u, Vertex v) {
  return (game.mine[u] && game.theirs[v]) || (game.theirs[u] && game.mine[v]);
}

/// A lane or a part of one, in a position or among imagined vertices.
using Placed = std::vector<int>;

/// Where a use puts the vertices of its claim's two lanes.
std::array<Placed, 2> lanes_in(const Claim& claim, const Use& use) {
  std::array<Placed, 2> lanes;
  for (const int side : {0, 1}) {
    for (const Vertex v : claim.lanes[side]) lanes[side].push_back(use.images[v]);
    const auto added = use.images.end() - (2 - side) * use.length;
    lanes[side].insert(lanes[side].begin() + claim.width, added, added + use.length);
  }
  return lanes;
}

Placed placed(std::span<const Vertex> lane) { return {lane.begin(), lane.end()}; }

/// Whether the two have 2w consecutive vertices in common.
bool overlap(std::span<const int> one, const Placed& other, std::size_t width) {
  for (std::size_t k = 0; k + 2 * width <= one.size(); ++k) {
    const auto some = one.subspan(k, 2 * width);
    if (std::search(other.begin(), other.end(), some.begin(), some.end()) != other.end() ||
        std::search(other.begin(), other.end(), some.rbegin(), some.rend()) != other.end())
      return true;
  }
  return false;
}

/// Whether the use grows when these two do.
bool carries(const Claim& claim, const Use& use, const Placed& one, const Placed& other,
             int width) {
  if (claim.width != width) return false;
  const auto [a, b] = lanes_in(claim, use);
  return (overlap(a, one, width) && overlap(b, other, width)) ||
         (overlap(b, one, width) && overlap(a, other, width));
}

/// Takes a use that grows with the two, or else two uses that relay them.
bool take_carriers(const Induction& verified, const Placed& one, const Placed& other, int width,
                   std::set<const Use*>& taken) {
  const auto take = [&](const Placed& lane) {
    return std::ranges::any_of(verified.uses, [&](const Use& use) {
      return carries(verified.claims[use.claim], use, lane, other, width) &&
             taken.insert(&use).second;
    });
  };
  if (take(one)) return true;
  for (const Use& use : verified.uses) {
    const Claim& claim = verified.claims[use.claim];
    if (claim.width != width) continue;
    auto [real, imagined] = lanes_in(claim, use);
    if (real[0] < 0) std::swap(real, imagined);
    if (imagined[0] >= 0 || !overlap(real, one, width) || !taken.insert(&use).second) continue;
    for (int& x : imagined) x ^= 1;
    return take(imagined);
  }
  return false;
}

class InductionChecker {
 public:
  InductionChecker(const std::vector<Claim>& claims, base::Budget& budget)
      : claims_(claims), budget_(budget) {
    for_each_claim([&](const Claim& claim) { verify_lanes(claim); });
    for_each_claim([&](const Claim& claim) { verify(claim); });
  }

  /// The game must be the sum of the uses and of what it is left as. An imagined vertex and its
  /// twin are in two games that cancel.
  void take(Game& game, const std::vector<Use>& uses) const {
    std::map<int, std::pair<bool, bool>> options;
    std::set<std::pair<int, int>> conflicts;
    for (const Use& use : uses) {
      const Instance instance = instance_for(use);
      const Game part(instance.board, Player::left, {}, budget_);
      for (Vertex v = 0; v < part.graph.size(); ++v) {
        if (!options.try_emplace(use.images[v], part.mine[v], part.theirs[v]).second)
          refute("two vertices of a sum have the same image");
        for (const Vertex u : part.neighbours(v))
          if (in_conflict(part, u, v)) conflicts.emplace(use.images[u], use.images[v]);
      }
      game.spare -= claims_[use.claim].spare;
      if (std::abs(game.spare) > most_spare_moves) refute("a sum has too many spare moves");
    }
    for (const auto& [x, y] : conflicts)
      if (x < 0 || y < 0
              ? x >= 0 || y >= 0 || (x - y) % 2 != 0 || !conflicts.contains({x ^ 1, y ^ 1})
              : !game.graph.adjacent(x, y))
        refute("a sum has an edge that {}",
               std::min(x, y) < 0 ? "does not cancel" : "the board lacks");
    for (const auto& [x, own] : options) {
      if (x < 0) {
        const auto twin = options.find(x ^ 1);
        if (twin == options.end() || twin->second != std::pair(own.second, own.first))
          refute("a sum has an imagined vertex that does not cancel");
        continue;
      }
      if (!game.in_window(x)) refute("a sum takes {} from a stretch", game.name(x));
      if (own != std::pair<bool, bool>(game.mine[x], game.theirs[x]))
        refute("a sum has the wrong tint on {}", game.name(x));
      for (const Vertex u : game.neighbours(x))
        if (in_conflict(game, u, x) && !conflicts.contains({u, x}))
          refute("a sum lacks the edge from {} to {}", game.name(x), game.name(u));
    }
    for (const auto& [x, own] : options)
      if (x >= 0) game.mine[x] = game.theirs[x] = false;
  }

 private:
  void for_each_claim(const auto& visit) const {
    for (std::size_t k = 0; k < claims_.size(); ++k) try {
        visit(claims_[k]);
      } catch (const Refuted& fault) {
        refute("in claim {}, {}", k, fault.what());
      }
  }

  [[nodiscard]] Instance instance_for(const Use& use) const {
    if (use.claim >= claims_.size()) refute("a sum names a claim that is missing");
    const Claim& claim = claims_[use.claim];
    if (use.length < 0 || (use.length > 0 && claim.width == 0))
      refute("claim {} does not have the length {}", use.claim, use.length);
    if (use.images.size() != claim.board.graph.size() + std::size_t{2} * use.length ||
        use.images.size() > max_strategy_vertices)
      refute("a use of claim {} has the wrong number of images", use.claim);
    return instance_of(claim, use.length, budget_);
  }

  void verify_lanes(const Claim& claim) const {
    if (std::abs(claim.spare) > most_spare_moves) refute("there are too many spare moves");
    const Game game(claim.board, Player::left, {}, budget_);
    const int width = claim.width;
    std::set<Vertex> seen;
    for (const std::vector<Vertex>& lane : claim.lanes) {
      const int size = static_cast<int>(lane.size());
      if (size < 2 * width) refute("a lane is too short");
      for (int k = 0; k < size; ++k) {
        const Vertex v = lane[k];
        if (!seen.insert(v).second) refute("the lanes hold {} twice", game.name(v));
        if (!game.mine[v] || !game.theirs[v]) refute("{} is in a lane, but tinted", game.name(v));
        budget_.step(size);
        for (int other = 0; other < k; ++other)
          if (game.graph.adjacent(v, lane[other]) != (k - other <= width))
            refute("the edges of a lane are wrong at {}", game.name(v));
        if (k >= width && k + width < size && std::ssize(game.neighbours(v)) != 2 * width)
          refute("{} is inside a lane, and has a neighbour outside it", game.name(v));
      }
    }
  }

  void verify(const Claim& claim) const {
    const int lengths = static_cast<int>(claim.strategies.size());
    if (claim.width == 0 && lengths != 1) refute("there are no lanes, and not just one strategy");
    for (int length = 0; length < lengths; ++length) {
      const Instance instance = instance_of(claim, length, budget_);
      Game game(instance.board, Player::left, {}, budget_);
      game.spare = claim.spare;
      verify_play(game, claim.strategies[length]);
    }
    if (claim.width == 0) return;

    const Instance instance = instance_of(claim, lengths, budget_);
    Game start(instance.board, Player::left, {}, budget_);
    start.spare = claim.spare;
    for (const int side : {0, 1})
      if (std::ranges::count(instance.lanes[side], claim.pivots[side]) == 0)
        refute("a pivot is not in its lane");
    std::set<std::optional<Vertex>> met;
    for (const Exchange& exchange : claim.exchanges) try {
        verify_sum(after(start, exchange), exchange.uses);
        verify_growth(claim, instance.lanes, exchange);
        met.insert(exchange.move);
      } catch (const Refuted& fault) {
        refute("after {}, {}", exchange.move ? start.name(*exchange.move) : "a spare move",
               fault.what());
      }
    for (Vertex v = 0; v < start.graph.size(); ++v)
      if (start.theirs[v] && !met.contains(v)) refute("the move {} has no answer", start.name(v));
    if (claim.spare < 0 && !met.contains(std::nullopt)) refute("a spare move has no answer");
  }

  static Game after(Game game, const Exchange& exchange) {
    for (const bool is_hers : {false, true}) {
      const std::optional<Vertex> v = is_hers ? exchange.answer : exchange.move;
      std::vector<bool>& own = is_hers ? game.mine : game.theirs;
      std::vector<bool>& other = is_hers ? game.theirs : game.mine;
      const int sign = is_hers ? 1 : -1;
      if (v ? !own[*v] : sign * game.spare <= 0)
        refute("the {} is illegal", is_hers ? "answer" : "move");
      if (!v) {
        game.spare -= sign;
        continue;
      }
      own[*v] = other[*v] = false;
      for (const Vertex u : game.neighbours(*v)) other[u] = false;
    }
    return game;
  }

  /// What the uses leave must be spare moves, and at least as many of hers as of his.
  void verify_sum(Game game, const std::vector<Use>& uses) const {
    take(game, uses);
    for (const Use& use : uses)
      if (claims_[use.claim].width > 0 && use.images.size() >= game.graph.size())
        refute("the use of claim {} is no smaller than the position", use.claim);
    for (Vertex v = 0; v < game.graph.size(); ++v) {
      const auto meets = [&](Vertex u) { return in_conflict(game, u, v); };
      if (meets(v) || std::ranges::any_of(game.neighbours(v), meets))
        refute("the sum leaves out {}", game.name(v));
      game.spare += int{game.mine[v]} - int{game.theirs[v]};
    }
    if (game.spare < 0) refute("the spare moves fall short by {}", -game.spare);
  }

  /// A lane grows on the pivot's side of his move, and on both sides of the pivot itself.
  void verify_growth(const Claim& claim, const Lanes& lanes, const Exchange& exchange) const {
    const auto require = [&](std::span<const Vertex> one, std::span<const Vertex> other,
                             const Use* taken) {
      for (const Use& use : exchange.uses) {
        budget_.step(use.images.size() * (one.size() + other.size()));
        if (&use != taken &&
            carries(claims_[use.claim], use, placed(one), placed(other), claim.width))
          return &use;
      }
      refute("no use grows as the lanes do");
    };
    for (const int side : {0, 1}) {
      const std::vector<Vertex>& lane = lanes[side];
      const auto move = std::ranges::find(lane, exchange.move.value_or(no_vertex));
      if (move == lane.end()) continue;
      const auto pivot = std::ranges::find(lane, claim.pivots[side]);
      const Use* const taken =
          move >= pivot ? require({lane.begin(), move}, lanes[1 - side], nullptr) : nullptr;
      if (move <= pivot) require({move + 1, lane.end()}, lanes[1 - side], taken);
      return;
    }
    require(lanes[0], lanes[1], nullptr);
  }

  const std::vector<Claim>& claims_;
  base::Budget& budget_;
};

}  // namespace

void take_uses(Game& game, const Induction& induction) {
  InductionChecker(induction.claims, game.budget).take(game, induction.uses);
}

void require_carried(const Induction& verified, std::span<const std::pair<Lanes, int>> pairs) {
  std::set<const Use*> taken;
  for (const auto& [lanes, width] : pairs)
    if (!take_carriers(verified, placed(lanes[0]), placed(lanes[1]), width, taken))
      refute("no use of a claim grows as the stretches do");
}

}  // namespace snortlab::check
