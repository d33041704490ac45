#pragma once

#include <vector>

#include "certificate/certificate.hpp"
#include "check/findings.hpp"
#include "check/member_grid.hpp"

namespace snortlab::prove {

/// Which members of a family some tables leave *open*, by not giving their class.
struct Coverage {
  using Parameters = graph::Parameters;

  check::MemberGrid grid;
  const check::MemberFindings& findings;

  /// From the base on. Each that is far out stands for infinitely many.
  [[nodiscard]] std::vector<Parameters> open_among(const check::Progression& members) const;
  /// Whether infinitely many are open on the line on which parameter p grows by such steps.
  [[nodiscard]] bool is_open_for_ever(Parameters member, int p, int step) const;
  /// Lines of these members that hold all the open ones, if none is open that is large in both
  /// parameters.
  [[nodiscard]] std::vector<check::Progression> open_lines(const check::Progression& members) const;
};

}  // namespace snortlab::prove
