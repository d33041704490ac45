#include "walls/adder.hpp"

#include <algorithm>
#include <utility>

namespace snortlab::walls {

Cooled Adder::with_head(PieceId head, SumId tail, Fixed t) {
  if (const Piece& piece = pieces_.piece(head); tail == 0 && piece.cold_from <= t)
    return {0, head % 2 == 0 ? piece.mean.load() : -piece.mean};
  Recent& recent =
      recent_[cgt::mix((std::uint64_t{head} << 32 | tail) + 3 * std::uint64_t{1 << 16} * t) %
              recent_.size()];
  if (recent.head == head && recent.tail == tail && recent.height == t) return recent.total;
  auto total = pieces_.find(head, tail, t);
  if (!total) total = pieces_.record(head, tail, t, search_.measure(head, tail, t), slab);
  recent = {head, tail, t, *total};
  return *total;
}

/// Pieces stand by decreasing size, so that a piece meets its negative, and the two cancel.
Cooled Adder::insert(PieceId piece, SumId sum, Fixed t) {
  if (sum == 0) return with_head(piece, 0, t);
  const Sum& rest = pieces_.sum(sum);
  if (rest.head == pieces_.negative(piece)) return {rest.tail, 0};
  if (std::pair<int, PieceId>(pieces_.piece(piece).size, piece) >=
      std::pair(rest.head_size, rest.head))
    return with_head(piece, sum, t);
  const Cooled tail = insert(piece, rest.tail, t);
  const Cooled whole = with_head(rest.head, tail.sum, t);
  return {whole.sum, whole.number + tail.number};
}

Cooled Adder::add(Cooled a, Cooled b, Fixed t) {
  if (a.sum == 0) return {b.sum, a.number + b.number};
  Cooled total{a.sum, a.number + b.number};
  for (SumId rest = b.sum; rest != 0; rest = pieces_.sum(rest).tail) {
    const Cooled next = insert(pieces_.sum(rest).head, total.sum, t);
    total = {next.sum, total.number + next.number};
  }
  return total;
}

std::span<const Cooled> Adder::options_of(SumId sum, Fixed t) {
  if (const auto known = pieces_.options_of(sum)) return *known;
  const Sum& whole = pieces_.sum(sum);
  std::vector<Cooled> options;
  if (whole.tail == 0) {
    options = search_.options_of(whole.head, t);
  } else {
    const Cooled head = cooled(whole.head, t);
    for (const Cooled option : options_of(head.sum, t))
      options.push_back(add({whole.tail, 0}, option, t));
    for (const Cooled option : options_of(whole.tail, t)) options.push_back(add(option, head, t));
  }
  drop_dominated(options);
  pieces_.set_options(sum, options, slab);
  return *pieces_.options_of(sum);
}

/// If she does no better by starting in A than by going second in B, then B serves in any sum.
void Adder::drop_dominated(std::vector<Cooled>& options) const {
  const auto first = [&](Cooled game) { return game.number + pieces_.sum(game.sum).walls.first; };
  const auto second = [&](Cooled game) { return game.number + pieces_.sum(game.sum).walls.second; };
  std::ranges::stable_sort(options, std::greater(),
                           [&](Cooled game) { return std::pair(second(game), first(game)); });
  if (!dominance_) return;
  auto end = options.begin();
  for (const Cooled option : options) {
    const auto serves = [&](Cooled kept) {
      return kept.sum == option.sum || second(kept) >= first(option);
    };
    if (std::none_of(options.begin(), end, serves)) *end++ = option;
  }
  options.erase(end, options.end());
}

}  // namespace snortlab::walls
