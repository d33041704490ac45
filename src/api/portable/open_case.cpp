#include "portable/open_case.hpp"

#include <fmt/core.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "certificate_io/statement.hpp"
#include "portable/certificate.hpp"
#include "portable/family_verdict.hpp"

namespace snortlab::api {
namespace {

using Small = prove::SmallMembers::Members;

/// So many members must have one class before that is worth a conjecture.
constexpr int least_evidence = 4;
constexpr std::size_t most_cases_in_words = 8;
constexpr std::size_t most_members_in_words = 12;

/// The class of all the last members of a line; or with two parameters, of nearly all members.
std::string conjecture_from(const graph::Family& family, const prove::CaseResult& open) {
  const Small& small = open.small;
  if (small.empty()) return {};
  const auto count_of = [&](Outcome outcome) {
    return std::ranges::count(small, outcome, [](const auto& one) { return one.second.outcome; });
  };
  Outcome usual = small.rbegin()->second.outcome;
  if (!open.members.is_line())
    usual = std::ranges::max({Outcome::next, Outcome::previous, Outcome::left, Outcome::right}, {},
                             count_of);
  if (!open.diagonal.empty())
    return fmt::format("once the board is large, the class is P just if {}", open.diagonal);
  const auto last_other = std::find_if(
      small.rbegin(), small.rend(), [&](const auto& one) { return one.second.outcome != usual; });
  const auto others = std::ssize(small) - count_of(usual);
  const auto evidence = open.members.is_line() ? std::distance(small.rbegin(), last_other)
                                               : count_of(usual) - least_evidence * others;
  if (evidence < least_evidence) return {};
  if (others == 0) return fmt::format("every member of this case has the class {}", letter(usual));
  if (open.members.is_line())
    return fmt::format("the class is {} from {} on", letter(usual),
                       family.label(last_other.base()->first));
  return fmt::format("all but a few members of this case have the class {}", letter(usual));
}

std::string advice_on(const graph::Family& family, const prove::CaseResult& open,
                      const ProofOptions& options) {
  if (!open.diagonal.empty()) return "put a number for k, and prove the family one line at a time";
  if (!options.first_move.empty()) return "another first move, or none";
  if (!options.recipe.empty()) return "another recipe, or none";
  std::string advice =
      fmt::format("more time, or wider windows with --max-window {}", prove::effort.window.largest);
  if (open.small.empty() || open.small.rbegin()->second.move.empty()) return advice;
  const auto& [member, settled] = *open.small.rbegin();
  return fmt::format("{}; or --first-move with a formula for a move such as {}, which wins for {}",
                     advice, settled.move, family.label(member));
}

/// "N for n = 3, 5, 7; and L for n = 1". The class of many members with two parameters is counted.
std::string classes_text(const std::vector<MemberOutcome>& members) {
  std::map<Outcome, std::vector<std::string>> by_class;
  const bool has_both = members[0].n > 0 && members[0].k > 0;
  for (const auto& [n, outcome, k] : members)
    by_class[outcome].push_back(has_both ? fmt::format("({},{})", n, k) : std::to_string(n + k));
  std::vector<std::string> clauses;
  clauses.reserve(by_class.size());
  for (const auto& [outcome, names] : by_class)
    clauses.push_back(has_both && names.size() > most_members_in_words
                          ? fmt::format("{} for {} members", letter(outcome), names.size())
                          : fmt::format("{} for {} = {}", letter(outcome),
                                        has_both           ? "(n,k)"
                                        : members[0].n > 0 ? "n"
                                                           : "k",
                                        fmt::join(names, ", ")));
  return fmt::format("{}", fmt::join(clauses, "; and "));
}

}  // namespace

OpenCase open_case_of(const graph::Family& family, const prove::CaseResult& open,
                      const ProofOptions& options) {
  OpenCase told{case_from(family, open.members.base, open.members.step),
                check::case_name(family, open.members),
                {},
                conjecture_from(family, open),
                open.nearest_miss,
                advice_on(family, open, options)};
  for (const auto& [member, settled] : open.small)
    told.members.push_back({family.shown(member)[0], settled.outcome, member[1]});
  return told;
}

std::string to_text(const std::vector<OpenCase>& cases) {
  std::string text;
  for (const OpenCase& one : std::span(cases).first(std::min(cases.size(), most_cases_in_words))) {
    text += fmt::format("For {}:\n", one.name);
    const auto add = [&](std::string_view label, const std::string& words) {
      if (!words.empty()) text += fmt::format("  {} {}.\n", label, words);
    };
    add("Search finds", one.members.empty() ? "" : classes_text(one.members));
    add("Conjecture:", one.conjecture);
    add("Nearest miss:", one.nearest_miss);
    add("To try next:", one.advice);
  }
  if (cases.size() <= most_cases_in_words) return text;
  return text + fmt::format("--json lists all {} open cases.\n", cases.size());
}

}  // namespace snortlab::api
