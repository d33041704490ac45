#include "query/evaluator.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <limits>
#include <utility>

#include "base/text.hpp"
#include "cgt/parser.hpp"
#include "cgt/printer.hpp"
#include "decide/decider.hpp"
#include "decide/heat.hpp"
#include "graph/graph6.hpp"
#include "pairing/finder.hpp"
#include "query/invariants.hpp"
#include "team/turns.hpp"

namespace snortlab::query {
namespace {

constexpr double for_ever = std::numeric_limits<double>::infinity();

/// A limit that neither more time nor more memory would lift.
class FixedLimit : public LimitReached {
 public:
  using LimitReached::LimitReached;
};

cgt::Precision precision_of(Field field) {
  return field == Field::reduced ? cgt::Precision::reduced : cgt::Precision::exact;
}

}  // namespace

Evaluator::Evaluator(const Plan& plan, base::Budget& run, std::size_t memory_bytes)
    : plan_(plan), run_(run), search_bytes_(memory_bytes) {
  if (!plan.needs(Method::summary) && !plan.needs(Method::value) && !plan.needs(Method::reduced))
    return;
  if (plan.needs(Method::search) || plan.needs(Method::moves) || !needs_form()) search_bytes_ /= 2;
  values_.emplace(run, search_bytes_);
}

void Evaluator::evaluate(const Item& item, Record& record, std::uint64_t most_nodes) {
  most_nodes_ = most_nodes;
  item_ = &item;
  record_ = &record;
  record.clear();
  budget_.reset();
  board_.reset();
  solved_.reset();
  value_failed_ = {};
  form_is_slow_ = false;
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

std::optional<cgt::Order> Evaluator::compare_value(Field field, const std::string& game) {
  std::optional<cgt::Order> order;
  attempt([&] {
    const cgt::Value value = solved(precision_of(field), budget()).value;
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
    case Method::summary:
      return compute_summary(field);
    case Method::value:
    case Method::reduced:
      return compute_value_text(field);
    case Method::moves:
      return compute_moves();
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

bool Evaluator::needs_form() const {
  return plan_.needs(Method::value) || plan_.needs(Method::reduced);
}

/// Forms have the first turn, since what they learn from one board serves the next.
void Evaluator::compute_summary(Field field) {
  const auto by_form = [&](base::Budget& clock) {
    const values::Summary& found = summary(clock);
    set(Field::left_stop, found.left_stop);
    set(Field::right_stop, found.right_stop);
    set(Field::temperature, found.temperature);
    set(Field::mean, found.mean);
  };
  if (needs_form() || board_to_search().graph.size() <= decide::easy_for_forms)
    return by_form(budget());
  if (!std::exchange(form_is_slow_, true)) {
    team::Turns turns(budget());
    const auto turn =
        turns.take_if_it_fits(plan_.shortcuts.nodes_before_walls, [&] { by_form(turns.budget()); });
    if (turn == team::Turn::finished) return;
  }

  base::Budget share(budget(), 1, 0, search_bytes_);
  if (field == Field::left_stop || field == Field::right_stop) {
    const game::Position position(board());
    decide::Searches searches(position, share);
    const auto [left, right] = decide::stops(position, searches);
    set(Field::left_stop, left);
    return set(Field::right_stop, right);
  }
  decide::Heat heat;
  decide::find_heat(board(), share, heat, {.nodes_for_walls = 0, .shelf = &shelf_});
  set(Field::temperature, heat.least);
  set(Field::mean, *heat.mean);
}

void Evaluator::compute_outcome() {
  const Outcome found = outcome();
  const char name = letter(found);
  (*record_)[Field::outcome].set(std::string_view(&name, 1));
  set(Field::left_first, found == Outcome::next || found == Outcome::left ? 1 : 0);
  set(Field::right_first, found == Outcome::next || found == Outcome::right ? 1 : 0);
}

Outcome Evaluator::outcome() {
  if (solved_) {
    // An infinitesimal decides only at a stop of 0.
    const values::Summary& found = solved_->summary;
    if (solved_to_ == cgt::Precision::exact || (found.left_stop != 0 && found.right_stop != 0))
      return found.outcome;
  }
  const bool is_small =
      is_small_ || (plan_.shortcuts.small_graphs && !board_to_search().has_marks() &&
                    small_.assign(board().graph));
  // Without tints the players' roles are alike, so that the class is N or P.
  if (const auto wins = is_small ? first_player_wins(small_) : std::nullopt)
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

void Evaluator::compute_moves() {
  const graph::MarkedGraph& marked = board_to_search();
  const std::vector<std::string> names = items_of(item_->names);
  if (!names.empty() && names.size() != marked.graph.size())
    throw InputError("the names " + base::quote(item_->names) + " do not fit the board");
  base::Budget share(budget(), 1, 0, search_bytes_);
  // On a small board, looking for a pairing takes longer than the search.
  const bool strategies = plan_.shortcuts.strategies && marked.graph.size() > SmallGraph::capacity;
  std::vector<std::string> moves;
  for (const graph::Vertex v :
       decide::Decider(marked, share, {.strategies = strategies}).winning_moves(Player::left))
    moves.push_back(names.empty() ? marked.graph.name(v) : names[v]);
  (*record_)[Field::winning_moves].set(list_of(moves));
}

void Evaluator::compute_value_text(Field field) {
  const cgt::Value value = solved(precision_of(field), budget()).value;
  const std::string text =
      cgt::print_start(values_->store(), value, cgt::Style::text, longest_value + 1, budget());
  if (text.size() > longest_value)
    throw FixedLimit(fmt::format("the value is longer than {} bytes; 'snortlab value' shows it",
                                 base::with_commas(longest_value)));
  (*record_)[field].set(text);
}

void Evaluator::set(Field field, Dyadic number) {
  (*record_)[field].set(Rational{number.numerator(), number.denominator()});
}

base::Budget& Evaluator::budget() {
  if (!budget_) budget_.emplace(run_, 1, plan_.board_seconds).limit_nodes(most_nodes_);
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

const values::StreamSolver::Result& Evaluator::solved(cgt::Precision precision,
                                                      base::Budget& clock) {
  if (solved_ && solved_to_ == precision) return *solved_;
  // The cause is on the record already, and a second try would meet it again.
  bool& failed = value_failed_.at(static_cast<std::size_t>(precision));
  if (std::exchange(failed, true)) throw FixedLimit(record_->unknown);
  solved_.reset();
  solved_to_ = precision;
  solved_ = values_->solve(game::Position(board_to_search()), clock, precision);
  failed = false;
  return *solved_;
}

const values::Summary& Evaluator::summary(base::Budget& clock) {
  const bool reduces = plan_.shortcuts.reduced_forms && !plan_.needs(Method::value);
  if (reduces && !solved(cgt::Precision::reduced, clock).value.is_number()) return solved_->summary;
  return solved(cgt::Precision::exact, clock).summary;
}

}  // namespace snortlab::query
