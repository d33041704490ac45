#include "certificate_io/statement.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>

#include "base/players.hpp"
#include "base/text.hpp"
#include "check/conclusion.hpp"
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

std::string with_marks(const Subject& subject) {
  return subject.marks.empty() ? subject.name
                               : fmt::format("{}, with {},", subject.name, subject.marks);
}

std::string class_text(Outcome outcome) {
  return fmt::format("{} ({})", letter(outcome), meaning_of(outcome));
}

/// What `phrase` says of each of the family's parameters.
std::string of_each(const graph::Family& family, const auto& phrase) {
  std::string text;
  for (const int p : {0, 1})
    if (family.has(p))
      text += (text.empty() ? "" : " and ") + phrase(p, graph::parameter_letters[p]);
  return text;
}

std::string values_name(char letter, int value, int step, const Notation& notation) {
  const std::string alone = notation.formula(std::string(1, letter));
  if (step == 1) return "any " + alone;
  if (step == 2) return (value % 2 == 1 ? "odd " : "even ") + alone;
  return notation.formula(fmt::format("{} = {}", letter, step == 0 ? value : value % step)) +
         (step == 0 ? "" : fmt::format(" mod {}", step));
}

std::string statement_text(const graph::Family& family, const Statement& statement,
                           const Notation& notation) {
  const Parameters first = statement.first;
  const Parameters step = statement.step;
  std::string words = "class " + class_text(statement.outcome) + " for ";
  words += of_each(family, [&](int p, char letter) {
    std::string name = values_name(letter, first[p], step[p], notation);
    if (step[p] == 0) return name;
    const std::string from =
        notation.formula(fmt::format("{} {} {}", letter, notation.at_least, first[p]));
    if (step[p] == 2) return (first[p] % 2 == 1 ? "every odd " : "every even ") + from;
    return "every " + from + (step[p] == 1 ? "" : " with " + name);
  });
  const char* joint = ", except that it is";
  for (const auto& [member, other] : statement.exceptions)
    words += fmt::format("{} {} for {}", std::exchange(joint, " and"), letter(other),
                         notation.formula(family.label(member)));
  return words;
}

/// Starts a statement about a line of members at the first that exists. Returns those passed over.
std::vector<Parameters> skip_impossible(Statement& statement,
                                        const std::set<Parameters>& left_out) {
  std::vector<Parameters> skipped;
  const Parameters step = statement.step;
  while ((step[0] == 0) != (step[1] == 0) && left_out.contains(statement.first)) {
    skipped.push_back(statement.first);
    for (const int p : {0, 1}) statement.first[p] += step[p];
  }
  return skipped;
}

}  // namespace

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
  return of_each(family, [&](int p, char letter) {
    return values_name(letter, members.base[p], members.step[p], notation);
  });
}

std::string claim(const BoardCertificate& certificate) {
  return fmt::format("Snort on {} has class {}.", with_marks(subject_of(*certificate.board)),
                     class_text(certificate.outcome));
}

std::string claim(const FamilyCertificate& certificate, const Notation& notation) {
  const graph::Family& family = certificate.family;
  auto [statements, left_out] = conclusion_of(certificate);
  std::string text;
  std::vector<Parameters> smaller;
  for (Statement& statement : statements) {
    std::ranges::copy(skip_impossible(statement, left_out), std::back_inserter(smaller));
    text += (text.empty() ? "" : "; and ") + statement_text(family, statement, notation);
  }
  text = fmt::format("Snort on {} has {}.", notation.subject(with_marks(subject_of(family))), text);

  if (left_out.empty()) return text;
  const char* joint = " That leaves out";
  if (constexpr std::size_t most_listed = 4; smaller.size() > most_listed) {
    text += fmt::format("{} the smaller members", std::exchange(joint, " and"));
    for (const Parameters member : smaller) left_out.erase(member);
  }
  for (const Parameters member : left_out)
    text +=
        fmt::format("{} {}", std::exchange(joint, " and"), notation.formula(family.label(member)));
  return text + ", where the marks are impossible.";
}

}  // namespace snortlab::check
