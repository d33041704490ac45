#include <fmt/core.h>

#include "explain/author.hpp"
#include "explain/naming.hpp"

namespace snortlab::explain {

Outline outline_of(const check::BoardCertificate& certificate, const Theorem& theorem,
                   Author& author) {
  const graph::MarkedGraph& board = *certificate.board;
  const Author::Entry entry = author.add(certificate);
  const check::Subject subject = check::subject_of(board);
  const Naming naming(subject, theorem.name, {}, author.page.medium());
  const auto idea = [entry, &author] {
    if (entry.openings.empty()) return author.write_idea_of_segments(entry);
    const std::size_t index = entry.openings[0];
    const auto move = author.opening(index).win->first_move;
    author.page.paragraphs("#The idea.# " +
                           author.idea(entry, index, move ? entry.chart.name(*move) : "", false));
  };
  return {
      .title = naming.title(fmt::format("a {}graph of {}", board.has_marks() ? "marked " : "",
                                        base::counted(board.graph.size(), "vertex", "vertices"))),
      .definition = entry.chart.description(naming.board()) + marks_definition(subject),
      .claim = naming.claim(check::claim(certificate, in_print)),
      .idea = idea,
      .proof = [entry, &author] { author.write_wins(entry, {}); }};
}

}  // namespace snortlab::explain
