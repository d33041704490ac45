#include "window/by_recipe.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace snortlab::prove {

std::optional<check::Progression> CaseQuestion::base_for(const Recipe& one,
                                                         base::Budget& budget) const {
  try {
    check::Progression fit = fitted(family, members, one, rules, budget);
    for (const int p : {0, 1})
      while (fit.base[p] < members.base[p]) fit.base[p] += fit.step[p];
    if (!one.attempt({family, fit, budget}))
      throw InputError("the recipe's first move is not on the board");
    return fit;
  } catch (const InputError&) {
    if (is_stated) throw;
    return std::nullopt;
  }
}

Work<WindowWin> case_by_recipe(CaseQuestion& question, base::Budget& budget) {
  if (!question.recipe || question.recipe->inducted(finest(question.members))) return {};
  const auto members = question.base_for(*question.recipe, budget);
  if (!members) return {};
  return solve_recipe(question, *question.recipe, {question.family, *members, budget}, 0, budget);
}

Work<WindowWin> solve_recipe(const CaseQuestion& question, Recipe recipe, const Member& member,
                             int spare, base::Budget& budget) {
  budget.set_stage(question.family.label(member.members.base));
  Attempt attempt = recipe.attempt(member).value();
  attempt.spare = spare;
  if (const auto fault = question.rules.window_fault(member.board, question.starter, attempt))
    return [reason = recipe_failure(question, "does not apply: " + *fault)](Turn) {
      return Report<WindowWin>{true, {}, reason};
    };
  // The first move may have been stated as it lies on the base alone.
  if (attempt.first_move) recipe.first_move = recipe.following(member, *attempt.first_move);
  const auto search = std::make_shared<AttemptSearch>(game::Position(member.board),
                                                      question.starter, attempt, budget);
  const std::string reason = recipe_failure(
      question,
      search->size() <= check::max_strategy_vertices
          ? "loses: the opponent wins its finite game"
          : fmt::format("was not tried: its finite game has {} vertices, and the limit is {}",
                        search->size(), check::max_strategy_vertices));
  return [search, recipe, reason, members = member.members](Turn turn) {
    Report<check::Win> report = search->take_turn(turn);
    report.reason = reason;
    return std::move(report).with([&](check::Win win) {
      return WindowWin{recipe, std::move(win), members};
    });
  };
}

std::string recipe_failure(const CaseQuestion& question, std::string_view fault) {
  return fmt::format("for {} the recipe {}", question.name, fault);
}

check::Progression long_members(const graph::Family& family, check::Progression members,
                                int max_window) {
  std::int64_t marks_reach = 0;
  for (const graph::Spot* const spot : family.spots()) {
    if (!spot->coordinates.empty())
      marks_reach = std::max(marks_reach, std::abs(spot->coordinates[0].constant));
    if (marks_reach > effort.window.furthest_mark)
      throw LimitReached(fmt::format(
          "the mark at {} is too far in: a family's marks may lie up to {} columns from an end",
          spot->text, effort.window.furthest_mark));
  }
  const auto strips = check::strips_of(family);
  for (const int p : {0, 1}) {
    if (members.step[p] == 0) continue;
    int length = 0;
    for (const auto& strip : strips) {
      if (!strip) continue;
      int lengthened = 0;
      for (const graph::CountedEnd& end : strip->growing_ends) lengthened += end.count.times[p];
      for (const int rows : {strip->columns.times[p] * strip->rows, std::min(lengthened, 2)})
        if (rows > 0) length = std::max(length, max_window / rows);
    }
    length += effort.window.room_for_stretches + static_cast<int>(marks_reach);
    members.base[p] = length + ((members.base[p] - length) & (check::longest_step - 1));
  }
  return members;
}

check::Progression fitted(const graph::Family& family, check::Progression members,
                          const Recipe& recipe, const WindowRules& rules, base::Budget& budget) {
  const auto misfit = [&](const check::Progression& at) -> WindowRules::Fault {
    try {
      return rules.lengthening_fault(recipe, family, at, family.member(at.base, budget).graph,
                                     budget);
    } catch (const graph::Impossible& impossible) {
      return impossible.what();
    }
  };
  if (!recipe.suits(members)) members = finest(members);
  if (!recipe.suits(members))
    throw InputError(fmt::format("the recipe has a column that is not whole for {}",
                                 family.label(members.base)));

  const Parameters least = family.least();
  for (const int p : {0, 1})
    if (members.step[p] > 0)
      members.base[p] = least[p] + (members.base[p] - least[p]) % members.step[p];
  for (; const auto fault = misfit(members);
       members.base = check::next_member(members, members.base))
    if (std::ranges::max(members.base) > effort.window.longest_base)
      throw InputError(
          fmt::format("the recipe does not fit: at {}, {}", family.label(members.base), *fault));
  // One of two parameters may have gone further than it need.
  for (const int p : {0, 1})
    for (check::Progression shorter = members; !members.is_line() &&
                                               (shorter.base[p] -= shorter.step[p]) >= least[p] &&
                                               !misfit(shorter);)
      members = shorter;
  return members;
}

WindowWin moved_to(const graph::Family& family, WindowWin found, const check::Progression& members,
                   base::Budget& budget) {
  if (found.members.base != members.base) {
    const Member from(family, found.members, budget);
    found.win = Growth(from, found.recipe.stretches(found.members))
                    .carried(std::move(found.win), {family, members, budget})
                    .value();
  }
  found.members = members;
  return found;
}

}  // namespace snortlab::prove
