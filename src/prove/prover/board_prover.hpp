#pragma once
// Certificates for one board. Nothing here is trusted: callers run the checker on the result.

#include <memory>
#include <optional>

#include "certificate/certificate.hpp"
#include "pairing/finder.hpp"
#include "window/window_search.hpp"

namespace snortlab::prove {

/// A pairing, or on a long strip a window, found in a small part of the time that search would
/// take. With a first move the starter wins, and without one the other player does.
std::optional<check::Win> quick_win(const graph::MarkedGraph& board, Player starter,
                                    base::Budget& budget);

/// Tries pairings, then windows, then search. Throws LimitReached if none gives a certificate.
check::Win find_win(const graph::MarkedGraph& board, Player starter, base::Budget& budget,
                    int max_window = default_max_window);
check::BoardCertificate prove_board(const BoardPointer& board, base::Budget& budget,
                                    int max_window = default_max_window);

/// The strategy behind a winning first move, or behind the lack of one. Empty if it takes more than
/// `most_nodes` to find, or the board has more free vertices than a strategy.
std::optional<check::Win> write_out(const game::Position& position, Player starter,
                                    std::optional<Vertex> move, std::uint64_t most_nodes,
                                    base::Budget& budget);

check::Win as_win(pairing::Found found);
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
                                    base::Budget& budget, int max_window = default_max_window);

}  // namespace snortlab::prove
