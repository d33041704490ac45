#pragma once
// Certificates for one board. Nothing here is trusted: callers run the checker on the result.

#include <optional>

#include "finite/wins.hpp"
#include "method/effort.hpp"

namespace snortlab::prove {

/// A pairing, or on a long strip a window, found in a small part of the time that search would
/// take. With a first move the starter wins, and without one the other player does. Throws
/// LimitReached only if the budget has ended.
std::optional<check::Win> quick_win(const graph::MarkedGraph& board, Player starter,
                                    base::Budget& budget);

/// By every method. Throws LimitReached if none gives a certificate.
check::BoardCertificate prove_board(const BoardPointer& board, base::Budget& budget,
                                    int max_window = effort.window.for_a_board);

/// Left's first move, if any, and what she then ignores.
struct StatedSplit {
  std::optional<Vertex> first_move;
  std::vector<Vertex> ignored;
  check::Pairs ignored_edges;

  /// A first move alone states no split, and any strategy may follow it.
  [[nodiscard]] bool is_move_alone() const {
    return first_move && ignored.empty() && ignored_edges.empty();
  }
};

/// Finds the halves, and on a tinted board the win for the other start. Throws check::Refuted,
/// with the checker's reason, if no halves make the split right, or if a move alone loses.
check::BoardCertificate prove_split(const BoardPointer& board, const StatedSplit& split,
                                    base::Budget& budget,
                                    int max_window = effort.window.for_a_board);

}  // namespace snortlab::prove
