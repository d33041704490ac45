#pragma once

#include <algorithm>
#include <functional>
#include <optional>

#include "outcome/tax_test.hpp"
#include "team/turns.hpp"

namespace snortlab::outcome {

/// A tax test with a share of the budget, so that it can pause and go on.
class TaxTrial {
 public:
  /// It leaves a quarter of the memory to the search that it takes turns with.
  TaxTrial(base::Budget& budget, const Settings& settings)
      : turns_(budget, std::max<std::size_t>(1, budget.memory_left() / 4 * 3)),
        settings_(settings) {}

  /// Lets `ask` use the test for so many nodes. Every call must be about the same position.
  team::Turn take_turn(std::uint64_t nodes, const Summands& sum, Player mover, std::int64_t lead,
                       const std::function<void(TaxTest&)>& ask) {
    return turns_.take_if_it_fits(nodes, [&] {
      if (!test_) test_.emplace(sum, mover, static_cast<int>(lead), turns_.budget(), settings_);
      ask(*test_);
    });
  }
  /// After a turn that finished.
  TaxTest& test() { return test_.value(); }

 private:
  team::Turns turns_;
  Settings settings_;
  std::optional<TaxTest> test_;
};

}  // namespace snortlab::outcome
