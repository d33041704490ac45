// Which window or first move gives the shortest proof shows only after shrinking. So the likely
// ones meet in rounds: each is shrunk for a while, and the better half goes on.

#include "prover/smallest.hpp"

#include <algorithm>
#include <bit>

#include "prover/borrowed.hpp"
#include "shorten/revision.hpp"
#include "strategy/attempt.hpp"

namespace snortlab::prove {
namespace {

constexpr std::size_t most_rivals = 16;
/// Of the time for one win.
constexpr double share_for_finding_rivals = 0.2;
/// Of the time for one case.
constexpr double share_for_the_base = 0.7;
/// A rival's window may have this many more vertices than the first one found.
constexpr int wider_by = 8;

struct Rival : WindowWin {
  /// It counts as so many halves of its diagrams. More than 2 stand for the boards below its base.
  std::size_t halves = 2;

  [[nodiscard]] std::size_t cost() const { return halves * diagrams(win); }
};

class Deadline {
 public:
  Deadline(double seconds, base::Budget& budget)
      : budget_(budget), end_(budget.seconds() + seconds) {}

  [[nodiscard]] double left() const { return std::max(1e-6, end_ - budget_.seconds()); }
  /// Runs `work` until it ends, or has used this share of the time left.
  void spend(double share, const std::function<void(base::Budget&)>& work) const {
    base::Budget part(budget_, 0, share * left());
    (void)base::until_limit([&] { work(part); });
  }

 private:
  base::Budget& budget_;
  double end_;
};

void keep_best(std::vector<Rival>& rivals, std::size_t count) {
  std::ranges::stable_sort(rivals, {}, &Rival::cost);
  if (rivals.size() > count) rivals.resize(count);
}

/// A win that takes far longer to find than the known one is seldom shorter.
std::uint64_t nodes_for_a_rival(const check::Win& known) {
  return 2000 + 20 * strategy_size(known);
}

Rival best_of(std::vector<Rival> rivals, const graph::MarkedGraph& board, Player starter,
              const Deadline& deadline) {
  keep_best(rivals, most_rivals);
  while (true) {
    // The last round, of one rival, counts twice.
    const auto rounds_left = static_cast<double>(std::bit_width(rivals.size()) + 1);
    const double seconds =
        deadline.left() /
        (rivals.size() == 1 ? 1 : rounds_left * static_cast<double>(rivals.size()));
    for (Rival& rival : rivals)
      deadline.spend(std::min(1.0, seconds / deadline.left()), [&](base::Budget& part) {
        rival.win = shrink(board, starter, rival.win, part);
      });
    if (rivals.size() == 1) return std::move(rivals.front());
    keep_best(rivals, rivals.size() / 2);
  }
}

void shorten(check::Win& win, const graph::MarkedGraph& board, Player starter, bool same_first_move,
             const Deadline& deadline) {
  if (diagrams(win) <= 1) return;
  std::vector<Rival> rivals{{{{}, win}}};
  const auto enter = [&](WindowWin found) {
    if (same_first_move && found.win.first_move != win.first_move) return;
    rivals.push_back({std::move(found)});
    keep_best(rivals, most_rivals);
  };
  const std::uint64_t most_nodes = nodes_for_a_rival(win);
  const game::Position position(board);
  deadline.spend(share_for_finding_rivals / 2, [&](base::Budget& part) {
    if (auto found = pairing::find_pairing(position, starter, 20 * pairing::quick, part))
      enter({{}, as_win(std::move(*found))});
    for (Vertex v = 0; v < board.graph.size() && win.first_move; ++v)
      if (auto found = write_out(position, starter, v, most_nodes, part))
        enter({{}, std::move(*found)});
  });
  deadline.spend(share_for_finding_rivals / 2, [&](base::Budget& part) {
    win_by_window(board, starter, {.most_nodes_each = most_nodes, .each = enter}, part);
  });
  win = best_of(std::move(rivals), board, starter, deadline).win;
}

/// Shares the time among these boards by their lengths, shortest first, so that what those leave
/// goes to the longest.
void shorten(std::span<check::BoardCertificate> boards, const Deadline& deadline,
             base::Budget& budget) {
  std::size_t total = 0;
  for (const check::BoardCertificate& board : boards) total += diagrams(board);
  for (check::BoardCertificate& board : boards) {
    const std::size_t own = diagrams(board);
    if (own > 0)
      prove::shorten(board, false,
                     deadline.left() * static_cast<double>(own) / static_cast<double>(total),
                     budget);
    total -= own;
  }
}

class CaseShortener {
 public:
  CaseShortener(const graph::Family& family, const check::FamilyCase& known, int max_window,
                base::Budget& budget)
      : known_(known),
        budget_(budget),
        max_window_(std::min(max_window, window_size(known) + wider_by)),
        prover_(family, max_window, budget),
        lengthy_(long_members(family, known, max_window_)),
        board_(family.member(lengthy_.base, budget)),
        member_(family, lengthy_, board_.graph, budget) {}

