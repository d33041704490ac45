#include "explorer/explorer.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "base/budget.hpp"
#include "base/machine.hpp"
#include "base/players.hpp"
#include "base/text.hpp"
#include "draw/picture.hpp"
#include "draw/writers.hpp"
#include "explorer/cats_and_dogs.hpp"
#include "explorer/lattice_points.hpp"
#include "explorer/setups.hpp"
#include "portable/certificate.hpp"
#include "snortlab/proof.hpp"
#include "snortlab/solve.hpp"
#include "snortlab/value.hpp"

namespace snortlab::explorer {
namespace {

using Json = nlohmann::json;

constexpr std::size_t longest_page_name = 64;
constexpr double longest_seconds = 3600;
constexpr double widest_room = 10'000;

/// In the order of draw::Look.
constexpr std::array<std::string_view, 7> states{"free",       "left", "right",  "tint_left",
                                                 "tint_right", "dead", "removed"};

std::string text_of(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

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

double number_in(const Json& request, const char* field, double usual, double most) {
  const auto found = request.find(field);
  if (found == request.end()) return usual;
  if (!found->is_number() || found->get<double>() < 0 || found->get<double>() > most)
    throw InputError(fmt::format("'{}' must be a number from 0 to {}", field, most));
  return found->get<double>();
}

/// Whether the field names the second choice. The first is the default.
bool is_chosen(const Json& request, const char* field, std::string_view usual,
               std::string_view other) {
  const std::string text = text_in(request, field);
  if (!text.empty() && text != usual && text != other)
    throw InputError(fmt::format("'{}' must be {} or {}", field, usual, other));
  return text == other;
}

Player first_in(const Json& request) {
  return is_chosen(request, "first", "left", "right") ? Player::right : Player::left;
}

Source source_in(const Json& request) {
  return {.board = text_in(request, "board"),
          .graph = text_in(request, "graph"),
          .drawing = {list_in(request, "vertex"), list_in(request, "edge"), list_in(request, "at")},
          .format = text_in(request, "format"),
          .layout =
              is_chosen(request, "layout", "auto", "square") ? Layout::square : Layout::automatic};
}

Recipe recipe_in(const Json& request) {
  return {
      .source = source_in(request),
      .bare = is_chosen(request, "marks", "read", "bare"),
      .add = list_in(request, "add"),
      .marks = {list_in(request, "left"), list_in(request, "right"), list_in(request, "tint_left"),
                list_in(request, "tint_right"), list_in(request, "remove")},
      .first = first_in(request)};
}

struct Request {
  const Json& fields;
  Setups& setups;
  const api::System& system;
  base::Budget& budget;
  const Tell& tell;
};

/// A request about a position.
struct Question : Request {
  explicit Question(const Request& request)
      : Request(request), setup(setups.get(recipe_in(fields), system)), match(setup->match) {
    for (const std::string& move : list_in(fields, "moves")) match.play(move);
    if (is_chosen(fields, "rules", "snort", "cats-and-dogs"))
      opening = cats_and_dogs(setup->match.board(), match);
  }

  void require_plain_snort() const {
    if (!opening.rule.empty()) throw LimitReached("the solvers do not know the opening rule");
  }
  /// The position now, for a solver.
  [[nodiscard]] Board board() const {
    require_plain_snort();
    return match.board();
  }
  [[nodiscard]] draw::Placement placement() const {
    return setup->sheet->placement(setup->match.board(), budget);
  }

  std::shared_ptr<const Setup> setup;
  /// With the moves played.
  Match match;
  Opening opening;
};

/// The page has a menu where the command line has an option.
std::string in_page_words(std::string message) {
  constexpr std::string_view option = "--input-format ";
  for (std::size_t at = 0; (at = message.find(option, at)) != std::string::npos;)
    message.replace(at, option.size(), "“Read as” set to ");
  return message;
}

/// The fields, and the scene in both forms.
Json with_scene(Json fields, const draw::Scene& scene) {
  fields["svg"] = draw::to_svg(scene);
  fields["tikz"] = draw::to_tikz(scene);
  return fields;
}

/// The fields, and a strategy's figure and caption. A request that states its screen's `room`, in
/// points, also gets a figure to show there.
Json with_strategy(Json fields, const Figure& figure, const Board& board,
                   const draw::Placement& placement, const Request& request) {
  const draw::Diagram diagram(board.marked(), figure.picture().overlay);
  fields["explanation"] = figure.caption();
  if (const double room = number_in(request.fields, "room", 0, widest_room); room > 0)
    fields["narrow_svg"] =
        draw::to_svg(draw::narrow_board_scene(diagram, placement, {}, room, request.budget));
  return with_scene(std::move(fields), draw::board_scene(diagram, placement, {}, request.budget));
}

/// The fields of a request that would give these marks.
Json marks_of(const Board& board) {
  const Marks marks = board.marks();
  return {{"left", marks.left},
          {"right", marks.right},
          {"tint_left", marks.tint_left},
          {"tint_right", marks.tint_right},
          {"remove", marks.remove}};
}

/// As in a Drawing.
std::vector<std::string> edges_of(const graph::Graph& graph) {
  std::vector<std::string> edges;
  for (const auto& [u, v] : graph.edges()) edges.push_back(fmt::format("{}-{}", u + 1, v + 1));
  return edges;
}

/// The picture, with the place and the state of each vertex.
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

api::ProvedBoard member_in(const Request& request) {
  constexpr int longest = 600;
  const auto parameter = [&](const char* letter) {
    return static_cast<int>(number_in(request.fields, letter, 0, longest));
  };
  const Limits limits = request.budget.remaining();
  return request.setups.theorem(text_in(request.fields, "certificate"), limits)
      .at({parameter("n"), parameter("k")}, limits);
}

Advice certified_move(const Question& question) {
  const api::ProvedBoard proved = member_in(question);
  const Board start = question.setup->match.board();
  if (start.vertices() != proved.board().vertices() || start.edges() != proved.board().edges() ||
      start.marked().marks != proved.board().marked().marks || question.match.winner())
    throw InputError("the certificate is for another position");
  return {proved.reply(question.setup->recipe.first, question.match.moves()), true, "certificate"};
}

Json engine_answer(const Question& question) {
  Advice advice;
  if (!question.opening.rule.empty()) {
    advice = {question.opening.moves.front(), std::nullopt, "greedy", "it knows no openings"};
  } else {
    advice = question.fields.contains("certificate")
                 ? certified_move(question)
                 : question.match.advise(question.budget.remaining());
  }
  return {{"move", advice.move},
          {"wins", advice.wins ? Json(*advice.wins) : Json()},
          {"method", advice.method},
          {"limit", advice.limit}};
}

Json moves_answer(const Question& question) {
  question.require_plain_snort();
  const Verdicts verdicts = question.match.judge(question.budget.remaining());
  return {{"winning", verdicts.winning}, {"losing", verdicts.losing}, {"limit", verdicts.limit}};
}

Json outcome_answer(const Question& question) {
  return Json::parse(to_json(solve(question.board(), {}, question.budget.remaining())));
}

Json figure_answer(const Question& question) {
  const Board board = question.match.board();
  return with_scene({}, draw::board_scene(draw::Diagram(board.marked()), question.placement(), {},
                                          question.budget));
}

Json with_thermograph(Json fields, const Thermograph& thermograph, const Request& request) {
  fields["temperature"] = thermograph.temperature.to_string();
  fields["mean"] = thermograph.mean.to_string();
  fields["left_stop"] = thermograph.left_wall.front().value.to_string();
  fields["right_stop"] = thermograph.right_wall.front().value.to_string();
  return with_scene(std::move(fields),
                    draw_thermograph(thermograph).picture().scene({}, request.budget));
}

Json temperature_answer(const Question& question) {
  const Valuation valuation =
      value(question.board(), {.temperature_only = true, .whole_thermograph = true},
            question.budget.remaining());
  if (valuation.thermograph) return with_thermograph({}, *valuation.thermograph, question);
  Json answer{{"limit", valuation.limit}};
  if (valuation.mean) answer["mean"] = valuation.mean->to_string();
  if (valuation.temperature) {
    answer["temperature"] = valuation.temperature->to_string();
  } else if (const auto& bounds = valuation.temperature_bounds) {
    answer["bounds"] = Json::array({bounds->first.to_string(), bounds->second.to_string()});
  }
  return answer;
}

Json value_answer(const Question& question) {
  Writing writing{.full = is_chosen(question.fields, "length", "abridged", "whole")};
  if (is_chosen(question.fields, "parts", "inline", "shared")) writing.notation = Notation::shared;
  const Valuation valuation =
      value(question.board(), {.writing = writing}, question.budget.remaining());
  if (!valuation.limit.empty()) throw LimitReached(valuation.limit);
  return with_thermograph(
      {{"value", valuation.text}, {"abridged", valuation.abridged}, {"seconds", valuation.seconds}},
      valuation.game->thermograph(question.budget.remaining()), question);
}

Json strategy_answer(const Question& question) {
  const Board board = question.board();
  const Figure figure =
      draw_strategy(board, {.first = question.match.turn()}, {}, question.budget.remaining());
  return with_strategy({}, figure, board, question.placement(), question);
}

Json certificate_answer(const Question& question) {
  const Proof proof = prove_board(question.board(), {}, question.budget.remaining());
  if (!proof.proved) throw LimitReached(proof.limit);
  return {{"certificate", proof.certificate}};
}

Json json_of(const Proof& proof) {
  Json answer = Json::parse(to_json(proof));
  answer["certificate"] = proof.certificate;
  return answer;
}

Json prove_answer(const Request& request) {
  const std::string text = syntax_of(text_in(request.fields, "family"));
  const Limits limits = request.budget.remaining();
  if (!api::has_n(text)) return json_of(prove_board(Board::parse(text, limits), {}, limits));
  if (!request.tell) return json_of(prove_family(text, {}, limits));
  return json_of(api::prove_family_by_cases(text, {}, limits, [&](const Proof& so_far) {
    request.tell(text_of({{"interim", json_of(so_far)}}));
  }));
}

Json check_answer(const Request& request) {
  const std::string certificate = text_in(request.fields, "certificate");
  Json answer;
  const Verdict verdict = api::verdict_of([&] {
    const api::Theorem theorem = request.setups.theorem(certificate, request.budget.remaining());
    answer = {{"family", theorem.family()}, {"least", theorem.least()}, {"base", theorem.base()}};
    return theorem.verdict();
  });
  answer.update(Json::parse(to_json(verdict)));
  return answer;
}

/// A certificate's strategy on one of its boards, and that board as a request would give it.
Json member_answer(const Request& request) {
  const api::ProvedBoard proved = member_in(request);
  require_small(proved.board());
  const graph::Graph& graph = proved.board().marked().graph;
  Json position = marks_of(proved.board());
  position["board"] = proved.board().name();
  if (proved.board().name().empty())
    position.update({{"vertex", graph.names()}, {"edge", edges_of(graph)}});
  const Player first = first_in(request.fields);
  const draw::Placement placement(proved.board().marked(), {}, request.system.springs,
                                  request.budget);
  return with_strategy(
      {{"position", position}, {"claim", proved.claim()}, {"winner", key_of(proved.winner(first))}},
      proved.figure(first), proved.board(), placement, request);
}

template <Json (*answer)(const Question&)>
Json about_position(const Request& request) {
  return answer(Question(request));
}

struct Route {
  std::string_view name;
  /// Null for a route that only brings its ticket.
  Json (*answer)(const Request&);
  bool is_analysis;
  bool takes_certificate = false;
};

constexpr auto routes = std::to_array<Route>({
    {"cancel", nullptr, false},
    {"view", about_position<view_answer>, false},
    {"figure", about_position<figure_answer>, false},
    {"engine", about_position<engine_answer>, true, true},
    {"moves", about_position<moves_answer>, true},
    {"outcome", about_position<outcome_answer>, true},
    {"temperature", about_position<temperature_answer>, true},
    {"value", about_position<value_answer>, true},
    {"strategy", about_position<strategy_answer>, true},
    {"certificate", about_position<certificate_answer>, true},
    {"prove", prove_answer, true},
    {"check", check_answer, true, true},
    {"member", member_answer, false, true},
});

/// The host's thread may have little stack, as on macOS, and a budget's workers have much.
void on_large_stack(const std::function<void()>& work) {
  base::Budget(base::no_limits()).run_workers(2, [&](int rank) {
    if (rank == 0) work();
  });
}

}  // namespace

Reply refusal(int status, std::string_view cause) { return {status, text_of({{"error", cause}})}; }

std::string line_of(const Reply& reply) {
  return fmt::format(R"({{"status":{},"answer":{}}})", reply.status, reply.body);
}

bool takes_certificate(std::string_view route) {
  const auto found = std::ranges::find(routes, route, &Route::name);
  return found != routes.end() && found->takes_certificate;
}

Explorer::Explorer(const api::System& system)
    : system_(system), setups_(std::make_shared<Setups>()) {}

Reply Explorer::answer(std::string_view route, std::string_view request, const Limits& limits,
                       const Tell& tell) const {
  const auto found = std::ranges::find(routes, route, &Route::name);
  if (found == routes.end()) return refusal(404, "there is no such page");
  try {
    Json body = Json::object();
    const std::string limit = base::until_limit([&] {
      const Json fields = Json::parse(request, nullptr, false);
      if (!fields.is_object()) throw InputError("the body must be a JSON object");
      text_in(fields, "page");
      if (found->answer == nullptr) return;
      Limits own = limits;
      own.seconds = number_in(fields, "seconds", limits.seconds, longest_seconds);
      if (tell)
        own.progress = [&](const Progress& now) {
          tell(text_of({{"seconds", now.seconds}, {"nodes", now.nodes}, {"stage", now.stage}}));
        };
      on_large_stack([&] {
        base::Budget budget(own);
        budget.check();
        body = found->answer({fields, *setups_, system_, budget, tell});
      });
    });
    if (!limit.empty()) body["limit"] = limit;
    if (const Json none = ""; body.value("limit", Json()) == none) body["limit"] = nullptr;
    return {200, text_of(body)};
  } catch (const InputError& error) {
    return refusal(400, in_page_words(error.what()));
  } catch (const std::exception& fault) {
    return refusal(500, fault.what());
  }
}

Ticket ticket_of(std::string_view route, std::string_view request) {
  const auto found = std::ranges::find(routes, route, &Route::name);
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
