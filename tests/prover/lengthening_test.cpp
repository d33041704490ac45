// Whatever the checker accepts about a family, a solver confirms on its members.

#include <gmock/gmock.h>

#include <map>

#include "certificate_io/json.hpp"
#include "certificate_io/statement.hpp"
#include "outcome/outcome_solver.hpp"
#include "prover/players.hpp"
#include "window/windows.hpp"

namespace snortlab::prove {
namespace {

using testing::below;
using ::testing::HasSubstr;

constexpr Vertex within_reach = 28;

struct Subject {
  std::string name;
  std::string blue_tints;
  std::string red_stones;
  std::string blue_stones;

  [[nodiscard]] graph::Family family() const {
    graph::Family parsed = graph::Family::parse(name);
    parsed.add(blue_tints, graph::left_tint);
    parsed.add(red_stones, graph::right_stone);
    parsed.add(blue_stones, graph::left_stone);
    return parsed;
  }
  auto operator<=>(const Subject&) const = default;
};

bool starter_wins(const graph::MarkedGraph& board, Player starter) {
  constexpr Vertex naive_reach = 10;
  if (board.graph.size() <= naive_reach) return testing::NaiveSolver(board).wins(starter);
  static std::map<std::pair<std::string, Player>, bool> known;
  const game::Position position(board);
  const auto [wins, is_new] = known.try_emplace(
      {testing::describe(board), position.is_untinted() ? Player::left : starter});
  if (!is_new) return wins->second;
  base::Budget budget({.threads = 1, .memory_bytes = 64 << 20});
  wins->second =
      outcome::OutcomeSolver(position, budget).winning_move(position, starter).has_value();
  return wins->second;
}

check::FamilyCertificate certificate_for(const Subject& subject) {
  static std::map<Subject, std::string> known;
  std::string& text = known[subject];
  if (text.empty()) {
    check::FamilyCertificate certificate{subject.family()};
    for (CaseResult& result :
         prove_cases(certificate.family, {.methods = {}}, base::unlimited()).cases)
      certificate.cases.push_back(std::move(result.proved.value().certificate));
    text = check::to_json(certificate);
  }
  return std::get<check::FamilyCertificate>(check::from_json(text));
}

void mutate(check::Progression& members, std::vector<check::Stretches>& pairs,
            testing::Random& random) {
  check::Stretches& pair = pairs[below(random, static_cast<int>(pairs.size()))];
  check::Span& run = pair.rows[below(random, static_cast<int>(pair.rows.size()))];
  const int p = below(random, 2);
  const std::array fields{&run.first,           &run.last,       &pair.isometry.shift,
                          &pair.isometry.shear, &pair.growth[p], &pair.parts[p],
                          &pair.first_rows[p],  &members.step[p]};
  *fields[below(random, fields.size())] += below(random, 2) == 0 ? -1 : 1;
}

TEST(Lengthening, RandomStretchesThatTheCheckerAcceptsKeepTheWinner) {
  const std::vector<Subject> subjects{{"path:n"},
                                      {"cycle:n"},
                                      {"cylinder:n,2"},
                                      {"tricylinder:n,2"},
                                      {"tri:n,2+R1+L2'"},
                                      {"knight:n,2"},
                                      {"grid:1,2+2R1+kR2"},
                                      {"tri:2,3+kR2+kR3"},
                                      {"grid:n,1+kL1"},
                                      {"tri:1,2+nL1+kR2"},
                                      {"path:n + path:n"},
                                      {"cycle:n + path:k"},
                                      {"path:n + star:2"},
                                      {"path:n", "1 n-1"},
                                      {"path:n", "6", "n"},
                                      {"cycle:n", "2", "n"},
                                      {"grid:n,2", "n-3,1"},
                                      {"path:n + path:k", "1:k", "2:1"}};
  testing::Random random(1);
  base::Budget& budget = base::unlimited();
  int refused = 0;
  int confirmed = 0;
  for (int round = 0; round < scaled(200); ++round) {
    const graph::Family family = subjects[round % subjects.size()].family();
    check::Progression base{{}, {}};
    for (const int p : {0, 1})
      if (family.has(p)) {
        base.base[p] =
            7 +
            below(random, family.name_at({9, 9}).starts_with("path:9") && !family.has(1) ? 10 : 4);
        base.step[p] = 2 << below(random, 2);
      }
    graph::MarkedGraph board;
    try {
      board = family.member(base.base);
    } catch (const graph::Impossible&) {
      continue;
    }
    const Member member(family, base, board, budget);
    const WindowChoices choices{14};
    const Windows windows(member, choices, budget);
    for (int trial = 0; trial < 40 && windows.count() > 0; ++trial) {
      check::Progression members = base;
      // The promising windows are those that she wins.
      int window = below(random, windows.count());
      for (int draws = below(random, 30); draws > 0; --draws)
        if (const int other = below(random, windows.count());
            windows.least_rank(other) < windows.least_rank(window))
          window = other;
      auto pairs = windows.recipe(window).stretches(members);
      for (int changes = below(random, 3); changes > 0 && !pairs.empty(); --changes)
        mutate(members, pairs, random);
      if (std::ranges::min(members.step) < 0) continue;
      const Player starter = starters[below(random, 2)];
      Attempt attempt;
      try {
        attempt.stretches = check::verify_lengthening(family, members, board.graph, pairs, budget);
      } catch (const check::Refuted&) {
        ++refused;
        continue;
      }
      std::optional<check::Win> win;
      for (Vertex v = 0; v <= board.graph.size() && !win; ++v) {
        attempt.first_move = v < board.graph.size() ? std::optional(v) : std::nullopt;
        if (!checker_rules.window_fault(board, starter, attempt))
          win = try_attempt(game::Position(board), starter, attempt, budget);
      }
      for (const auto& [a, b] : {std::pair(1, 0), {0, 1}, {2, 1}}) {
        const Parameters at{base.base[0] + a * members.step[0], base.base[1] + b * members.step[1]};
        if (!win || at == base.base) continue;
        const graph::MarkedGraph longer = family.member(at);
        if (longer.graph.size() > within_reach) continue;
        ASSERT_EQ(starter_wins(longer, starter), win->first_move.has_value())
            << testing::describe(longer);
        ++confirmed;
      }
    }
  }
  EXPECT_GT(refused, scaled(1000));
  EXPECT_GT(confirmed, scaled(30));
}

TEST(Lengthening, EachCertificateAgreesWithSearchOnItsMembers) {
  for (const auto& [subject, claim] : std::vector<std::pair<Subject, std::string>>{
           {{"cycle:n"},
            "for every odd n >= 3; and class P (the second player wins) for every even n >= 4."},
           {{"cylinder:n,2"}, "class N (the first player wins) for every odd n >= 1; and class P"},
           {{"tri:2,2+kR1+kR2"}, "class N (the first player wins) for every k >= 1."},
           {{"path:n + path:n"}, "class P (the second player wins) for every n >= 1."},
           {{"path:n + path:n + path:k"},
            "class N (the first player wins) for every n >= 1 and every k >= 1."},
           {{"path:n", "", "n", "1"},
            "That leaves out n = 1 and n = 2, where the marks are impossible."},
       }) {
    const check::FamilyCertificate certificate = certificate_for(subject);
    const graph::Family& family = certificate.family;
    ASSERT_EQ(fault_of(certificate), "");
    EXPECT_THAT(check::claim(certificate), HasSubstr(claim));
    const Parameters least = family.least();
    for (Parameters at = least; at[0] <= (family.has(0) ? 16 : 0); ++at[0])
      for (at[1] = least[1]; at[1] <= (family.has(1) ? 16 : 0); ++at[1]) {
        const auto one =
            std::ranges::find_if(certificate.cases, [&](const auto& c) { return c.holds(at); });
        ASSERT_NE(one, certificate.cases.end()) << family.name_at(at);
        check::CaseSummary summary = check::summarise(family, *one);
        if (std::ranges::count(summary.left_out, at) > 0) {
          EXPECT_THROW((void)family.member(at), graph::Impossible);
          continue;
        }
        for (const auto& [other, outcome] : summary.exceptions)
          if (other == at) summary.outcome = outcome;
        const graph::MarkedGraph board = family.member(at);
        if (board.graph.size() > within_reach) continue;
        EXPECT_EQ(summary.outcome,
                  outcome_of(starter_wins(board, Player::left), starter_wins(board, Player::right)))
            << board.name;
      }
  }
}

TEST(Lengthening, AClaimIsForEveryMemberOnlyIfNoCaseIsMissing) {
  const check::FamilyCertificate whole = certificate_for({"path:n + path:n + path:k"});
  for (std::size_t k = 0; k < whole.cases.size(); ++k) {
    check::FamilyCertificate rest = whole;
    rest.cases.erase(rest.cases.begin() + static_cast<int>(k));
    EXPECT_EQ(check::claim(rest).find("every n >= 1 and every k >= 1"), std::string::npos) << k;
  }
}

TEST(Lengthening, TheTermsOfACaseAreRequired) {
  using Certificate = check::FamilyCertificate;
  const Certificate tinted = certificate_for({"path:n", "", "n", "1"});
  for (const auto& [change, says] :
       std::vector<std::pair<std::function<void(Certificate&)>, std::string>>{
           {[](Certificate& c) { c.cases.clear(); }, "no case"},
           {[](Certificate& c) { c.cases.push_back(c.cases[0]); }, "the same members"},
           {[](Certificate& c) {
              c.cases[0].step = {3, 0};
            },
            "not 0, 1, 2 or 4"},
           {[](Certificate& c) {
              c.cases[0].step = {0, 0};
            },
            "no step"},
           {[](Certificate& c) { c.cases[0].step[1] = 2; }, "has no k"},
           {[](Certificate& c) { c.cases[0].base[0] = 1; }, "the marks are impossible for n = 1"},
           {[](Certificate& c) { c.cases[0].stretches[1].clear(); }, "do not grow"},
           {[](Certificate& c) { c.cases[0].boards.back().right_first.reset(); },
            "when Right starts"},
           {[](Certificate& c) { c.family.add("2", graph::removed); }, "is missing"},
           {[](Certificate& c) { c.family = graph::Family::parse("path:n"); }, "is missing"},
       }) {
    Certificate changed = tinted;
    change(changed);
    EXPECT_THAT(fault_of(changed), HasSubstr(says));
  }
}

}  // namespace
}  // namespace snortlab::prove
