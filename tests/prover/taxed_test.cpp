// Lemma 6: the prover's taxed wins are accepted, whatever is accepted is won, and each term is
// required.

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "certificate_io/json.hpp"
#include "outcome/outcome_solver.hpp"
#include "prover/players.hpp"
#include "taxed/by_taxes.hpp"

namespace snortlab::prove {
namespace {

using check::one_move;
using check::TaxedNode;
using graph::MarkedGraph;
using testing::below;
using ::testing::HasSubstr;

/// For the game that Left starts.
std::optional<check::Win> under_a_tax(const MarkedGraph& board, int threads = 1) {
  base::Budget budget(Limits{.threads = threads, .memory_bytes = 256 << 20});
  const game::Position position(board);
  // Of a solution's move it uses only that there is one.
  auto win = taxed_win(position, Player::left, {.move = 0}, budget);
  return win ? win : taxed_win(position, Player::left, {}, budget);
}

std::string fault_in(const MarkedGraph& board, const check::Win& win) {
  try {
    check::verify(board, Player::left, win, base::unlimited());
    return "";
  } catch (const check::Refuted& fault) {
    return fault.what();
  }
}

check::Strategy& strategy_of(check::Win& win) { return std::get<check::Strategy>(win.play); }

void mutate(MarkedGraph& board, check::Strategy& strategy, testing::Random& random) {
  const auto pick = [&](auto& items) -> auto& {
    return items[below(random, static_cast<int>(items.size()))];
  };
  const auto place = [&] {
    return static_cast<check::Place>(below(random, static_cast<int>(strategy.vertices.size())));
  };
  const auto flip = [&](check::Mask& mask) {
    mask = check::Mask(std::array{mask.word(0) ^ std::uint64_t{1} << place()});
  };
  TaxedNode& node = pick(strategy.taxed);
  const int change = (below(random, 7) - 4) * one_move / 2;
  const int kind = below(random, 10);
  if (kind == 0) flip(node.mine);
  if (kind == 1) flip(node.theirs);
  if (kind == 2 || kind == 3) node.cost += change;
  if (kind == 4 || kind == 5) node.tax += change;
  if (kind == 6) pick(board.marks) = static_cast<std::uint8_t>(below(random, 3) * graph::left_tint);
  if (kind < 7) return;
  if (auto* centres = std::get_if<check::Node::Centres>(&node.reason)) {
    pick(*centres) = place();
    return;
  }
  check::TaxedReply& reply = pick(std::get<TaxedNode::Replies>(node.reason));
  if (kind == 7) reply.answer = below(random, 2) == 0 ? std::nullopt : std::optional(place());
  if (kind == 8) reply.then.clear();
  if (kind == 9) reply.then.push_back(below(random, static_cast<int>(strategy.taxed.size())));
}

TEST(Taxed, WhatTheCheckerAcceptsOfAWinOrItsMutantsIsWon) {
  testing::Random random(1);
  std::array<int, 2> tally{};
  int with_replies = 0;
  for (int trial = 0; trial < scaled(500); ++trial) {
    const MarkedGraph board = testing::random_board(random, 5 + trial % 7, 20, trial % 3 * 15);
    auto win = under_a_tax(board);
    if (!win) continue;
    ASSERT_EQ(fault_in(board, *win), "") << testing::describe(board);
    with_replies += std::ranges::any_of(strategy_of(*win).taxed,
                                        [](auto& node) { return node.reason.index() == 0; });
    for (int k = 0; k < (strategy_of(*win).taxed.empty() ? 1 : 20); ++k) {
      MarkedGraph changed = board;
      check::Win mutant = *win;
      for (int count = 0; count < (k + 9) / 10; ++count)
        mutate(changed, strategy_of(mutant), random);
      const bool is_accepted = fault_in(changed, mutant).empty();
      ++tally[is_accepted];
      if (!is_accepted) continue;
      ASSERT_EQ(testing::NaiveSolver(changed).wins(Player::left), mutant.first_move.has_value())
          << testing::describe(changed);
      ASSERT_TRUE(beats_everyone({changed, Player::left, mutant})) << testing::describe(changed);
    }
  }
  EXPECT_GT(with_replies, scaled(30));
  EXPECT_GT(tally[true], scaled(500));
  EXPECT_GT(tally[false], scaled(1000));
}

TEST(Taxed, LargerWinsAreAcceptedAndBeatRandomPlay) {
  testing::Random random(2);
  int wins = 0;
  for (int trial = 0; trial < scaled(80); ++trial) {
    const int size = 16 + trial % 20;
    std::vector<graph::Edge> edges;
    for (int v = 1; v < size; ++v)
      for (int k = 0; k <= trial % 2; ++k)
        if (below(random, 10) > 0) edges.emplace_back(v - 1 - below(random, std::min(v, 3)), v);
    MarkedGraph board(graph::Graph::numbered(size, edges));
    testing::add_random_tints(random, board, trial % 3 * 10);
    const auto win = under_a_tax(board, 1 + trial % 4 / 3);
    if (!win) continue;
    ++wins;
    ASSERT_EQ(fault_in(board, *win), "") << testing::describe(board);
    const game::Position position(board);
    base::Budget budget({.threads = 1, .memory_bytes = 64 << 20});
    EXPECT_EQ(outcome::OutcomeSolver(position, budget, {.tax = false}).wins(position, Player::left),
              win->first_move.has_value());
    const Duel duel(board, Player::left, *win);
    const auto by_kills = [](const Duel& now, Vertex v) {
      Duel next = now;
      next.game.play(opponent(now.she), v);
      return 100 - static_cast<int>(next.game.moves(now.she).size());
    };
    for (int game = 0; game < 10; ++game) {
      ASSERT_TRUE(beats(duel, by_kills, random)) << testing::describe(board);
      ASSERT_TRUE(beats(
          duel, [](const Duel&, Vertex) { return 0; }, random));
    }
  }
  EXPECT_GT(wins, scaled(50));
}

TEST(Taxed, TheProofGoesOnFromTheSolversTaxTest) {
  const MarkedGraph board = testing::tinted_board("tri:17,3+R2+R3");
  const game::Position position(board);
  base::Budget budget({.threads = 1, .memory_bytes = 256 << 20});
  const outcome::Solution solution =
      outcome::OutcomeSolver(position, budget, {.nodes_before_tax = 1000})
          .solve(position, Player::left);
  ASSERT_TRUE(solution.move && solution.tax_trial);
  const auto nodes_from = [&](const outcome::Solution& start) {
    const std::uint64_t before = budget.nodes();
    EXPECT_EQ(fault_in(board, taxed_win(position, Player::left, start, budget).value()), "");
    return budget.nodes() - before;
  };
  EXPECT_LT(nodes_from(solution), nodes_from({solution.move}));
}

TEST(Taxed, LikeComponentsArePairedOffAndTheFileReadsBack) {
  const auto board = std::make_shared<MarkedGraph>(
      testing::tinted_board("tri:4,3 + star:9 + tri:4,3 + path:9 + cycle:7"));
  check::Win win = under_a_tax(*board).value();
  EXPECT_EQ(strategy_of(win).nodes.size(), 3U);
  const std::string text = check::to_json(certificate_of(board, {win}));
  const auto read = std::get<check::BoardCertificate>(check::from_json(text));
  EXPECT_EQ(fault_of(read), "");
  EXPECT_EQ(check::to_json(read), text);
}

/// Right wins moving second on an edge, with these nodes and so many vertices of his own.
std::string fault_on_an_edge(int lead, const std::string& list, const std::string& taxed,
                             std::string_view options = "3 3") {
  std::string vertices = R"("1:1","1:2")";
  std::string board = "path:2";
  std::string tinted;
  for (int k = 2; k < 2 + lead; ++k) {
    board += " + path:1";
    tinted += fmt::format("{}\"{}:1\"", k == 2 ? "" : ",", k);
  }
  const auto certificate = std::get<check::BoardCertificate>(check::from_json(fmt::format(
      R"({{"format":2,"board":"{}","marks":{{"tint_right":[{}]}},"outcome":"R","left_first":)"
      R"({{"strategy":{{"vertices":[{},{}],"nodes":["taxed {} {} {}"],"taxed":[{}]}}}}}})",
      board, tinted, vertices, tinted, options, lead, list, taxed)));
  return fault_in(*certificate.board, certificate.left_first.value());
}

// An edge is worth ±1, and the second player wins it with a lead of 2, but not of 1.
TEST(Taxed, EachTermIsRequired) {
  for (const std::string good : {R"("replies 3 3 0 65536 0: open:")", R"("stars 3 3 0 65536 0")",
                                 R"("stars 3 3 65536 0 0")"}) {
    EXPECT_EQ(fault_on_an_edge(2, "0", good), "");
    EXPECT_THAT(fault_on_an_edge(1, "0", good), HasSubstr("with the tax to spare"));
  }
  for (const auto& [list, taxed, says] : std::vector<std::array<std::string, 3>>{
           {"0", R"("replies 3 3 0 0 0: open:")", "meets the move"},
           {"0", R"("replies 3 3 -65536 131072 0: open:")", "no move of her own"},
           {"0", R"("replies 3 3 0 65536 open:")", "no move of her own"},
           {"0", R"("replies 3 3 0 65536 0:")", "meets the move"},
           {"0", R"("replies 2 3 0 65536 0: open:")", "no move of her own"},
           {"0", R"("replies 3 3 0 65536 9: open:")", "not listed"},
           {"0", R"("replies 3 3 0 65536 0: open:0")", "before it is proved"},
           // Her move leaves a list with a greater tax, which she must pay.
           {"1", R"("stars 0 0 0 131072","replies 3 3 0 65536 0:0 open:")", "no move of her own"},
           {"0", R"("stars 3 3 0 0 0")", "cost more"},
           {"0", R"("stars 3 3 -1 131072 0")", "cost more"},
           {"0", R"("stars 3 3 -131072 65536 0 1")", "overlaps"},
           {"0", R"("stars 2 3 0 65536 0")", "not the winner's"},
           {"0", R"("stars 0 0 0 -131072")", "negative tax"},
           {"0", R"("stars 103 3 0 65536 0")", "outside the window"},
           {"1", R"("stars 3 3 0 65536 0")", "before it is proved"},
           {"0 0", R"("stars 3 3 0 65536 0")", "touches another"},
           {"0 1", R"("stars 1 1 0 0 0","stars 2 2 0 0 1")", "touches another"},
           {"0", R"("stars 1 1 0 0 0")", "does not cover"}})
    EXPECT_THAT(fault_on_an_edge(2, list, taxed), HasSubstr(says)) << taxed;
}

TEST(Taxed, NeitherNodeMayHoldTheFrontier) {
  const MarkedGraph board = testing::tinted_board("path:3");
  const check::Mask all(std::array{std::uint64_t{7}});
  check::Win win{{}, {{0, 2}}, check::Strategy{{0, 1, 2}, {{{}, all, 9, check::TaxedList()}}}};
  EXPECT_THAT(fault_in(board, win), HasSubstr("leaves the window"));
  strategy_of(win).taxed = {{{}, all, 3 * one_move, 0, check::Node::Centres()}};
  EXPECT_THAT(fault_in(board, win), HasSubstr("outside the window"));
}

}  // namespace
}  // namespace snortlab::prove
