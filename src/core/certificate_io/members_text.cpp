#include "certificate_io/members_text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

namespace snortlab::check {
namespace {

int residue_of(int value, int step) { return (value % step + step) % step; }

/// "n = 1, 2 or 5".
std::string any_of(std::string_view name, const std::set<int>& numbers, const Notation& notation) {
  std::string text = notation.formula(fmt::format("{} = {}", name, *numbers.begin()));
  for (const int number : numbers)
    if (number != *numbers.begin())
      text += fmt::format("{}{}", number == *numbers.rbegin() ? " or " : ", ", number);
  return text;
}

std::string parity_name(int value) { return value % 2 != 0 ? "odd" : "even"; }

std::string joined(const std::string& one, const std::string& other) {
  return one + (one.empty() || other.empty() ? "" : " and ") + other;
}

/// Each of `firsts`, and the values of parameter p that are whole steps beyond it. They are within
/// a step of each other, unless that is 0. As a condition, it leaves out what holds of every
/// member.
std::string values_text(const graph::Family& family, int p, const std::set<int>& own_firsts,
                        int step, bool as_condition, const Notation& notation) {
  if (!family.has(p)) return {};
  const auto [name, offset] = family.counter(p);
  std::set<int> firsts;
  std::set<int> residues;
  for (const int first : own_firsts) {
    firsts.insert(first - offset);
    residues.insert(residue_of(first - offset, std::max(1, step)));
  }
  if (step == 0) return any_of(name, firsts, notation);
  const int least = *firsts.begin();
  const bool has_all_residues = std::ssize(firsts) == step;
  const std::string from = notation.formula(
      has_all_residues && name == "n-k"
          ? fmt::format("n {} {}", notation.at_least, graph::Linear{least, {0, 1}}.text())
          : fmt::format("{} {} {}", name, notation.at_least, least));
  const std::string modulo = fmt::format("{} mod {}", any_of(name, residues, notation), step);
  if (!as_condition) {
    if (has_all_residues) return "every " + from;
    return step == 2 ? fmt::format("every {} {}", parity_name(least), from)
                     : fmt::format("every {} with {}", from, modulo);
  }
  std::string start = *own_firsts.rbegin() - step < family.least()[p] ? "" : from;
  if (has_all_residues) return start;
  return step == 2 ? fmt::format("{} is {}", start.empty() ? notation.formula(name) : start,
                                 parity_name(least))
                   : joined(start, modulo);
}

/// Puts off the residues of parameter p that start more than a step before the last one does, so
/// that one phrase can name them all. The members passed over stand alone.
std::vector<Members> with_residues_together(std::span<const Members> all, int p) {
  std::vector<Members> together;
  for (Members one : all) {
    int last = 0;
    for (const Members& other : all)
      if (other.step == one.step && other.first[1 - p] == one.first[1 - p])
        last = std::max(last, other.first[p]);
    for (; one.step[p] > 0 && one.first[p] + one.step[p] <= last; one.first[p] += one.step[p])
      together.emplace_back(one).step[p] = 0;
    together.push_back(one);
  }
  return together;
}

std::string blocks_text(const graph::Family& family, std::span<const Members> all,
                        bool as_condition, const Notation& notation) {
  // First the values of k that go with each kind of n, and then the values of n with each such set.
  using Values = std::pair<int, std::set<int>>;
  std::map<std::array<int, 3>, std::set<int>> ks;
  for (const auto& [first, step] : with_residues_together(with_residues_together(all, 0), 1))
    ks[{step[0], first[0], step[1]}].insert(first[1]);
  std::map<std::pair<int, Values>, std::vector<std::set<int>>> ns;
  for (const auto& [kind, firsts] : ks) {
    const auto [step, n, k_step] = kind;
    std::vector<std::set<int>>& sets = ns[{step, {k_step, firsts}}];
    if (sets.empty() || (step > 0 && n >= *sets.back().begin() + step)) sets.emplace_back();
    sets.back().insert(n);
  }
  std::string text;
  for (const auto& [kind, sets] : ns)
    for (const std::set<int>& firsts : sets) {
      std::array words{
          values_text(family, 0, firsts, kind.first, as_condition, notation),
          values_text(family, 1, kind.second.second, kind.second.first, as_condition, notation)};
      if (family.counts_from_the_place()) std::swap(words[0], words[1]);
      text += (text.empty()   ? ""
               : as_condition ? ", or if "
                              : ", and for ") +
              joined(words[0], words[1]);
    }
  return text;
}

}  // namespace

std::string kind_of_members(const graph::Family& family, const Members& members,
                            const Notation& notation) {
  const auto phrase = [&](int p) -> std::string {
    if (!family.has(p)) return {};
    const auto [name, offset] = family.counter(p);
    const int value = members.first[p] - offset;
    const int step = members.step[p];
    if (step == 0) return any_of(name, {value}, notation);
    if (step == 1) return "any " + notation.formula(name);
    if (step == 2) return parity_name(value) + " " + notation.formula(name);
    return fmt::format("{} mod {}", any_of(name, {residue_of(value, step)}, notation), step);
  };
  return joined(phrase(0), phrase(1));
}

std::string members_text(const graph::Family& family, std::span<const Members> all,
                         const Notation& notation) {
  return blocks_text(family, all, false, notation);
}

std::string condition_text(const graph::Family& family, std::span<const Members> all,
                           const Notation& notation) {
  return blocks_text(family, all, true, notation);
}

}  // namespace snortlab::check
