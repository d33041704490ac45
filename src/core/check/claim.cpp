// What a certificate proves, in words.

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "check/checker.hpp"
#include "check/json.hpp"
#include "check/strip.hpp"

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

std::string board_text(const graph::MarkedGraph& board) {
  std::string text = name_text(board.name);
  if (board.name.empty())
    text = fmt::format("the certificate's graph of {} and {}",
                       base::counted(board.graph.size(), "vertex", "vertices"),
                       base::counted(board.graph.edge_count(), "edge", "edges"));
  std::string marks;
  for (const MarkName& kind : mark_names) {
    std::string names;
    for (Vertex v = 0; v < board.graph.size(); ++v)
      if (board.has(v, kind.mark)) names += listed_name(board.graph.name(v)) + " ";
    if (!names.empty())
      marks += fmt::format("{}{}{}", marks.empty() ? "" : "; ", names, kind.words);
  }
  return marks.empty() ? text : fmt::format("{}, with {},", text, marks);
}

std::string class_text(Outcome outcome) {
  if (outcome == Outcome::next) return "N (the first player wins)";
  if (outcome == Outcome::previous) return "P (the second player wins)";
  return outcome == Outcome::left ? "L (Left wins, whoever starts)"
                                  : "R (Right wins, whoever starts)";
}

std::string case_text(const Strip& strip, const FamilyCase& one) {
  const CaseSummary summary = summarise(strip, one);
  std::string text = fmt::format("class {} for every {} n >= {}", class_text(summary.outcome),
                                 strip.case_name(one.n0), strip.least_n(one.n0));
  const char* joint = ", except that it is";
  for (const auto& [n, outcome] : summary.exceptions) {
    text += fmt::format("{} {} for n = {}", joint, letter(outcome), n);
    joint = " and";
  }
  return text;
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

CaseSummary summarise(const Strip& strip, const FamilyCase& verified) {
  int n = strip.least_n(verified.n0);
  CaseSummary summary{verified.boards.back().outcome, n, {}};
  for (const BoardCertificate& board : verified.boards) {
    if (board.outcome != summary.outcome) {
      summary.exceptions.emplace_back(n, board.outcome);
      summary.from = n + strip.period();
    }
    n += strip.period();
  }
  return summary;
}

std::string claim(const BoardCertificate& certificate) {
  return fmt::format("Snort on {} has class {}.", board_text(*certificate.board),
                     class_text(certificate.outcome));
}

std::string claim(const FamilyCertificate& certificate) {
  const std::vector<FamilyCase>& cases = certificate.cases;
  const Strip strip = Strip::of(certificate.family).value();
  std::string text;
  for (const FamilyCase& one : cases)
    text += (text.empty() ? "" : "; and ") + case_text(strip, one);
  if (const auto common = common_outcome(cases); common && std::ssize(cases) == strip.period())
    text = fmt::format("class {} for every n >= 1", class_text(*common));
  return fmt::format("Snort on {} has {}.", certificate.family.text(), text);
}

}  // namespace snortlab::check
