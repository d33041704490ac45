#include "snortlab/hunt.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "census/store.hpp"
#include "graph/graph6.hpp"
#include "hunt/hunter.hpp"
#include "query/ranges.hpp"

namespace snortlab {
namespace {

constexpr double usual_seconds = 60;

Find find_of(const hunts::Scored& scored) {
  const query::Item item(scored.item, false);
  const graph::Graph graph = item.build(base::unlimited()).graph;
  Find find{(item.is_code ? "g6:" : "") + scored.item,
            graph::to_graph6(graph),
            {},
            graph.size(),
            graph.edge_count()};
  scored.score.append_to(find.score);
  return find;
}

query::Plan plan_for(const HuntOptions& options, base::Budget& budget) {
  if (base::trim(options.maximise).empty())
    throw InputError("say what to look for, as in --maximise 'temperature - max_degree'");
  return {std::vector{query::Expression::score(options.maximise, "--maximise", budget).text()},
          options.where, budget};
}

hunts::Quest quest_for(const HuntOptions& options, const query::Plan& plan) {
  hunts::Quest quest{plan, hunts::Ground::named(options.among), {}, options.seed, options.tries};
  if (options.vertices.empty() && !options.start)
    throw InputError("say how large the boards are to be, as in --vertices 8..20");
  const std::string text = options.vertices.empty() && options.start
                               ? std::to_string(std::clamp<std::size_t>(
                                     options.start->vertex_count(), 1, query::largest_listed))
                               : options.vertices;
  query::Ranges sizes(text, "--vertices", 1, query::largest_listed);
  do {
    quest.sizes.set(sizes.now());
  } while (sizes.advance());
  return quest;
}

class Hunting {
 public:
  Hunting(const HuntOptions& options, const Limits& limits)
      : options_(options), budget_(watched(limits)) {}

  void run() {
    plan_.emplace(plan_for(options_, budget_));
    quest_.emplace(quest_for(options_, *plan_));
    hunts::Hunter& hunter = hunter_.emplace(*quest_, budget_);
    if (options_.start) hunter.start_from(options_.start->marked());
    // The store is opened last, so that bad options leave no new file.
    std::optional<censuses::Store> store;
    if (!options_.store.empty()) {
      store.emplace(options_.store, plan_->settings(), budget_).require(plan_->settings());
      quest_->keep = [&](std::string_view records) { store->add(records); };
      store->for_each([&](std::string_view records) { hunter.recall(records); });
    }
    hunter.run();
  }

  Hunt result(const std::string& limit) {
    const hunts::Standing standing = report();
    Hunt result{.tried = standing.tried,
                .unknown = standing.unknown,
                .from_store = standing.from_store,
                .limit = limit,
                .seconds = budget_.seconds()};
    if (const hunts::Scored* best = standing.best()) result.best = find_of(*best);
    for (const auto& [size, record] : standing.records) result.by_size.push_back(find_of(record));
    return result;
  }

 private:
  /// The budget asks on the calling thread whether it is cancelled, so that is when to report.
  Limits watched(Limits limits) {
    if (limits.seconds == 0) limits.seconds = usual_seconds;
    limits.cancelled = [this, cancelled = limits.cancelled] {
      report();
      return cancelled && cancelled();
    };
    return limits;
  }

  hunts::Standing report() {
    hunts::Standing standing = hunter_ ? hunter_->standing() : hunts::Standing();
    const hunts::Scored* best = standing.best();
    if (best != nullptr && best->item != reported_.item) {
      reported_ = *best;
      if (options_.improved) options_.improved(find_of(reported_));
    }
    std::string stage = base::counted(standing.tried, "board", "boards");
    if (best != nullptr) best->score.append_to(stage += ", best ");
    budget_.set_stage(stage);
    return standing;
  }

  const HuntOptions& options_;
  base::Budget budget_;
  std::optional<query::Plan> plan_;
  std::optional<hunts::Quest> quest_;
  std::optional<hunts::Hunter> hunter_;
  hunts::Scored reported_;
};

}  // namespace

Hunt hunt(const HuntOptions& options, const Limits& limits) {
  Hunting hunting(options, limits);
  return hunting.result(base::until_limit([&] { hunting.run(); }));
}

std::string to_text(const Hunt& hunt) {
  std::string text = "No board with a score was found.\n";
  if (hunt.best)
    text = fmt::format("Best score: {}\nBoard: {}\nSize: {}, {}\n", hunt.best->score,
                       hunt.best->board, base::counted(hunt.best->vertices, "vertex", "vertices"),
                       base::counted(hunt.best->edges, "edge", "edges"));
  if (hunt.by_size.size() > 1) {
    text += "The best found of each size:\n";
    for (const Find& find : hunt.by_size)
      text += fmt::format("  {:>2}  {:<8}  {}\n", find.vertices, find.score, find.board);
  }
  text += fmt::format("{} tried in {:.1f} s", base::counted(hunt.tried, "board", "boards"),
                      hunt.seconds);
  if (hunt.unknown > 0)
    text += fmt::format(", of which {} got no score", base::with_commas(hunt.unknown));
  if (hunt.from_store > 0)
    text += fmt::format("; {} more from the store", base::with_commas(hunt.from_store));
  if (!hunt.limit.empty()) text += "; not finished: " + hunt.limit;
  return text + "\n";
}

}  // namespace snortlab
