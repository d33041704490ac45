#pragma once
// Recipes in which one pair of stretches is won by an induction, as Lemma 5 allows.

#include <memory>

#include "window/by_recipe.hpp"

namespace snortlab::prove {

/// The claims that have been guessed and proved. All the cases of a family share them.
struct Inductions;
std::shared_ptr<Inductions> new_inductions(base::Budget& budget);

/// It suits a question whose recipe has a pair by induction.
Work<WindowWin> case_by_induction_recipe(const std::shared_ptr<Inductions>& inductions,
                                         CaseQuestion& question, base::Budget& budget);
/// Searches for such a recipe, in the blocks that grow and are paths or two rows of triangles.
Work<WindowWin> case_by_induction(const std::shared_ptr<Inductions>& inductions,
                                  CaseQuestion& question, base::Budget& budget);

}  // namespace snortlab::prove
