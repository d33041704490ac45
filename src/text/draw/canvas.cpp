#include "draw/canvas.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <climits>

namespace snortlab::draw {

std::string in_colour(std::string_view text, Ink ink) {
  const char* const code = ink == Ink::blue        ? "1;97;44"
                           : ink == Ink::red       ? "1;97;41"
                           : ink == Ink::blue_tint ? "94"
                           : ink == Ink::red_tint  ? "91"
                           : ink == Ink::faint     ? "2"
                                                   : nullptr;
  return code == nullptr ? std::string(text) : fmt::format("\033[{}m{}\033[0m", code, text);
}

void Canvas::write(int x, int y, std::string_view text, Ink ink) {
  constexpr std::size_t bytes_of_cell = 48;
  budget_.step(bytes_of_cell);
  memory_.add(bytes_of_cell * (text.size() + (rows_.contains(y) ? 0 : 4)));
  for (const char letter : text) rows_[y][x++] = {letter, ink};
}

char Canvas::at(int x, int y) const {
  const auto row = rows_.find(y);
  if (row == rows_.end()) return ' ';
  const auto cell = row->second.find(x);
  return cell == row->second.end() ? ' ' : cell->second.letter;
}

bool Canvas::splits_word(int x) const {
  return std::ranges::any_of(rows_, [&](const auto& row) {
    return std::isalnum(at(x - 1, row.first)) != 0 && std::isalnum(at(x, row.first)) != 0;
  });
}

std::string Canvas::row_text(int y, int from, int to, bool colour) const {
  const auto row = rows_.find(y);
  if (row == rows_.end()) return {};
  std::string line;
  for (auto cell = row->second.lower_bound(from); cell != row->second.end() && cell->first < to;
       ++cell) {
    line.append(cell->first - from, ' ');
    line += in_colour({&cell->second.letter, 1}, colour ? cell->second.ink : Ink::none);
    from = cell->first + 1;
  }
  return line;
}

void Canvas::print(Output& output, int columns, bool colour) const {
  int left = INT_MAX;
  int right = INT_MIN;
  for (const auto& [y, row] : rows_) {
    left = std::min(left, row.begin()->first);
    right = std::max(right, row.rbegin()->first);
  }
  int margin = 0;
  for (const auto& [y, heading] : headings_)
    margin = std::max(margin, static_cast<int>(heading.size()));
  const std::string gap = margin > 0 ? "  " : "";
  const int width = std::max(24, columns - margin - static_cast<int>(gap.size()));

  for (int from = left, to = 0; from <= right; from = to) {
    to = from + std::min(width, right + 1 - from);
    while (to > from + width / 2 && splits_word(to)) --to;
    if (from != left) output += "\n";
    for (int y = rows_.begin()->first; y <= rows_.rbegin()->first; ++y) {
      const auto heading = headings_.find(y);
      std::string line =
          fmt::format("{:>{}}", heading == headings_.end() ? "" : heading->second, margin) + gap +
          row_text(y, from, to, colour);
      line.erase(line.find_last_not_of(' ') + 1);
      output += line + '\n';
    }
  }
}

}  // namespace snortlab::draw
