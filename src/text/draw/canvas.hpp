#pragma once

#include <map>
#include <string>
#include <string_view>

#include "draw/scene.hpp"

namespace snortlab::draw {

/// The text in an ANSI colour, if the ink is one of the players'.
std::string in_colour(std::string_view text, Ink ink);

/// A sheet of characters that grows in every direction.
class Canvas {
 public:
  explicit Canvas(base::Budget& budget) : budget_(budget), memory_(budget) {}

  /// ASCII text, from column `x` on.
  void write(int x, int y, std::string_view text, Ink ink = Ink::none);
  /// A blank if nothing is there.
  [[nodiscard]] char at(int x, int y) const;
  /// A heading that stands before row `y` in every band.
  void head_row(int y, std::string text) { headings_[y] = std::move(text); }

  /// In bands of at most `columns` characters, which are never cut within a number or a name.
  void print(Output& output, int columns, bool colour) const;

 private:
  struct Cell {
    char letter;
    Ink ink;
  };

  [[nodiscard]] bool splits_word(int x) const;
  [[nodiscard]] std::string row_text(int y, int from, int to, bool colour) const;

  base::Budget& budget_;
  base::Reservation memory_;
  std::map<int, std::map<int, Cell>> rows_;
  std::map<int, std::string> headings_;
};

}  // namespace snortlab::draw
