#include <fmt/core.h>

#include <map>

#include "base/text.hpp"
#include "cgt/parser.hpp"
#include "decide/comparison.hpp"
#include "decide/heat.hpp"
#include "formats/bytes.hpp"
#include "graph/mark_kinds.hpp"
#include "native/files.hpp"
#include "portable/game_access.hpp"
#include "portable/moves.hpp"
#include "posix/files.hpp"
#include "snortlab/files.hpp"
#include "snortlab/value.hpp"
#include "value/solver.hpp"

namespace snortlab {
namespace {

Board with_settings(const Board& board, const cgt::PositionCall& call, const Limits& limits) {
  Marks marks;
  std::vector<std::string> points;
  std::vector<std::string> stems;
  for (const auto& [setting, vertices] : call.settings) {
    const auto kind = std::ranges::find(graph::mark_kinds, setting, &graph::MarkKind::key);
    if (kind == graph::mark_kinds.end() && setting != "add" && setting != "leaf")
      throw InputError(fmt::format(
          "snort has no setting {}: use add, leaf, left, right, tint_left, tint_right or remove",
          base::quote(setting)));
    (setting == "add"    ? points
     : setting == "leaf" ? stems
                         : marks.*kind->list)
        .emplace_back(vertices);
  }
  return board.with_points(points, limits).with_leaves(stems, limits).with(marks, limits);
}

class Calculating {
 public:
  Calculating(const CalculationOptions& options, base::Budget& budget, Calculation& result)
      : options_(options), budget_(budget), memory_(budget), result_(result), solver_(budget) {}

  void run(std::string_view expression) {
    cgt::Store& store = solver_.store();
    const auto check = [&](const cgt::PositionCall& call) { static_cast<void>(board_of(call)); };
    const auto solve = [&](const cgt::PositionCall& call, cgt::Precision precision) {
      return solver_.value(game::Position(board_of(call).marked()), precision);
    };
    const cgt::Evaluation answer =
        cgt::evaluate(store, expression,
                      {"snort", check, solve, std::bind_front(&Calculating::measure, this),
                       std::bind_front(&Calculating::compare, this)});
    if (answer.comparison) {
      result_.holds = answer.comparison->holds;
      result_.relation = cgt::as_ordering(answer.comparison->order);
      return;
    }
    result_.game = api::GameAccess::keep(store, answer.value);
    cgt::Thermography thermography(store);
    api::describe(store, thermography, answer.value, options_.writing, result_);
  }

 private:
  Dyadic measure(std::span<const cgt::PositionCall> calls, cgt::Measure what) {
    const Board board = sum_of(calls);
    const game::Position position(board.marked());
    if (what == cgt::Measure::left_stop)
      return decide::Searches(position, budget_).stop(position, Player::left);
    if (what == cgt::Measure::right_stop)
      return -decide::Searches(position, budget_).stop(position, Player::right);
    if (what == cgt::Measure::mean && position.is_untinted()) return 0;
    decide::Heat heat;
    decide::find_heat(board.marked(), budget_, heat, {.nodes_for_walls = 0});
    return what == cgt::Measure::mean ? heat.mean.value() : heat.least;
  }

  cgt::Order compare(std::span<const cgt::PositionCall> calls, std::int64_t number) {
    const Outcome outcome = decide::outcome_with(sum_of(calls).marked(), number, budget_);
    if (outcome == Outcome::next) return cgt::Order::confused;
    if (outcome == Outcome::previous) return cgt::Order::equal;
    return outcome == Outcome::left ? cgt::Order::greater : cgt::Order::less;
  }

  Board sum_of(std::span<const cgt::PositionCall> calls) {
    std::vector<Board> boards;
    for (const cgt::PositionCall& call : calls)
      boards.push_back(call.is_negated ? api::negative_of(board_of(call)) : board_of(call));
    return Board::sum(boards, budget_.remaining());
  }

  /// Each board is read once, since standard input cannot be read again.
  Board board_of(const cgt::PositionCall& call) {
    auto known = boards_.find(call.text);
    if (known == boards_.end()) {
      const LoadedBoard loaded = options_.read_files
                                     ? load_board(std::string(call.text), {}, budget_.remaining())
                                     : LoadedBoard{Board::parse(call.text, budget_.remaining())};
      result_.warnings.insert(result_.warnings.end(), loaded.warnings.begin(),
                              loaded.warnings.end());
      memory_.add(loaded.board.marked().graph.bytes());
      known = boards_.emplace(call.text, loaded.board).first;
    }
    return with_settings(known->second, call, budget_.remaining());
  }

  const CalculationOptions& options_;
  base::Budget& budget_;
  /// Of the boards.
  base::Reservation memory_;
  Calculation& result_;
  values::Solver solver_;
  std::map<std::string_view, Board> boards_;
};

}  // namespace

Calculation calculate(std::string_view expression, const CalculationOptions& options,
                      const Limits& limits) {
  base::Budget budget(limits);
  Calculation result;
  result.limit = base::until_limit([&] { Calculating(options, budget, result).run(expression); });
  return result;
}

Calculation calculate_file(const std::string& path, const CalculationOptions& options,
                           const Limits& limits) {
  base::Budget budget(limits);
  Calculation result;
  result.limit = base::until_limit([&] {
    base::Reservation memory(budget);
    const std::string expression =
        api::whole_text(formats::decoded(posix::file_bytes(path, budget)), budget, memory);
    Calculating(options, budget, result).run(expression);
  });
  return result;
}

}  // namespace snortlab
