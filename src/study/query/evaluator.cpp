#include "query/evaluator.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <limits>
#include <utility>

#include "base/text.hpp"
#include "cgt/parser.hpp"
#include "cgt/printer.hpp"
#include "decide/decider.hpp"
#include "graph/graph6.hpp"
#include "pairing/finder.hpp"
#include "query/invariants.hpp"

namespace snortlab::query {
namespace {

constexpr double for_ever = std::numeric_limits<double>::infinity();

/// A limit that neither more time nor more memory would lift.
class FixedLimit : public LimitReached {
 public:
  using LimitReached::LimitReached;
};

}  // namespace

Evaluator::Evaluator(const Plan& plan, base::Budget& run, std::size_t memory_bytes)
    : plan_(plan), run_(run), search_bytes_(memory_bytes) {
  if (!plan.needs(Method::summary) && !plan.needs(Method::value)) return;
  if (plan.needs(Method::search)) search_bytes_ /= 2;
  values_.emplace(run, search_bytes_);
}

void Evaluator::evaluate(const Item& item, Record& record) {
  item_ = &item;
  record_ = &record;
  record.clear();
  budget_.reset();
  board_.reset();
  solved_.reset();
  value_failed_ = false;
  is_small_ = plan_.shortcuts.small_graphs && item.marks.empty() && small_.read(item.graph);
  // A bad line is found out whatever the fields are.
  if (!is_small_) attempt([&] { board(); });

  record.matches = plan_.filter.accepts(*this);
  bool complete = record.matches.has_value();
  if (record.matches != false)
    for (const Field field : plan_.stored)
      if (std::ranges::count(plan_.printed, field) > 0) complete = cell(field).known() && complete;
  if (complete) {
    record.unknown.clear();
  } else if (record.unknown.empty()) {
    record.unknown = "the filter divides by zero, or has a result beyond 63 bits";
    record.tried_seconds = for_ever;
  }
}

template <class Work>
bool Evaluator::attempt(Work work) {
  const auto give_up = [&](const LimitReached& limit, double tried_seconds) {
    if (!record_->unknown.empty() && record_->tried_seconds <= tried_seconds) return;
    record_->unknown = limit.what();
    record_->tried_seconds = tried_seconds;
  };
  try {
    work();
    return true;
  } catch (const FixedLimit& limit) {
    give_up(limit, for_ever);
  } catch (const LimitReached& limit) {
    run_.check();
    give_up(limit, budget().exhausted() ? plan_.board_seconds : 0);
  }
  return false;
}

const Cell& Evaluator::cell(Field field) {
  Cell& cell = (*record_)[field];
  if (cell.state == Cell::State::not_computed && !attempt([&] { compute(field); }))
    cell.state = Cell::State::unknown;
  return cell;
}

std::optional<cgt::Order> Evaluator::compare_value(const std::string& game) {
  std::optional<cgt::Order> order;
  attempt([&] {
    const cgt::Value value = solved().value;
    order = values_->store().compare(value, cgt::parse(values_->store(), game));
  });
  return order;
}

void Evaluator::compute(Field field) {
  switch (info(field).method) {
    case Method::given:
      return;
    case Method::sizes:
      if (field == Field::k) return set(field, item_->k);
      return field == Field::n && item_->n ? set(field, *item_->n) : compute_sizes();
    case Method::names:
      return compute_names(field);
    case Method::connectivity: {
      const Connectivity found = connectivity_of(board().graph);
      set(Field::components, found.components);
      set(Field::connected, found.components == 1 ? 1 : 0);
      return set(Field::bipartite, found.bipartite ? 1 : 0);
    }
    case Method::distances: {
      const Distances found = distances_of(board().graph, budget());
      set(Field::girth, found.girth);
      return set(Field::diameter, found.diameter);
    }
    case Method::search:
      return compute_outcome();
    case Method::pairing:
      return compute_pairing();
    case Method::summary: {
      const values::Summary& summary = solved().summary;
      set(Field::left_stop, summary.left_stop);
      set(Field::right_stop, summary.right_stop);
      set(Field::temperature, summary.temperature);
      return set(Field::mean, summary.mean);
    }
    case Method::value:
      return compute_value_text();
  }
}

void Evaluator::compute_names(Field field) {
  Cell& cell = (*record_)[field];
  const std::string_view text = item_->graph;
  const bool is_graph6 = item_->is_code && !text.starts_with(':');
  if (field == Field::board)
    return cell.set((is_graph6 ? "g6:" : item_->is_code ? "s6:" : "") + std::string(text));
  if (is_graph6) return cell.set(text);
  constexpr graph::Vertex most_vertices = 5000;
  if (board().graph.size() > most_vertices)
    throw FixedLimit(fmt::format("the field graph6 is for up to {} vertices; ask for board",
                                 base::with_commas(most_vertices)));
  cell.set(graph::to_graph6(board().graph));
}

void Evaluator::compute_sizes() {
  const std::int64_t size = is_small_ ? small_.size : std::int64_t{board().graph.size()};
  std::int64_t least = size;
  std::int64_t greatest = 0;
  std::int64_t total = 0;
  for (int v = 0; v < size; ++v) {
    const std::int64_t degree =
        is_small_ ? small_.degree(v) : std::ssize(board_->graph.neighbours(v));
    least = std::min(least, degree);
    greatest = std::max(greatest, degree);
    total += degree;
  }
  set(Field::n, item_->n.value_or(size));
  set(Field::vertices, size);
  set(Field::edges, total / 2);
  set(Field::min_degree, least);
  set(Field::max_degree, greatest);
}

void Evaluator::compute_outcome() {
  const Outcome found = outcome();
  const char name = letter(found);
  (*record_)[Field::outcome].set(std::string_view(&name, 1));
  set(Field::left_first, found == Outcome::next || found == Outcome::left ? 1 : 0);
  set(Field::right_first, found == Outcome::next || found == Outcome::right ? 1 : 0);
}

Outcome Evaluator::outcome() {
  if (solved_) return solved_->summary.outcome;
  // Without tints the players' roles are alike, so that the class is N or P.
  if (const auto wins = is_small_ ? first_player_wins(small_) : std::nullopt)
    return *wins ? Outcome::next : Outcome::previous;
  const graph::MarkedGraph& marked = board_to_search();
  base::Budget share(budget(), 1, 0, search_bytes_);
  return decide::Decider(marked, share,
                         {.strategies = plan_.shortcuts.strategies, .wants_move = false})
      .outcome();
}

void Evaluator::compute_pairing() {
  const auto exists =
      pairing::has_pairing_proof(game::Position(board_to_search()), pairing::thorough, budget());
  if (!exists) throw FixedLimit("no pairing was found, but the search for one was not exhaustive");
  set(Field::pairing, *exists ? 1 : 0);
}

void Evaluator::compute_value_text() {
  const cgt::Value value = solved().value;
  const std::string text =
      cgt::print_start(values_->store(), value, cgt::Style::text, longest_value + 1, budget());
  if (text.size() > longest_value)
    throw FixedLimit(fmt::format("the value is longer than {} bytes; 'snortlab value' shows it",
                                 base::with_commas(longest_value)));
  (*record_)[Field::value].set(text);
}

void Evaluator::set(Field field, Dyadic number) {
  (*record_)[field].set(Rational{number.numerator(), number.denominator()});
}

base::Budget& Evaluator::budget() {
  if (!budget_) budget_.emplace(run_, 1, plan_.board_seconds);
  return *budget_;
}

const graph::MarkedGraph& Evaluator::board() {
  if (!board_) {
    base::Budget share(budget(), 1, 0, search_bytes_);
    graph::MarkedGraph built = item_->build(share);
    budget().reserve(
        graph::bytes_for(built.graph.size(), static_cast<std::int64_t>(built.graph.edge_count())));
    board_ = std::move(built);
  }
  return *board_;
}

const graph::MarkedGraph& Evaluator::board_to_search() {
  if (!plan_.no_search.empty()) throw LimitReached(plan_.no_search);
  return board();
}

const values::StreamSolver::Result& Evaluator::solved() {
  if (solved_) return *solved_;
  // The cause is on the record already, and a second try would meet it again.
  if (std::exchange(value_failed_, true)) throw FixedLimit(record_->unknown);
  return solved_.emplace(values_->solve(game::Position(board_to_search()), budget()));
}

}  // namespace snortlab::query
