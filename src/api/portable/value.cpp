#include "snortlab/value.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/players.hpp"
#include "base/text.hpp"
#include "cgt/walks.hpp"
#include "portable/game_access.hpp"
#include "portable/valuing.hpp"
#include "value/summary.hpp"

namespace snortlab {
namespace {

constexpr std::size_t longest_whole_text = 4000;
constexpr std::size_t abridged_length = 200;

api::Figures figures_of(const ValueOptions& options) {
  api::Figures figures = api::Figures::canonical_form;
  std::string_view asked;
  const auto ask = [&](bool is_wanted, api::Figures one, std::string_view name) {
    if (!is_wanted) return;
    if (!asked.empty())
      throw InputError(fmt::format("ask for either {} or {}, not both", asked, name));
    figures = one;
    asked = name;
  };
  ask(options.reduced, api::Figures::reduced_form, "the reduced form");
  ask(options.temperature_only, api::Figures::temperature, "the temperature alone");
  ask(options.stops_only, api::Figures::stops, "the stops alone");
  return figures;
}

std::string text_of(std::string_view side, const std::vector<Thermograph::Point>& wall) {
  std::string text = fmt::format("{} wall:", side);
  for (const auto& [height, value] : wall)
    text += fmt::format("{} {} at t = {}", height == 0 ? "" : ",", value.to_string(),
                        height.to_string());
  return text + "\n";
}

std::string text_of(const ValueSummary& summary, std::string_view title) {
  std::string text;
  if (!summary.text.empty()) {
    const bool has_lines = summary.text.find('\n') != std::string::npos;
    text += fmt::format("{}{}:{}{}\n", title, summary.abridged ? " (abridged)" : "",
                        has_lines ? "\n" : " ", summary.text);
  }
  if (summary.outcome) text += fmt::format("Outcome: {}\n", letter(*summary.outcome));
  for (const auto& [label, number] :
       {std::pair{"Temperature", summary.temperature}, std::pair{"Mean", summary.mean},
        std::pair{"Left stop", summary.left_stop}, std::pair{"Right stop", summary.right_stop}})
    if (number) text += fmt::format("{}: {}\n", label, number->to_string());
  if (summary.size)
    text += fmt::format("Size: {}\n", base::counted(*summary.size, "game", "distinct games"));
  return text;
}

std::string result_of(const MoveValue& move) {
  if (!move.wins) return move.margin ? "ends level" : "unknown";
  const std::string verb = *move.wins ? "wins" : "loses";
  return move.margin ? verb + " by " + (*move.wins ? *move.margin : -*move.margin).to_string()
                     : verb;
}

std::vector<std::string> cells_of(const MoveValue& move) {
  std::vector<std::string> cells{result_of(move), base::printable(move.move)};
  const ValueSummary& after = move.value;
  if (move.dominated)
    cells.push_back(move.dominated_by ? "dominated by " + base::printable(*move.dominated_by)
                                      : "undominated");
  if (after.game) {
    cells.insert(cells.end(), {std::string(1, letter(after.outcome.value())), after.text});
    return cells;
  }
  if (after.temperature) cells.push_back("temperature " + after.temperature->to_string());
  if (after.mean) cells.push_back("mean " + after.mean->to_string());
  if (after.left_stop && after.right_stop)
    cells.push_back(
        fmt::format("stops {}, {}", after.left_stop->to_string(), after.right_stop->to_string()));
  return cells;
}

std::string text_of(Player player, const std::vector<MoveValue>& moves) {
  if (moves.empty()) return fmt::format("{} has no move.\n", name_of(player));
  std::vector<std::vector<std::string>> rows;
  std::vector<std::size_t> widths;
  for (const MoveValue& move : api::best_first(moves, player)) {
    const auto& cells = rows.emplace_back(cells_of(move));
    widths.resize(std::max(widths.size(), cells.size()));
    for (std::size_t k = 0; k + 1 < cells.size(); ++k)
      widths[k] = std::max(widths[k], cells[k].size());
  }
  std::string text =
      fmt::format("{}'s moves, best first, and what each leaves:\n", name_of(player));
  for (const auto& cells : rows) {
    for (std::size_t k = 0; k + 1 < cells.size(); ++k)
      text += fmt::format("  {:{}}", cells[k], widths[k]);
    text += "  " + cells.back() + "\n";
  }
  return text;
}

}  // namespace

void api::describe(cgt::Store& store, cgt::Thermography& thermography, cgt::Value g,
                   Writing writing, ValueSummary& summary) {
  base::Budget& budget = store.budget();
  summary.left_stop = store.left_stop(g);
  summary.right_stop = store.right_stop(g);
  summary.outcome = values::outcome_of(store, g);

  summary.text =
      cgt::print_start(store, g, style_of(writing.notation), longest_whole_text + 1, budget);
  summary.abridged = summary.text.size() > longest_whole_text;
  if (summary.abridged) summary.text.replace(abridged_length, std::string::npos, "...");

  summary.temperature = thermography.temperature(g);
  summary.mean = thermography.mean(g);
  summary.size = cgt::node_count(store, g, budget);

  if (writing.notation == Notation::cgsuite && summary.abridged && !writing.full)
    writing.notation = Notation::cgsuite_shared;
  if (has_shared_parts(writing.notation) || (writing.full && summary.abridged)) {
    summary.text = write_value(store, g, writing.notation, budget);
    summary.abridged = false;
  }
}

Valuation value(const Board& board, const ValueOptions& options, const Limits& limits) {
  const api::Figures figures = figures_of(options);
  Valuation valuation;
  valuation.reduced = figures == api::Figures::reduced_form;
  valuation.vertices = board.vertex_count();
  valuation.edges = board.edge_count();
  api::find_figures(board, figures, options, limits, valuation);
  return valuation;
}

std::string to_text(const Valuation& valuation) {
  const std::string_view title = valuation.reduced ? "Reduced form" : "Value";
  std::string text = text_of(valuation, title);
  if (const auto bounds = valuation.temperature_bounds; bounds && !valuation.temperature)
    text = fmt::format("Temperature: from {} to {}\n{}", bounds->first.to_string(),
                       bounds->second.to_string(), text);
  if (valuation.thermograph)
    text += text_of("Left", valuation.thermograph->left_wall) +
            text_of("Right", valuation.thermograph->right_wall);
  if (valuation.left_moves) text += text_of(Player::left, *valuation.left_moves);
  if (valuation.right_moves) text += text_of(Player::right, *valuation.right_moves);
  if (!valuation.limit.empty())
    text += fmt::format("{} unknown: {}.\n", text.empty() ? title : "The rest is", valuation.limit);
  return text + fmt::format("{}, {}; {} in {:.3f} s\n",
                            base::counted(valuation.vertices, "vertex", "vertices"),
                            base::counted(valuation.edges, "edge", "edges"),
                            base::counted(valuation.nodes, "node", "nodes"), valuation.seconds);
}

std::string to_text(const Calculation& calculation) {
  if (calculation.holds) return *calculation.holds ? "true\n" : "false\n";
  return calculation.text.empty() ? "" : calculation.text + "\n";
}

}  // namespace snortlab
