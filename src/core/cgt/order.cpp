// G >= H unless some Left option of H is at least G, or some Left option of -G is at least -H. When
// only one of the two is a number, nobody needs to move in it (number avoidance), so numbers count
// as having no options.

#include <algorithm>

#include "cgt/store.hpp"

namespace snortlab::cgt {
namespace {

/// No shape has both of its low bits set, so forms take such ids. The next bit tells a form from
/// its negative.
constexpr Shape form_tag = 3;
constexpr Shape form_sign = 4;
constexpr Shape form_step = 8;

template <class Answers, class Search>
bool remembered(Answers& answers, Question question, Search search) {
  if (const auto known = answers.find(question)) return *known;
  const bool answer = search();
  answers.insert(question, answer);
  return answer;
}

}  // namespace

Order Store::compare(Value g, Value h) {
  if (g == h) return Order::equal;
  if (at_least(g, h)) return Order::greater;
  return at_least(h, g) ? Order::less : Order::confused;
}

Settled Store::by_stops(Value g, Value h) const {
  const Numbers& numbers = pool_->numbers();
  if (numbers.less(stop(g), stop(h)) || numbers.less(stop(-h), stop(-g))) return Settled::no;
  if (g.shape == h.shape || numbers.less(stop(h), -stop(-g))) return Settled::yes;
  return Settled::unknown;
}

/// Whether one succeeds at a glance. If not, marks those that are still open.
bool Store::glance(Rivals& rivals) const {
  pass_over(rivals.options.size());
  const Pool& pool = *pool_;
  const Value h = rivals.target;
  const bool by_profile = has_profile(h);
  const Profile target = pool.profile(by_profile ? h : Value{});

  std::uint64_t open = 0;
  bool succeeds = false;
  // No branch here depends on a verdict, since verdicts cannot be predicted.
  for (std::size_t i = 0; i < rivals.options.size(); ++i) {
    const Value g = rivals.options[i];
    if (by_profile && pool.node(g.shape).has_profile && fits_lanes(g.offset)) [[likely]] {
      const Profile profile = pool.profile(g);
      open |= std::uint64_t{!refutes_at_least(profile, target)} << i % 64;
      succeeds |= proves_at_least(profile, target);
      succeeds |= g == h;
    } else {
      const Settled verdict = by_stops(g, h);
      open |= std::uint64_t{verdict != Settled::no} << i % 64;
      succeeds |= verdict == Settled::yes;
    }
  }
  rivals.open = open;
  return succeeds;
}

inline bool Store::search(const Rivals& rivals) {
  for (std::uint64_t open = rivals.open; open != 0; open &= open - 1)
    for (std::size_t i = std::countr_zero(open); i < rivals.options.size(); i += 64)
      if (search_at_least(rivals.options[i], rivals.target)) return true;
  return false;
}

bool Store::some_at_least(std::span<const Value> options, Value h) {
  Rivals rivals{options, h};
  return glance(rivals) || search(rivals);
}

bool Store::search_at_least(Value g, Value h) {
  const Offset lead = pool_->numbers().add(g.offset, -h.offset);
  if (g.shape == h.shape) return !pool_->numbers().less(lead, 0);
  // G >= H is the same question as -H >= -G.
  const Question question = g.shape < h.shape ? Question{negated(h.shape), negated(g.shape), lead}
                                              : Question{g.shape, h.shape, lead};
  pool_->answers().prefetch(question);

  // The glances are done before the cache's entry has come from memory, and often settle it.
  Rivals first{pool_->left_options(question.h), {lead, question.g}};
  Rivals second{pool_->left_options(negated(question.g)), {lead, negated(question.h)}};
  if (glance(first) || glance(second)) return false;
  if (first.open == 0 && second.open == 0) return true;

  const auto none_succeeds = [&] {
    constexpr std::uint32_t batch = 256;
    tick();
    if (++questions_ % batch == 0) pool_->answers().count(batch);
    const auto promise = [&](const Rivals& rivals) {
      return pool_->weight(rivals.options[std::countr_zero(rivals.open)]) -
             pool_->weight(rivals.target);
    };
    if (first.open != 0 && second.open != 0 && promise(second) > promise(first))
      std::swap(first, second);
    return !search(first) && !search(second);
  };
  return SharedAnswers::fits(question) ? remembered(pool_->answers(), question, none_succeeds)
                                       : remembered(answers_, question, none_succeeds);
}

Store::Form Store::Form::operator-() const {
  return {{sides[1], sides[0]}, profile ? std::optional(-*profile) : std::nullopt, id ^ form_sign};
}

Store::Form Store::new_form(const Sides& sides) {
  next_form_id_ += form_step;
  if (next_form_id_ == 0) answers_.clear();  // The ids are about to repeat.
  return {sides, shortcuts_.profiles ? pool_->profile(sides) : std::nullopt,
          next_form_id_ | form_tag};
}

bool Store::form_at_least(const Form& g, Value h) {
  if (g.profile && has_profile(h)) {
    const Settled verdict = cgt::at_least(*g.profile, pool_->profile(h));
    if (verdict != Settled::unknown) return verdict == Settled::yes;
  }
  return remembered(answers_, {g.id, h.shape, -h.offset}, [&] {
    tick();
    if (some_at_least(g.sides[1], -h)) return false;
    const Form negative = -g;
    return std::ranges::none_of(pool_->left_options(h.shape), [&](Value option) {
      return form_at_least(negative, -shifted(option, h.offset));
    });
  });
}

}  // namespace snortlab::cgt
