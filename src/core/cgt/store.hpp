#pragma once

#include <compare>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "cgt/pool.hpp"

namespace snortlab::cgt {

/// How one game compares with another. Against 0 these are the outcome classes R, P, L and N.
enum class Order : std::uint8_t { less, equal, greater, confused };

constexpr std::partial_ordering as_ordering(Order order) {
  using Ordering = std::partial_ordering;
  return std::array{Ordering::less, Ordering::equivalent, Ordering::greater,
                    Ordering::unordered}[static_cast<std::size_t>(order)];
}

/// A number of ups (downs if negative) plus a nimber.
struct UpStar {
  int ups = 0;
  int nimber = 0;
};

/// Exact shortcuts, which tests switch off.
struct Shortcuts {
  bool profiles = true;  ///< Settle comparisons by profiles, and not by stops alone.
  bool up_stars = true;  ///< Add long ups and nimbers by counting.
  /// Among more options than this, compare only those whose stops allow one to dominate.
  std::size_t many_options = 1024;
};

/// Owns short games in canonical form, and does their arithmetic. It is cheap to make, and counts
/// its memory against a budget that must outlive it. Any operation may throw `LimitReached`, and
/// the store stays usable.
///
/// One thread uses a store at a time, except through its const members. Other threads use a
/// `sibling`.
class Store {
 public:
  /// `threads` says how many siblings, this store included, will work at once.
  explicit Store(base::Budget& budget, int threads = 1, Shortcuts shortcuts = {});

  /// A store that shares this one's games and sums. Each `lane` takes options in its own order, so
  /// that threads that ask for the same sum work on different parts of it.
  Store sibling(int lane) const;

  Value number(Dyadic x) const { return {pool_->numbers().encode(x), zero_shape}; }
  Value integer(std::int64_t n) const {
    return n > -1024 && n < 1024 ? Value{static_cast<Offset>(n * unit), zero_shape} : number(n);
  }
  Value up_star(UpStar parts);
  /// The canonical form of {left | right}.
  Value make(std::span<const Value> left, std::span<const Value> right);
  /// The same, for options known to form a canonical game that is not a number.
  Value make_canonical(std::span<const Value> left, std::span<const Value> right);

  /// The reduced form of a game, from the reduced forms of its options. Nothing if the game is a
  /// number that depends on what they have left out.
  std::optional<Value> make_reduced(std::span<const Value> left, std::span<const Value> right);

  /// For a reduced sum, g and h are reduced too.
  Value add(Value g, Value h, Precision precision = Precision::exact) {
    const Value sum = g.is_number()   ? Value{0, h.shape}
                      : h.is_number() ? Value{0, g.shape}
                                      : add_shapes(g.shape, h.shape, precision);
    return shifted(sum, pool_->numbers().add(g.offset, h.offset));
  }
  Value subtract(Value g, Value h) { return add(g, -h); }

  /// Whether g >= h.
  bool at_least(Value g, Value h) {
    const Settled verdict = at_a_glance(g, h);
    return verdict == Settled::unknown ? search_at_least(g, h) : verdict == Settled::yes;
  }
  Order compare(Value g, Value h);

  std::optional<Dyadic> as_number(Value g) const;
  std::optional<std::int64_t> as_integer(Value g) const;
  /// What is left of g without its centre, if that is made of ups and a nimber.
  std::optional<UpStar> as_up_star(Value g) const;
  /// The number halfway between the stops, by which g differs from its shape.
  Dyadic centre(Value g) const { return pool_->numbers().decode(g.offset); }
  Dyadic left_stop(Value g) const;
  Dyadic right_stop(Value g) const { return -left_stop(-g); }
  /// The longest line of play before a number is reached.
  int depth(Value g) const { return pool_->node(g.shape).depth; }

  /// The canonical options, those of numbers too, in an order that depends on the store's history.
  std::vector<Value> left_options(Value g) const;
  std::vector<Value> right_options(Value g) const;

  base::Budget& budget() const { return *budget_; }
  /// Counts one node, and now and then looks at the clock.
  void tick(int weight = 1) {
    ++nodes_;
    work_ += weight;
    if (work_ >= 4096) report_nodes();
  }
  /// Passes the nodes counted so far to the budget, and throws if its time is up.
  void report_nodes() {
    work_ = 0;
    clock_->check(std::exchange(nodes_, 0));
  }

