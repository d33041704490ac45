#pragma once
// Certificates for one board. Nothing here is trusted: callers run the checker on the result.

#include <memory>
#include <optional>

#include "certificate/certificate.hpp"
#include "pairing/finder.hpp"

namespace snortlab::prove {

inline constexpr int default_max_window = 44;
inline constexpr int largest_window = 60;
/// With more, the frontier alone is too large to search.
inline constexpr int most_window_rows = 32;

using graph::Vertex;
using BoardPointer = std::shared_ptr<const graph::MarkedGraph>;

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
/// For an untinted board, from the win when Left starts.
check::BoardCertificate untinted_certificate(BoardPointer board, check::Win left_first);
/// The win when `starter` starts. On an untinted board the other start's win serves.
const check::Win& win_of(const check::BoardCertificate& certificate, Player starter);

/// The nodes of the win's strategy, and of its induction's. 0 for a pairing.
std::size_t strategy_size(const check::Win& win);
inline constexpr std::size_t bytes_per_node = 160;
/// About the memory that its wins take, and a family's boards. Writing it takes as much again.
std::size_t bytes_of(const check::BoardCertificate& certificate);
std::size_t bytes_of(const check::FamilyCertificate& certificate);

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

/// Her answers, if the win is by a pairing or a split: one for each of his options in the window.
std::optional<check::Pairs> answers_of(const graph::MarkedGraph& board, Player she,
                                       const check::Win& win);

}  // namespace snortlab::prove
