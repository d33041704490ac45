// Families: the conditions of the lengthening lemma, and one certificate for each smaller n.

#include <algorithm>

#include "check/checker.hpp"
#include "check/game.hpp"
#include "check/strip.hpp"

namespace snortlab::check {
namespace {

/// The win copies on exactly the stated stretches, by exactly the stated isometry.
void verify_uses(const Strip& strip, const Stretches& stretches, const graph::Graph& board,
                 const Win& win) {
  for (const auto& [a, b] : win.stretches) {
    const graph::Point from = Strip::point(board, a);
    const Span row = stretches.rows[from.j - 1];
    if (from.i < row.first || from.i > row.last) refute("{} is not in stretch A", board.name(a));
    if (strip.image(stretches.isometry, from) != Strip::point(board, b))
      refute("the isometry does not take {} to {}", board.name(a), board.name(b));
  }
  std::int64_t size = 0;
  for (const Span row : stretches.rows) size += row.last - row.first + 1;
  if (std::ssize(win.stretches) != size) refute("the win at n0 does not copy on all of stretch A");
}

void verify_case(const Strip& strip, const FamilyCase& one, base::Budget& budget) {
  if (one.n0 < 1) refute("n0 is not positive");
  auto next = one.boards.begin();
  for (int n = 2 - one.n0 % 2; n <= one.n0; n += 2, ++next) {
    const std::string name = strip.family().at(n).text();
    if (next == one.boards.end() || next->board->name != name || next->board->has_marks())
      refute("the certificate for n = {}, the board {}, is missing", n, name);
    try {
      verify(*next, budget);
    } catch (const Refuted& fault) {
      refute("on {}, {}", name, fault.what());
    }
  }
  if (next != one.boards.end()) refute("the boards go on beyond n0 = {}", one.n0);

  if (const auto fault = strip.fault(one.n0, one.stretches))
    refute("at n0 = {}, {}", one.n0, *fault);
  const BoardCertificate& last = one.boards.back();
  for (const std::optional<Win>* win : {&last.left_first, &last.right_first})
    if (*win) verify_uses(strip, one.stretches, last.board->graph, **win);
}

}  // namespace

void verify(const FamilyCertificate& certificate, base::Budget& budget) {
  const auto strip = Strip::of(certificate.family);
  if (!strip) refute("{} is not a family of strips", certificate.family.text());
  const std::vector<FamilyCase>& cases = certificate.cases;
  if (cases.empty() || cases.size() > 2 ||
      (cases.size() == 2 && cases[0].n0 % 2 == cases[1].n0 % 2))
    refute("there must be one case, or one for each parity");
  for (const FamilyCase& one : cases) verify_case(*strip, one, budget);
  if (certificate.outcome && certificate.outcome != common_outcome(cases))
    refute("the class is not {} for every n of its cases", letter(*certificate.outcome));
}

std::optional<Outcome> common_outcome(const std::vector<FamilyCase>& verified) {
  std::optional<Outcome> common;
  for (const FamilyCase& one : verified)
    for (const BoardCertificate& board : one.boards) {
      if (common && common != board.outcome) return std::nullopt;
      common = board.outcome;
    }
  return common;
}

}  // namespace snortlab::check
