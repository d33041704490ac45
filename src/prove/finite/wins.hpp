#pragma once
// Reading and assembling the wins of a certificate.

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "certificate/certificate.hpp"
#include "game/position.hpp"

namespace snortlab::prove {

using graph::Vertex;
using BoardPointer = std::shared_ptr<const graph::MarkedGraph>;
inline constexpr Vertex no_vertex = ~Vertex{0};

/// For each vertex, the other of its pair or `no_vertex`.
std::vector<Vertex> partners(Vertex size, const check::Pairs& pairs);
/// The vertices of the stretches that touch the window, and their copies.
std::vector<bool> frontier_of(const graph::Graph& graph, const std::vector<Vertex>& copy);
/// Pairs the vertices of components that are alike in the order in which they were found, as the
/// repeated parts of a sum are. Empty if none are.
std::vector<Vertex> twin_parts(const game::Position& position, base::Budget& budget);

Vertex free_count(const game::Position& position);

inline constexpr std::array starters{Player::left, Player::right};
/// Left alone on an untinted board, where the colours can be swapped, and otherwise both.
std::span<const Player> starters_to_prove(const graph::MarkedGraph& board);
/// From a win for each of those.
check::BoardCertificate certificate_of(BoardPointer board, std::vector<check::Win> wins);
/// The win when `starter` starts. On an untinted board the other start's win serves.
const check::Win& win_of(const check::BoardCertificate& certificate, Player starter);
/// The class that its wins show.
Outcome outcome_by_wins(const check::BoardCertificate& certificate);
bool has_induction(const check::BoardCertificate& certificate);
/// The vertices outside the stretches, when Left starts.
int window_size(const check::FamilyCase& one);

/// The positions that a reader must check: a pairing, or each node of a strategy, but none in which
/// he has no option. A written proof may need fewer, where one is another's image.
std::size_t diagrams(const check::Win& win);
std::size_t diagrams(const check::BoardCertificate& certificate);
std::size_t diagrams(const check::FamilyCase& one);
/// The nodes of the win's strategy, and of its induction's. 0 for a pairing.
std::size_t strategy_size(const check::Win& win);
inline constexpr std::size_t bytes_per_node = 160;
/// About the memory that its wins take, and a family's boards. Writing it takes as much again.
std::size_t bytes_of(const check::BoardCertificate& certificate);
std::size_t bytes_of(const check::FamilyCertificate& certificate);

/// Her answers, if the win is by a pairing or a split: one for each of his options in the window.
std::optional<check::Pairs> answers_of(const graph::MarkedGraph& board, Player she,
                                       const check::Win& win);

/// Throws LimitReached if a strategy cannot have so many nodes.
void require_room_for(std::size_t nodes);

}  // namespace snortlab::prove
