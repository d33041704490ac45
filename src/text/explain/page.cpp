#include "explain/page.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "draw/writers.hpp"

namespace snortlab::explain {
namespace {

constexpr char literal_sign = '\x02';
constexpr std::size_t most_markup_bytes = 2'000'000;
constexpr std::size_t line_length = 100;
/// TeX holds a whole paragraph or table at once, and never breaks a word or a table.
constexpr std::size_t longest_paragraph = 20'000;
constexpr std::size_t longest_word = 24;
constexpr std::size_t most_rows = 24;
constexpr double widest_beside = 215;

constexpr std::string_view latex_head =
    R"(% Written by snortlab. Compile this file with pdflatex, or \input it after \usepackage{tikz}.
\ifdefined\tikzpicture\def\snortlabend{}\else
\documentclass{article}
\usepackage[a4paper,margin=24mm]{geometry}
\usepackage{tikz}
\raggedbottom
\def\snortlabend{\end{document}}
\begin{document}\fi
\begingroup
\parindent=0pt \parskip=4pt plus 1pt \emergencystretch=3em
\ifdefined\snortlabbox\else\newsavebox\snortlabbox\fi
% Prints that box, shrunk if it is wider than the text.
\def\snortlabfit{\ifdim\wd\snortlabbox>\linewidth
  \resizebox{\linewidth}{!}{\usebox\snortlabbox}\else\usebox\snortlabbox\fi}
)";

std::string latex_literal(std::string_view text) {
  std::string result;
  std::string piece;
  std::size_t word = 0;
  for (const base::Character& character : base::characters(text)) {
    piece += character.bytes;
    word = character.code == ' ' ? 0 : word + 1;
    if (word < longest_word && piece.size() < line_length) continue;
    result += draw::latex_text(std::exchange(piece, {})) +
              (word < longest_word ? "{}%\n" : "\\allowbreak%\n");
    word %= longest_word;
  }
  return "{" + result + draw::latex_text(piece) + "}";
}

std::string latex_mathematics(const base::Character& character) {
  const char32_t code = character.code;
  if (code == U'′') return "'";
  if (code == U'ᵢ') return "_i";
  if (code == U'ⱼ') return "_j";
  if (code >= U'₀' && code <= U'₉') return fmt::format("_{}", static_cast<int>(code - U'₀'));
  if (code == '{' || code == '}') return "\\" + std::string(character.bytes);
  const std::string_view symbol = draw::latex_symbol(code);
  if (symbol.empty()) return std::string(character.bytes);
  return std::string(symbol) + " ";
}

/// Carries the fonts and the mathematics that are open from one piece of markup to the next.
class LatexWriter {
 public:
  void add(std::string_view markup, std::string& result) {
    for (const base::Character& character : base::characters(markup)) {
      const char32_t code = character.code;
      if (code == '$') in_mathematics_ = !in_mathematics_;
      if (in_mathematics_) {
        result += latex_mathematics(character);
      } else if (code == '*' || code == '#' || code == '`') {
        result += font(code);
      } else if (code == U'′') {
        result += "$'$";
      } else if (code == U'∎') {
        result += "\\nobreak\\hfill\\quad\\rule{1.2ex}{1.2ex}";
      } else if (code == U'“' || code == U'”') {
        result += code == U'“' ? "``" : "''";
      } else if (code == ' ' || code == '\n') {
        const bool is_full = result.size() - line_start_ > line_length;
        result += is_full ? '\n' : ' ';
        if (is_full) line_start_ = result.size();
      } else {
        result += character.bytes;
      }
    }
  }

 private:
  std::string_view font(char32_t sign) {
    if (open_.ends_with(sign)) {
      open_.pop_back();
      return "}";
    }
    open_ += sign;
    return sign == '*' ? "\\emph{" : sign == '#' ? "\\textbf{" : "\\texttt{";
  }

  bool in_mathematics_ = false;
  std::u32string open_;
  std::size_t line_start_ = 0;
};

void add_plain(std::string_view markup, std::string& result) {
  for (const char c : markup)
    if (std::string_view("$*#`").find(c) == std::string_view::npos)
      result += c == '\n' || c == '~' ? ' ' : c;
}

std::size_t width_of(std::string_view text) { return base::characters(text).size(); }

std::string folded(std::string_view text) {
  std::string result;
  std::size_t column = 0;
  for (const std::string_view word : base::split(text, ' ')) {
    const bool is_full = column > 0 && column + 1 + width_of(word) > line_length;
    if (!result.empty()) result += is_full ? '\n' : ' ';
    column = (is_full || result.empty() ? 0 : column + 1) + width_of(word);
    result += word;
  }
  return result;
}

std::string text_table(const std::vector<Page::Row>& rows) {
  std::vector<std::size_t> widths(rows[0].size());
  for (const Page::Row& row : rows)
    for (std::size_t k = 0; k < row.size(); ++k) widths[k] = std::max(widths[k], width_of(row[k]));
  std::string text;
  for (const Page::Row& row : rows) {
    for (std::size_t k = 0; k < row.size(); ++k)
      text += (k == 0 ? "  " : " | ") + row[k] + std::string(widths[k] - width_of(row[k]), ' ');
    text.erase(text.find_last_not_of(' ') + 1) += '\n';
  }
  return text + '\n';
}

std::string latex_table(const std::vector<Page::Row>& rows) {
  const auto line = [](const Page::Row& row) {
    std::string text;
    for (std::size_t k = 0; k < row.size(); ++k) text += (k == 0 ? "{" : " & {") + row[k] + "}";
    return text + "\\\\\n";
  };
  std::string text;
  for (std::size_t first = 1; first < rows.size(); first += most_rows) {
    text += fmt::format(
        "{}\\sbox\\snortlabbox{{\\footnotesize\\begin{{tabular}}{{{}}}\n{}\\hline\\noalign{{"
        "\\vskip2pt}}\n",
        first == 1 ? "\\nopagebreak" : "", std::string(rows[0].size(), 'l'), line(rows[0]));
    for (std::size_t k = first; k < std::min(rows.size(), first + most_rows); ++k)
      text += line(rows[k]);
    text += "\\end{tabular}}\\centerline{\\snortlabfit}\n\n";
  }
  return text;
}

}  // namespace

