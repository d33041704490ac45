// A board's class: a win for each starter, which meets the rule of its kind.

#include "base/players.hpp"
#include "check/game.hpp"
#include "check/segment_family_rule.hpp"

namespace snortlab::check {
namespace {

void verify_win(const BoardCertificate& certificate, Player starter, const Win& win,
                base::Budget& budget) {
  const Player she = winner(certificate.outcome, starter);
  try {
    if (she == starter && !win.first_move) refute("the winner starts, but has no first move");
    if (she != starter && win.first_move)
      refute("the winner moves second, so the first move {} is not hers to make",
             word(certificate.board->graph.name(*win.first_move)));
    verify(*certificate.board, starter, win, budget);
  } catch (const Refuted& fault) {
    refute("when {} starts, {}", name_of(starter), fault.what());
  }
}

}  // namespace

void verify(const graph::MarkedGraph& board, Player starter, const Win& win, base::Budget& budget) {
  Game game(board, win.first_move ? starter : opponent(starter), win, budget);
  if (win.segments) return verify_play(game, board, *win.segments);
  if (win.induction) {
    if (!std::holds_alternative<Strategy>(win.play)) refute("an induction needs a strategy");
    take_uses(game, *win.induction);
  }
  std::visit([&](const auto& play) { verify_play(game, play); }, win.play);
}

void verify(const BoardCertificate& certificate, base::Budget& budget) {
  const graph::MarkedGraph& board = *certificate.board;
  // Swapping the colours then turns a win for one starter into a win for the other.
  const bool symmetric =
      (certificate.outcome == Outcome::next || certificate.outcome == Outcome::previous) &&
      options_of(board, Player::left, budget) == options_of(board, Player::right, budget);
  if (!certificate.left_first && !(symmetric && certificate.right_first))
    refute("nothing shows who wins when Left starts");
  if (!certificate.right_first && !symmetric) refute("nothing shows who wins when Right starts");
  if (certificate.left_first)
    verify_win(certificate, Player::left, *certificate.left_first, budget);
  if (certificate.right_first)
    verify_win(certificate, Player::right, *certificate.right_first, budget);
}

}  // namespace snortlab::check
