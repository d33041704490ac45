#include "periodic/family_temperatures.hpp"

#include <fmt/core.h>

#include "check/checker.hpp"
#include "periodic/family_tables.hpp"

namespace snortlab::prove {
namespace {

/// Checking the tables takes up to twice as long as filling them.
constexpr double share_of_time_for_tables = 0.35;

}  // namespace

ProvedTemperatures prove_temperatures(const graph::Family& family, base::Budget& budget) {
  ProvedTemperatures proved{{family}};
  const double seconds = budget.remaining().seconds;
  const std::string limit = base::until_limit([&] {
    base::Budget filling(budget, 0, share_of_time_for_tables * seconds);
    std::optional<FamilyTables> tables;
    try {
      tables.emplace(family, FamilyTables::Request{.is_on_temperature = true}, budget, filling);
    } catch (const check::Refuted& reason) {
      throw InputError(
          fmt::format("the temperatures of this family are out of reach: {}", reason.what()));
    }
    proved.limit = base::until_limit([&] {
      while (tables->improve()) {
      }
    });
    if (seconds > 0 && filling.exhausted() && !proved.limit.empty())
      proved.limit = fmt::format("the time limit of {} s left no time for more tables", seconds);
    if (proved.limit.empty() && !tables->is_whole())
      proved.limit = "no table of segments bounds the temperature of every member";
    if (!tables->shows_something()) return;
    check::FamilyCertificate certificate{
        .family = family, .segments = std::make_shared<check::SegmentProof>(tables->proof())};
    tables.reset();
    budget.set_stage("checking the tables");
    proved.conclusion = check::verify(certificate, budget);
    proved.certificate = std::move(certificate);
  });
  if (!limit.empty()) proved.limit = limit;
  return proved;
}

}  // namespace snortlab::prove
