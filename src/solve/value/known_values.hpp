#pragma once

#include <optional>

#include "cgt/arena.hpp"
#include "cgt/table.hpp"
#include "cgt/value.hpp"
#include "value/keys.hpp"

namespace snortlab::values {

/// The values of components by key, whichever board they came from. Threads may share it.
class KnownValues {
 public:
  KnownValues(base::Budget& budget, int threads) : keys_(budget), table_(budget, threads) {}

  [[nodiscard]] std::optional<cgt::Value> find(const Key& key) const;
  void insert(const Key& key, cgt::Value value, cgt::Arena::Slab& slab);

 private:
  struct Entry {
    std::uint32_t place;
    std::uint32_t low_hash;
    cgt::Value value;
    [[nodiscard]] bool empty() const { return place == 0; }
    [[nodiscard]] std::uint64_t hash() const { return low_hash; }
  };

  [[nodiscard]] bool matches(const Entry& entry, const Key& key, std::uint64_t hash) const;

  cgt::Arena keys_;
  cgt::Table<Entry> table_;
};

}  // namespace snortlab::values
