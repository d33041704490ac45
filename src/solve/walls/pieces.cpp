#include "walls/pieces.hpp"

#include <algorithm>
#include <new>
#include <utility>

namespace snortlab::walls {

Pieces::Pieces(base::Budget& budget)
    : arena_(budget), keyed_(budget, budget.threads()), added_(budget, budget.threads()) {
  arena_.set_first(&nothing_);
}

PieceId Pieces::piece_for(const values::Key& key, Words copy, int size, Slab& slab) {
  const std::uint64_t hash = key.hash();
  const auto matches = [&](const Keyed& entry) {
    if (entry.low_hash != static_cast<std::uint32_t>(hash)) return false;
    Piece& known = piece(2 * entry.place);
    return key.is_at(words_of(known) + known.key_offset);
  };
  const auto make = [&] {
    const std::uint32_t place =
        arena_.allocate(slab, sizeof(Piece) + 8 * (copy.size() + key.words.size()));
    const Words left = copy.first(copy.size() / 2);
    const Words right = copy.last(copy.size() / 2);
    Piece& made = *new (arena_.at(place))
                      Piece{static_cast<std::uint16_t>(size), std::ranges::equal(left, right), far,
                            0, static_cast<std::uint32_t>(copy.size())};
    std::uint64_t* next = words_of(made);
    for (const Words part :
         {key.swapped ? right : left, key.swapped ? left : right, Words(key.words)})
      next = std::ranges::copy(part, next).out;
    return Keyed{place, static_cast<std::uint32_t>(hash)};
  };
  const PieceId id = 2 * keyed_.find_or_insert(hash, matches, make).place;
  return key.swapped ? negative(id) : id;
}

std::uint64_t Pieces::Terms::hash() const {
  return cgt::mix(cgt::mix(std::uint64_t{head} << 32 | tail) + height);
}

Pieces::Terms Pieces::negative(const Terms& terms) const {
  return {negative(terms.head), sum(terms.tail).negative, terms.height};
}

bool Pieces::is_upright(const Terms& terms) const {
  const Terms other = negative(terms);
  return std::pair(terms.head, terms.tail) <= std::pair(other.head, other.tail);
}

std::optional<Cooled> Pieces::find(PieceId head, SumId tail, Fixed t) const {
  const Terms asked{head, tail, t};
  const bool upright = is_upright(asked);
  const Terms terms = upright ? asked : negative(asked);
  const auto found =
      added_.find(terms.hash(), [&](const Added& entry) { return entry.terms == terms; });
  if (!found) return std::nullopt;
  return upright ? found->total : negative(found->total);
}

Cooled Pieces::record(PieceId head, SumId tail, Fixed t, Walls walls, Slab& slab) {
  const Terms terms{head, tail, t};
  const Terms other = negative(terms);
  const Walls mirrored{-walls.second, -walls.first};
  if (!is_upright(terms)) return negative(record(other.head, other.tail, t, mirrored, slab));

  const auto make = [&]() -> Added {
    if (walls.first == walls.second) return {terms, {0, walls.first}};
    const SumId id = arena_.allocate(slab, sizeof(Sum));
    const SumId other_id = other == terms ? id : arena_.allocate(slab, sizeof(Sum));
    new (arena_.at(other_id)) Sum{other.head, other.tail, id, piece(head).size, mirrored, 0};
    new (arena_.at(id)) Sum{head, tail, other_id, piece(head).size, walls, 0};
    return {terms, {id, 0}};
  };
  const auto matches = [&](const Added& entry) { return entry.terms == terms; };
  const Cooled total = added_.find_or_insert(terms.hash(), matches, make).total;
  if (tail == 0 && total.sum == 0) {
    piece(head).mean = total.number;
    piece(head).cold_from = t;
  }
  return total;
}

// A list starts with its length, as the `sum` of one more entry.
std::optional<std::span<const Cooled>> Pieces::options_of(SumId id) const {
  const std::uint32_t place = sum(id).options;
  if (place == 0) return std::nullopt;
  const auto* list = static_cast<const Cooled*>(arena_.at(place));
  return std::span(list + 1, list->sum);
}

void Pieces::set_options(SumId id, std::span<const Cooled> options, Slab& slab) {
  const std::uint32_t place = arena_.allocate(slab, sizeof(Cooled) + options.size_bytes());
  auto* list = static_cast<Cooled*>(arena_.at(place));
  list->sum = static_cast<SumId>(options.size());
  std::ranges::copy(options, list + 1);
  sum(id).options = place;
}

}  // namespace snortlab::walls
