#include "outcome/summands.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "outcome/identity.hpp"

namespace snortlab::outcome {
namespace {

/// The value of a component of this size takes about a millisecond at most.
constexpr std::size_t small_component = 12;
/// Up to here a search beats adding canonical forms.
constexpr std::size_t easy_sum = 64;

std::size_t vertex_count(const Summands& sum) {
  std::size_t count = 0;
  for (const Summands::Part& part : sum.parts) count += part.vertices.size();
  return count;
}

void drop_emptied_parts(Summands& sum) {
  std::erase_if(sum.parts, [](const Summands::Part& part) { return part.vertices.empty(); });
}

}  // namespace

std::vector<game::Vertex> Summands::vertices() const {
  std::vector<game::Vertex> all;
  for (const Part& part : parts) all.insert(all.end(), part.vertices.begin(), part.vertices.end());
  std::ranges::sort(all);
  return all;
}

Summands Simplifier::summands(const game::Position& position) {
  game::Decomposition decomposition = game::decompose(position);
  Summands sum{{}, decomposition.spare};
  for (game::Component& component : decomposition.components) {
    if (component.vertices.size() > game::max_component_vertices)
      throw LimitReached(fmt::format("a component has {} vertices, and search takes at most {}",
                                     base::with_commas(component.vertices.size()),
                                     base::with_commas(game::max_component_vertices)));
    sum.parts.push_back({std::move(component.vertices), std::nullopt});
  }
  const auto worth_it = [&] {
    return sum.parts.size() > 1 && vertex_count(sum) >= settings_.vertices_to_simplify;
  };
  if (settings_.symmetry && worth_it()) cancel_by_shape(position, sum);
  if (settings_.values && worth_it()) {
    find_values(position, sum, small_component);
    // What is too large for one search can only be added up.
    if (vertex_count(sum) > game::max_component_vertices)
      find_values(position, sum, game::max_component_vertices);
  }
  return sum;
}

void Simplifier::cancel_by_shape(const game::Position& position, Summands& sum) {
  std::map<Identity, std::vector<Summands::Part*>> unmatched;
  for (Summands::Part& part : sum.parts) {
    budget_.check();
    const Identity identity = identity_of(position, part.vertices);
    auto& negatives = unmatched[{identity.words, -identity.sign}];
    if (negatives.empty()) {
      unmatched[identity].push_back(&part);
    } else {
      negatives.back()->vertices.clear();
      negatives.pop_back();
      part.vertices.clear();
    }
  }
  drop_emptied_parts(sum);
}

void Simplifier::find_values(const game::Position& position, Summands& sum,
                             std::size_t most_vertices) {
  for (Summands::Part& part : sum.parts) {
    if (part.value || part.vertices.size() > most_vertices) continue;
    if (!values_) thermography_.emplace(values_.emplace(budget_).store());
    budget_.check();
    part.value = values_->part_value(position, part.vertices);
  }
  cancel_by_value(sum);
}

/// Values of opposite shapes add up to a number.
void Simplifier::cancel_by_value(Summands& sum) {
  std::map<cgt::Shape, std::vector<Summands::Part*>> unmatched;
  for (Summands::Part& part : sum.parts) {
    if (!part.value) continue;
    cgt::Store& store = values_->store();
    auto& negatives = unmatched[cgt::negated(part.value->shape)];
    const bool paired = !part.value->is_number() && !negatives.empty();
    const auto whole =
        store.as_integer(paired ? store.add(*part.value, *negatives.back()->value) : *part.value);
    if (!whole) {
      unmatched[part.value->shape].push_back(&part);
      continue;
    }
    sum.spare += *whole;
    part.vertices.clear();
    if (!paired) continue;
    negatives.back()->vertices.clear();
    negatives.pop_back();
  }
  drop_emptied_parts(sum);
}

std::optional<bool> Simplifier::wins(const Summands& sum, Player mover, std::int64_t lead,
                                     int tilt) {
  if (sum.parts.empty()) return lead > 0 || (lead == 0 && tilt > 0);
  if (!std::ranges::all_of(sum.parts, [](const auto& part) { return part.value.has_value(); }))
    return std::nullopt;
  const auto for_mover = [&](const Summands::Part& part) {
    return mover == Player::left ? *part.value : -*part.value;
  };

  // The mover's stop lies between the sum of the means and that plus the greatest temperature.
  Dyadic mean = lead;
  Dyadic temperature = 0;
  for (const Summands::Part& part : sum.parts) {
    mean = mean + thermography_->mean(for_mover(part));
    temperature = std::max(temperature, thermography_->temperature(*part.value));
  }
  if (mean > 0) return true;
  if (mean + temperature < 0) return false;
  if (vertex_count(sum) <= easy_sum && settings_.vertices_to_simplify > 0) return std::nullopt;

  cgt::Store& store = values_->store();
  cgt::Value total = store.integer(lead);
  for (const Summands::Part& part : sum.parts) total = store.add(total, for_mover(part));
  if (tilt == 0) return !store.at_least(cgt::Value(), total);
  return tilt > 0 ? store.left_stop(total) >= 0 : store.left_stop(total) > 0;
}

}  // namespace snortlab::outcome
