#pragma once
// The search for the shortest proof, among windows, first moves and replies. No function makes a
// proof longer. Callers run the checker on the result.

#include <functional>
#include <span>

#include "window/by_recipe.hpp"

namespace snortlab::prove {

/// A time by which some work should end.
class Deadline {
 public:
  Deadline(double seconds, base::Budget& whole) : budget(whole), end_(budget.seconds() + seconds) {}

  /// In seconds.
  [[nodiscard]] double left() const { return std::max(1e-6, end_ - budget.seconds()); }
  /// The one after this share of the time left.
  [[nodiscard]] Deadline part(double share) const {
    return {std::min(1.0, share) * left(), budget};
  }
  /// Runs `work` until it ends, or the time is up.
  void spend(const std::function<void(base::Budget&)>& work) const;

  base::Budget& budget;

 private:
  double end_;
};

/// With `same_first_moves`, only the replies change.
void shorten(check::BoardCertificate& certificate, bool same_first_moves, const WindowRules& rules,
             const Deadline& deadline);
/// Shares the time by their diagrams. What the first ones leave goes to the later, longer ones.
void shorten(std::span<check::BoardCertificate> boards, const WindowRules& rules,
             const Deadline& deadline);

/// The best window for each start of a proved case, in a part of the time. They keep its steps, and
/// in two parameters its base. Empty if it finds none, or the case needs none.
std::vector<WindowWin> shortest_windows(const graph::Family& family, const check::FamilyCase& known,
                                        int max_window, const WindowRules& rules,
                                        const Deadline& deadline);

}  // namespace snortlab::prove
