#pragma once
// Reads what `Recipe::text` writes. Both functions throw InputError.

#include <optional>
#include <string_view>
#include <vector>

#include "window/recipe.hpp"

namespace snortlab::prove {

Recipe read_recipe(std::string_view text, const graph::Family& family);

struct StatedCase {
  /// Empty if it was not named. The base may be any member, or less than the first.
  std::optional<check::Progression> members;
  /// For when Left starts; and on a tinted board, for when Right does.
  std::vector<Recipe> recipes;
};

/// "[n = 3 and odd k] LEFT | RIGHT".
StatedCase read_stated_case(std::string_view line, const graph::Family& family);

}  // namespace snortlab::prove
