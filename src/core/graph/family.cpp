#include "graph/family.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "graph/syntax.hpp"
#include "graph/vertex_finder.hpp"

namespace snortlab::graph {
namespace {

/// "2:7" or "2:(4,2)", with what `spell` makes of each coordinate.
std::string vertex_text(const Family::MarkedVertex& vertex, const auto& spell) {
  const std::vector<Linear>& at = vertex.coordinates;
  if (at.size() == 1) return vertex.prefix + spell(at[0]);
  return fmt::format("{}({},{})", vertex.prefix, spell(at[0]), spell(at[1]));
}

std::string part_at(const Family::Part& part, Parameters values) {
  return part.name ? part.name->at(values).text() : part.text;
}

}  // namespace

Family Family::parse(std::string_view text, base::Budget& budget) {
  Family family;
  for (const std::string_view summand : summands(text)) {
    Part& part = family.parts_.emplace_back();
    if (is_family_syntax(summand)) part.name = BoardName::parse(summand);
    part.text = part.name ? part.name->text() : parse_board(summand, budget).name;
  }
  if (family.least() == Parameters{})
    throw InputError(fmt::format("{} is not a family: write n or k for a size, as in tri:n,3",
                                 base::quote(text)));
  return family;
}

void Family::add(std::string_view vertices, Mark mark) {
  std::string vertex;
  for (const std::string_view word : base::words(vertices)) {
    vertex += word;
    // "(4, 2)" is one vertex.
    if (!vertex.ends_with(',')) add_one(std::exchange(vertex, {}), mark);
  }
  if (!vertex.empty()) add_one(vertex, mark);
}

void Family::add_one(std::string_view vertex, Mark mark) {
  const auto refuse = [&](std::string_view advice) {
    throw InputError(
        fmt::format("{} is no vertex of the family {}: {}", base::quote(vertex), text(), advice));
  };
  MarkedVertex marked{mark, std::string(vertex)};
  std::int64_t part = 1;
  if (parts_.size() > 1) {
    const std::size_t colon = vertex.find(':');
    part = base::whole_number(vertex.substr(0, colon)).value_or(0);
    if (colon == std::string_view::npos || part < 1 || part > std::ssize(parts_))
      refuse("in a sum, begin with the number of its board, as in 1:n,2");
    marked.prefix = vertex.substr(0, colon + 1);
  }
  marked.part = part - 1;
  std::string own = base::lower(vertex.substr(marked.prefix.size()));
  const bool is_end = own.starts_with('l') || own.starts_with('r');
  if (parts_[part - 1].name && !is_end) {
    if (own.starts_with('(') && own.ends_with(')')) own = own.substr(1, own.size() - 2);
    for (const std::string_view word : base::split(own, ',')) {
      const auto coordinate = Linear::parse(word);
      if (!coordinate || marked.coordinates.size() == 2)
        refuse("count from either end, as in 1,1 or n-1,2");
      for (const int p : {0, 1})
        if (coordinate->times[p] != 0 && !has(p))
          refuse(fmt::format("it has no {}", parameter_letters[p]));
      marked.coordinates.push_back(*coordinate);
    }
    marked.text = vertex_text(marked, [](const Linear& one) { return one.text(); });
  }
  marks_.push_back(std::move(marked));
}

std::string Family::text() const {
  std::string whole;
  for (const Part& part : parts_) whole += (whole.empty() ? "" : " + ") + part.text;
  return whole;
}

Parameters Family::least() const {
  Parameters least{};
  for (const Part& part : parts_)
    for (const int p : {0, 1})
      if (part.name && part.name->has(p))
        least[p] = std::max({least[p], 1, kind_named(part.name->kind).least_size});
  return least;
}

std::string Family::label(Parameters values) const {
  std::string text;
  for (const int p : {0, 1})
    if (has(p))
      text += fmt::format("{}{} = {}", text.empty() ? "" : ", ", parameter_letters[p], values[p]);
  return text;
}

std::string Family::name_at(Parameters values) const {
  std::string name;
  for (const Part& part : parts_) name += (name.empty() ? "" : " + ") + part_at(part, values);
  return name;
}

MarkedGraph Family::member(Parameters values, base::Budget& budget) const {
  MarkedGraph board = parse_board(name_at(values), budget);
  const std::vector<Vertex> vertices = marked_vertices(board.graph, values, budget);
  for (std::size_t k = 0; k < marks_.size(); ++k) board.add(vertices[k], marks_[k].mark);
  try {
    board.validate();
  } catch (const InputError& clash) {
    throw Impossible(clash.what());
  }
  return board;
}

std::vector<Vertex> Family::marked_vertices(const Graph& member, Parameters values,
                                            base::Budget& budget) const {
  if (marks_.empty()) return {};
  const VertexFinder finder(member, budget);
  const auto number = [&](const Linear& one) { return std::to_string(one.at(values)); };
  std::vector<Vertex> vertices;
  for (const MarkedVertex& marked : marks_) {
    const std::string name = marked.coordinates.empty() ? marked.text : vertex_text(marked, number);
    const auto v = finder.find(name);
    if (!v) throw Impossible(fmt::format("the board has no vertex {}", base::quote(name)));
    vertices.push_back(*v);
  }
  return vertices;
}

std::vector<Family::Place> Family::places(const Graph& member, Parameters values,
                                          base::Budget& budget) const {
  std::vector<Place> all;
  for (int part = 0; part < std::ssize(parts_); ++part) {
    const Graph graph =
        parts_.size() == 1 ? member : parse_board(part_at(parts_[part], values), budget).graph;
    for (Vertex v = 0; v < graph.size(); ++v)
      all.push_back(
          {part, graph.points().empty() ? Point{static_cast<int>(v) + 1, 1} : graph.points()[v]});
  }
  return all;
}

}  // namespace snortlab::graph
