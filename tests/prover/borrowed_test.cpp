#include "shorten/borrowed.hpp"

#include <gtest/gtest.h>

#include "prover/players.hpp"

namespace snortlab::prove {
namespace {

TEST(Borrowed, AShorterMemberTakesTheWindowsStrategyOnlyWhereItWins) {
  base::Budget budget(Limits{.threads = 1});
  const graph::Family family = graph::Family::parse("tri:n,3+R2+R3");
  ProvedCase proved = proved_case(family, 1, "2 <= 2i <= n-7; (n-i,4-j); (n,2)");
  const Recipe& recipe = proved.recipes[0];
  ASSERT_EQ(proved.certificate.base[0], 13);
  // Many of its positions reach to (n,3), which moves further than the middle does.
  EXPECT_EQ(borrow_from_base(family, proved.certificate, checker_rules, budget).boards, 0);

  check::BoardCertificate& last = proved.certificate.boards.back();
  graph::MarkedGraph without = *last.board;
  const Member member(family, proved.certificate, without, budget);
  without.add(member.at({0, {13, 3}}).value(), graph::removed);
  last.left_first =
      try_attempt(game::Position(without), Player::left, recipe.attempt(member).value(), budget);

  // It wins for n = 11, but not for n = 9.
  const Borrowed borrowed = borrow_from_base(family, proved.certificate, checker_rules, budget);
  EXPECT_EQ(borrowed.boards, 1);
  EXPECT_EQ(borrowed.repeats, diagrams(last.left_first.value()));
  check::FamilyCertificate certificate{family};
  certificate.cases.push_back(proved.certificate);
  EXPECT_EQ(fault_of(certificate), "");
}

}  // namespace
}  // namespace snortlab::prove
