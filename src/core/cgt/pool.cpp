#include "cgt/pool.hpp"

#include <algorithm>
#include <memory>
#include <string>

#include "snortlab/errors.hpp"

namespace snortlab::cgt {
namespace {

constexpr std::int16_t lowest_cut = -0x3000;
constexpr std::size_t most_options = 0xffff;

void pack(const Profile& profile, StoredShape& node) {
  const Lanes largest =
      max(max(profile.own, -profile.own), max(profile.negative, -profile.negative));
  node.has_profile = !any(largest > 127);
  if (!node.has_profile) return;
  int weight = 0;
  for (std::size_t lane = 0; lane < lane_count; ++lane)
    weight += profile.own[lane] - profile.negative[lane];
  node.weight = {static_cast<std::int16_t>(weight), static_cast<std::int16_t>(-weight)};
  node.cuts = {__builtin_convertvector(profile.own, PackedLanes),
               __builtin_convertvector(profile.negative, PackedLanes)};
}

std::uint64_t hash_of(const Sides& sides) {
  std::uint64_t hash = sides[0].size();
  for (const auto side : sides) {
    for (const Value option : side)
      hash = std::rotl(hash ^ option.bits(), 23) * 0x9e3779b97f4a7c15U;
  }
  return mix(hash);
}

}  // namespace

Pool::Pool(base::Budget& budget, int threads)
    : arena_(budget),
      numbers_(budget),
      shapes_(budget, threads),
      sums_(budget, threads),
      reduced_sums_(budget, threads),
      answers_(budget) {
  Profile zero{Lanes{} + lowest_cut, Lanes{} + lowest_cut};
  zero.own[0] = zero.negative[0] = -1;
  zero.add_moves_in_probes();
  pack(zero, zero_);
  zero_.is_nimber = true;
  arena_.set_first(&zero_);
}

std::optional<Profile> Pool::profile(const Sides& sides) const {
  std::array<Lanes, 2> cuts{Lanes{} + lowest_cut, Lanes{} + lowest_cut};
  for (std::size_t side = 0; side < 2; ++side) {
    for (const Value option : sides[side]) {
      if (!node(option.shape).has_profile || !fits_lanes(option.offset)) return std::nullopt;
      cuts[side] = max(cuts[side], -profile(option).negative);
    }
  }
  Profile result{cuts[0], cuts[1]};
  result.add_moves_in_probes();
  return result;
}

int Pool::grain(const Sides& sides) const {
  const Value first = sides[0].front();
  int finest = 0;
  for (std::size_t side = 0; side < 2; ++side) {
    for (const Value option : sides[side]) {
      // How far one of this option's stops is from one of the first option's.
      const std::array terms{option.offset, node(option.shape).reach,
                             side == 0 ? -first.offset : first.offset, node(first.shape).reach};
      int halves = 0;
      for (const Offset term : terms) {
        if (term % 2 == 0)
          halves ^= term & 2;
        else
          finest = std::max(finest, std::max(1, numbers_.decode(term).exponent()));
      }
      finest = std::max({finest, halves / 2, int{node(option.shape).grain}});
    }
  }
  return finest;
}

void Pool::sort(std::span<Value> games) const {
  std::ranges::sort(games, std::greater{},
                    [&](Value game) { return std::pair(weight(game), game.bits()); });
}

Shape Pool::intern(Sides sides, Offset reach, Arena::Slab& slab) {
  const auto order = std::lexicographical_compare_three_way(
      sides[0].begin(), sides[0].end(), sides[1].begin(), sides[1].end(),
      [](Value a, Value b) { return a.bits() <=> b.bits(); });
  const bool swapped = std::is_gt(order);
  if (swapped) std::swap(sides[0], sides[1]);

  const std::uint64_t hash = hash_of(sides);
  const auto low_hash = static_cast<std::uint32_t>(hash);
  const auto matches = [&](const Interned& entry) {
    if (entry.low_hash != low_hash) return false;
    const StoredShape& known = node(entry.place << 2U);
    return std::ranges::equal(options(known, 0), sides[0]) &&
           std::ranges::equal(options(known, 1), sides[1]);
  };
  const Interned entry = shapes_.find_or_insert(hash, matches, [&] {
    return Interned{create(sides, reach, slab), low_hash};
  });
  return entry.place << 2U | (std::is_eq(order) ? 2U : 0U) | (swapped ? 1U : 0U);
}

std::uint32_t Pool::create(const Sides& sides, Offset reach, Arena::Slab& slab) {
  StoredShape fresh{};
  fresh.reach = reach;
  fresh.is_nimber = std::ranges::equal(sides[0], sides[1]);
  for (std::size_t side = 0; side < 2; ++side) {
    if (sides[side].size() > most_options)
      throw LimitReached("a game has more than 65,535 options for one player");
    fresh.option_count[side] = static_cast<std::uint16_t>(sides[side].size());
    for (const Value option : sides[side]) {
      const StoredShape& child = node(option.shape);
      fresh.depth = std::max(fresh.depth, child.depth);
      fresh.is_nimber = fresh.is_nimber && child.is_nimber && option.offset == 0;
    }
  }
  if (++fresh.depth > max_depth) {
    throw LimitReached("a game is more than " + std::to_string(max_depth) +
                       " moves long, numbers apart");
  }
  fresh.grain = grain(sides) & 0x7f;
  if (const auto cuts = profile(sides)) pack(*cuts, fresh);

  const std::uint32_t place =
      arena_.allocate(slab, sizeof(StoredShape) + sides[0].size_bytes() + sides[1].size_bytes());
  auto* next = reinterpret_cast<Value*>(
      std::construct_at(static_cast<StoredShape*>(arena_.at(place)), fresh) + 1);
  for (const auto side : sides) next = std::uninitialized_copy(side.begin(), side.end(), next);
  return place;
}

}  // namespace snortlab::cgt
