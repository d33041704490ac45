// The terms of Lemma 4, by their numbers. A point in column i with the tag z stands for the one in
// column i + z[0] a + z[1] b of the member that is a steps of n and b steps of k beyond the base.

#include <algorithm>
#include <map>

#include "certificate/strip.hpp"
#include "check/game.hpp"

namespace snortlab::check {
namespace {

using graph::Point;
using Site = graph::Family::Place;
using Tag = Parameters;

constexpr int most_growth = 4;
constexpr int the_window = -1;

Tag plus(Tag one, Tag other, int times = 1) {
  return {one[0] + times * other[0], one[1] + times * other[1]};
}

struct Tagged {
  int column;
  Tag tag;

  /// On the base, and so on every longer member.
  [[nodiscard]] bool stays_left_of(const Tagged& other) const {
    return column < other.column && tag[0] <= other.tag[0] && tag[1] <= other.tag[1];
  }
};

/// Consecutive columns of one row. All but a body move as a whole.
struct Columns {
  Tagged first;
  Tagged last;
  int stretch = the_window;
  bool is_body = false;

  [[nodiscard]] Columns moved(int columns, Tag tag) const {
    return {{first.column + columns, plus(first.tag, tag)},
            {last.column + columns, plus(last.tag, tag)},
            stretch,
            is_body};
  }
};

struct Stretch {
  int part;
  int first_row;
  std::vector<Span> runs;
  Tag growth;
  /// That of its left end.
  std::optional<Tag> tag;
};

struct Row {
  /// Each run with its stretch, from left to right.
  std::vector<std::pair<Span, int>> runs;
  /// That of the points before each run, and after the last.
  std::vector<Tag> tags;
};

class Lengthening {
 public:
  Lengthening(const graph::Family& family, const Progression& members, const graph::Graph& base,
              base::Budget& budget)
      : family_(family),
        members_(members),
        base_(base),
        budget_(budget),
        strips_(strips_of(family)),
        sites_(family.places(base, members.base, budget)),
        in_stretch_(base.size()),
        tags_(base.size()) {
    for (const auto& strip : strips_) rows_.emplace_back(strip ? strip->rows : 0);
    const std::vector<bool> is_added = add_points();
    for (Vertex v = 0; v < base.size(); ++v, budget.step())
      if (const auto [part, point] = sites_[v];
          !is_added[v] && point.j >= 1 && point.j <= std::ssize(rows_[part]))
        vertices_.emplace_back(sites_[v], v);
    std::ranges::sort(vertices_);
  }

  Pairs verify(std::span<const Stretches> pairs) && {
    for (const Stretches& pair : pairs) add_pair(pair);
    for_each_row([&](int part, int j) { tag_row(part, j); });
    add_window();
    for (int k = 0; k < std::ssize(stretches_); ++k) add_pieces(k);
    for (const auto& [row, pieces] : pieces_) require_apart(row.first, row.second);
    require_marks();
    return std::move(copies_);
  }

 private:
  void for_each_row(const auto& visit) {
    for (int part = 0; part < std::ssize(rows_); ++part)
      for (int j = 1; j <= std::ssize(rows_[part]); ++j) {
        budget_.step(1 + strips_[part]->growing_ends.size());
        visit(part, j);
      }
  }

  [[nodiscard]] Tag tag_of(const graph::Linear& column) const {
    return {column.times[0] * members_.step[0], column.times[1] * members_.step[1]};
  }

  /// Each added point is a piece of the window, with the tag of its own formula.
  std::vector<bool> add_points() {
    std::vector<const graph::Spot*> points;
    for (const graph::Family::Part& part : family_.parts())
      for (const graph::Spot& point : part.points) points.push_back(&point);
    const std::vector<Vertex> added = family_.vertices_at(points, base_, members_.base, budget_);
    std::vector<bool> is_added(base_.size());
    for (std::size_t k = 0; k < added.size(); ++k) {
      const auto [part, point] = sites_[added[k]];
      is_added[added[k]] = true;
      tags_[added[k]] = check::tag_of(family_, *points[k], members_.step);
      const Tagged here{point.i, tags_[added[k]]};
      pieces_[{part, point.j}].push_back({here, here});
    }
    return is_added;
  }

