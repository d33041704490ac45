#include "outcome/outcome_solver.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <optional>
#include <set>
#include <utility>

#include "base/text.hpp"
#include "outcome/cuts.hpp"
#include "outcome/engine.hpp"
#include "outcome/identity.hpp"
#include "outcome/summands.hpp"
#include "outcome/tax_trial.hpp"
#include "stars/any_width.hpp"
#include "team/turns.hpp"

namespace snortlab::outcome {
namespace {

using game::Position;
using game::Vertex;
/// Empty if the mover loses.
using WinningMove = std::optional<Vertex>;

/// A board this small gets one engine for all its vertices, and so one table for all questions.
constexpr std::size_t one_engine_vertices = 128;

// The engine knows nothing of twins or sums. So from a quarter of its greatest width, a position
// with few kinds of moves is played out instead, for a few moves.
constexpr std::size_t few_kinds = 4;
constexpr int most_wide_moves = 4;

/// Where the tax test is promising, it has this many nodes for each of the engine's.
constexpr std::uint64_t tax_share = 3;
constexpr std::uint64_t nodes_before_adding = 200'000;

/// What lies beside the board, in the mover's favour.
struct Beside {
  std::int64_t spare = 0;
  int tilt = 0;
};

}  // namespace

class OutcomeSolver::State {
 public:
  State(const Position& root, base::Budget& budget, const Settings& settings)
      : budget_(budget), settings_(settings), simplifier_(budget, settings), turns_(budget) {
    for (Vertex v = 0; v < root.graph().size() && usual_vertices_.size() <= one_engine_vertices;
         ++v)
      if (root.is_free(v)) usual_vertices_.push_back(v);
    if (usual_vertices_.size() > one_engine_vertices) usual_vertices_.clear();
  }

  /// `wide_moves` have been played out to reach this position.
  bool wins(const Position& position, Player mover, Beside beside, bool expect_win = true,
            int wide_moves = 0) {
    budget_.check();
    Summands sum(position, budget_);
    if (const auto counted = count_stars(sum, mover, beside)) return counted->has_value();
    simplifier_.simplify(sum);
    const std::int64_t lead = beside.spare + sum.lead(mover);
    if (const auto won = simplifier_.wins(sum, mover, lead, beside.tilt)) return *won;
    // A lead of more than all the opponent's options wins, however large it is.
    if (std::cmp_greater(std::abs(lead), sum.vertex_count() + 1)) return lead > 0;
    if (const auto moves = few_moves(sum, mover, beside.tilt == 0 && wide_moves < most_wide_moves))
      return first_that_wins(sum, mover, *moves, beside.spare, wide_moves + 1).has_value();
    const std::vector<Vertex> vertices = sum.vertices();
    const Question question{position, vertices, mover, Lead(static_cast<int>(lead), beside.tilt)};
    bool won = false;
    const auto search = [&] { won = engine_for(position, vertices).wins(question, expect_win); };
    return race(sum, mover, lead, expect_win, search).move || won;
  }

  Solution solve(const Position& position, Player mover) {
    Summands sum(position, budget_);
    if (const auto counted = count_stars(sum, mover, {})) return {*counted};
    const std::uint64_t nodes_before = budget_.nodes();
    const std::size_t vertices_before = sum.vertex_count();
    simplifier_.simplify(sum);
    Solution solution = solve_simplified(sum, mover);
    if (sum.vertex_count() < vertices_before) solution = {solution.move};
    solution.nodes = budget_.nodes() - nodes_before;
    return solution;
  }

  std::vector<Vertex> winning_moves(const Position& position, Player mover) {
    const game::Decomposition parts(position, budget_);
    MoveKinds kinds(position, parts, mover, budget_, settings_);
    std::vector<std::optional<bool>> kind_wins(position.graph().size());
    std::vector<Vertex> moves = position.options(mover);
    std::erase_if(moves, [&](Vertex v) {
      std::optional<bool>& won = kind_wins[kinds.kind_of(v)];
      if (!won) won = !wins(position.after(mover, v), opponent(mover), {});
      return !*won;
    });
    return moves;
  }

