#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <set>

#include "draw/writers.hpp"

namespace snortlab::draw {
namespace {

/// TeX's lengths end at 16,383 points, and PDF's pages at 14,400.
constexpr double longest_side = 14000;

// In words of TeX's memory, from the numbers of shapes that exhaust the pdflatex of TeX Live 2022.
// LaTeX and TikZ leave 3,150,000 of its 5,000,000, and a document needs some of those.
constexpr std::size_t free_words = 2'800'000;
constexpr std::size_t words_of_line = 80;
/// In the order of Shape. A Polyline that is not a line costs no more than a circle.
constexpr std::array<std::size_t, 4> words_of_shape{320, 320, 110, 240};

// The preamble is skipped when TikZ is loaded already, which is so inside a document.
constexpr std::string_view head_template =
    R"(% Drawn by snortlab. Compile this file with pdflatex, or \input it after \usepackage{{tikz}}.
\ifdefined\tikzpicture\def\snortlabend{{}}\else
\documentclass{{article}}
\usepackage[paperwidth={0}bp,paperheight={1}bp,margin=0bp]{{geometry}}
\usepackage{{tikz}}
\pagestyle{{empty}}\parindent=0pt\topskip=0pt
\def\snortlabend{{\end{{document}}}}
\begin{{document}}\fi
)";
constexpr std::string_view picture_template =
    R"(\begin{{tikzpicture}}[x=1bp,y=1bp,line cap=round,line join=round,inner sep=0pt,outer sep=0pt]
{}\useasboundingbox (0.05,0.05) rectangle ({},{});
)";

bool among(char32_t code, std::u32string_view set) {
  return set.find(code) != std::u32string_view::npos;
}

std::string ascii(char c) {
  // The typewriter face has these at their ASCII codes in every font encoding. Roman has not.
  if (among(c, U"\\{}_^~\"<>|$")) return fmt::format("\\texttt{{\\symbol{{{}}}}}", int{c});
  if (among(c, U"#%&")) return {'\\', c};
  // Braces keep ligatures such as -- and '' from forming, and spaces from merging.
  if (among(c, U"-`', ")) return {c, '{', '}'};
  return {c};
}

/// For maths mode, a symbol or a letter of modern Greek. Empty for any other character.
std::string mathematics(char32_t code) {
  struct Series {
    std::u32string_view codes;
    std::u32string_view letters;
    std::string_view command;
  };
  static constexpr auto all = std::to_array<Series>({
      {U"ΑΒΕΖΗΙΚΜΝΟΡΤΧ", U"ABEZHIKMNOPTX", "\\mathrm"},
      {U"άέήίόύώΆΈΉΊΌΎΏΐΰ", U"αεηιουωΑΕΗΙΟΥΩϊϋ", "\\acute"},
      {U"ϊϋΪΫ", U"ιυΙΥ", "\\ddot"},
  });
  for (const auto& [codes, letters, command] : all) {
    if (!among(code, codes)) continue;
    const char32_t letter = letters[codes.find(code)];
    return fmt::format(
        "{}{{{}}}", command,
        letter < 0x80 ? std::string(1, static_cast<char>(letter)) : mathematics(letter));
  }
  return std::string(latex_symbol(code));
}

std::string beyond_ascii(const Character& character) {
  const char32_t code = character.code;
  if (const std::string math = mathematics(code); !math.empty()) return fmt::format("${}$", math);
  if (among(code, U"ÐÞðþĄąĐđĘęĮįŊŋŲų"))
    return fmt::format("{{\\fontencoding{{T1}}\\selectfont {}}}", character.bytes);
  if (code >= U'À' && code <= U'ž' && !among(code, U"ĦħĸĿŀŉŦŧ"))
    return std::string(character.bytes);
  // pdflatex has no font for the rest, and prints its number. XeLaTeX and LuaLaTeX print it.
  return fmt::format("\\ifdefined\\Umathcode {}\\else[U+{:04X}]\\fi{{}}", character.bytes,
                     static_cast<std::uint32_t>(code));
}

double scale_for(const Scene& scene, double longest) {
  const Box frame = scene.frame();
  return std::min(scene.scale(), longest / std::max(frame.width(), frame.height()));
}

class TikzWriter {
 public:
  TikzWriter(const Scene& scene, double longest)
      : body_(scene.budget()), frame_(scene.frame()), scale_(scale_for(scene, longest)) {}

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