  Vertex take(Site site) {
    budget_.step();
    const auto found = std::ranges::lower_bound(vertices_, std::pair(site, Vertex{0}));
    if (found == vertices_.end() || found->first != site)
      refute("{} is in a stretch, but not on the board", graph::to_string(site.point));
    if (in_stretch_[found->second]) refute("the stretches hold {} twice", name(found->second));
    in_stretch_[found->second] = true;
    return found->second;
  }
  [[nodiscard]] std::string name(Vertex v) const { return word(base_.name(v)); }

  /// (1)
  void add_pair(const Stretches& pair) {
    const int height = static_cast<int>(pair.rows.size());
    for (const int side : {0, 1}) {
      const int part = pair.parts[side];
      if (part < 0 || part >= std::ssize(rows_) || height == 0 || pair.first_rows[side] < 1 ||
          pair.first_rows[side] + height - 1 > std::ssize(rows_[part]))
        refute("a stretch does not lie in the rows of a strip");
    }
    if (std::ranges::min(pair.growth) < 0 || std::ranges::max(pair.growth) > most_growth)
      refute("a stretch does not grow by 0 to {} columns", most_growth);
    if (!strips_[pair.parts[0]]->keeps_edges(pair.isometry, height, *strips_[pair.parts[1]]))
      refute("the isometry does not keep the strip's edges");

    Stretch b{pair.parts[1], pair.first_rows[1], pair.rows, pair.growth};
    for (int up = 0; up < height; ++up) {
      const auto [first, last] = pair.rows[up];
      const int j = pair.first_rows[0] + up;
      if (first > last) refute("stretch A is empty in row {}", j);
      for (int i = first; i <= last; ++i) {
        const Vertex a = take({pair.parts[0], {i, j}});
        copies_.emplace_back(a, take({b.part, pair.image({i, j})}));
      }
      const Point one = pair.image({first, j});
      const Point other = pair.image({last, j});
      b.runs[one.j - b.first_row] = {std::min(one.i, other.i), std::max(one.i, other.i)};
    }
    add_stretch({pair.parts[0], pair.first_rows[0], pair.rows, pair.growth});
    add_stretch(std::move(b));
  }

  void add_stretch(Stretch stretch) {
    for (int up = 0; up < std::ssize(stretch.runs); ++up)
      rows_[stretch.part][stretch.first_row + up - 1].runs.emplace_back(stretch.runs[up],
                                                                        stretches_.size());
    stretches_.push_back(std::move(stretch));
  }

  /// (2) and (3)
  void tag_row(int part, int j) {
    Row& row = rows_[part][j - 1];
    std::ranges::sort(row.runs, {}, [](const auto& run) { return run.first.first; });
    const auto [first, last] = strips_[part]->trunk(j);
    row.tags = {tag_of(first)};
    for (const auto& [run, k] : row.runs) {
      if (run.last < first.at(members_.base) || run.first > last.at(members_.base))
        refute("in row {}, a stretch lies among end vertices that do not grow", j);
      Stretch& stretch = stretches_[k];
      if (stretch.tag && stretch.tag != row.tags.back())
        refute("row {} of a stretch does not move as its other rows do", j);
      stretch.tag = row.tags.back();
      row.tags.push_back(plus(*stretch.tag, stretch.growth));
    }
    if (row.tags.back() != tag_of(last))
      refute("the stretches of row {} do not grow as that row does", j);
  }

  /// The window has a piece in each gap between runs.
  void add_window() {
    std::map<std::array<int, 3>, Columns> gaps;
    for (const auto& [site, v] : vertices_) {
      budget_.step();
      if (in_stretch_[v]) continue;
      const Point point = site.point;
      const Row& row = rows_[site.part][point.j - 1];
      const auto gap = static_cast<int>(std::ranges::count_if(
          row.runs, [&](const auto& run) { return run.first.last < point.i; }));
      const Tagged here{point.i, tags_[v] = row.tags[gap]};
      gaps.try_emplace({site.part, point.j, gap}, Columns{here}).first->second.last = here;
    }
    for (const auto& [gap, piece] : gaps) pieces_[{gap[0], gap[1]}].push_back(piece);
  }

