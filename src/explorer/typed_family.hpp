#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "snortlab/proof.hpp"

namespace snortlab::explorer {

/// A board or a family with the options that follow it, as they are typed after `prove`:
/// `tri:n,3 --remove k,2 --tint-left "1,1 n,3"`.
struct TypedFamily {
  /// Throws InputError.
  explicit TypedFamily(std::string_view typed);

  std::string board;
  std::vector<std::string> points;
  std::vector<std::string> stems;
  /// With the marks and the first move.
  ProofOptions options;
};

}  // namespace snortlab::explorer
