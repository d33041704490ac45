#include "decide/heat.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <map>
#include <memory>

#include "decide/decider.hpp"
#include "outcome/cuts.hpp"
#include "outcome/identity.hpp"
#include "outcome/summands.hpp"
#include "segments/board_bounds.hpp"
#include "team/turns.hpp"
#include "value/solver.hpp"
#include "walls/thermometer.hpp"

namespace snortlab::decide {
namespace {

/// The wall search has this many nodes for each one that goes to other work.
constexpr std::uint64_t walls_share = 16;
constexpr double seconds_for_a_pairing = 0.05;

/// Up to so many vertices the wall search is mostly quicker than a table of segments.
constexpr std::uint64_t easy_for_walls = 80;

/// The wall search, the canonical form and tables of segments take turns, since their costs cannot
/// be foreseen. The first is far quicker on most boards, the second on sums of many parts and among
/// many equal branches, and the third on long strips.
class Race {
 public:
  Race(const graph::MarkedGraph& board, base::Budget& budget, Heat& heat,
       const HeatSettings& settings, Searches* shared)
      : budget_(budget),
        heat_(heat),
        settings_(settings),
        decider_(board, budget, {.seconds_for_strategies = seconds_for_a_pairing}),
        position_(decider_.position()),
        board_(board),
        segments_turns_(budget, 1 + budget.memory_left() / 2),
        searches_(shared != nullptr
                      ? *shared
                      : own_searches_.emplace(position_, budget,
                                              SearchSettings{.walls = settings.search})),
        walls_turns_(searches_.turns(Search::walls)) {
    // Each scaffold starts within the count of its player's options, and the two close in by 2t.
    heat_.most = Dyadic(std::ssize(position_.options(Player::left)) +
                        std::ssize(position_.options(Player::right)))
                     .half();
    if (position_.is_untinted()) heat_.mean = 0;
    show_bounds();
  }

  void run() {
    if (settings_.other_methods && board_.graph.size() > easy_for_forms)
      segments_ = segments::BoardBounds::of(board_, segments::Goal::temperature,
                                            segments_turns_.budget(), settings_.shelf);
    give_segments(segments_share(0));
    // Below the mast of a long strip, the walls are out of reach of a few nodes.
    if (has_mast() && settings_.nodes_for_walls != UINT64_MAX &&
        (settings_.nodes_for_walls == 0 || board_.graph.size() > easy_for_walls))
      return;
    const outcome::Summands sum(position_, budget_);
    const std::size_t size = sum.vertex_count();
    const bool is_easy = size <= (settings_.other_methods ? easy_for_forms : 0);
    if (!is_easy && size <= game::max_component_vertices) {
      if (settings_.other_methods && searches_.has_equal_parts() &&
          give_forms(settings_.first_turn))
        return;
      try {
        start_walls(sum);
        race([&] { find_mast(); }, UINT64_MAX);
        if (!heat_.thermograph) race([&] { find_walls(); }, settings_.nodes_for_walls);
        return;
      } catch (const walls::Undecided&) {
        if (!settings_.other_methods) throw;
        thermometer_.reset();
        searches_.forget(Search::walls);
      }
    }
    give_segments(UINT64_MAX / 2);
    if (has_mast() && settings_.nodes_for_walls != UINT64_MAX) return;
    if (is_easy || !is_zero()) find_form(searches_.last_forms());
  }

 private:
  /// Until `search` ends, another method gives the thermograph, or the nodes are spent.
  void race(const std::function<void()>& search, std::uint64_t most_nodes) {
    for (std::uint64_t turn = settings_.first_turn; most_nodes > 0; turn *= 2) {
      const std::uint64_t nodes = std::min(turn, most_nodes);
      if (walls_turns_.take(nodes, search)) return;
      most_nodes -= nodes;
      give_segments(segments_share(turn));
      walls_turns_.take(nodes / walls_share, [&] { thermometer_->lower_ceiling(); });
      if (!settings_.other_methods) continue;
      if (!std::exchange(has_tried_zero_, true) && heat_.least < 0 && is_zero()) return;
      if (give_forms(searches_.has_equal_parts() ? 2 * nodes : nodes / walls_share)) return;
    }
  }

  /// Whether they have given the thermograph.
  bool give_forms(std::uint64_t nodes) {
    if (forms_turn_ == team::Turn::out_of_reach) return false;
    forms_turn_ = searches_.turns(Search::forms).take_if_it_fits(nodes, [&] {
      find_form(searches_.forms());
    });
    if (forms_turn_ == team::Turn::out_of_reach) searches_.forget(Search::forms);
    return forms_turn_ == team::Turn::finished;
  }

  [[nodiscard]] bool has_mast() const { return heat_.least == heat_.most && heat_.mean; }

  /// Beside a turn of the wall search, or with 0 before the first. That search's nodes cost more
  /// the larger the board is.
  [[nodiscard]] std::uint64_t segments_share(std::uint64_t turn) const {
    const std::uint64_t size = board_.graph.size();
    if (size <= easy_for_walls)
      return turn > 0 || size <= easy_for_walls / 2 ? turn : settings_.first_turn / walls_share;
    const std::uint64_t capped = std::min<std::uint64_t>(size, game::max_component_vertices);
    return std::max(turn, settings_.first_turn) * (capped * capped / easy_for_walls / 8);
  }

  void give_segments(std::uint64_t nodes) {
    if (!segments_ || nodes == 0) return;
    const team::Turn turn = segments_turns_.take_if_it_fits(nodes, [&] {
      do {
        learn(segments_->findings());
      } while (segments_->improve());
    });
    if (turn != team::Turn::over) segments_.reset();
  }

