// The checker's rules for tables and for families: each term is needed, and what passes is true.

#include <gmock/gmock.h>

#include "certificate_io/json.hpp"
#include "certificate_io/segment_text.hpp"
#include "certificate_io/statement.hpp"
#include "check/checker.hpp"
#include "check/segment_family_rule.hpp"
#include "check/sum_rule.hpp"
#include "graph/syntax.hpp"
#include "periodic/family_temperatures.hpp"
#include "truth.hpp"

namespace snortlab::check {
namespace {

using testing::below;
using ::testing::HasSubstr;
using testing::Random;

constexpr int one = one_move;

std::string fault_of(const auto& work) {
  try {
    work();
    return "none";
  } catch (const Refuted& fault) {
    return fault.what();
  }
}

std::string fault_in(const SegmentTable& table) {
  return fault_of([&] { verify(table, base::unlimited()); });
}

SegmentTable table_of(const std::vector<std::pair<std::string, Bounds>>& rows,
                      std::vector<std::int32_t> switches = {}) {
  SegmentTable table{std::move(switches)};
  for (const auto& [segment, bounds] : rows) {
    table.entries.push_back({columns::segment_in(segment), std::uint32_t(table.bounds.size())});
    table.bounds.push_back(bounds);
  }
  return table;
}

FamilyCertificate temperatures_of(const std::string& name, const std::string& left_tints = "") {
  graph::Family family = graph::Family::parse(name);
  family.add(left_tints, graph::left_tint);
  base::Budget budget({.threads = 1, .memory_bytes = 1 << 30});
  return prove::prove_temperatures(family, budget).certificate;
}

/// With its segments changed.
FamilyCertificate altered(FamilyCertificate certificate, const auto& change) {
  const auto proof = std::make_shared<SegmentProof>(*certificate.segments);
  change(*proof);
  certificate.segments = proof;
  return certificate;
}

// An edge is {1|-1}, and an edge with one end tinted for Left is {1|0}.
const std::string edge = "grid oo";
const std::string tinted_edge = "grid oL";

TEST(SegmentRule, AcceptsTheWallsOfAnEdge) {
  EXPECT_EQ(fault_in(table_of({{edge,
                                {{Bound::mean, 0, one, 0},
                                 {Bound::second, 0, 0, -one},
                                 {Bound::first, 0, 0, one},
                                 {Bound::second, 1, 0, 0}}}},
                              {one})),
            "none");
}

TEST(SegmentRule, NeedsAReplyToEachOfHisMoves) {
  EXPECT_THAT(fault_in(table_of({{edge, {{Bound::mean, 0, one / 2, 0}}}})), HasSubstr("no reply"));
  EXPECT_THAT(fault_in(table_of({{edge, {{Bound::mean, 0, one, 0}, {Bound::second, 0, 0, 0}}}})),
              HasSubstr("no reply"));
}

TEST(SegmentRule, NeedsAMoveOfHersThatIsWorthTheTax) {
  // At the tax 3 each move of his leaves her 2, but the mean is 0.
  EXPECT_THAT(fault_in(table_of({{edge, {{Bound::mean, 0, 3 * one, one}}}})),
              HasSubstr("no move of hers"));
  EXPECT_THAT(fault_in(table_of({{edge, {{Bound::first, 0, 0, one + 1}}}})),
              HasSubstr("no move of hers"));
}

TEST(SegmentRule, NeedsAMeanBeforeAnySecond) {
  EXPECT_THAT(fault_in(table_of({{edge, {{Bound::second, 0, 3 * one, one}}}})), HasSubstr("mean"));
  EXPECT_THAT(fault_in(table_of({{edge, {{Bound::first, 0, 0, one}, {Bound::mean, 0, one, 0}}}})),
              HasSubstr("mean"));
}

TEST(SegmentRule, NeedsAReplyToHisMoveInASwitchFromEarlierBounds) {
  // After his move in the edge she takes {5|-5}. But if he takes that, she gets only 1 back.
  EXPECT_THAT(
      fault_in(table_of({{edge, {{Bound::mean, 0, one, 0}, {Bound::second, 1, 0, 0}}}}, {5 * one})),
      HasSubstr("switch"));
}

TEST(SegmentRule, NeedsEveryPartInTheTable) {
  // Her best move in four vertices leaves a spare move and a tinted edge, and his the negative.
  const std::pair<std::string, Bounds> path{"grid ooo 4", {{Bound::first, 0, one, 3 * one / 2}}};
  EXPECT_THAT(fault_in(table_of({path})), HasSubstr("no move of hers"));
  EXPECT_EQ(fault_in(table_of({path, {tinted_edge, {{Bound::mean, 0, one / 2, one / 2}}}})),
            "none");
}

TEST(SegmentRule, NeedsAWellFormedTable) {
  const Bounds sound{{Bound::mean, 0, one, 0}};
  EXPECT_THAT(fault_in(table_of({{edge, {{Bound::first, 0, -one, 0}}}})), HasSubstr("negative"));
  EXPECT_THAT(fault_in(table_of({{edge, {{Bound::first, 2, 0, 0}}}}, {one})), HasSubstr("lacks"));
  EXPECT_THAT(fault_in(table_of({{edge, sound}}, {2 * one, one})), HasSubstr("rise"));
  EXPECT_THAT(fault_in(table_of({{edge, sound}}, {-one})), HasSubstr("positive"));
  EXPECT_THAT(fault_in(table_of({{edge, sound}, {edge, sound}})), HasSubstr("twice"));
  SegmentTable table = table_of({{edge, sound}});
  table.repeats[0] = {2, 1};
  EXPECT_THAT(fault_in(table), HasSubstr("cannot repeat"));
  table.repeats[0] = {};
  table.entries[0].bounds = 1;
  EXPECT_THAT(fault_in(table), HasSubstr("lacks"));
  for (const std::string text : {"grid Lo", "grid oooo", "grid ooo", "grid ooo 2", "tri oo",
                                 "grid .oo", "grid oo/o", "grid-ring oo", "hex oo", "grid ox", ""})
    EXPECT_THROW(columns::segment_in(text), InputError) << text;
}

TEST(SumRule, LetsHerStartInOnlyOnePartAndCapsEachByItsMean) {
  const Bounds bounds{
      {Bound::mean, 0, one, 0}, {Bound::first, 0, 0, one}, {Bound::second, 0, 3 * one, 2 * one}};
  SumOfParts two_edges({});
  two_edges.add(bounds);
  two_edges.add(bounds);
  EXPECT_EQ(two_edges.moving_first(0, 0), 0);
  EXPECT_EQ(two_edges.moving_second(0, 0), -one);
  EXPECT_EQ(two_edges.moving_second(0, 5 * one), 0);
}

TEST(SumRule, TakesTheSwitchesThatAreLeftOverInTurn) {
  const std::vector<std::int32_t> switches{one, 2 * one, 5 * one};
  const SumOfParts nothing(switches);
  EXPECT_EQ(nothing.moving_first(0b111, 0), 4 * one);
  EXPECT_EQ(nothing.moving_second(0b111, 0), -4 * one);
  EXPECT_EQ(nothing.moving_second(0b110, 3 * one), -2 * one);
}

TEST(SegmentRule, DoesNotTrustThatTheTableRepeats) {
  // Each listed entry is true, and so is what they claim of the next few lengths.
  const SegmentTable whole = temperatures_of("path:n").segments->tables.front();
  ASSERT_EQ(whole.repeats[0].period, 6);
  for (const Repeat repeat :
       {Repeat{whole.repeats[0].from, 5}, {whole.repeats[0].from, 3}, {3, 6}}) {
    SegmentTable table = whole;
    table.repeats[0] = repeat;
    std::erase_if(table.entries, [&](const auto& entry) {
      return entry.segment.lengths[0] >= repeat.from + repeat.period;
    });
    EXPECT_THAT(fault_in(table), HasSubstr("in grid")) << repeat.from << " " << repeat.period;
  }
}

TEST(SegmentRule, ChecksLengthsUpToTwiceThePeriodsEnd) {
  // A move of his in the middle of a path leaves two long parts only if the path is twice as long.
  // Bounds that lose a little with each part hold until then, and no further.
  SegmentTable table = temperatures_of("path:n").segments->tables.front();
  const Repeat repeat = table.repeats[0];
  const auto lowered = [&](SegmentTable::Entry& entry) {
    Bounds bounds = table.bounds[entry.bounds];
    for (Bound& bound : bounds) bound.value -= 1;
    entry.bounds = static_cast<std::uint32_t>(table.bounds.size());
    table.bounds.push_back(bounds);
  };
  for (SegmentTable::Entry& entry : table.entries)
    if (entry.segment.lengths[0] >= repeat.from) lowered(entry);
  const std::string fault = fault_in(table);
  ASSERT_THAT(fault, HasSubstr("in grid"));
  const int length = columns::segment_in(fault.substr(3, fault.find(',') - 3)).lengths[0];
  EXPECT_GE(length, repeat.from + repeat.period);
}

TEST(SegmentFamilyRule, NeedsMembersThatOnlyGetLonger) {
  const auto fault_for = [](const std::string& name, const std::string& removed = "") {
    graph::Family family = graph::Family::parse(name);
    family.add(removed, graph::removed);
    return fault_of([&] { steady_from(family); });
  };
  EXPECT_EQ(fault_for("tri:n,3+kL1+kR2", "n-2,1"), "none");
  EXPECT_THAT(fault_for("knight:n,3"), HasSubstr("skip"));
  EXPECT_THAT(fault_for("tri:n,3+kR2", "k,1"), HasSubstr("order"));
  EXPECT_THAT(fault_for("tri:n,3", "1,n"), HasSubstr("row"));

  const FamilyCertificate late_mark = temperatures_of("path:n", "7");
  EXPECT_THAT(fault_of([&] {
                verify(altered(late_mark, [](SegmentProof& proof) { proof.from[0] = 11; }));
              }),
              HasSubstr("cannot repeat from"));
}

TEST(SegmentFamilyRule, UsesATableOnlyIfItsPeriodDividesTheMembers) {
  const FamilyCertificate paths = temperatures_of("path:n");
  const FamilyConclusion conclusion =
      verify(altered(paths, [](SegmentProof& proof) { proof.period[0] = 4; }));
  EXPECT_FALSE(conclusion.is_whole);
  for (const Estimate& estimate : conclusion.temperatures) EXPECT_EQ(estimate.step[0], 0);
}

TEST(SegmentFamilyRule, TakesABoardOnlyForTheSingleMemberThatItIs) {
  const FamilyCertificate paths = temperatures_of("path:n");
  const auto with_board = [&](int n, const std::string& name, Outcome outcome) {
    const BoardCertificate board{std::make_shared<graph::MarkedGraph>(graph::parse_board(name)),
                                 outcome, Win{0}};
    return fault_of([&] {
      verify(altered(paths, [&](SegmentProof& proof) { proof.boards = {{{n, 0}, board}}; }));
    });
  };
  EXPECT_EQ(with_board(1, "path:1", Outcome::next), "none");
  EXPECT_THAT(with_board(1, "path:1", Outcome::previous), HasSubstr("on path:1"));
  EXPECT_THAT(with_board(6, "path:1", Outcome::next), HasSubstr("not for the board"));
  EXPECT_THAT(with_board(paths.segments->from[0], "path:1", Outcome::next), HasSubstr("alone"));
}

TEST(SegmentFamilyRule, NeedsTheTablesToShowABoardsClass) {
  const auto tables =
      std::make_shared<std::vector<SegmentTable>>(temperatures_of("path:n").segments->tables);
  const auto fault_for = [&](const std::string& name, std::optional<Vertex> move) {
    return fault_of([&] {
      verify(graph::parse_board(name), Player::left, {.first_move = move, .segments = tables},
             base::unlimited());
    });
  };
  EXPECT_EQ(fault_for("path:999", 499), "none");
  EXPECT_THAT(fault_for("path:999", std::nullopt), HasSubstr("do not show"));
  EXPECT_THAT(fault_for("path:999 + path:999", 499), HasSubstr("do not show"));
  EXPECT_THAT(fault_for("tri:9,2", 4), HasSubstr("do not show"));
  EXPECT_THAT(fault_for("complete:3 + star:5", 0), HasSubstr("no sum of segments"));
}

/// One small change, mostly near the place in a table where it can still pass.
void alter(SegmentProof& proof, Random& random) {
  const auto any = [&](auto& list) -> auto& { return list[random() % list.size()]; };
  const int step =
      std::array{one, one / 2, one / 16, 1}[below(random, 4)] * (below(random, 3) == 0 ? -1 : 1);
  SegmentTable& table = any(proof.tables);
  Bounds& bounds = any(table.bounds);
  Bound bound = any(bounds);
  switch (below(random, 10)) {
    case 0:
      any(bounds).value += step;
      break;
    case 1:
      any(bounds).tax -= step;
      break;
    case 2:
      any(table.entries).bounds = any(table.entries).bounds;
      break;
    case 3:
      table.entries.erase(table.entries.begin() + below(random, int(table.entries.size())));
      break;
    case 4:
      proof.period[0] = 1 + below(random, 12);
      break;
    case 5:
      if (!table.switches.empty()) any(table.switches) += step;
      break;
    default:
      // A further bound harms no other, so it is accepted or refused on its own.
      bound.kind = below(random, 2) == 0 ? Bound::first : Bound::second;
      bound.value += below(random, 3) * step;
      bound.tax += below(random, 2) * step;
      bound.switches = static_cast<std::uint8_t>(below(random, 1 << table.switches.size()));
      bounds.push_back(bound);
  }
}

/// Says which of the small members the conclusion is wrong about, if any.
std::string member_at_fault(const graph::Family& family, const FamilyConclusion& conclusion,
                            std::map<int, Thermograph>& truths) {
  for (const bool is_mean : {false, true})
    for (const auto& estimate : is_mean ? conclusion.means : conclusion.temperatures)
      for (int n = estimate.first[0]; n <= 14; n += estimate.step[0] > 0 ? estimate.step[0] : 99) {
        if (!truths.contains(n)) truths[n] = testing::by_wall_search(family.member({n, 0}));
        const Dyadic truth = is_mean ? truths[n].mean : truths[n].temperature;
        if (truth < estimate.interval.least || truth > estimate.interval.greatest)
          return family.label({n, 0});
      }
  return "";
}

TEST(SegmentRule, WhateverItAcceptsOfAlteredCertificatesIsTrue) {
  Random random(4);
  testing::Forms forms;
  int accepted = 0;
  int refused = 0;
  for (const auto& [name, tints] : std::vector<std::pair<std::string, std::string>>{
           {"path:n", "1"}, {"cycle:n", ""}, {"tri:n,2", "1,1 1,2"}}) {
    // With the short segments alone, so that a change can be checked against canonical forms.
    const FamilyCertificate original =
        altered(temperatures_of(name, tints), [](SegmentProof& proof) {
          proof.from[0] = 12;
          for (SegmentTable& table : proof.tables) {
            table.repeats = {};
            std::erase_if(table.entries, [](const auto& entry) {
              return testing::board_of(entry.segment).graph.size() > 12;
            });
            std::vector<Bounds> used;
            for (auto& entry : table.entries) {
              used.push_back(table.bounds[entry.bounds]);
              entry.bounds = static_cast<std::uint32_t>(used.size() - 1);
            }
            table.bounds = used;
          }
        });
    std::map<int, Thermograph> truths;
    for (int round = 0; round < 250; ++round) {
      const FamilyCertificate changed =
          altered(original, [&](SegmentProof& proof) { alter(proof, random); });
      FamilyConclusion conclusion;
      if (fault_of([&] { conclusion = verify(changed); }) != "none") {
        ++refused;
        continue;
      }
      ++accepted;
      ASSERT_EQ(member_at_fault(changed.family, conclusion, truths), "") << to_json(changed);
      for (std::size_t k = 0; k < changed.segments->tables.size(); ++k) {
        const SegmentTable& table = changed.segments->tables[k];
        const SegmentTable& before = original.segments->tables[k];
        for (const auto& [segment, place] : table.entries)
          if (place >= before.entries.size() || before.entries[place].segment != segment ||
              before.bounds[place] != table.bounds[place] || before.switches != table.switches) {
            ASSERT_TRUE(forms.confirm(table, segment, table.bounds[place])) << text_of(segment);
          }
      }
    }
  }
  EXPECT_GT(accepted, 150);
  EXPECT_GT(refused, 150);
}

TEST(SegmentRule, ClassesFromAlteredTablesAgreeWithTheNaiveSolver) {
  Random random(5);
  const FamilyCertificate original = temperatures_of("path:n", "1");
  int classes = 0;
  for (int round = 0; round < 60; ++round) {
    const FamilyCertificate changed = altered(original, [&](SegmentProof& proof) {
      proof.is_on_temperature = false;
      proof.tables.resize(1);
      alter(proof, random);
    });
    FamilyConclusion conclusion;
    if (fault_of([&] { conclusion = verify(changed); }) != "none") continue;
    for (const Statement& statement : conclusion.statements)
      for (int n = statement.first[0]; n <= 9;
           n += statement.step[0] > 0 ? statement.step[0] : 99) {
        const auto exception = statement.exceptions.find({n, 0});
        ASSERT_EQ(exception == statement.exceptions.end() ? statement.outcome : exception->second,
                  testing::NaiveSolver(changed.family.member({n, 0})).outcome());
        ++classes;
      }
  }
  EXPECT_GT(classes, 50);
}

TEST(SegmentCertificate, IsReadAsItWasWrittenAndStatesItsTheorem) {
  const FamilyCertificate written = temperatures_of("tri:n,2");
  const std::string json = to_json(written);
  const auto read = std::get<FamilyCertificate>(from_json(json));
  EXPECT_EQ(to_json(read), json);
  EXPECT_THAT(claim(read, verify(read)),
              HasSubstr("temperature 4 for every n >= 7 with n = 1 or 2 mod 5"));
  for (const std::string line : {"mean 0 1", "best 0 0 0", "mean 0 0 1.5", "mean 256 0 0", ""})
    EXPECT_THROW(bounds_in(line), InputError) << line;
  for (const std::string line : {"grid oo", "grid oo:", "grid oo: 1 2", "grid ooo 900: 1 2"})
    EXPECT_THROW(entries_in(line), InputError) << line;
}

}  // namespace
}  // namespace snortlab::check
