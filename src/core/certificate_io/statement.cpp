#include "certificate_io/statement.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/players.hpp"
#include "base/text.hpp"
#include "graph/mark_kinds.hpp"
#include "graph/syntax.hpp"

namespace snortlab::check {
namespace {

/// A list of names could spell a sentence, so those that could be words stand in quotes too.
std::string listed_name(std::string_view name) {
  const auto is_letter = [](char c) { return static_cast<unsigned char>(c) >= 'A'; };
  return std::ranges::count_if(name, is_letter) > 1 ? in_quotes(name) : word(name);
}

/// Only a plus between two boards stands outside quotes, or a vertex's name could spell a sum.
std::string name_text(std::string_view name) {
  std::string text;
  for (const std::string_view part : graph::summands(name)) {
    const bool has_own_plus =
        part.starts_with("edges:") && part.find('+') != std::string_view::npos;
    text.append(text.empty() ? "" : " + ").append(has_own_plus ? in_quotes(part) : word(part));
  }
  return text;
}

/// `names_of` lists the marks of one kind, with a space after each.
std::string marks_text(const auto& names_of) {
  std::string marks;
  for (const graph::MarkKind& kind : graph::mark_kinds)
    if (const std::string names = names_of(kind.mark); !names.empty())
      marks += fmt::format("{}{}{}", marks.empty() ? "" : "; ", names, kind.words);
  return marks;
}

std::string class_text(Outcome outcome) {
  return fmt::format("{} ({})", letter(outcome), meaning_of(outcome));
}

/// All the members that the statements give one class.
struct Class {
  Outcome outcome;
  std::vector<Members> members = {};
  std::map<Parameters, Outcome> exceptions = {};
};

std::vector<Class> classes_in(std::span<const Statement> statements) {
  std::vector<Class> classes;
  for (const Statement& one : statements) {
    auto own = std::ranges::find(classes, one.outcome, &Class::outcome);
    if (own == classes.end()) own = classes.insert(own, {one.outcome});
    own->members.push_back({one.first, one.step});
    own->exceptions.insert(one.exceptions.begin(), one.exceptions.end());
  }
  return classes;
}

std::string exceptions_text(const graph::Family& family,
                            const std::map<Parameters, Outcome>& exceptions,
                            const Notation& notation) {
  std::string words;
  const char* joint = ", except that it is";
  for (const auto& [member, other] : exceptions)
    words += fmt::format("{} {} for {}", std::exchange(joint, " and"), letter(other),
                         notation.formula(family.label(member)));
  return words;
}

/// For classes that hold every member between them. The one that takes most words is "otherwise".
std::string alternatives_text(const graph::Family& family, std::vector<Class> classes,
                              const Notation& notation) {
  std::ranges::stable_sort(classes, {}, [&](const Class& one) {
    return std::pair(condition_text(family, one.members, {}).size(), one.outcome == Outcome::next);
  });
  const Members all{family.least(), {1, 1}};
  std::string words = fmt::format(", for {}, ", members_text(family, {&all, 1}, notation));
  std::map<Parameters, Outcome> exceptions;
  for (Class& one : classes) {
    exceptions.merge(one.exceptions);
    words += &one == &classes.back() ? "and otherwise class " + class_text(one.outcome)
                                     : fmt::format("class {} if {}, ", class_text(one.outcome),
                                                   condition_text(family, one.members, notation));
  }
  return words + exceptions_text(family, exceptions, notation);
}

/// "That leaves out n = 1, where the marks are impossible", or nothing.
std::string left_out_text(const graph::Family& family, const FamilyConclusion& conclusion,
                          const Notation& notation) {
  std::set<Parameters> listed = conclusion.left_out;
  if (listed.empty()) return {};
  std::string text;
  const char* joint = " That leaves out";
  const auto is_smaller = [&](Parameters member) {
    return std::ranges::all_of(conclusion.statements,
                               [&](const Statement& one) { return member < one.first; });
  };
  constexpr std::ptrdiff_t most_listed = 4;
  if (std::ranges::count_if(listed, is_smaller) > most_listed) {
    text += fmt::format("{} the smaller members", std::exchange(joint, " and"));
    std::erase_if(listed, is_smaller);
  }
  for (const Parameters member : listed)
    text +=
        fmt::format("{} {}", std::exchange(joint, " and"), notation.formula(family.label(member)));
  return text + ", where the marks are impossible.";
}

/// One clause for each interval, those about finitely many members last.
void add_estimates(const graph::Family& family, std::string_view noun,
                   std::span<const Estimate> estimates, const Notation& notation,
                   std::vector<std::string>& clauses) {
  std::map<Interval, std::vector<Members>> by_interval;
  for (const Estimate& one : estimates) by_interval[one.interval].push_back(one);
  const auto is_endless = [](const Members& members) { return members.step != Parameters{}; };
  for (const bool endless : {true, false})
    for (const auto& [interval, members] : by_interval) {
      if (std::ranges::any_of(members, is_endless) != endless) continue;
      const std::string least = notation.formula(interval.least.to_string());
      const std::string greatest = notation.formula(interval.greatest.to_string());
      const bool is_least_possible = noun == "temperature" && interval.least == -1;
      clauses.push_back(fmt::format("{} {} for {}", noun,
                                    least == greatest ? least
                                    : is_least_possible
                                        ? "at most " + greatest
                                        : fmt::format("from {} to {}", least, greatest),
                                    members_text(family, members, notation)));
    }
}

}  // namespace

std::string with_marks(const Subject& subject) {
  return subject.marks.empty() ? subject.name
                               : fmt::format("{}, with {},", subject.name, subject.marks);
}

Subject subject_of(const graph::Family& family) {
  return {name_text(family.text()), marks_text([&](graph::Mark mark) {
            std::string names;
            for (const graph::Family::MarkedVertex& vertex : family.marks())
              if (vertex.mark == mark)
                names +=
                    (vertex.coordinates.empty() ? listed_name(vertex.text) : vertex.text) + " ";
            return names;
          })};
}

Subject subject_of(const graph::MarkedGraph& board) {
  std::string name = name_text(board.name);
  if (board.name.empty())
    name = fmt::format("the certificate's graph of {} and {}",
                       base::counted(board.graph.size(), "vertex", "vertices"),
                       base::counted(board.graph.edge_count(), "edge", "edges"));
  return {name, marks_text([&](graph::Mark mark) {
            std::string names;
            for (Vertex v = 0; v < board.graph.size(); ++v)
              if (board.has(v, mark)) names += listed_name(board.graph.name(v)) + " ";
            return names;
          })};
}

std::string case_name(const graph::Family& family, const Progression& members,
                      const Notation& notation) {
  return kind_of_members(family, {members.base, members.step}, notation);
}

std::string claim(const BoardCertificate& certificate, const Notation& notation) {
  return fmt::format("Snort on {} has class {}.",
                     notation.subject(with_marks(subject_of(*certificate.board))),
                     class_text(certificate.outcome));
}

std::string claim(const FamilyCertificate& certificate) {
  return claim(certificate, conclusion_of(certificate));
}

std::string claim(const FamilyCertificate& certificate, const FamilyConclusion& conclusion,
                  const Notation& notation) {
  const graph::Family& family = certificate.family;
  const std::vector<Class> classes = classes_in(conclusion.statements);
  std::string text;
  if (family.has(0) && family.has(1) && classes.size() > 1 && conclusion.is_whole &&
      conclusion.leaves_out_only_a_few) {
    text = alternatives_text(family, classes, notation);
  } else {
    std::vector<std::string> clauses;
    clauses.reserve(classes.size());
    for (const Class& one : classes)
      clauses.push_back(fmt::format("class {} for {}{}", class_text(one.outcome),
                                    members_text(family, one.members, notation),
                                    exceptions_text(family, one.exceptions, notation)));
    add_estimates(family, "temperature", conclusion.temperatures, notation, clauses);
    add_estimates(family, "mean", conclusion.means, notation, clauses);
    for (const std::string& clause : clauses) text += (text.empty() ? " " : "; and ") + clause;
  }
  return fmt::format("Snort on {} has{}.{}", notation.subject(with_marks(subject_of(family))), text,
                     left_out_text(family, conclusion, notation));
}

}  // namespace snortlab::check
