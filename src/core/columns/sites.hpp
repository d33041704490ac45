#pragma once
// The moves in a segment, column by column. A move and its reply change nothing more than three
// columns away. So all columns deep within a run have the same moves, with the same results but for
// the lengths of the runs, and those are worked out once: at one *site*.

#include <cstdint>
#include <deque>
#include <optional>
#include <span>
#include <vector>

#include "base/table.hpp"
#include "columns/segment.hpp"

namespace snortlab::columns {

/// How many columns from a move its reply may change an option.
inline constexpr int reach = 3;
/// The runs of a key have at most this many columns in all.
inline constexpr int longest_runs = 900;

/// A segment in one word: the number of its pattern, and below that ten bits for each run.
struct Key {
  static constexpr int run_bits = 10;
  /// What one more column adds, for each run and for `Part::elsewhere`.
  static constexpr std::array<std::uint64_t, most_runs + 1> column{1, 1 << 10, 1 << 20, 1 << 30, 0};

  std::uint64_t bits = 0;

  static Key of(std::uint32_t pattern, const Lengths& lengths) {
    Key key{std::uint64_t{pattern} << most_runs * run_bits};
    for (int run = 0; run < most_runs; ++run) key.bits += lengths[run] * column[run];
    return key;
  }
  [[nodiscard]] std::uint32_t pattern() const {
    return static_cast<std::uint32_t>(bits >> most_runs * run_bits);
  }
  [[nodiscard]] int length(int run) const {
    return static_cast<int>(bits >> run * run_bits & ((1 << run_bits) - 1));
  }
  [[nodiscard]] Lengths lengths() const { return {length(0), length(1), length(2), length(3)}; }
  [[nodiscard]] Key longer(int run, int count) const { return {bits + count * column[run]}; }
  [[nodiscard]] std::uint64_t hash() const {
    return (bits ^ bits >> 29) * 0x9E3779B97F4A7C15 >> 32;
  }
  bool operator==(const Key&) const = default;
};

/// A `Part` by its key.
struct Term {
  Key key;
  std::array<std::uint8_t, most_seams> run_at{};

  [[nodiscard]] Key lengthened(const Insertions& insertions) const {
    Key longer = key;
#pragma GCC unroll 5
    for (int k = 0; k < most_seams; ++k) longer.bits += insertions[k] * Key::column[run_at[k]];
    return longer;
  }
  bool operator==(const Term&) const = default;
};

/// What a move leaves.
struct Sum {
  /// Her spare moves less his.
  int spare = 0;
  /// Whether she is to move in it.
  bool is_open = false;
  /// They belong to the `Sites`.
  std::span<const Term> terms;
};

struct HisMove {
  int row = 0;
  /// What it leaves, if each part of that is a segment. `Sites::add_replies` adds what she can make
  /// of it. Users may change their order.
  std::vector<Sum> results;
  bool has_replies = false;
};

/// One column of a segment, whose long runs are shortened to what a move there can see of them.
struct Site {
  /// They are numbered from 0.
  std::size_t number = 0;
  Pattern pattern;
  int column = 0;
  std::vector<int> seams;
  /// Both lists leave out a move if a nearby one kills all that it kills, and more.
  std::vector<Sum> hers;
  std::vector<HisMove> his;
};

/// Some consecutive columns of a segment that have one site. From each to the next, a column goes
/// from the last of the two seams beside the move to the first.
struct Stretch {
  Site* site = nullptr;
  int count = 1;
  Insertions insertions{};
  int seam_before = 0;
  /// The length of the run that holds them, or 0.
  int run_length = 0;

  void for_each_column(const auto& visit) const {
    Insertions now = insertions;
    for (int k = 1; visit(now) && k < count; ++k) {
      ++now[seam_before];
      --now[seam_before + 1];
    }
  }
};

/// Numbers the patterns that it meets, and keeps their sites.
class Sites {
 public:
  explicit Sites(base::Budget& budget) : budget_(budget), memory_(budget) {}

  std::uint32_t number_of(const Pattern& pattern);
  [[nodiscard]] const Pattern& pattern(std::uint32_t number) const { return patterns_[number]; }
  [[nodiscard]] Segment segment(Key key) const { return {pattern(key.pattern()), key.lengths()}; }

  /// Whether its sites fit into a pattern, and its lengths into a key.
  static bool can_take(const Segment& segment);
  /// All the columns of such a segment, from left to right.
  std::vector<Stretch> stretches(Key key);
  /// She may move within two columns of his move. Or she may cut the strip beside it by giving up
  /// one or two options, and is then still to move.
  void add_replies(const Site& site, HisMove& move);

 private:
  struct Place {
    /// With shortened runs.
    Key key;
    int column = 0;
    [[nodiscard]] std::uint64_t hash() const {
      return Key{key.bits * most_columns + column}.hash();
    }
    bool operator==(const Place&) const = default;
  };

  Stretch stretch_at(Key key, std::span<const Run> runs, int column, int offset);
  Site make_site(const Place& place, std::span<const Run> runs, std::span<const Run> long_pieces);
  void add_sum(const Pattern& position, bool is_open, const Site& site, std::vector<Sum>& sums);

  base::Budget& budget_;
  base::Reservation memory_;
  std::deque<Pattern> patterns_;
  base::Table<base::Numbered> pattern_numbers_{budget_, 1};
  std::deque<std::pair<Place, Site>> sites_;
  base::Table<base::Numbered> site_numbers_{budget_, 1};
  /// The terms of all sums, in blocks that never grow beyond their capacity and so never move.
  std::vector<std::vector<Term>> terms_;
  std::vector<Part> parts_;
};

}  // namespace snortlab::columns
