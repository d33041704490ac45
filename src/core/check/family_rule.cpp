// A family's cases: a certificate for each member up to the base, whose wins can be lengthened.

#include <algorithm>
#include <map>
#include <set>

#include "certificate/strip.hpp"
#include "check/game.hpp"
#include "check/segment_family_rule.hpp"

namespace snortlab::check {
namespace {

void verify_progression(const graph::Family& family, const Progression& members) {
  for (const int p : {0, 1}) {
    const std::string_view letter = family.counter(p).name;
    const int step = members.step[p];
    if (!family.has(p) && (members.base[p] != 0 || step != 0))
      refute("the family has no {}", letter);
    if (members.base[p] < family.least()[p])
      refute("{}0 is less than {}", letter, family.least()[p] - family.counter(p).offset);
    if (step < 0 || (step > 0 && longest_step % step != 0))
      refute("the step of {} is not 0, 1, 2 or 4", letter);
  }
  if (members.step == Parameters{}) refute("a case has no step");
}

/// Two cases in which the same parameters have steps must have no member in common.
void verify_distinct(const std::vector<FamilyCase>& cases) {
  // A fixed value stands as itself, and a residue modulo 4 as -1 to -4.
  std::set<Parameters> seen;
  for (const FamilyCase& one : cases) {
    std::array<std::vector<int>, 2> keys;
    for (const int p : {0, 1}) {
      if (one.step[p] == 0) keys[p] = {one.base[p]};
      for (int past = 0; one.step[p] > 0 && past < longest_step; past += one.step[p])
        keys[p].push_back(-1 - (one.base[p] % longest_step + past) % longest_step);
    }
    for (const int n : keys[0])
      for (const int k : keys[1])
        if (!seen.insert({n, k}).second) refute("two cases are for the same members");
  }
}

/// The marks of a member, or none if it is impossible. Without marks the list is empty.
std::optional<std::vector<std::uint8_t>> marks_at(const graph::Family& family, Parameters member,
                                                  base::Budget& budget) {
  if (family.spots().empty()) return std::vector<std::uint8_t>();
  try {
    return family.member(member, budget).marks;
  } catch (const graph::Impossible&) {
    return std::nullopt;
  }
}

void verify_boards(const graph::Family& family, const FamilyCase& one, base::Budget& budget) {
  auto next = one.boards.begin();
  for (Parameters member = first_member(family, one); member <= one.base;
       member = next_member(one, member)) {
    const auto marks = marks_at(family, member, budget);
    if (!marks && member != one.base) continue;
    if (!marks) refute("the marks are impossible for {}", family.label(member));
    const std::string name = family.name_at(member);
    if (next == one.boards.end() || next->board->name != name ||
        (marks->empty() ? next->board->has_marks() : next->board->marks != *marks))
      refute("the certificate for {}, the board {}, is missing", family.label(member), name);
    try {
      verify(*next++, budget);
    } catch (const Refuted& fault) {
      refute("on {}, {}", name, fault.what());
    }
  }
  if (next != one.boards.end()) refute("the boards go on beyond {}", family.label(one.base));
}

/// The two stretches as lanes: each in the order of 2i - j. `copies` are theirs.
Lanes lanes_of(const Stretches& pair, std::span<const graph::Edge> copies,
               const std::vector<std::optional<Strip>>& strips) {
  std::array<std::map<int, Vertex>, 2> along;
  auto copy = copies.begin();
  const int height = static_cast<int>(pair.rows.size());
  for (int up = 0; up < height; ++up)
    for (int i = pair.rows[up].first; i <= pair.rows[up].last; ++i, ++copy) {
      const graph::Point a{i, pair.first_rows[0] + up};
      const graph::Point b = pair.image(a);
      along[0][height == 1 ? a.i : 2 * a.i - a.j] = copy->first;
      along[1][height == 1 ? b.i : 2 * b.i - b.j] = copy->second;
    }
  Lanes lanes;
  for (const int side : {0, 1}) {
    if (!strips[pair.parts[side]].value().has_lanes(height))
      refute("a stretch of an induction is neither a path nor two rows of triangles");
    if (along[side].rbegin()->first - along[side].begin()->first + 1 != std::ssize(copies))
      refute("a stretch of an induction has a ragged end");
    for (const auto& [place, v] : along[side]) lanes[side].push_back(v);
  }
  return lanes;
}

/// The win must copy in just the stretches that its induction does not carry.
void verify_stretches(const graph::Family& family, const FamilyCase& one, const Win& win,
                      std::span<const Stretches> pairs, base::Budget& budget) {
  const Pairs copies =
      verify_lengthening(family, one, one.boards.back().board->graph, pairs, budget);
  Pairs stated;
  std::vector<std::pair<Lanes, int>> carried;
  for (std::span rest(copies); const Stretches& pair : pairs) {
    std::size_t size = 0;
    for (const Span row : pair.rows) size += row.last - row.first + 1;
    const auto own = rest.first(size);
    rest = rest.subspan(size);
    if (!pair.by_induction) {
      stated.insert(stated.end(), own.begin(), own.end());
      continue;
    }
    carried.emplace_back(lanes_of(pair, own, strips_of(family)), pair.rows.size());
    for (const auto& [a, b] : own)
      if (win.first_move == a || win.first_move == b) refute("the first move is in a stretch");
  }
  Pairs used = win.stretches;
  std::ranges::sort(stated);
  std::ranges::sort(used);
  if (used != stated) refute("the win does not copy on just the case's stretches");
  const Induction none;
  require_carried(win.induction ? *win.induction : none, carried);
}

void verify_case(const graph::Family& family, const FamilyCase& one, base::Budget& budget) {
  verify_boards(family, one, budget);
  const BoardCertificate& last = one.boards.back();
  for (const int start : {0, 1}) {
    const std::optional<Win>& win = start == 0 ? last.left_first : last.right_first;
    if (!win) continue;
    try {
      verify_stretches(family, one, *win, one.stretches[start], budget);
    } catch (const Refuted& fault) {
      refute("at {}, {}", family.label(one.base), fault.what());
    }
  }
}

}  // namespace

FamilyConclusion verify(const FamilyCertificate& certificate, base::Budget& budget) {
  strips_of(certificate.family);
  const std::vector<FamilyCase>& cases = certificate.cases;
  if (cases.empty() && !certificate.segments) refute("there is no case");
  for (const FamilyCase& one : cases) verify_progression(certificate.family, one);
  verify_distinct(cases);
  for (const FamilyCase& one : cases) verify_case(certificate.family, one, budget);
  const FamilyConclusion conclusion = conclusion_of(
      certificate, certificate.segments ? verify(certificate.family, *certificate.segments, budget)
                                        : MemberFindings());
  if (conclusion.statements.empty() && conclusion.temperatures.empty())
    refute("the segments show nothing about any member");
  if (certificate.outcome && certificate.outcome != conclusion.common_outcome())
    refute("the class is not {} for every n of its cases", letter(*certificate.outcome));
  return conclusion;
}

}  // namespace snortlab::check
