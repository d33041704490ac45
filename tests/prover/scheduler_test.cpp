#include "prover/scheduler.hpp"

#include <gmock/gmock.h>

#include "prover/players.hpp"

namespace snortlab::prove {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

constexpr std::uint64_t turn_nodes = effort.turns.least;

struct Riddle {
  using Answer = std::string;
};

/// It ends after so many nodes, and throws if its report has neither an answer nor a reason.
Method<Riddle> after(std::uint64_t nodes, Report<std::string> report, std::uint64_t waits = 0) {
  report.is_over = true;
  const auto start = [=](Riddle&, base::Budget& budget) -> Work<std::string> {
    return [=, &budget](Turn turn) {
      budget.check(std::min(turn.nodes, nodes - budget.nodes()));
      if (budget.nodes() < nodes) return Report<std::string>();
      if (!report.answer && report.reason.empty()) throw LimitReached("no room");
      return report;
    };
  };
  return {start, waits};
}

class Turns : public ::testing::TestWithParam<int> {
 protected:
  void ask(std::vector<Method<Riddle>> methods) {
    scheduler.ask(
        std::make_shared<Riddle>(), std::move(methods),
        [&](const std::string& answer) { told.push_back(answer); },
        [&](const std::string& reason) { told.push_back("open: " + reason); });
  }

  base::Budget budget{Limits{.threads = GetParam()}};
  Scheduler scheduler{budget};
  std::vector<std::string> told;
};

INSTANTIATE_TEST_SUITE_P(Threads, Turns, ::testing::Values(1, 3));

TEST_P(Turns, AHardQuestionStarvesNoOther) {
  budget.limit_nodes(1000 * turn_nodes);
  ask({after(endless_nodes, {.answer = "hard"})});
  ask({after(100 * turn_nodes, {.answer = "middling"})});
  ask({after(3 * turn_nodes, {.answer = "cheap"})});
  scheduler.run();
  EXPECT_THAT(told, ElementsAre("cheap", "middling", HasSubstr("open: the limit of")));
}

TEST_P(Turns, AMethodWaitsItsTimeAndThenSharesTheNodes) {
  ask({after(endless_nodes, {.answer = "first"}), after(5, {.answer = "second"}, 70 * turn_nodes)});
  scheduler.run();
  EXPECT_EQ(budget.nodes(), 70 * turn_nodes + 70 * turn_nodes / effort.turns.growth_divisor + 5);
  ask({after(9 * turn_nodes, {.answer = "first"}),
       after(5, {.answer = "second"}, 10 * turn_nodes)});
  scheduler.run();
  EXPECT_THAT(told, ElementsAre("second", "first"));
}

TEST_P(Turns, NoMethodWaitsForOneThatHasGivenUp) {
  ask({after(100 * turn_nodes, {.answer = "slow"})});
  ask({after(5, {.reason = "none"}), after(5, {.answer = "quick"}, 1000 * turn_nodes)});
  scheduler.run();
  EXPECT_THAT(told, ElementsAre("quick", "slow"));
}

TEST_P(Turns, ALimitEndsOnlyItsMethodAndIsTheReasonGiven) {
  ask({after(5, {}), after(5, {.answer = "found"})});
  ask({after(5, {}), after(5, {.reason = "none"})});
  ask({after(5, {.reason = "first"}), after(5, {.reason = "last"})});
  scheduler.run();
  EXPECT_THAT(told, ElementsAre("found", "open: no room", "open: last"));
}

TEST(Cases, TheEvenOneIsProvedThoughTheOddOneIsHard) {
  for (const char* const name : {"cycle:n + path:1", "path:n + edges:a-b", "cylinder:n,3"}) {
    const graph::Family family = graph::Family::parse(name);
    base::Budget budget(Limits{.threads = 1});
    budget.limit_nodes(3 * turn_nodes);
    const auto cases = prove_cases(family, {.methods = {}}, budget).cases;
    ASSERT_EQ(cases.size(), 2U);
    EXPECT_THAT(cases[0].limit, HasSubstr("nodes was reached")) << name;
    EXPECT_TRUE(cases[1].proved) << name;
  }
}

TEST(Cases, SegmentsCloseThoseThatAreOpen) {
  const graph::Family family = graph::Family::parse("tri:n,3+R2+R3");
  base::Budget budget(Limits{.threads = 1});
  const auto result_after = [&](std::uint64_t waits) {
    FamilyRequest request;
    request.methods = [&](const graph::Family& subject) {
      auto methods = family_methods(subject);
      methods.at(0).waits = waits;
      methods.at(0).share = 1000;
      return methods;
    };
    return prove_cases(family, request, budget);
  };
  const FamilyResult by_segments = result_after(0);
  EXPECT_TRUE(by_segments.segments && by_segments.cases.empty());
  // Where the cases are cheap, they never have a turn.
  const FamilyResult by_cases = result_after(100 * turn_nodes);
  EXPECT_TRUE(!by_cases.segments && by_cases.cases.at(0).proved && by_cases.cases.at(1).proved);
}

}  // namespace
}  // namespace snortlab::prove
