#include "columns/sites.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>

namespace snortlab::columns {
namespace {

/// About what each takes, with its share of the lists and maps that hold it.
constexpr std::size_t bytes_of_site = 350;
constexpr std::size_t bytes_of_sum = 110;

/// A site keeps so many columns of a long run, which is then still a run after any move and reply.
/// On a ring they can touch both its ends.
int columns_kept(const Pattern& pattern) {
  return shortest_run + (pattern.ring != 0 ? 2 * reach : reach);
}

constexpr int most_nearby = 5 * most_rows;

/// Calls `visit` with each of `options` that lies within two columns of this one.
void for_each_nearby(const Points& options, int column, const auto& visit) {
  for (int i = std::max(0, column - 2); i <= std::min(column + 2, most_columns - 1); ++i)
    for (int j = 0; j < most_rows; ++j)
      if (options.has(i, j)) visit(Points::at(i, j));
}

/// The rows in which she has a move in this column, unless a nearby one kills all that it kills and
/// more. After that other move this one is spare, so it is no worse.
std::vector<int> undominated(const Pattern& position, int column) {
  std::array<Points, most_nearby> nearby;
  std::size_t count = 0;
  for_each_nearby(position.mine, column, [&](const Points& move) {
    nearby[count++] = position.near(move) & position.theirs;
  });
  std::vector<int> rows;
  for (int row = 0; row < most_rows; ++row) {
    if (!position.mine.has(column, row)) continue;
    const Points kills = position.near(Points::at(column, row)) & position.theirs;
    const auto is_more = [&](const Points& more) {
      return (kills - more).empty() && more != kills;
    };
    if (std::ranges::none_of(std::span(nearby).first(count), is_more)) rows.push_back(row);
  }
  return rows;
}

/// Each set of one or two options of hers that are all that joins the two sides of some line across
/// the strip, near this column.
std::vector<Points> cuts_near(const Pattern& position, int column) {
  const std::uint64_t nearby = first_columns(column + reach + 1) & ~first_columns(column - reach);
  const Points hers = position.mine.each_row([&](std::uint64_t row) { return row & nearby; });
  const int height = position.height();
  std::vector<Points> cuts;
  Points west;
  // The line crosses row 0 beside the column, and moves by at most one column from row to row.
  const auto draw = [&](const auto& draw_on, int row, int least, int most) -> void {
    if (row == height) {
      const Points lost =
          hers & position.near(position.theirs & west) & position.near(position.theirs - west);
      if (!lost.empty() && lost.size() <= 2 && std::ranges::find(cuts, lost) == cuts.end())
        cuts.push_back(lost);
      return;
    }
    for (int end = least; end <= most; ++end) {
      west.rows[row] = first_columns(end);
      draw_on(draw_on, row + 1, end - 1, end + 1);
    }
  };
  draw(draw, 0, column - 1, column + 2);
  return cuts;
}

}  // namespace

std::uint32_t Sites::number_of(const Pattern& pattern) {
  const auto matches = [&](const Pattern& known) { return known == pattern; };
  return base::place_in(patterns_, pattern_numbers_, PatternHash()(pattern), matches, [&] {
    if (patterns_.size() >> (64 - most_runs * Key::run_bits) != 0)
      throw LimitReached("there are too many kinds of segment");
    memory_.add(sizeof(Pattern));
    return pattern;
  });
}

bool Sites::can_take(const Segment& segment) {
  const int kept = columns_kept(segment.pattern);
  int width = segment.pattern.width();
  int cut_in_two = 0;
  std::int64_t columns = 0;
  for (const int length : segment.lengths) {
    if (length == 0) continue;
    columns += length;
    width += std::min(length, kept) - shortest_run;
    cut_in_two = std::max(cut_in_two, std::min(length - kept, kept + 1));
  }
  return columns <= longest_runs &&
         width + cut_in_two <= (segment.pattern.ring != 0 ? widest_ring : most_columns);
}

std::vector<Stretch> Sites::stretches(Key key) {
  const Pattern& shortest = pattern(key.pattern());
  const std::vector<Run> runs = runs_of(shortest);
  const int kept = columns_kept(shortest);
  std::vector<Stretch> all;
  std::size_t run = 0;
  for (int column = 0; column < shortest.width();) {
    if (run == runs.size() || column < runs[run].first) {
      all.push_back(stretch_at(key, runs, column++, 0));
      continue;
    }
    const int length = key.length(static_cast<int>(run++));
    for (int offset = 0; offset < length; offset += all.back().count) {
      all.push_back(stretch_at(key, runs, column, offset));
      if (offset == kept) all.back().count = std::max(1, length - 2 * kept);
    }
    column += shortest_run;
  }
  return all;
}

/// For a column of the key's pattern. If a run starts there, it is for the one `offset` further on.
Stretch Sites::stretch_at(Key key, std::span<const Run> runs, int column, int offset) {
  const int kept = columns_kept(pattern(key.pattern()));
  Stretch stretch;
  Place place{key, column};
  // The pieces of runs that are shortened, as they lie in the site.
  std::array<Run, most_seams> long_pieces{};
  int seams = 0;
  int added = 0;
  for (int run = 0; run < std::ssize(runs); ++run) {
    const int first = runs[run].first + added;
    int length = 0;
    const auto add_piece = [&](int columns) {
      if (columns >= kept) {
        long_pieces[seams] = {first + length, kept};
        stretch.insertions[seams++] = columns - kept;
      }
      length += std::min(columns, kept);
    };
    if (runs[run].first == column) {
      stretch.seam_before = seams;
      stretch.run_length = key.length(run);
      add_piece(offset);
      place.column = first + length++;
      add_piece(key.length(run) - offset - 1);
    } else {
      add_piece(key.length(run));
      if (runs[run].first < column) place.column += length - shortest_run;
    }
    added += length - shortest_run;
    place.key = place.key.longer(run, length - key.length(run));
  }
  const std::uint32_t number = base::place_in(
      sites_, site_numbers_, place.hash(), [&](const auto& known) { return known.first == place; },
      [&] {
        return std::pair(place, make_site(place, runs, std::span(long_pieces).first(seams)));
      });
  stretch.site = &sites_[number].second;
  return stretch;
}

Site Sites::make_site(const Place& place, std::span<const Run> runs,
                      std::span<const Run> long_pieces) {
  memory_.add(bytes_of_site);
  Site site{sites_.size(), pattern(place.key.pattern()), place.column};
  for (auto run = static_cast<int>(runs.size()); run-- > 0;)
    site.pattern = site.pattern.with_copies(runs[run].first, place.key.length(run) - shortest_run);

  // A ring is turned to put the move in its middle. Each seam is as far from that as it can be.
  const int ring = site.pattern.ring;
  const int start = ring == 0 ? 0 : (place.column + ring - ring / 2) % ring;
  const auto turned = [&](int column) { return column - start + (column < start ? ring : 0); };
  site.pattern = site.pattern.starting_at(start);
  site.column = turned(place.column);
  for (const Run piece : long_pieces) {
    int& seam = site.seams.emplace_back(site.column);
    for (int column = piece.first; column < piece.first + piece.length; ++column)
      if (std::abs(turned(column) - site.column) > std::abs(seam - site.column))
        seam = turned(column);
  }

  for (const int row : undominated(site.pattern, site.column))
    add_sum(site.pattern.after_hers(Points::at(site.column, row)), false, site, site.hers);
  for (const int row : undominated(site.pattern.with_colours_swapped(), site.column))
    add_sum(site.pattern.after_his(Points::at(site.column, row)), true, site,
            site.his.emplace_back(HisMove{row}).results);
  return site;
}

void Sites::add_replies(const Site& site, HisMove& move) {
  if (move.has_replies) return;
  const Pattern after = site.pattern.after_his(Points::at(site.column, move.row));
  // A limit must not leave half a list.
  std::vector<Sum> results = move.results;
  for_each_nearby(after.mine, site.column, [&](const Points& answer) {
    add_sum(after.after_hers(answer), false, site, results);
  });
  for (const Points& lost : cuts_near(after, site.column))
    add_sum({after.mine - lost, after.theirs, after.steps, after.ring}, true, site, results);
  move = {move.row, std::move(results), true};
}

void Sites::add_sum(const Pattern& position, bool is_open, const Site& site,
                    std::vector<Sum>& sums) {
  budget_.step(64);
  const auto spare = split(position, site.seams, parts_);
  if (!spare) return;
  constexpr std::size_t terms_in_a_block = 1024;
  if (terms_.empty() || terms_.back().size() + parts_.size() > terms_.back().capacity())
    terms_.emplace_back().reserve(terms_in_a_block);
  std::vector<Term>& block = terms_.back();
  const std::size_t first = block.size();
  for (const Part& part : parts_)
    block.push_back({Key::of(number_of(part.pattern), part.lengths), part.run_at});
  const Sum sum{*spare, is_open, std::span(block).subspan(first)};
  const auto is_same = [&](const Sum& other) {
    return other.spare == sum.spare && other.is_open == is_open &&
           std::ranges::equal(other.terms, sum.terms);
  };
  if (std::ranges::any_of(sums, is_same)) return block.resize(first);
  memory_.add(bytes_of_sum);
  sums.push_back(sum);
}

}  // namespace snortlab::columns
