#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "draw/scene.hpp"

// A section of a paper, written once for LaTeX and for the terminal. Its text is in a small markup:
// $mathematics$ with Unicode signs, *a term*, #bold#, `typewriter`, and `literal` for users' text.
namespace snortlab::explain {

enum class Medium : std::uint8_t { latex, text };

/// Markup that prints the text as typed.
std::string literal(std::string_view text);
/// "a, b and c".
std::string listed(const std::vector<std::string>& items);

/// Everything throws LimitReached once there is more than anybody would print.
class Page {
 public:
  using Row = std::vector<std::string>;

  /// A picture is halved at most, to fit the page.
  static constexpr double longest_side = 900;

  Page(Medium medium, base::Budget& budget) : medium_(medium), body_(budget) {}

  [[nodiscard]] Medium medium() const { return medium_; }

  void title(std::string_view markup);
  void heading(std::string_view markup);
  /// An empty line begins another.
  void paragraphs(std::string_view markup);
  /// The first row is the head. A column that is empty below it is left out.
  void table(std::vector<Row> rows);
  /// For LaTeX: the pictures below their caption, or beside it if `may_stand_beside` and they fit.
  void figure(std::span<const draw::Scene> pictures, std::string_view caption,
              bool may_stand_beside);
  /// For text: lines that stay as they are.
  void lines(std::string_view text) { body_ += std::string(text) + "\n"; }

  /// LaTeX compiles alone, and a document that loads TikZ can \input it.
  [[nodiscard]] std::string finish();

 private:
  std::string rendered(std::string_view markup);

  Medium medium_;
  draw::Output body_;
  std::size_t markup_bytes_ = 0;
};

}  // namespace snortlab::explain
