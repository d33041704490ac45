#include "value/known_values.hpp"

#include <algorithm>

namespace snortlab::values {
namespace {

std::uint64_t hash_of(const Key& key) {
  std::uint64_t hash = 0;
  for (const std::uint64_t word : key.words) hash = cgt::mix(hash + word);
  return hash;
}

}  // namespace

bool KnownValues::matches(const Entry& entry, const Key& key, std::uint64_t hash) const {
  if (entry.low_hash != static_cast<std::uint32_t>(hash)) return false;
  // The first word fixes the length.
  const auto* words = static_cast<const std::uint64_t*>(keys_.at(entry.place));
  return words[0] == key.words[0] && std::equal(key.words.begin(), key.words.end(), words);
}

std::optional<cgt::Value> KnownValues::find(const Key& key) const {
  const std::uint64_t hash = hash_of(key);
  const auto known =
      table_.find(hash, [&](const Entry& entry) { return matches(entry, key, hash); });
  if (!known) return std::nullopt;
  return key.swapped ? -known->value : known->value;
}

void KnownValues::insert(const Key& key, cgt::Value value, cgt::Arena::Slab& slab) {
  const std::uint64_t hash = hash_of(key);
  table_.find_or_insert(
      hash, [&](const Entry& entry) { return matches(entry, key, hash); },
      [&] {
        const std::uint32_t place = keys_.allocate(slab, key.words.size() * sizeof(std::uint64_t));
        std::ranges::copy(key.words, static_cast<std::uint64_t*>(keys_.at(place)));
        return Entry{place, static_cast<std::uint32_t>(hash), key.swapped ? -value : value};
      });
}

}  // namespace snortlab::values
