#pragma once

#include <string>
#include <vector>

#include "snortlab/draw.hpp"

namespace snortlab::base {
class Budget;
}

namespace snortlab::api {

struct PaperFigure {
  int number;
  std::string caption;
  Figure figure;
};

std::vector<PaperFigure> paper_figures(base::Budget& budget);

}  // namespace snortlab::api