std::string literal(std::string_view text) {
  return literal_sign + base::printable(text) + literal_sign;
}

std::string listed(const std::vector<std::string>& items) {
  std::string text;
  std::size_t paragraph_start = 0;
  for (std::size_t k = 0; k < items.size(); ++k) {
    const bool is_full = text.size() - paragraph_start > longest_paragraph;
    if (k > 0) text += k + 1 == items.size() ? " and " : is_full ? ",\n\n" : ", ";
    if (is_full) paragraph_start = text.size();
    text += items[k];
  }
  return text;
}

std::string Page::rendered(std::string_view markup) {
  markup_bytes_ += markup.size();
  if (markup_bytes_ > most_markup_bytes)
    throw LimitReached(
        "the proof is too long to print: its lists of vertices would fill hundreds of pages, "
        "which a smaller --depth may shorten");
  std::string result;
  LatexWriter writer;
  for (bool is_literal = false; const std::string_view piece : base::split(markup, literal_sign)) {
    if (is_literal) {
      result += medium_ == Medium::latex ? latex_literal(piece) : std::string(piece);
    } else {
      medium_ == Medium::latex ? writer.add(piece, result) : add_plain(piece, result);
    }
    is_literal = !is_literal;
  }
  return result;
}

void Page::title(std::string_view markup) {
  if (medium_ == Medium::latex) body_ += fmt::format("\\section*{{{}}}\n\n", rendered(markup));
}

void Page::heading(std::string_view markup) {
  const std::string text = rendered(markup);
  body_ += medium_ == Medium::latex
               ? fmt::format("\\subsection*{{{}}}\n\n", text)
               : fmt::format("{}\n{}\n", text, std::string(width_of(text), '-'));
}

void Page::paragraphs(std::string_view markup) {
  while (!(markup = base::trim(markup)).empty()) {
    const std::string_view one = markup.substr(0, markup.find("\n\n"));
    markup.remove_prefix(one.size());
    body_ += medium_ == Medium::latex
                 ? (one.starts_with('#') ? "\\medbreak\n" : "") + rendered(one) + "\n\n"
                 : folded(rendered(one)) + "\n\n";
  }
}

void Page::table(std::vector<Row> rows) {
  for (std::size_t k = rows[0].size(); k-- > 0;)
    if (std::all_of(rows.begin() + 1, rows.end(), [&](const Row& row) { return row[k].empty(); }))
      for (Row& row : rows) row.erase(row.begin() + static_cast<std::ptrdiff_t>(k));
  if (rows[0].empty()) return;
  for (Row& row : rows)
    for (std::string& cell : row) cell = rendered(cell);
  body_ += medium_ == Medium::latex ? latex_table(rows) : text_table(rows);
}

void Page::figure(std::span<const draw::Scene> pictures, std::string_view caption,
                  bool may_stand_beside) {
  double width = 0;
  body_ += "\\medbreak\\sbox\\snortlabbox{%\n";
  for (const draw::Scene& picture : pictures) {
    if (width > 0) body_ += "\\quad\n";
    width += picture.frame().width() + 10;
    body_ += draw::tikz_picture(picture, longest_side / 2);
  }
  body_ += "}%\n";
  if (may_stand_beside && width <= widest_beside) {
    body_ += fmt::format(
        "\\parbox[t]{{.5\\linewidth}}{{\\raggedright {}}}\\hfill\n"
        "\\parbox[t]{{.48\\linewidth}}{{\\vskip-2ex\\centering\\snortlabfit}}\n\n",
        rendered(caption));
  } else {
    body_ += fmt::format("\\parbox{{\\linewidth}}{{{}\\par\\centering\\snortlabfit}}\n\n",
                         rendered(caption));
  }
}

std::string Page::finish() {
  if (medium_ == Medium::latex)
    return std::string(latex_head) + body_.take() + "\\par\\endgroup\n\\snortlabend\n";
  std::string text = body_.take();
  return text.erase(text.find_last_not_of('\n') + 1) + '\n';
}

}  // namespace snortlab::explain
