#include "explorer/explorer.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "base/budget.hpp"
#include "base/machine.hpp"
#include "draw/picture.hpp"
#include "draw/writers.hpp"
#include "explorer/lattice_points.hpp"
#include "explorer/setups.hpp"
#include "portable/wording.hpp"
#include "snortlab/proof.hpp"
#include "snortlab/solve.hpp"
#include "snortlab/value.hpp"

namespace snortlab::explorer {
namespace {

using Json = nlohmann::json;

constexpr std::size_t longest_page_name = 64;

/// In the order of draw::Look.
constexpr std::array<std::string_view, 7> states{"free",       "left", "right",  "tint_left",
                                                 "tint_right", "dead", "removed"};

std::string text_in(const Json& request, const char* field) {
  const auto found = request.find(field);
  if (found == request.end()) return {};
  if (!found->is_string()) throw InputError(fmt::format("'{}' must be a string", field));
  return found->get<std::string>();
}

std::vector<std::string> list_in(const Json& request, const char* field) {
  const auto found = request.find(field);
  if (found == request.end()) return {};
  if (!found->is_array() ||
      !std::all_of(found->begin(), found->end(), std::mem_fn(&Json::is_string)))
    throw InputError(fmt::format("'{}' must be a list of strings", field));
  return found->get<std::vector<std::string>>();
}

/// Whether the field names the second choice. The first is the default.
bool is_chosen(const Json& request, const char* field, std::string_view usual,
               std::string_view other) {
  const std::string text = text_in(request, field);
  if (!text.empty() && text != usual && text != other)
    throw InputError(fmt::format("'{}' must be {} or {}", field, usual, other));
  return text == other;
}

Recipe recipe_in(const Json& request) {
  return {
      .board = text_in(request, "board"),
      .graph = text_in(request, "graph"),
      .add = list_in(request, "add"),
      .marks = {list_in(request, "left"), list_in(request, "right"), list_in(request, "tint_left"),
                list_in(request, "tint_right"), list_in(request, "remove")},
      .first = is_chosen(request, "first", "left", "right") ? Player::right : Player::left,
      .layout =
          is_chosen(request, "layout", "auto", "square") ? Layout::square : Layout::automatic};
}

struct Question {
  const Setup& setup;
  /// With the moves played.
  const Match& match;
  const api::System& system;
  base::Budget& budget;
};

/// The fields, and the figure in both forms.
Json with_figure(Json fields, const Figure& figure, const Question& question) {
  const draw::Scene scene = figure.picture().scene(question.system.springs, question.budget);
  fields["svg"] = draw::to_svg(scene);
  fields["tikz"] = draw::to_tikz(scene);
  return fields;
}

/// The picture, with the place and the state of each vertex.
Json view_answer(const Question& question) {
  const Board board = question.match.board();
  const graph::Graph& graph = board.marked().graph;
  const draw::Placement& placement = question.setup.placement;
  const draw::Diagram diagram(board.marked());
  draw::Scene scene =
      draw::board_scene(diagram, placement, question.setup.options, question.budget);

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
  return {{"svg", draw::to_svg(scene)},
          {"radius", placement.radius},
          {"points", points},
          {"name", board.name()},
          {"vertices", board.vertex_count()},
          {"edges", board.edge_count()},
          {"triangular", graph.lattice() == graph::Lattice::triangular},
          {"turn", api::key_of(question.match.turn())},
          {"winner", winner ? Json(api::key_of(*winner)) : Json()},
          {"format", question.setup.format},
          {"warnings", question.setup.warnings}};
}

Json engine_answer(const Question& question) {
  const Advice advice = question.match.advise(question.budget.remaining());
  return {{"move", advice.move},
          {"wins", advice.wins ? Json(*advice.wins) : Json()},
          {"method", advice.method},
          {"limit", advice.limit}};
}

Json moves_answer(const Question& question) {
  const Verdicts verdicts = question.match.judge(question.budget.remaining());
  return {{"winning", verdicts.winning}, {"losing", verdicts.losing}, {"limit", verdicts.limit}};
}

Json outcome_answer(const Question& question) {
  return Json::parse(to_json(solve(question.match.board(), {}, question.budget.remaining())));
}

Json figure_answer(const Question& question) {
  return with_figure({}, draw_board(question.match.board(), question.setup.options), question);
}

Json value_answer(const Question& question) {
  const Valuation valuation = value(question.match.board(), {}, question.budget.remaining());
  if (!valuation.limit.empty()) throw LimitReached(valuation.limit);
  const Thermograph thermograph = valuation.game->thermograph(question.budget.remaining());
  return with_figure({{"value", valuation.text},
                      {"temperature", thermograph.temperature.to_string()},
                      {"mean", thermograph.mean.to_string()},
                      {"left_stop", valuation.game->left_stop().to_string()},
                      {"right_stop", valuation.game->right_stop().to_string()}},
                     draw_thermograph(thermograph), question);
}

Json strategy_answer(const Question& question) {
  const Figure figure = draw_strategy(question.match.board(), {.first = question.match.turn()},
                                      question.setup.options, question.budget.remaining());
  return with_figure({{"explanation", figure.caption()}}, figure, question);
}

Json certificate_answer(const Question& question) {
  const Proof proof = prove_board(question.match.board(), {}, question.budget.remaining());
  if (!proof.proved) throw LimitReached(proof.limit);
  return {{"certificate", proof.certificate}};
}

struct Route {
  std::string_view name;
  /// Null for a route that only brings its ticket.
  Json (*answer)(const Question&);
  bool is_analysis;
};

constexpr auto routes = std::to_array<Route>({
    {"cancel", nullptr, false},
    {"view", view_answer, false},
    {"figure", figure_answer, false},
    {"engine", engine_answer, true},
    {"moves", moves_answer, true},
    {"outcome", outcome_answer, true},
    {"value", value_answer, true},
    {"strategy", strategy_answer, true},
    {"certificate", certificate_answer, true},
});

Reply reply_of(int status, const Json& body) {
  return {status, body.dump(-1, ' ', false, Json::error_handler_t::replace)};
}

}  // namespace

Reply refusal(int status, std::string_view cause) { return reply_of(status, {{"error", cause}}); }

Explorer::Explorer(const api::System& system)
    : system_(system), setups_(std::make_shared<Setups>()) {}

Reply Explorer::answer(std::string_view route, std::string_view request,
                       const Limits& limits) const {
  const auto* const found = std::ranges::find(routes, route, &Route::name);
  if (found == routes.end()) return refusal(404, "there is no such page");
  try {
    Json body = Json::object();
    const std::string limit = base::until_limit([&] {
      const Json fields = Json::parse(request, nullptr, false);
      if (!fields.is_object()) throw InputError("the body must be a JSON object");
      text_in(fields, "page");
      if (found->answer == nullptr) return;
      base::Budget budget(limits);
      budget.check();
      const auto setup = setups_->get(recipe_in(fields), system_, budget);
      Match match = setup->match;
      for (const std::string& move : list_in(fields, "moves")) match.play(move);
      body = found->answer({*setup, match, system_, budget});
    });
    if (!limit.empty()) body["limit"] = limit;
    if (const Json none = ""; body.value("limit", Json()) == none) body["limit"] = nullptr;
    return reply_of(200, body);
  } catch (const InputError& error) {
    return refusal(400, error.what());
  } catch (const std::exception& fault) {
    return refusal(500, fault.what());
  }
}

Ticket ticket_of(std::string_view route, std::string_view request) {
  const auto* const found = std::ranges::find(routes, route, &Route::name);
  const Json fields = Json::parse(request, nullptr, false);
  Ticket ticket{.is_analysis = found != routes.end() && found->is_analysis};
  if (const auto page = fields.find("page"); page != fields.end() && page->is_string())
    ticket.page = page->get<std::string>().substr(0, longest_page_name);
  if (const auto change = fields.find("change");
      change != fields.end() && change->is_number_integer())
    ticket.change = change->get<std::int64_t>();
  return ticket;
}

Limits share_of(const Limits& limits, int count) {
  const int threads = limits.threads > 0 ? limits.threads : base::usable_cores();
  const std::size_t memory =
      limits.memory_bytes > 0 ? limits.memory_bytes : base::usable_memory() / 2;
  return {.threads = std::max(1, threads / count),
          .seconds = limits.seconds,
          .memory_bytes = std::max<std::size_t>(1, memory / count)};
}

}  // namespace snortlab::explorer
