#include "decide/searches.hpp"

#include <algorithm>
#include <stdexcept>

#include "decide/likeness.hpp"
#include "outcome/cuts.hpp"
#include "outcome/outcome_solver.hpp"
#include "outcome/stop_finder.hpp"
#include "outcome/summands.hpp"
#include "team/turns.hpp"
#include "value/solver.hpp"
#include "walls/engine.hpp"

namespace snortlab::decide {
namespace {

using game::Position;
using game::Vertex;

constexpr std::uint64_t whole_turn = 16;
/// Up to so many vertices every search is quick, and the outcome search the quickest.
constexpr std::size_t easy_for_outcomes = 24;
/// The canonical form of a part of this size takes about a tenth of a second at most.
constexpr std::size_t in_reach_of_forms = 26;
/// From this size on, the wall search gains by its pieces on any board that is easily cut.
constexpr std::size_t long_enough_for_walls = 60;

bool is_like_a_tree(const outcome::Summands& sum) {
  std::size_t ends = 0;
  for (const Vertex v : sum.vertices())
    ends += std::ranges::count_if(sum.position.graph().neighbours(v),
                                  [&](Vertex u) { return sum.position.is_free(u); });
  return 4 * ends <= 9 * sum.vertex_count();
}

/// A sum is harder to write down than to compare with 0, so one half is compared with the other.
bool wins_by_forms(values::Solver& solver, const Position& position, Player mover,
                   std::int64_t spare, base::Budget& budget) {
  const game::Decomposition parts(position, budget);
  cgt::Store& store = solver.store();
  const bool is_left = mover == Player::left;
  std::array halves{store.integer(parts.spare + (is_left ? spare : -spare)), cgt::Value()};
  std::size_t before = 0;
  for (const game::Component part : parts.components) {
    cgt::Value& half = halves.at(2 * before + part.size() > parts.vertex_count() ? 1 : 0);
    half = store.add(half, solver.part_value(position, part));
    before += part.size();
  }
  return is_left ? !store.at_least(-halves[1], halves[0]) : !store.at_least(halves[0], -halves[1]);
}

/// Empty at a stop of 0, where an infinitesimal decides.
std::optional<bool> wins_by_walls(Searches& searches, const Position& position, Player mover,
                                  std::int64_t spare, base::Budget& budget) {
  const outcome::Summands sum(position, budget);
  const std::int64_t lead = spare + sum.lead(mover);
  if (sum.parts.empty() || std::cmp_greater(std::abs(lead), sum.vertex_count())) return lead > 0;
  if (sum.vertex_count() > game::max_component_vertices) return std::nullopt;
  const walls::Fixed level = walls::to_fixed(-lead);
  walls::Engine& engine = searches.walls(sum);
  if (engine.wall(mover, {0, level - 1, false}) < level) return false;
  if (engine.wall(mover, {0, level + 1, true}) > level) return true;
  return std::nullopt;
}

Dyadic stop_by_forms(values::Solver& solver, const Position& position, Player mover) {
  const cgt::Value g = solver.value(position, cgt::Precision::reduced);
  return solver.store().left_stop(mover == Player::left ? g : -g);
}

/// A wall at the height 0 is the stop.
class StopByWalls {
 public:
  StopByWalls(const Position& position, Player mover, Dyadic guess, std::optional<Dyadic> most,
              base::Budget& budget)
      : sum_(position, budget), mover_(mover), guess_(guess), most_(most) {}

  std::optional<Dyadic> find(Searches& searches) {
    if (sum_.vertex_count() > game::max_component_vertices) return std::nullopt;
    const Dyadic lead = sum_.lead(mover_);
    if (sum_.parts.empty()) return lead;
    if (!bracket_) {
      const Dyadic size = static_cast<std::int64_t>(sum_.vertex_count());
      const auto within = [&](Dyadic x) { return std::clamp(x - lead, -size, size); };
      const Dyadic high = most_ ? -Dyadic((-within(*most_)).floor()) : size;
      bracket_.emplace(walls::to_fixed(-size), walls::to_fixed(high),
                       walls::to_fixed(within(guess_).floor()));
    }
    walls::Engine& engine = searches.walls(sum_);
    while (!bracket_->is_closed())
      bracket_->learn(engine.wall(mover_, {0, bracket_->threshold(), bracket_->expects_above()}));
    return lead + walls::to_dyadic(bracket_->low);
  }

 private:
  outcome::Summands sum_;
  Player mover_;
  Dyadic guess_;
  std::optional<Dyadic> most_;
  std::optional<walls::Bracket> bracket_;
};

}  // namespace

struct Searches::Tools {
  explicit Tools(base::Budget& budget)
      : all(budget),
        turns{{team::Turns(all.budget()), team::Turns(all.budget()),
               team::Turns(all.budget(), 1 + budget.memory_left() / 4)}} {}

