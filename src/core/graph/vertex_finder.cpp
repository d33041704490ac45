#include "graph/vertex_finder.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "snortlab/errors.hpp"

namespace snortlab::graph {
namespace {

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

VertexFinder::VertexFinder(const Graph& graph) : graph_(graph) {
  by_name_.reserve(graph.size());
  for (Vertex v = 0; v < graph.size(); ++v) by_name_.emplace(graph.name(v), v);
  for (const auto& [alias, v] : graph.aliases()) by_alias_.emplace(alias, v);
}

std::optional<Vertex> VertexFinder::find(std::string_view text) const {
  for (const std::string_view name : {text, base::trim(text)})
    if (const auto found = by_name_.find(name); found != by_name_.end()) return found->second;
  // Dropping spaces must not glue "1,2 3" into "(1,23)".
  const auto parts = base::words(text);
  const auto is_digit = [](char c) { return c >= '0' && c <= '9'; };
  for (std::size_t k = 1; k < parts.size(); ++k)
    if (is_digit(parts[k - 1].back()) && is_digit(parts[k].front())) return std::nullopt;
  const std::string form = plain_form(text);
  if (const auto found = by_alias_.find(form); found != by_alias_.end()) return found->second;
  if (const auto found = by_name_.find(form); found != by_name_.end() && is_coordinates(form))
    return found->second;
  return std::nullopt;
}

Vertex VertexFinder::get(std::string_view text) const {
  if (const auto v = find(text)) return *v;
  const std::string form = plain_form(text);
  const std::string near = base::nearest(is_coordinates(form) ? form : text, graph_.names());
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
