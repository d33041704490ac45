#include <fmt/core.h>

#include "certificate_io/statement.hpp"
#include "explain/author.hpp"

namespace snortlab::explain {

Section section(const check::BoardCertificate& certificate, const Request& request,
                base::Budget& budget) {
  const graph::MarkedGraph& board = *certificate.board;
  Author author(request, budget);
  const Author::Entry entry = author.add(certificate);
  const check::Subject subject = check::subject_of(board);
  const auto boards = [&] {
    author.page.paragraphs(entry.chart.description() + marks_definition(subject));
    author.figure(entry, {}, "The board.");
  };
  constexpr std::size_t longest_title = 40;
  const bool has_title = !board.name.empty() && board.name.size() <= longest_title;
  const std::string size = fmt::format("a {}graph of {}", board.has_marks() ? "marked " : "",
                                       base::counted(board.graph.size(), "vertex", "vertices"));
  return author.write({.subject = has_title ? title_of(subject) : size,
                       .theorem = literal(check::claim(certificate)),
                       .boards = boards,
                       .proof = [&] { author.write_wins(entry, {}); }});
}

}  // namespace snortlab::explain
