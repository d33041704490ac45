#include "graph/spot.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "graph/kinds.hpp"
#include "graph/vertex_finder.hpp"

namespace snortlab::graph {
namespace {

std::string_view without_brackets(std::string_view text) {
  return text.starts_with('(') && text.ends_with(')') ? text.substr(1, text.size() - 2) : text;
}

/// Twice the value of "n/2", "(n+1)/2" or "n/2-1".
std::optional<Linear> doubled(std::string_view text, std::size_t slash) {
  const std::string_view above = text.substr(0, slash);
  const std::string_view rest = text.substr(std::min(slash + 2, text.size()));
  // In "n+1/2" only the 1 would be halved.
  const bool is_one_term = above.find_first_of("+-", 1) == std::string_view::npos;
  if (text.substr(slash, 2) != "/2" || (!is_one_term && without_brackets(above) == above) ||
      (!rest.empty() && rest[0] != '+' && rest[0] != '-'))
    return std::nullopt;
  const auto half = Linear::parse(without_brackets(above));
  const auto more = Linear::parse(fmt::format("0{}", rest));
  if (!half || !more || half->is_fixed()) return std::nullopt;
  return *half + *more + *more;
}

}  // namespace

bool Spot::read(std::string_view formulas) {
  const std::string lowered = base::lower(formulas);
  for (const std::string_view word : base::split(without_brackets(lowered), ',')) {
    const std::size_t slash = coordinates.empty() ? word.find('/') : std::string_view::npos;
    if (slash != std::string_view::npos) divisor = 2;
    const auto value = slash == std::string_view::npos ? Linear::parse(word) : doubled(word, slash);
    if (!value || coordinates.size() == 2) return false;
    coordinates.push_back(*value);
  }
  spell();
  return true;
}

void Spot::spell() {
  std::string column = coordinates[0].text();
  if (divisor == 2) column = (column.size() == 1 ? column : "(" + column + ")") + "/2";
  text = coordinates.size() == 1 ? prefix + column
                                 : fmt::format("{}({},{})", prefix, column, coordinates[1].text());
}

bool Spot::has(int parameter) const {
  return std::ranges::any_of(coordinates,
                             [&](const Linear& one) { return one.times[parameter] != 0; });
}

bool Spot::is_whole_at(Parameters n_and_k) const {
  return divisor == 1 || coordinates[0].at(n_and_k) % divisor == 0;
}

Point Spot::point_at(Parameters n_and_k) const {
  if (!is_whole_at(n_and_k))
    throw Impossible(fmt::format("the column of {} is not a whole number", text));
  return {static_cast<int>(coordinates[0].at(n_and_k) / divisor),
          coordinates.size() == 1 ? 1 : static_cast<int>(coordinates[1].at(n_and_k))};
}

std::string Spot::name_at(Parameters n_and_k) const {
  if (coordinates.empty()) return text.substr(prefix.size());
  const Point point = point_at(n_and_k);
  return coordinates.size() == 1 ? std::to_string(point.i) : to_string(point);
}

std::optional<Vertex> Spot::vertex_in(const VertexFinder& finder, Parameters n_and_k) const {
  return is_whole_at(n_and_k) ? finder.find(prefix + name_at(n_and_k)) : std::nullopt;
}

std::vector<std::string> listed_spots(std::string_view text) {
  std::vector<std::string> spots;
  for (const std::string_view word : base::words(text)) {
    const bool goes_on = !spots.empty() &&
                         (spots.back().ends_with(',') || std::ranges::count(spots.back(), '(') >
                                                             std::ranges::count(spots.back(), ')'));
    (goes_on ? spots.back() : spots.emplace_back()) += word;
  }
  return spots;
}

}  // namespace snortlab::graph