  void learn(const check::Findings& findings) {
    heat_.least = std::max(heat_.least, findings.least_temperature);
    heat_.most = std::min(heat_.most, findings.greatest_temperature.value_or(heat_.most));
    if (findings.mean && findings.mean->least == findings.mean->greatest)
      heat_.mean = findings.mean->least;
    if (thermometer_) tell_thermometer();
    show_bounds();
  }

  void tell_thermometer() {
    const auto mean = heat_.mean ? std::optional(*heat_.mean - spare_) : std::nullopt;
    thermometer_->assume(mean, heat_.least, heat_.most);
  }

  void show_bounds() {
    budget_.set_stage(
        heat_.least == heat_.most
            ? fmt::format("temperature {}, and now the walls", heat_.least.to_string())
            : fmt::format("temperature from {} to {}", heat_.least.to_string(),
                          heat_.most.to_string()));
  }

  void finish(const Thermograph& thermograph) {
    heat_ = {thermograph.temperature, thermograph.temperature, thermograph.mean, thermograph};
  }
  void finish_as_integer(Dyadic number) { finish({-1, number, {{0, number}}, {{0, number}}}); }

  /// A reduced form has the game's thermograph, unless it is a number.
  void find_form(values::Solver& forms) {
    cgt::Value value = forms.value(position_, cgt::Precision::reduced);
    if (value.is_number()) value = forms.value(position_);
    finish(cgt::Thermography(forms.store(), budget_).thermograph(value));
  }

  /// Search would have to refute every move with nothing to spare.
  bool is_zero() {
    const auto loses = [&](Player starter) {
      const auto decision = decider_.by_strategy(starter);
      // With the mean 0, a win shows that it is no number.
      if (decision && decision->starter_wins && position_.is_untinted()) heat_.least = 0;
      return decision && !decision->starter_wins;
    };
    if (!loses(Player::left) || !(position_.is_untinted() || loses(Player::right))) return false;
    finish_as_integer(0);
    return true;
  }

  /// A move that cuts the board is quick to measure, and the floor that it gives spares the others
  /// their tests at low heights, which are the dearest.
  std::vector<Vertex> moves_to_test(const outcome::Summands& sum, Player player) {
    outcome::MoveKinds kinds(
        position_, sum.whole, player, budget_,
        {.symmetry = settings_.symmetry, .vertices_to_simplify = easy_for_forms});
    std::vector<Vertex> moves = kinds.one_of_each(engine_->moves(player));
    const outcome::Cuts cuts(sum, player, budget_);
    if (!cuts.are_easy()) return moves;
    std::map<Vertex, int> effort;
    for (const Vertex v : moves) effort[v] = cuts.effort_after(v);
    std::ranges::stable_sort(moves, {}, [&](Vertex v) { return effort[v]; });
    return moves;
  }

  void start_walls(const outcome::Summands& sum) {
    spare_ = sum.spare;
    engine_ = &searches_.walls(sum);
    const bool untinted = position_.is_untinted();
    walls::Thermometer::Moves moves{moves_to_test(sum, Player::left)};
    if (!untinted) moves[1] = moves_to_test(sum, Player::right);
    heat_.most = std::min<Dyadic>(heat_.most, static_cast<std::int64_t>(sum.vertex_count()));
    const walls::Fixed most = walls::to_fixed(heat_.most);
    thermometer_.emplace(*engine_, std::move(moves), untinted, most,
                         [this] { read_thermometer(); });
    tell_thermometer();
  }

  void read_thermometer() {
    if (const auto mean = thermometer_->mean()) heat_.mean = spare_ + walls::to_dyadic(*mean);
    if (thermometer_->least() > 0) heat_.least = walls::to_dyadic(thermometer_->least());
    heat_.most = walls::to_dyadic(thermometer_->most());
    show_bounds();
  }

  void find_mast() {
    thermometer_->find_mast();
    // Walls that meet at once do not tell a number from a number plus an infinitesimal.
    if (heat_.most > 0) return;
    if (!heat_.mean->is_integer()) throw walls::Undecided();
    const std::int64_t mean = heat_.mean->floor();
    if (!searches_.wins(position_, Player::left, -mean) &&
        (position_.is_untinted() || !searches_.wins(position_, Player::right, mean)))
      return finish_as_integer(mean);
    heat_.least = 0;
  }

  void find_walls() {
    Thermograph thermograph = thermometer_->find_walls();
    thermograph.mean = *heat_.mean;
    for (auto* wall : {&thermograph.left_wall, &thermograph.right_wall})
      for (Thermograph::Point& corner : *wall) corner.value = corner.value + spare_;
    finish(thermograph);
  }

  base::Budget& budget_;
  Heat& heat_;
  const HeatSettings& settings_;
  Decider decider_;
  const game::Position& position_;
  const graph::MarkedGraph& board_;
  team::Turns segments_turns_;
  std::optional<Searches> own_searches_;
  Searches& searches_;
  team::Turns& walls_turns_;
  team::Turn forms_turn_ = team::Turn::over;
  bool has_tried_zero_ = false;
  /// Left's spare moves less Right's, which the engine does not see.
  Dyadic spare_;
  /// Null once they have shown all that they can.
  std::unique_ptr<segments::BoardBounds> segments_;
  walls::Engine* engine_ = nullptr;
  std::optional<walls::Thermometer> thermometer_;
};

}  // namespace

void find_heat(const graph::MarkedGraph& board, base::Budget& budget, Heat& heat,
               const HeatSettings& settings, Searches* shared) {
  Race(board, budget, heat, settings, shared).run();
}

}  // namespace snortlab::decide
