#include "query/ranges.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "snortlab/errors.hpp"

namespace snortlab::query {

Ranges::Ranges(std::string_view text, std::string_view option, int least, int most) {
  for (const std::string_view part : base::split(text, ',')) {
    const auto number = [&](std::string_view digits, int lowest) {
      const auto value = base::whole_number(base::trim(digits));
      if (!value || *value < lowest || *value > most)
        throw InputError(fmt::format(
            "{} takes ranges such as 1..9, 1..21:2 or 3,5,8..10, from {} up to {}, not {}", option,
            least, base::with_commas(most), base::quote(part)));
      return static_cast<int>(*value);
    };
    const std::size_t colon = part.find(':');
    const std::string_view ends = part.substr(0, colon);
    const std::size_t dots = ends.find("..");
    const Range range{number(ends.substr(0, dots), least),
                      number(dots == std::string_view::npos ? ends : ends.substr(dots + 2), least),
                      colon == std::string_view::npos ? 1 : number(part.substr(colon + 1), 0)};
    if (range.first > range.last || range.step == 0)
      throw InputError(fmt::format("the range {} of {} is empty", base::quote(part), option));
    ranges_.push_back(range);
  }
  now_ = ranges_[0].first;
}

bool Ranges::advance() {
  now_ += ranges_[at_].step;
  if (now_ <= ranges_[at_].last) return true;
  at_ = (at_ + 1) % ranges_.size();
  now_ = ranges_[at_].first;
  return at_ != 0;
}

}  // namespace snortlab::query
