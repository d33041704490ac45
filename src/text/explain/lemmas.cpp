#include "explain/lemmas.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace snortlab::explain {
namespace {

struct Passage {
  std::string name;
  std::string_view text;
};

std::string_view cut_before(std::string_view& text, std::string_view sign) {
  const std::string_view part = text.substr(0, text.find(sign));
  text.remove_prefix(std::min(text.size(), part.size() + sign.size()));
  return part;
}

std::vector<Passage> passages() {
  std::vector<Passage> all;
  std::string_view rest = manual_text();
  while (cut_before(rest, "<!-- passage "), !rest.empty()) {
    const std::string name(cut_before(rest, " -->\n"));
    all.push_back({name, cut_before(rest, "\n<!-- end -->")});
  }
  return all;
}

/// Replaces each "Lemma 3a" by what `cited` makes of "3a".
std::string with_citations(std::string_view text, const auto& cited) {
  std::string result;
  while (result += cut_before(text, "Lemma "), !text.empty()) {
    const std::string_view name = text.substr(0, text.find_first_not_of("0123456789abcde"));
    result += cited(std::string(name));
    text.remove_prefix(name.size());
  }
  return result;
}

/// Markdown's emphasis as LaTeX. Its formulas are LaTeX already, and hold no asterisk.
std::string inline_latex(std::string_view markdown, Page& page) {
  std::string text;
  while (text += cut_before(markdown, "*"), !markdown.empty())
    text += fmt::format("\\emph{{{}}}", cut_before(markdown, "*"));
  if (constexpr std::string_view end = " ∎"; text.ends_with(end))
    text.replace(text.size() - end.size(), end.size(), "\\snortlabqed");
  return with_citations(text, [&](const std::string& name) { return page.rendered(cite(name)); });
}

std::string block_latex(std::string_view block, Page& page) {
  if (block.starts_with("$$"))
    return fmt::format("\\[{}\\]\n", base::trim(block.substr(2, block.size() - 4)));
  if (!block.starts_with("1. ")) return inline_latex(block, page) + "\n";
  std::string text = "\\begin{enumerate}\n";
  for (const std::string_view item : base::split(block, '\n'))
    text += fmt::format("\\item {}\n", inline_latex(item.substr(3), page));
  return text + "\\end{enumerate}\n";
}

void write_passage(Page& page, const Passage& passage) {
  std::string text = "\\medbreak";
  bool goes_on = false;
  for (std::string_view rest = passage.text; !rest.empty();) {
    std::string_view block = cut_before(rest, "\n\n");
    const bool is_displayed = block.starts_with("$$") || block.starts_with("1. ");
    if (block.starts_with("**Lemma ")) {
      cut_before(block, "(");
      text += "\n" + page.begin_lemma(passage.name, cut_before(block, ").** "));
    } else if (block.starts_with("*Proof.*")) {
      text += "\\end{snortlablemma}\n\\noindent";
    } else if (!is_displayed && !goes_on) {
      text += "\n\n";
    }
    text += block_latex(block, page);
    goes_on = block.starts_with("$$");
  }
  page.lines(text);
}

}  // namespace

void write_lemmas(Page& page) {
  const std::vector<Passage> all = passages();
  std::set<std::string> needed = page.cited();
  for (std::size_t before = 0; before != needed.size();) {
    before = needed.size();
    for (const Passage& passage : all)
      if (needed.contains(passage.name))
        with_citations(passage.text,
                       [&](const std::string& name) { return *needed.insert(name).first; });
  }
  // Two passages have only terms.
  needed.insert("terms");
  if (needed.contains("7")) needed.insert("walls");
  for (const Passage& passage : all)
    if (needed.contains(passage.name)) write_passage(page, passage);
}

}  // namespace snortlab::explain
