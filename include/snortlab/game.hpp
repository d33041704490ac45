#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "snortlab/dyadic.hpp"
#include "snortlab/errors.hpp"
#include "snortlab/limits.hpp"
#include "snortlab/outcome.hpp"
#include "snortlab/thermograph.hpp"

namespace snortlab {

namespace api {
class GameAccess;
}

enum class Notation : std::uint8_t {
  /// As CGSuite writes it. The length can be exponential in the game's size.
  text,
  /// The same for LaTeX's maths mode.
  latex,
  /// Lines `g1 := ...;` name the parts that occur more than once. The length is linear in the size.
  shared,
  /// As `text` and `shared`, in the form that CGSuite reads: `1+*` for `1*`, `+-(1/2)` for `+-1/2`.
  cgsuite,
  cgsuite_shared,
};

/// The value of a short game, in canonical form. Immutable, cheap to copy, and safe to share
/// between threads. Anything that computes may throw LimitReached.
class Game {
 public:
  /// Zero.
  Game();
  explicit Game(Dyadic number);

  /// Reads any notation, and sums such as "{2|1} + ^*". Throws an InputError that gives the place.
  static Game parse(std::string_view text, const Limits& limits = {});
  /// The value of {left | right}.
  static Game from_options(const std::vector<Game>& left, const std::vector<Game>& right,
                           const Limits& limits = {});

  [[nodiscard]] Game plus(const Game& other, const Limits& limits = {}) const;
  /// Unordered when the games are confused: the first player wins their difference.
  [[nodiscard]] std::partial_ordering compare(const Game& other, const Limits& limits = {}) const;
  /// Each move taxed by t, which is at least 0.
  [[nodiscard]] Game cooled(Dyadic t, const Limits& limits = {}) const;
  /// The reduced canonical form: the simplest game that differs from this by an infinitesimal.
  [[nodiscard]] Game reduced(const Limits& limits = {}) const;

  Game operator-() const;
  friend Game operator+(const Game& g, const Game& h) { return g.plus(h); }
  friend Game operator-(const Game& g, const Game& h) { return g.plus(-h); }
  friend std::partial_ordering operator<=>(const Game& g, const Game& h) { return g.compare(h); }
  bool operator==(const Game& other) const;
  [[nodiscard]] std::size_t hash() const;

  /// The canonical options, in the order they are printed.
  [[nodiscard]] std::vector<Game> left_options() const { return options(Player::left); }
  [[nodiscard]] std::vector<Game> right_options() const { return options(Player::right); }
  [[nodiscard]] std::optional<Dyadic> as_number() const;

  [[nodiscard]] Outcome outcome() const;
  [[nodiscard]] Dyadic left_stop() const;
  [[nodiscard]] Dyadic right_stop() const;
  [[nodiscard]] Thermograph thermograph(const Limits& limits = {}) const;
  [[nodiscard]] Dyadic temperature() const { return thermograph().temperature; }
  [[nodiscard]] Dyadic mean() const { return thermograph().mean; }
  [[nodiscard]] std::int64_t birthday(const Limits& limits = {}) const;
  /// The number of distinct games in the canonical form, itself included. Numbers are not opened.
  [[nodiscard]] std::uint64_t size(const Limits& limits = {}) const;

  /// `parse` reads it back.
  [[nodiscard]] std::string to_string(Notation notation = Notation::text,
                                      const Limits& limits = {}) const;
  /// The text if it has at most `length` characters, and otherwise that many and "...".
  [[nodiscard]] std::string abridged(std::size_t length = 200) const;

 private:
  friend class api::GameAccess;
  struct Storage;

  Game(std::shared_ptr<const Storage> storage, std::uint64_t value)
      : storage_(std::move(storage)), value_(value) {}

  [[nodiscard]] std::vector<Game> options(Player player) const;

  std::shared_ptr<const Storage> storage_;
  std::uint64_t value_;
};

}  // namespace snortlab

template <>
struct std::hash<snortlab::Game> {
  std::size_t operator()(const snortlab::Game& game) const { return game.hash(); }
};
