#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <set>

#include "draw/writers.hpp"

namespace snortlab::draw {
namespace {

/// TeX's lengths end at 16,383 points, and PDF's pages at 14,400.
constexpr double longest_side = 14000;

// The preamble is skipped when TikZ is loaded already, which is so inside a document.
constexpr std::string_view file_template =
    R"(% Drawn by snortlab. Compile this file with pdflatex, or \input it after \usepackage{{tikz}}.
\ifdefined\tikzpicture\def\snortlabend{{}}\else
\documentclass{{article}}
\usepackage[paperwidth={0}bp,paperheight={1}bp,margin=0bp]{{geometry}}
\usepackage{{tikz}}
\pagestyle{{empty}}\parindent=0pt\topskip=0pt
\def\snortlabend{{\end{{document}}}}
\begin{{document}}\fi
\begin{{tikzpicture}}[x=1bp,y=1bp,line cap=round,line join=round,inner sep=0pt,outer sep=0pt]
{2}\useasboundingbox (0.05,0.05) rectangle ({3},{4});
{5}\end{{tikzpicture}}%
\snortlabend
)";

class Writer {
 public:
  explicit Writer(const Box& frame)
      : frame_(frame),
        scale_(std::min(1.0, longest_side / std::max(frame.width(), frame.height()))) {}

  void operator()(const Circle& circle) {
    put(circle.style,
        fmt::format("{} circle[radius={}]", place(circle.centre), length(circle.radius)));
  }

  void operator()(const Polyline& line) {
    std::string path;
    for (const Spot spot : line.spots) path += (path.empty() ? "" : " -- ") + place(spot);
    put(line.style, line.closed ? path + " -- cycle" : path);
  }

  void operator()(const Arc& arc) {
    const auto cubic_control = [&](Spot end) {
      return place(end + (arc.control - end) * (2.0 / 3));
    };
    put(arc.style, fmt::format("{} .. controls {} and {} .. {}", place(arc.from),
                               cubic_control(arc.from), cubic_control(arc.to), place(arc.to)));
  }

  void operator()(const Label& label) {
    constexpr std::array<std::string_view, 3> anchors{"base west", "base", "base east"};
    // Computer Modern comes in a few sizes only, so one size is scaled.
    body_ += fmt::format(
        "\\node[anchor={},text={},scale={:.3f},font=\\fontsize{{8}}{{8}}\\selectfont{}] at {} "
        "{{{}}};\n",
        anchors.at(static_cast<std::size_t>(label.align)), colour(label.ink),
        label.size * scale_ / 8.4, label.italic ? "\\itshape" : "",
        place({label.at.x, label.baseline()}), latex_text(label.text));
  }

  [[nodiscard]] std::string file() const {
    std::string colours;
    for (const Ink ink : inks_)
      colours += fmt::format("\\definecolor{{snort{}}}{{HTML}}{{{:06X}}}\n", colour_of(ink).name,
                             colour_of(ink).rgb);
    return fmt::format(file_template, length(frame_.width()), length(frame_.height()), colours,
                       decimal(frame_.width() * scale_ - 0.05),
                       decimal(frame_.height() * scale_ - 0.05), body_);
  }

 private:
  [[nodiscard]] std::string length(double points) const { return decimal(points * scale_); }

  [[nodiscard]] std::string place(Spot spot) const {
    return fmt::format("({},{})", length(spot.x - frame_.low.x), length(frame_.high.y - spot.y));
  }

  std::string colour(Ink ink) {
    inks_.insert(ink);
    return fmt::format("snort{}", colour_of(ink).name);
  }

  void put(const Style& style, const std::string& path) {
    std::string options;
    if (style.fill != Ink::none) options += ",fill=" + colour(style.fill);
    if (style.stroke != Ink::none)
      options += fmt::format(",draw={},line width={}bp", colour(style.stroke), length(style.width));
    if (style.dash > 0)
      options += fmt::format(",dash pattern=on {0}bp off {0}bp", length(style.dash));
    body_ += fmt::format("\\path[{}] {};\n", options.erase(0, 1), path);
  }

  Box frame_;
  double scale_;
  std::set<Ink> inks_;
  std::string body_;
};

}  // namespace

std::string to_tikz(const Scene& scene) {
  Writer writer(scene.frame());
  for (const Shape& shape : scene.shapes()) std::visit(writer, shape);
  return writer.file();
}

}  // namespace snortlab::draw
