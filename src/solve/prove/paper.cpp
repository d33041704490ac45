#include "prove/paper.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "check/game.hpp"

namespace snortlab::prove {
namespace {

check::Win win_starting_at(const graph::MarkedGraph& board, Point point, base::Budget& budget) {
  const Vertex move = pairing::Layout(board.graph).at(point).value();
  auto win = try_attempt(game::Position(board), Player::left, {move}, budget).win;
  if (!win) check::refute("on {}, the move {} loses", board.name, board.graph.name(move));
  return std::move(*win);
}

/// Where the paper names the first move of a small case, it is (n,2).
std::optional<check::Win> small_case(const PaperCase& row, const graph::MarkedGraph& board, int n,
                                     base::Budget& budget) {
  if (row.statement == "Proposition 2.1" || row.statement == "Lemma 3.2") return std::nullopt;
  return win_starting_at(board, {n, 2}, budget);
}

}  // namespace

check::BoardCertificate paper_example(base::Budget& budget) {
  const BoardPointer board = member(strip_named("path:n"), 6, budget);
  graph::MarkedGraph played = *board;
  Player mover = Player::left;
  for (const Vertex number : {3, 5, 2, 6, 1}) {
    if (!check::options_of(played, mover, budget)[number - 1])
      check::refute("the move {} is illegal", number);
    played.add(number - 1, mover == Player::left ? graph::left_stone : graph::right_stone);
    mover = opponent(mover);
  }
  if (check::options_of(played, mover, budget) != std::vector<bool>(6))
    check::refute("Right still has a move");
  return untinted_certificate(board, win_starting_at(*board, {3, 1}, budget));
}

std::span<const PaperCase> paper_cases() {
  // clang-format off
  static const std::vector<PaperCase> cases{
      {"Proposition 2.1", "tri:n,2", 3, 2, {{0, 1}, {0, 2}}, {{0, 1}, {0, 2}}, {}},
      {"Proposition 2.1", "tri:n,2", 4, 3, {{1, 2}}, {{0, 1}, {0, 2}, {1, 1}}, {}},
      {"Proposition 2.1", "tri:n,2+R2", 3, 4, {{0, 1}}, {}, {{{0, 2}, {1, 2}}}},
      {"Proposition 2.1", "tri:n,2+R2", 4, 5, {{1, 2}}, {}, {{{0, 1}, {1, 1}}}},
      {"Lemma 3.1", "tri:n,3", 3, 6, {{0, 2}}, {{0, 1}, {0, 3}}, {}},
      {"Lemma 3.1", "tri:n,3", 2, 7, {{1, 2}}, {{0, 1}, {0, 2}, {1, 3}}, {}},
      {"Lemma 3.2", "tri:n,3+L1+R2+R3", 3, 9, {{0, 2}}, {{-1, 1}, {0, 1}, {1, 2}, {0, 3}, {1, 3}}, {}},
      {"Lemma 3.2", "tri:n,3+L1+R2+R3", 4, 8, {{1, 2}}, {{0, 1}, {1, 3}}, {}},
      {"Lemma 3.3", "tri:n,3+L1+R3", 3, 10, {{0, 2}}, {}, {{{-1, 1}, {0, 1}}, {{0, 3}, {1, 3}}}},
      {"Lemma 3.3", "tri:n,3+L1+R3", 2, 11, {{1, 2}}, {{0, 1}, {0, 2}, {1, 3}}, {}},
      {"Lemma 3.4", "tri:n,3+L1+L2+R2+R3", 3, 12, {{0, 2}}, {}, {{{-1, 1}, {0, 1}}, {{0, 3}, {1, 3}}}},
      {"Lemma 3.4", "tri:n,3+L1+L2+R2+R3", 2, 13, {{1, 2}}, {{0, 1}, {0, 2}, {1, 3}}, {}},
      {"Lemma 3.5", "tri:n,3+R2+R3+R3'", 3, 14, {{0, 2}}, {{0, 1}, {1, 2}, {1, 3}}, {}},
      {"Lemma 3.5", "tri:n,3+R2+R3+R3'", 2, 15, {{1, 2}}, {}, {{{0, 1}, {1, 1}}, {{1, 3}, {2, 3}}}},
      {"Lemma 3.6", "tri:n,3+R3", 3, 16, {{0, 2}}, {{0, 1}}, {{{0, 3}, {1, 3}}}},
      {"Lemma 3.6", "tri:n,3+R3", 4, 17, {{1, 2}}, {{0, 1}, {0, 2}, {1, 1}, {1, 3}}, {}},
      {"Lemma 3.7", "tri:n,3+R2+R3", 2, 18, {{1, 2}}, {{0, 1}, {1, 1}, {1, 3}}, {}},
  };
  // clang-format on
  return cases;
}

PaperCase misprinted_case() {
  return {"Lemma 3.5", "tri:n,3+R2+R3+R3'", 3, 14, {{0, 2}}, {{-1, 1}, {-1, 2}, {0, 3}}, {}};
}

check::BoardCertificate paper_split(const PaperCase& row, int n, base::Budget& budget,
                                    std::size_t first_move) {
  const BoardPointer board = member(strip_named(row.family), n, budget);
  const pairing::Layout layout(board->graph);
  const auto at = [&](Point point) { return layout.at({(n + 1) / 2 + point.i, point.j}).value(); };
  StatedSplit split{at(row.first_moves[first_move])};
  for (const Point point : row.ignored) split.ignored.push_back(at(point));
  for (const auto& [u, v] : row.ignored_edges) split.ignored_edges.emplace_back(at(u), at(v));
  return prove_split(board, split, budget);
}

check::FamilyCase paper_family(const PaperCase& row, base::Budget& budget, std::size_t first_move) {
  const auto source = [&](const BoardPointer& board, int n) {
    if (n >= row.least_n) return paper_split(row, n, budget, first_move).left_first;
    return small_case(row, *board, n, budget);
  };
  auto proved = prove_by_pairings(strip_named(row.family), row.least_n % 2, source, budget);
  if (!proved) check::refute("the split of {} does not lengthen", row.family);
  return std::move(proved->certificate);
}

std::vector<PaperFigure> paper_figures(base::Budget& budget) {
  std::vector<PaperFigure> figures;
  for (const PaperCase& row : paper_cases()) {
    const bool odd = row.least_n % 2 == 1;
    figures.push_back({row.figure, fmt::format("{}, n {}", row.statement, odd ? "odd" : "even"),
                       paper_split(row, odd ? 7 : 6, budget)});
  }
  std::ranges::sort(figures, {}, &PaperFigure::number);
  ProvedCase open = prove_case(strip_named(open_family), 1, default_max_window, budget);
  figures.push_back({figures.back().number + 1, "The open case, n odd",
                     std::move(open.certificate.boards.back())});
  return figures;
}

}  // namespace snortlab::prove
