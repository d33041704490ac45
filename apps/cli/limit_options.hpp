#pragma once

#include <string>

#include "cli/command.hpp"
#include "snortlab/limits.hpp"

namespace snortlab::cli {

/// --threads, --time-limit and --memory-limit.
class LimitOptions {
 public:
  void add_to(Command& command);
  /// For a command that goes on after a limit, and so has a default time.
  void add_to(Command& command, const std::string& heading, double default_seconds);
  /// Before `add_to`, for a command that has no use for --threads.
  void leave_out_threads() { takes_threads_ = false; }
  /// For all that the command does from now on, with the progress line and Ctrl-C wired in.
  [[nodiscard]] Limits limits() const;
  /// The same, but the time begins again with each call that is given them.
  [[nodiscard]] Limits limits_for_each() const;

 private:
  bool takes_threads_ = true;
  int threads_ = 0;
  double seconds_ = 0;
  std::string memory_;
};

}  // namespace snortlab::cli
