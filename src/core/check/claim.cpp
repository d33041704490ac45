// What a certificate proves, in words.

#include <fmt/core.h>

#include "base/text.hpp"
#include "check/checker.hpp"
#include "check/json.hpp"

namespace snortlab::check {
namespace {

std::string board_text(const graph::MarkedGraph& board) {
  std::string text = board.name;
  if (text.empty())
    text = fmt::format("the certificate's graph of {} and {}",
                       base::counted(board.graph.size(), "vertex", "vertices"),
                       base::counted(board.graph.edge_count(), "edge", "edges"));
  std::string marks;
  for (const MarkName& kind : mark_names) {
    std::string names;
    for (Vertex v = 0; v < board.graph.size(); ++v)
      if (board.has(v, kind.mark)) names += board.graph.name(v) + " ";
    if (!names.empty())
      marks += fmt::format("{}{}{}", marks.empty() ? "" : "; ", names, kind.words);
  }
  return marks.empty() ? text : fmt::format("{}, with {},", text, marks);
}

std::string case_text(const FamilyCase& one) {
  const CaseSummary summary = summarise(one);
  std::string text = fmt::format("class {} for every {} n >= {}", class_text(summary.outcome),
                                 one.n0 % 2 == 1 ? "odd" : "even", 2 - one.n0 % 2);
  const char* joint = ", except that it is";
  for (const auto& [n, outcome] : summary.exceptions) {
    text += fmt::format("{} {} for n = {}", joint, letter(outcome), n);
    joint = " and";
  }
  return text;
}

}  // namespace

std::string class_text(Outcome outcome) {
  if (outcome == Outcome::next) return "N (the first player wins)";
  if (outcome == Outcome::previous) return "P (the second player wins)";
  return outcome == Outcome::left ? "L (Left wins, whoever starts)"
                                  : "R (Right wins, whoever starts)";
}

CaseSummary summarise(const FamilyCase& verified) {
  int n = 2 - verified.n0 % 2;
  CaseSummary summary{verified.boards.back().outcome, n, {}};
  for (const BoardCertificate& board : verified.boards) {
    if (board.outcome != summary.outcome) {
      summary.exceptions.emplace_back(n, board.outcome);
      summary.from = n + 2;
    }
    n += 2;
  }
  return summary;
}

std::string claim(const BoardCertificate& certificate) {
  return fmt::format("Snort on {} has class {}.", board_text(*certificate.board),
                     class_text(certificate.outcome));
}

std::string claim(const FamilyCertificate& certificate) {
  const std::vector<FamilyCase>& cases = certificate.cases;
  std::string text = case_text(cases.front());
  if (cases.size() == 2) {
    const auto common = common_outcome(cases);
    text = common ? fmt::format("class {} for every n >= 1", class_text(*common))
                  : fmt::format("{}; and {}", text, case_text(cases.back()));
  }
  return fmt::format("Snort on {} has {}.", certificate.family.text(), text);
}

}  // namespace snortlab::check
