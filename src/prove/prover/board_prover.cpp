#include "prover/board_prover.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "check/checker.hpp"
#include "check/game.hpp"
#include "game/components.hpp"
#include "outcome/outcome_solver.hpp"
#include "pairing/halves.hpp"
#include "pairing/isometry.hpp"
#include "stars/any_width.hpp"
#include "strategy/attempt.hpp"
#include "taxed/taxed_win.hpp"
#include "window/window_search.hpp"

namespace snortlab::prove {
namespace {

/// Up to here search is quick, and its strategies are small.
constexpr Vertex easy_to_search = 44;
/// From here on it takes a second, and twice as long with every three vertices more.
constexpr Vertex hard_to_search = 70;
/// Stones usually spoil every window, and leave a board that search finds easy.
constexpr std::uint64_t most_nodes_when_marked = 200'000;
constexpr std::size_t most_vertices_to_search = 100;
/// A window is a reason, and search is none, so a window is worth about a tenth of a second.
constexpr std::uint64_t least_nodes_for_windows = 64'000;
/// Where search can give a strategy in a second, windows get no more than this.
constexpr std::uint64_t most_nodes_before_search = 1'000'000;
/// A strategy without a tax is one that Lean can check too, so it gets a second or two first.
/// A node costs about the square of the board's vertices.
constexpr std::uint64_t work_before_tax = std::uint64_t{1} << 31;
constexpr std::uint64_t least_nodes_for_tax = 2'000'000;
constexpr std::uint64_t most_nodes_for_stars = 10'000;

Vertex free_count(const game::Position& position) {
  Vertex total = 0;
  for (Vertex v = 0; v < position.graph().size(); ++v)
    if (position.is_free(v)) ++total;
  return total;
}

std::size_t largest_component(const game::Position& position, base::Budget& budget) {
  const game::Decomposition parts(position, budget);
  std::size_t largest = 0;
  for (const game::Component part : parts.components) largest = std::max(largest, part.size());
  return largest;
}

/// The half-turn that swaps the first and the last point, where it suits nearly the whole board.
std::vector<Vertex> near_symmetry(const graph::Graph& graph) {
  if (graph.points().empty()) return {};
  const auto [first, last] = std::ranges::minmax(graph.points());
  const auto turn = pairing::linear_parts(graph.lattice()).front().taking(first, last);
  const pairing::Layout layout(graph);
  std::vector<Vertex> mirror;
  for (const Point point : graph.points())
    mirror.push_back(layout.at(turn(point)).value_or(no_vertex));
  if (std::cmp_greater(8 * std::ranges::count(mirror, no_vertex), graph.size())) mirror.clear();
  return mirror;
}

std::optional<check::Win> strategy_after(const game::Position& position, Player starter,
                                         std::optional<Vertex> move, base::Budget& budget,
                                         const std::function<bool(std::uint64_t)>& give_up) {
  budget.set_stage("the strategy");
  std::vector<Vertex> mirror = twin_parts(position, budget);
  if (mirror.empty()) mirror = near_symmetry(position.graph());
  return try_attempt(position, starter, {move, {}, std::move(mirror)}, budget, give_up).win;
}

/// For a board that is too large for a strategy, but for her spare moves. Throws LimitReached.
check::Win win_by_stars(const game::Position& position, Player starter, base::Budget& budget) {
  const stars::Margin own = stars::star_margin(position, starter, budget);
  std::optional<check::Win> win;
  if (own.moving_first > 0 ||
      stars::star_margin(position, opponent(starter), budget).moving_second >= 0)
    win = strategy_after(position, starter, own.moving_first > 0 ? own.first_move : std::nullopt,
                         budget, [](std::uint64_t nodes) { return nodes > most_nodes_for_stars; });
  if (win) return std::move(*win);
  throw LimitReached(
      fmt::format("no pairing or window was found, and a strategy takes at most {} free vertices",
                  base::with_commas(check::max_strategy_vertices)));
}

/// By search alone. Throws LimitReached.
check::Win win_by_search(const game::Position& position, Player starter, base::Budget& budget) {
  const std::uint64_t size = free_count(position);
  if (size > check::max_strategy_vertices) return win_by_stars(position, starter, budget);
  budget.set_stage("who wins");
  const std::uint64_t nodes_before = budget.nodes();
  const auto move = outcome::OutcomeSolver(position, budget).winning_move(position, starter);
  const std::uint64_t nodes_to_solve = budget.nodes() - nodes_before;
  const std::uint64_t nodes_before_tax = work_before_tax / (size * size + 1);
  std::optional<check::Win> taxed;
  bool has_tried = false;
  auto win = strategy_after(position, starter, move, budget, [&](std::uint64_t nodes) {
    if (nodes > nodes_before_tax && !std::exchange(has_tried, true))
      taxed = taxed_win(position, starter, move.has_value(),
                        std::max(least_nodes_for_tax, 2 * nodes_to_solve), budget);
    return taxed || nodes > 8 * check::max_strategy_nodes;
  });
  if (taxed) return std::move(*taxed);
  if (!win) throw LimitReached("no strategy was found within the size limit of a certificate");
  return std::move(*win);
}

/// Left's win that begins with this legal move. Throws check::Refuted if the move loses.
check::Win win_after(graph::MarkedGraph board, Vertex move, int max_window, base::Budget& budget) {
  board.add(move, graph::left_stone);
  check::Win win = find_win(board, Player::right, budget, max_window);
  if (win.first_move) {
    check::verify(board, Player::right, win, budget);
    check::refute("Right wins by answering {} with {}", check::word(board.graph.name(move)),
                  check::word(board.graph.name(*win.first_move)));
  }
  // A stone may lie in a stretch, but a first move may not.
  if (partners(board.graph.size(), win.stretches)[move] != no_vertex)
    win = win_by_search(game::Position(board), Player::right, budget);
  win.first_move = move;
  return win;
}

void set_outcome(check::BoardCertificate& certificate) {
  certificate.outcome = outcome_of(win_of(certificate, Player::left).first_move.has_value(),
                                   win_of(certificate, Player::right).first_move.has_value());
}

}  // namespace

check::Win as_win(pairing::Found found) {
  return {found.first_move, {}, check::Pairing{std::move(found.answers)}};
}

std::optional<check::Win> quick_win(const graph::MarkedGraph& board, Player starter,
                                    base::Budget& budget) {
  const game::Position position(board);
  const Vertex size = free_count(position);
  if (auto found = pairing::find_by_isometry(position, starter, budget))
    return as_win(std::move(*found));
  // The cost of search doubles with every three vertices or fewer. The efforts here keep below it.
  const Vertex doublings =
      std::min<Vertex>((std::max(size, easy_to_search) - easy_to_search) / 3, 30);
  if (size > easy_to_search) {
    WindowLimits limits{.most_nodes = std::uint64_t{1000} << doublings, .thorough = false};
    if (!board.has_marks()) {
      limits.most_nodes = std::max(limits.most_nodes, least_nodes_for_windows);
    } else if (largest_component(position, budget) <= most_vertices_to_search) {
      limits.most_nodes = std::min(limits.most_nodes, most_nodes_when_marked);
    }
    if (auto win = win_by_window(board, starter, limits, budget)) return win;
  }
  const pairing::Effort effort = std::min(pairing::quick << doublings / 2, pairing::thorough / 4);
  auto found = pairing::find_by_backtracking(position, starter, effort, budget).found;
  return found ? std::optional(as_win(std::move(*found))) : std::nullopt;
}

std::optional<check::Win> write_out(const game::Position& position, Player starter,
                                    std::optional<Vertex> move, std::uint64_t most_nodes,
                                    base::Budget& budget) {
  if (free_count(position) > check::max_strategy_vertices) return std::nullopt;
  return strategy_after(position, starter, move, budget,
                        [&](std::uint64_t nodes) { return nodes > most_nodes; });
}

check::Win find_win(const graph::MarkedGraph& board, Player starter, base::Budget& budget,
                    int max_window) {
  const game::Position position(board);
  const Vertex size = free_count(position);
  budget.set_stage("pairings");
  const pairing::Effort effort = size > easy_to_search ? pairing::thorough : 20 * pairing::quick;
  if (auto found = pairing::find_pairing(position, starter, effort, budget))
    return as_win(std::move(*found));
  budget.check();
  WindowLimits limits{max_window};
  if (size <= most_vertices_to_search)
    limits.most_nodes = most_nodes_before_search
                        << (std::max(size, hard_to_search) - hard_to_search) / 3;
  if (size > easy_to_search)
    if (auto win = win_by_window(board, starter, limits, budget)) return std::move(*win);
  return win_by_search(position, starter, budget);
}

check::BoardCertificate prove_board(const BoardPointer& board, base::Budget& budget,
                                    int max_window) {
  check::BoardCertificate certificate{.board = board};
  certificate.left_first = find_win(*board, Player::left, budget, max_window);
  if (!game::Position(*board).is_untinted())
    certificate.right_first = find_win(*board, Player::right, budget, max_window);
  set_outcome(certificate);
  return certificate;
}

check::BoardCertificate prove_split(const BoardPointer& board, const StatedSplit& split,
                                    base::Budget& budget, int max_window) {
  check::Win win{.first_move = split.first_move};
  const check::Game game(*board, Player::left, win, budget);
  game::Position position(*board);
  const bool untinted = position.is_untinted();
  if (split.first_move) position.play(Player::left, *split.first_move);
  pairing::Halves halves =
      pairing::find_halves(position, Player::left, split.ignored, split.ignored_edges, budget);
  const check::Split play{split.ignored, split.ignored_edges, std::move(halves.vertices)};
  try {
    check::verify_play(game, play);
    win.play = play;
  } catch (const check::Refuted& fault) {
    if (!split.is_move_alone())
      check::refute("{}{}",
                    halves.match
                        ? ""
                        : "what is left has no two halves that Left can copy between. At best, ",
                    fault.what());
    win = win_after(*board, *split.first_move, max_window, budget);
  }

  check::BoardCertificate certificate{.board = board};
  const bool left_starts = split.first_move.has_value();
  (left_starts ? certificate.left_first : certificate.right_first) = std::move(win);
  if (!untinted)
    (left_starts ? certificate.right_first : certificate.left_first) =
        find_win(*board, left_starts ? Player::right : Player::left, budget, max_window);
  set_outcome(certificate);
  return certificate;
}

}  // namespace snortlab::prove
