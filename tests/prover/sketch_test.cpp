#include "follow/sketch.hpp"

#include <gtest/gtest.h>

#include "graph/syntax.hpp"
#include "prover/board_prover.hpp"

namespace snortlab::prove {
namespace {

std::string formula_on(const graph::MarkedGraph& board) {
  const check::Win win = quick_win(board, Player::left, base::unlimited()).value();
  return sketch(board, Player::left, win).map_formula;
}

TEST(Sketch, AFormulaIsInTheCoordinatesOfTheNamesOrIsLeftOut) {
  const graph::MarkedGraph lone = graph::parse_board("path:1");
  const graph::MarkedGraph inner = graph::parse_board("tri:5,2 + tri:4,2");
  EXPECT_EQ(formula_on(inner), "1:(i,j) -> 2:(5-i,3-j) or 2:(i,j) -> 1:(5-i,3-j)");

  const graph::MarkedGraph twins = graph::parse_board("grid:3,3 + grid:3,3");
  EXPECT_EQ(formula_on(graph::sum(std::array{&lone, &twins})), "2:1:(i,j) -> 2:2:(i,j)");

  graph::MarkedGraph unpickled = inner;
  unpickled.graph.place(inner.graph.lattice(), inner.graph.points());
  EXPECT_EQ(formula_on(unpickled), "");
}

}  // namespace
}  // namespace snortlab::prove
