#include "play/book.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "play/referee.hpp"

namespace snortlab::play {
namespace {

using graph::Vertex;

constexpr std::size_t most_stones_each = 9;

/// Under one of the eight symmetries.
int square_of(graph::Point point, int symmetry) {
  const int i = (symmetry & 1) != 0 ? 9 - point.i : point.i;
  const int j = (symmetry & 2) != 0 ? 9 - point.j : point.j;
  return (symmetry & 4) != 0 ? 10 * j + i : 10 * i + j;
}

std::int64_t digits_of(const std::vector<graph::Point>& stones, int symmetry) {
  std::vector<int> squares(stones.size());
  std::ranges::transform(stones, squares.begin(),
                         [&](graph::Point point) { return square_of(point, symmetry); });
  std::ranges::sort(squares);
  std::int64_t digits = 0;
  for (const int square : squares) digits = 100 * digits + square;
  return digits;
}

}  // namespace

std::span<const BookEntry> opening_book() {
  static constexpr auto entries = std::to_array<BookEntry>({
#include "play/cats_and_dogs.inc"
  });
  return entries;
}

std::optional<Vertex> book_move(const graph::MarkedGraph& board, Player mover) {
  if (board.name != "grid:8,8") return std::nullopt;
  const auto& points = board.graph.points();
  std::vector<graph::Point> hers;
  std::vector<graph::Point> his;
  for (Vertex v = 0; v < board.graph.size(); ++v) {
    if (board.marks[v] == stone_of(mover))
      hers.push_back(points[v]);
    else if (board.marks[v] == stone_of(opponent(mover)))
      his.push_back(points[v]);
    else if (board.marks[v] != 0)
      return std::nullopt;
  }
  if (std::max(hers.size(), his.size()) > most_stones_each) return std::nullopt;
  for (int symmetry = 0; symmetry < 8; ++symmetry) {
    const std::pair stones{digits_of(hers, symmetry), digits_of(his, symmetry)};
    for (const BookEntry& entry : opening_book())
      for (Vertex v = 0; stones == std::pair(entry.hers, entry.his) && v < points.size(); ++v)
        if (square_of(points[v], symmetry) == entry.move) return v;
  }
  return std::nullopt;
}

}  // namespace snortlab::play
