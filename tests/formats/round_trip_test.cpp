#include <gtest/gtest.h>

#include <map>
#include <set>

#include "formats/read.hpp"
#include "formats/writers.hpp"
#include "graph/removal.hpp"
#include "graph/syntax.hpp"
#include "support/boards.hpp"

namespace snortlab::formats {
namespace {

using testing::below;

/// Each vertex's marks and neighbours, by name or else by position.
auto content(const graph::MarkedGraph& board, bool by_name) {
  const auto label = [&](Vertex v) { return by_name ? board.graph.name(v) : std::to_string(v); };
  std::map<std::string, std::pair<int, std::set<std::string>>> result;
  for (Vertex v = 0; v < board.graph.size(); ++v) {
    result[label(v)].first = board.marks[v];
    for (const Vertex u : board.graph.neighbours(v)) result[label(v)].second.insert(label(u));
  }
  return result;
}

graph::MarkedGraph with_awkward_names(const graph::MarkedGraph& board, testing::Random& random) {
  std::vector<std::string> names{"<b>&\"", "a_1%",     "\\input{x}", "=1+1",     "Zoë",   "'=1",
                                 "'",      "-1",       "-a",         "@",        "0",     "1",
                                 "2",      "source",   "target",     "a b",      "a,b",   "a;b",
                                 "a|b",    "#x",       "a:",         "2:(4,2)",  "(1,2)", "{}",
                                 "[",      ")",        "--",         "p",        "e",     "c",
                                 "graph",  "Bg",       ".",          "tri",      "1 2",   "//",
                                 "node1",  "node2",    "N=3",        "sep=",     "a #",   "x: y",
                                 "&amp;",  "a\u00A0b", "a\u200Bb",   "\uFEFF",   "a–b",   "a-b",
                                 "3.",     "grid:4,4", "graph6",     "vertices", "edges", "dl",
                                 "n=4",    "g",        "NA",         "Total",    "a",     "A",
                                 "from",   "to",       "board",      "1e5",      "True"};
  std::vector<std::string> chosen;
  while (chosen.size() < board.graph.size()) {
    std::swap(names[below(random, static_cast<int>(names.size()))], names.back());
    chosen.push_back(names.back());
    names.pop_back();
  }
  graph::MarkedGraph renamed(graph::Graph(chosen, board.graph.edges()));
  renamed.marks = board.marks;
  return renamed;
}

/// With the format told, and with only the content to go by.
void expect_round_trip(const graph::MarkedGraph& board, Format format, bool by_name) {
  const std::string text = write_board(board, format);
  SCOPED_TRACE(text);
  for (const std::string_view told : {name_of(format), std::string_view()}) {
    try {
      ASSERT_EQ(content(read(text, told, {}, 64).board, by_name), content(board, by_name));
    } catch (const InputError& error) {
      FAIL() << error.what();
    }
  }
}

TEST(RoundTrip, RandomGraphsKeepTheirEdgesAndIsolatedVertices) {
  testing::Random random(1);
  for (int trial = 0; trial < 150 && !HasFailure(); ++trial) {
    const auto board = testing::random_board(random, below(random, trial % 10 == 0 ? 70 : 6),
                                             below(random, 60), 0);
    for (const Format format :
         {Format::graph6, Format::sparse6, Format::matrix, Format::dimacs, Format::counted_edges})
      expect_round_trip(board, format, false);
    for (const Format format : {Format::edges, Format::csv, Format::adjlist, Format::pairs})
      expect_round_trip(board, format, true);
  }
}

TEST(RoundTrip, NamesAndTintsSurvive) {
  testing::Random random(2);
  for (int trial = 0; trial < 1000 && !HasFailure(); ++trial) {
    auto board = with_awkward_names(testing::random_board(random, below(random, 6), 40, 0), random);
    for (const Format format : {Format::edges, Format::csv, Format::adjlist, Format::pairs})
      expect_round_trip(board, format, true);
    if (board.graph.size() > 0) board.marks[0] = graph::left_stone;
    for (Vertex v = 1; v < board.graph.size(); ++v)
      board.marks[v] = static_cast<std::uint8_t>(graph::left_tint * below(random, 4));
    for (const Format format : {Format::dot, Format::graphml, Format::json})
      expect_round_trip(board, format, true);
  }
}

TEST(RoundTrip, PatchesOfLattices) {
  testing::Random random(3);
  for (int trial = 0; trial < 30 && !HasFailure(); ++trial) {
    for (const char* const syntax : {"tri:4,3", "grid:2,5", "king:3,3", "hexagon:3", "tri:1,1"}) {
      auto board = graph::parse_board(syntax);
      testing::add_random_tints(random, board, 30);
      for (auto& marks : board.marks) marks = below(random, 4) == 0 ? +graph::removed : marks;
      expect_round_trip(graph::without_removed(board), Format::picture, true);
    }
  }
}

TEST(RoundTrip, AFormatThatCannotHoldABoardSaysSo) {
  const auto tinted = testing::tinted_board("path:3", ".b.");
  for (const Format format : {Format::graph6, Format::csv, Format::matrix, Format::picture})
    EXPECT_THROW(write_board(tinted, format), InputError);
  EXPECT_THROW(write_board(graph::parse_board("knight:3,3"), Format::picture), InputError);
  EXPECT_THROW(write_board(graph::parse_board("tri:2,2"), Format::grid_picture), InputError);
  EXPECT_THROW(write_board(graph::parse_board("edges:a\\"), Format::dot), InputError);
  for (const char* const syntax : {"edges:a\uFFFF", "edges:\uFFFE-b", "edges:a\x1B"})
    EXPECT_THROW(write_board(graph::parse_board(syntax), Format::graphml), InputError);
}

TEST(RoundTrip, EveryReaderAndWriterKeepsToTheLimits) {
  const auto board = graph::parse_board("grid:60,60");
  // A budget counts 16 MB for the process itself.
  const Limits tight{.memory_bytes = (std::size_t{16} << 20) + 250'000};
  const Limits interrupted{.cancelled = [] { return true; }};
  for (const std::string& name : format_names()) {
    if (name == "tri-picture") continue;
    SCOPED_TRACE(name);
    const std::string text = write_board(board, format_named(name));
    const auto read_within = [&](const Limits& limits) {
      base::Budget budget(limits);
      GraphFile(text_bytes(text), hints_for({}, name, graphviz::read_dot), budget).read_one();
    };
    EXPECT_THROW(read_within(interrupted), Cancelled);
    if (name != "sparse6") {
      EXPECT_THROW(read_within(tight), LimitReached);
    }
    base::Budget budget(interrupted);
    EXPECT_THROW(write_board(board, format_named(name), budget), Cancelled);
  }
}

}  // namespace
}  // namespace snortlab::formats
