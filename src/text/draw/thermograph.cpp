#include "draw/thermograph.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "draw/canvas.hpp"

namespace snortlab::draw {
namespace {

using Wall = std::vector<Thermograph::Point>;

constexpr double walls_width = 190;
constexpr double largest_unit = 56;
constexpr double mast_height = 28;
constexpr double side_margin = 20;
constexpr double number_size = 8.5;
constexpr double tick_length = 3;
// Of the sketch in text.
constexpr double most_rows = 14;
constexpr double most_columns = 60;

constexpr Style axis_style{.stroke = Ink::black, .width = 0.6};
constexpr Style guide_style{.stroke = Ink::faint, .width = 0.5, .dash = 1.6};

std::string number_text(Dyadic number) {
  return number < 0 ? "−" + (-number).to_string() : number.to_string();
}

/// One scale serves both axes, so that the walls slant at 45 degrees.
class Plot {
 public:
  Plot(const Thermograph& thermograph, base::Budget& budget)
      : graph_(thermograph),
        foot_(thermograph.left_wall.back()),
        left_stop_(thermograph.left_wall.front().value),
        right_stop_(thermograph.right_wall.front().value),
        scene_(budget) {
    const double span = (left_stop_ - right_stop_).to_double();
    const double height = foot_.temperature.to_double();
    if (span > 0) unit_ = std::min(walls_width / span, 150 / height);
    if (span >= 1) unit_ = std::min(unit_, largest_unit);
    const double margin = span > 0 ? side_margin : 60;
    left_ = -margin;
    right_ = span * unit_ + margin;
    top_ = -height * unit_ - (span > 0 ? mast_height : 2 * mast_height);
    corners_ = {foot_, graph_.left_wall.front(), graph_.right_wall.front()};
    for (const auto* wall : {&graph_.left_wall, &graph_.right_wall})
      corners_.insert(corners_.end(), wall->begin(), wall->end());
  }

  Scene scene() && {
    scene_.title = "Thermograph: temperature " + graph_.temperature.to_string() + ", mean " +
                   graph_.mean.to_string();
    mark_values();
    mark_temperatures();
    arrow({right_, 0}, {left_, 0}, axis_style);
    arrow({right_, 0}, {right_, top_}, axis_style);
    scene_.add(Label{{(left_ + right_) / 2, 23}, "value", 9});
    scene_.add(Label{{right_, top_ - 9}, "temperature", 9});
    draw_wall(graph_.left_wall, {.stroke = Ink::blue, .width = 1.5});
    draw_wall(graph_.right_wall, {.stroke = Ink::red, .width = 1.5});
    arrow(spot(foot_), {spot(foot_).x, top_}, {.stroke = Ink::black, .width = 1.5});
    scene_.add(Circle{spot(foot_), 1.9, {Ink::black}});
    name_walls();
    if (graph_.temperature < 0)
      scene_.add(Label{{(left_ + right_) / 2, 37},
                       "a number, of temperature " + number_text(graph_.temperature),
                       8});
    return std::move(scene_);
  }

 private:
  [[nodiscard]] Spot spot(const Thermograph::Point& point) const {
    return Spot{(left_stop_ - point.value).to_double(), -point.temperature.to_double()} * unit_;
  }

  void arrow(Spot from, Spot to, Style style) {
    const Spot back = (from - to) * ((3.6 + 2 * style.width) / (from - to).length());
    const Spot across = Spot{back.y, -back.x} * 0.38;
    scene_.line(from, to + back * 0.8, style);
    scene_.add(Polyline{{to, to + back + across, to + back - across}, {style.stroke}, true});
  }

  void draw_wall(const Wall& wall, Style style) {
    if (wall.size() < 2) return;
    Polyline line{{}, style};
    for (const auto& corner : wall) line.spots.push_back(spot(corner));
    scene_.add(std::move(line));
  }

  void name_walls() {
    if (graph_.left_wall.size() < 2 || graph_.right_wall.size() < 2) return;
    const auto middle = [&](const auto& wall) { return (spot(wall[0]) + spot(wall[1])) * 0.5; };
    scene_.add(Label{middle(graph_.left_wall) + Spot{-6, -5}, "L", 9, Align::end, Ink::blue, true});
    scene_.add(
        Label{middle(graph_.right_wall) + Spot{5, -5}, "R", 9, Align::start, Ink::red, true});
  }

  /// The corners come in order of importance, and a number that has no room is left out.
  static bool claim(std::vector<std::pair<double, double>>& taken, double at, double reach) {
    const auto overlaps = [&](auto other) {
      return std::abs(other.first - at) < other.second + reach;
    };
    if (std::ranges::any_of(taken, overlaps)) return false;
    taken.emplace_back(at, reach);
    return true;
  }

  void mark_values() {
    std::vector<std::pair<double, double>> taken;
    for (const auto& corner : corners_) {
      const Spot at = spot(corner);
      Label label{{at.x, tick_length + 7}, number_text(corner.value), number_size};
      if (!claim(taken, at.x, (label.width() + number_size) / 2)) continue;
      if (at.y < 0) scene_.line(at, {at.x, 0}, guide_style);
      scene_.line({at.x, 0}, {at.x, tick_length}, axis_style);
      scene_.add(std::move(label));
    }
  }

  void mark_temperatures() {
    std::vector<std::pair<double, double>> taken;
    for (const auto& corner : corners_) {
      const Spot at = spot(corner);
      if (!claim(taken, at.y, number_size / 2 + 1)) continue;
      if (at.y < 0) scene_.line(at, {right_, at.y}, guide_style);
      scene_.line({right_, at.y}, {right_ + tick_length, at.y}, axis_style);
      scene_.add(Label{{right_ + tick_length + 3, at.y},
                       number_text(corner.temperature),
                       number_size,
                       Align::start});
    }
  }

  const Thermograph& graph_;
  Thermograph::Point foot_;
  Dyadic left_stop_;
  Dyadic right_stop_;
  std::vector<Thermograph::Point> corners_;
  double unit_ = largest_unit;
  double left_ = 0;
  double right_ = 0;
  double top_ = 0;
  Scene scene_;
};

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

std::string sketch(const Thermograph& thermograph, bool colour, base::Budget& budget) {
  const Thermograph::Point foot = thermograph.left_wall.back();
  const double height = foot.temperature.to_double();
  const double left = offset_at(thermograph.left_wall, 0);
  const double right = offset_at(thermograph.right_wall, 0);
  // Cells to a unit: a power of two, so that dyadic corners fall on cells where they can.
  const double scale = height == 0 ? 1
                                   : std::exp2(std::floor(std::log2(std::min(
                                         most_rows / height, most_columns / (right - left)))));
  const auto cell = [&](double length) { return static_cast<int>(std::lround(length * scale)); };

  Canvas canvas(budget);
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
  Output output(budget);
  canvas.print(output, INT32_MAX, colour);
  return output.take();
}

}  // namespace

Scene thermograph_scene(const Thermograph& thermograph, base::Budget& budget) {
  return Plot(thermograph, budget).scene();
}

std::string thermograph_text(const Thermograph& thermograph, bool colour, base::Budget& budget) {
  return sketch(thermograph, colour, budget) +
         fmt::format("Temperature {}, mean {}\nLeft wall: {}\nRight wall: {}\n",
                     thermograph.temperature.to_string(), thermograph.mean.to_string(),
                     corners_text(thermograph.left_wall), corners_text(thermograph.right_wall));
}

}  // namespace snortlab::draw
