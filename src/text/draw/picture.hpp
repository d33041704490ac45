#pragma once

#include <functional>
#include <string>

#include "draw/diagram.hpp"
#include "snortlab/draw.hpp"

namespace snortlab::draw {

/// What stands behind a Figure. Neither form is made before it is asked for, and each is given a
/// budget of its own.
struct Picture {
  std::function<Scene(base::Budget&)> scene;
  std::function<std::string(const TextOptions&, base::Budget&)> text;
  std::string caption;
  /// What it shows on a board, for a host that places the vertices itself.
  Overlay overlay;
  // As given to Figure::within.
  Limits limits;
  std::function<void(const std::string&)> warn;
};

}  // namespace snortlab::draw