  std::vector<Vertex> moves_to_try(const Position& position, Player mover) {
    const Summands sum(position, budget_);
    return kinds_of(sum, mover).one_of_each(ranked_moves(sum, mover));
  }

 private:
  [[nodiscard]] bool too_wide(const Summands& sum) const {
    return sum.vertex_count() > settings_.widest_search;
  }

  /// The answer, if the position is too wide to search and the star bound gives it.
  std::optional<WinningMove> count_stars(const Summands& sum, Player mover, Beside beside) {
    if (!settings_.wide_positions || !too_wide(sum)) return std::nullopt;
    const stars::Margin own = stars::star_margin(sum.position, mover, budget_);
    if (own.moving_first + beside.spare - (beside.tilt < 0) > 0) return own.first_move;
    const stars::Margin other = stars::star_margin(sum.position, opponent(mover), budget_);
    if (other.moving_second - beside.spare - (beside.tilt > 0) >= 0) return WinningMove();
    return std::nullopt;
  }

  Solution solve_simplified(const Summands& sum, Player mover) {
    if (Solution taxed = before_adding(sum, mover); taxed.move) return taxed;
    const auto known = simplifier_.wins(sum, mover, sum.lead(mover), 0);
    if (known == false) return {};
    const auto few = known ? std::nullopt : few_moves(sum, mover, true);
    const std::vector<Vertex> moves = few ? *few : ranked_moves(sum, mover);
    WinningMove move;
    const auto search = [&] { move = first_that_wins(sum, mover, moves); };
    Solution solution = race(sum, mover, sum.lead(mover), !known && !few, search);
    if (!solution.move) solution.move = move;
    return solution;
  }

  MoveKinds kinds_of(const Summands& sum, Player mover) {
    return {sum.position, sum.whole, mover, budget_, settings_};
  }

  /// The moves to play out, or nothing if the position is one for the engine. Throws LimitReached
  /// if it is for neither.
  std::optional<std::vector<Vertex>> few_moves(const Summands& sum, Player mover, bool may_play) {
    if (settings_.wide_positions && may_play && 4 * sum.vertex_count() > settings_.widest_search) {
      const auto moves = kinds_of(sum, mover).one_of_each(sum.vertices(), few_kinds + 1);
      if (moves.size() <= few_kinds) return stars::by_kills(sum.position, mover, moves, budget_);
    }
    if (!too_wide(sum)) return std::nullopt;
    const std::string limit = "search takes at most " + base::with_commas(settings_.widest_search);
    if (sum.largest_part() <= settings_.widest_search) throw LimitReached(limit + " vertices");
    throw LimitReached(fmt::format("a component has {} vertices, and {}",
                                   base::with_commas(sum.largest_part()), limit));
  }

  /// The likeliest first. If any move wins, one of these does.
  std::vector<Vertex> ranked_moves(const Summands& sum, Player mover) {
    const Position& position = sum.position;
    const auto vertices = sum.parts.empty() ? position.options(mover) : sum.vertices();
    if (sum.parts.empty() || too_wide(sum))
      return stars::by_kills(position, mover, vertices, budget_);
    return engine_for(position, vertices).moves({position, vertices, mover, Lead()});
  }

  WinningMove first_that_wins(const Summands& sum, Player mover, const std::vector<Vertex>& moves,
                              std::int64_t spare = 0, int wide_moves = 0) {
    // The first move usually wins, so kinds are found only once it has lost.
    std::optional<MoveKinds> kinds;
    std::set<Vertex> refuted;
    for (const Vertex v : moves) {
      if (kinds && refuted.contains(kinds->kind_of(v))) continue;
      const Position next = sum.position.after(mover, v);
      if (!wins(next, opponent(mover), {-spare}, v != moves.front(), wide_moves)) return v;
      if (!kinds) kinds.emplace(sum.position, sum.whole, mover, budget_, settings_);
      refuted.insert(kinds->kind_of(v));
    }
    return std::nullopt;
  }

