#pragma once

namespace snortlab::search {

/// The switches of the outcome search, for tests and benchmarks. None changes an answer.
struct Settings {
  bool dominance = true;
  bool table = true;
};

}  // namespace snortlab::search
