#pragma once

#include <vector>

#include "snortlab/dyadic.hpp"

namespace snortlab {

/// How a game's stops move as it is cooled. Each wall is a list of corners, joined by straight
/// lines, from the stop at temperature 0 up to the foot of the mast. Above that, both stops are the
/// mean.
struct Thermograph {
  struct Point {
    Dyadic temperature;
    Dyadic value;
    friend bool operator==(const Point&, const Point&) = default;
  };

  /// An integer has temperature -1 and m/2^k has -1/2^k. Their walls are one point, at temperature
  /// 0.
  Dyadic temperature;
  Dyadic mean;
  std::vector<Point> left_wall;
  std::vector<Point> right_wall;
};

}  // namespace snortlab
