#pragma once

#include <string>

#include "draw/scene.hpp"
#include "snortlab/thermograph.hpp"

// As is usual, temperature runs upwards and values grow to the left, so Left's wall is on the left.
namespace snortlab::draw {

Scene thermograph_scene(const Thermograph& thermograph, base::Budget& budget);

/// A sketch, and then the exact corners.
std::string thermograph_text(const Thermograph& thermograph, bool colour, base::Budget& budget);

}  // namespace snortlab::draw
