// Whatever the checker accepts must be true. The naive solver is the judge.

#include <gtest/gtest.h>

#include "certificate_io/json.hpp"
#include "prover/players.hpp"
#include "shorten/revision.hpp"

namespace snortlab::prove {
namespace {

using graph::MarkedGraph;
using testing::below;
using testing::Random;

BoardPointer shared(MarkedGraph board) {
  return std::make_shared<const MarkedGraph>(std::move(board));
}

/// By the strategy search alone. `frame` gives the stretches and the mirror.
std::optional<check::Win> search_win(const MarkedGraph& board, Player starter, Attempt frame,
                                     Shortcuts shortcuts = {}) {
  base::Budget budget(Limits{.threads = 1, .memory_bytes = 1 << 30});
  const game::Position position(board);
  const auto search = [&] {
    return AttemptSearch(position, starter, frame, budget, shortcuts).take_turn({}).answer;
  };
  auto win = search();
  for (Vertex v = 0; v < board.graph.size() && !win; ++v) {
    frame.first_move = v;
    win = search();
  }
  return win;
}

std::optional<check::BoardCertificate> searched(const BoardPointer& board, const Attempt& frame,
                                                Shortcuts shortcuts = {}) {
  const auto left = search_win(*board, Player::left, frame, shortcuts);
  const auto right = search_win(*board, Player::right, frame, shortcuts);
  if (!left || !right) return std::nullopt;
  return check::BoardCertificate{
      board, outcome_of(left->first_move.has_value(), right->first_move.has_value()), left, right};
}

/// Pairs vertex 2k with 2k + 1.
std::vector<Vertex> neighbouring_numbers(Vertex size) {
  std::vector<Vertex> mirror(size, no_vertex);
  for (Vertex v = 0; v < size / 2 * 2; ++v) mirror[v] = v ^ 1;
  return mirror;
}

/// The first vertices are two stretches, the even and the odd ones. Most edges come in mirror
/// pairs.
std::pair<BoardPointer, Attempt> board_with_stretches(Random& random) {
  const Vertex in_stretches = 2 * (1 + below(random, 3));
  const Vertex size = in_stretches + 2 + below(random, 5);
  Attempt frame{.mirror = neighbouring_numbers(size)};
  std::vector<graph::Edge> edges;
  for (Vertex v = 0; v < size; ++v) {
    if (v < in_stretches && v % 2 == 0) frame.stretches.emplace_back(v, v + 1);
    for (Vertex u = 0; u < v; ++u) {
      const bool in_stretch = v < in_stretches;
      if ((in_stretch && u % 2 != v % 2) || below(random, 100) >= 20) continue;
      edges.emplace_back(u, v);
      if (frame.mirror[v] != no_vertex && (in_stretch || below(random, 4) > 0))
        edges.emplace_back(u ^ 1, v ^ 1);
    }
  }
  MarkedGraph board(graph::Graph::numbered(size, edges));
  testing::add_random_tints(random, board, below(random, 2) * 25);
  return {shared(std::move(board)), frame};
}

class Mutator {
 public:
  explicit Mutator(Random& random) : random_(random) {}

  void mutate(check::BoardCertificate& certificate) {
    size_ = static_cast<int>(certificate.board->graph.size());
    auto& win = pick(2) == 0 ? certificate.left_first : certificate.right_first;
    const int kind = pick(20);
    if (kind == 0) certificate.outcome = static_cast<Outcome>("NPLR"[pick(4)]);
    if (kind == 1) std::swap(certificate.left_first, certificate.right_first);
    if (kind == 2) win.reset();
    if (kind >= 3 && kind < 11) certificate.board = changed(*certificate.board);
    if (!win) return;
    if (kind == 11) win->first_move = pick(3) == 0 ? std::nullopt : std::optional(vertex());
    if (kind == 12) mutate(win->stretches);
    if (kind > 12) std::visit([&](auto& play) { mutate(play); }, win->play);
  }

 private:
  int pick(std::size_t bound) { return below(random_, static_cast<int>(bound)); }
  Vertex vertex() { return pick(size_); }

