#include "snortlab/game.hpp"

#include <bit>

#include "cgt/parser.hpp"
#include "cgt/printer.hpp"
#include "cgt/thermography.hpp"
#include "cgt/walks.hpp"
#include "portable/game_access.hpp"
#include "value/summary.hpp"

namespace snortlab {
namespace {

using api::GameAccess;
using base::no_limits;

Limits on_one_thread(Limits limits) {
  limits.threads = 1;
  return limits;
}

struct Workspace {
  explicit Workspace(const Limits& limits) : budget(on_one_thread(limits)) {}
  cgt::Value load(const Game& game) { return GameAccess::load(game, store); }
  std::vector<cgt::Value> load(const std::vector<Game>& games) {
    std::vector<cgt::Value> values;
    values.reserve(games.size());
    for (const Game& game : games) values.push_back(load(game));
    return values;
  }
  [[nodiscard]] Game keep(cgt::Value value) const { return GameAccess::keep(store, value); }

  base::Budget budget;
  cgt::Store store{budget};
};

cgt::Value unpack(std::uint64_t bits) { return std::bit_cast<cgt::Value>(bits); }

}  // namespace

struct Game::Storage {
  base::Budget budget{no_limits()};
  cgt::Store store{budget};
};

std::vector<Game> GameAccess::keep(const cgt::Store& from, std::span<const cgt::Value> values) {
  const auto storage = std::make_shared<Game::Storage>();
  std::vector<Game> games;
  for (const cgt::Value copy : cgt::copy(from, values, storage->store))
    games.push_back({storage, copy.bits()});
  return games;
}

cgt::Value GameAccess::load(const Game& game, cgt::Store& to) {
  return cgt::copy(game.storage_->store, unpack(game.value_), to);
}

cgt::Style api::style_of(Notation notation) {
  if (notation == Notation::cgsuite || notation == Notation::cgsuite_shared)
    return cgt::Style::cgsuite;
  return notation == Notation::latex ? cgt::Style::latex : cgt::Style::text;
}

std::string api::write_value(const cgt::Store& store, cgt::Value g, Notation notation,
                             base::Budget& budget) {
  return (has_shared_parts(notation) ? cgt::print_shared : cgt::print)(store, g, style_of(notation),
                                                                       budget);
}

Game::Game() : Game(Dyadic()) {}

Game::Game(Dyadic number)
    : storage_(std::make_shared<Storage>()), value_(storage_->store.number(number).bits()) {}

Game Game::parse(std::string_view text, const Limits& limits) {
  Workspace work(limits);
  return work.keep(cgt::parse(work.store, text));
}

Game Game::from_options(const std::vector<Game>& left, const std::vector<Game>& right,
                        const Limits& limits) {
  Workspace work(limits);
  return work.keep(work.store.make(work.load(left), work.load(right)));
}

Game Game::plus(const Game& other, const Limits& limits) const {
  Workspace work(limits);
  return work.keep(work.store.add(work.load(*this), work.load(other)));
}

std::partial_ordering Game::compare(const Game& other, const Limits& limits) const {
  Workspace work(limits);
  return cgt::as_ordering(work.store.compare(work.load(*this), work.load(other)));
}

Game Game::cooled(Dyadic t, const Limits& limits) const {
  Workspace work(limits);
  return work.keep(cgt::cool(work.store, work.load(*this), t));
}

Game Game::reduced(const Limits& limits) const {
  Workspace work(limits);
  return work.keep(cgt::reduce(work.store, work.load(*this)));
}

Game Game::operator-() const { return {storage_, (-unpack(value_)).bits()}; }

bool Game::operator==(const Game& other) const {
  if (storage_ == other.storage_) return value_ == other.value_;
  if (left_stop() != other.left_stop() || right_stop() != other.right_stop()) return false;
  Workspace work(no_limits());
  return work.load(*this) == work.load(other);
}

std::size_t Game::hash() const {
  base::Budget budget(no_limits());
  return cgt::fingerprint(storage_->store, unpack(value_), budget);
}

std::vector<Game> Game::options(Player player) const {
  base::Budget budget(no_limits());
  cgt::OptionOrder order(storage_->store, budget);
  const cgt::Value g = unpack(value_);
  std::vector<Game> games;
  for (const cgt::Value option : player == Player::left ? order.left(g) : order.right(g))
    games.push_back({storage_, option.bits()});
  return games;
}

std::optional<Dyadic> Game::as_number() const { return storage_->store.as_number(unpack(value_)); }

Outcome Game::outcome() const {
  Workspace work(no_limits());
  return values::outcome_of(work.store, work.load(*this));
}

Dyadic Game::left_stop() const { return storage_->store.left_stop(unpack(value_)); }

Dyadic Game::right_stop() const { return storage_->store.right_stop(unpack(value_)); }

Thermograph Game::thermograph(const Limits& limits) const {
  base::Budget budget(on_one_thread(limits));
  return cgt::Thermography(storage_->store, budget).thermograph(unpack(value_));
}

std::int64_t Game::birthday(const Limits& limits) const {
  base::Budget budget(on_one_thread(limits));
  return cgt::birthday(storage_->store, unpack(value_), budget);
}

std::uint64_t Game::size(const Limits& limits) const {
  base::Budget budget(on_one_thread(limits));
  return cgt::node_count(storage_->store, unpack(value_), budget);
}

std::string Game::to_string(Notation notation, const Limits& limits) const {
  base::Budget budget(on_one_thread(limits));
  return api::write_value(storage_->store, unpack(value_), notation, budget);
}

std::string Game::abridged(std::size_t length) const {
  base::Budget budget(no_limits());
  const std::size_t one_more = std::max(length, length + 1);
  const std::string start =
      cgt::print_start(storage_->store, unpack(value_), cgt::Style::text, one_more, budget);
  return start.size() <= length ? start : start.substr(0, length) + "...";
}

}  // namespace snortlab
