#include "shorten/borrowed.hpp"

#include <algorithm>
#include <set>

#include "finite/wins.hpp"
#include "follow/growth.hpp"
#include "method/effort.hpp"

namespace snortlab::prove {
namespace {

/// The diagrams whose vertices all move alike from one member to another.
std::size_t shifted_diagrams(const check::Strategy& strategy, const Member& base,
                             const Growth& growth) {
  return std::ranges::count_if(strategy.nodes, [&](const check::Node& node) {
    std::set<Parameters> tags;
    for (const check::Mask* options : {&node.mine, &node.theirs})
      for (const check::Place place : options->members())
        tags.insert(growth.tag(base.site(strategy.vertices[place])));
    return tags.size() == 1 && node.theirs.word_count() > 0;
  });
}

}  // namespace

Borrowed borrow_from_base(const graph::Family& family, check::FamilyCase& one,
                          const WindowRules& rules, base::Budget& budget) {
  Borrowed borrowed;
  std::vector<check::BoardCertificate>& boards = one.boards;
  const check::Win& lent = win_of(boards.back(), Player::left);
  const auto* const strategy = std::get_if<check::Strategy>(&lent.play);
  // With marks, some members may be missing from the list.
  if (!one.is_line() || !family.spots().empty() || family.parts().size() > 1 ||
      strategy == nullptr || lent.induction)
    return borrowed;
  const Member base(family, one, *boards.back().board, budget);
  const Growth growth(base, one.stretches[0]);
  const std::size_t repeats = shifted_diagrams(*strategy, base, growth);
  check::Progression at = one;
  for (std::size_t k = boards.size() - 1; k-- > 0; ++borrowed.boards) {
    for (const int p : {0, 1}) at.base[p] -= at.step[p];
    auto win = growth.carried(lent, {family, at, *boards[k].board, budget});
    if (!win || effort.shorten.most_shrinkage * (diagrams(lent) - repeats) >= diagrams(boards[k]))
      break;
    if (rules.win_fault(*boards[k].board, Player::left, *win, budget)) break;
    boards[k] = certificate_of(boards[k].board, {std::move(*win)});
    borrowed.repeats += repeats;
  }
  return borrowed;
}

}  // namespace snortlab::prove