  [[nodiscard]] bool suits_tax(const Summands& sum, std::int64_t lead) const {
    return settings_.tax && !sum.parts.empty() && !too_wide(sum) &&
           std::cmp_less_equal(std::abs(lead), sum.vertex_count());
  }

  /// Whether the tax test wants another turn. If it has failed, its memory is released.
  bool tax_goes_on(Solution& taxed, std::uint64_t nodes, const Summands& sum, Player mover,
                   std::int64_t lead) {
    if (!taxed.tax_trial) taxed.tax_trial = std::make_shared<TaxTrial>(budget_, settings_);
    const team::Turn turn = taxed.tax_trial->take_turn(
        nodes, sum, mover, lead, [&](TaxTest& test) { taxed.move = test.winning_move(); });
    if (turn != team::Turn::over && !taxed.move)
      taxed = {.has_ruled_out_a_tax = turn == team::Turn::finished};
    return turn == team::Turn::over;
  }

  /// The canonical form of many hot parts grows as their product, so the tax test has a turn first.
  Solution before_adding(const Summands& sum, Player mover) {
    Solution taxed;
    if (sum.is_scattered(settings_) && suits_tax(sum, sum.lead(mover)))
      tax_goes_on(taxed, nodes_before_adding, sum, mover, sum.lead(mover));
    return taxed;
  }

  /// Runs `search` to its end, unless the tax test finds a winning move first. The two take turns.
  Solution race(const Summands& sum, Player mover, std::int64_t lead, bool may_tax,
                const std::function<void()>& search) {
    Solution taxed;
    if (may_tax && !turns_.is_taken() && suits_tax(sum, lead)) {
      std::uint64_t nodes = settings_.nodes_before_tax;
      if (turns_.take(nodes, search)) return taxed;
      if (Cuts(sum, mover, budget_).are_easy())
        for (; tax_goes_on(taxed, tax_share * nodes, sum, mover, lead); nodes *= 2)
          if (turns_.take(nodes, search)) return taxed;
    }
    if (!taxed.move) search();
    return taxed;
  }

  Engine& engine_for(const Position& position, const std::vector<Vertex>& vertices) {
    if (engine_ && std::ranges::includes(engine_->vertices(), vertices)) return *engine_;
    engine_.reset();
    const bool usual = std::ranges::includes(usual_vertices_, vertices);
    engine_ = Engine::make(position.graph(), usual ? usual_vertices_ : vertices, turns_.budget(),
                           settings_);
    return *engine_;
  }

  base::Budget& budget_;
  Settings settings_;
  Simplifier simplifier_;
  /// The engine's.
  team::Turns turns_;
  std::vector<Vertex> usual_vertices_;
  std::unique_ptr<Engine> engine_;
};

OutcomeSolver::OutcomeSolver(const Position& root, base::Budget& budget, const Settings& settings)
    : state_(std::make_unique<State>(root, budget, settings)) {}

OutcomeSolver::~OutcomeSolver() = default;

bool OutcomeSolver::wins(const Position& position, Player mover, std::int64_t spare, int tilt) {
  return state_->wins(position, mover, {spare, tilt});
}

Solution OutcomeSolver::solve(const Position& position, Player mover) {
  return state_->solve(position, mover);
}

std::vector<Vertex> OutcomeSolver::winning_moves(const Position& position, Player mover) {
  return state_->winning_moves(position, mover);
}

std::vector<Vertex> OutcomeSolver::moves_to_try(const Position& position, Player mover) {
  return state_->moves_to_try(position, mover);
}

}  // namespace snortlab::outcome
