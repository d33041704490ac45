#include "certificate_io/members_text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

namespace snortlab::check {
namespace {

/// "n = 1, 2 or 5".
std::string any_of(char letter, const std::set<int>& numbers, const Notation& notation) {
  std::string text = notation.formula(fmt::format("{} = {}", letter, *numbers.begin()));
  for (const int number : numbers)
    if (number != *numbers.begin())
      text += fmt::format("{}{}", number == *numbers.rbegin() ? " or " : ", ", number);
  return text;
}

std::string parity_name(int value) { return value % 2 == 1 ? "odd" : "even"; }

/// What `phrase` says of each of the family's parameters.
std::string of_each(const graph::Family& family, const auto& phrase) {
  std::string text;
  for (const int p : {0, 1})
    if (family.has(p))
      text += (text.empty() ? "" : " and ") + phrase(p, graph::parameter_letters[p]);
  return text;
}

/// Each of `firsts`, and the values that are whole steps beyond it. They are within a step of each
/// other, unless that is 0.
std::string values_text(char letter, const std::set<int>& firsts, int step,
                        const Notation& notation) {
  if (step == 0) return any_of(letter, firsts, notation);
  const int least = *firsts.begin();
  const std::string from =
      notation.formula(fmt::format("{} {} {}", letter, notation.at_least, least));
  if (std::ssize(firsts) == step) return "every " + from;
  if (step == 2) return fmt::format("every {} {}", parity_name(least), from);
  std::set<int> residues;
  for (const int first : firsts) residues.insert(first % step);
  return fmt::format("every {} with {} mod {}", from, any_of(letter, residues, notation), step);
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

}  // namespace

std::string kind_of_members(const graph::Family& family, const Members& members,
                            const Notation& notation) {
  return of_each(family, [&](int p, char letter) {
    const int value = members.first[p];
    const int step = members.step[p];
    const std::string alone = notation.formula(std::string(1, letter));
    if (step == 0) return any_of(letter, {value}, notation);
    if (step == 1) return "any " + alone;
    if (step == 2) return parity_name(value) + " " + alone;
    return fmt::format("{} mod {}", any_of(letter, {value % step}, notation), step);
  });
}

std::string members_text(const graph::Family& family, std::span<const Members> all,
                         const Notation& notation) {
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
      const std::array values{Values{kind.first, firsts}, kind.second};
      text += (text.empty() ? "" : ", and for ") + of_each(family, [&](int p, char letter) {
                return values_text(letter, values[p].second, values[p].first, notation);
              });
    }
  return text;
}

}  // namespace snortlab::check
