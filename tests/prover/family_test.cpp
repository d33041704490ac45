#include <fmt/core.h>
#include <gmock/gmock.h>

#include <map>

#include "certificate_io/json.hpp"
#include "certificate_io/statement.hpp"
#include "graph/syntax.hpp"
#include "prover/players.hpp"
#include "window/window_search.hpp"

namespace snortlab::prove {
namespace {

using ::testing::HasSubstr;

constexpr std::string_view open_family = "tri:n,3+R2+R3";

class Families : public ::testing::Test {
 protected:
  ProvedCase proved(const graph::Family& family, int parity) {
    static std::map<std::pair<std::string, int>, ProvedCase> known;
    const auto [one, is_new] = known.try_emplace({family.text(), parity});
    if (is_new) one->second = proved_case(family, parity);
    return one->second;
  }

  /// Written out and read back, as a user would have it.
  check::FamilyCertificate certificate_for(std::string_view name, int parity) {
    check::FamilyCertificate certificate{graph::Family::parse(name)};
    certificate.cases.push_back(proved(certificate.family, parity).certificate);
    return std::get<check::FamilyCertificate>(check::from_json(check::to_json(certificate)));
  }

  check::FamilyCertificate open_case() {
    static const check::FamilyCertificate once = certificate_for(open_family, 1);
    return once;
  }

  check::BoardCertificate at(const graph::Family& family, const ProvedCase& one, int n) {
    return certificate_of(member_of(family, {n}, budget), {win_at(family, one, n)});
  }

  static check::Strategy& window_strategy(check::FamilyCertificate& family) {
    return std::get<check::Strategy>(family.cases[0].boards.back().left_first->play);
  }

