#include "window/by_pairing.hpp"

#include "check/checker.hpp"
#include "strategy/attempt.hpp"

namespace snortlab::prove {
namespace {

class WholePairing {
 public:
  WholePairing(const Member& member, const graph::MarkedGraph& board, const check::Win& win,
               base::Budget& budget)
      : member_(member),
        board_(board),
        budget_(budget),
        block_(member.blocks().front()),
        first_move_(win.first_move),
        answer_(board.graph.size(), no_vertex) {
    const Player she = win.first_move ? Player::left : Player::right;
    const check::Pairs answers = answers_of(board, she, win).value();
    for (const auto& [move, answer] : answers) answer_[move] = answer;
  }

  [[nodiscard]] std::optional<WindowWin> lengthened() const {
    const Point seed{member_.members.base[0] / 4 + 1, (block_.height + 1) / 2};
    const Vertex answer = answer_[member_.at({0, seed}).value()];
    if (answer == no_vertex) return std::nullopt;
    for (const check::Isometry isometry : isometries_of(member_, block_, block_)) {
      check::Stretches map{std::vector<check::Span>(block_.height), isometry};
      map.isometry.shift = member_.site(answer).point.i - map.image(seed).i;
      for (int slant = natural_slant(member_.strip(0)); slant >= 0; --slant) {
        const int cut = 2 * seed.i - slant * seed.j;
        check::Span cuts{cut + 1, cut - 1};
        while (copies(map, slant, cuts.first - 1)) --cuts.first;
        while (copies(map, slant, cuts.last + 1)) ++cuts.last;
        for (; cuts.last >= cut; --cuts.last)
          if (auto found =
                  with({{PairRecipe::between(member_, block_, block_, slant, cuts, map.isometry)}}))
            return found;
      }
    }
    return std::nullopt;
  }

 private:
  /// Whether the pairing is the isometry on this cut, and its inverse on the image.
  [[nodiscard]] bool copies(const check::Stretches& map, int slant, int cut) const {
    for (int j = 1; j <= block_.height; ++j) {
      if ((cut + slant * j) % 2 != 0) continue;
      const Point point{(cut + slant * j) / 2, j};
      const auto a = member_.at({0, point});
      const auto b = member_.at({0, map.image(point)});
      if (!a || !b || answer_[*a] != *b || answer_[*b] != *a) return false;
    }
    return true;
  }

  [[nodiscard]] std::optional<WindowWin> with(Recipe recipe) const {
    if (lengthening_fault(recipe, member_.family, member_.members, board_.graph, budget_))
      return std::nullopt;
    check::Win win{first_move_, recipe.attempt(member_)->stretches};
    const std::vector<Vertex> copy = partners(board_.graph.size(), win.stretches);
    for (Vertex v = 0; v < board_.graph.size(); ++v)
      if (copy[v] == no_vertex && answer_[v] != no_vertex)
        std::get<check::Pairing>(win.play).answers.emplace_back(v, answer_[v]);
    try {
      check::verify(board_, Player::left, win, budget_);
    } catch (const check::Refuted&) {
      return std::nullopt;
    }
    if (first_move_) recipe.first_move = recipe.following(member_, *first_move_);
    return WindowWin{recipe, std::move(win)};
  }

  const Member& member_;
  const graph::MarkedGraph& board_;
  base::Budget& budget_;
  Block block_;
  std::optional<Vertex> first_move_;
  std::vector<Vertex> answer_;
};

}  // namespace

std::optional<WindowWin> as_window(const Member& member, const graph::MarkedGraph& board,
                                   const check::Win& win, base::Budget& budget) {
  return WholePairing(member, board, win, budget).lengthened();
}

}  // namespace snortlab::prove