  /// With the best windows, and any proofs of the boards below them. Empty if it finds none.
  std::optional<ProvedCase> run(std::size_t starts, const Deadline& deadline) {
    std::vector<Recipe> recipes;
    std::vector<check::Win> wins;
    for (const Player starter : std::span(starters).first(starts)) {
      const Deadline own(deadline.left() / static_cast<double>(starts - wins.size()), budget_);
      std::vector<Rival> rivals = rivals_for(starter, own);
      if (rivals.empty()) return std::nullopt;
      Rival best = best_of(std::move(rivals), board_, starter, own);
      recipes.push_back(std::move(best.recipe));
      wins.push_back(std::move(best.win));
    }
    const check::Progression fit =
        known_.is_line() ? prover_.fitted(known_, recipes) : check::Progression(known_);
    return prover_.carried(member_, fit, std::move(recipes), std::move(wins));
  }

 private:
  std::vector<Rival> rivals_for(Player starter, const Deadline& deadline) {
    std::vector<Rival> rivals;
    const auto enter = [&](WindowWin found) {
      if (!found.recipe.suits(known_)) return;
      const Parameters base = prover_.fitted(known_, {found.recipe}).base;
      if (!known_.is_line() && (base[0] > known_.base[0] || base[1] > known_.base[1])) return;
      // Each step more adds a board, with about half as many diagrams as the window has.
      const int steps =
          (base[0] + base[1] - known_.base[0] - known_.base[1]) / std::ranges::max(known_.step);
      rivals.push_back({std::move(found), static_cast<std::size_t>(std::max(2, 4 + steps))});
      keep_best(rivals, most_rivals);
    };
    const std::uint64_t most_nodes = nodes_for_a_rival(win_of(known_.boards.back(), starter));
    deadline.spend(share_for_finding_rivals, [&](base::Budget& part) {
      find_window(member_, board_, starter,
                  {.max_window = max_window_, .most_nodes_each = most_nodes, .each = enter}, part);
    });
    return rivals;
  }

  const check::FamilyCase& known_;
  base::Budget& budget_;
  int max_window_;
  CaseProver prover_;
  check::Progression lengthy_;
  graph::MarkedGraph board_;
  Member member_;
};

}  // namespace

std::size_t diagrams(const check::BoardCertificate& certificate) {
  return (certificate.left_first ? diagrams(*certificate.left_first) : 0) +
         (certificate.right_first ? diagrams(*certificate.right_first) : 0);
}

std::size_t diagrams(const check::FamilyCase& one) {
  std::size_t total = 0;
  for (const check::BoardCertificate& board : one.boards) total += diagrams(board);
  return total;
}

void shorten(check::BoardCertificate& certificate, bool same_first_moves, double seconds,
             base::Budget& budget) {
  const Deadline deadline(seconds, budget);
  if (auto& win = certificate.left_first)
    shorten(*win, *certificate.board, Player::left, same_first_moves,
            {certificate.right_first ? seconds / 2 : seconds, budget});
  if (auto& win = certificate.right_first)
    shorten(*win, *certificate.board, Player::right, same_first_moves, deadline);
}

ProvedCase shortened(const graph::Family& family, ProvedCase proved, int max_window, double seconds,
                     base::Budget& budget) {
  const Deadline deadline(seconds, budget);
  const check::BoardCertificate& last = proved.certificate.boards.back();
  if (win_of(last, Player::left).induction || win_of(last, Player::right).induction) {
    shorten(std::span(proved.certificate.boards).first(proved.certificate.boards.size() - 1),
            deadline, budget);
    return proved;
  }
  std::optional<ProvedCase> other;
  if (diagrams(proved.certificate.boards.back()) > proved.recipes.size())
    other = CaseShortener(family, proved.certificate, max_window, budget)
                .run(proved.recipes.size(), {share_for_the_base * seconds, budget});
  std::vector<check::BoardCertificate>& boards = (other ? *other : proved).certificate.boards;
  const Borrowed borrowed = borrow_from_base(family, other ? *other : proved, budget);
  shorten(std::span(boards).first(boards.size() - 1 - borrowed.boards), deadline, budget);
  return other && diagrams(other->certificate) - borrowed.repeats < diagrams(proved.certificate)
             ? std::move(*other)
             : std::move(proved);
}

}  // namespace snortlab::prove
