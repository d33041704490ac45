#include "prove/family_prover.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "check/game.hpp"
#include "graph/syntax.hpp"
#include "prove/arena.hpp"
#include "prove/window_search.hpp"

namespace snortlab::prove {
namespace {

/// Lengths beyond this are not tried for n0.
constexpr int longest = 80;

/// Left's pairing of a whole board, as a map.
class WholePairing {
 public:
  WholePairing(const StripBoard& board, const BoardPointer& marked, const check::Win& win)
      : board_(board),
        marked_(marked),
        first_move_(win.first_move),
        answer_(board.graph.size(), no_vertex) {
    const Player she = win.first_move ? Player::left : Player::right;
    const check::Pairs answers = answers_of(*marked, she, win).value();
    for (const auto& [move, answer] : answers) answer_[move] = answer;
  }

  /// The same pairing as two stretches and a window, if the checker takes it so.
  [[nodiscard]] std::optional<ProvedCase> lengthened() const {
    const Point seed{board_.n / 4 + 1, (board_.strip.rows() + 1) / 2};
    const Vertex answer = answer_[board_.layout.at(seed).value()];
    if (answer == no_vertex) return std::nullopt;
    for (check::Isometry isometry : isometries_of(board_.strip)) {
      isometry.shift = board_.layout.point(answer).i - board_.strip.image(isometry, seed).i;
      for (int slant = natural_slant(board_.strip); slant >= 0; --slant) {
        const int cut = 2 * seed.i - slant * seed.j;
        int first = cut + 1;
        int last = cut - 1;
        while (copies(isometry, slant, first - 1)) --first;
        while (copies(isometry, slant, last + 1)) ++last;
        for (; last >= cut; --last)
          if (auto found = with(Recipe::of(board_.n, slant, first, last, isometry))) return found;
      }
    }
    return std::nullopt;
  }

 private:
  /// Whether the pairing is the isometry on this cut, and its inverse on the image.
  [[nodiscard]] bool copies(const check::Isometry& isometry, int slant, int cut) const {
    for (int j = 1; j <= board_.strip.rows(); ++j) {
      if ((cut + slant * j) % 2 != 0) continue;
      const Point point{(cut + slant * j) / 2, j};
      const auto a = board_.layout.at(point);
      const auto b = board_.layout.at(board_.strip.image(isometry, point));
      if (!a || !b || answer_[*a] != *b || answer_[*b] != *a) return false;
    }
    return true;
  }

  [[nodiscard]] std::optional<ProvedCase> with(Recipe recipe) const {
    const check::Stretches stretches = recipe.stretches(board_.strip, board_.n);
    if (board_.strip.fault(board_.n, stretches)) return std::nullopt;
    check::Win win{first_move_, recipe.attempt(board_)->stretches};
    const std::vector<Vertex> copy = partners(board_.graph.size(), win.stretches);
    for (Vertex v = 0; v < board_.graph.size(); ++v)
      if (copy[v] == no_vertex && answer_[v] != no_vertex)
        std::get<check::Pairing>(win.play).answers.emplace_back(v, answer_[v]);
    check::BoardCertificate certificate = untinted_certificate(marked_, std::move(win));
    try {
      check::verify(certificate);
    } catch (const check::Refuted&) {
      return std::nullopt;
    }
    if (first_move_)
      recipe.set_first_move(board_.strip, board_.n, board_.layout.point(*first_move_));
    return ProvedCase{recipe, {board_.n, stretches, {std::move(certificate)}}};
  }

