#include "prover/case_prover.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "certificate_io/statement.hpp"
#include "check/game.hpp"
#include "strategy/attempt.hpp"
#include "window/by_pairing.hpp"

namespace snortlab::prove {
namespace {

/// Bases beyond this are not tried.
constexpr int longest = 80;
constexpr std::uint64_t nodes_before_induction = 1 << 21;
/// No further first move is tried after so many.
constexpr std::uint64_t nodes_for_inductions = 1 << 23;

/// With a win for when Left starts, and on a tinted board one for when Right does.
check::BoardCertificate certificate_of(BoardPointer board, std::vector<check::Win> wins) {
  if (wins.size() == 1) return untinted_certificate(std::move(board), std::move(wins[0]));
  const Outcome outcome =
      outcome_of(wins[0].first_move.has_value(), wins[1].first_move.has_value());
  return {std::move(board), outcome, std::move(wins[0]), std::move(wins[1])};
}

std::size_t starts_to_prove(const graph::MarkedGraph& board) {
  return game::Position(board).is_untinted() ? 1 : 2;
}

/// Why an attempt that met no limit of the budget's gave no win.
std::string failure_of(const graph::MarkedGraph& board, Player starter, const Attempt& attempt) {
  const check::Game game(board, attempt.first_move ? starter : opponent(starter),
                         {attempt.first_move, attempt.stretches});
  std::size_t size = 0;
  for (Vertex v = 0; v < board.graph.size(); ++v)
    if (game.in_window(v) ? game.mine[v] || game.theirs[v] : game.frontier[v]) ++size;
  if (size <= check::max_strategy_vertices) return "loses: the opponent wins its finite game";
  return fmt::format("was not tried: its finite game has {} vertices, and the limit is {}", size,
                     check::max_strategy_vertices);
}

/// The next base on which the recipe's pair by induction is longer, unless that is long enough.
std::optional<check::Progression> longer(check::Progression members, const Recipe& recipe) {
  const auto pair = recipe.inducted(members);
  if (!pair) return std::nullopt;
  const int width = static_cast<int>(pair->rows.size());
  if (width * (pair->rows[0].last - pair->rows[0].first + 1) >= Inductor::long_enough(width))
    return std::nullopt;
  for (const int p : {0, 1}) members.base[p] += pair->growth[p] > 0 ? members.step[p] : 0;
  return members;
}

check::Progression long_for(check::Progression members, const Recipe& recipe) {
  while (const auto next = longer(members, recipe)) members = *next;
  return members;
}

}  // namespace

BoardPointer member_of(const graph::Family& family, Parameters at, base::Budget& budget) {
  return std::make_shared<const graph::MarkedGraph>(family.member(at, budget));
}

int window_size(const check::FamilyCase& one) {
  const check::BoardCertificate& last = one.boards.back();
  return static_cast<int>(last.board->graph.size() -
                          2 * win_of(last, Player::left).stretches.size());
}

ProvedCase CaseProver::by_search(const check::Progression& members, std::uint64_t most_nodes) {
  if (auto paired = by_pairings(members, isometry_pairings())) return std::move(*paired);
  check::Progression lengthy = long_members(family_, members, max_window_);
  for (int& step : lengthy.step) step = step > 0 ? check::longest_step : 0;
  const graph::MarkedGraph board = family_.member(lengthy.base, budget_);
  const Member member(family_, lengthy, board.graph, budget_);

  std::vector<Recipe> recipes;
  std::vector<check::Win> wins;
  for (const Player starter : std::span(starters).first(starts_to_prove(board))) {
    const auto search = [&](std::uint64_t nodes) {
      return find_window(member, board, starter, {max_window_, nodes}, budget_);
    };
    // A window that is quick to find is a shorter proof than an induction.
    const bool is_thin = !thin_blocks(member).empty();
    FoundWindow window =
        search(is_thin ? std::min(most_nodes, nodes_before_induction) : most_nodes);
    if (!window.found && is_thin) {
      if (auto recipe = sliding_recipe(member, board, starter, members,
                                       std::min(most_nodes, nodes_for_inductions))) {
        recipes.push_back(std::move(*recipe));
        continue;
      }
      if (window.gave_up_after > 0 && window.gave_up_after < most_nodes)
        window = search(most_nodes);
    }
    auto& [found, gave_up_after] = window;
    const std::string name = check::case_name(family_, members);
    if (!found && gave_up_after > 0)
      throw LimitReached(fmt::format(
          "the search for a window gave up on {} after {} positions, with candidates left untried",
          name, base::with_commas(gave_up_after)));
    if (!found)
      throw LimitReached(fmt::format(
          "no window of up to {} vertices was found for {} (a larger or less likely one may win)",
          max_window_, name));
    recipes.push_back(std::move(found->recipe));
    wins.push_back(std::move(found->win));
  }
  if (wins.size() < recipes.size()) return by_recipes(members, recipes);
  const check::Progression fit = fitted(members, recipes);
  return carried(member, fit, std::move(recipes), std::move(wins));
}

ProvedCase CaseProver::carried(const Member& member, const check::Progression& fit,
                               std::vector<Recipe> recipes, std::vector<check::Win> wins) {
  const Member base(family_, fit, family_.member(fit.base, budget_).graph, budget_);
  for (std::size_t k = 0; k < wins.size(); ++k)
    wins[k] = recipes[k].carried(std::move(wins[k]), member, base);
  return completed(fit, std::move(recipes), std::move(wins));
}

ProvedCase CaseProver::by_recipes(const check::Progression& members,
                                  const std::vector<Recipe>& recipes) {
  // A pairing needs no finite game to be solved, so it also suits the widest strips.
  auto paired = by_pairings(members, isometry_pairings());
  if (paired && paired->recipes[0].text(family_) == recipes[0].text(family_))
    return std::move(*paired);
  auto result = try_recipes(members, recipes);
  if (const auto* failure = std::get_if<std::string>(&result)) throw LimitReached(*failure);
  return std::get<ProvedCase>(std::move(result));
}

std::optional<ProvedCase> CaseProver::if_recipes_win(const check::Progression& members,
                                                     const std::vector<Recipe>& recipes) {
  if (recipes.empty()) return std::nullopt;
  try {
    auto result = try_recipes(members, recipes);
    if (auto* proved = std::get_if<ProvedCase>(&result)) return std::move(*proved);
    return std::nullopt;
  } catch (const InputError&) {
    return std::nullopt;
  }
}

std::variant<ProvedCase, std::string> CaseProver::try_recipes(const check::Progression& members,
                                                              const std::vector<Recipe>& recipes) {
  check::Progression fit = fitted(members, recipes);
  if (recipes.size() != starts_to_prove(family_.member(fit.base, budget_)))
    throw InputError(
        "a tinted family needs two recipes, Left's start | Right's, and any other one");
  // An induction finds its claims on a long member. The base is the first that they suit.
  for (std::size_t k = 0; k < recipes.size(); ++k) {
    if (!longer(fit, recipes[k])) continue;
    const auto win = win_by(recipes[k], long_for(fit, recipes[k]), starters[k]);
    if (const auto* failure = std::get_if<std::string>(&win)) return *failure;
  }
  std::vector<check::Win> wins;
  while (wins.size() < recipes.size()) {
    auto win = win_by(recipes[wins.size()], fit, starters[wins.size()]);
    if (auto* found = std::get_if<check::Win>(&win)) {
      wins.push_back(std::move(*found));
    } else if (const auto next = longer(fit, recipes[wins.size()])) {
      fit = *next;
      wins.clear();
    } else {
      return std::get<std::string>(win);
    }
  }
  const Member base(family_, fit, family_.member(fit.base, budget_).graph, budget_);
  // The first move may have been stated as it lies on the base alone.
  std::vector<Recipe> followed = recipes;
  for (std::size_t k = 0; k < wins.size(); ++k)
    if (const auto move = wins[k].first_move)
      followed[k].first_move = recipes[k].following(base, *move);
  return completed(fit, std::move(followed), std::move(wins));
}

std::variant<check::Win, std::string> CaseProver::win_by(const Recipe& recipe,
                                                         const check::Progression& members,
                                                         Player starter) {
  budget_.set_stage(family_.label(members.base));
  const graph::MarkedGraph board = family_.member(members.base, budget_);
  const base::Reservation memory(budget_, board.graph.bytes());
  const Member base(family_, members, board.graph, budget_);
  const auto failure = [&](const std::string& reason) {
    return fmt::format("for {} the recipe {}", check::case_name(family_, members), reason);
  };
  auto attempt = recipe.attempt(base);
  if (!attempt) throw InputError("the recipe's first move is not on the board");
  if (const auto fault = window_fault(board, starter, *attempt))
    return failure("does not apply: " + *fault);
  std::optional<Remainder> rest = Remainder{{}, board};
  if (recipe.inducted(members))
    rest = induct(inductor_, recipe, base, board, starter, !longer(members, recipe));
  if (!rest) return failure("gave no induction");
  attempt->spare = rest->spare;
  auto win = try_attempt(game::Position(rest->board), starter, *attempt, budget_).win;
  if (!win) return failure(failure_of(rest->board, starter, *attempt));
  win->induction = std::move(rest->induction);
  return std::move(*win);
}

std::optional<Recipe> CaseProver::sliding_recipe(const Member& member,
                                                 const graph::MarkedGraph& board, Player starter,
                                                 const check::Progression& members,
                                                 std::uint64_t most_nodes) {
  const std::vector<Block> blocks = member.blocks();
  const auto growing =
      std::ranges::count_if(blocks, [](const Block& block) { return block.growth != Rate{}; });
  const std::uint64_t start = budget_.nodes();
  for (const Block& block : thin_blocks(member)) {
    // Two rows cost her more spare moves than a window has been seen to lend.
    if (growing > 1 && block.height > 1) continue;
    const std::vector<Recipe> recipes = recipes_for(member, block, budget_);
    // The other boards may need a window, in which she must win some spare moves to lend.
    if (growing > 1 && std::ranges::count(blocks, block.part, &Block::part) == 1) {
      // Without a first move the winner is the one who does not start.
      const auto rest = induct(inductor_, recipes.back(), member, board, opponent(starter), true);
      if (!rest) continue;
      const WindowLimits limits{.max_window = max_window_,
                                .most_nodes = most_nodes,
                                .aside = recipes.back().pairs[0],
                                .spare = rest->spare};
      if (auto found = find_window(member, rest->board, starter, limits, budget_).found)
        return std::move(found->recipe);
    }
    for (const Recipe& recipe : recipes) {
      if (growing > 1 || budget_.nodes() - start > most_nodes) break;
      if (!recipe.suits(members) || misfit({member.members.base, members.step}, {recipe})) continue;
      if (std::holds_alternative<check::Win>(
              win_by(recipe, long_for(fitted(members, {recipe}), recipe), starter)))
        return recipe;
    }
  }
  return std::nullopt;
}

std::optional<ProvedCase> CaseProver::by_pairings(const check::Progression& members,
                                                  const PairingSource& source) {
  constexpr int longest_tried = 24;
  const auto& name = family_.parts().front().name;
  if (family_.parts().size() > 1 || !family_.marks().empty() || family_.has(1) ||
      check::Strip::of(*name)->is_ring || !check::Strip::of(*name)->growing_ends.empty())
    return std::nullopt;
  for (check::Progression at{check::first_member(family_, members), members.step};
       at.base[0] <= longest_tried; at.base = check::next_member(at, at.base)) {
    budget_.check();
    const BoardPointer board = member_of(family_, at.base, budget_);
    const base::Reservation memory(budget_, board->graph.bytes());
    const auto win = source(board, at.base[0]);
    if (!win || std::holds_alternative<check::Strategy>(win->play)) continue;
    if (auto found = as_window({family_, at, board->graph, budget_}, *board, *win, budget_))
      return completed(at, {found->recipe}, {std::move(found->win)}, source);
  }
  return std::nullopt;
}

std::optional<std::string> CaseProver::misfit(const check::Progression& members,
                                              const std::vector<Recipe>& recipes) const {
  try {
    const graph::Graph graph = family_.member(members.base, budget_).graph;
    for (const Recipe& recipe : recipes)
      if (auto fault = lengthening_fault(recipe, family_, members, graph, budget_)) return fault;
    return std::nullopt;
  } catch (const graph::Impossible& impossible) {
    return impossible.what();
  }
}

check::Progression CaseProver::fitted(check::Progression members,
                                      const std::vector<Recipe>& recipes) const {
  const std::string name = check::case_name(family_, members);
  const auto suited = [&](const Recipe& recipe) { return recipe.suits(members); };
  if (!std::ranges::all_of(recipes, suited))
    for (int& step : members.step) step = step > 0 ? check::longest_step : 0;
  if (!std::ranges::all_of(recipes, suited))
    throw InputError(fmt::format("the recipe has a column that is not whole for {}", name));

  const Parameters least = family_.least();
  for (const int p : {0, 1})
    if (members.step[p] > 0)
      members.base[p] = least[p] + (members.base[p] - least[p]) % members.step[p];
  for (; const auto fault = misfit(members, recipes);
       members.base = check::next_member(members, members.base))
    if (std::ranges::max(members.base) > longest)
      throw InputError(
          fmt::format("the recipe does not fit: at {}, {}", family_.label(members.base), *fault));
  // One of two parameters may have gone further than it need.
  for (const int p : {0, 1})
    for (check::Progression shorter = members; !members.is_line() &&
                                               (shorter.base[p] -= shorter.step[p]) >= least[p] &&
                                               !misfit(shorter, recipes);)
      members = shorter;
  return members;
}

ProvedCase CaseProver::completed(const check::Progression& members, std::vector<Recipe> recipes,
                                 std::vector<check::Win> wins, const PairingSource& source) {
  ProvedCase proved{std::move(recipes), {members}};
  check::FamilyCase& one = proved.certificate;
  for (std::size_t k = 0; k < proved.recipes.size(); ++k)
    one.stretches[k] = proved.recipes[k].stretches(members);
  check::BoardCertificate last =
      certificate_of(member_of(family_, members.base, budget_), std::move(wins));
  base::Reservation kept(budget_, bytes_of(last));
  for (check::Progression at{check::first_member(family_, members), members.step};
       at.base < members.base; at.base = check::next_member(at, at.base)) {
    budget_.set_stage(family_.label(at.base));
    budget_.check();
    try {
      const check::BoardCertificate& small = one.boards.emplace_back(
          short_board(at, proved.recipes, source ? source : isometry_pairings()));
      kept.add(bytes_of(small) + small.board->graph.bytes());
    } catch (const graph::Impossible&) {
      continue;
    }
  }
  one.boards.push_back(std::move(last));
  return proved;
}

PairingSource CaseProver::isometry_pairings() const {
  return [this](const BoardPointer& board, int /*n*/) {
    auto found = pairing::find_by_isometry(game::Position(*board), Player::left, budget_);
    return found ? std::optional(as_win(std::move(*found))) : std::nullopt;
  };
}

/// By the recipe, with what is left of its stretches or else with none. Failing that, by any means.
check::Win CaseProver::short_win(const Member& member, const graph::MarkedGraph& board,
                                 Player starter, const Recipe& recipe) {
  const game::Position position(board);
  for (auto attempt = recipe.attempt(member); attempt; attempt->stretches.clear()) {
    if (!window_fault(board, starter, *attempt))
      if (auto win = try_attempt(position, starter, *attempt, budget_).win) return std::move(*win);
    if (attempt->stretches.empty()) break;
  }
  return find_win(board, starter, budget_, max_window_);
}

check::BoardCertificate CaseProver::short_board(const check::Progression& members,
                                                const std::vector<Recipe>& recipes,
                                                const PairingSource& source) {
  if (const auto known = short_boards_.find(members.base); known != short_boards_.end())
    return known->second;
  const BoardPointer board = member_of(family_, members.base, budget_);
  const std::size_t starts = starts_to_prove(*board);
  std::vector<check::Win> wins;
  if (auto paired = source(board, members.base[0])) wins.push_back(std::move(*paired));
  while (wins.size() < starts)
    wins.push_back(short_win({family_, members, board->graph, budget_}, *board,
                             starters[wins.size()],
                             recipes[std::min(wins.size(), recipes.size() - 1)]));
  check::BoardCertificate certificate = certificate_of(board, std::move(wins));
  if (family_.has(0) && family_.has(1)) {
    memory_.add(bytes_of(certificate));
    short_boards_.emplace(members.base, certificate);
  }
  return certificate;
}

}  // namespace snortlab::prove
