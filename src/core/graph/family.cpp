#include "graph/family.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "graph/leaves.hpp"
#include "graph/syntax.hpp"
#include "graph/vertex_finder.hpp"

namespace snortlab::graph {
namespace {

/// The columns by which the end vertices of the spot's row reach beyond the rectangle, on the left
/// and on the right.
std::array<int, 2> reach_of_ends(const BoardName& name, const Spot& spot) {
  std::array<int, 2> reach{};
  for (const EndVertex& end : name.all_ends())
    if (spot.coordinates.back() == Linear{end.row})
      reach[end.on_right ? 1 : 0] = std::max(reach[end.on_right ? 1 : 0], end.primes + 1);
  return reach;
}

/// The least first size that gives a board.
int least_size_of(const BoardName& name) {
  const bool has_fixed_rows = name.kind == "trapezoid" && name.sizes[1].is_fixed();
  return has_fixed_rows ? static_cast<int>(std::min(name.sizes[1].constant, max_vertices))
                        : kind_named(name.kind).least_size;
}

}  // namespace

bool Family::is_placed_by_k(const Spot& spot) const {
  if (spot.coordinates.empty() || spot.divisor != 1) return false;
  const Parameters times = spot.coordinates[0].times;
  return parts_[spot.part].name->sizes[0] == Linear{0, {1, 0}} &&
         (times == Parameters{0, 1} || times == Parameters{1, -1});
}

void Family::count_from_the_place() {
  if (std::ranges::any_of(parts_, [](const Part& part) { return part.name && part.name->has(1); }))
    return;
  for (const Spot* const spot : spots()) {
    if (!is_placed_by_k(*spot)) continue;
    const auto [left, right] = reach_of_ends(*parts_[spot->part].name, *spot);
    const auto constant = static_cast<int>(spot->coordinates[0].constant);
    // The column is at least 1 - left, and at most n + right.
    int least_k = 1 - constant - left;
    int least_gap = constant - right;
    if (spot->coordinates[0].times[1] < 0) std::swap(least_k, least_gap);
    gap_offset_ = std::min(gap_offset_.value_or(1 - least_gap), 1 - least_gap);
    least_place_ = std::max(least_place_, least_k);
  }
}

Family::Counter Family::counter(int parameter) const {
  if (parameter == 1) return {"k"};
  return gap_offset_ ? Counter{"n-k", *gap_offset_} : Counter{"n"};
}

Parameters Family::shown(Parameters member) const {
  return gap_offset_ ? Parameters{member[0] + member[1] - *gap_offset_, member[1]} : member;
}

Parameters Family::member_with(Parameters n_and_k) const {
  return gap_offset_ ? Parameters{n_and_k[0] - n_and_k[1] + *gap_offset_, n_and_k[1]} : n_and_k;
}

Linear Family::in_own_terms(Linear formula) const {
  if (!gap_offset_) return formula;
  const auto [of_n, of_k] = formula.times;
  return {formula.constant - std::int64_t{of_n} * *gap_offset_, {of_n, of_n + of_k}};
}

std::vector<const Spot*> Family::spots() const {
  std::vector<const Spot*> all;
  for (const Part& part : parts_)
    for (const std::vector<Spot>* const list : {&part.points, &part.stems})
      for (const Spot& spot : *list) all.push_back(&spot);
  for (const Spot& spot : marks_) all.push_back(&spot);
  return all;
}

bool Family::is_untinted() const {
  return std::ranges::all_of(marks_, [](const MarkedVertex& one) { return one.mark == removed; });
}

std::string Family::text() const {
  std::string whole;
  for (const Part& part : parts_) whole += (whole.empty() ? "" : " + ") + part.text;
  return whole;
}

Parameters Family::least() const {
  if (gap_offset_) return {1, least_place_};
  Parameters least{};
  for (const int p : {0, 1}) {
    for (const Part& part : parts_)
      if (part.name && part.name->has(p))
        least[p] = std::max({least[p], 1, least_size_of(*part.name)});
    if (least[p] == 0 && std::ranges::any_of(spots(), [&](const Spot* one) { return one->has(p); }))
      least[p] = 1;
  }
  return least;
}

bool Family::is_whole_at(Parameters member) const {
  return std::ranges::all_of(spots(),
                             [&](const Spot* one) { return one->is_whole_at(shown(member)); });
}

std::string Family::label(Parameters member) const {
  std::string text;
  for (const int p : {0, 1})
    if (has(p))
      text += fmt::format("{}{} = {}", text.empty() ? "" : ", ", parameter_letters[p],
                          shown(member)[p]);
  return text;
}

std::string Family::part_at(const Part& part, Parameters member) const {
  if (!part.name) return part.text;
  const Parameters values = shown(member);
  if (gap_offset_ && values[0] < std::max(1, least_size_of(*part.name)))
    throw Impossible(fmt::format("{} is too short for n = {}", part.text, values[0]));
  std::vector<Point> points;
  for (const Spot& spot : part.points) {
    const Point point = points.emplace_back(spot.point_at(values));
    if (is_placed_by_k(spot) && (point.i < 1 || point.i > values[0]))
      throw Impossible(fmt::format("the point {} is beyond an end", to_string(point)));
  }
  std::ranges::sort(points);
  if (const auto twice = std::ranges::adjacent_find(points); twice != points.end())
    throw Impossible(fmt::format("the point {} is added twice", to_string(*twice)));
  std::string text = part.name->at(values).text();
  for (const Point point : points) text += "+" + to_string(point);
  for (const Spot& stem : part.stems) text += leaf_text(stem.name_at(values));
  return text;
}

std::string Family::name_at(Parameters member) const {
  std::string name;
  for (const Part& part : parts_) name += (name.empty() ? "" : " + ") + part_at(part, member);
  return name;
}

MarkedGraph Family::member(Parameters member, base::Budget& budget) const {
  MarkedGraph board = parse_board(name_at(member), budget);
  const std::vector<const Spot*> all = spots();
  const std::vector<Vertex> vertices =
      vertices_at(std::span(all).last(marks_.size()), board.graph, member, budget);
  for (std::size_t k = 0; k < marks_.size(); ++k) board.add(vertices[k], marks_[k].mark);
  try {
    board.validate();
  } catch (const InputError& clash) {
    throw Impossible(clash.what());
  }
  return board;
}

std::vector<Vertex> Family::vertices_at(std::span<const Spot* const> spots, const Graph& graph,
                                        Parameters member, base::Budget& budget) const {
  if (spots.empty()) return {};
  const VertexFinder finder(graph, budget);
  std::vector<Vertex> vertices;
  for (const Spot* const spot : spots) {
    const std::string name = spot->prefix + spot->name_at(shown(member));
    const auto v = finder.find(name);
    if (!v) throw Impossible(fmt::format("the board has no vertex {}", base::quote(name)));
    vertices.push_back(*v);
  }
  return vertices;
}

std::vector<Family::Place> Family::places(const Graph& graph, Parameters member,
                                          base::Budget& budget) const {
  std::vector<Place> all;
  for (int part = 0; part < std::ssize(parts_); ++part) {
    const Graph own =
        parts_.size() == 1 ? graph : parse_board(part_at(parts_[part], member), budget).graph;
    const std::size_t leaves = parts_[part].stems.size();
    int lowest_row = 1;
    for (Vertex v = 0; v + leaves < own.size(); ++v) {
      all.push_back(
          {part, own.points().empty() ? Point{static_cast<int>(v) + 1, 1} : own.points()[v]});
      lowest_row = std::min(lowest_row, all.back().point.j);
    }
    for (std::size_t leaf = 0; leaf < leaves; ++leaf) all.push_back({part, {1, --lowest_row}});
  }
  return all;
}

}  // namespace snortlab::graph
