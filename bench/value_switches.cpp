// Finds a board's value with one technique off, and prints the node count. See values.py.

#include <fmt/core.h>

#include <cstdio>
#include <map>
#include <string_view>

#include "graph/syntax.hpp"
#include "value/solver.hpp"

int main(int count, char** arguments) try {
  using namespace snortlab;
  if (count != 3) throw InputError("usage: value_switches BOARD TECHNIQUE");
  values::Settings settings;
  bool nothing = true;
  const std::map<std::string_view, bool*> switches{{"nothing", &nothing},
                                                   {"spare-moves", &settings.spare_moves},
                                                   {"components", &settings.components},
                                                   {"dominance", &settings.dominance},
                                                   {"identity", &settings.identity},
                                                   {"nauty", &settings.nauty},
                                                   {"profiles", &settings.arithmetic.profiles}};
  *switches.at(arguments[2]) = false;

  const graph::MarkedGraph board = graph::parse_board(arguments[1]);
  base::Budget budget({.threads = 1});
  values::Solver(budget, settings).value(game::Position(board));
  fmt::print("{}\n", budget.nodes());
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
