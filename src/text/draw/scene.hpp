#pragma once

#include <cmath>
#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "base/budget.hpp"
#include "base/text.hpp"

// What every picture is made of. Lengths are in points, and y grows downwards.
namespace snortlab::draw {

struct Spot {
  double x = 0;
  double y = 0;

  friend Spot operator+(Spot a, Spot b) { return {a.x + b.x, a.y + b.y}; }
  friend Spot operator-(Spot a, Spot b) { return {a.x - b.x, a.y - b.y}; }
  friend Spot operator*(Spot a, double factor) { return {a.x * factor, a.y * factor}; }
  [[nodiscard]] double length() const { return std::sqrt(x * x + y * y); }
};

/// The palette. Blue is much darker than red, so that they differ in greyscale too.
enum class Ink : std::uint8_t {
  none,
  white,
  black,
  grey,
  faint,
  blue,
  blue_tint,
  red,
  red_tint,
  half_a,
  half_b,
};

struct Colour {
  std::string_view name;
  std::uint32_t rgb;
};
Colour colour_of(Ink ink);

/// Ends and corners of strokes are round.
struct Style {
  Ink fill = Ink::none;
  Ink stroke = Ink::none;
  double width = 0;
  /// The length of a dash and of a gap; 0 for a solid stroke.
  double dash = 0;
  bool operator==(const Style&) const = default;
};

struct Circle {
  Spot centre;
  double radius = 0;
  Style style;
};

struct Polyline {
  std::vector<Spot> spots;
  Style style;
  bool closed = false;
};

/// A quadratic Bézier curve.
struct Arc {
  Spot from;
  Spot control;
  Spot to;
  Style style;

  [[nodiscard]] Spot at(double t) const {
    return from * ((1 - t) * (1 - t)) + control * (2 * t * (1 - t)) + to * (t * t);
  }
};

enum class Align : std::uint8_t { start, middle, end };

/// One line of plain text. Each writer escapes it.
struct Label {
  /// Its height is that of the middle of a digit.
  Spot at;
  std::string text;
  double size = 9;
  Align align = Align::middle;
  Ink ink = Ink::black;
  bool italic = false;

  [[nodiscard]] double baseline() const { return at.y + 0.33 * size; }
  /// An estimate for a book face, seldom too small.
  [[nodiscard]] double width() const;
  /// Enough even for DejaVu Serif, the wide face that systems without a book face fall back on.
  [[nodiscard]] double room() const { return 1.15 * width(); }
};

using Shape = std::variant<Circle, Polyline, Arc, Label>;

/// Empty until it has been given something to hold.
struct Box {
  Spot low{HUGE_VAL, HUGE_VAL};
  Spot high{-HUGE_VAL, -HUGE_VAL};

  void hold(Spot spot, double margin = 0);
  [[nodiscard]] bool empty() const { return low.x > high.x; }
  [[nodiscard]] double width() const { return high.x - low.x; }
  [[nodiscard]] double height() const { return high.y - low.y; }
};

/// Shapes from back to front. They count against the budget, which must outlive the scene.
class Scene {
 public:
  explicit Scene(base::Budget& budget)
      : budget_(budget), memory_(std::make_unique<base::Reservation>(budget)) {}

  /// For screen readers.
  std::string title;
  /// The width of the frame on the page. 0: as it is drawn.
  double page_width = 0;

  void add(Shape shape);
  void line(Spot from, Spot to, Style style) { add(Polyline{{from, to}, style}); }
  /// Keeps room for something that is not drawn.
  void reserve(Spot spot, double margin) { bounds_.hold(spot, margin); }

  [[nodiscard]] base::Budget& budget() const { return budget_; }
  [[nodiscard]] const std::deque<Shape>& shapes() const { return shapes_; }
  /// What has been drawn, with a small margin.
  [[nodiscard]] Box frame() const;
  /// From the scene's lengths to those on the page.
  [[nodiscard]] double scale() const { return page_width > 0 ? page_width / frame().width() : 1; }

 private:
  base::Budget& budget_;
  std::unique_ptr<base::Reservation> memory_;
  std::deque<Shape> shapes_;
  Box bounds_;
};

/// Text that counts against a budget as it grows.
class Output {
 public:
  explicit Output(base::Budget& budget) : budget_(budget), memory_(budget) {}

  void operator+=(std::string_view more);
  [[nodiscard]] std::string take() { return std::move(text_); }

 private:
  base::Budget& budget_;
  base::Reservation memory_;
  std::string text_;
};

/// A width such as "12cm", in points. Throws InputError.
double parse_width(std::string_view text);

/// A number with at most two decimals and no trailing zeros.
std::string decimal(double number);

using base::Character, base::characters, base::printable;

}  // namespace snortlab::draw
