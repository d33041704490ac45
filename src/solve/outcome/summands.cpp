#include "outcome/summands.hpp"

#include <algorithm>
#include <map>

#include "outcome/identity.hpp"

namespace snortlab::outcome {
namespace {

/// The value of a component of this size takes about a millisecond at most.
constexpr std::size_t small_component = 12;
/// Up to here a search beats adding canonical forms.
constexpr std::size_t easy_sum = 64;

bool is_easy(const Summands& sum, const Settings& settings) {
  return sum.vertex_count() <= easy_sum && settings.vertices_to_simplify > 0;
}

void drop_emptied_parts(Summands& sum) {
  std::erase_if(sum.parts, [](const Summands::Part& part) { return part.vertices.empty(); });
}

}  // namespace

Summands::Summands(const game::Position& of, base::Budget& budget)
    : position(of),
      whole(of, budget),
      // With room for the lists of parts and vertices that are made from them.
      memory(budget, 2 * sizeof(Part) * whole.components.size() + 12 * whole.vertex_count()),
      spare(whole.spare) {
  parts.reserve(whole.components.size());
  for (const game::Component component : whole.components) parts.push_back({component, {}});
}

std::size_t Summands::vertex_count() const {
  std::size_t count = 0;
  for (const Part& part : parts) count += part.vertices.size();
  return count;
}

std::size_t Summands::largest_part() const {
  std::size_t largest = 0;
  for (const Part& part : parts) largest = std::max(largest, part.vertices.size());
  return largest;
}

bool Summands::is_scattered(const Settings& settings) const {
  return !is_easy(*this, settings) && vertex_count() > 2 * largest_part();
}

std::vector<game::Vertex> Summands::vertices() const {
  std::vector<bool> in_part(position.graph().size());
  for (const Part& part : parts)
    for (const game::Vertex v : part.vertices) in_part[v] = true;
  std::vector<game::Vertex> all;
  all.reserve(vertex_count());
  for (game::Vertex v = 0; v < in_part.size(); ++v)
    if (in_part[v]) all.push_back(v);
  return all;
}

void Simplifier::simplify(Summands& sum) {
  const auto worth_it = [&] {
    return sum.parts.size() > 1 && sum.vertex_count() >= settings_.vertices_to_simplify;
  };
  if (settings_.symmetry && worth_it()) cancel_by_shape(sum);
  if (settings_.values && worth_it()) {
    find_values(sum, small_component);
    // What is too large for one search can only be added up.
    const std::size_t widest = settings_.widest_search;
    if (sum.vertex_count() > widest && sum.largest_part() <= widest) find_values(sum, widest);
  }
}

void Simplifier::cancel_by_shape(Summands& sum) {
  base::Reservation memory(budget_);
  std::map<Identity, std::vector<Summands::Part*>> unmatched;
  for (Summands::Part& part : sum.parts) {
    if (part.vertices.size() > game::max_component_vertices) continue;
    budget_.check();
    const Identity identity = identity_of(sum.position, part.vertices, budget_);
    if (!unmatched.contains(identity)) memory.add(2 * identity.bytes());
    auto& negatives = unmatched[{identity.words, -identity.sign}];
    if (negatives.empty()) {
      unmatched[identity].push_back(&part);
    } else {
      negatives.back()->vertices = {};
      negatives.pop_back();
      part.vertices = {};
    }
  }
  drop_emptied_parts(sum);
}

void Simplifier::find_values(Summands& sum, std::size_t most_vertices) {
  for (Summands::Part& part : sum.parts) {
    if (part.value || part.vertices.size() > most_vertices) continue;
    if (!values_) thermography_.emplace(values_.emplace(budget_).store());
    budget_.check();
    part.value = values_->part_value(sum.position, part.vertices);
  }
  cancel_by_value(sum);
}

/// Values of opposite shapes add up to a number.
void Simplifier::cancel_by_value(Summands& sum) {
  std::map<cgt::Shape, std::vector<Summands::Part*>> unmatched;
  for (Summands::Part& part : sum.parts) {
    if (!part.value) continue;
    budget_.step();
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
    part.vertices = {};
    if (!paired) continue;
    negatives.back()->vertices = {};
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
    budget_.step();
    mean = mean + thermography_->mean(for_mover(part));
    temperature = std::max(temperature, thermography_->temperature(*part.value));
  }
  if (mean > 0) return true;
  if (mean + temperature < 0) return false;
  if (is_easy(sum, settings_)) return std::nullopt;

  cgt::Store& store = values_->store();
  cgt::Value total = store.integer(lead);
  for (const Summands::Part& part : sum.parts) {
    budget_.step();
    total = store.add(total, for_mover(part));
  }
  if (tilt == 0) return !store.at_least(cgt::Value(), total);
  return tilt > 0 ? store.left_stop(total) >= 0 : store.left_stop(total) > 0;
}

}  // namespace snortlab::outcome
