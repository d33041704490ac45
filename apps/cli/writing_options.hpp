#pragma once

#include "cli/command.hpp"
#include "snortlab/value.hpp"

namespace snortlab::cli {

/// --full, --shared, --latex, --cgsuite and --json, for the commands that print a value.
class WritingOptions {
 public:
  void add_to(Command& command);
  [[nodiscard]] Writing writing() const;
  [[nodiscard]] bool json() const { return json_; }

  /// Tells the reader of an abridged value how to get all of it.
  void advise(const ValueSummary& summary) const;

 private:
  bool full_ = false;
  bool shared_ = false;
  bool latex_ = false;
  bool cgsuite_ = false;
  bool json_ = false;
};

}  // namespace snortlab::cli
