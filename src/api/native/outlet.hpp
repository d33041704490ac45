#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "snortlab/limits.hpp"

namespace snortlab::base {
class Budget;
}

namespace snortlab::api {

/// Standard output and standard error, for a long run whose reader may stop reading. Waits for them
/// end a moment after the time limit or a cancellation.
class Outlet {
 public:
  explicit Outlet(Limits limits);
  ~Outlet();

  /// False if the reader has gone, which shows even when there is nothing to write. Throws
  /// LimitReached, between lines unless one is longer than a pipe takes at once, and InputError.
  bool write(std::string_view lines);
  /// Whether a line can be written to standard error without a wait.
  bool has_room_for_message();

 private:
  void wait_for_room(int descriptor);

  std::unique_ptr<base::Budget> budget_;
  /// By the budget's clock. Set by the first wait after a limit.
  std::optional<double> last_moment_;
};

}  // namespace snortlab::api
