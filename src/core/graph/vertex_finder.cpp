#include "graph/vertex_finder.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "snortlab/errors.hpp"

namespace snortlab::graph {
namespace {

constexpr Vertex empty_slot = ~Vertex{0};

/// Lower case, no spaces, primes as ', and coordinates in brackets: "2:4, 2" gives "2:(4,2)".
std::string plain_form(std::string_view text) {
  std::string form = base::lower(text);
  std::erase_if(form, base::is_space);
  std::ranges::replace(form, 'p', '\'');
  for (const std::string_view prime : {"′", "’"})
    for (std::size_t at = 0; (at = form.find(prime, at)) != std::string::npos;)
      form.replace(at, prime.size(), "'");
  if (form.find(',') != std::string::npos && !form.ends_with(')')) {
    form.insert(form.rfind(':') + 1, 1, '(');
    form += ')';
  }
  return form;
}

bool is_coordinates(std::string_view form) {
  return form.ends_with(')') && form.find_first_not_of("0123456789:(,-)") == std::string::npos;
}

}  // namespace

VertexFinder::VertexFinder(const Graph& graph, base::Budget& budget)
    : graph_(graph), by_name_(2 * graph.size() + 1, empty_slot) {
  for (Vertex v = 0; v < graph.size(); ++v, budget.step()) by_name_[slot_of(graph.name(v))] = v;
  for (const auto& [alias, v] : graph.aliases()) by_alias_.emplace(alias, v);
}

std::size_t VertexFinder::slot_of(std::string_view name) const {
  std::size_t slot = std::hash<std::string_view>()(name) % by_name_.size();
  while (by_name_[slot] != empty_slot && graph_.name(by_name_[slot]) != name)
    slot = (slot + 1) % by_name_.size();
  return slot;
}

std::optional<Vertex> VertexFinder::named(std::string_view name) const {
  const Vertex v = by_name_[slot_of(name)];
  return v == empty_slot ? std::nullopt : std::optional(v);
}

std::optional<Vertex> VertexFinder::find(std::string_view text) const {
  for (const std::string_view name : {text, base::trim(text)})
    if (const auto v = named(name)) return v;
  // Dropping spaces must not glue "1,2 3" into "(1,23)".
  const auto parts = base::words(text);
  const auto is_digit = [](char c) { return c >= '0' && c <= '9'; };
  for (std::size_t k = 1; k < parts.size(); ++k)
    if (is_digit(parts[k - 1].back()) && is_digit(parts[k].front())) return std::nullopt;
  const std::string form = plain_form(text);
  if (const auto found = by_alias_.find(form); found != by_alias_.end()) return found->second;
  return is_coordinates(form) ? named(form) : std::nullopt;
}

Vertex VertexFinder::get(std::string_view text) const {
  if (const auto v = find(text)) return *v;
  const std::string form = plain_form(text);
  // Comparing it with more names would take seconds.
  constexpr Vertex most_compared = 200'000;
  const std::string near = graph_.size() > most_compared
                               ? ""
                               : base::nearest(is_coordinates(form) ? form : text, graph_.names());
  throw InputError(fmt::format("the board has no vertex {}{}{}", base::quote(text),
                               near.empty() ? "" : "; nearest names: ", near));
}

std::vector<Vertex> VertexFinder::get_list(std::string_view text) const {
  if (const auto v = find(text)) return {*v};
  std::vector<Vertex> list;
  const auto parts = base::words(text);
  for (std::size_t k = 0; k < parts.size(); ++k) {
    std::string name(parts[k]);
    // "(4, 2)" is one vertex.
    if (name.ends_with(',') && k + 1 < parts.size() && !find(name) &&
        find(name + std::string(parts[k + 1])))
      name += parts[++k];
    list.push_back(get(name));
  }
  return list;
}

}  // namespace snortlab::graph
