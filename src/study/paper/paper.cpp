#include "paper/paper.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "check/game.hpp"
#include "pairing/isometry.hpp"
#include "prover/board_prover.hpp"
#include "prover/family_prover.hpp"
#include "snortlab/proof.hpp"
#include "strategy/attempt.hpp"

namespace snortlab::paper {

std::span<const Statement> statements() {
  // clang-format off
  static const std::vector<Statement> all{
      {"Proposition 2.1", "tri:n,2", false, false, {
          {3, 2, {{0, 1}, {0, 2}}, {{0, 1}, {0, 2}}, {}},
          {4, 3, {{1, 2}}, {{0, 1}, {0, 2}, {1, 1}}, {}}}},
      {"Proposition 2.1", "tri:n,2+R2", false, false, {
          {3, 4, {{0, 1}}, {}, {{{0, 2}, {1, 2}}}},
          {4, 5, {{1, 2}}, {}, {{{0, 1}, {1, 1}}}}}},
      {"Lemma 3.1", "tri:n,3", true, true, {
          {3, 6, {{0, 2}}, {{0, 1}, {0, 3}}, {}},
          {2, 7, {{1, 2}}, {{0, 1}, {0, 2}, {1, 3}}, {}}}},
      {"Lemma 3.2", "tri:n,3+L1+R2+R3", true, false, {
          {3, 9, {{0, 2}}, {{-1, 1}, {0, 1}, {1, 2}, {0, 3}, {1, 3}}, {}},
          {4, 8, {{1, 2}}, {{0, 1}, {1, 3}}, {}}}},
      {"Lemma 3.3", "tri:n,3+L1+R3", true, true, {
          {3, 10, {{0, 2}}, {}, {{{-1, 1}, {0, 1}}, {{0, 3}, {1, 3}}}},
          {2, 11, {{1, 2}}, {{0, 1}, {0, 2}, {1, 3}}, {}}}},
      {"Lemma 3.4", "tri:n,3+L1+L2+R2+R3", true, true, {
          {3, 12, {{0, 2}}, {}, {{{-1, 1}, {0, 1}}, {{0, 3}, {1, 3}}}},
          {2, 13, {{1, 2}}, {{0, 1}, {0, 2}, {1, 3}}, {}}}},
      {"Lemma 3.5", "tri:n,3+R2+R3+R3'", true, true, {
          {3, 14, {{0, 2}}, {{0, 1}, {1, 2}, {1, 3}}, {}},
          {2, 15, {{1, 2}}, {}, {{{0, 1}, {1, 1}}, {{1, 3}, {2, 3}}}}}},
      {"Lemma 3.6", "tri:n,3+R3", true, true, {
          {3, 16, {{0, 2}}, {{0, 1}}, {{{0, 3}, {1, 3}}}},
          {4, 17, {{1, 2}}, {{0, 1}, {0, 2}, {1, 1}, {1, 3}}, {}}}},
      {"Lemma 3.7", "tri:n,3+R2+R3", true, true, {
          {2, 18, {{1, 2}}, {{0, 1}, {1, 1}, {1, 3}}, {}}}},
  };
  // clang-format on
  return all;
}

Statement misprinted() {
  const PaperSplit split{3, 14, {{0, 2}}, {{-1, 1}, {-1, 2}, {0, 3}}, {}};
  return {"Lemma 3.5", "tri:n,3+R2+R3+R3'", true, true, {split}};
}

namespace {

constexpr std::string_view open_family = "tri:n,3+R2+R3";

/// For a request that has a parity.
check::FamilyCase proved_case(std::string_view family, prove::FamilyRequest request,
                              base::Budget& budget) {
  request.methods = {};
  prove::CaseResult result =
      std::move(prove::prove_cases(graph::Family::parse(family), request, budget).cases.front());
  if (result.proved) return std::move(result.proved->certificate);
  budget.check();
  throw LimitReached(result.limit);
}

check::FamilyCase open_case(base::Budget& budget) {
  return proved_case(open_family,
                     {.parity = 1, .max_window = prove::effort.window.for_a_board, .methods = {}},
                     budget);
}

check::Win win_starting_at(const graph::MarkedGraph& board, Point point, base::Budget& budget) {
  const graph::Vertex move = pairing::Layout(board.graph).at(point).value();
  auto win = prove::try_attempt(game::Position(board), Player::left, {move}, budget);
  if (!win) check::refute("on {}, the move {} loses", board.name, board.graph.name(move));
  return std::move(*win);
}

/// The statement is verified unless `prove`, which returns the detail, throws check::Refuted.
PaperStatement judged(PaperStatement statement, const std::function<std::string()>& prove) {
  try {
    statement.detail = prove();
    statement.verified = true;
  } catch (const check::Refuted& fault) {
    statement.detail = fault.what();
  }
  return statement;
}

/// The checker accepts a certificate only for the class that it states.
void verify_first_player_wins(std::string_view family, check::FamilyCase one,
                              base::Budget& budget) {
  check::FamilyCertificate certificate{graph::Family::parse(family), Outcome::next};
  certificate.cases.push_back(std::move(one));
  check::verify(certificate, budget);
}

/// Plays its line by the checker's rules, and proves that its first move wins.
std::string verify_example(base::Budget& budget) {
  const prove::BoardPointer board = prove::member_of(graph::Family::parse("path:n"), {6}, budget);
  graph::MarkedGraph played = *board;
  Player mover = Player::left;
  for (const graph::Vertex number : {3, 5, 2, 6, 1}) {
    if (!check::options_of(played, mover, budget)[number - 1])
      check::refute("the move {} is illegal", number);
    played.add(number - 1, mover == Player::left ? graph::left_stone : graph::right_stone);
    mover = opponent(mover);
  }
  if (check::options_of(played, mover, budget) != std::vector<bool>(6))
    check::refute("Right still has a move");
  check::verify({board, Outcome::next, win_starting_at(*board, {3, 1}, budget)}, budget);
  return "the move 3 wins; 3 5 2 6 1 is a whole game";
}

std::string verify_splits(const Statement& statement, base::Budget& budget) {
  std::string small;
  for (const PaperSplit& split : statement.splits) {
    for (std::size_t k = 0; k < split.first_moves.size(); ++k)
      verify_first_player_wins(statement.family, lengthened(statement, split, budget, k), budget);
    if (split.least_n > 2) small += (small.empty() ? "" : ", ") + std::to_string(split.least_n - 2);
  }
  return "the paper's splits" + (small.empty() ? "" : "; n = " + small + " by search");
}

std::string verify_open_case(base::Budget& budget) {
  const check::FamilyCase one = open_case(budget);
  verify_first_player_wins(open_family, one, budget);
  return fmt::format("a window of {} vertices; n < {} one by one", prove::window_size(one),
                     one.base[0]);
}

std::string lemma_misprint(base::Budget& budget) {
  constexpr int n = 5;
  const Statement lemma = misprinted();
  const PaperStatement floor = judged({}, [&] {
    check::verify(split_at(lemma.family, lemma.splits.front(), n, budget), budget);
    return "";
  });
  return fmt::format(
      "{}, for odd n, writes n/2 for the deleted vertices. It is read as ceil(n/2) above. "
      "Read as floor(n/2), the checker {} it at n = {}{}{}.",
      lemma.name, floor.verified ? "accepts" : "rejects", n, floor.verified ? "" : ": ",
      floor.detail);
}

}  // namespace

check::BoardCertificate split_at(std::string_view family, const PaperSplit& split, int n,
                                 base::Budget& budget, std::size_t first_move) {
  const prove::BoardPointer board = prove::member_of(graph::Family::parse(family), {n}, budget);
  const pairing::Layout layout(board->graph);
  const auto at = [&](Point point) { return layout.at({(n + 1) / 2 + point.i, point.j}).value(); };
  prove::StatedSplit stated{at(split.first_moves[first_move])};
  for (const Point point : split.ignored) stated.ignored.push_back(at(point));
  for (const auto& [u, v] : split.ignored_edges) stated.ignored_edges.emplace_back(at(u), at(v));
  return prove::prove_split(board, stated, budget);
}

check::FamilyCase lengthened(const Statement& statement, const PaperSplit& split,
                             base::Budget& budget, std::size_t first_move) {
  const auto source = [&](const prove::BoardPointer& board, int n) -> std::optional<check::Win> {
    if (n >= split.least_n)
      return split_at(statement.family, split, n, budget, first_move).left_first;
    if (!statement.names_short_move) return std::nullopt;
    return win_starting_at(*board, {n, 2}, budget);
  };
  return proved_case(statement.family, {.parity = split.least_n % 2, .pairings = source}, budget);
}

std::vector<Illustration> illustrations(base::Budget& budget) {
  std::vector<Illustration> all;
  for (const Statement& statement : statements())
    for (const PaperSplit& split : statement.splits) {
      const bool odd = split.least_n % 2 == 1;
      all.push_back({split.figure, fmt::format("{}, n {}", statement.name, odd ? "odd" : "even"),
                     split_at(statement.family, split, odd ? 7 : 6, budget)});
    }
  std::ranges::sort(all, {}, &Illustration::number);
  all.push_back({all.back().number + 1, "The open case, n odd", open_case(budget).boards.back()});
  return all;
}

}  // namespace snortlab::paper

