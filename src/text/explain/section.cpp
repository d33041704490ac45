// The order of a section: each theorem with its idea, the lemmas once, and then the proofs.
#include "explain/section.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "explain/author.hpp"
#include "explain/lemmas.hpp"

namespace snortlab::explain {
namespace {

constexpr std::string_view rules_of_snort =
    "In Snort two players take turns to colour a vertex of a graph, Left in blue and Right in red. "
    "Neighbours may not have opposite colours, and a player who cannot move loses. We follow the "
    "notation of "
    "M.~Gauthier and S.~Huntemann, *Snort played on triangular grids*, arXiv:2412.00849.";

std::string origin_text(const std::deque<Author>& authors, bool is_whole) {
  const bool is_one = authors.size() == 1;
  const bool is_searched = std::ranges::any_of(authors, &Author::is_from_search);
  return fmt::format(
      "{}The program snortlab~{} wrote this section from {}, after its checker had verified every "
      "step.{}",
      !is_searched ? ""
      : is_one     ? "A computer found the proof. "
                   : "A computer found the proofs. ",
      manual_version(), is_one ? "a certificate" : "their certificates",
      is_whole && std::ranges::none_of(authors, &Author::has_tables)
          ? " What follows is complete, and can be checked without a computer."
          : "");
}

}  // namespace

Section section(std::span<const Theorem> theorems, const Request& request, base::Budget& budget) {
  Page page(request.page, budget);
  const bool is_latex = page.medium() == Medium::latex;
  const bool are_several = theorems.size() > 1;
  Section result;
  Uses uses;
  std::deque<Author> authors;
  std::vector<Outline> outlines;
  for (const Theorem& theorem : theorems) {
    const Author* const before = authors.empty() ? nullptr : &authors.back();
    Author& author = authors.emplace_back(page, request, before, budget);
    const auto* family = std::get_if<check::FamilyCertificate>(&theorem.certificate);
    outlines.push_back(
        family != nullptr
            ? outline_of(*family, theorem, author, budget)
            : outline_of(std::get<check::BoardCertificate>(theorem.certificate), theorem, author));
    author.argue(result, uses);
    if (!result.limit.empty()) return result;
  }

  page.title(are_several ? "Theorems on Snort" : "Snort on " + outlines[0].title);
  if (is_latex) page.paragraphs(rules_of_snort);
  for (const Outline& outline : outlines) {
    page.paragraphs(outline.definition);
    page.theorem(outline.claim, are_several);
    outline.idea();
  }
  if (is_latex) page.paragraphs(origin_text(authors, result.shown == result.diagrams));
  if (is_latex && !request.page.states_lemmas)
    page.paragraphs(
        "We use the terms and the lemmas of the manual of snortlab, from its pages “Proofs by "
        "copying” and “Proofs by segments”. "
        "As there, *she* is the winner and *he* the loser.");
  std::string text = page.take();

  // The proofs are written first, to learn which lemmas they cite.
  bool has_guide = !is_latex;
  for (std::size_t k = 0; k < authors.size(); ++k) {
    page.heading(are_several || is_latex ? "Proof of Theorem~" + number_of("theorem", k + 1)
                                         : "Proof of the theorem");
    if (!is_latex && k == 0 && result.diagrams > 0) write_summary(page, uses);
    authors[k].begin_proof();
    outlines[k].proof();
    if (authors[k].has_diagrams() && !std::exchange(has_guide, true)) {
      page.heading("How to check the diagrams");
      write_guide(page, uses);
      page.paragraphs(authors[k].example());
    }
    authors[k].end_proof();
  }
  const std::string proofs = page.take();
  if (is_latex && request.page.states_lemmas) {
    page.heading("Terms and lemmas");
    write_lemmas(page);
    text += page.take();
  }
  result.text = page.finish(text + proofs);
  return result;
}

}  // namespace snortlab::explain
