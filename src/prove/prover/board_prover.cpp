#include "prover/board_prover.hpp"

#include "check/checker.hpp"
#include "check/game.hpp"
#include "pairing/halves.hpp"
#include "prover/methods.hpp"
#include "prover/scheduler.hpp"

namespace snortlab::prove {
namespace {

Report<check::Win> answer(const std::shared_ptr<BoardQuestion>& question) {
  Report<check::Win> report;
  Scheduler scheduler(question->budget);
  scheduler.ask(
      question, board_methods(*question), [&](check::Win win) { report.answer = std::move(win); },
      [&](const std::string& reason) { report.reason = reason; });
  scheduler.run();
  if (!report.answer) question->budget.check();
  return report;
}

check::Win find_win(const graph::MarkedGraph& board, Player starter, int max_window,
                    base::Budget& budget) {
  const auto question = std::make_shared<BoardQuestion>(board, starter, budget);
  question->max_window = max_window;
  Report<check::Win> report = answer(question);
  if (!report.answer) throw LimitReached(report.reason);
  return std::move(*report.answer);
}

/// Left's win that begins with this legal move. Throws check::Refuted if the move loses.
check::Win win_after(graph::MarkedGraph board, Vertex move, int max_window, base::Budget& budget) {
  board.add(move, graph::left_stone);
  check::Win win = find_win(board, Player::right, max_window, budget);
  if (win.first_move) {
    check::verify(board, Player::right, win, budget);
    check::refute("Right wins by answering {} with {}", check::word(board.graph.name(move)),
                  check::word(board.graph.name(*win.first_move)));
  }
  // A stone may lie in a stretch, but a first move may not, so she must then do without a window.
  if (partners(board.graph.size(), win.stretches)[move] != no_vertex)
    win = find_win(board, Player::right, 0, budget);
  win.first_move = move;
  return win;
}

}  // namespace

std::optional<check::Win> quick_win(const graph::MarkedGraph& board, Player starter,
                                    base::Budget& budget) {
  const auto question = std::make_shared<BoardQuestion>(board, starter, budget);
  question->is_brief = true;
  return answer(question).answer;
}

check::BoardCertificate prove_board(const BoardPointer& board, base::Budget& budget,
                                    int max_window) {
  std::vector<check::Win> wins;
  for (const Player starter : starters_to_prove(*board))
    wins.push_back(find_win(*board, starter, max_window, budget));
  return certificate_of(board, std::move(wins));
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
        find_win(*board, left_starts ? Player::right : Player::left, max_window, budget);
  certificate.outcome = outcome_by_wins(certificate);
  return certificate;
}

}  // namespace snortlab::prove
