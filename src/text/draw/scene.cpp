#include "draw/scene.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "snortlab/errors.hpp"

namespace snortlab::draw {
namespace {

constexpr double frame_margin = 4;
/// With the few spots that most have.
constexpr std::size_t bytes_of_shape = sizeof(Shape) + 64;

/// In ems, for a book face.
double advance(char32_t code) {
  const auto among = [code](std::u32string_view set) {
    return set.find(code) != std::u32string_view::npos;
  };
  if (code >= 0x2E80 || among(U"MW@%m")) return 1;
  if (among(U" .,:;'!|ijl")) return 0.3;
  if (among(U"()[]-frtI")) return 0.41;
  if ((code >= 'A' && code <= 'Z') || among(U"w&<>=+#") || code > 0x17F) return 0.78;
  return 0.56;
}

struct Measure {
  Box& box;

  void operator()(const Circle& circle) const {
    box.hold(circle.centre, circle.radius + circle.style.width / 2);
  }
  void operator()(const Polyline& line) const {
    for (const Spot spot : line.spots) box.hold(spot, line.style.width / 2);
  }
  void operator()(const Arc& arc) const {
    for (int step = 0; step <= 8; ++step) box.hold(arc.at(step / 8.0), arc.style.width / 2);
  }
  void operator()(const Label& label) const {
    const double width = label.room();
    const double left = label.at.x - width * static_cast<int>(label.align) / 2;
    box.hold({left, label.at.y - 0.55 * label.size});
    box.hold({left + width, label.at.y + 0.6 * label.size});
  }
};

}  // namespace

Colour colour_of(Ink ink) {
  static constexpr auto palette = std::to_array<Colour>({
      {"none", 0},
      {"white", 0xFFFFFF},
      {"black", 0x1A1A1A},
      {"grey", 0x666666},
      {"faint", 0xB4B4B4},
      {"blue", 0x123F8C},
      {"bluetint", 0xA6C8F0},
      {"red", 0xDC4A26},
      {"redtint", 0xFBCDB8},
      {"halfa", 0xF6EBC3},
      {"halfb", 0xCFE5D6},
  });
  return palette.at(static_cast<std::size_t>(ink));
}

double Label::width() const {
  double ems = 0;
  for (const Character& character : characters(printable(text))) ems += advance(character.code);
  return ems * size;
}

void Box::hold(Spot spot, double margin) {
  low = {std::min(low.x, spot.x - margin), std::min(low.y, spot.y - margin)};
  high = {std::max(high.x, spot.x + margin), std::max(high.y, spot.y + margin)};
}

void Scene::add(Shape shape) {
  const auto* const label = std::get_if<Label>(&shape);
  const std::size_t bytes = bytes_of_shape + (label == nullptr ? 0 : label->text.size());
  budget_.step(bytes);
  memory_->add(bytes);
  std::visit(Measure{bounds_}, shape);
  shapes_.push_back(std::move(shape));
}

Box Scene::frame() const {
  Box box;
  box.hold(bounds_.empty() ? Spot{} : bounds_.low, frame_margin);
  box.hold(bounds_.empty() ? Spot{} : bounds_.high, frame_margin);
  return box;
}

void Output::operator+=(std::string_view more) {
  budget_.step(more.size());
  // A string is held twice while it moves to more room.
  memory_.add(2 * more.size());
  text_ += more;
}

double parse_width(std::string_view text) {
  constexpr double inch = 72;
  const std::string lowered = base::lower(base::trim(text));
  for (const auto& [unit, points] : {std::pair{"mm", inch / 25.4},
                                     {"cm", inch / 2.54},
                                     {"in", inch},
                                     {"pt", inch / 72.27},
                                     {"bp", 1.0}}) {
    if (!lowered.ends_with(unit)) continue;
    const auto number =
        base::real_number(base::trim(std::string_view(lowered).substr(0, lowered.size() - 2)));
    if (!number) break;
    if (const double cm = *number * points * 2.54 / inch; cm > 0.999 && cm < 400.001)
      return *number * points;
    throw InputError(fmt::format("a width is from 1cm to 400cm, not {}", base::quote(text)));
  }
  throw InputError(fmt::format(
      "{} is not a width: write a number and mm, cm, in, pt or bp, as in 12cm", base::quote(text)));
}

std::string decimal(double number) {
  std::string text = fmt::format("{:.2f}", number);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.back() == '.') text.pop_back();
  return text == "-0" ? "0" : text;
}

}  // namespace snortlab::draw
