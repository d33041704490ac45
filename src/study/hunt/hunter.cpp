#include "hunt/hunter.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

#include "formats/lines.hpp"

namespace snortlab::hunts {
namespace {

using query::Rational;

/// What making a board costs, in nodes.
constexpr std::uint64_t effort_of_a_try = 200;
/// A board may take this share of all effort so far, so harder boards come within reach as the
/// hunt goes on, and none holds it up.
constexpr std::uint64_t effort_for_each_node = 1000;
constexpr std::uint64_t least_node_limit = 4000;
constexpr int most_repeats = 20'000;
constexpr std::size_t bytes_for_each_seen = 48;
constexpr std::size_t most_bytes_seen = std::size_t{256} << 20;
constexpr std::size_t bytes_of_niches = std::size_t{4} << 20;
constexpr std::size_t least_worker_bytes = std::size_t{4} << 20;
constexpr double seconds_between_commits = 1;

int largest_of(const Quest& quest) {
  int size = query::largest_listed;
  while (!quest.sizes[size]) --size;
  return size;
}

double as_real(Rational number) {
  return static_cast<double>(number.numerator) / static_cast<double>(number.denominator);
}

/// Nothing if the filter refuses the board, or if either is unknown.
std::optional<Rational> score_of(const query::Record& record, query::Row& row) {
  if (record.matches != true || !row.fill(record)) return std::nullopt;
  return row.cells()[0]->number;
}

}  // namespace

const Scored* Standing::best() const {
  const Scored* best = nullptr;
  for (const auto& [size, record] : records)
    if (best == nullptr || record.score > best->score) best = &record;
  return best;
}

Hunter::Hunter(const Quest& quest, base::Budget& budget)
    : quest_(quest),
      budget_(budget),
      largest_(largest_of(quest)),
      breeder_(quest.ground, largest_, quest.method.keeps_symmetry),
      memory_(budget, bytes_of_niches + std::min(budget.memory_left() / 8, most_bytes_seen)) {}

void Hunter::start_from(const graph::MarkedGraph& board) {
  try {
    start_ = breeder_.adopted(board);
  } catch (const InputError& fault) {
    throw InputError(fmt::format("the board to start from {}", fault.what()));
  }
}

void Hunter::recall(std::string_view records) {
  query::Record record;
  query::Row row(quest_.plan, budget_);
  Random random(quest_.seed);
  while (!records.empty()) {
    budget_.check();
    const std::string_view line = formats::take_line(records);
    read_record(line, record, quest_.plan);
    const query::Item item(line.substr(0, line.find('\t')), false);
    // A family's member has an n and a k of its own.
    if (!record.unknown.empty() || item.n || item.k != 0) continue;
    std::optional<Candidate> board;
    try {
      board = breeder_.adopted(item.build(budget_));
    } catch (const InputError&) {
      continue;
    }
    // The board's own names would differ from the candidate's.
    const auto is_name = [](query::Field field) {
      return query::info(field).method == query::Method::names;
    };
    if (board->item != item.graph && std::ranges::any_of(quest_.plan.stored, is_name)) continue;
    const std::lock_guard lock(mutex_);
    if (!is_new(*board)) continue;
    ++standing_.from_store;
    effort_ += effort_of_a_try;
    offer(std::move(*board), score_of(record, row), effort_of_a_try, random);
  }
}

void Hunter::run() {
  const std::size_t workers =
      std::clamp<std::size_t>(budget_.memory_left() / least_worker_bytes, 1, budget_.threads());
  const std::size_t share = std::max<std::size_t>(budget_.memory_left() / workers, 1);
  budget_.run_workers(static_cast<int>(workers), [&](int lane) { work(lane, share); });
}

Standing Hunter::standing() const {
  const std::lock_guard lock(mutex_);
  return standing_;
}

void Hunter::work(int lane, std::size_t memory_bytes) {
  Random random(cgt::mix(quest_.seed) + lane);
  query::Evaluator evaluator(quest_.plan, budget_, memory_bytes);
  query::Record record;
  query::Row row(quest_.plan, budget_);
  std::string records;
  double last_commit = budget_.seconds();
  const auto commit = [&] {
    if (!records.empty()) quest_.keep(records);
    records.clear();
    last_commit = budget_.seconds();
  };
  try {
    for (auto trial = next_trial(random); trial; trial = next_trial(random)) {
      evaluator.evaluate(query::Item(trial->board.item, false), record, trial->most_nodes);
      if (quest_.keep && record.unknown.empty())
        append_record(records, trial->board.item, record, quest_.plan);
      const auto score = score_of(record, row);
      {
        const std::lock_guard lock(mutex_);
        const std::uint64_t effort = effort_of_a_try + evaluator.nodes();
        effort_ += effort;
        if (trial->parent != nullptr) trial->parent->spent += effort;
        ++standing_.tried;
        if (!score && record.matches != false) ++standing_.unknown;
        if (record.unknown.empty()) offer(std::move(trial->board), score, effort, random);
      }
      if (budget_.seconds() > last_commit + seconds_between_commits) commit();
    }
  } catch (const LimitReached&) {
    const bool is_over = budget_.exhausted();
    commit();
    if (!is_over) throw;
  }
  commit();
}

std::optional<Hunter::Trial> Hunter::next_trial(Random& random) {
  for (int repeats = 0; repeats < most_repeats; ++repeats) {
    budget_.check();
    std::unique_lock lock(mutex_);
    if (quest_.most_tries != 0 && started_ >= quest_.most_tries) break;
    std::optional<Candidate> board = std::exchange(start_, {});
    Trial trial{.most_nodes = board ? UINT64_MAX
                                    : std::max(least_node_limit, effort_ / effort_for_each_node)};
    if (!board) trial.parent = choose_parent(random);
    if (trial.parent != nullptr) {
      board = trial.parent->board;
      trial.parent->spent += effort_of_a_try;
    }
    lock.unlock();

    if (trial.parent != nullptr) {
      // Once the boards nearby are known, it goes further.
      for (int changes = 1 + below(random, 2 + std::min(repeats, 20) / 4); board && changes > 0;
           --changes)
        board = breeder_.varied(*board, random);
    } else if (!board) {
      board = breeder_.grown(1 + below(random, largest_), random);
    }

    lock.lock();
    if (!board || (quest_.most_tries != 0 && started_ >= quest_.most_tries) || !is_new(*board))
      continue;
    ++started_;
    trial.board = std::move(*board);
    return trial;
  }
  return std::nullopt;
}

/// Null now and then, for a fresh board.
Hunter::Niche* Hunter::choose_parent(Random& random) {
  constexpr int fresh_one_in = 200;
  constexpr int rivals_in_score = 8;
  constexpr int rivals_in_cost = 3;
  constexpr std::uint64_t boards_foreseen = 8;
  if (below(random, std::min<std::size_t>(listed_.size() + 1, fresh_one_in)) == 0) return nullptr;
  const auto any = [&] { return listed_[below(random, listed_.size())]; };
  // Two rounds: the best score among a few, and of such winners the one that has cost least.
  const auto promising = [&] {
    Niche* best = any();
    for (int rivals = below(random, rivals_in_score); rivals > 0; --rivals)
      if (Niche* const rival = any(); rival->score > best->score) best = rival;
    return best;
  };
  const auto cost = [&](const Niche* niche) {
    constexpr std::uint64_t weight_of_other_sizes = 4;
    return (niche->spent + boards_foreseen * niche->effort) *
           (quest_.sizes[niche->board.size()] ? 1 : weight_of_other_sizes);
  };
  Niche* cheapest = promising();
  for (int rivals = rivals_in_cost; rivals > 0; --rivals)
    if (Niche* const rival = promising(); cost(rival) < cost(cheapest)) cheapest = rival;
  return cheapest;
}

bool Hunter::is_new(const Candidate& board) {
  if (bytes_of_niches + seen_.size() * bytes_for_each_seen > memory_.bytes()) seen_ = {};
  std::uint64_t hash = 0;
  for (const char c : board.item) hash = cgt::mix(hash + static_cast<unsigned char>(c));
  return seen_.insert(hash).second;
}

void Hunter::offer(Candidate board, std::optional<Rational> score, std::uint64_t effort,
                   Random& random) {
  if (score && quest_.sizes[board.size()]) {
    const auto [entry, is_first] = standing_.records.try_emplace(board.size());
    if (is_first || *score > entry->second.score) entry->second = {board.item, *score};
  }
  const bool by_kind = quest_.method.by_kind;
  const auto symmetry = static_cast<int>(std::bit_width(board.variety() - 1U));
  const auto [entry, is_first] = niches_.try_emplace(
      {board.size(), by_kind ? board.max_degree() : 0, by_kind ? symmetry : 0, score.has_value()});
  Niche& niche = entry->second;
  if (is_first) listed_.push_back(&niche);
  // An equal board takes the place too, so that the hunt drifts where scores are level.
  if (score && niche.score && score < niche.score) {
    constexpr int steps = 1 << 20;
    const double loss = as_real(*niche.score) - as_real(*score);
    if (quest_.method.warmth == 0 ||
        below(random, steps) >= steps * std::exp(-loss / quest_.method.warmth))
      return;
  }
  if (score > niche.score) niche.spent /= 2;
  niche.board = std::move(board);
  niche.score = score;
  niche.effort = effort;
}

}  // namespace snortlab::hunts
