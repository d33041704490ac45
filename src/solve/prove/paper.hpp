#pragma once
// The statements and strategies of "Snort Played on Triangular Grids".

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "prove/family_prover.hpp"

namespace snortlab::prove {

/// One case of one proof. A point's column counts from ceil(n/2), which is n/2 for even n.
struct PaperCase {
  std::string_view statement;
  std::string_view family;
  /// The split holds for this n and every second one after it.
  int least_n;
  /// The paper's figure that shows it.
  int figure;
  /// Each of them is enough.
  std::vector<Point> first_moves;
  std::vector<Point> ignored;
  std::vector<std::pair<Point, Point>> ignored_edges;
};

/// Example 1.1: plays its line by the checker's rules, and proves that its first move wins.
/// Throws check::Refuted.
check::BoardCertificate paper_example(base::Budget& budget);

/// All 17, in the order of the statements.
std::span<const PaperCase> paper_cases();
/// Lemma 3.5 for odd n, with its n/2 read as floor(n/2).
PaperCase misprinted_case();
inline constexpr std::string_view open_family = "tri:n,3+R2+R3";

/// The paper's split on the board of this n. Throws check::Refuted if the checker rejects it.
check::BoardCertificate paper_split(const PaperCase& row, int n, base::Budget& budget,
                                    std::size_t first_move = 0);

/// For every n of the case's parity: its split, lengthened, and search below its least n.
/// Throws check::Refuted.
check::FamilyCase paper_family(const PaperCase& row, base::Budget& budget,
                               std::size_t first_move = 0);

/// A strategy to draw.
struct PaperFigure {
  /// The paper's number for it, from 2 to 18. Its Figure 1 is a bare board; the open case has 19.
  int number;
  /// "Lemma 3.1, n odd".
  std::string caption;
  check::BoardCertificate certificate;
};
/// In order. Each win is `left_first`.
std::vector<PaperFigure> paper_figures(base::Budget& budget);

}  // namespace snortlab::prove