  base::Budget budget{Limits{.threads = 1}};
};

TEST_F(Families, TheOpenCaseIsAFirstPlayerWin) {
  const check::FamilyCertificate family = open_case();
  EXPECT_EQ(fault_of(family), "");
  EXPECT_EQ(check::claim(family),
            "Snort on tri:n,3+R2+R3 has class N (the first player wins) for every odd n >= 1.");
  EXPECT_EQ(family.cases[0].base[0], 15);
  EXPECT_EQ(window_size(family.cases[0]), 27);
  // A refactor keeps this; a change to the search states the new size.
  EXPECT_EQ(strategy_size(*family.cases[0].boards.back().left_first), 1571);
}

TEST_F(Families, ThreadsFindTheSameRecipe) {
  const graph::Family family = graph::Family::parse("tri:n,2+R1+R1'");
  EXPECT_EQ(recipes_text(family, proved_case(family, 1, "", 4)),
            recipes_text(family, proved(family, 1)));
}

TEST_F(Families, TheStrategyBeatsRandomAndGreedyOpponents) {
  testing::Random random(1);
  const graph::Family family = graph::Family::parse(open_family);
  const ProvedCase odd = proved(family, 1);
  for (const int n : {5, 13, 15, 17, 23, 41}) {
    const check::BoardCertificate one = at(family, odd, n);
    const auto anything = [](const Duel&, Vertex) { return 0; };
    const auto greedy = [&](const Duel& duel, Vertex v) {
      return static_cast<int>(std::ranges::count_if(one.board->graph.neighbours(v), [&](Vertex u) {
        return duel.game.legal(Player::left, u);
      }));
    };
    for (const Player starter : {Player::left, Player::right}) {
      const Duel start(*one.board, starter, *one.left_first);
      for (int game = 0; game < scaled(100); ++game)
        ASSERT_TRUE(beats(start, anything, random)) << n;
    }
    const Duel start(*one.board, Player::left, *one.left_first);
    for (int game = 0; game < scaled(50); ++game) ASSERT_TRUE(beats(start, greedy, random)) << n;
  }
}

TEST_F(Families, ASmallWindowBeatsEveryOpponent) {
  for (const auto& [name, longest] : {std::pair("tri:n,2+R1+R1'", 9), {"grid:n,1+R1'", 13}}) {
    const graph::Family family = graph::Family::parse(name);
    const ProvedCase odd = proved(family, 1);
    ASSERT_GT(strategy_size(*odd.certificate.boards.back().left_first), 1);
    ASSERT_GE(longest, odd.certificate.base[0]);
    for (int n = 1; n <= longest; n += 2) {
      const check::BoardCertificate one = at(family, odd, n);
      EXPECT_TRUE(beats_everyone({*one.board, Player::left, *one.left_first})) << name << " " << n;
    }
  }
}

// The lemma says that the very same nodes are a certificate on each longer board.
TEST_F(Families, LengthenedCertificatesPassTheChecker) {
  for (const auto& [name, parity] : {std::pair("tri:n,3+R2+R3", 1),
                                     {"tri:n,3+R2+R3", 0},
                                     {"tri:n,3+R1+R3", 1},
                                     {"tri:n,2+R1", 1},
                                     {"tri:n,3+L1+L2+R1", 1},
                                     {"tri:n,8", 0},
                                     {"grid:n,3", 0},
                                     {"grid:n,2", 0},
                                     {"grid:n,4+R1", 1},
                                     {"king:n,4", 1},
                                     {"knight:n,3", 0},
                                     {"path:n", 0},
                                     {"cycle:n", 1},
                                     {"tricylinder:n,2", 1},
                                     {"tri:n,1+L1'+R1'", 1}}) {
    const graph::Family family = graph::Family::parse(name);
    const ProvedCase one = proved(family, parity);
    ASSERT_EQ(fault_of(check::FamilyCertificate{family, {}, {one.certificate}}), "") << name;
    for (const int more : {2, 4, 6, 30})
      EXPECT_EQ(fault_of(at(family, one, one.certificate.base[0] + more)), "")
          << name << " " << more;
  }
}

TEST_F(Families, AWrongN0IsRejected) {
  for (const int n0 : {13, 14, 17, 0, -1}) {
    check::FamilyCertificate family = open_case();
    family.cases[0].base[0] = n0;
    EXPECT_NE(fault_of(family), "") << n0;
  }
  check::FamilyCertificate family = open_case();
  family.cases[0].base[0] = 13;
  family.cases[0].boards.pop_back();
  EXPECT_THAT(fault_of(family), HasSubstr("at n = 13"));
}

TEST_F(Families, AMissingBaseCaseIsRejected) {
  for (int k = 0; k < 8; ++k) {
    check::FamilyCertificate family = open_case();
    family.cases[0].boards.erase(family.cases[0].boards.begin() + k);
    EXPECT_THAT(fault_of(family), HasSubstr("for n = " + std::to_string(2 * k + 1) + ","));
  }
}

TEST_F(Families, ADroppedReplyIsRejected) {
  check::FamilyCertificate family = open_case();
  std::vector<check::Node>& nodes = window_strategy(family).nodes;
  int dropped = 0;
  for (std::size_t k = 1; k < nodes.size(); k += nodes.size() / 50) {
    auto* replies = std::get_if<check::Node::Replies>(&nodes[k].reason);
    if (replies == nullptr) continue;
    const check::Node::Replies all = *replies;
    replies->erase(replies->begin() + static_cast<int>(k % all.size()));
    EXPECT_THAT(fault_of(family), HasSubstr("no reply at node " + std::to_string(k)));
    *replies = all;
    ++dropped;
  }
  EXPECT_GT(dropped, 10);
}

TEST_F(Families, ALeafPairingThatLeavesTheWindowIsRejected) {
  check::FamilyCertificate family = open_case();
  check::Strategy& strategy = window_strategy(family);
  const Vertex in_stretch = family.cases[0].boards.back().left_first->stretches[0].first;
  const auto frontier =
      std::ranges::find(strategy.vertices, in_stretch) - strategy.vertices.begin();
  for (check::Node& node : strategy.nodes)
    if (auto* answers = std::get_if<check::Node::Answers>(&node.reason))
      answers->front().second = static_cast<std::uint8_t>(frontier);
  EXPECT_THAT(fault_of(family), HasSubstr("leaves the window"));

  family = certificate_for("tri:n,3", 1);
  check::Win& win = *family.cases[0].boards.back().left_first;
  std::get<check::Pairing>(win.play).answers.at(0).second = win.stretches[0].first;
  EXPECT_THAT(fault_of(family), HasSubstr("leaves the window"));
}

TEST_F(Families, AnotherFamilysNameIsRejected) {
  for (const std::string name :
       {"tri:n,3+R1+R2", "tri:n,3+R2+R3+R3'", "grid:n,3+R2+R3", "tri:n,n"}) {
    check::FamilyCertificate family = open_case();
    family.family = graph::Family::parse(name);
    EXPECT_NE(fault_of(family), "") << name;
  }
  // So it is when each board is renamed to match.
  std::string text = check::to_json(open_case());
  for (std::size_t at = 0; (at = text.find("tri:")) != std::string::npos;)
    text.replace(at, 3, "grid");
  EXPECT_THAT(fault_of(std::get<check::FamilyCertificate>(check::from_json(text))),
              HasSubstr("on grid:"));
}

TEST_F(Families, StretchesThatDifferFromTheWinsAreRejected) {
  check::FamilyCertificate family = open_case();
  ++family.cases[0].stretches[0][0].rows[0].last;
  EXPECT_THAT(fault_of(family), HasSubstr("just the case's stretches"));
  family = open_case();
  ++family.cases[0].stretches[0][0].isometry.shift;
  EXPECT_NE(fault_of(family), "");
  family = open_case();
  family.cases[0].stretches[0][0].isometry.flips = false;
  EXPECT_THAT(fault_of(family), HasSubstr("does not keep the strip's edges"));
}

// On path:10 Left wins the finite game with A = {3,4} translated to B, but not the lengthened one.
TEST_F(Families, AdjacentFrontierLayersAreRejected) {
  const graph::Family family = graph::Family::parse("path:n");
  const auto win_on = [&](const Recipe& recipe, int n) {
    const graph::MarkedGraph board = family.member({n});
    return try_attempt(game::Position(board), Player::left,
                       *recipe.attempt({family, {{n, 0}}, board, budget}), budget);
  };
  int traps = 0;
  for (const std::string isometry : {"(n+1-i,2-j)", "((n-2)/2+i,j)"})
    for (const std::string move : {"1", "2", "n/2", "(n+2)/2", "n-1", "n"}) {
      const Recipe recipe =
          read_recipe(fmt::format("6 <= 2i <= n-2;{};({},1)", isometry, move), family);
      const auto win = win_on(recipe, 10);
      if (!win) continue;
      if (recipe.pairs[0].isometry.sign > 0 && !win_on(recipe, 12)) ++traps;
      check::FamilyCase one{{{10, 0}}, {recipe.stretches({{10, 0}})}};
      for (int n = 2; n < 10; n += 2)
        one.boards.push_back(prove_board(member_of(family, {n}, budget), budget));
      one.boards.push_back(certificate_of(member_of(family, {10}, budget), {*win}));
      EXPECT_EQ(fault_of(one.boards.back()), "");
      EXPECT_THAT(fault_of(check::FamilyCertificate{family, {}, {one}}), HasSubstr("too short"));
    }
  EXPECT_GT(traps, 0);
}

TEST_F(Families, SecondPlayerWinsAndExceptionsAreStated) {
  EXPECT_EQ(check::claim(certificate_for("grid:n,4", 0)),
            "Snort on grid:n,4 has class P (the second player wins) for every even n >= 2.");
  check::FamilyCertificate family = certificate_for("grid:n,1+R1'", 1);
  EXPECT_THAT(check::claim(family), HasSubstr("odd n >= 1, except that it is P for n = 1."));
  EXPECT_EQ(testing::NaiveSolver(*family.cases[0].boards[0].board).outcome(), Outcome::previous);
  family.outcome = Outcome::next;
  EXPECT_THAT(fault_of(family), HasSubstr("not N for every n"));
}

TEST(Recipes, ReadBackAsWritten) {
  const graph::Family sum = graph::Family::parse("tri:n,3+kR2+kR3 + path:k");
  for (const std::string text :
       {"1: 2n+2 <= 2i-j <= 2n+k-9, 2 <= j <= 3; 1:(2n+k+1-i,5-j); 1:(n,2)",
        "2: (k+3)/2 <= 2i <= k-1; 2:((k+1)/4+i,j); 2: 2 <= 2i <= 6; 1:(1+i,j+1); 2:((3k+1)/4,1)"})
    EXPECT_EQ(read_recipe(text, sum).text(sum), text);
  const graph::Family family = graph::Family::parse("tri:n,3");
  for (const std::string text :
       {"2 <= 2i-j <= n-7; (n+1-i,4-j); ((n+1)/2,2)", "-1 <= 2i-j <= n; ((n+6)/2+i-j,4-j); (n/2,1)",
        "4 <= 2i <= n-8; (n-2-i+j,j); (n-1,3)", "0 <= 2i <= n-8; (n/2+i,j); (-1,3)",
        "0 <= 2i <= n-8; (n-i,j); none", "0 <= 2i <= n-8; ((n-4)/2+i,j); ((n-2)/2,3)"})
    EXPECT_EQ(read_recipe(text, family).text(family), text);
  EXPECT_EQ(read_recipe("2<=-j+2i<=-7+n; (1-i+n,4-j); (n/2+1/2,2)", family).text(family),
            "2 <= 2i-j <= n-7; (n+1-i,4-j); ((n+1)/2,2)");
  for (const std::string text :
       {"", ";;", "<<;;", "2 <= 2i-j <= n-7; (n+1-i,5-j); none", "(/ <= 2i <= /4; (; )",
        "99999999999 <= 2i <= n; (n-i,j); none", "2 <= 3i <= n; (n-i,j); none",
        "2 <= 2i <= n+i; (n-i,j); none", "2 <= 2i <= n; (n-2i,j); none",
        "2 <= 2i <= n; (n-i,2j); none", "2 <= 2i <= n; (n-i,j+n); none",
        "2 <= 2i <= n/3; (n-i,j); none", "2 <= 2i <= n/24; (n-i,j); none",
        "2 <= 2i <= n2; (n-i,j); none", "2 <= 2i <= n; (n-i,j); (1,1/2)",
        "2 <= 2i <= n; (n-i,j); none;", "1: 2 <= 2i <= n; (n-i,j); none",
        "2 <= 2i <= 5n+5n; (n-i,j); none"})
    EXPECT_THROW((void)read_recipe(text, family), InputError) << text;
}

}  // namespace
}  // namespace snortlab::prove
