#include "explorer/explorer.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "base/machine.hpp"
#include "explorer/answers.hpp"

namespace snortlab::explorer {
namespace {

constexpr std::size_t longest_page_name = 64;
constexpr double longest_seconds = 3600;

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
    {"margins", about_position<margins_answer>, true},
    {"line", about_position<line_answer>, true},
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

Explorer::Explorer() : setups_(std::make_shared<Setups>()) {}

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
        body = found->answer({fields, *setups_, budget, tell});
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
