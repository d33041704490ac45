#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "base/players.hpp"
#include "draw/picture.hpp"
#include "draw/writers.hpp"
#include "explorer/answers.hpp"
#include "explorer/lattice_points.hpp"

namespace snortlab::explorer {
namespace {

constexpr double widest_room = 10'000;

/// In the order of draw::Look.
constexpr std::array<std::string_view, 7> states{"free",       "left", "right",  "tint_left",
                                                 "tint_right", "dead", "removed"};

}  // namespace

Json with_scene(Json fields, const draw::Scene& scene) {
  fields["svg"] = draw::to_svg(scene);
  fields["tikz"] = draw::to_tikz(scene);
  return fields;
}

Json with_strategy(Json fields, const Figure& figure, const Board& board,
                   const draw::Placement& placement, const Request& request) {
  const draw::Diagram diagram(board.marked(), figure.picture().overlay);
  fields["explanation"] = figure.caption();
  if (const double room = number_in(request.fields, "room", 0, widest_room); room > 0)
    fields["narrow_svg"] =
        draw::to_svg(draw::narrow_board_scene(diagram, placement, {}, room, request.budget));
  return with_scene(std::move(fields), draw::board_scene(diagram, placement, {}, request.budget));
}

Json marks_of(const Board& board) {
  const Marks marks = board.marks();
  return {{"left", marks.left},
          {"right", marks.right},
          {"tint_left", marks.tint_left},
          {"tint_right", marks.tint_right},
          {"remove", marks.remove}};
}

std::vector<std::string> edges_of(const graph::Graph& graph) {
  std::vector<std::string> edges;
  for (const auto& [u, v] : graph.edges()) edges.push_back(fmt::format("{}-{}", u + 1, v + 1));
  return edges;
}

Json view_answer(const Question& question) {
  const Board board = question.match.board();
  const graph::Graph& graph = board.marked().graph;
  const LoadedBoard& loaded = question.setup->sheet->loaded;
  const draw::Placement placement = question.placement();
  const draw::Diagram diagram(board.marked());
  draw::Scene scene = draw::board_scene(diagram, placement, {}, question.budget);

  Json points = Json::array();
  const auto add = [&](const std::string& name, const std::string& place, draw::Spot spot,
                       std::string_view state) {
    scene.reserve(spot, placement.radius + 2);
    points.push_back(
        {{"name", name}, {"place", place}, {"x", spot.x}, {"y", spot.y}, {"state", state}});
  };
  for (graph::Vertex v = 0; v < graph.size(); ++v)
    add(graph.name(v), placement.grid ? graph::to_string(graph.points()[v]) : graph.name(v),
        placement.spots[v], states.at(static_cast<std::size_t>(diagram.nodes[v].look)));
  const draw::Box without_vacant = scene.frame();
  for (const graph::Point point : vacant_points(board.marked()))
    add(graph::to_string(point), graph::to_string(point), placement.grid->spot(point), "vacant");

  const auto winner = question.match.winner();
  std::vector<std::string> warnings = loaded.warnings;
  std::ranges::transform(warnings, warnings.begin(), in_page_words);
  return {{"svg", draw::to_svg(scene)},
          {"span", {without_vacant.low.x, without_vacant.high.x}},
          {"radius", placement.radius},
          {"points", points},
          {"edge", edges_of(graph)},
          {"marks", marks_of(board)},
          {"has_own_marks", loaded.board.marked().has_marks()},
          {"name", board.name()},
          {"vertices", board.vertex_count()},
          {"edges", board.edge_count()},
          {"on_lattice", placement.grid.has_value()},
          {"triangular", graph.lattice() == graph::Lattice::triangular},
          {"turn", key_of(question.match.turn())},
          {"winner", winner ? Json(key_of(*winner)) : Json()},
          {"opening", question.opening.rule},
          {"opening_moves", question.opening.moves},
          {"format", loaded.format},
          {"warnings", warnings}};
}

Json figure_answer(const Question& question) {
  const Board board = question.match.board();
  return with_scene({}, draw::board_scene(draw::Diagram(board.marked()), question.placement(), {},
                                          question.budget));
}

}  // namespace snortlab::explorer
