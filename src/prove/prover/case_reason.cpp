// The proof of a case in a few sentences.

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "follow/reason.hpp"
#include "prover/family_prover.hpp"

namespace snortlab::prove {
namespace {

/// "n >= 15 be odd", or "n = 3, and k >= 9 be 1 mod 4".
std::string members_text(const graph::Family& family, const check::Progression& members) {
  std::string text;
  for (const int p : {0, 1}) {
    if (!family.has(p)) continue;
    const int base = members.base[p] - family.counter(p).offset;
    const int step = members.step[p];
    text += fmt::format("{}{} {} {}", text.empty() ? "" : ", and ", family.counter(p).name,
                        step == 0 ? "=" : ">=", base);
    if (step == 2) text += base % 2 != 0 ? " be odd" : " be even";
    if (step > 2) text += fmt::format(" be {} mod {}", base % step, step);
  }
  return text;
}

std::string induction_text(const graph::Family& family, const Recipe& recipe, const Cast& cast,
                           const check::Win& win) {
  const auto& claims = win.induction->claims;
  const PairRecipe& pair = *std::ranges::find(recipe.pairs, true, &PairRecipe::by_induction);
  return fmt::format(
      "{} {}wins the part that holds the points with {} by an induction on its length. That has {} "
      "about all lengths, in each of which every move has an answer that leaves smaller ones. {}"
      "The strategies for the first few lengths and for all else have {}. ",
      capital(cast.winner),
      recipe.first_move ? fmt::format("starts at {}, and ", recipe.move_text(family)) : "",
      pair.stretch_text(family),
      base::counted(claims.size() - std::ranges::count(claims, 0, &check::Claim::width), "claim",
                    "claims"),
      win.stretches.empty() ? "" : "A move in a stretch is answered by its copy in the other. ",
      base::counted(strategy_size(win), "position", "positions"));
}

std::string recipe_text(const graph::Family& family, const Recipe& recipe, const Cast& cast,
                        const graph::Graph& base, const check::Win& win) {
  std::string text;
  for (const PairRecipe& pair : recipe.pairs)
    if (!pair.by_induction)
      text +=
          fmt::format("{} is the points with {}, and {} is its image under the {} (i,j) -> {}. ",
                      text.empty() ? "Stretch A" : "Another stretch", pair.stretch_text(family),
                      text.empty() ? "stretch B" : "its copy", kind_of(pair.isometry),
                      pair.isometry_text(family));
  if (win.induction) return text + induction_text(family, recipe, cast, win);
  return text +
         fmt::format(
             "{} {}answers each move in a stretch by its copy in the other. In the window of "
             "the other {}, {} follows {}, which keeps every copy legal. ",
             capital(cast.winner),
             recipe.first_move ? fmt::format("starts at {}, and ", recipe.move_text(family)) : "",
             base::counted(base.size() - 2 * win.stretches.size(), "vertex", "vertices"),
             cast.winner, inside_text(win));
}

}  // namespace

std::string explain(const graph::Family& family, const ProvedCase& proved) {
  const check::FamilyCase& one = proved.certificate;
  const check::BoardCertificate& base = one.boards.back();
  const bool untinted = proved.recipes.size() == 1;
  std::string text = fmt::format("Let {}. ", members_text(family, one));
  Player starter = Player::left;
  for (const Recipe& recipe : proved.recipes) {
    const bool starts = recipe.first_move.has_value();
    const Cast cast = cast_of(starts ? starter : opponent(starter), untinted, starts);
    if (!untinted) text += fmt::format("Let {} start. ", starts ? cast.winner : cast.loser);
    text += recipe_text(family, recipe, cast, base.board->graph, win_of(base, starter));
    starter = opponent(starter);
  }
  const std::string_view free =
      !one.is_line() ? "n and k" : family.counter(one.step[0] > 0 ? 0 : 1).name;
  text += fmt::format("{} for all these {}.",
                      win_of(base, Player::left).induction
                          ? "The same proof serves"
                          : "The window and its frontier are the same graph",
                      free);
  if (!one.is_line()) return text;
  return text + fmt::format(" Each smaller {} has a certificate of its own.", free);
}

}  // namespace snortlab::prove
