// Solves one board on one thread with some techniques of the search switched off, and prints its
// class, the nodes and the seconds.
//
// Usage: techniques BOARD TINTS [TECHNIQUE...]      TINTS has one of . b r for each vertex

#include <fmt/core.h>

#include <map>
#include <string>
#include <vector>

#include "graph/syntax.hpp"
#include "outcome/outcome_solver.hpp"

namespace snortlab {
namespace {

outcome::Settings without(std::span<const std::string> techniques) {
  using outcome::Settings;
  const std::map<std::string, bool Settings::*> switches{{"spare-moves", &Settings::spare_moves},
                                                         {"dominance", &Settings::dominance},
                                                         {"ordering", &Settings::ordering},
                                                         {"star-bound", &Settings::star_bound},
                                                         {"zones", &Settings::zones},
                                                         {"table", &Settings::table},
                                                         {"values", &Settings::values},
                                                         {"tax", &Settings::tax},
                                                         {"symmetry", &Settings::symmetry}};
  Settings settings;
  for (const std::string& technique : techniques) {
    if (technique == "avx512") {
      settings.vector_unit = outcome::VectorUnit::avx2;
    } else if (technique == "vectors") {
      settings.vector_unit = outcome::VectorUnit::none;
    } else {
      settings.*switches.at(technique) = false;
    }
  }
  return settings;
}

void run(const std::vector<std::string>& arguments) {
  graph::MarkedGraph board = graph::parse_board(arguments.at(0));
  const std::string& tints = arguments.at(1);
  for (graph::Vertex v = 0; v < tints.size() && v < board.graph.size(); ++v)
    if (tints[v] != '.') board.add(v, tints[v] == 'b' ? graph::left_tint : graph::right_tint);

  const game::Position position(board);
  base::Budget budget({.threads = 1});
  outcome::OutcomeSolver solver(position, budget, without(std::span(arguments).subspan(2)));
  const bool left = solver.winning_move(position, Player::left).has_value();
  const bool right =
      position.is_untinted() ? left : solver.winning_move(position, Player::right).has_value();
  fmt::print("{} {} {}\n", letter(outcome_of(left, right)), budget.nodes(), budget.seconds());
}

}  // namespace
}  // namespace snortlab

int main(int argc, char** argv) {
  try {
    snortlab::run({argv + 1, argv + argc});
  } catch (const std::exception& error) {
    std::fprintf(stderr, "usage: techniques BOARD TINTS [TECHNIQUE...]: %s\n", error.what());
    return 2;
  }
}