  const StripBoard& board_;
  const BoardPointer& marked_;
  std::optional<Vertex> first_move_;
  std::vector<Vertex> answer_;
};

/// Puts a certificate for each smaller n before the one for n0.
void add_shorter_boards(const check::Strip& strip, check::FamilyCase& one,
                        const PairingSource& source, base::Budget& budget) {
  base::Reservation kept(budget, bytes_of(one.boards.back()));
  for (int n = strip.least_n(one.n0); n < one.n0; n += strip.period()) {
    budget.set_stage(fmt::format("n = {}", n));
    budget.check();
    const BoardPointer board = member(strip, n, budget);
    auto win = source(board, n);
    check::BoardCertificate small =
        win ? untinted_certificate(board, std::move(*win)) : prove_board(board, budget);
    kept.add(bytes_of(small) + board->graph.bytes());
    one.boards.insert(one.boards.end() - 1, std::move(small));
  }
}

PairingSource isometry_pairings(base::Budget& budget) {
  return [&budget](const BoardPointer& board, int /*n*/) {
    auto found = pairing::find_by_isometry(game::Position(*board), Player::left, budget);
    return found ? std::optional(as_win(std::move(*found))) : std::nullopt;
  };
}

/// The recipe on a board that may be too short for it. If what is left of the stretches loses,
/// the whole board is the window.
std::optional<check::Win> win_by_recipe(const StripBoard& board, const Recipe& recipe,
                                        base::Budget& budget) {
  auto attempt = recipe.attempt(board);
  if (!attempt) return std::nullopt;
  const game::Position position(board.graph);
  auto win = try_attempt(position, Player::left, *attempt, budget).win;
  if (win || attempt->stretches.empty()) return win;
  attempt->stretches.clear();
  return try_attempt(position, Player::left, *attempt, budget).win;
}

/// Why an attempt that met no limit of the budget's gave no win.
std::string failure_of(const graph::MarkedGraph& board, const Attempt& attempt) {
  try {
    const check::Game game(board, Player::left, {attempt.first_move, attempt.stretches});
    std::size_t size = 0;
    for (Vertex v = 0; v < board.graph.size(); ++v)
      if (game.in_window(v) ? game.mine[v] || game.theirs[v] : game.frontier[v]) ++size;
    if (size <= check::max_strategy_vertices) return "loses: the opponent wins its finite game";
    return fmt::format("was not tried: its finite game has {} vertices, and the limit is {}", size,
                       check::max_strategy_vertices);
  } catch (const check::Refuted& fault) {
    return fmt::format("does not apply: {}", fault.what());
  }
}

}  // namespace

check::Strip strip_named(std::string_view family) {
  if (graph::summands(family).size() > 1)
    throw InputError(
        "a sum cannot be proved for every n: put a number for n, or add end vertices to one strip, "
        "as tri:n,3+R2' adds an isolated one");
  const graph::BoardName name = graph::BoardName::parse(family);
  const auto strip = check::Strip::of(name);
  if (!strip)
    throw InputError(fmt::format(
        "{} is not a family of strips: write path:n, or tri, grid, king or knight with n columns "
        "and one or more rows, as in tri:n,3+R2+R3",
        base::quote(family)));
  return *strip;
}

BoardPointer member(const check::Strip& strip, int n, base::Budget& budget) {
  return std::make_shared<const graph::MarkedGraph>(
      graph::parse_board(strip.family().at({n}).text(), budget));
}

std::optional<ProvedCase> prove_by_pairings(const check::Strip& strip, int parity,
                                            const PairingSource& source, base::Budget& budget) {
  constexpr int longest_tried = 24;
  for (int n = strip.least_n(parity); n <= longest_tried; n += strip.period()) {
    budget.check();
    const BoardPointer board = member(strip, n, budget);
    const base::Reservation memory(budget, board->graph.bytes());
    const auto win = source(board, n);
    if (!win || std::holds_alternative<check::Strategy>(win->play)) continue;
    const StripBoard strip_board{strip, n, board->graph};
    if (auto proved = WholePairing(strip_board, board, *win).lengthened()) {
      add_shorter_boards(strip, proved->certificate, source, budget);
      return proved;
    }
  }
  return std::nullopt;
}

ProvedCase prove_by_recipe(const check::Strip& strip, int parity, Recipe recipe,
                           base::Budget& budget) {
  if (!recipe.suits_parity(parity))
    throw InputError(
        fmt::format("the recipe has a column that is not whole for {} n", strip.case_name(parity)));
  // A pairing needs no finite game to be solved, so it also suits the widest strips.
  auto paired = prove_by_pairings(strip, parity, isometry_pairings(budget), budget);
  if (paired && paired->recipe.text(strip.rows()) == recipe.text(strip.rows()))
    return std::move(*paired);

  int n0 = strip.least_n(parity);
  for (; const auto fault = strip.fault(n0, recipe.stretches(strip, n0)); n0 += strip.period())
    if (n0 > longest)
      throw InputError(fmt::format("the recipe does not fit: at n = {}, {}", n0, *fault));

  budget.set_stage(fmt::format("n = {}", n0));
  const BoardPointer board = member(strip, n0, budget);
  const StripBoard strip_board{strip, n0, board->graph};
  const auto attempt = recipe.attempt(strip_board);
  if (!attempt) throw InputError("the recipe's first move is not on the board");
  const base::Reservation memory(budget, board->graph.bytes());
  auto win = try_attempt(game::Position(*board), Player::left, *attempt, budget).win;
  if (!win)
    throw LimitReached(fmt::format("for {} n the recipe {}", strip.case_name(parity),
                                   failure_of(*board, *attempt)));
  if (win->first_move) recipe.set_first_move(strip, n0, strip_board.layout.point(*win->first_move));

  ProvedCase proved{recipe, {n0, recipe.stretches(strip, n0)}};
  proved.certificate.boards.push_back(untinted_certificate(board, std::move(*win)));
  const auto source = [&](const BoardPointer& small, int n) {
    auto simple = isometry_pairings(budget)(small, n);
    return simple ? simple : win_by_recipe({strip, n, small->graph}, recipe, budget);
  };
  add_shorter_boards(strip, proved.certificate, source, budget);
  return proved;
}

ProvedCase prove_case(const check::Strip& strip, int parity, int max_window, base::Budget& budget) {
  if (auto proved = prove_by_pairings(strip, parity, isometry_pairings(budget), budget))
    return std::move(*proved);
  const auto [recipe, gave_up_after] = find_recipe(strip, parity, {max_window}, budget);
  if (recipe) return prove_by_recipe(strip, parity, *recipe, budget);
  if (gave_up_after > 0)
    throw LimitReached(fmt::format(
        "the search for a window gave up on {} n after {} positions, with candidates left untried",
        strip.case_name(parity), base::with_commas(gave_up_after)));
  throw LimitReached(fmt::format(
      "no window of up to {} vertices was found for {} n (a larger or less likely one may win)",
      max_window, strip.case_name(parity)));
}

int window_size(const check::FamilyCase& one) {
  const check::BoardCertificate& last = one.boards.back();
  return static_cast<int>(last.board->graph.size() -
                          2 * win_of(last, Player::left).stretches.size());
}

}  // namespace snortlab::prove
