#pragma once

#include <stdexcept>

namespace snortlab {

/// Bad input. The message names the cause in the user's terms.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The answer is unknown, because a limit of time, memory or size was reached.
class LimitReached : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The answer is unknown, because `Limits::cancelled` asked for a stop.
class Cancelled : public LimitReached {
 public:
  Cancelled() : LimitReached("interrupted") {}
};

}  // namespace snortlab
