#include "check/member_grid.hpp"

#include <gmock/gmock.h>

#include "certificate_io/members_text.hpp"
#include "support/boards.hpp"

namespace snortlab::check {
namespace {

using testing::below;

bool holds(const Members& members, Parameters member) {
  const auto along = [&](int p) {
    const int past = member[p] - members.first[p];
    return members.step[p] == 0 ? past == 0 : past >= 0 && past % members.step[p] == 0;
  };
  return along(0) && along(1);
}

TEST(MemberGrid, BlocksGiveEachMemberJustItsOwnValue) {
  testing::Random random(1);
  for (int round = 0; round < 600; ++round) {
    MemberGrid grid;
    for (int p = 0; p <= round % 2; ++p) {
      grid.least[p] = 1;
      grid.from[p] = 1 + below(random, 5);
      grid.period[p] = 1 + below(random, 4);
    }
    std::map<Parameters, int> values;
    const int rarity = 1 + below(random, 30);
    for (const Parameters member : grid.members())
      values[member] = below(random, rarity) == 0 ? below(random, 4) - 2 : 0;
    const std::vector<Block> blocks = blocks_of(grid, values, round % 4 < 2);
    for (const Parameters member : MemberGrid{grid.least, {14, 14 * grid.least[1]}}.members()) {
      std::vector<int> told;
      for (const Block& block : blocks)
        if (holds(block, member))
          told.push_back(block.exceptions.contains(member) ? block.exceptions.at(member)
                                                           : block.value);
      const int value = values.at(grid.standing_for(member));
      // A statement may pass over a single member that does not exist.
      if (value == no_member && grid.is_single(member)) continue;
      ASSERT_EQ(told, value < 0 ? std::vector<int>() : std::vector{value}) << round;
    }
  }
}

TEST(MemberGrid, FindsTheLeastPeriodAndItsStart) {
  const MemberGrid grid{{1, 0}, {20, 0}, {12, 0}};
  std::map<Parameters, int> values;
  for (const Parameters member : grid.members()) values[member] = member[0] > 4 ? member[0] % 3 : 7;
  std::vector<Members> zeros;
  for (const Block& block : blocks_of(grid, values, false))
    if (block.value != 1) zeros.push_back(block);
  EXPECT_EQ(members_text(graph::Family::parse("path:n"), zeros),
            "n = 1, 2, 3 or 4, and for every n >= 5 with n = 0 or 2 mod 3");
}

TEST(MembersText, NamesAResidueThatStartsEarlyOnItsOwn) {
  const std::vector<Members> members{{{1, 0}, {5, 0}}, {{12, 0}, {5, 0}}};
  EXPECT_EQ(members_text(graph::Family::parse("path:n"), members),
            "n = 1 or 6, and for every n >= 11 with n = 1 or 2 mod 5");
}

}  // namespace
}  // namespace snortlab::check
