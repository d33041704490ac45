#pragma once

#include <functional>
#include <string>

#include "draw/layout.hpp"
#include "snortlab/draw.hpp"

namespace snortlab::draw {

/// What stands behind a Figure. Neither form is made before it is asked for, and each is given a
/// budget of its own.
struct Picture {
  std::function<Scene(Springs, base::Budget&)> scene;
  std::function<std::string(const TextOptions&, base::Budget&)> text;
  std::string caption;
  // As given to Figure::within.
  Limits limits;
  std::function<void(const std::string&)> warn;
};

}  // namespace snortlab::draw
