#pragma once
// One table, filled for some boards until it reaches them or is shown to repeat.

#include <atomic>
#include <memory>
#include <optional>
#include <vector>

#include "check/findings.hpp"
#include "segments/table.hpp"

namespace snortlab::segments {

/// A part of a board whose bounds are wanted.
struct Wanted {
  columns::Segment segment;
  /// The runs that stand for every length from `Scale::long_run` on.
  std::array<bool, columns::most_runs> is_free{};
  bool operator==(const Wanted&) const = default;
};

/// After LimitReached `run` may be called again, and goes on from where it was.
class Attempt {
 public:
  Attempt(std::shared_ptr<Plans> plans, const Scale& scale, std::vector<Wanted> wanted,
          base::Budget& budget);

  /// Returns early if `stop` is set.
  void run(const std::atomic<bool>& stop);
  [[nodiscard]] bool is_finished() const { return is_finished_; }
  [[nodiscard]] const Table& table() const { return table_; }
  /// All 0 unless the table was shown to repeat.
  [[nodiscard]] const check::Repeats& repeats() const { return repeats_; }

  /// Of a finished table. Nothing if it lacks a part.
  [[nodiscard]] std::optional<check::Reading> read(const columns::Layout& layout);
  [[nodiscard]] check::SegmentTable written_out();

 private:
  /// With no run longer than `reach_`. Says whether that leaves nothing out.
  bool fill_wanted();
  void fill_each_length(const Wanted& wanted, columns::Key key, int run);
  bool close();
  columns::Key key_of(const columns::Segment& segment, const check::Repeats& repeats);

  std::shared_ptr<Plans> plans_;
  std::vector<Wanted> wanted_;
  Table table_;
  int reach_ = 0;
  check::Repeats repeats_{};
  bool is_finished_ = false;
};

}  // namespace snortlab::segments
