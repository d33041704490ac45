// The families that no method could take, and what to tell the user.

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "check/segment_family_rule.hpp"
#include "prover/family_prover.hpp"

namespace snortlab::prove {

void require_provable(const graph::Family& family) {
  for (const graph::Family::Part& part : family.parts()) {
    if (!part.name || check::Strip::of(*part.name)) continue;
    const bool is_theorem = family.text() == part.name->text() && family.marks().empty() &&
                            *part.name == graph::BoardName{"tri", part.name->sizes};
    throw InputError(fmt::format(
        "{} is not a family of strips: {}", base::quote(part.text),
        is_theorem ? "its rows are not fixed. Theorem 2 of the manual settles it: the first player "
                     "wins every T(n,m), by a half-turn. For a certificate, put a number for the "
                     "rows, as in tri:n,30"
                   : "write path:n or cycle:n, or tri, trapezoid, grid, king, knight, cylinder or "
                     "tricylinder with a fixed number of rows, as in tri:n,3+R2+R3"));
  }
  for (const graph::Spot* const spot : family.spots()) {
    const auto refuse = [&](std::string_view reason) {
      throw InputError(
          fmt::format("no method can prove a family with the place {}: {}. 'census' takes it",
                      spot->text, reason));
    };
    if (spot->coordinates.size() > 1 && !spot->coordinates[1].is_fixed())
      refuse("its row must be a number");
    if (!spot->has(1)) continue;
    const bool is_a_size = std::ranges::any_of(
        family.parts(), [](const auto& part) { return part.name && part.name->has(1); });
    if (is_a_size && family.is_placed_by_k(*spot)) refuse("k is both a size and a place");
    if (!is_a_size && !family.is_placed_by_k(*spot))
      refuse("its column must be k or n-k, plus a number");
    if (!is_a_size && !check::keeps_its_order(family)) refuse("it passes another place as k grows");
  }
}

}  // namespace snortlab::prove
