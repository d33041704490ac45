#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace snortlab::graph {

/// A number for n and one for k. A parameter that a family lacks has 0.
using Parameters = std::array<int, 2>;
inline constexpr std::array<char, 2> parameter_letters{'n', 'k'};

/// A number that may depend on the parameters, such as 7, k or n+k-1.
struct Linear {
  std::int64_t constant = 0;
  /// The multiples of n and of k.
  Parameters times{};

  /// Reads a sum or difference of whole numbers, n and k, in lower case and without spaces.
  static std::optional<Linear> parse(std::string_view text);

  [[nodiscard]] bool is_fixed() const { return times == Parameters{}; }
  [[nodiscard]] std::int64_t at(Parameters values) const {
    return constant + std::int64_t{times[0]} * values[0] + std::int64_t{times[1]} * values[1];
  }
  [[nodiscard]] std::string text() const;
  Linear operator+(const Linear& other) const {
    return {constant + other.constant, {times[0] + other.times[0], times[1] + other.times[1]}};
  }
  Linear operator-() const { return {-constant, {-times[0], -times[1]}}; }
  Linear operator-(const Linear& other) const { return *this + -other; }
  auto operator<=>(const Linear&) const = default;
};

/// A lattice point beyond one end of a strip: Lj = (0,j), Rj = (n+1,j), and each prime is one
/// column further out.
struct EndVertex {
  bool on_right = false;
  int row = 1;
  int primes = 0;

  /// Reads "r3'" or "r3p", in lower case. Throws InputError.
  static EndVertex parse(std::string_view text);
  /// "R3'".
  [[nodiscard]] std::string name() const;
  [[nodiscard]] int column(int columns) const { return on_right ? columns + 1 + primes : -primes; }
  auto operator<=>(const EndVertex&) const = default;
};

/// The first `count` end vertices of one end of a row, such as 3R2 or kR2.
struct CountedEnd {
  EndVertex first;
  Linear count;
  auto operator<=>(const CountedEnd&) const = default;
};

/// A built-in board such as "tri:7,3+R2+R3", or one with parameters such as "tri:n,3+kR2".
struct BoardName {
  /// "tri", "grid", ...
  std::string kind;
  /// Each size and each count is a number or one parameter.
  std::vector<Linear> sizes;
  /// Those that are named one by one. Sorted.
  std::vector<EndVertex> ends;
  /// Sorted. No count is 0 or 1, and a row's end that grows has no other end vertex.
  std::vector<CountedEnd> counted;

  /// Throws InputError. Sizes are checked against their ranges when the board is built.
  static BoardName parse(std::string_view text);

  /// Whether it depends on n (0) or on k (1).
  [[nodiscard]] bool has(int parameter) const;
  [[nodiscard]] bool is_family() const { return has(0) || has(1); }
  /// With numbers for the parameters. Throws InputError on a count beyond the limit.
  [[nodiscard]] BoardName at(Parameters values) const;
  /// Named or counted, and sorted. A parameter counts as 1.
  [[nodiscard]] std::vector<EndVertex> all_ends() const;
  /// The one spelling that the program prints.
  [[nodiscard]] std::string text() const;
  bool operator==(const BoardName&) const = default;
};

}  // namespace snortlab::graph
