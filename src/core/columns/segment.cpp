#include "columns/segment.hpp"

#include <algorithm>

namespace snortlab::columns {
namespace {

/// Calls `visit` with each run, from left to right.
void for_each_run(const Pattern& pattern, const auto& visit) {
  // Bit i of `same` says that columns i and i + 1 are equal, and fit for a run.
  std::uint64_t same = pattern.mine.columns();
  std::uint64_t below = 0;
  std::uint64_t last = 0;
  for (int j = 0; j < most_rows; ++j) {
    const std::uint64_t row = pattern.mine.rows[j];
    const std::uint64_t unfit = (row ^ pattern.theirs.rows[j]) | (row & below & ~last);
    same &= ~(unfit | unfit >> 1 | (row ^ row >> 1));
    below |= last = row;
  }
  while (same != 0) {
    const int first = std::countr_zero(same);
    const int length = std::countr_one(same >> first) + 1;
    if (length >= shortest_run) visit(Run{first, length});
    same &= ~first_columns(first + length);
  }
}

/// `as_part`, for a pattern that starts at row 0, with neither turn nor rotation.
std::optional<Part> with_runs_cut(const Pattern& pattern, Seams seams) {
  Part part{{pattern}};
  part.run_at.fill(Part::elsewhere);
  int count = 0;
  int taken_out = 0;
  bool is_too_tall = false;
  for_each_run(pattern, [&](Run run) {
    is_too_tall =
        is_too_tall || (pattern.mine.has(run.first, 0) && pattern.mine.has(run.first, tallest_run));
    if (count++ >= most_runs) return;
    part.lengths[count - 1] = run.length;
    for (std::size_t k = 0; k < seams.size(); ++k)
      if (seams[k] >= run.first && seams[k] < run.first + run.length)
        part.run_at[k] = static_cast<std::uint8_t>(count - 1);
    part.pattern = part.pattern.with_copies(run.first - taken_out, shortest_run - run.length);
    taken_out += run.length - shortest_run;
  });
  if (count > most_runs || is_too_tall) return std::nullopt;
  for (std::size_t k = 0; k < seams.size(); ++k)
    if (seams[k] >= 0 && part.run_at[k] == Part::elsewhere) return std::nullopt;
  return part;
}

void half_turn_if_less(Part& part) {
  const Pattern turned = part.pattern.half_turned();
  if (!(turned < part.pattern)) return;
  part.pattern = turned;
  const auto count = std::ranges::find(part.lengths, 0) - part.lengths.begin();
  std::reverse(part.lengths.begin(), part.lengths.begin() + count);
  for (std::uint8_t& run : part.run_at)
    if (run != Part::elsewhere) run = static_cast<std::uint8_t>(count - 1 - run);
}

/// Of the rotations that do not start within a stretch of equal columns.
std::optional<Part> least_rotation(const Pattern& ring, Seams seams) {
  const Pattern turned = ring.starting_at(ring.ring - 1);
  const std::uint64_t changes = ((ring.mine - turned.mine) | (turned.mine - ring.mine) |
                                 (ring.theirs - turned.theirs) | (turned.theirs - ring.theirs))
                                    .columns();
  std::optional<Part> least;
  for (std::uint64_t starts = changes != 0 ? changes : 1; starts != 0; starts &= starts - 1) {
    const int start = std::countr_zero(starts);
    std::vector<int> moved;
    for (const int seam : seams) moved.push_back((seam - start + ring.ring) % ring.ring);
    const auto part = with_runs_cut(ring.starting_at(start), moved);
    if (part && (!least || part->pattern < least->pattern)) least = part;
  }
  return least;
}

/// The component of the leftmost point of a position that is no ring.
Points first_component(const Pattern& position) {
  const Points all = position.points();
  const Points untinted = position.mine & position.theirs;
  const int column = std::countr_zero(all.columns());
  int row = 0;
  while (!all.has(column, row)) ++row;
  for (Points reached = Points::at(column, row);;) {
    Points more = reached | (position.near(reached & position.mine) & position.theirs) |
                  (position.near(reached & position.theirs) & position.mine);
    // The carry of an addition runs to the right end of each untinted stretch of a row.
    for (int j = 0; j < most_rows; ++j) {
      const std::uint64_t free = untinted.rows[j];
      more.rows[j] |= ((free + (more.rows[j] & free)) ^ free) & free;
    }
    if (more == reached) return reached;
    reached = more;
  }
}

/// Takes that component out of the position.
Pattern take_first_component(Pattern& position) {
  const Points points = first_component(position);
  const Pattern component{position.mine & points, position.theirs & points, position.steps};
  position.mine = position.mine - points;
  position.theirs = position.theirs - points;
  return component;
}

bool add_part(const Pattern& component, Seams seams, std::vector<Part>& parts) {
  const auto part = as_part(component, seams);
  if (part) parts.push_back(*part);
  return part.has_value();
}

/// Unrolls the ring. A component that starts in one chosen turn, and stays clear of both edges, is
/// a component of the ring too. Whatever is left goes all round.
bool split_ring(Pattern ring, Seams seams, std::vector<Part>& parts) {
  const int width = ring.ring;
  Pattern unrolled = ring.each_row([&](std::uint64_t row) {
    for (int known = width; known < most_columns; known *= 2) row |= row << known;
    return row;
  });
  unrolled.ring = 0;
  while (!unrolled.points().empty()) {
    const Pattern component = take_first_component(unrolled);
    const std::uint64_t columns = component.points().columns();
    const int first = std::countr_zero(columns);
    if (first == 0 || first > width || columns >> (most_columns - 1) != 0) continue;
    std::vector<int> unrolled_seams(seams.begin(), seams.end());
    for (int& seam : unrolled_seams)
      if (seam < first) seam += width;
    if (!add_part(component, unrolled_seams, parts)) return false;
    const Points rolled_up = component.points().each_row([&](std::uint64_t row) {
      std::uint64_t all = 0;
      for (; row != 0; row >>= width) all |= row;
      return all;
    });
    ring.mine = ring.mine - rolled_up;
    ring.theirs = ring.theirs - rolled_up;
  }
  return ring.points().empty() || (width <= widest_uncut_ring && add_part(ring, seams, parts));
}

}  // namespace

std::vector<Run> runs_of(const Pattern& pattern) {
  std::vector<Run> runs;
  for_each_run(pattern, [&](Run run) { runs.push_back(run); });
  return runs;
}

Segment Part::lengthened(const Insertions& insertions) const {
  Segment longer = *this;
  for (int k = 0; k < most_seams; ++k)
    if (run_at[k] != elsewhere) longer.lengths[run_at[k]] += insertions[k];
  return longer;
}

std::optional<Part> as_part(const Pattern& position, Seams seams) {
  const Points all = position.points();
  const std::uint64_t columns = all.columns();
  const int left = position.ring != 0 ? 0 : std::countr_zero(columns);
  int bottom = 0;
  while (all.rows[bottom] == 0) ++bottom;
  Pattern moved{{}, {}, position.steps, position.ring};
  for (int j = bottom; j < most_rows; ++j) {
    moved.mine.rows[j - bottom] = position.mine.rows[j] >> left;
    moved.theirs.rows[j - bottom] = position.theirs.rows[j] >> left;
  }
  if (moved.height() == 1) moved.steps = Steps::grid;
  if (position.ring != 0) return least_rotation(moved, seams);

  // A seam's column is connected, so a component has all of it or none. -1 stands for none.
  std::array<int, most_seams> own{};
  for (std::size_t k = 0; k < seams.size(); ++k)
    own[k] = (columns >> seams[k] & 1) != 0 ? seams[k] - left : -1;
  auto part = with_runs_cut(moved, std::span(own).first(seams.size()));
  if (part) half_turn_if_less(*part);
  return part;
}

std::optional<int> split(const Pattern& position, Seams seams, std::vector<Part>& parts) {
  parts.clear();
  const Points her_spare = position.mine - position.near(position.theirs);
  const Points his_spare = position.theirs - position.near(position.mine);
  Pattern rest{position.mine - her_spare, position.theirs - his_spare, position.steps,
               position.ring};
  if (rest.ring != 0 && !split_ring(rest, seams, parts)) return std::nullopt;
  while (rest.ring == 0 && !rest.points().empty())
    if (!add_part(take_first_component(rest), seams, parts)) return std::nullopt;
  return her_spare.size() - his_spare.size();
}

}  // namespace snortlab::columns
