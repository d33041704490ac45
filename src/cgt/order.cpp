// G >= H unless some Left option of H is at least G, or some Left option of -G is at least -H. When
// only one of the two is a number, nobody needs to move in it (number avoidance), so numbers count
// as having no options.

#include <algorithm>

#include "cgt/store.hpp"

namespace snortlab::cgt {
namespace {

constexpr std::size_t fewest_comparisons = 256;
constexpr std::size_t most_comparisons = std::size_t{1} << 20U;

/// No shape has both of its low bits set, so forms take such ids. The next bit tells a form from
/// its negative.
constexpr Shape form_tag = 3;
constexpr Shape form_sign = 4;
constexpr Shape form_step = 8;

}  // namespace

Order Store::compare(Value g, Value h) {
  if (g == h) return Order::equal;
  if (at_least(g, h)) return Order::greater;
  return at_least(h, g) ? Order::less : Order::confused;
}

Verdict Store::by_stops(Value g, Value h) const {
  const Numbers& numbers = pool_->numbers();
  if (numbers.less(stop(g), stop(h)) || numbers.less(stop(-h), stop(-g))) return Verdict::no;
  if (g.shape == h.shape || numbers.less(stop(h), -stop(-g))) return Verdict::yes;
  return Verdict::unknown;
}

/// The cache keeps whole keys and forgets on a clash. It grows with the work done, so that short
/// jobs stay small.
template <class Search>
bool Store::remembered(Comparison key, Search search) {
  const std::uint64_t hash = mix((std::uint64_t{key.g} << 32U | key.h) +
                                 static_cast<std::uint32_t>(key.lead) * 0x9e3779b97f4a7c15U);
  if (comparisons_.size() > 0) {
    const Comparison& known = comparisons_[hash & (comparisons_.size() - 1)];
    if (known.g == key.g && known.h == key.h && known.lead == key.lead) return known.holds != 0;
  }
  tick();
  if (++comparisons_searched_ > 8 * comparisons_.size() && comparisons_.size() < most_comparisons) {
    comparisons_ =
        Array<Comparison>(*budget_, std::max(fewest_comparisons, 4 * comparisons_.size()));
  }
  key.holds = search() ? 1 : 0;
  comparisons_[hash & (comparisons_.size() - 1)] = key;
  return key.holds != 0;
}

bool Store::search_at_least(Value g, Value h) {
  const Offset lead = pool_->numbers().add(g.offset, -h.offset);
  if (g.shape == h.shape) return !pool_->numbers().less(lead, 0);
  // G >= H is the same question as -H >= -G.
  const bool flip = g.shape < h.shape;
  const Shape first = flip ? negated(h.shape) : g.shape;
  const Shape second = flip ? negated(g.shape) : h.shape;
  return remembered({first, second, lead, 0}, [&] {
    return !some_at_least(pool_->left_options(second), {lead, first}) &&
           !some_at_least(pool_->left_options(negated(first)), {lead, negated(second)});
  });
}

/// Glances at every option before it searches any.
bool Store::some_at_least(std::span<const Value> options, Value h) {
  constexpr std::size_t tracked = 64;
  std::uint64_t open = 0;
  for (std::size_t i = 0; i < options.size(); ++i) {
    const Verdict verdict = at_a_glance(options[i], h);
    if (verdict == Verdict::yes) return true;
    if (verdict == Verdict::unknown && i < tracked) open |= std::uint64_t{1} << i;
  }
  for (; open != 0; open &= open - 1) {
    if (search_at_least(options[static_cast<std::size_t>(std::countr_zero(open))], h)) return true;
  }
  for (std::size_t i = tracked; i < options.size(); ++i) {
    if (at_least(options[i], h)) return true;
  }
  return false;
}

Store::Form Store::Form::operator-() const {
  return {{sides[1], sides[0]}, profile ? std::optional(-*profile) : std::nullopt, id ^ form_sign};
}

Store::Form Store::new_form(const Sides& sides) {
  next_form_id_ += form_step;
  if (next_form_id_ == 0)
    std::ranges::fill(comparisons_, Comparison{});  // The ids are about to repeat.
  return {sides, shortcuts_.profiles ? pool_->profile(sides) : std::nullopt,
          next_form_id_ | form_tag};
}

bool Store::form_at_least(const Form& g, Value h) {
  if (g.profile && has_profile(h)) {
    const Verdict verdict = cgt::at_least(*g.profile, pool_->profile(h));
    if (verdict != Verdict::unknown) return verdict == Verdict::yes;
  }
  return remembered({g.id, h.shape, h.offset, 0}, [&] {
    if (some_at_least(g.sides[1], -h)) return false;
    const Form negative = -g;
    return std::ranges::none_of(pool_->left_options(h.shape), [&](Value option) {
      return form_at_least(negative, -shifted(option, h.offset));
    });
  });
}

}  // namespace snortlab::cgt
