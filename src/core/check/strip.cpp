// Families: the conditions of the lengthening lemma, and one certificate for each smaller n.

#include "check/strip.hpp"

#include <algorithm>
#include <cstdlib>
#include <set>

#include "check/game.hpp"
#include "graph/builders.hpp"

namespace snortlab::check {

using graph::Point;

Strip::Strip(graph::BoardName family, int rows, const graph::Moves& moves)
    : family_(std::move(family)), rows_(rows), lattice_(moves.lattice) {
  for (const Point step : moves.steps) steps_.insert(steps_.end(), {step, -step});
}

std::optional<Strip> Strip::of(const graph::BoardName& family) {
  const graph::Kind& kind = graph::kind_named(family.kind);
  const bool has_columns = kind.build == graph::build_rectangle || kind.build == graph::build_path;
  if (!has_columns || kind.moves.reach != graph::Moves::one_step ||
      family.sizes[0] != graph::Linear{0, {1, 0}} || !family.counted.empty())
    return std::nullopt;
  const std::int64_t rows = family.sizes.size() == 1 ? 1 : family.sizes[1].constant;
  if (rows < 1 || rows > graph::max_vertices) return std::nullopt;
  return Strip(family, static_cast<int>(rows), kind.moves);
}

Point Strip::point(const graph::Graph& board, Vertex v) {
  const bool is_path = board.points().empty();
  return is_path ? Point{static_cast<int>(v) + 1, 1} : board.points()[v];
}

Point Strip::image(const Isometry& isometry, Point point) const {
  return {isometry.sign * point.i + isometry.shear * point.j + isometry.shift,
          isometry.flips ? rows_ + 1 - point.j : point.j};
}

bool Strip::keeps_edges(const Isometry& isometry) const {
  if (std::abs(isometry.sign) != 1 || std::abs(isometry.shear) > 2) return false;
  // The map is one-to-one on steps, so if it sends steps to steps then it permutes them.
  return std::ranges::all_of(steps_, [&](Point step) {
    const Point moved{isometry.sign * step.i + isometry.shear * step.j,
                      isometry.flips ? -step.j : step.j};
    return std::abs(step.j) >= rows_ || std::ranges::count(steps_, moved) == 1;
  });
}

bool Strip::contains(int n, Point point) const {
  if (point.j < 1 || point.j > rows_) return false;
  return (point.i >= 1 && point.i <= n) ||
         std::ranges::any_of(family_.ends, [&](const graph::EndVertex& end) {
           return Point{end.column(n), end.row} == point;
         });
}

Span Strip::image_row(const Stretches& stretches, int j) const {
  const int from = stretches.isometry.flips ? rows_ + 1 - j : j;
  const int one = image(stretches.isometry, {stretches.rows[from - 1].first, from}).i;
  const int other = image(stretches.isometry, {stretches.rows[from - 1].last, from}).i;
  return {std::min(one, other), std::max(one, other)};
}

bool Strip::long_enough(const Stretches& stretches) const {
  // That is: three steps from the left of A never reach the right of A. In each row, the points
  // reached so far are those up to some column.
  std::vector<int> reach(rows_);
  for (int j = 0; j < rows_; ++j) reach[j] = stretches.rows[j].first - 1;
  for (int steps_taken = 0; steps_taken < 3; ++steps_taken) {
    const std::vector<int> before = reach;
    for (int j = 0; j < rows_; ++j)
      for (const Point step : steps_)
        if (const int to = j + step.j; to >= 0 && to < rows_)
          reach[to] = std::max(reach[to], before[j] + step.i);
  }
  return std::ranges::equal(reach, stretches.rows,
                            [](int column, Span row) { return column <= row.last; });
}

std::optional<std::string> Strip::fault(int n, const Stretches& stretches) const {
  if (std::ssize(stretches.rows) != rows_) return "stretch A does not have one span for each row";
  if (!keeps_edges(stretches.isometry)) return "the isometry does not keep the strip's edges";
  for (int j = 1; j <= rows_; ++j) {
    const Span a = stretches.rows[j - 1];
    const Span b = image_row(stretches, j);
    if (a.first > a.last || a.last < 1 || b.first <= a.last || b.first > n)
      return fmt::format("in row {}, A does not end before B begins, within columns 1 to {}", j, n);
    for (const Span span : {a, b})
      for (int i = span.first; i <= span.last; ++i)
        if (!contains(n, {i, j}))
          return fmt::format("({},{}) is in a stretch, but not on the board", i, j);
  }
  if (!long_enough(stretches))
    return "the stretches are too short: the frontier layers at their ends meet or are adjacent";
  return std::nullopt;
}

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
  for (int n = strip.least_n(one.n0); n <= one.n0; n += strip.period(), ++next) {
    const std::string name = strip.family().at({n}).text();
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
  std::set<int> covered;
  for (const FamilyCase& one : cases) covered.insert(strip->least_n(std::max(one.n0, 0)));
  if (cases.empty() || covered.size() < cases.size())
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
