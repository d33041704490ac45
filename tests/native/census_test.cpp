#include "snortlab/census.hpp"

#include <gtest/gtest.h>
#include <unistd.h>

#include <filesystem>

#include "support/boards.hpp"

namespace snortlab {
namespace {

/// The same boards every time.
CensusInput random_boards(int count) {
  return {.next_board = [count, random = testing::Random(1)]() mutable -> std::optional<Board> {
    if (count-- <= 0) return std::nullopt;
    return Board(testing::random_board(random, 4 + testing::below(random, 7), 40, 10));
  }};
}

std::vector<CensusRow> rows_of(const CensusInput& input, const CensusOptions& options, int threads,
                               CensusSummary* summary = nullptr) {
  std::vector<CensusRow> rows;
  const CensusSummary result = census(
      input, options, [&](const CensusRow& row) { rows.push_back(row); }, {.threads = threads});
  if (summary != nullptr) *summary = result;
  return rows;
}

class CensusWithStore : public ::testing::Test {
 protected:
  void TearDown() override { std::filesystem::remove(options_.store); }

  CensusOptions options_{
      .fields = {"line,graph6,outcome,temperature"},
      .where = "edges > 3",
      .store = ::testing::TempDir() + "census-" + std::to_string(getpid()) + ".db"};
};

TEST(Census, GivesTypedRowsOfAFamily) {
  const CensusInput input{.source = "path:n", .n = "2..4"};
  const CensusOptions options{.fields = {"n", "temperature,bipartite", "value"}};
  const std::vector<CensusRow> expected{
      {"2", "1", "true", "+-1"}, {"3", "2", "true", "+-2"}, {"4", "3/2", "true", "+-{2|1}"}};
  EXPECT_EQ(rows_of(input, options, 2), expected);
  std::string types;
  for (const CensusField& field : census_fields(input, options)) types += field.type + " ";
  EXPECT_EQ(types, "integer number boolean game ");
}

TEST(Census, ThreadsKeepTheOrder) {
  const CensusOptions options{.fields = {"line,graph6,value"}};
  const auto rows = rows_of(random_boards(500), options, 1);
  ASSERT_EQ(rows.size(), 500);
  EXPECT_EQ(rows.back()[0], "500");
  EXPECT_EQ(rows_of(random_boards(500), options, 5), rows);
}

TEST(Census, TheCallersExceptionsPassThrough) {
  const auto refuse = [](const CensusRow&) { throw std::domain_error("enough"); };
  EXPECT_THROW(census(random_boards(1'000'000'000), {}, refuse), std::domain_error);
  const CensusInput broken{.next_board = []() -> Board { throw std::domain_error("broken"); }};
  EXPECT_THROW(rows_of(broken, {}, 2), std::domain_error);
}

TEST(Census, CancellingEndsAnEndlessRun) {
  int rows = 0;
  const CensusSummary summary =
      census(random_boards(1'000'000'000), {}, [&](const CensusRow&) { ++rows; },
             {.threads = 2, .cancelled = [&] { return rows > 10; }});
  EXPECT_EQ(summary.limit, "interrupted");
  EXPECT_EQ(summary.boards, rows);
}

TEST_F(CensusWithStore, ChunksResumeAndGiveTheSameRows) {
  const auto remaining = [&] {
    CensusChunks chunks(random_boards(100), options_, 30);
    std::vector<std::string> all;
    while (const auto chunk = chunks.next()) all.push_back(*chunk);
    return all;
  };
  const auto first = remaining();
  ASSERT_EQ(first.size(), 4);
  CensusChunks client(random_boards(0), options_, 30);
  for (const int k : {3, 1, 1}) client.commit(answer_census_chunk(first[k]));
  const auto second = remaining();
  EXPECT_EQ(second.size(), 2);
  for (const std::string& chunk : second) client.commit(answer_census_chunk(chunk));
  EXPECT_TRUE(remaining().empty());

  CensusSummary summary;
  const auto rows = rows_of(random_boards(100), options_, 2, &summary);
  EXPECT_EQ(summary.from_store, 100);
  EXPECT_EQ(rows, rows_of(random_boards(100), {options_.fields, options_.where}, 1));
}

TEST_F(CensusWithStore, ChunksOfVersionOneAreRead) {
  const std::string settings = " 1\ngraph6,outcome,temperature\nedges > 3\n";
  const std::string answer = answer_census_chunk("snortlab chunk" + settings + "0\nfile\nC~\n");
  EXPECT_EQ(answer, "snortlab answer" + settings + "C~\t1\t\t\tC~\t6\tN\t3\n");
  CensusChunks client(random_boards(0), options_, 1);
  EXPECT_THROW(client.commit(answer.substr(0, answer.size() - 1)), InputError);
  EXPECT_THROW(client.commit("snortlab answer 1\noutcome\n\n"), InputError);
  EXPECT_THROW(answer_census_chunk("snortlab chunk 2\n"), InputError);
}

}  // namespace
}  // namespace snortlab
