#include "columns/notation.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "snortlab/errors.hpp"

namespace snortlab::columns {
namespace {

constexpr std::array<std::string_view, 3> steps_names{"grid", "tri", "king"};
constexpr std::string_view ring_ending = "-ring";
/// By 1 if she may colour the point, plus 2 if he may.
constexpr std::string_view signs = ".LRo";

/// What the words say, before it is known to be in its normal form.
std::optional<Segment> as_written(std::span<const std::string_view> words) {
  if (words.size() < 2 || words.size() > 2 + most_runs) return std::nullopt;
  const bool is_ring = words[0].ends_with(ring_ending);
  const auto steps = std::ranges::find(steps_names, words[0].substr(0, words[0].find('-')));
  const std::vector<std::string_view> rows = base::split(words[1], '/');
  const auto width = static_cast<int>(rows[0].size());
  if (steps == steps_names.end() || rows.size() > most_rows ||
      width > (is_ring ? widest_ring : most_columns) || (is_ring && width < 3))
    return std::nullopt;

  Segment segment{{{}, {}, static_cast<Steps>(steps - steps_names.begin()), is_ring ? width : 0}};
  for (std::size_t j = 0; j < rows.size(); ++j)
    for (int i = 0; i < width; ++i) {
      const std::size_t sign = std::ssize(rows[j]) == width ? signs.find(rows[j][i]) : signs.npos;
      if (sign == signs.npos) return std::nullopt;
      segment.pattern.mine.rows[j] |= std::uint64_t{sign & 1} << i;
      segment.pattern.theirs.rows[j] |= std::uint64_t{sign >> 1} << i;
    }
  for (std::size_t run = 0; run + 2 < words.size(); ++run) {
    const auto length = base::whole_number(words[run + 2]).value_or(0);
    if (length < shortest_run || length > INT32_MAX) return std::nullopt;
    segment.lengths[run] = static_cast<int>(length);
  }
  return segment;
}

}  // namespace

std::string text_of(const Segment& segment) {
  const Pattern& pattern = segment.pattern;
  std::string text(steps_names[static_cast<int>(pattern.steps)]);
  if (pattern.ring != 0) text += ring_ending;
  for (int j = 0; j < pattern.height(); ++j) {
    text += j == 0 ? ' ' : '/';
    for (int i = 0; i < pattern.width(); ++i)
      text += signs[(pattern.mine.has(i, j) ? 1 : 0) + (pattern.theirs.has(i, j) ? 2 : 0)];
  }
  for (const int length : segment.lengths)
    if (length != 0) text += fmt::format(" {}", length);
  return text;
}

Segment segment_in(std::string_view text) {
  const std::vector<std::string_view> words = base::words(text);
  const auto segment = as_written(words);
  const auto normal =
      segment && !segment->pattern.points().empty() ? as_part(segment->pattern, {}) : std::nullopt;
  if (!normal || normal->pattern != segment->pattern || text_of(*segment) != text ||
      runs_of(normal->pattern).size() + 2 != words.size())
    throw InputError(fmt::format("{} is no segment in its normal form", base::quote(text)));
  return *segment;
}

}  // namespace snortlab::columns
