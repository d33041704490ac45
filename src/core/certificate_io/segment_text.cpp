#include "certificate_io/segment_text.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "certificate_io/numbers.hpp"
#include "columns/notation.hpp"
#include "columns/sites.hpp"
#include "snortlab/errors.hpp"

namespace snortlab::check {
namespace {

/// In the order of `Bound::Kind`.
constexpr std::array<std::string_view, 3> kind_names{"mean", "second", "first"};

}  // namespace

std::string line_of(const Bounds& bounds) {
  std::string line;
  for (const Bound& bound : bounds)
    line += fmt::format("{}{} {} {} {}", line.empty() ? "" : ",", kind_names[bound.kind],
                        bound.switches, bound.tax, bound.value);
  return line;
}

std::vector<std::string> lines_of(const std::vector<SegmentTable::Entry>& entries) {
  std::vector<std::string> lines;
  columns::Segment next;
  for (const auto& [segment, bounds] : entries) {
    if (segment != next) lines.push_back(text_of(segment) + ":");
    lines.back() += fmt::format(" {}", bounds);
    next = segment;
    ++next.lengths[0];
  }
  return lines;
}

Bounds bounds_in(std::string_view line) {
  Bounds bounds;
  for (const std::string_view item : base::split(line, ',')) {
    const std::vector<std::string_view> words = base::words(item);
    const auto kind =
        words.size() == 4 ? std::ranges::find(kind_names, words[0]) : kind_names.end();
    if (kind == kind_names.end()) bad_line(item);
    bounds.push_back({static_cast<Bound::Kind>(kind - kind_names.begin()),
                      number_in<std::uint8_t>(words[1]), number_in<std::int32_t>(words[2]),
                      number_in<std::int32_t>(words[3])});
  }
  return bounds;
}

std::vector<SegmentTable::Entry> entries_in(std::string_view line) {
  const std::size_t colon = line.find(':');
  if (colon == std::string_view::npos) bad_line(line);
  columns::Segment segment = columns::segment_in(line.substr(0, colon));
  const std::vector<std::string_view> places = base::words(line.substr(colon + 1));
  if (places.empty() || (segment.lengths[0] == 0 && places.size() > 1) ||
      std::ranges::max(segment.lengths) + std::ssize(places) > columns::longest_runs + 1)
    bad_line(line);
  std::vector<SegmentTable::Entry> entries;
  for (const std::string_view place : places) {
    entries.push_back({segment, number_in<std::uint32_t>(place)});
    ++segment.lengths[0];
  }
  return entries;
}

}  // namespace snortlab::check
