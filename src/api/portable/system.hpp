#pragma once

#include <functional>
#include <string_view>
#include <vector>

namespace snortlab::base {
class Budget;
}
namespace snortlab::formats {
struct Reading;
}

namespace snortlab::api {

/// What the portable facade can use if its host has it. Each member may be empty.
struct System {
  /// The graphs of a DOT file.
  std::vector<formats::Reading> (*read_dot)(std::string_view text, base::Budget&) = nullptr;
};

}  // namespace snortlab::api
