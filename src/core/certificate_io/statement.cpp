#include "certificate_io/statement.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "certificate_io/json.hpp"
#include "check/conclusion.hpp"

namespace snortlab::check {
namespace {

/// A list of names could spell a sentence, so those that could be words stand in quotes too.
std::string listed_name(std::string_view name) {
  const auto is_letter = [](char c) { return static_cast<unsigned char>(c) >= 'A'; };
  return std::ranges::count_if(name, is_letter) > 1 ? in_quotes(name) : word(name);
}

std::string name_text(std::string_view name) {
  constexpr std::string_view plus = " + ";
  std::string text;
  for (std::size_t at = 0; (at = name.find(plus)) != std::string_view::npos;) {
    text.append(word(name.substr(0, at))).append(plus);
    name.remove_prefix(at + plus.size());
  }
  return text + word(name);
}

/// The subject with its marks. `names_of` lists those of one kind, with a space after each.
std::string with_marks(const std::string& subject, const auto& names_of) {
  std::string marks;
  for (const MarkName& kind : mark_names)
    if (const std::string names = names_of(kind.mark); !names.empty())
      marks += fmt::format("{}{}{}", marks.empty() ? "" : "; ", names, kind.words);
  return marks.empty() ? subject : fmt::format("{}, with {},", subject, marks);
}

std::string family_text(const graph::Family& family) {
  return with_marks(name_text(family.text()), [&](graph::Mark mark) {
    std::string names;
    for (const graph::Family::MarkedVertex& vertex : family.marks())
      if (vertex.mark == mark)
        names += (vertex.coordinates.empty() ? listed_name(vertex.text) : vertex.text) + " ";
    return names;
  });
}

std::string board_text(const graph::MarkedGraph& board) {
  std::string text = name_text(board.name);
  if (board.name.empty())
    text = fmt::format("the certificate's graph of {} and {}",
                       base::counted(board.graph.size(), "vertex", "vertices"),
                       base::counted(board.graph.edge_count(), "edge", "edges"));
  return with_marks(text, [&](graph::Mark mark) {
    std::string names;
    for (Vertex v = 0; v < board.graph.size(); ++v)
      if (board.has(v, mark)) names += listed_name(board.graph.name(v)) + " ";
    return names;
  });
}

std::string class_text(Outcome outcome) {
  if (outcome == Outcome::next) return "N (the first player wins)";
  if (outcome == Outcome::previous) return "P (the second player wins)";
  return outcome == Outcome::left ? "L (Left wins, whoever starts)"
                                  : "R (Right wins, whoever starts)";
}

/// What `phrase` says of each of the family's parameters.
std::string of_each(const graph::Family& family, const auto& phrase) {
  std::string text;
  for (const int p : {0, 1})
    if (family.has(p))
      text += (text.empty() ? "" : " and ") + phrase(p, graph::parameter_letters[p]);
  return text;
}

std::string values_name(char letter, int value, int step) {
  if (step == 0) return fmt::format("{} = {}", letter, value);
  if (step == 1) return fmt::format("any {}", letter);
  if (step == 2) return fmt::format("{} {}", value % 2 == 1 ? "odd" : "even", letter);
  return fmt::format("{} = {} mod {}", letter, value % step, step);
}

std::string statement_text(const graph::Family& family, const Statement& statement) {
  const Parameters first = statement.first;
  const Parameters step = statement.step;
  std::string words = "class " + class_text(statement.outcome) + " for ";
  words += of_each(family, [&](int p, char letter) {
    std::string name = values_name(letter, first[p], step[p]);
    if (step[p] == 0) return name;
    if (step[p] == 2) return fmt::format("every {} >= {}", name, first[p]);
    return fmt::format("every {} >= {}{}", letter, first[p], step[p] == 1 ? "" : " with " + name);
  });
  const char* joint = ", except that it is";
  for (const auto& [member, other] : statement.exceptions)
    words += fmt::format("{} {} for {}", std::exchange(joint, " and"), letter(other),
                         family.label(member));
  return words;
}

}  // namespace

std::string case_name(const graph::Family& family, const Progression& members) {
  return of_each(family, [&](int p, char letter) {
    return values_name(letter, members.base[p], members.step[p]);
  });
}

std::string claim(const BoardCertificate& certificate) {
  return fmt::format("Snort on {} has class {}.", board_text(*certificate.board),
                     class_text(certificate.outcome));
}

std::string claim(const FamilyCertificate& certificate) {
  const graph::Family& family = certificate.family;
  const auto [statements, left_out] = conclusion_of(certificate);
  std::string text;
  for (const Statement& statement : statements)
    text += (text.empty() ? "" : "; and ") + statement_text(family, statement);
  text = fmt::format("Snort on {} has {}.", family_text(family), text);

  const char* joint = " That leaves out";
  for (const Parameters member : left_out)
    text += fmt::format("{} {}", std::exchange(joint, " and"), family.label(member));
  return left_out.empty() ? text : text + ", where the marks are impossible.";
}

}  // namespace snortlab::check
