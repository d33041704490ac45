#include "periodic/coverage.hpp"

#include <algorithm>

namespace snortlab::prove {

auto Coverage::open_among(const check::Progression& members) const -> std::vector<Parameters> {
  const auto last = [&](int p) {
    return std::max(members.base[p], members.step[p] > 0 ? grid.from[p] : 0) +
           members.step[p] * grid.period[p];
  };
  std::vector<Parameters> open;
  for (int n = members.base[0]; n <= last(0); n += std::max(1, members.step[0]))
    for (int k = members.base[1]; k <= last(1); k += std::max(1, members.step[1]))
      if (const auto& found = findings.at(grid.standing_for({n, k})); found && !found->outcome())
        open.push_back({n, k});
  return open;
}

bool Coverage::is_open_for_ever(Parameters member, int p, int step) const {
  check::Progression line{member, {}};
  line.base[p] += step * grid.from[p];
  line.step[p] = step;
  return step > 0 && !open_among(line).empty();
}

std::vector<check::Progression> Coverage::open_lines(const check::Progression& members) const {
  std::vector<check::Progression> lines;
  for (const int fixed : {0, 1}) {
    // A single open member is left to the line across it, if that is needed anyway.
    const auto is_left = [&](Parameters one) {
      return is_open_for_ever(one, fixed, members.step[fixed]);
    };
    check::Progression line = members;
    line.step[fixed] = 0;
    for (; line.base[fixed] < grid.from[fixed]; line.base[fixed] += members.step[fixed])
      if (is_open_for_ever(line.base, 1 - fixed, members.step[1 - fixed]) ||
          !std::ranges::all_of(open_among(line), is_left))
        lines.push_back(line);
  }
  return lines;
}

}  // namespace snortlab::prove
