#include "server/routes.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "server/answers.hpp"

namespace snortlab::server {
namespace {

using Json = nlohmann::json;

struct Route {
  std::string_view name;
  /// Null for a route that only cancels.
  std::string (*answer)(const Question&);
  /// Whether it searches, and so must wait for a slot.
  bool slow;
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

constexpr std::size_t longest_page_name = 64;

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

Ticket ticket_in(const Json& request) {
  const auto change = request.find("change");
  return {text_in(request, "page").substr(0, longest_page_name),
          change != request.end() && change->is_number_integer() ? change->get<std::int64_t>() : 0};
}

std::string object_of(const char* field, std::string_view text) {
  return Json{{field, text}}.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace

Reply refusal(int status, std::string_view cause) { return {status, object_of("error", cause)}; }

std::vector<std::string> Routes::names() {
  std::vector<std::string> all(routes.size());
  std::ranges::transform(routes, all.begin(), [](const Route& route) { return route.name; });
  return all;
}

Reply Routes::answer(std::string_view name, const std::string& body) {
  const Route& route = *std::ranges::find(routes, name, &Route::name);
  try {
    const Json request = Json::parse(body, nullptr, false);
    if (!request.is_object()) throw InputError("the body must be a JSON object");
    const Ticket ticket = ticket_in(request);
    scheduler_.note(ticket);
    if (route.answer == nullptr) return {200, "{}"};

    const auto setup = setups_.get(recipe_in(request));
    Match match = setup->match;
    for (const std::string& move : list_in(request, "moves")) match.play(move);
    if (!route.slow) return {200, route.answer({*setup, match, {}})};
    const Scheduler::Slot slot(scheduler_, ticket);
    return {200, route.answer({*setup, match, slot.limits()})};
  } catch (const InputError& error) {
    return refusal(400, error.what());
  } catch (const LimitReached& limit) {
    return {200, object_of("limit", limit.what())};
  } catch (const std::bad_alloc&) {
    return {200, object_of("limit", "the system ran out of memory")};
  } catch (const std::exception& fault) {
    return refusal(500, fault.what());
  }
}

}  // namespace snortlab::server
