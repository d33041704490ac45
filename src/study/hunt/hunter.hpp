#pragma once

#include <bitset>
#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <unordered_set>

#include "hunt/breeder.hpp"
#include "query/evaluator.hpp"

namespace snortlab::hunts {

/// The parts of the method, for bench/hunt_methods.cpp. None changes a score.
struct Method {
  /// Keep the best board for each greatest degree and amount of symmetry, not only for each size.
  bool by_kind = true;
  bool keeps_symmetry = true;
  /// A board that is worse by d takes the place of a kept one with chance exp(-d / warmth).
  double warmth = 0;
};

struct Quest {
  /// Its one column is the score.
  const query::Plan& plan;
  Ground ground;
  std::bitset<query::largest_listed + 1> sizes;
  std::uint64_t seed = 1;
  /// 0: no limit.
  std::uint64_t most_tries = 0;
  Method method;
  /// Is given new records about once a second, on any thread. May be empty.
  std::function<void(std::string_view)> keep;
};

struct Scored {
  std::string item;
  query::Rational score;
};

struct Standing {
  /// The best of each size.
  std::map<int, Scored> records;
  std::uint64_t tried = 0;
  /// Of those, the ones without a score for want of time or memory, or by a division by zero.
  std::uint64_t unknown = 0;
  std::uint64_t from_store = 0;

  /// Of equal scores, the smallest board. Null if there is none.
  [[nodiscard]] const Scored* best() const;
};

/// Looks for the board with the greatest score. It keeps the best board of each size, greatest
/// degree and amount of symmetry, and varies those, so that a kind of board that is poor when small
/// still gets to grow. Effort is counted in nodes, so a hunt on one thread repeats.
class Hunter {
 public:
  /// The quest has a size, and must outlive it.
  Hunter(const Quest& quest, base::Budget& budget);

  /// Throws InputError if it is no board of this hunt.
  void start_from(const graph::MarkedGraph& board);
  /// Takes in those of a store's records that are of such boards.
  void recall(std::string_view records);

  /// Until the budget or the tries are spent, or no new board turns up. Throws LimitReached for any
  /// other limit.
  void run();
  /// From any thread.
  [[nodiscard]] Standing standing() const;

 private:
  struct Niche {
    Candidate board;
    /// None if the filter refuses it.
    std::optional<query::Rational> score;
    /// The effort that has gone into boards made from here.
    std::uint64_t spent = 0;
    /// That of the board itself, which the next is likely to take too.
    std::uint64_t effort = 0;
  };
  struct Trial {
    Candidate board;
    Niche* parent = nullptr;
    std::uint64_t most_nodes = 0;
  };

  void work(int lane, std::size_t memory_bytes);
  /// Nothing when the hunt is over.
  std::optional<Trial> next_trial(Random& random);
  // These three need the lock.
  Niche* choose_parent(Random& random);
  bool is_new(const Candidate& board);
  void offer(Candidate board, std::optional<query::Rational> score, std::uint64_t effort,
             Random& random);

  const Quest& quest_;
  base::Budget& budget_;
  int largest_;
  Breeder breeder_;
  base::Reservation memory_;

  mutable std::mutex mutex_;
  /// By size, greatest degree, amount of symmetry, and whether the board has a score.
  std::map<std::tuple<int, int, int, bool>, Niche> niches_;
  std::vector<Niche*> listed_;
  /// Hashes of items. A clash only passes a board over.
  std::unordered_set<std::uint64_t> seen_;
  std::optional<Candidate> start_;
  std::uint64_t started_ = 0;
  std::uint64_t effort_ = 0;
  Standing standing_;
};

}  // namespace snortlab::hunts
