// Every result as JSON. It is one file because the library is slow to compile.
#include <nlohmann/json.hpp>

#include "portable/certificate.hpp"
#include "portable/json_line.hpp"
#include "snortlab/explain.hpp"
#include "snortlab/hunt.hpp"
#include "snortlab/play.hpp"
#include "snortlab/proof.hpp"
#include "snortlab/solve.hpp"
#include "snortlab/value.hpp"

namespace snortlab {
namespace {

using Json = nlohmann::ordered_json;

// Results leave empty what is unknown, and JSON has null for it.
Json or_null(const std::string& text) { return text.empty() ? Json() : Json(text); }
Json or_null(std::optional<Outcome> outcome) {
  return outcome ? Json(std::string(1, letter(*outcome))) : Json();
}
Json or_null(const std::optional<Dyadic>& number) {
  return number ? Json(number->to_string()) : Json();
}
template <class T>
Json or_null(const std::optional<T>& value) {
  return value ? Json(*value) : Json();
}

std::string line_of(const Json& object) {
  return object.dump(-1, ' ', false, Json::error_handler_t::replace);
}

/// A result has no vertices if a limit came before its board was whole.
template <class Result>
Json size_or_null(const Result& result, std::size_t size) {
  return result.vertices == 0 && !result.limit.empty() ? Json() : Json(size);
}

/// The fields that close the result of every search.
template <class Result>
std::string line_with_effort(Json object, const Result& result) {
  object.update(
      {{"limit", or_null(result.limit)}, {"nodes", result.nodes}, {"seconds", result.seconds}});
  return line_of(object);
}

Json json_of(const FirstMove& first) {
  Json refutations = first.refutations ? Json::array() : Json();
  if (first.refutations)
    for (const auto& [move, reply] : *first.refutations)
      refutations.push_back({{"move", move}, {"reply", reply}});
  return {{"wins", or_null(first.wins)},
          {"move", or_null(first.move)},
          {"winning_moves", or_null(first.winning_moves)},
          {"refutations", refutations},
          {"line", or_null(first.line)}};
}

Json json_of(const GreedyResult& result) {
  return {{"wins", or_null(result.wins)},
          {"move", or_null(result.move)},
          {"winning_moves", nullptr},
          {"line", or_null(result.line)},
          {"wins_with_best_ties", or_null(result.wins_with_best_ties)}};
}

Json json_of(const ValueSummary& summary) {
  return {{"value", summary.abridged ? Json() : or_null(summary.text)},
          {"abridged", summary.abridged ? Json(summary.text) : Json()},
          {"outcome", or_null(summary.outcome)},
          {"temperature", or_null(summary.temperature)},
          {"mean", or_null(summary.mean)},
          {"left_stop", or_null(summary.left_stop)},
          {"right_stop", or_null(summary.right_stop)},
          {"size", or_null(summary.size)}};
}

Json json_of(const Thermograph::Point& corner) {
  return {{"temperature", corner.temperature.to_string()}, {"value", corner.value.to_string()}};
}

Json json_of(const MoveValue& move) {
  Json entry{{"move", move.move}, {"wins", or_null(move.wins)}, {"margin", or_null(move.margin)}};
  entry.update(json_of(move.value));
  entry["dominated"] = or_null(move.dominated);
  entry["dominated_by"] = or_null(move.dominated_by);
  return entry;
}

void add_gap(Json& object, const auto& members) {
  if (members.gap) object["gap"] = {{"from", members.gap->first}, {"step", members.gap->second}};
}

/// Its values of n and k, and its class.
Json members_of(const FamilyCase& one) {
  const auto if_proved = [&](int number) { return one.outcome ? Json(number) : Json(); };
  Json object{{"from", one.from},
              {"step", one.step},
              {"outcome", or_null(one.outcome)},
              {"n0", if_proved(one.n0)}};
  if (one.k_from > 0)
    object["k"] = {{"from", one.k_from}, {"step", one.k_step}, {"k0", if_proved(one.k0)}};
  add_gap(object, one);
  return object;
}

Json json_of(const FamilyCase& one) {
  const auto if_proved = [&](auto number) { return one.recipe.empty() ? Json() : Json(number); };
  Json object = members_of(one);
  object.update({{"window", if_proved(one.window)},
                 {"first_move", or_null(one.first_move)},
                 {"isometry", or_null(one.isometry)},
                 {"recipe", or_null(one.recipe)},
                 {"positions", if_proved(one.positions)}});
  return object;
}

Json json_of(const MemberBounds& bounds) {
  Json object{{"from", bounds.from},
              {"step", bounds.step},
              {"least", bounds.least.to_string()},
              {"greatest", bounds.greatest.to_string()}};
  if (bounds.k_from > 0) object["k"] = {{"from", bounds.k_from}, {"step", bounds.k_step}};
  add_gap(object, bounds);
  return object;
}

Json json_of(const MemberOutcome& member) {
  Json object;
  if (member.n > 0) object["n"] = member.n;
  if (member.k > 0) object["k"] = member.k;
  object["outcome"] = or_null(member.outcome);
  return object;
}

Json json_of(const OpenCase& open) {
  const FamilyCase& one = open.subject;
  Json object{{"from", one.from}, {"step", one.step}};
  if (one.k_from > 0) object["k"] = {{"from", one.k_from}, {"step", one.k_step}};
  add_gap(object, one);
  object["members"] = Json::array();
  for (const MemberOutcome& member : open.members) object["members"].push_back(json_of(member));
  object.update({{"conjecture", or_null(open.conjecture)},
                 {"nearest_miss", or_null(open.nearest_miss)},
                 {"advice", or_null(open.advice)}});
  return object;
}

Json json_of(const PaperStatement& statement) {
  return {{"name", statement.name},
          {"board", statement.board},
          {"verified", statement.verified},
          {"range", or_null(statement.range)},
          {"detail", statement.detail}};
}

Json json_of(const Find& find) {
  return {{"graph6", find.graph6},
          {"board", find.board},
          {"score", find.score},
          {"vertices", find.vertices},
          {"edges", find.edges}};
}

template <class Item>
Json json_of(const std::vector<Item>& items) {
  Json list = Json::array();
  for (const Item& item : items) list.push_back(json_of(item));
  return list;
}

/// For a proof or a verdict on a family.
void add_unusual_members(Json& object, const auto& result) {
  object["exceptions"] = json_of(result.exceptions);
  if (!result.left_out.empty()) object["left_out"] = result.left_out;
}

void add_bounds(Json& object, const auto& result) {
  if (result.temperatures.empty()) return;
  object["temperatures"] = json_of(result.temperatures);
  if (!result.means.empty()) object["means"] = json_of(result.means);
  if (!result.left_out.empty()) object["left_out"] = result.left_out;
}

std::string_view name_of(std::partial_ordering relation) {
  if (relation == std::partial_ordering::unordered) return "confused";
  return std::is_eq(relation) ? "equal" : std::is_lt(relation) ? "less" : "greater";
}

}  // namespace

std::string api::json_line(const JsonFields& fields) {
  Json object;
  for (const auto& [name, value] : fields) {
    if (const auto* truth = std::get_if<std::optional<bool>>(&value))
      object[name] = or_null(*truth);
    if (const auto* text = std::get_if<std::string_view>(&value)) object[name] = *text;
    if (const auto* list = std::get_if<std::vector<std::string>>(&value)) object[name] = *list;
  }
  return line_of(object);
}

std::string to_json(const Solution& solution) {
  const auto start = [&](Player player, const FirstMove& first) {
    return solution.first == opponent(player) ? Json() : json_of(first);
  };
  return line_with_effort({{"outcome", or_null(solution.outcome)},
                           {"vertices", size_or_null(solution, solution.vertices)},
                           {"edges", size_or_null(solution, solution.edges)},
                           {"left_first", start(Player::left, solution.left_first)},
                           {"right_first", start(Player::right, solution.right_first)},
                           {"method", solution.method},
                           {"reason", or_null(solution.reason)}},
                          solution);
}

std::string to_json(const GreedyReport& report) {
  // Two wins prove the class. A loss by greedy play proves nothing about it.
  const bool both_win = report.left_first.wins == true && report.right_first.wins == true;
  return line_with_effort({{"outcome", both_win ? Json("N") : Json()},
                           {"vertices", size_or_null(report, report.vertices)},
                           {"edges", size_or_null(report, report.edges)},
                           {"left_first", json_of(report.left_first)},
                           {"right_first", json_of(report.right_first)},
                           {"method", "greedy"}},
                          report);
}

std::string to_json(const Hunt& hunt) {
  Json object = json_of(hunt.best.value_or(Find()));
  if (!hunt.best)
    for (Json& field : object) field = nullptr;
  object.update({{"tried", hunt.tried},
                 {"unknown", hunt.unknown},
                 {"from_store", hunt.from_store},
                 {"by_size", json_of(hunt.by_size)},
                 {"limit", or_null(hunt.limit)},
                 {"seconds", hunt.seconds}});
  return line_of(object);
}

std::string to_json(const Valuation& valuation) {
  Json object = json_of(valuation);
  const char* const form = valuation.reduced ? "reduced" : "canonical";
  object["form"] = valuation.game ? Json(form) : Json();
  object.update(
      {{"vertices", size_or_null(valuation, valuation.vertices)},
       {"edges", size_or_null(valuation, valuation.edges)},
       {"left_moves", valuation.left_moves ? json_of(*valuation.left_moves) : Json()},
       {"right_moves", valuation.right_moves ? json_of(*valuation.right_moves) : Json()}});
  if (const auto bounds = valuation.temperature_bounds) {
    object["temperature_bounds"] = {bounds->first.to_string(), bounds->second.to_string()};
    object["thermograph"] = valuation.thermograph
                                ? Json{{"left_wall", json_of(valuation.thermograph->left_wall)},
                                       {"right_wall", json_of(valuation.thermograph->right_wall)}}
                                : Json();
  }
  return line_with_effort(std::move(object), valuation);
}

std::string to_json(const Calculation& calculation) {
  Json object = json_of(calculation);
  object.update({{"holds", or_null(calculation.holds)},
                 {"relation", calculation.relation ? Json(name_of(*calculation.relation)) : Json()},
                 {"limit", or_null(calculation.limit)}});
  return line_of(object);
}

std::string to_json(const Proof& proof) {
  Json object{{"proved", proof.proved}, {"outcome", or_null(proof.outcome)}};
  if (!proof.cases.empty()) {
    object["cases"] = json_of(proof.cases);
    add_unusual_members(object, proof);
  }
  if (!proof.open.empty()) object["open"] = json_of(proof.open);
  add_bounds(object, proof);
  object["method"] = or_null(proof.method);
  object["claim"] = or_null(proof.claim);
  object["explanation"] = or_null(proof.explanation);
  object["refutation"] = or_null(proof.refutation);
  return line_with_effort(std::move(object), proof);
}

std::string to_json(const Verdict& verdict) {
  const bool known = verdict.kind != Verdict::Kind::unknown;
  Json object{{"file", or_null(verdict.file)},
              {"valid", known ? Json(verdict.kind == Verdict::Kind::valid) : Json()},
              {"status", api::status_of(verdict)},
              {"claim", or_null(verdict.claim)},
              {"outcome", or_null(verdict.outcome)},
              {"reason", or_null(verdict.reason)}};
  for (const FamilyCase& one : verdict.cases) object["cases"].push_back(members_of(one));
  if (!verdict.cases.empty()) add_unusual_members(object, verdict);
  add_bounds(object, verdict);
  return line_of(object);
}

std::string to_json(const Explanation& explanation) {
  return line_of({{"claim", or_null(explanation.claim)},
                  {"positions", or_null(explanation.positions)},
                  {"shown", explanation.shown},
                  {"refutation", or_null(explanation.refutation)},
                  {"limit", or_null(explanation.limit)}});
}

std::string to_json(const PaperReport& report) {
  return line_of({{"statements", json_of(report.statements)}, {"misprints", report.misprints}});
}

std::string to_json(const AtlasEntry& entry) {
  Json object{{"format", 1},
              {"family", entry.subject.family},
              {"parity", entry.subject.parity == Parity::odd ? "odd" : "even"}};
  object.update(json_of(entry.result));
  object["small"] = json_of(entry.small);
  object["limit"] = or_null(entry.limit);
  return line_of(object);
}

}  // namespace snortlab