  /// A run's head is next to the left of its stretch, and its tail is next to the right.
  void add_pieces(int k) {
    const Stretch& stretch = stretches_[k];
    const Tag left = stretch.tag.value();
    const Tag right = plus(left, stretch.growth);
    for (int up = 0; up < std::ssize(stretch.runs); ++up, budget_.step()) {
      const Span run = stretch.runs[up];
      Span body = run;
      for (const Point step : strips_[stretch.part]->steps)
        if (const int from = up - step.j; from >= 0 && from < std::ssize(stretch.runs)) {
          body.first = std::max(body.first, stretch.runs[from].first + step.i);
          body.last = std::min(body.last, stretch.runs[from].last + step.i);
        }
      if (body.last < body.first - 1) refute_as_short();
      std::vector<Columns>& pieces = pieces_[{stretch.part, stretch.first_row + up}];
      if (run.first < body.first) pieces.push_back({{run.first, left}, {body.first - 1, left}, k});
      pieces.push_back({{body.first, left}, {body.last, right}, k, true});
      if (body.last < run.last) pieces.push_back({{body.last + 1, right}, {run.last, right}, k});
    }
  }

  [[noreturn]] static void refute_as_short() {
    refute("the stretches are too short: the frontier layers at their ends meet or are adjacent");
  }

  /// (4). A ring is unrolled: it also has a copy of each piece one turn before, and one after.
  void require_apart(int part, int j) const {
    const Strip& strip = *strips_[part];
    const auto around = static_cast<int>(strip.columns.at(members_.base));
    const int turns = strip.is_ring ? 1 : 0;
    for (const Point step : strip.steps) {
      const auto reached = pieces_.find({part, j + step.j});
      if (reached == pieces_.end()) continue;
      for (int turn = -turns; turn <= turns; ++turn)
        for (const Columns& from : pieces_.at({part, j})) {
          const Columns one =
              from.moved(step.i + turn * around, plus({}, tag_of(strip.columns), turn));
          for (const Columns& other : reached->second) {
            budget_.step();
            const bool together =
                turn == 0 && one.stretch != the_window && one.stretch == other.stretch;
            const bool may_touch =
                one.is_body || other.is_body ? together : one.first.tag == other.first.tag;
            if (may_touch || one.last.stays_left_of(other.first) ||
                other.last.stays_left_of(one.first))
              continue;
            if (together) refute_as_short();
            refute("the edges near ({},{}) do not stay the same as the stretches grow",
                   from.first.column, j);
          }
        }
    }
  }

  /// (5). The place of a mark or a stem is linear in the parameters, so one step of each tells how
  /// it moves.
  void require_marks() const {
    const std::vector<const graph::Spot*> spots = family_.spots();
    const std::vector<Vertex> marked = family_.vertices_at(spots, base_, members_.base, budget_);
    for (const Vertex v : marked)
      if (in_stretch_[v]) refute("the marked vertex {} is outside the window", name(v));
    for (const int p : {0, 1}) {
      if (marked.empty() || members_.step[p] == 0) continue;
      Parameters next = members_.base;
      next[p] += members_.step[p];
      try {
        const graph::Graph longer = family_.member(next, budget_).graph;
        const std::vector<Site> sites = family_.places(longer, next, budget_);
        const std::vector<Vertex> moved = family_.vertices_at(spots, longer, next, budget_);
        for (std::size_t k = 0; k < marked.size(); ++k)
          if (sites[moved[k]].point != sites_[marked[k]].point + Point{tags_[marked[k]][p], 0})
            refute("the mark on {} does not move with its part of the window", name(marked[k]));
      } catch (const graph::Impossible&) {
        refute("the marks are impossible for {}", family_.label(next));
      }
    }
  }

  const graph::Family& family_;
  const Progression& members_;
  const graph::Graph& base_;
  base::Budget& budget_;
  std::vector<std::optional<Strip>> strips_;
  std::vector<Site> sites_;
  /// Sorted. Only those of the strips, without the added points and the leaves.
  std::vector<std::pair<Site, Vertex>> vertices_;
  std::vector<bool> in_stretch_;
  /// Of the window's vertices.
  std::vector<Tag> tags_;
  std::vector<Stretch> stretches_;
  /// Of each part.
  std::vector<std::vector<Row>> rows_;
  /// By the part and the row.
  std::map<std::pair<int, int>, std::vector<Columns>> pieces_;
  Pairs copies_;
};

}  // namespace

Pairs verify_lengthening(const graph::Family& family, const Progression& members,
                         const graph::Graph& base, std::span<const Stretches> pairs,
                         base::Budget& budget) {
  return Lengthening(family, members, base, budget).verify(pairs);
}

}  // namespace snortlab::check
