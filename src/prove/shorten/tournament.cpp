// Which window or first move gives the shortest proof shows only after revision. So the likely
// ones meet in rounds: each is revised for a while, and the better half goes on.

#include "shorten/tournament.hpp"

#include <algorithm>
#include <bit>

#include "shorten/revision.hpp"
#include "strategy/by_strategy.hpp"
#include "window/by_pairing.hpp"
#include "window/by_window.hpp"

namespace snortlab::prove {
namespace {

struct Rival : WindowWin {
  /// What each of its diagrams costs. A longer base weighs more, for the boards below it.
  std::size_t weight = 1;

  [[nodiscard]] std::size_t cost() const { return weight * diagrams(win); }
};

void keep_best(std::vector<Rival>& rivals, std::size_t count) {
  std::ranges::stable_sort(rivals, {}, &Rival::cost);
  if (rivals.size() > count) rivals.resize(count);
}

void enter(std::vector<Rival>& rivals, Rival rival) {
  rivals.push_back(std::move(rival));
  keep_best(rivals, effort.shorten.most_rivals);
}

std::uint64_t nodes_for_a_rival(const check::Win& known) {
  return effort.shorten.for_a_rival + effort.shorten.per_known_node * strategy_size(known);
}

Rival best_of(std::vector<Rival> rivals, const graph::MarkedGraph& board, Player starter,
              const Deadline& deadline) {
  while (true) {
    // The last round, of one rival, counts twice.
    const std::size_t rounds_left = std::bit_width(rivals.size()) + 1;
    const double seconds =
        deadline.left() / static_cast<double>(rivals.size() == 1 ? 1 : rounds_left * rivals.size());
    for (Rival& rival : rivals)
      deadline.part(seconds / deadline.left()).spend([&](base::Budget& part) {
        rival.win = revised(board, starter, rival.win, part);
      });
    if (rivals.size() == 1) return std::move(rivals.front());
    keep_best(rivals, rivals.size() / 2);
  }
}

void shorten_win(check::Win& win, const graph::MarkedGraph& board, Player starter,
                 bool same_first_move, const WindowRules& rules, const Deadline& deadline) {
  if (diagrams(win) <= 1) return;
  std::vector<Rival> rivals{{{{}, win}}};
  const auto offer = [&](std::optional<check::Win> found) {
    if (found && (!same_first_move || found->first_move == win.first_move))
      enter(rivals, {{{}, std::move(*found)}});
  };
  const std::uint64_t most_nodes = nodes_for_a_rival(win);
  const game::Position position(board);
  deadline.part(effort.shorten.for_finding_rivals / 2).spend([&](base::Budget& part) {
    const pairing::Effort steps = effort.board.quick_pairings * pairing::quick;
    offer(as_win(pairing::find_pairing(position, starter, steps, part)));
    for (Vertex v = 0; v < board.graph.size() && win.first_move; ++v)
      offer(write_out(position, starter, v, most_nodes, part));
  });
  deadline.part(effort.shorten.for_finding_rivals / 2).spend([&](base::Budget& part) {
    const WindowRequest request{.rules = rules,
                                .most_nodes_each = most_nodes,
                                .each = [&](WindowWin found) { offer(std::move(found.win)); }};
    if (const auto search = window_on_board(board, starter, request, part))
      search({.threads = part.threads()});
  });
  win = best_of(std::move(rivals), board, starter, deadline).win;
}

/// The windows of a long member that could take the place of the known one.
std::vector<Rival> rival_windows(const std::shared_ptr<const Member>& member,
                                 const check::FamilyCase& known, Player starter, int max_window,
                                 const WindowRules& rules, const Deadline& deadline) {
  std::vector<Rival> rivals;
  const auto offer = [&](WindowWin found) {
    if (!found.recipe.suits(known)) return;
    const Parameters base =
        fitted(member->family, known, found.recipe, rules, deadline.budget).base;
    if (!known.is_line() && (base[0] > known.base[0] || base[1] > known.base[1])) return;
    // In half diagrams: each step more adds a board, with about half as many as the window has.
    const int steps =
        (base[0] + base[1] - known.base[0] - known.base[1]) / std::ranges::max(known.step);
    enter(rivals, {std::move(found), static_cast<std::size_t>(std::max(2, 4 + steps))});
  };
  const WindowRequest request{
      .rules = rules,
      .max_window = max_window,
      .most_nodes_each = nodes_for_a_rival(win_of(known.boards.back(), starter)),
      .each = offer};
  deadline.spend([&](base::Budget& part) {
    window_search(member, starter, request, part)({.threads = part.threads()});
  });
  return rivals;
}

}  // namespace

void Deadline::spend(const std::function<void(base::Budget&)>& work) const {
  base::Budget own(budget, 0, left());
  (void)base::until_limit([&] { work(own); });
}

void shorten(check::BoardCertificate& certificate, bool same_first_moves, const WindowRules& rules,
             const Deadline& deadline) {
  if (auto& win = certificate.left_first; win && !win->segments)
    shorten_win(*win, *certificate.board, Player::left, same_first_moves, rules,
                deadline.part(certificate.right_first ? 0.5 : 1));
  if (auto& win = certificate.right_first; win && !win->segments)
    shorten_win(*win, *certificate.board, Player::right, same_first_moves, rules, deadline);
}

void shorten(std::span<check::BoardCertificate> boards, const WindowRules& rules,
             const Deadline& deadline) {
  std::size_t total = 0;
  for (const check::BoardCertificate& board : boards) total += diagrams(board);
  for (check::BoardCertificate& board : boards) {
    const std::size_t own = diagrams(board);
    if (own > 0)
      shorten(board, false, rules,
              deadline.part(static_cast<double>(own) / static_cast<double>(total)));
    total -= own;
  }
}

std::vector<WindowWin> shortest_windows(const graph::Family& family, const check::FamilyCase& known,
                                        int max_window, const WindowRules& rules,
                                        const Deadline& deadline) {
  const check::BoardCertificate& base = known.boards.back();
  const std::size_t starts = base.right_first ? 2 : 1;
  if (has_induction(base) || diagrams(base) <= starts) return {};
  base::Budget& budget = deadline.budget;
  const Deadline for_the_base = deadline.part(effort.shorten.for_the_base);
  max_window = std::min(max_window, window_size(known) + effort.shorten.wider_by);
  const auto member =
      std::make_shared<Member>(family, long_members(family, known, max_window), budget);
  std::vector<WindowWin> wins;
  for (const Player starter : std::span(starters).first(starts)) {
    const Deadline own = for_the_base.part(1.0 / static_cast<double>(starts - wins.size()));
    std::vector<Rival> rivals = rival_windows(member, known, starter, max_window, rules,
                                              own.part(effort.shorten.for_finding_rivals));
    if (rivals.empty()) return {};
    WindowWin best = best_of(std::move(rivals), member->board, starter, own);
    const check::Progression members = known.is_line()
                                           ? fitted(family, known, best.recipe, rules, budget)
                                           : check::Progression(known);
    wins.push_back(moved_to(family, std::move(best), members, budget));
  }
  return wins;
}

}  // namespace snortlab::prove
