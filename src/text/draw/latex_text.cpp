#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "draw/writers.hpp"

namespace snortlab::draw {
namespace {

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

std::string_view symbol(char32_t code) {
  static constexpr auto symbols = std::to_array<std::pair<char32_t, std::string_view>>({
      {U'α', "\\alpha"}, {U'β', "\\beta"},     {U'γ', "\\gamma"},      {U'δ', "\\delta"},
      {U'ζ', "\\zeta"},  {U'η', "\\eta"},      {U'ε', "\\varepsilon"}, {U'θ', "\\theta"},
      {U'ι', "\\iota"},  {U'κ', "\\kappa"},    {U'λ', "\\lambda"},     {U'μ', "\\mu"},
      {U'ν', "\\nu"},    {U'ξ', "\\xi"},       {U'π', "\\pi"},         {U'ρ', "\\rho"},
      {U'σ', "\\sigma"}, {U'τ', "\\tau"},      {U'υ', "\\upsilon"},    {U'φ', "\\varphi"},
      {U'χ', "\\chi"},   {U'ψ', "\\psi"},      {U'ω', "\\omega"},      {U'Γ', "\\Gamma"},
      {U'Δ', "\\Delta"}, {U'Θ', "\\Theta"},    {U'Λ', "\\Lambda"},     {U'Ξ', "\\Xi"},
      {U'Π', "\\Pi"},    {U'Σ', "\\Sigma"},    {U'Φ', "\\Phi"},        {U'Ψ', "\\Psi"},
      {U'Ω', "\\Omega"}, {U'−', "-"},          {U'±', "\\pm"},         {U'×', "\\times"},
      {U'÷', "\\div"},   {U'∞', "\\infty"},    {U'↑', "\\uparrow"},    {U'↓', "\\downarrow"},
      {U'∗', "\\ast"},   {U'′', "{}^\\prime"}, {U'∅', "\\emptyset"},
  });
  const auto found = std::ranges::find_if(symbols, [&](auto entry) { return entry.first == code; });
  return found == symbols.end() ? std::string_view() : found->second;
}

std::string beyond_ascii(const Character& character) {
  const char32_t code = character.code;
  if (const std::string_view math = symbol(code); !math.empty()) return fmt::format("${}$", math);
  if (among(code, U"ÐÞðþĄąĐđĘęĮįŊŋŲų"))
    return fmt::format("{{\\fontencoding{{T1}}\\selectfont {}}}", character.bytes);
  if (code >= U'À' && code <= U'ž' && !among(code, U"ĦħĸĿŀŉŦŧ"))
    return std::string(character.bytes);
  // pdflatex has no font for the rest, and prints its number. XeLaTeX and LuaLaTeX print it.
  return fmt::format("\\ifdefined\\Umathcode {}\\else[U+{:04X}]\\fi{{}}", character.bytes,
                     static_cast<std::uint32_t>(code));
}

}  // namespace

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

}  // namespace snortlab::draw
