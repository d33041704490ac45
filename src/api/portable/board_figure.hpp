#pragma once

#include <string>
#include <vector>

#include "draw/diagram.hpp"
#include "snortlab/draw.hpp"

namespace snortlab::api {

Figure board_figure(const Board& board, const draw::Overlay& overlay, const DrawOptions& options,
                    const std::string& caption = {});

struct PaperFigure {
  int number;
  std::string caption;
  Figure figure;
};

std::vector<PaperFigure> paper_figures(base::Budget& budget);

}  // namespace snortlab::api