  BoardPointer changed(const MarkedGraph& board) {
    std::vector<graph::Edge> edges = board.graph.edges();
    const graph::Edge edge{vertex(), vertex()};
    const bool retint = edge.first >= edge.second;
    if (!retint && std::erase(edges, edge) == 0) edges.push_back(edge);
    MarkedGraph result(graph::Graph::numbered(size_, edges));
    result.marks = board.marks;
    if (retint) result.marks[vertex()] = static_cast<std::uint8_t>(pick(3) * graph::left_tint);
    return shared(std::move(result));
  }

  template <class Item, class Make>
  void mutate_list(std::vector<Item>& items, Make make) {
    if (!items.empty() && pick(3) > 0) items.erase(items.begin() + pick(items.size()));
    if (pick(3) > 0) items.push_back(make());
  }

  void mutate(check::Pairs& pairs) {
    mutate_list(pairs, [&] { return graph::Edge(vertex(), vertex()); });
  }
  void mutate(check::Pairing& pairing) { mutate(pairing.answers); }
  void mutate(check::Split& split) {
    if (pick(2) == 0) mutate(split.ignored_edges);
    mutate_list(pick(2) == 0 ? split.ignored : split.halves[pick(2)], [&] { return vertex(); });
  }

  void mutate(check::Strategy& strategy) {
    const auto index = [&] { return static_cast<check::Place>(pick(size_)); };
    const auto other = [&] { return static_cast<std::uint32_t>(pick(strategy.nodes.size())); };
    check::Node& node = strategy.nodes[other()];
    const auto flip = [&](check::Mask& mask) {
      mask = check::Mask(std::array{mask.word(0) ^ std::uint64_t{1} << index()});
    };
    const int kind = pick(7);
    if (kind == 0) flip(node.mine);
    if (kind == 1) flip(node.theirs);
    if (kind == 2) node.spare = static_cast<std::int16_t>(node.spare + 2 * pick(2) - 1);
    if (kind == 3) node.reason = check::Node::Parts{other(), other()};
    if (kind == 4) mutate_list(strategy.vertices, [&] { return vertex(); });
    if (kind < 5) return;
    if (auto* answers = std::get_if<check::Node::Answers>(&node.reason))
      mutate_list(*answers, [&] { return std::pair(index(), index()); });
    if (auto* centres = std::get_if<check::Node::Centres>(&node.reason))
      mutate_list(*centres, index);
    if (auto* replies = std::get_if<check::Node::Replies>(&node.reason))
      mutate_list(*replies, [&] {
        return check::Reply{pick(4) == 0 ? std::nullopt : std::optional(index()), other()};
      });
  }

