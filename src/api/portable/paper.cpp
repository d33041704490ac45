#include "prove/paper.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "check/checker.hpp"
#include "check/game.hpp"
#include "prove/explain.hpp"
#include "snortlab/proof.hpp"

namespace snortlab {
namespace {

/// The statement is verified unless `prove`, which returns the detail, throws check::Refuted.
template <class Prove>
PaperStatement judged(PaperStatement statement, Prove prove) {
  try {
    statement.detail = prove();
    statement.verified = true;
  } catch (const check::Refuted& fault) {
    statement.detail = fault.what();
  }
  return statement;
}

/// The checker accepts a certificate only for the class that it states.
void verify_first_player_wins(std::string_view family, check::FamilyCase one) {
  check::FamilyCertificate certificate{graph::BoardName::parse(family), Outcome::next};
  certificate.cases.push_back(std::move(one));
  check::verify(certificate);
}

PaperStatement example(base::Budget& budget) {
  return judged({"Example 1.1", "path:6"}, [&] {
    check::BoardCertificate certificate = prove::paper_example(budget);
    certificate.outcome = Outcome::next;
    check::verify(certificate);
    return "the move 3 wins; 3 5 2 6 1 is a whole game";
  });
}

/// `rows` are one statement's cases on one family: odd n first, or even n alone.
PaperStatement lemma(std::span<const prove::PaperCase> rows, base::Budget& budget) {
  const prove::PaperCase& first = rows.front();
  const std::string range = rows.size() == 2 ? "every n" : "every even n";
  return judged({std::string(first.statement), std::string(first.family), range}, [&] {
    std::string small;
    for (const prove::PaperCase& row : rows) {
      for (std::size_t k = 0; k < row.first_moves.size(); ++k)
        verify_first_player_wins(row.family, prove::paper_family(row, budget, k));
      if (row.least_n > 2) small += fmt::format("{}{}", small.empty() ? "" : ", ", row.least_n - 2);
    }
    return "the paper's splits" + (small.empty() ? "" : "; n = " + small + " by search");
  });
}

PaperStatement theorem(const std::vector<PaperStatement>& earlier) {
  PaperStatement statement{"Theorem 3.8", "tri:n,3 and its variants", "as in the lemmas", true,
                           "Lemmas 3.1 to 3.7"};
  for (const PaperStatement& one : earlier)
    if (one.name.starts_with("Lemma")) statement.verified &= one.verified;
  return statement;
}

PaperStatement open_case(base::Budget& budget) {
  return judged({"Open case", std::string(prove::open_family), "every odd n"}, [&] {
    const check::Strip strip = prove::strip_named(prove::open_family);
    auto proved = prove::prove_case(strip, 1, prove::default_max_window, budget);
    std::string detail = fmt::format("a window of {} vertices; n < {} one by one",
                                     prove::window_size(proved.certificate), proved.certificate.n0);
    verify_first_player_wins(prove::open_family, std::move(proved.certificate));
    return detail;
  });
}

std::string lemma_misprint(base::Budget& budget) {
  constexpr int n = 5;
  const PaperStatement floor = judged({}, [&] {
    check::verify(prove::paper_split(prove::misprinted_case(), n, budget));
    return "";
  });
  return fmt::format(
      "Lemma 3.5, for odd n, writes n/2 for the deleted vertices. It is read as ceil(n/2) above. "
      "Read as floor(n/2), the checker {} it at n = {}{}{}.",
      floor.verified ? "accepts" : "rejects", n, floor.verified ? "" : ": ", floor.detail);
}

}  // namespace

PaperReport check_paper(const Limits& limits) {
  base::Budget budget(limits);
  PaperReport report{{example(budget)}};
  for (std::span<const prove::PaperCase> rest = prove::paper_cases(); !rest.empty();) {
    const auto rows = std::ranges::count(rest, rest.front().family, &prove::PaperCase::family);
    report.statements.push_back(lemma(rest.first(rows), budget));
    rest = rest.subspan(rows);
  }
  report.statements.push_back(theorem(report.statements));
  report.statements.push_back(open_case(budget));
  report.misprints = {lemma_misprint(budget),
                      "Definition 1.2 lets the diagonals' row index run to m. It runs to m - 1."};
  return report;
}

}  // namespace snortlab
