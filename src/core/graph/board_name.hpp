#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace snortlab::graph {

/// A lattice point beyond one end of a strip: Lj = (0,j), Rj = (n+1,j), and each prime is one
/// column further out.
struct EndVertex {
  bool on_right = false;
  int row = 1;
  int primes = 0;

  /// "R3'".
  [[nodiscard]] std::string name() const;
  [[nodiscard]] int column(int columns) const { return on_right ? columns + 1 + primes : -primes; }
  auto operator<=>(const EndVertex&) const = default;
};

/// A built-in board such as "tri:7,3+R2+R3", or a family of them such as "tri:n,3+R2+R3".
struct BoardName {
  /// "tri", "grid", ...
  std::string kind;
  /// An empty size stands for n.
  std::vector<std::optional<std::int64_t>> sizes;
  /// Sorted.
  std::vector<EndVertex> ends;

  /// Throws InputError. Sizes are checked against their ranges when the board is built.
  static BoardName parse(std::string_view text);

  [[nodiscard]] bool is_family() const;
  /// The member of the family.
  [[nodiscard]] BoardName at(std::int64_t n) const;
  /// The one spelling that the program prints.
  [[nodiscard]] std::string text() const;
  bool operator==(const BoardName&) const = default;
};

}  // namespace snortlab::graph
