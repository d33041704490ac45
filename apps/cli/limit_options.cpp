#include "cli/limit_options.hpp"

#include <fmt/core.h>

#include "cli/terminal.hpp"

namespace snortlab::cli {

void LimitOptions::add_to(Command& command) {
  add_to(command, "Limits (reaching one gives \"unknown\" and exit code 3)", 0);
}

void LimitOptions::add_to(Command& command, const std::string& heading, double default_seconds) {
  seconds_ = default_seconds;
  command.heading(heading);
  if (takes_threads_)
    command.option("--threads", threads_, 1, 1024, "Default: the cores that the process may use");
  command.seconds("--time-limit", seconds_,
                  seconds_ > 0 ? fmt::format("Default: {}", seconds_) : "Default: none");
  command.option("--memory-limit", "SIZE", memory_,
                 "Such as 512M or 2G. Default: half of what the process may use");
  command.heading("Options");
}

Limits LimitOptions::limits() const {
  Limits whole = limits_for_each();
  whole.start = std::chrono::steady_clock::now();
  return whole;
}

Limits LimitOptions::limits_for_each() const {
  catch_interrupts();
  return {.threads = threads_,
          .seconds = seconds_,
          .memory_bytes = memory_.empty() ? 0 : parse_memory_size(memory_),
          .cancelled = interrupted,
          .progress = show_progress};
}

}  // namespace snortlab::cli
