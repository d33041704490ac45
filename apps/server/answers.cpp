#include "server/answers.hpp"

#include <array>
#include <nlohmann/json.hpp>

#include "draw/writers.hpp"
#include "play/referee.hpp"
#include "server/lattice_points.hpp"
#include "snortlab/proof.hpp"
#include "snortlab/solve.hpp"
#include "snortlab/value.hpp"

namespace snortlab::server {
namespace {

using Json = nlohmann::json;

/// In the order of draw::Look.
constexpr std::array<std::string_view, 7> states{"free",       "left", "right",  "tint_left",
                                                 "tint_right", "dead", "removed"};

std::string dump(const Json& object) {
  return object.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Json or_null(const std::string& text) { return text.empty() ? Json() : Json(text); }

}  // namespace

std::string view_answer(const Question& question) {
  const Board board = question.match.board();
  const graph::Graph& graph = board.marked().graph;
  const draw::Placement& placement = question.setup.placement;
  const draw::Diagram diagram(board.marked());
  draw::Scene scene = draw::board_scene(diagram, placement, question.setup.options);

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
  for (const graph::Point point : vacant_points(board.marked()))
    add(graph::to_string(point), graph::to_string(point), placement.grid->spot(point), "vacant");

  const auto winner = question.match.winner();
  return dump({{"svg", draw::to_svg(scene)},
               {"radius", placement.radius},
               {"points", points},
               {"name", board.name()},
               {"vertices", board.vertex_count()},
               {"edges", board.edge_count()},
               {"triangular", graph.lattice() == graph::Lattice::triangular},
               {"turn", play::key_of(question.match.turn())},
               {"winner", winner ? Json(play::key_of(*winner)) : Json()},
               {"warnings", question.setup.warnings}});
}

std::string engine_answer(const Question& question) {
  const Advice advice = question.match.advise(question.limits);
  return dump({{"move", advice.move},
               {"wins", advice.wins ? Json(*advice.wins) : Json()},
               {"method", advice.method},
               {"limit", or_null(advice.limit)}});
}

std::string moves_answer(const Question& question) {
  const Verdicts verdicts = question.match.judge(question.limits);
  return dump({{"winning", verdicts.winning},
               {"losing", verdicts.losing},
               {"limit", or_null(verdicts.limit)}});
}

std::string outcome_answer(const Question& question) {
  return to_json(solve(question.match.board(), {}, question.limits));
}

std::string figure_answer(const Question& question) {
  const Figure figure = draw_board(question.match.board(), question.setup.options);
  return dump({{"svg", figure.svg()}, {"tikz", figure.tikz()}});
}

std::string value_answer(const Question& question) {
  const Valuation valuation = value(question.match.board(), {}, question.limits);
  if (!valuation.limit.empty()) throw LimitReached(valuation.limit);
  const Thermograph thermograph = valuation.game->thermograph(question.limits);
  const Figure figure = draw_thermograph(thermograph);
  return dump({{"value", valuation.text},
               {"temperature", thermograph.temperature.to_string()},
               {"mean", thermograph.mean.to_string()},
               {"left_stop", valuation.game->left_stop().to_string()},
               {"right_stop", valuation.game->right_stop().to_string()},
               {"svg", figure.svg()},
               {"tikz", figure.tikz()}});
}

std::string strategy_answer(const Question& question) {
  const Figure figure = draw_strategy(question.match.board(), {.first = question.match.turn()},
                                      question.setup.options, question.limits);
  return dump({{"svg", figure.svg()}, {"tikz", figure.tikz()}, {"explanation", figure.caption()}});
}

std::string certificate_answer(const Question& question) {
  const Proof proof = prove_board(question.match.board(), {}, question.limits);
  if (!proof.proved) throw LimitReached(proof.limit);
  return dump({{"certificate", proof.certificate}});
}

}  // namespace snortlab::server
