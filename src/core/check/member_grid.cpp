#include "check/member_grid.hpp"

#include <algorithm>

namespace snortlab::check {
namespace {

Parameters moved(Parameters member, int p, int by) {
  member[p] += by;
  return member;
}

int end_of(const MemberGrid& grid, int p) { return grid.from[p] + std::max(1, grid.period[p]); }

class Blocks {
 public:
  Blocks(const MemberGrid& grid, const std::map<Parameters, int>& values, bool with_exceptions)
      : whole_(grid), values_(values), with_exceptions_(with_exceptions) {}

  std::vector<Block> find() && {
    add(whole_);
    return std::move(blocks_);
  }

 private:
  [[nodiscard]] int at(Parameters member) const { return values_.at(whole_.standing_for(member)); }

  /// With the least periods, and then the earliest start of them.
  [[nodiscard]] MemberGrid tightened(MemberGrid grid) const {
    for (const int p : {0, 1}) {
      const std::vector<Parameters> members = grid.members();
      const auto differs = [&](Parameters member, int period) {
        return at(member) != at(moved(member, p, period));
      };
      for (int period = 1; period < grid.period[p]; ++period)
        if (grid.period[p] % period == 0 && std::ranges::none_of(members, [&](Parameters member) {
              return grid.repeats(member, p) && differs(member, period);
            }))
          grid.period[p] = period;
      if (grid.period[p] == 0) continue;
      grid.from[p] = grid.least[p];
      for (const Parameters member : members)
        if (differs(member, grid.period[p])) grid.from[p] = std::max(grid.from[p], member[p] + 1);
    }
    return grid;
  }

  void add(const MemberGrid& given) {
    const MemberGrid grid = tightened(given);
    if (grid.period[0] == 0 || grid.period[1] == 0) return add_line(grid);
    if (with_exceptions_ && add_with_exceptions(grid)) return;
    // The lines before the period of n, or else of k, are taken off. The rest may then start
    // sooner.
    const int p = grid.least[0] < grid.from[0] ? 0 : 1;
    if (grid.least[p] == grid.from[p]) {
      for (const Parameters member : grid.members())
        if (at(member) >= 0) blocks_.push_back({{member, grid.period}, at(member)});
      return;
    }
    MemberGrid rest = grid;
    for (; rest.least[p] < grid.from[p]; ++rest.least[p]) {
      MemberGrid line = rest;
      line.from[p] = line.least[p];
      line.period[p] = 0;
      add(line);
    }
    add(rest);
  }

  /// One block for each residue, if only single members differ from it.
  bool add_with_exceptions(const MemberGrid& grid) {
    const MemberGrid residues{grid.least, grid.least, grid.period};
    std::map<Parameters, Block> blocks;
    for (const Parameters member : MemberGrid{grid.from, grid.from, grid.period}.members()) {
      const Parameters first = residues.standing_for(member);
      blocks[first] = {{first, grid.period}, at(member)};
    }
    for (const Parameters member : grid.members()) {
      Block& block = blocks.at(residues.standing_for(member));
      const int value = at(member);
      if (value == no_value || (value != block.value && !grid.is_single(member))) return false;
      if (value != block.value && value != no_member) block.exceptions[member] = value;
    }
    if (std::ranges::any_of(blocks, [](const auto& one) { return one.second.value < 0; }))
      return false;
    for (const auto& [first, block] : blocks) blocks_.push_back(block);
    return true;
  }

  /// Each residue goes down as far as it can, and the members that are left stand alone.
  void add_line(const MemberGrid& grid) {
    const int p = grid.period[0] > 0 ? 0 : 1;
    const int step = grid.period[p];
    for (Parameters top = grid.from; top[p] < end_of(grid, p); ++top[p]) {
      Block block{{top, grid.period}, at(top)};
      bool goes_on = block.value >= 0;
      for (Parameters member = top; step > 0 && (member[p] -= step) >= grid.least[p];) {
        const int value = at(member);
        goes_on = goes_on && (value == block.value || (with_exceptions_ && value != no_value));
        if (value < 0) continue;
        if (!goes_on) blocks_.push_back({{member, {0, 0}}, value});
        if (goes_on) block.first = member;
        if (goes_on && value != block.value) block.exceptions[member] = value;
      }
      if (block.value >= 0) blocks_.push_back(std::move(block));
    }
  }

  const MemberGrid whole_;
  const std::map<Parameters, int>& values_;
  bool with_exceptions_;
  std::vector<Block> blocks_;
};

}  // namespace

Parameters MemberGrid::standing_for(Parameters member) const {
  for (const int p : {0, 1})
    if (repeats(member, p)) member[p] = from[p] + (member[p] - from[p]) % period[p];
  return member;
}

double MemberGrid::size() const {
  return static_cast<double>(end_of(*this, 0) - least[0]) * (end_of(*this, 1) - least[1]);
}

std::vector<Parameters> MemberGrid::members() const {
  std::vector<Parameters> all;
  for (int n = least[0]; n < end_of(*this, 0); ++n)
    for (int k = least[1]; k < end_of(*this, 1); ++k) all.push_back({n, k});
  return all;
}

std::vector<Block> blocks_of(MemberGrid grid, const std::map<Parameters, int>& values,
                             bool with_exceptions) {
  std::vector<Block> blocks = Blocks(grid, values, with_exceptions).find();
  std::ranges::sort(blocks, {}, &Block::first);
  return blocks;
}

}  // namespace snortlab::check