  /// While this lives, the store's time and nodes count against another budget.
  class Timed {
   public:
    Timed(Store& store, base::Budget& clock) : store_(store) { store.clock_ = &clock; }
    Timed(const Timed&) = delete;
    Timed& operator=(const Timed&) = delete;
    ~Timed() { store_.clock_ = store_.budget_; }

   private:
    Store& store_;
  };

 private:
  /// A game in the making, which has no shape yet. `id` stands for one in the cache of comparisons.
  struct Form {
    Sides sides;
    std::optional<Profile> profile;
    Shape id;
    Form operator-() const;
  };
  /// The question whether any of `options` is at least `target`.
  struct Rivals {
    std::span<const Value> options;
    Value target;
    /// Bit i is set if a glance left option i open, or i + 64, and so on.
    std::uint64_t open = 0;
  };
  struct Comparison {
    Shape g;
    Shape h;
    Offset lead;  ///< The offset of g less that of h.
    std::uint32_t holds;
  };

  Store(base::Budget& budget, std::shared_ptr<Pool> pool, Shortcuts shortcuts, int lane);

  Value shifted(Value g, Offset by) const { return {pool_->numbers().add(g.offset, by), g.shape}; }
  Offset stop(Value g) const { return pool_->numbers().add(g.offset, pool_->node(g.shape).reach); }

  Value less_slack(Value g) const { return slack_ == 0 ? g : shifted(g, -slack_); }

  /// For a pass over a list of options. A short one is too quick to matter.
  void pass_over(std::size_t options) const {
    if (options > 64) [[unlikely]]
      clock_->step(options);
  }

  // order.cpp
  bool has_profile(Value g) const {
    return shortcuts_.profiles && pool_->node(g.shape).has_profile && fits_lanes(g.offset);
  }
  Settled at_a_glance(Value g, Value h) const {
    if (g == h) return Settled::yes;
    if (has_profile(g) && has_profile(h))
      return cgt::at_least(pool_->profile(g), pool_->profile(h));
    return by_stops(g, h);
  }
  Settled by_stops(Value g, Value h) const;
  bool search_at_least(Value g, Value h);
  bool some_at_least(std::span<const Value> options, Value h);
  bool glance(Rivals& rivals) const;
  bool search(const Rivals& rivals);
  bool form_at_least(const Form& g, Value h);
  Form new_form(const Sides& sides);

  // canonical.cpp
  void take_options(std::span<const Value> left, std::span<const Value> right);
  void keep_best();
  void keep_if_best(std::vector<Value>& best, Value option);
  void keep_best_of_many(std::vector<Value>& best);
  Value simplify();
  Value without_reversible();
  std::optional<Value> simplest_number();
  void bypass_reversible(const Form& form, std::vector<Value>& result);
  Offset best_stop(std::span<const Value> options) const;
  Value intern(std::array<std::vector<Value>, 2>& sides);

  // reduced.cpp
  Offset slack_for(const Sides& sides);

  // sum.cpp
  Value add_shapes(Shape g, Shape h, Precision precision);
  Value build_sum(Shape g, Shape h, Precision precision);
  std::optional<Value> add_up_stars(Shape g, Shape h);

  base::Budget* budget_;
  base::Budget* clock_ = budget_;
  std::shared_ptr<Pool> pool_;
  Shortcuts shortcuts_;
  int lane_;
  Arena::Slab slab_;

  OwnAnswers answers_;
  std::uint32_t questions_ = 0;
  Shape next_form_id_ = 0;
  std::uint64_t nodes_ = 0;
  int work_ = 0;

  /// By how much an option of the game in the making may fall short and still dominate or reverse.
  Offset slack_ = 0;
  std::vector<Value> pending_;  ///< A stack of the options of the sums under way.
  std::array<std::vector<Value>, 2>
      best_;  ///< The undominated options of the game in the making, by side.
  std::array<std::vector<Value>, 2> final_;  ///< The same, with reversible options bypassed.
  std::vector<Value> unchecked_;
  std::vector<Value> nimbers_;
};

/// The reduced canonical form.
Value reduce(Store& store, Value g);

}  // namespace snortlab::cgt
