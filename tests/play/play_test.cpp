#include "snortlab/play.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <tuple>

#include "play/greedy.hpp"
#include "play/lookahead.hpp"
#include "snortlab/solve.hpp"
#include "snortlab/value.hpp"
#include "support/boards.hpp"
#include "support/naive.hpp"

namespace snortlab {
namespace {

using graph::Vertex;
using testing::below;
using testing::NaiveGame;
using testing::NaiveSolver;

std::vector<std::string> names_of(const graph::Graph& graph, const std::vector<Vertex>& vertices) {
  std::vector<std::string> names(vertices.size());
  std::ranges::transform(vertices, names.begin(), [&](Vertex v) { return graph.name(v); });
  return names;
}

std::string any_move(const Match& match, testing::Random& random) {
  const auto moves = match.legal_moves();
  return moves[below(random, static_cast<int>(moves.size()))];
}

/// Greedy play straight from its definition, on stones alone.
std::vector<Vertex> naive_greedy_moves(const NaiveGame& game, Player she, bool free_ties) {
  std::map<std::pair<int, int>, std::vector<Vertex>> by_score;
  for (const Vertex v : game.moves(she)) {
    NaiveGame next = game;
    next.play(she, v);
    int reserved = 0;
    int taken = 0;
    for (const Vertex u : game.moves(opponent(she)))
      if (!next.legal(opponent(she), u)) {
        ++taken;
        if (next.legal(she, u)) ++reserved;
      }
    by_score[{reserved, free_ties ? 0 : taken}].push_back(v);
  }
  if (by_score.empty()) return {};
  const std::vector<Vertex>& best = by_score.rbegin()->second;
  return free_ties ? best : std::vector{best.front()};
}

bool naive_greedy_wins(const NaiveGame& game, Player she, bool free_ties) {
  return std::ranges::any_of(naive_greedy_moves(game, she, free_ties), [&](Vertex v) {
    NaiveGame next = game;
    next.play(she, v);
    return std::ranges::all_of(next.moves(opponent(she)), [&](Vertex u) {
      NaiveGame reply = next;
      reply.play(opponent(she), u);
      return naive_greedy_wins(reply, she, free_ties);
    });
  });
}

void expect_greedy_loses(NaiveGame game, Player she, const std::vector<Vertex>& line) {
  ASSERT_EQ(line.size() % 2, 0U);
  for (std::size_t k = 0; k < line.size(); k += 2) {
    ASSERT_EQ(naive_greedy_moves(game, she, false), std::vector{line[k]});
    game.play(she, line[k]);
    ASSERT_TRUE(game.legal(opponent(she), line[k + 1]));
    game.play(opponent(she), line[k + 1]);
  }
  EXPECT_TRUE(game.moves(she).empty());
}

TEST(Greedy, ExaminationAgreesWithItsDefinition) {
  testing::Random random(1);
  std::map<std::pair<bool, bool>, int> seen;
  for (int round = 0; round < 600; ++round) {
    const auto board = testing::random_board(random, 1 + below(random, 11), 10 + below(random, 30),
                                             round % 3 * 20);
    SCOPED_TRACE(testing::describe(board));
    const Player she = round % 2 == 0 ? Player::left : Player::right;
    const game::Position position(board);
    const NaiveGame game(board);
    base::Budget budget({.threads = 1, .memory_bytes = 1 << 30});
    const bool wins = naive_greedy_wins(game, she, false);
    const bool could_win = naive_greedy_wins(game, she, true);
    ++seen[{wins, could_win}];
    for (const bool shortcuts : {true, false}) {
      const auto line = play::line_that_beats_greedy(position, she, budget, shortcuts);
      ASSERT_EQ(!line, wins);
      if (line) expect_greedy_loses(game, she, *line);
      ASSERT_EQ(play::greedy_wins_with_best_ties(position, she, budget, shortcuts), could_win);
    }
  }
  EXPECT_EQ(seen.size(), 3U) << "wins, losses, and losses that other ties would save";
}

TEST(Greedy, ShortcutsChangeNothingOnLargerBoards) {
  testing::Random random(2);
  for (int round = 0; round < 80; ++round) {
    const auto board = testing::random_board(random, 14, 8 + below(random, 12), 30);
    const game::Position position(board);
    base::Budget budget({.threads = 1, .memory_bytes = 1 << 30});
    EXPECT_EQ(play::line_that_beats_greedy(position, Player::left, budget, true),
              play::line_that_beats_greedy(position, Player::left, budget, false))
        << testing::describe(board);
  }
}

TEST(Greedy, TakesBoardsWiderThanAWordAndKnowsItsLimit) {
  EXPECT_EQ(examine_greedy(Board::parse("star:100")).left_first.wins, true);
  const GreedyReport report = examine_greedy(Board::parse("star:600"));
  EXPECT_FALSE(report.left_first.wins.has_value());
  EXPECT_NE(report.limit.find("512"), std::string::npos);
}

TEST(Match, AdviceAndVerdictsAgreeWithTheNaiveSolverWhateverIsPlayed) {
  testing::Random random(3);
  const Limits limits{.threads = 1, .memory_bytes = 1 << 30};
  for (int round = 0; round < 150; ++round) {
    Match match(Board(testing::random_board(random, 2 + below(random, 9), 30, round % 2 * 25)),
                round % 4 < 2 ? Player::left : Player::right);
    while (!match.winner()) {
      const Board board = match.board();
      SCOPED_TRACE(testing::describe(board.marked()));
      const graph::Graph& graph = board.marked().graph;
      const auto winning = names_of(graph, NaiveSolver(board.marked()).winning_moves(match.turn()));
      ASSERT_EQ(match.legal_moves(),
                names_of(graph, NaiveGame(board.marked()).moves(match.turn())));
      const Advice advice = match.advise(limits);
      ASSERT_EQ(advice.wins, !winning.empty());
      ASSERT_EQ(std::ranges::count(winning, advice.move), winning.empty() ? 0 : 1);
      const Verdicts verdicts = match.judge(limits);
      ASSERT_EQ(verdicts.winning, winning);
      ASSERT_EQ(verdicts.losing.size() + winning.size(), match.legal_moves().size());

      match.play(below(random, 3) == 0 ? any_move(match, random) : advice.move);
      if (below(random, 6) == 0) match.undo();
    }
  }
}

/// By the canonical forms.
void expect_greatest_margin(const Match& match, const std::string& move) {
  const Valuation valuation = value(match.board(), {.all_moves = true}, {.threads = 1});
  const auto& moves = match.turn() == Player::left ? *valuation.left_moves : *valuation.right_moves;
  EXPECT_EQ(std::ranges::find(moves, move, &MoveValue::move)->margin,
            std::ranges::max(moves, {}, &MoveValue::margin).margin);
}

TEST(Solve, LinesAndRefutationsAgreeWithTheNaiveSolver) {
  testing::Random random(6);
  for (int round = 0; round < 120; ++round) {
    const Board board(testing::random_board(random, 1 + below(random, 11), 25, round % 2 * 25));
    SCOPED_TRACE(testing::describe(board.marked()));
    const Solution solution = solve(
        board, {.all_moves = true, .search_only = round % 3 == 0, .line = true}, {.threads = 1});
    for (const auto& [starter, first] :
         {std::pair{Player::left, solution.left_first}, {Player::right, solution.right_first}}) {
      Match match(board, starter);
      const auto mover_wins = [&] {
        return NaiveSolver(match.board().marked()).wins(match.turn());
      };
      ASSERT_EQ(first.refutations->size() + first.winning_moves->size(),
                match.legal_moves().size());
      for (const auto& [move, reply] : *first.refutations) {
        match.play(move);
        match.play(reply);
        ASSERT_FALSE(mover_wins());
        match = Match(board, starter);
      }

      const Player winner = *first.wins ? starter : opponent(starter);
      ASSERT_TRUE(!first.move || first.line->front() == first.move);
      for (const std::string& move : *first.line) {
        ASSERT_EQ(mover_wins(), match.turn() == winner);
        if (match.turn() != winner) {
          expect_greatest_margin(match, move);
          expect_greatest_margin(match, match.advise({.threads = 1}).move);
        }
        match.play(move);
      }
      ASSERT_EQ(match.winner(), winner);
    }
  }
}

TEST(Lookahead, BeatsGreedyPlayFromBothSides) {
  const Board board = Board::parse("tri:9,9").with({.remove = {"1,1 2,5 7,3 4,4"}});
  for (const Player she : {Player::left, Player::right}) {
    game::Position position(board.marked());
    Player mover = Player::left;
    for (; auto move = play::greedy_move(position, mover); mover = opponent(mover)) {
      base::Budget budget({.threads = 1});
      budget.limit_nodes(1000);
      if (mover == she)
        std::ignore = base::until_limit([&] { play::look_ahead(position, she, budget, move); });
      ASSERT_TRUE(position.may_colour(mover, *move));
      position.play(mover, *move);
    }
    EXPECT_NE(mover, she);
  }
}

TEST(Greedy, AQueueKeptThroughAGameChoosesAsAFreshOneDoes) {
  testing::Random random(5);
  for (int round = 0; round < 100; ++round) {
    const graph::MarkedGraph board = testing::random_board(random, 30, 10, round % 2 * 25);
    game::Position position(board);
    play::GreedyQueue queue(position, Player::left);
    for (Player mover = Player::left;; mover = opponent(mover)) {
      ASSERT_EQ(queue.best(position), play::greedy_move(position, Player::left));
      const auto moves = position.options(mover);
      if (moves.empty()) break;
      position.play(mover, moves[below(random, static_cast<int>(moves.size()))]);
    }
  }
}

TEST(Match, NeverLosesTheOpenCaseAsFirstPlayer) {
  testing::Random random(4);
  for (const Player engine : {Player::left, Player::right}) {
    const Match start(Board::parse("tri:101,3+R2+R3"), engine);
    for (int round = 0; round < 15; ++round) {
      Match match = start;
      while (!match.winner()) {
        if (match.turn() == engine) {
          const Advice advice = match.advise({.threads = 1, .memory_bytes = 1 << 30});
          ASSERT_EQ(advice.method, "window");
          match.play(advice.move);
        } else if (round % 3 == 0) {
          const Board board = match.board();
          match.play(board.marked().graph.name(
              play::greedy_move(game::Position(board.marked()), match.turn()).value()));
        } else {
          match.play(any_move(match, random));
        }
      }
      EXPECT_EQ(match.winner(), engine);
    }
  }
}

TEST(Match, GuessesAtALimitAndStopsWhenCancelled) {
  const Match match(Board::parse("tri:9,9").with({.remove = {"1,1 2,5 7,3 4,4"}}));
  const Advice advice = match.advise({.seconds = 1e-9});
  EXPECT_EQ(advice.method, "greedy");
  EXPECT_FALSE(advice.wins.has_value());
  EXPECT_NE(advice.limit.find("time limit"), std::string::npos);
  EXPECT_THROW(std::ignore = match.advise({.cancelled = [] { return true; }}), Cancelled);
}

TEST(Match, SaysWhyAMoveIsIllegalAndStaysAsItWas) {
  Match match(Board::parse("path:6").with({.tint_left = {"5"}, .remove = {"6"}}));
  EXPECT_THROW(match.undo(), InputError);
  match.play("2");
  for (const auto& [move, reason] :
       std::map<std::string, std::string>{{"2", "already blue"},
                                          {"3", "next to the blue vertex '2'"},
                                          {"5", "tinted for Left"},
                                          {"6", "removed"},
                                          {"7", "no vertex '7'"}}) {
    try {
      match.play(move);
      ADD_FAILURE() << move;
    } catch (const InputError& error) {
      EXPECT_NE(std::string(error.what()).find(reason), std::string::npos) << error.what();
    }
  }
  EXPECT_EQ(match.moves(), std::vector<std::string>{"2"});
}

}  // namespace
}  // namespace snortlab