  Random& random_;
  int size_ = 0;
};

struct Tally {
  int accepted = 0;
  int rejected = 0;
};

void expect_true_if_accepted(const check::BoardCertificate& original, Random& random,
                             Tally& tally) {
  ASSERT_EQ(fault_of(original), "") << check::to_json(original);
  const Outcome truth = testing::NaiveSolver(*original.board).outcome();
  ASSERT_EQ(original.outcome, truth) << check::to_json(original);
  for (int trial = 0; trial < 30; ++trial) {
    check::BoardCertificate mutant = original;
    for (int k = 0; k <= trial % 2; ++k) Mutator(random).mutate(mutant);
    const bool accepted = fault_of(mutant).empty();
    ++(accepted ? tally.accepted : tally.rejected);
    if (!accepted) continue;
    ASSERT_EQ(mutant.outcome, mutant.board == original.board
                                  ? truth
                                  : testing::NaiveSolver(*mutant.board).outcome())
        << check::to_json(mutant);
    // The claim might be true by luck, so the strategy itself has to win too.
    for (const Player starter : {Player::left, Player::right})
      ASSERT_TRUE(beats_everyone({*mutant.board, starter, win_of(mutant, starter)}))
          << check::to_json(mutant);
  }
}

TEST(StrategySearch, AgreesWithTheNaiveSolverWithEachShortcutOnAndOff) {
  Random random(1);
  for (int trial = 0; trial < scaled(640); ++trial) {
    const auto board = shared(testing::random_board(random, 1 + trial % 11, 25, trial % 3 * 20));
    const Shortcuts shortcuts{(trial & 1) == 0, (trial & 2) == 0,  (trial & 4) == 0,
                              (trial & 8) == 0, (trial & 16) == 0, (trial & 32) == 0};
    const auto certificate =
        searched(board, {.mirror = neighbouring_numbers(board->graph.size())}, shortcuts);
    ASSERT_TRUE(certificate) << testing::describe(*board);
    ASSERT_EQ(fault_of(*certificate), "") << testing::describe(*board);
    ASSERT_EQ(certificate->outcome, testing::NaiveSolver(*board).outcome())
        << testing::describe(*board);
    for (const Player starter : {Player::left, Player::right})
      ASSERT_TRUE(beats_everyone({*board, starter, win_of(*certificate, starter)}));
  }
}

TEST(StrategySearch, NoShortcutChangesWhoWinsAWindow) {
  Random random(2);
  for (int trial = 0; trial < scaled(1000); ++trial) {
    const auto [board, frame] = board_with_stretches(random);
    const auto with = search_win(*board, Player::left, frame);
    const auto without =
        search_win(*board, Player::left, frame, {false, false, false, false, false, false});
    ASSERT_EQ(with.has_value(), without.has_value()) << testing::describe(*board);
    ASSERT_TRUE(!with || with->first_move == without->first_move) << testing::describe(*board);
  }
}

TEST(Soundness, MutatedCertificatesOfSmallBoards) {
  Random random(3);
  base::Budget budget(Limits{.threads = 1});
  Tally tally;
  for (int trial = 0; trial < scaled(400); ++trial) {
    const auto board = shared(testing::random_board(random, 2 + trial % 8, 30, trial % 3 * 20));
    expect_true_if_accepted(trial % 2 == 0 ? prove_board(board, budget) : *searched(board, {}),
                            random, tally);
  }
  EXPECT_GT(tally.accepted, scaled(1000));
  EXPECT_GT(tally.rejected, scaled(5000));
}

TEST(Soundness, MutatedSplits) {
  Random random(4);
  base::Budget budget(Limits{.threads = 1});
  Tally tally;
  for (int trial = 0; trial < 20; ++trial) {
    expect_true_if_accepted(prove_split(shared(testing::tinted_board("path:8")), {3, {4}}, budget),
                            random, tally);
    expect_true_if_accepted(
        prove_split(shared(testing::tinted_board("cycle:7", "b.....b")), {3, {}, {{0, 6}}}, budget),
        random, tally);
  }
  EXPECT_GT(tally.rejected, 500);
}

TEST(Soundness, WindowsOnRandomGraphsWithTwoStretches) {
  Random random(5);
  Tally tally;
  int windows = 0;
  int tinted = 0;
  for (int trial = 0; trial < scaled(1200); ++trial) {
    const auto [board, frame] = board_with_stretches(random);
    const auto certificate = searched(board, frame);
    if (!certificate) continue;
    ++windows;
    if (board->has_marks()) ++tinted;
    expect_true_if_accepted(*certificate, random, tally);
  }
  EXPECT_GT(windows, scaled(200));
  EXPECT_GT(tinted, scaled(50));
  EXPECT_GT(tally.accepted, scaled(500));
  EXPECT_GT(tally.rejected, scaled(3000));
}

/// The claim that Left wins moving second by one count of stars, with random centres, and with a
/// few of the options and spare moves wrong.
check::Win random_stars(const MarkedGraph& board, const check::Pairs& stretches, Random& random) {
  const game::Position position(board);
  const std::vector<Vertex> copy = partners(board.graph.size(), stretches);
  const std::vector<bool> frontier = frontier_of(board.graph, copy);
  check::Strategy strategy;
  FinitePosition<game::BitSet<1>> claim{{}, below(random, 4) == 0 ? below(random, 5) - 2 : 0};
  check::Node::Centres centres;
  for (Vertex v = 0; v < board.graph.size(); ++v) {
    if (copy[v] != no_vertex && !frontier[v]) continue;
    const auto place = static_cast<check::Place>(strategy.vertices.size());
    strategy.vertices.push_back(v);
    if (position.may_colour(Player::left, v) && !frontier[v] && below(random, 8) > 0)
      claim.mine.insert(place);
    if (position.may_colour(Player::right, v) && below(random, frontier[v] ? 2 : 12) > 0)
      claim.theirs.insert(place);
    if (below(random, 3) == 0)
      centres.insert(centres.begin() + below(random, 1 + static_cast<int>(centres.size())), place);
  }
  strategy.nodes.push_back(claim.node());
  strategy.nodes.back().reason = centres;
  return {std::nullopt, stretches, strategy};
}

TEST(Soundness, RandomCountsOfStars) {
  Random random(7);
  std::array<int, 2> accepted{};
  for (int trial = 0; trial < scaled(1000); ++trial) {
    const auto [plain, frame] = board_with_stretches(random);
    const bool in_window = trial % 2 == 1;
    MarkedGraph board = in_window ? *plain : testing::random_board(random, 4 + trial % 7, 15, 0);
    for (std::size_t v = in_window ? 2 * frame.stretches.size() : 0; v < board.graph.size(); ++v)
      board.marks[v] = std::array<std::uint8_t, 4>{0, graph::left_tint, graph::left_tint,
                                                   graph::right_tint}[below(random, 4)];
    // Without some tints in the stretches, nearly every window has a threat.
    for (const auto& [a, b] : frame.stretches)
      for (const Vertex v : {a, b})
        if (in_window) board.marks[v] = below(random, 3) == 0 ? 0 : graph::left_tint;
    for (int claim = 0; claim < 20; ++claim) {
      const check::Win win =
          random_stars(board, in_window ? frame.stretches : check::Pairs(), random);
      try {
        check::verify(board, Player::right, win, base::unlimited());
      } catch (const check::Refuted&) {
        continue;
      }
      ++accepted[in_window];
      ASSERT_FALSE(testing::NaiveSolver(board).wins(Player::right)) << testing::describe(board);
      ASSERT_TRUE(beats_everyone({board, Player::right, win})) << testing::describe(board);
      break;
    }
  }
  EXPECT_GT(accepted[0], scaled(50));
  EXPECT_GT(accepted[1], scaled(20));
}

TEST(Revision, KeepsAWinValidAndNeverLengthensIt) {
  Random random(8);
  std::size_t before = 0;
  std::size_t after = 0;
  for (int trial = 0; trial < 150; ++trial) {
    auto [board, frame] = board_with_stretches(random);
    if (trial % 5 == 0) {
      board = shared(testing::random_board(random, 11, 20, 20));
      frame = {};
    }
    // The plainest search leaves most to remove.
    const bool plain = trial % 2 == 0;
    const auto win =
        search_win(*board, Player::left, frame, {true, true, true, !plain, !plain, !plain});
    if (!win) continue;
    base::Budget budget(Limits{.threads = 1 + trial % 2});
    const check::Win shorter = revised(*board, Player::left, *win, budget);
    ASSERT_NO_THROW(check::verify(*board, Player::left, shorter, budget))
        << testing::describe(*board);
    ASSERT_TRUE(beats_everyone({*board, Player::left, shorter})) << testing::describe(*board);
    ASSERT_EQ(std::tie(shorter.first_move, shorter.stretches),
              std::tie(win->first_move, win->stretches));
    ASSERT_LE(diagrams(shorter), diagrams(*win));
    before += diagrams(*win);
    after += diagrams(shorter);
  }
  EXPECT_LT(3 * after, 2 * before);
}

TEST(Certificates, ReadBackAsWritten) {
  Random random(6);
  for (int trial = 0; trial < scaled(200); ++trial) {
    const auto [board, frame] = board_with_stretches(random);
    const auto certificate = searched(board, trial % 2 == 0 ? frame : Attempt());
    if (!certificate) continue;
    const std::string text = check::to_json(*certificate);
    const auto read = std::get<check::BoardCertificate>(check::from_json(text));
    EXPECT_EQ(fault_of(read), "");
    EXPECT_EQ(check::to_json(read), text);
  }
}

}  // namespace
}  // namespace snortlab::prove