namespace snortlab {

PaperReport check_paper(const Limits& limits) {
  using namespace paper;
  base::Budget budget(limits);
  std::vector<PaperStatement> all{
      judged({"Example 1.1", "path:6"}, [&] { return verify_example(budget); })};
  PaperStatement theorem{"Theorem 3.8", "tri:n,3 and its variants", "as in the lemmas", true,
                         "Lemmas 3.1 to 3.7"};
  for (const Statement& one : statements()) {
    const std::string range = one.splits.size() == 2 ? "every n" : "every even n";
    all.push_back(judged({std::string(one.name), std::string(one.family), range},
                         [&] { return verify_splits(one, budget); }));
    if (one.in_theorem) theorem.verified &= all.back().verified;
  }
  all.push_back(theorem);
  all.push_back(judged({"Open case", std::string(open_family), "every odd n"},
                       [&] { return verify_open_case(budget); }));
  return {all,
          {lemma_misprint(budget),
           "Definition 1.2 lets the diagonals' row index run to m. It runs to m - 1."}};
}

std::string to_text(const PaperReport& report) {
  std::string text = "Each statement says that the first player wins.\n\n";
  for (const PaperStatement& one : report.statements)
    text += fmt::format("{:16} {:25} {:17} {}: {}\n", one.name, one.board, one.range,
                        one.verified ? "verified" : "FALSE", one.detail);
  text += '\n';
  for (const std::string& misprint : report.misprints) text += "Misprint: " + misprint + "\n";
  return text;
}

}  // namespace snortlab
