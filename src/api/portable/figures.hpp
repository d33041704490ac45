#pragma once

#include <string>
#include <vector>

#include "base/budget.hpp"
#include "snortlab/draw.hpp"

namespace snortlab::check {
struct Win;
}

namespace snortlab::api {

/// The figure of a verified win, in the game that `starter` starts.
Figure draw_win(const Board& board, Player starter, const check::Win& win,
                const DrawOptions& options);

struct PaperFigure {
  int number;
  std::string caption;
  Figure figure;
};

std::vector<PaperFigure> paper_figures(base::Budget& budget);

}  // namespace snortlab::api
