#pragma once
// Which segments a table lists, and so which moves and replies it looks at. None of this depends on
// the taxes, so the plans serve one table after another.

#include <cstdint>
#include <deque>
#include <optional>
#include <span>
#include <vector>

#include "columns/sites.hpp"

namespace snortlab::segments {

/// How much a table lists. More gives closer bounds, and takes longer.
struct Scope {
  /// Any segment of up to so many columns is listed, whatever its tints.
  int short_columns = 5;
  /// A longer one must be a piece of the board, and may have so many long runs. A board with more
  /// gets bounds only from her first move.
  int long_runs = 1;
  /// If set, a board gets bounds only from her moves in a long run. No segment then has both ends
  /// of the board, and those are the most numerous.
  bool starts_in_a_run = false;
  bool operator==(const Scope&) const = default;
};

/// The results at one site in which every part is listed.
struct Plan {
  std::vector<columns::Sum> hers;
  /// Set by `Plans::with_replies`. For each move of his, what it leaves if that is listed, and
  /// otherwise what her replies leave. Users may change the order of those.
  std::optional<std::vector<std::vector<columns::Sum>>> his;
};

class Plans {
 public:
  /// For the pieces of boards with these patterns.
  Plans(std::span<const columns::Pattern> boards, const Scope& scope, base::Budget& budget);

  [[nodiscard]] columns::Sites& sites() { return sites_; }
  [[nodiscard]] const Scope& scope() const { return scope_; }

  const Plan& with_her_moves(const columns::Site& site) { return plan_of(site); }
  Plan& with_replies(columns::Site& site);

 private:
  enum class Verdict : std::uint8_t { unknown, piece, no_piece };

  Plan& plan_of(const columns::Site& site);
  std::vector<columns::Sum> listed(std::span<const columns::Sum> sums);
  bool is_listed(const columns::Term& term);
  [[nodiscard]] bool is_piece(const columns::Pattern& pattern) const;

  Scope scope_;
  /// With their half-turns. A ring is unrolled twice.
  std::vector<columns::Pattern> boards_;
  columns::Sites sites_;
  base::Reservation memory_;
  /// By the number of a pattern, and of a site.
  std::vector<Verdict> verdicts_;
  std::deque<std::optional<Plan>> plans_;
};

}  // namespace snortlab::segments
