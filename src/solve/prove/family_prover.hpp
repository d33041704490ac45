#pragma once
// Cases of a family's certificate. Nothing here is trusted: callers run the checker on the result.

#include <functional>
#include <optional>

#include "prove/board_prover.hpp"
#include "prove/recipe.hpp"

namespace snortlab::prove {

struct ProvedCase {
  Recipe recipe;
  check::FamilyCase certificate;
};

/// Throws InputError unless the text names a family of strips.
check::Strip strip_named(std::string_view family);
BoardPointer member(const check::Strip& strip, int n, base::Budget& budget);

/// For every n of the same case as `parity`: by a pairing that lengthens, or else by a window.
/// Throws LimitReached, also to say why neither was found.
ProvedCase prove_case(const check::Strip& strip, int parity, int max_window, base::Budget& budget);

/// Throws InputError if the recipe does not fit the strip, and LimitReached, also if it loses.
ProvedCase prove_by_recipe(const check::Strip& strip, int parity, Recipe recipe,
                           base::Budget& budget);

/// Gives a pairing or a split of Left's for the board of this n, if it has one.
using PairingSource = std::function<std::optional<check::Win>(const BoardPointer&, int n)>;

/// Goes up through the n of one parity until the source's pairing is an isometry on two stretches
/// that the lengthening lemma accepts. Smaller boards have the source's pairing, or any proof.
std::optional<ProvedCase> prove_by_pairings(const check::Strip& strip, int parity,
                                            const PairingSource& source, base::Budget& budget);

/// The vertices outside the stretches.
int window_size(const check::FamilyCase& one);

}  // namespace snortlab::prove
