#pragma once

#include <unordered_map>

#include "base/block.hpp"
#include "cgt/value.hpp"

namespace snortlab::cgt {

/// Results by game, so that a walk visits each node of a value once and not once for each path to
/// it. It keeps the walk within a budget.
template <class Result>
class Memo {
 public:
  /// `extra_bytes` is what a typical result owns outside itself.
  explicit Memo(base::Budget& budget, std::size_t extra_bytes = 0)
      : budget_(&budget), charge_(budget), entry_bytes_(sizeof(Result) + 40 + extra_bytes) {}

  /// The result for g, from `compute` the first time. The reference stays valid.
  template <class Compute>
  Result& get(Value g, Compute compute) {
    if (const auto known = results_.find(g); known != results_.end()) return known->second;
    constexpr std::size_t batch = 1024;
    Result& result = results_.emplace(g, compute()).first->second;
    if (results_.size() % batch == 0) {
      budget_->check();
      charge_.add(batch * entry_bytes_);
    }
    return result;
  }

  std::size_t size() const { return results_.size(); }

 private:
  base::Budget* budget_;
  base::Reservation charge_;
  std::size_t entry_bytes_;
  std::unordered_map<Value, Result, ValueHash> results_;
};

}  // namespace snortlab::cgt
