#include "outcome/outcome_solver.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "outcome/engine.hpp"
#include "outcome/identity.hpp"
#include "outcome/summands.hpp"

namespace snortlab::outcome {
namespace {

using game::Position;
using game::Vertex;

/// A board this small gets one engine for all its vertices, and so one table for all questions.
constexpr std::size_t one_engine_vertices = 128;

std::int64_t lead_of(const Summands& sum, Player mover) {
  return mover == Player::left ? sum.spare : -sum.spare;
}

}  // namespace

class OutcomeSolver::State {
 public:
  State(const Position& root, base::Budget& budget, const Settings& settings)
      : budget_(budget), settings_(settings), simplifier_(budget, settings) {
    for (Vertex v = 0; v < root.graph().size() && usual_vertices_.size() <= one_engine_vertices;
         ++v)
      if (root.is_free(v)) usual_vertices_.push_back(v);
    if (usual_vertices_.size() > one_engine_vertices) usual_vertices_.clear();
  }

  bool wins(const Position& position, Player mover, std::int64_t spare, int tilt, bool expect_win) {
    budget_.check();
    const Summands sum = simplifier_.summands(position);
    const std::int64_t lead = spare + lead_of(sum, mover);
    if (const auto won = simplifier_.wins(sum, mover, lead, tilt)) return *won;
    const std::vector<Vertex> vertices = sum.vertices();
    // A lead of more than all the opponent's options wins, however large it is.
    const std::int64_t ample = std::ssize(vertices) + 1;
    if (std::abs(lead) > ample) return lead > 0;
    return engine_for(position, vertices)
        .wins({position, vertices, mover, Lead(static_cast<int>(lead), tilt)}, expect_win);
  }

  std::optional<Vertex> winning_move(const Position& position, Player mover) {
    const Summands sum = simplifier_.summands(position);
    const auto known = simplifier_.wins(sum, mover, lead_of(sum, mover), 0);
    if (known == false) return std::nullopt;
    const std::vector<Vertex> vertices = sum.vertices();
    const bool fits = !vertices.empty() && vertices.size() <= game::max_component_vertices;
    if (fits) {
      const auto moves = engine_for(position, vertices).moves({position, vertices, mover, Lead()});
      return first_that_wins(position, mover, moves, vertices);
    }
    // Every component may have cancelled, or be too many to rank in one engine.
    std::vector<Vertex> moves = vertices.empty() ? position.options(mover) : vertices;
    std::erase_if(moves, [&](Vertex v) { return !position.may_colour(mover, v); });
    std::ranges::stable_sort(moves, std::greater(),
                             [&](Vertex v) { return kill_count(position, mover, v); });
    return first_that_wins(position, mover, moves, {});
  }

 private:
  static std::size_t kill_count(const Position& position, Player mover, Vertex v) {
    const auto is_theirs = [&](Vertex u) { return position.may_colour(opponent(mover), u); };
    return std::ranges::count_if(position.graph().neighbours(v), is_theirs) + is_theirs(v);
  }

  /// Moves that leave the same game on `vertices` win or lose together.
  std::optional<Vertex> first_that_wins(const Position& position, Player mover,
                                        const std::vector<Vertex>& moves,
                                        std::span<const Vertex> vertices) {
    const bool use_symmetry = settings_.symmetry && !vertices.empty() &&
                              vertices.size() >= settings_.vertices_to_simplify;
    std::set<Identity> refuted;
    for (const Vertex v : moves) {
      const Position next = position.after(mover, v);
      if (!refuted.empty() && refuted.contains(identity_of(next, vertices))) continue;
      if (!wins(next, opponent(mover), 0, 0, v != moves.front())) return v;
      if (use_symmetry) refuted.insert(identity_of(next, vertices));
    }
    return std::nullopt;
  }

  Engine& engine_for(const Position& position, const std::vector<Vertex>& vertices) {
    if (engine_ && std::ranges::includes(engine_->vertices(), vertices)) return *engine_;
    if (vertices.size() > game::max_component_vertices)
      throw LimitReached(fmt::format("search takes at most {} vertices",
                                     base::with_commas(game::max_component_vertices)));
    engine_.reset();
    const bool usual = std::ranges::includes(usual_vertices_, vertices);
    engine_ =
        Engine::make(position.graph(), usual ? usual_vertices_ : vertices, budget_, settings_);
    return *engine_;
  }

  base::Budget& budget_;
  Settings settings_;
  Simplifier simplifier_;
  std::vector<Vertex> usual_vertices_;
  std::unique_ptr<Engine> engine_;
};

OutcomeSolver::OutcomeSolver(const Position& root, base::Budget& budget, const Settings& settings)
    : state_(std::make_unique<State>(root, budget, settings)) {}

OutcomeSolver::~OutcomeSolver() = default;

bool OutcomeSolver::wins(const Position& position, Player mover, std::int64_t spare, int tilt) {
  return state_->wins(position, mover, spare, tilt, true);
}

std::optional<Vertex> OutcomeSolver::winning_move(const Position& position, Player mover) {
  return state_->winning_move(position, mover);
}

Outcome OutcomeSolver::outcome(const Position& position) {
  const bool left_wins = wins(position, Player::left);
  return outcome_of(left_wins, position.is_untinted() ? left_wins : wins(position, Player::right));
}

}  // namespace snortlab::outcome
