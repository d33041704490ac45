#include <fmt/core.h>

#include <array>

#include "draw/writers.hpp"

namespace snortlab::draw {
namespace {

std::string escaped(std::string_view text) {
  std::string result;
  for (const char c : printable(text)) {
    if (c == '<') {
      result += "&lt;";
    } else if (c == '>') {
      result += "&gt;";
    } else if (c == '&') {
      result += "&amp;";
    } else if (c == '"') {
      result += "&quot;";
    } else {
      result += c;
    }
  }
  return result;
}

std::string paint(Ink ink) {
  return ink == Ink::none ? "none" : fmt::format("#{:06x}", colour_of(ink).rgb);
}

std::string pair(Spot spot) { return decimal(spot.x) + " " + decimal(spot.y); }

std::string attributes(const Style& style) {
  std::string text = fmt::format(R"(fill="{}")", paint(style.fill));
  if (style.stroke != Ink::none)
    text +=
        fmt::format(R"( stroke="{}" stroke-width="{}")", paint(style.stroke), decimal(style.width));
  if (style.dash > 0) text += fmt::format(R"( stroke-dasharray="{}")", decimal(style.dash));
  return text;
}

/// Shapes that follow one another in the same style share a group.
class SvgWriter {
 public:
  explicit SvgWriter(Output& text) : text_(text) {}

  void operator()(const Circle& circle) {
    put(attributes(circle.style),
        fmt::format(R"(<circle cx="{}" cy="{}" r="{}"/>)", decimal(circle.centre.x),
                    decimal(circle.centre.y), decimal(circle.radius)));
  }

  void operator()(const Polyline& line) {
    std::string path;
    for (const Spot spot : line.spots) path += (path.empty() ? "M" : "L") + pair(spot);
    put(attributes(line.style), fmt::format(R"(<path d="{}{}"/>)", path, line.closed ? "Z" : ""));
  }

  void operator()(const Arc& arc) {
    put(attributes(arc.style),
        fmt::format(R"(<path d="M{}Q{} {}"/>)", pair(arc.from), pair(arc.control), pair(arc.to)));
  }

  void operator()(const Label& label) {
    constexpr std::array<std::string_view, 3> anchors{"start", "middle", "end"};
    const bool spaced = label.text.starts_with(' ') || label.text.find("  ") != std::string::npos;
    put(fmt::format(R"(fill="{}" font-size="{}" text-anchor="{}"{})", paint(label.ink),
                    decimal(label.size), anchors.at(static_cast<std::size_t>(label.align)),
                    label.italic ? R"( font-style="italic")" : ""),
        fmt::format(R"(<text x="{}" y="{}"{}>{}</text>)", decimal(label.at.x),
                    decimal(label.baseline()), spaced ? R"( xml:space="preserve")" : "",
                    escaped(label.text)));
  }

  void end_group() {
    if (!group_.empty()) text_ += "</g>\n";
  }

 private:
  void put(const std::string& group, const std::string& element) {
    if (group != group_) {
      end_group();
      text_ += fmt::format("<g {}>\n", group);
      group_ = group;
    }
    text_ += element + "\n";
  }

  Output& text_;
  std::string group_;
};

}  // namespace

std::string to_svg(const Scene& scene) {
  Output text(scene.budget());
  const Box frame = scene.frame();
  text += fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{5}pt" height="{6}pt" )"
      R"(viewBox="{0} {1} {2} {3}" role="img" stroke-linecap="round" stroke-linejoin="round" )"
      R"(font-family="'Latin Modern Roman', 'CMU Serif', 'Times New Roman', Times, serif">)"
      "\n<title>{4}</title>\n"
      R"(<rect x="{0}" y="{1}" width="{2}" height="{3}" fill="#ffffff"/>)"
      "\n",
      decimal(frame.low.x), decimal(frame.low.y), decimal(frame.width()), decimal(frame.height()),
      escaped(scene.title), decimal(frame.width() * scene.scale()),
      decimal(frame.height() * scene.scale()));
  SvgWriter writer(text);
  for (const Shape& shape : scene.shapes()) std::visit(writer, shape);
  writer.end_group();
  text += "</svg>\n";
  return text.take();
}

}  // namespace snortlab::draw
