#pragma once

#include <functional>
#include <string>

#include "draw/scene.hpp"
#include "snortlab/draw.hpp"

namespace snortlab::draw {

/// What stands behind a Figure. Neither form is made before it is asked for.
struct Picture {
  std::function<Scene()> scene;
  std::function<std::string(const TextOptions&)> text;
  std::string caption;
};

}  // namespace snortlab::draw
