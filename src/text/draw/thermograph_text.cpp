#include <fmt/core.h>

#include <algorithm>

#include "draw/canvas.hpp"
#include "draw/thermograph.hpp"

namespace snortlab::draw {
namespace {

using Wall = std::vector<Thermograph::Point>;

constexpr double most_rows = 14;
constexpr double most_columns = 60;

/// How far the wall lies to the right of the mast at a temperature.
double offset_at(const Wall& wall, double temperature) {
  const auto offset = [&](std::size_t k) {
    return (wall.back().value - wall[k].value).to_double();
  };
  for (std::size_t k = 1; k < wall.size(); ++k) {
    const double low = wall[k - 1].temperature.to_double();
    const double high = wall[k].temperature.to_double();
    if (temperature <= high)
      return offset(k - 1) + (offset(k) - offset(k - 1)) * (temperature - low) / (high - low);
  }
  return 0;
}

std::string corners_text(const Wall& wall) {
  std::string text;
  for (const auto& [temperature, value] : wall)
    text += fmt::format("{}{} at t = {}", text.empty() ? "" : ", ", value.to_string(),
                        temperature.to_string());
  return text;
}

std::string sketch(const Thermograph& thermograph, bool colour) {
  const Thermograph::Point foot = thermograph.left_wall.back();
  const double height = foot.temperature.to_double();
  const double left = offset_at(thermograph.left_wall, 0);
  const double right = offset_at(thermograph.right_wall, 0);
  // Cells to a unit: a power of two, so that dyadic corners fall on cells where they can.
  const double scale = height == 0 ? 1
                                   : std::exp2(std::floor(std::log2(std::min(
                                         most_rows / height, most_columns / (right - left)))));
  const auto cell = [&](double length) { return static_cast<int>(std::lround(length * scale)); };

  Canvas canvas;
  const int rows = cell(height);
  for (int row = 0; row < rows; ++row)
    for (const bool is_left : {true, false}) {
      const Wall& wall = is_left ? thermograph.left_wall : thermograph.right_wall;
      const int below = cell(offset_at(wall, row / scale));
      const bool upright = below == cell(offset_at(wall, (row + 1) / scale));
      canvas.write(below, -row - 1,
                   upright   ? "|"
                   : is_left ? "/"
                             : "\\",
                   is_left ? Ink::blue_tint : Ink::red_tint);
    }
  canvas.write(0, -rows - 2, "^");
  canvas.write(0, -rows - 1, "|");
  if (rows > 0) canvas.head_row(-rows - 1, "t = " + foot.temperature.to_string());
  canvas.head_row(0, "t = 0");
  canvas.write(cell(left) - 3, 0, std::string(cell(right) - cell(left) + 7, '-'));

  int free_column = INT32_MIN;
  for (const auto& corner : {thermograph.left_wall.front(), foot, thermograph.right_wall.front()}) {
    const std::string number = corner.value.to_string();
    const int x = cell((foot.value - corner.value).to_double());
    const int start = x - static_cast<int>(number.size()) / 2;
    if (start < free_column) continue;
    canvas.write(x, 0, "+");
    canvas.write(start, 1, number);
    free_column = start + static_cast<int>(number.size()) + 1;
  }
  canvas.head_row(1, "value");
  return canvas.text(INT32_MAX, colour);
}

}  // namespace

std::string thermograph_text(const Thermograph& thermograph, bool colour) {
  return sketch(thermograph, colour) +
         fmt::format("Temperature {}, mean {}\nLeft wall: {}\nRight wall: {}\n",
                     thermograph.temperature.to_string(), thermograph.mean.to_string(),
                     corners_text(thermograph.left_wall), corners_text(thermograph.right_wall));
}

}  // namespace snortlab::draw
