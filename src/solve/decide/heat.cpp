#include "decide/heat.hpp"

#include <fmt/core.h>

#include "value/solver.hpp"

namespace snortlab::decide {

void find_heat(const game::Position& position, base::Budget& budget, Heat& heat) {
  // The walls start no further apart than there are options.
  heat.most = Dyadic(std::ssize(position.options(Player::left)) +
                     std::ssize(position.options(Player::right)))
                  .half();
  budget.set_stage(
      fmt::format("temperature from {} to {}", heat.least.to_string(), heat.most.to_string()));
  values::Solver solver(budget);
  const cgt::Value value = solver.value(position);
  heat.thermograph = cgt::Thermography(solver.store()).thermograph(value);
  heat.least = heat.most = heat.thermograph->temperature;
  heat.mean = heat.thermograph->mean;
}

}  // namespace snortlab::decide
