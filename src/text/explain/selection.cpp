#include "explain/selection.hpp"

#include <algorithm>
#include <random>

namespace snortlab::explain {
namespace {

constexpr std::size_t most_rounds = 400;
/// In needs looked at. It is no time, so that a certificate always gives the same pages.
constexpr std::size_t most_work = 40'000'000;

class Selector {
 public:
  Selector(const std::vector<Needs>& needs, const Needs& goals,
           const std::vector<std::size_t>& order, base::Budget& budget)
      : needs_(needs), goals_(goals), order_(order), budget_(budget) {}

  /// Each round admits some claims again, and then drops whatever it can, those of before first.
  std::vector<bool> select() {
    std::vector<bool> best(needs_.size());
    for (const std::size_t claim : order_) best[claim] = true;
    for (std::size_t round = 0; round < most_rounds && work_ < most_work; ++round) {
      std::vector<std::size_t> turns = shuffled();
      std::ranges::stable_partition(turns, [&](std::size_t claim) -> bool { return best[claim]; });
      std::vector<bool> kept = best;
      for (const std::size_t claim : order_) kept[claim] = kept[claim] || random_() % 3 == 0;
      suffices(kept);
      for (const std::size_t claim : turns) {
        if (!kept[claim]) continue;
        std::vector<bool> fewer = kept;
        fewer[claim] = false;
        if (suffices(fewer)) kept = std::move(fewer);
      }
      if (std::ranges::count(kept, true) <= std::ranges::count(best, true)) best = std::move(kept);
    }
    return best;
  }

 private:
  /// Not std::shuffle, whose result depends on the library.
  std::vector<std::size_t> shuffled() {
    std::vector<std::size_t> list = order_;
    for (std::size_t k = list.size(); k > 1; --k) std::swap(list[k - 1], list[random_() % k]);
    return list;
  }

  bool are_met(const Needs& needs, const std::vector<bool>& kept) {
    work_ += needs.size();
    budget_.step(needs.size());
    return std::ranges::all_of(needs, [&](const std::vector<std::size_t>& any) {
      return std::ranges::any_of(any, [&](std::size_t claim) { return kept[claim]; });
    });
  }

  /// Drops the claims whose needs are not met, and says whether the goals still are.
  bool suffices(std::vector<bool>& kept) {
    for (const std::size_t claim : order_)
      kept[claim] = kept[claim] && are_met(needs_[claim], kept);
    return are_met(goals_, kept);
  }

  const std::vector<Needs>& needs_;
  const Needs& goals_;
  const std::vector<std::size_t>& order_;
  base::Budget& budget_;
  std::minstd_rand random_{1};  // NOLINT(cert-msc32-c,cert-msc51-cpp)
  std::size_t work_ = 0;
};

}  // namespace

std::vector<bool> few_claims(const std::vector<Needs>& needs, const Needs& goals,
                             const std::vector<std::size_t>& order, base::Budget& budget) {
  return Selector(needs, goals, order, budget).select();
}

}  // namespace snortlab::explain
