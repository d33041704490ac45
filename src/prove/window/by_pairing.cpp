#include "window/by_pairing.hpp"

#include "certificate/refuted.hpp"

namespace snortlab::prove {
namespace {

/// Left's pairing or split of one plain strip, as two stretches and a pairing of the window.
class WholePairing {
 public:
  WholePairing(const Member& member, const check::Win& win, const WindowRules& rules,
               base::Budget& budget)
      : member_(member),
        board_(member.board),
        rules_(rules),
        budget_(budget),
        block_(member.blocks().front()),
        first_move_(win.first_move),
        answer_(member.graph.size(), no_vertex) {
    const Player she = win.first_move ? Player::left : Player::right;
    const check::Pairs answers = answers_of(board_, she, win).value();
    for (const auto& [move, answer] : answers) answer_[move] = answer;
  }

  [[nodiscard]] std::optional<WindowWin> lengthened() const {
    const Point seed{member_.members.base[0] / 4 + 1, (block_.height + 1) / 2};
    const std::optional<Vertex> move = member_.at({0, seed});
    const Vertex answer = move ? answer_[*move] : no_vertex;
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
    if (rules_.lengthening_fault(recipe, member_.family, member_.members, board_.graph, budget_))
      return std::nullopt;
    check::Win win{first_move_, recipe.attempt(member_)->stretches};
    const std::vector<Vertex> copy = partners(board_.graph.size(), win.stretches);
    for (Vertex v = 0; v < board_.graph.size(); ++v)
      if (copy[v] == no_vertex && answer_[v] != no_vertex)
        std::get<check::Pairing>(win.play).answers.emplace_back(v, answer_[v]);
    if (rules_.win_fault(board_, Player::left, win, budget_)) return std::nullopt;
    if (first_move_) recipe.first_move = recipe.following(member_, *first_move_);
    return WindowWin{recipe, std::move(win), member_.members};
  }

  const Member& member_;
  const graph::MarkedGraph& board_;
  const WindowRules& rules_;
  base::Budget& budget_;
  Block block_;
  std::optional<Vertex> first_move_;
  std::vector<Vertex> answer_;
};

std::optional<WindowWin> lengthened_pairing(const CaseQuestion& question, base::Budget& budget) {
  const graph::Family& family = question.family;
  for (check::Progression at = question.members; at.base[0] <= effort.window.longest_pairing;
       at.base = check::next_member(at, at.base)) {
    budget.check();
    const Member member(family, at, budget);
    const auto win =
        question.pairings
            ? question.pairings(std::make_shared<graph::MarkedGraph>(member.board), at.base[0])
            : as_win(pairing::find_by_isometry(game::Position(member.board), Player::left, budget));
    if (!win || std::holds_alternative<check::Strategy>(win->play)) continue;
    if (auto found = WholePairing(member, *win, question.rules, budget).lengthened())
      return question.is_stated && found->recipe != question.recipe ? std::nullopt : found;
  }
  if (question.pairings) check::refute("the split of {} does not lengthen", family.text());
  return std::nullopt;
}

}  // namespace

Work<check::Win> board_by_isometry(BoardQuestion& question, base::Budget& budget) {
  return [&](Turn) -> Report<check::Win> {
    return {true, as_win(pairing::find_by_isometry(question.position, question.starter, budget))};
  };
}

Work<check::Win> board_by_backtracking(BoardQuestion& question, base::Budget& budget) {
  pairing::Effort steps = effort.board.quick_pairings * pairing::quick;
  if (question.size > effort.board.easy) steps = pairing::thorough;
  // Where search is to follow, the steps keep below its cost.
  if (question.is_brief)
    steps = std::min(pairing::quick << question.doublings(effort.board.easy) / 2,
                     pairing::thorough / 4);
  return [&, steps](Turn) -> Report<check::Win> {
    if (!question.is_brief) budget.set_stage("pairings");
    return {true,
            as_win(pairing::find_by_backtracking(question.position, question.starter, steps, budget)
                       .found)};
  };
}

Work<WindowWin> case_by_pairing(CaseQuestion& question, base::Budget& budget) {
  const graph::Family& family = question.family;
  if (family.parts().size() > 1 || !family.spots().empty() || family.has(1)) return {};
  const check::Strip strip = check::strips_of(family).front().value();
  if (strip.is_ring || !strip.growing_ends.empty()) return {};
  return [&](Turn) -> Report<WindowWin> { return {true, lengthened_pairing(question, budget)}; };
}

std::optional<check::Win> as_win(std::optional<pairing::Found> found) {
  if (!found) return std::nullopt;
  return check::Win{found->first_move, {}, check::Pairing{std::move(found->answers)}};
}

}  // namespace snortlab::prove
