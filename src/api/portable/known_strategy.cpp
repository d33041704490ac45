#include "portable/known_strategy.hpp"

#include "check/game.hpp"
#include "prove/board_prover.hpp"
#include "prove/explain.hpp"

namespace snortlab::api {

std::optional<KnownResult> known_strategy(const graph::MarkedGraph& board, Player starter,
                                          base::Budget& budget) {
  const auto win = prove::quick_win(board, starter, budget);
  if (!win) return std::nullopt;
  const check::Game game(board, win->first_move ? starter : opponent(starter), *win);
  std::visit([&](const auto& play) { check::verify_play(game, play); }, win->play);
  return KnownResult{win->first_move.has_value(), win->first_move,
                     win->stretches.empty() ? "pairing" : "window",
                     prove::explain(board, starter, *win)};
}

}  // namespace snortlab::api
