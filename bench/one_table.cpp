// Fills one table of segments for a family in n, on one thread, until it is shown to repeat.
//
//   one_table FAMILY FLOOR [SWITCH...]

#include <fmt/core.h>

#include <span>
#include <string>

#include "graph/family.hpp"
#include "segments/attempt.hpp"

int main(int count, char** arguments) try {
  using namespace snortlab;
  const std::span words(arguments, count);
  if (count < 3) throw InputError("usage: one_table FAMILY FLOOR [SWITCH...]");
  const auto fixed = [](const char* word) {
    return static_cast<segments::Fixed>(std::stod(word) * check::one_move);
  };
  segments::Scale scale;
  scale.floors.fill(fixed(words[2]));
  for (const char* word : words.subspan(3)) scale.switches.push_back(fixed(word));

  base::Budget budget({.threads = 1});
  const graph::MarkedGraph board = graph::Family::parse(words[1]).member({20, 0});
  const columns::Segment part = check::layouts_of(board, budget).value()[0].parts.at(0);
  segments::Attempt attempt(
      std::make_shared<segments::Plans>(std::span(&part.pattern, 1), segments::Scope(), budget),
      scale, {{part, {true}}}, budget);
  attempt.run(false);
  const auto [from, period] = attempt.repeats()[check::run_heights(part.pattern)[0]];
  fmt::print("{} entries, period {} from {}, {:.3f} s\n", attempt.table().keys().size(), period,
             from, budget.seconds());
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 2;
}
