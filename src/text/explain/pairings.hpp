#pragma once
// A pairing, in words and as numbers in a picture.

#include "check/game.hpp"
#include "explain/chart.hpp"

namespace snortlab::explain {

/// Her answer to each of his options in the window, for a win by a pairing or a split.
check::Pairs answers_of(const check::Game& game, const check::Win& win);

/// Two vertices that answer each other get one number, and an answer one way gets it primed.
std::vector<std::pair<Vertex, std::string>> pair_labels(const check::Pairs& pairs);

/// ": she answers (i,j) at (8-i,4-j)", or a list. Empty if the picture says it better.
std::string answers_text(const check::Pairs& pairs, const graph::Graph& graph, const Chart& chart,
                         bool is_drawn);

}  // namespace snortlab::explain
