#include "explain/page.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "draw/writers.hpp"

namespace snortlab::explain {
namespace {

// Special markup stands between two of `special_sign`, and its first letter says what it is.
constexpr char special_sign = '\x02';
constexpr char separator = '\x03';
constexpr std::size_t most_markup_bytes = 2'000'000;
constexpr std::size_t line_length = 100;
/// TeX holds a whole paragraph or table at once, and never breaks a word or a table.
constexpr std::size_t longest_paragraph = 20'000;
constexpr std::size_t longest_word = 24;
constexpr std::size_t most_rows = 24;
constexpr double widest_beside = 215;
constexpr double widest_row = 440;

constexpr std::string_view latex_preamble =
    R"(% Written by snortlab. Compile this file with pdflatex, or \input it after \usepackage{tikz}.
\ifdefined\tikzpicture\def\snortlabend{}\else
\documentclass{article}
\usepackage[a4paper,margin=24mm]{geometry}
\usepackage{amsthm,tikz}
\usepackage[bookmarks=false,colorlinks,allcolors=blue!55!black]{hyperref}
\raggedbottom\setcounter{secnumdepth}{0}
\def\snortlabend{\end{document}}
% Alone, the numbers of the labels are known in advance, so that one run is enough.
\def\snortlabknown#1#2#3{\expandafter\providecommand\csname r@#1\endcsname{{#3}{}{}{#2.#3}{}}}
\begin{document}
)";

constexpr std::string_view latex_head = R"(\fi
\begingroup
\emergencystretch=4em
\ifdefined\snortlabbox\else
  \newsavebox\snortlabbox\newcounter{snortlabdiagram}\newcounter{snortlabclaim}
  % Theorems and lemmas are numbered along with those of the paper.
  \ifdefined\theoremstyle\theoremstyle{plain}\fi
  \def\snortlabcounter{snortlabtheorem}
  \ifcsname c@thm\endcsname\def\snortlabcounter{thm}\fi
  \ifcsname c@theorem\endcsname\def\snortlabcounter{theorem}\fi
  \def\snortlabshare#1#2{\edef\snortlabnext{\noexpand\newtheorem{#1}[\snortlabcounter]{#2}}\snortlabnext}
  \ifcsname c@\snortlabcounter\endcsname\snortlabshare{snortlabtheorem}{Theorem}\else
    \newtheorem{snortlabtheorem}{Theorem}\fi
  \snortlabshare{snortlablemma}{Lemma}
\fi
\providecommand\texorpdfstring[2]{#1}
\def\snortlabqed{\ifdefined\qed\qed\else\nobreak\hfill\quad\rule{1.2ex}{1.2ex}\fi}
% Prints that box, shrunk if it is wider than the text.
\def\snortlabfit{\ifdim\wd\snortlabbox>\linewidth
  \resizebox{\linewidth}{!}{\usebox\snortlabbox}\else\usebox\snortlabbox\fi}
% A figure that does not float.
\def\snortlabcaption{\expandafter\def\csname @captype\endcsname{figure}\caption}
)";

std::string special_markup(char kind, std::string_view text) {
  return fmt::format("{0}{1}{2}{0}", special_sign, kind, text);
}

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
  if (code == U'ℓ') return "\\ell ";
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
        result += "\\snortlabqed";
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

/// Centred, in rows that are no wider than a page.
std::string latex_pictures(std::span<const draw::Scene> pictures) {
  constexpr std::string_view begin = "\\sbox\\snortlabbox{%\n";
  constexpr std::string_view end = "}\\snortlabfit\\par\n";
  std::string text = fmt::format("\\centering{}", begin);
  double width = 0;
  for (const draw::Scene& picture : pictures) {
    const double more = picture.frame().width() * picture.scale() + 10;
    if (width > 0 && width + more > widest_row) {
      text += fmt::format("{}\\smallskip{}", end, begin);
      width = 0;
    }
    text += (width > 0 ? "\\quad\n" : "") + draw::tikz_picture(picture, Page::longest_side / 2);
    width += more;
  }
  return text.append(end);
}

}  // namespace

std::string literal(std::string_view text) { return special_markup('l', base::printable(text)); }

std::string either(std::string_view latex, std::string_view text) {
  return special_markup('e', fmt::format("{}{}{}", latex, separator, text));
}

std::string cite(std::string_view lemma) { return special_markup('c', lemma); }

