// What a certificate proves, in words.

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "base/text.hpp"
#include "check/checker.hpp"
#include "check/json.hpp"

namespace snortlab::check {
namespace {

std::string in_quotes(std::string_view text) {
  std::string escaped;
  for (const char c : text) {
    if (c == '"' || c == '\\') escaped += '\\';
    escaped += c;
  }
  return '"' + base::printable(escaped) + '"';
}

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

/// One class for the members from `first` on, but for some.
struct Statement {
  Parameters first;
  Parameters step;
  Outcome outcome;
  std::map<Parameters, Outcome> exceptions;

  [[nodiscard]] std::string text(const graph::Family& family) const {
    std::string words = "class " + class_text(outcome) + " for ";
    words += of_each(family, [&](int p, char letter) {
      std::string name = values_name(letter, first[p], step[p]);
      if (step[p] == 0) return name;
      if (step[p] == 2) return fmt::format("every {} >= {}", name, first[p]);
      return fmt::format("every {} >= {}{}", letter, first[p], step[p] == 1 ? "" : " with " + name);
    });
    const char* joint = ", except that it is";
    for (const auto& [member, other] : exceptions)
      words += fmt::format("{} {} for {}", std::exchange(joint, " and"), letter(other),
                           family.label(member));
    return words;
  }
};

Statement statement_of(const graph::Family& family, const FamilyCase& one) {
  const CaseSummary summary = summarise(family, one);
  return {first_member(family, one),
          one.step,
          summary.outcome,
          {summary.exceptions.begin(), summary.exceptions.end()}};
}

/// One statement for all the members of `whole`, if these cases hold them all and give one class.
/// Beyond every base, whether a case holds a member depends only on its residues.
std::optional<Statement> joined(const graph::Family& family, Statement whole,
                                const std::vector<const FamilyCase*>& cases) {
  constexpr int furthest_compared = 500;
  Parameters last = whole.first;
  whole.outcome = cases.front()->boards.back().outcome;
  for (const FamilyCase* one : cases) {
    Statement part = statement_of(family, *one);
    if (part.outcome != whole.outcome) return std::nullopt;
    whole.exceptions.merge(part.exceptions);
    for (const int p : {0, 1})
      if (whole.step[p] > 0) last[p] = std::max(last[p], one->base[p] + longest_step);
  }
  const bool is_line = std::ranges::min(whole.step) == 0;
  if (!is_line && std::ranges::max(last) > furthest_compared) return std::nullopt;
  for (int n = whole.first[0]; n <= last[0]; n += std::max(1, whole.step[0]))
    for (int k = whole.first[1]; k <= last[1]; ++k)
      if (std::ranges::none_of(cases, [&](const FamilyCase* one) { return one->holds({n, k}); }))
        return std::nullopt;
  return whole;
}

/// The whole family at once, or one parity of n, or else each whole line of it, or else each case.
std::vector<Statement> statements_of(const FamilyCertificate& certificate) {
  const graph::Family& family = certificate.family;
  const bool has_both = family.has(0) && family.has(1);
  std::vector<const FamilyCase*> all;
  // By the value of the fixed parameter, with -1 for one that has a step.
  std::map<Parameters, std::vector<const FamilyCase*>> lines;
  for (const FamilyCase& one : certificate.cases) {
    all.push_back(&one);
    lines[{one.step[0] > 0 ? -1 : one.base[0], one.step[1] > 0 ? -1 : one.base[1]}].push_back(&one);
  }
  if (has_both) {
    if (auto whole = joined(family, {family.least(), {1, 1}}, all)) return {*whole};
    Statement half{family.least(), {2, 1}};
    half.first[0] += (all.front()->base[0] - half.first[0]) % 2;
    const auto is_within = [&](const FamilyCase* one) {
      return one->step[0] != 1 && (one->base[0] - half.first[0]) % 2 == 0;
    };
    if (auto whole = joined(family, half, all); whole && std::ranges::all_of(all, is_within))
      return {*whole};
  }
  std::vector<Statement> statements;
  for (const auto& [fixed, cases] : lines) {
    Statement line{family.least(), {1, 1}};
    for (const int p : {0, 1})
      if (fixed[p] >= 0) std::tie(line.first[p], line.step[p]) = std::pair(fixed[p], 0);
    if (auto whole = joined(family, line, cases); whole && (has_both || whole->exceptions.empty()))
      statements.push_back(*whole);
    else
      for (const FamilyCase* one : cases) statements.push_back(statement_of(family, *one));
  }
  return statements;
}

}  // namespace

std::string word(std::string_view text) {
  // The Latin, Greek and Cyrillic letters are known not to look like spaces or quotes.
  const auto is_plain = [](base::Character c) {
    return (c.code > ' ' && c.code <= '~' && c.code != '"') || (c.code >= U'À' && c.code <= U'ɏ') ||
           (c.code >= U'Α' && c.code <= U'џ');
  };
  constexpr std::size_t longest_scanned = 1 << 20;
  const bool plain = !text.empty() && text.size() <= longest_scanned &&
                     std::ranges::all_of(base::characters(text), is_plain);
  return plain ? std::string(text) : in_quotes(text);
}

std::string case_name(const graph::Family& family, const Progression& members) {
  return of_each(family, [&](int p, char letter) {
    return values_name(letter, members.base[p], members.step[p]);
  });
}

CaseSummary summarise(const graph::Family& family, const FamilyCase& verified) {
  CaseSummary summary{verified.boards.back().outcome, first_member(family, verified)};
  auto board = verified.boards.begin();
  for (Parameters member = summary.from; member < verified.base;
       member = next_member(verified, member)) {
    if (board->board->name != family.name_at(member))
      summary.left_out.push_back(member);
    else if (const Outcome outcome = (board++)->outcome; outcome != summary.outcome)
      summary.exceptions.emplace_back(member, outcome);
    else
      continue;
    summary.from = next_member(verified, member);
  }
  return summary;
}

std::string claim(const BoardCertificate& certificate) {
  return fmt::format("Snort on {} has class {}.", board_text(*certificate.board),
                     class_text(certificate.outcome));
}

std::string claim(const FamilyCertificate& certificate) {
  const graph::Family& family = certificate.family;
  std::string text;
  for (const Statement& statement : statements_of(certificate))
    text += (text.empty() ? "" : "; and ") + statement.text(family);
  text = fmt::format("Snort on {} has {}.", family_text(family), text);

  std::set<Parameters> left_out;
  for (const FamilyCase& one : certificate.cases)
    for (const Parameters member : summarise(family, one).left_out) left_out.insert(member);
  const char* joint = " That leaves out";
  for (const Parameters member : left_out)
    text += fmt::format("{} {}", std::exchange(joint, " and"), family.label(member));
  return left_out.empty() ? text : text + ", where the marks are impossible.";
}

}  // namespace snortlab::check
