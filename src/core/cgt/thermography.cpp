// Every piece of a wall is upright or has slope 1 or -1, so all corners are dyadic and no division
// is needed.

#include "cgt/thermography.hpp"

#include <algorithm>

#include "snortlab/errors.hpp"

namespace snortlab::cgt {
namespace {

using Point = Thermograph::Point;
using Wall = std::vector<Point>;

/// Reads a wall whose value never falls, at rising temperatures.
class Climber {
 public:
  explicit Climber(const Wall& wall) : wall_(wall) {}

  bool at_top() const { return next_ == wall_.size(); }
  Dyadic next_corner() const { return wall_[next_].temperature; }

  /// The value at t, which is not past the next corner.
  Dyadic climb_to(Dyadic t) {
    if (!at_top() && t == next_corner()) return wall_[next_++].value;
    const Point& below = wall_[next_ - 1];
    if (at_top() || wall_[next_].value == below.value) return below.value;
    return below.value + (t - below.temperature);
  }

 private:
  const Wall& wall_;
  std::size_t next_ = 0;
};

/// Calls `visit(t, a(t), b(t))` at each corner of either wall, until it returns false.
template <class Visit>
void climb_both(const Wall& a, const Wall& b, Visit visit) {
  Climber first(a);
  Climber second(b);
  while (!first.at_top() || !second.at_top()) {
    const bool first_is_next =
        second.at_top() || (!first.at_top() && first.next_corner() < second.next_corner());
    const Dyadic t = first_is_next ? first.next_corner() : second.next_corner();
    if (!visit(t, first.climb_to(t), second.climb_to(t))) return;
  }
}

/// Adds a corner, dropping the one before if the wall runs straight through it.
void extend(Wall& wall, Point point) {
  const std::size_t size = wall.size();
  if (size >= 2 &&
      (wall[size - 2].value == wall[size - 1].value) == (wall[size - 1].value == point.value))
    wall.pop_back();
  wall.push_back(point);
}

/// The greater of two rising walls at each temperature.
void upper_envelope(const Wall& a, const Wall& b, Wall& envelope) {
  envelope.clear();
  Dyadic lead;
  climb_both(a, b, [&](Dyadic t, Dyadic x, Dyadic y) {
    // Where the lead changes hands, the leader was upright and the other caught up at slope 1.
    if ((lead > 0 && x < y) || (lead < 0 && x > y)) {
      extend(envelope,
             {envelope.back().temperature + std::max(lead, -lead), envelope.back().value});
    }
    extend(envelope, {t, std::max(x, y)});
    lead = x - y;
    return true;
  });
}

/// The least t at which the two sides' best options, each taxed by t, meet: a(t) + b(t) = 2t.
Dyadic freezing_point(const Wall& a, const Wall& b) {
  Dyadic below;
  Dyadic gap;
  bool both_close_in = true;
  climb_both(a, b, [&](Dyadic t, Dyadic x, Dyadic y) {
    const Dyadic next_gap = x + y - t - t;
    if (next_gap <= 0) {
      both_close_in = gap - next_gap != t - below;
      return false;
    }
    below = t;
    gap = next_gap;
    return true;
  });
  return below + (both_close_in ? gap.half() : gap);
}

/// The best option's wall taxed by t, up to the temperature `top`.
Wall taxed(const Wall& best, Dyadic top) {
  Wall wall;
  Climber climber(best);
  while (!climber.at_top() && climber.next_corner() < top) {
    const Dyadic t = climber.next_corner();
    extend(wall, {t, climber.climb_to(t) - t});
  }
  extend(wall, {top, climber.climb_to(top) - top});
  return wall;
}

class Cooler {
 public:
  Cooler(Store& store, Dyadic t)
      : store_(store), thermography_(store), t_(t), cooled_(store.budget()) {}

  Value cool(Value g) {
    if (g.is_number()) return g;
    const Value shape{0, g.shape};
    return store_.add(cooled_.get(shape, [&] { return cool_shape(shape); }),
                      {g.offset, zero_shape});
  }

 private:
  Value cool_shape(Value g) {
    if (t_ > thermography_.temperature(g)) return store_.number(thermography_.mean(g));
    std::vector<Value> left = store_.left_options(g);
    std::vector<Value> right = store_.right_options(g);
    for (Value& option : left) option = store_.subtract(cool(option), store_.number(t_));
    for (Value& option : right) option = store_.add(cool(option), store_.number(t_));
    return store_.make(left, right);
  }

  Store& store_;
  Thermography thermography_;
  Dyadic t_;
  Memo<Value> cooled_;
};

}  // namespace

Wall Thermography::best_right_wall(Shape shape) {
  Wall best;
  Wall next;
  Wall merged;
  for (const Value option : store_->left_options({0, shape})) {
    const Dyadic centre = store_->centre(option);
    next = left_wall(negated(option.shape));
    for (Point& point : next) point.value = centre - point.value;
    if (best.empty()) {
      best.swap(next);
    } else {
      upper_envelope(best, next, merged);
      best.swap(merged);
    }
  }
  return best;
}

const Wall& Thermography::left_wall(Shape shape) {
  const Shape upright = shape & ~1U;
  return walls_.get({0, upright}, [&]() -> std::array<Wall, 2> {
    if (upright == zero_shape) return {Wall{Point{}}, Wall{}};
    const Wall left = best_right_wall(upright);
    const Wall right = best_right_wall(negated(upright));
    const Dyadic top = freezing_point(left, right);
    return {taxed(left, top), taxed(right, top)};
  })[shape & 1U];
}

Dyadic Thermography::temperature(Value g) {
  if (const auto x = store_->as_number(g)) return {-1, x->exponent()};
  return left_wall(g.shape).back().temperature;
}

Dyadic Thermography::mean(Value g) { return store_->centre(g) + left_wall(g.shape).back().value; }

Thermograph Thermography::thermograph(Value g) {
  Thermograph result{temperature(g), mean(g), left_wall(g.shape), left_wall(negated(g.shape))};
  const Dyadic centre = store_->centre(g);
  for (Point& point : result.left_wall) point.value = centre + point.value;
  for (Point& point : result.right_wall) point.value = centre - point.value;
  return result;
}

Value cool(Store& store, Value g, Dyadic t) {
  if (t < 0)
    throw InputError("cannot cool by " + t.to_string() + ": the temperature must not be negative");
  return Cooler(store, t).cool(g);
}

}  // namespace snortlab::cgt