  [[nodiscard]] std::string picture() {
    body_ += "\\end{tikzpicture}%\n";
    std::string colours;
    for (const Ink ink : inks_)
      colours += fmt::format("\\definecolor{{snort{}}}{{HTML}}{{{:06X}}}\n", colour_of(ink).name,
                             colour_of(ink).rgb);
    return fmt::format(picture_template, colours, decimal(frame_.width() * scale_ - 0.05),
                       decimal(frame_.height() * scale_ - 0.05)) +
           body_.take();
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

  Output body_;
  Box frame_;
  double scale_;
  std::set<Ink> inks_;
};

}  // namespace

std::string_view latex_symbol(char32_t code) {
  static constexpr auto symbols = std::to_array<std::pair<char32_t, std::string_view>>({
      {U'α', "\\alpha"},      {U'β', "\\beta"},
      {U'γ', "\\gamma"},      {U'δ', "\\delta"},
      {U'ζ', "\\zeta"},       {U'η', "\\eta"},
      {U'ε', "\\varepsilon"}, {U'θ', "\\theta"},
      {U'ι', "\\iota"},       {U'κ', "\\kappa"},
      {U'λ', "\\lambda"},     {U'μ', "\\mu"},
      {U'ν', "\\nu"},         {U'ξ', "\\xi"},
      {U'π', "\\pi"},         {U'ρ', "\\rho"},
      {U'σ', "\\sigma"},      {U'τ', "\\tau"},
      {U'υ', "\\upsilon"},    {U'φ', "\\varphi"},
      {U'χ', "\\chi"},        {U'ψ', "\\psi"},
      {U'ω', "\\omega"},      {U'Γ', "\\Gamma"},
      {U'Δ', "\\Delta"},      {U'Θ', "\\Theta"},
      {U'Λ', "\\Lambda"},     {U'Ξ', "\\Xi"},
      {U'Π', "\\Pi"},         {U'Σ', "\\Sigma"},
      {U'Φ', "\\Phi"},        {U'Ψ', "\\Psi"},
      {U'Ω', "\\Omega"},      {U'−', "-"},
      {U'±', "\\pm"},         {U'×', "\\times"},
      {U'÷', "\\div"},        {U'∞', "\\infty"},
      {U'↑', "\\uparrow"},    {U'↓', "\\downarrow"},
      {U'∗', "\\ast"},        {U'′', "{}^\\prime"},
      {U'∅', "\\emptyset"},   {U'≤', "\\leq"},
      {U'≥', "\\geq"},        {U'≠', "\\neq"},
      {U'∈', "\\in"},         {U'∉', "\\notin"},
      {U'⊆', "\\subseteq"},   {U'∩', "\\cap"},
      {U'∪', "\\cup"},        {U'→', "\\to"},
      {U'↦', "\\mapsto"},     {U'↔', "\\leftrightarrow"},
      {U'…', "\\dots"},       {U'ο', "o"},
      {U'ς', "\\varsigma"},   {U'ϵ', "\\epsilon"},
      {U'ϑ', "\\vartheta"},   {U'ϕ', "\\phi"},
      {U'ϖ', "\\varpi"},      {U'ϱ', "\\varrho"},
      {U'Υ', "\\Upsilon"},
  });
  const auto found = std::ranges::find_if(symbols, [&](auto entry) { return entry.first == code; });
  return found == symbols.end() ? std::string_view() : found->second;
}

std::string latex_text(std::string_view text) {
  const std::string shown = printable(text);
  const std::vector<Character> all = characters(shown);
  std::string result;
  for (std::size_t k = 0; k < all.size(); ++k) {
    const char32_t code = all[k].code;
    const bool harmless = k > 0 && among(code, U"-', ") && all[k - 1].code != code &&
                          (k + 1 == all.size() || all[k + 1].code != code);
    if (code >= 0x80) {
      result += beyond_ascii(all[k]);
    } else if (code == '`') {
      result += "{}`{}";
    } else {
      result += harmless ? std::string(all[k].bytes) : ascii(static_cast<char>(code));
    }
  }
  return result;
}

std::string tikz_picture(const Scene& scene, double longest) {
  TikzWriter writer(scene, longest);
  for (const Shape& shape : scene.shapes()) std::visit(writer, shape);
  return writer.picture();
}

std::string to_tikz(const Scene& scene) {
  const Box frame = scene.frame();
  const double scale = scale_for(scene, longest_side);
  return fmt::format(head_template, decimal(frame.width() * scale),
                     decimal(frame.height() * scale)) +
         tikz_picture(scene, longest_side) + "\\snortlabend\n";
}

bool strains_tex(const Scene& scene) {
  std::size_t words = 0;
  for (const Shape& shape : scene.shapes()) {
    const auto* const line = std::get_if<Polyline>(&shape);
    words += line != nullptr && line->spots.size() == 2 ? words_of_line
                                                        : words_of_shape.at(shape.index());
  }
  return words > free_words;
}

}  // namespace snortlab::draw