  team::Turns all;
  /// By Search.
  std::array<team::Turns, 3> turns;
  std::optional<outcome::OutcomeSolver> outcomes;
  std::unique_ptr<walls::Engine> walls;
  std::vector<Vertex> walls_vertices;
  std::optional<values::Solver> forms;
  std::optional<values::Solver> last_forms;
};

Searches::Searches(const Position& root, base::Budget& budget, const SearchSettings& settings)
    : root_(root),
      settings_(settings),
      tools_(std::make_unique<Tools>(budget)),
      budget_(tools_->all.budget()) {}

Searches::~Searches() = default;

Dyadic Searches::stop(const Position& position, Player mover, Dyadic guess,
                      std::optional<Dyadic> most) {
  if (for_stops_.empty()) for_stops_ = shares_for_stops();
  outcome::StopFinder by_outcomes(guess, most);
  std::optional<StopByWalls> by_walls;
  std::optional<Dyadic> found;
  const bool is_found = race(for_stops_, [&](Search search) {
    if (search == Search::outcomes) found = by_outcomes.find(outcomes(), position, mover);
    if (search == Search::forms) found = stop_by_forms(forms(), position, mover);
    if (search == Search::walls) {
      if (!by_walls) by_walls.emplace(position, mover, guess, most, budget_);
      found = by_walls->find(*this);
    }
    return found.has_value();
  });
  const Dyadic exact = is_found ? *found : stop_by_forms(last_forms(), position, mover);
  return std::min(exact, most.value_or(exact));
}

bool Searches::wins(const Position& position, Player mover, std::int64_t spare) {
  if (for_wins_.empty()) for_wins_ = shares_for_wins();
  std::optional<bool> won;
  const bool is_found = race(for_wins_, [&](Search search) {
    if (search == Search::outcomes) won = outcomes().wins(position, mover, spare);
    if (search == Search::walls) won = wins_by_walls(*this, position, mover, spare, budget_);
    if (search == Search::forms) won = wins_by_forms(forms(), position, mover, spare, budget_);
    return won.has_value();
  });
  return is_found ? *won : wins_by_forms(last_forms(), position, mover, spare, budget_);
}

std::optional<Vertex> Searches::winning_move(const Position& position, Player mover) {
  if (!wins(position, mover)) return std::nullopt;
  for (const Vertex v : outcomes().moves_to_try(position, mover))
    if (!wins(position.after(mover, v), opponent(mover))) return v;
  throw std::logic_error("the searches contradict each other");
}

bool Searches::within(std::uint64_t nodes, const std::function<void()>& work) {
  return tools_->all.take(nodes, work);
}

bool Searches::has_equal_parts() {
  if (!has_equal_parts_) has_equal_parts_ = has_many_equal_parts(root_, budget_);
  return *has_equal_parts_;
}

std::vector<Searches::Share> Searches::shares_for_stops() {
  using enum Search;
  if (settings_.only) return {{*settings_.only, whole_turn}};
  const outcome::Summands sum(root_, budget_);
  const std::size_t size = sum.vertex_count();
  if (size > easy_for_outcomes && size <= game::max_component_vertices) {
    if (has_equal_parts()) return {{forms, whole_turn}, {walls, 8}, {outcomes, 4}};
    const Player player = sum.position.options(Player::left).empty() ? Player::right : Player::left;
    if ((size >= long_enough_for_walls || is_like_a_tree(sum)) &&
        outcome::Cuts(sum, player, budget_).are_easy())
      return {{walls, whole_turn}, {outcomes, 4}, {forms, 1}};
  }
  return {{outcomes, whole_turn}, {walls, 1}, {forms, 1}};
}

std::vector<Searches::Share> Searches::shares_for_wins() {
  using enum Search;
  if (settings_.only) return {{*settings_.only, whole_turn}};
  const outcome::Summands sum(root_, budget_);
  const bool suits_forms = sum.largest_part() <= in_reach_of_forms || has_equal_parts();
  return {{outcomes, whole_turn},
          {forms, suits_forms ? whole_turn : 1},
          {walls, sum.parts.size() > 1 ? whole_turn : 1}};
}

bool Searches::race(std::vector<Share>& shares, const Work& work) {
  std::vector<Share> running = shares;
  for (std::uint64_t turn = settings_.first_turn; !running.empty(); turn *= 2) {
    for (auto share = running.begin(); share != running.end();) {
      const Search search = share->search;
      const std::uint64_t nodes =
          running.size() == 1 ? UINT64_MAX / 2 : 1 + turn * share->nodes / whole_turn;
      bool has_told = false;
      const team::Turn end = turns(search).take_if_it_fits(nodes, [&] { has_told = work(search); });
      if (has_told) {
        std::swap(std::ranges::find(shares, search, &Share::search)->search, shares.front().search);
        return true;
      }
      if (end == team::Turn::out_of_reach) forget(search);
      share = end == team::Turn::over ? share + 1 : running.erase(share);
    }
  }
  return false;
}

team::Turns& Searches::turns(Search search) {
  return tools_->turns.at(static_cast<std::size_t>(search));
}

outcome::OutcomeSolver& Searches::outcomes() {
  if (!tools_->outcomes) tools_->outcomes.emplace(root_, turns(Search::outcomes).budget());
  return *tools_->outcomes;
}

walls::Engine& Searches::walls(const outcome::Summands& sum) {
  const std::vector<Vertex> vertices = sum.vertices();
  std::vector<Vertex>& held = tools_->walls_vertices;
  if (!tools_->walls || !std::ranges::includes(held, vertices)) {
    tools_->walls.reset();
    held = outcome::Summands(root_, budget_).vertices();
    if (held.size() > game::max_component_vertices) held = vertices;
    tools_->walls =
        walls::Engine::make(root_, held, turns(Search::walls).budget(), settings_.walls);
  }
  tools_->walls->set_position(sum.position, vertices);
  return *tools_->walls;
}

values::Solver& Searches::forms() {
  if (!tools_->forms) tools_->forms.emplace(turns(Search::forms).budget());
  return *tools_->forms;
}

values::Solver& Searches::last_forms() {
  forget(Search::forms);
  if (!tools_->last_forms) tools_->last_forms.emplace(budget_);
  return *tools_->last_forms;
}

void Searches::forget(Search search) {
  if (search == Search::outcomes) tools_->outcomes.reset();
  if (search == Search::walls) tools_->walls.reset();
  if (search == Search::forms) tools_->forms.reset();
}

Stops stops(const Position& position, Searches& searches) {
  const Dyadic left = searches.stop(position, Player::left);
  return {left, position.is_untinted() ? -left : -searches.stop(position, Player::right)};
}

}  // namespace snortlab::decide
