#pragma once
// The statements and strategies of "Snort Played on Triangular Grids".

#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "certificate/certificate.hpp"

namespace snortlab::paper {

using graph::Point;

/// One case of one proof. A point's column counts from ceil(n/2), which is n/2 for even n.
struct PaperSplit {
  /// It holds for this n and every second one after it.
  int least_n;
  /// The paper's figure that shows it.
  int figure;
  /// Each of them is enough.
  std::vector<Point> first_moves;
  std::vector<Point> ignored;
  std::vector<std::pair<Point, Point>> ignored_edges;
};

/// That the first player wins on a family.
struct Statement {
  std::string_view name;
  std::string_view family;
  /// Whether Theorem 3.8 rests on it.
  bool in_theorem;
  /// Whether it gives (n,2) for the first move on the boards that are too short for its splits.
  bool names_short_move;
  /// Odd n first.
  std::vector<PaperSplit> splits;
};

/// Those that are proved by splits, in order.
std::span<const Statement> statements();
/// Lemma 3.5 for odd n, with its n/2 read as floor(n/2).
Statement misprinted();

/// The split on the family's board of this n. Throws check::Refuted if the checker rejects it.
check::BoardCertificate split_at(std::string_view family, const PaperSplit& split, int n,
                                 base::Budget& budget, std::size_t first_move = 0);
/// For every n of the split's parity: by lengthening, and below its least n by search. Throws
/// check::Refuted.
check::FamilyCase lengthened(const Statement& statement, const PaperSplit& split,
                             base::Budget& budget, std::size_t first_move = 0);

/// A strategy to draw.
struct Illustration {
  /// The paper's number for it, from 2 to 18. Its Figure 1 is a bare board; the open case has 19.
  int number;
  /// "Lemma 3.1, n odd".
  std::string caption;
  check::BoardCertificate certificate;
};
/// In order. Each win is `left_first`.
std::vector<Illustration> illustrations(base::Budget& budget);

}  // namespace snortlab::paper