std::string number_of(std::string_view kind, std::size_t place) {
  return special_markup('n', fmt::format("{}:{}", kind, place));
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

std::string Page::special(char sign, std::string_view text) {
  const bool is_latex = medium() == Medium::latex;
  if (sign == 'l') return is_latex ? latex_literal(text) : std::string(text);
  if (sign == 'e') return std::string(base::split(text, separator)[is_latex ? 0 : 1]);
  if (sign == 'n')
    return is_latex ? fmt::format("\\ref{{{}:{}}}", setup_.prefix, text)
                    : std::string(base::split(text, ':')[1]);
  cited_.emplace(text);
  if (is_latex && setup_.states_lemmas)
    return fmt::format("Lemma~\\ref{{{}:lemma:{}}}", setup_.prefix, text);
  return fmt::format("Lemma{}{} of the manual", is_latex ? '~' : ' ', text);
}

std::string Page::label(std::string_view name, std::string_view counter, std::size_t number) {
  known_labels_ +=
      fmt::format("\\snortlabknown{{{}:{}}}{{{}}}{{{}}}\n", setup_.prefix, name, counter, number);
  return fmt::format("\\label{{{}:{}}}", setup_.prefix, name);
}

std::string Page::rendered(std::string_view markup) {
  markup_bytes_ += markup.size();
  if (markup_bytes_ > most_markup_bytes)
    throw LimitReached(
        "the proof is too long to print: its lists of vertices would fill hundreds of pages, "
        "which a smaller --depth may shorten");
  std::string result;
  LatexWriter writer;
  for (bool is_special = false; const std::string_view piece : base::split(markup, special_sign)) {
    if (is_special) {
      result += special(piece[0], piece.substr(1));
    } else {
      medium() == Medium::latex ? writer.add(piece, result) : add_plain(piece, result);
    }
    is_special = !is_special;
  }
  return result;
}

void Page::title(std::string_view markup) {
  if (medium() == Medium::latex)
    body_ += fmt::format("\\section{{\\texorpdfstring{{{}}}{{Snort}}}}\n\n", rendered(markup));
}

void Page::heading(std::string_view markup) {
  const std::string text = rendered(markup);
  body_ += medium() == Medium::latex
               ? fmt::format("\\subsection*{{{}}}\n\n", text)
               : fmt::format("{}\n{}\n", text, std::string(width_of(text), '-'));
}

void Page::paragraphs(std::string_view markup) {
  while (!(markup = base::trim(markup)).empty()) {
    const std::string_view one = markup.substr(0, markup.find("\n\n"));
    markup.remove_prefix(one.size());
    body_ += medium() == Medium::latex
                 ? (one.starts_with('#') ? "\\medbreak\\noindent\n" : "") + rendered(one) + "\n\n"
                 : folded(rendered(one)) + "\n\n";
  }
  body_ += std::exchange(waiting_, {});
}

void Page::theorem(std::string_view markup, bool is_one_of_several) {
  ++statements_;
  if (medium() == Medium::text)
    return paragraphs(fmt::format(
        "Theorem{}. {}", is_one_of_several ? fmt::format(" {}", statements_) : "", markup));
  const std::string own =
      label(fmt::format("theorem:{}", statements_), "snortlabtheorem", statements_);
  body_ += fmt::format("\\begin{{snortlabtheorem}}{}\n{}\n\\end{{snortlabtheorem}}\n\n", own,
                       rendered(markup));
}

std::string Page::begin_lemma(std::string_view name, std::string_view title) {
  return fmt::format("\\begin{{snortlablemma}}[{}]{}\n", title,
                     label(fmt::format("lemma:{}", name), "snortlabtheorem", ++statements_));
}

std::string Page::numbered(std::string_view kind, std::size_t place) {
  const std::string counter = fmt::format("snortlab{}", kind);
  return either(fmt::format("\\refstepcounter{{{0}}}{1}\\arabic{{{0}}}", counter,
                            label(fmt::format("{}:{}", kind, place), counter, place)),
                std::to_string(place));
}

void Page::table(std::vector<Row> rows) {
  for (std::size_t k = rows[0].size(); k-- > 0;)
    if (std::all_of(rows.begin() + 1, rows.end(), [&](const Row& row) { return row[k].empty(); }))
      for (Row& row : rows) row.erase(row.begin() + static_cast<std::ptrdiff_t>(k));
  if (rows[0].empty()) return;
  for (Row& row : rows)
    for (std::string& cell : row) cell = rendered(cell);
  body_ += medium() == Medium::latex ? latex_table(rows) : text_table(rows);
}

void Page::diagram(std::span<const draw::Scene> pictures, std::string_view words,
                   bool may_stand_beside) {
  const bool is_beside =
      may_stand_beside && pictures.size() == 1 && pictures[0].frame().width() + 10 <= widest_beside;
  body_ += "\\medbreak\\noindent";
  body_ += is_beside ? fmt::format(
                           "\\parbox[t]{{.5\\linewidth}}{{\\raggedright {}}}\\hfill\n"
                           "\\parbox[t]{{.48\\linewidth}}{{\\vskip-2ex{}}}\n\n",
                           rendered(words), latex_pictures(pictures))
                     : fmt::format("\\parbox{{\\linewidth}}{{\\raggedright {}\\par{}}}\n\n",
                                   rendered(words), latex_pictures(pictures));
}

std::string Page::figure(std::span<const draw::Scene> pictures, std::string_view caption) {
  ++figures_;
  waiting_ += fmt::format(
      "\\medbreak{{{}}}\\nopagebreak\\noindent\\parbox{{\\linewidth}}{{\\snortlabcaption[]{{{}}}{}}"
      "}\\medbreak\n\n",
      latex_pictures(pictures), rendered(caption),
      label(fmt::format("figure:{}", figures_), "figure", figures_));
  return "Figure~" + number_of("figure", figures_);
}

std::string Page::take() {
  body_ += std::exchange(waiting_, {});
  return body_.take();
}

std::string Page::finish(std::string text) const {
  if (medium() == Medium::latex)
    return fmt::format("{}{}{}{}\\par\\endgroup\n\\snortlabend\n", latex_preamble, known_labels_,
                       latex_head, text);
  return text.erase(text.find_last_not_of('\n') + 1) + '\n';
}

}  // namespace snortlab::explain
