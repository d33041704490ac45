#pragma once
// The table of segments: lower bounds on the walls of each, from those of what its moves leave.
// docs/mathematics/segments.md explains the method.

#include <array>
#include <deque>
#include <optional>
#include <set>
#include <unordered_map>
#include <vector>

#include "base/table.hpp"
#include "segments/plans.hpp"
#include "segments/wall.hpp"

namespace snortlab::segments {

/// The taxes that a table looks at.
struct Scale {
  /// By the height of a run: a segment with a long run uses no tax below this. A lower floor proves
  /// more, and takes longer to repeat.
  std::array<Fixed, columns::tallest_run> floors{};
  /// Rising. They are added to segments at the highest floor.
  std::vector<Fixed> switches;
  /// Means are rounded down to multiples of this, or some would get finer for ever.
  Fixed grain = one_move / 16;
  /// A run is long from so many columns on.
  int long_run = 8;

  [[nodiscard]] Fixed tax_of_switches() const { return std::ranges::max(floors); }
  bool operator==(const Scale&) const = default;
};

/// What is known of one segment. Each wall may be unknown.
struct Entry {
  /// The Right wall.
  Wall second;
  /// The Left wall plus the tax.
  Wall first;
  /// The Right scaffold, which the mean does not cap. It is kept only for a whole board.
  Wall scaffold;
  bool operator==(const Entry&) const = default;
};

/// After LimitReached any call may be made again, and goes on from the entries that it had filled.
class Table {
 public:
  /// `boards` are the patterns that will be asked for.
  Table(Plans& plans, const Scale& scale, std::span<const columns::Pattern> boards,
        base::Budget& budget);

  [[nodiscard]] const Scale& scale() const { return scale_; }
  [[nodiscard]] columns::Sites& sites() const { return plans_.sites(); }

  /// Fills in the entry, and all that it needs. Equal entries have the same address.
  const Entry& entry(columns::Key key) {
    const Entry* const known = find(key);
    return known != nullptr ? *known : fill(key);
  }
  /// Null if it has not been filled.
  [[nodiscard]] const Entry* find(columns::Key key) const {
    const Row* row = nullptr;
    if (key.length(1) == 0) {
      if (key.pattern() < rows_.size()) row = &rows_[key.pattern()];
    } else if (const auto found = further_rows_.find(key.longer(0, -key.length(0)).bits);
               found != further_rows_.end()) {
      row = &found->second;
    }
    return row != nullptr && key.length(0) < std::ssize(*row) ? (*row)[key.length(0)] : nullptr;
  }
  /// In the order in which they were filled.
  [[nodiscard]] const std::vector<columns::Key>& keys() const { return keys_; }
  const check::RunHeights& heights(columns::Key key);

  /// As a certificate states them: without those that follow from the others.
  [[nodiscard]] check::Bounds bounds(const Entry& entry) const;

 private:
  /// The entries of segments that differ only in the length of their first run, by that length.
  using Row = std::vector<const Entry*>;

  const Entry& fill(columns::Key key);
  /// The best that a move of hers leaves, as a Right wall.
  Wall best_move(std::span<const columns::Stretch> stretches);
  Wall right_scaffold(std::span<const columns::Stretch> stretches);
  /// Lowers `worst` to the best of these replies. False if none has a bound.
  bool lower_by_his_move(Wall& worst, std::vector<columns::Sum>& replies,
                         const columns::Insertions& insertions);
  /// By the Left wall plus the tax if she is to move in the sum, and otherwise by the Right wall.
  void raise_by_sum(Wall& wall, const columns::Sum& sum, const columns::Insertions& insertions);
  Entry sum_of(std::span<const columns::Term> terms, const columns::Insertions& insertions);
  /// From the two scaffolds, of which the second may be unknown.
  [[nodiscard]] Entry entry_from(const Wall& best_move, const Wall& right_scaffold,
                                 Fixed floor) const;
  [[nodiscard]] Entry with_mean(const Wall& best_move, const Wall& scaffold, Fixed mean) const;

  Plans& plans_;
  Scale scale_;
  base::Budget& budget_;
  base::Reservation memory_;
  Switches switches_;
  /// The position with no option.
  Entry empty_;
  std::set<std::uint32_t> boards_;
  std::deque<Entry> entries_;
  base::Table<base::Numbered> places_{budget_, 1};
  /// By the number of a pattern with at most one run; and for the others, by the rest of the key.
  std::vector<Row> rows_;
  std::unordered_map<std::uint64_t, Row> further_rows_;
  std::vector<columns::Key> keys_;
  /// By the number of a pattern.
  std::deque<std::optional<check::RunHeights>> heights_;
};

}  // namespace snortlab::segments
