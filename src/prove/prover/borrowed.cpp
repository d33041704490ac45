#include "prover/borrowed.hpp"

#include <algorithm>
#include <set>

#include "check/checker.hpp"
#include "shorten/revision.hpp"
#include "strategy/attempt.hpp"

namespace snortlab::prove {
namespace {

/// Shrinking seldom divides a strategy's length by more.
constexpr std::size_t most_shrinkage = 8;

/// Moves a strategy to the shorter member, and counts its diagrams that are only shifted. Empty if
/// that lacks one of its vertices.
std::optional<std::size_t> carry(check::Win& win, const Recipe& recipe, const Member& from,
                                 const Member& to) {
  const auto* strategy = std::get_if<check::Strategy>(&win.play);
  if (strategy == nullptr || !recipe.attempt(to)) return std::nullopt;
  std::vector<int> shifts;
  for (const Vertex v : strategy->vertices) {
    const auto [part, column, row] = recipe.following(from, v);
    const Point image{column.at(to.members.base), row};
    if (!to.at({part, image})) return std::nullopt;
    shifts.push_back(image.i - from.site(v).point.i);
  }
  const auto is_shifted = [&](const check::Node& node) {
    std::set<int> own;
    for (const check::Mask* options : {&node.mine, &node.theirs})
      for (const check::Place place : options->members()) own.insert(shifts[place]);
    return own.size() == 1 && node.theirs.word_count() > 0;
  };
  const std::size_t shifted = std::ranges::count_if(strategy->nodes, is_shifted);
  win = recipe.carried(std::move(win), from, to);
  return shifted;
}

bool is_valid(const check::BoardCertificate& certificate, base::Budget& budget) {
  try {
    check::verify(certificate, budget);
    return true;
  } catch (const check::Refuted&) {
    return false;
  }
}

}  // namespace

Borrowed borrow_from_base(const graph::Family& family, ProvedCase& proved, base::Budget& budget) {
  Borrowed borrowed;
  std::vector<check::BoardCertificate>& boards = proved.certificate.boards;
  check::Progression at = proved.certificate;
  // With marks, some members may be missing from the list.
  if (!at.is_line() || !family.marks().empty() || family.parts().size() > 1) return borrowed;
  const Member base(family, at, boards.back().board->graph, budget);
  for (std::size_t k = boards.size() - 1; k-- > 0; ++borrowed.boards) {
    for (const int p : {0, 1}) at.base[p] -= at.step[p];
    const Member member(family, at, boards[k].board->graph, budget);
    check::Win win = win_of(boards.back(), Player::left);
    const auto repeats = carry(win, proved.recipes.front(), base, member);
    if (!repeats ||
        most_shrinkage * (diagrams(win) - *repeats) >= diagrams(win_of(boards[k], Player::left)))
      break;
    check::BoardCertificate certificate = untinted_certificate(boards[k].board, std::move(win));
    if (!is_valid(certificate, budget)) break;
    boards[k] = std::move(certificate);
    borrowed.repeats += *repeats;
  }
  return borrowed;
}

}  // namespace snortlab::prove
