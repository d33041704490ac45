#pragma once

#include <cstdint>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "draw/scene.hpp"

// A section of a paper, written once for LaTeX and for the terminal. Its text is in a small markup:
// $mathematics$ with Unicode signs, *a term*, #bold#, `typewriter`, and what these functions
// return.
namespace snortlab::explain {

enum class Medium : std::uint8_t { latex, text };

/// Markup that prints a user's text as typed.
std::string literal(std::string_view text);
/// Markup that is passed on untouched, the one in LaTeX and the other in text.
std::string either(std::string_view latex, std::string_view text);
/// "Lemma 3a", for the lemma with this number in the manual.
std::string cite(std::string_view lemma);
/// The number of the section's "theorem", "figure", "diagram" or "claim" at this place, from 1. In
/// LaTeX it is a reference, since a paper may have others before them.
std::string number_of(std::string_view kind, std::size_t place);
/// "a, b and c".
std::string listed(const std::vector<std::string>& items);

/// Everything throws LimitReached once there is more than anybody would print.
class Page {
 public:
  using Row = std::vector<std::string>;

  struct Setup {
    Medium medium = Medium::text;
    /// Each LaTeX label starts with this and a colon.
    std::string prefix = "snort";
    /// Otherwise they are cited from the manual.
    bool states_lemmas = true;
  };

  /// A picture is halved at most, to fit the page.
  static constexpr double longest_side = 900;

  Page(Setup setup, base::Budget& budget) : setup_(std::move(setup)), body_(budget) {}

  [[nodiscard]] Medium medium() const { return setup_.medium; }
  [[nodiscard]] const std::set<std::string>& cited() const { return cited_; }
  [[nodiscard]] std::string rendered(std::string_view markup);

  void title(std::string_view markup);
  void heading(std::string_view markup);
  /// An empty line begins another.
  void paragraphs(std::string_view markup);
  void theorem(std::string_view markup, bool is_one_of_several);
  /// The LaTeX that opens a lemma's statement.
  [[nodiscard]] std::string begin_lemma(std::string_view name, std::string_view title);
  /// Markup for the number of a "diagram" or a "claim", where that stands.
  [[nodiscard]] std::string numbered(std::string_view kind, std::size_t place);
  /// The first row is the head. A column that is empty below it is left out.
  void table(std::vector<Row> rows);
  /// For LaTeX: the pictures below the words, or beside them if `may_stand_beside` and they fit.
  void diagram(std::span<const draw::Scene> pictures, std::string_view words,
               bool may_stand_beside);
  // A figure follows the next paragraphs, so that those can refer to it.
  /// For LaTeX. Returns "Figure 3".
  [[nodiscard]] std::string figure(std::span<const draw::Scene> pictures, std::string_view caption);
  void text_figure(std::string_view text) { waiting_ += std::string(text) + "\n"; }
  /// Lines that stay as they are.
  void lines(std::string_view text) { body_ += std::string(text) + "\n"; }

  /// Takes away what has been written, so that parts can be written out of their order.
  [[nodiscard]] std::string take();
  /// LaTeX compiles alone, and a document that loads TikZ can \input it.
  [[nodiscard]] std::string finish(std::string text) const;

 private:
  /// `number` is that of the counter when the file is compiled alone.
  std::string label(std::string_view name, std::string_view counter, std::size_t number);
  std::string special(char sign, std::string_view text);

  Setup setup_;
  draw::Output body_;
  std::string waiting_;
  std::set<std::string> cited_;
  std::string known_labels_;
  std::size_t statements_ = 0;
  std::size_t figures_ = 0;
  std::size_t markup_bytes_ = 0;
};

}  // namespace snortlab::explain
