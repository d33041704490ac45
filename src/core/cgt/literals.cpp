#include "cgt/literals.hpp"

#include <fmt/core.h>

#include <array>
#include <bit>
#include <numeric>

namespace snortlab::cgt {
namespace {

/// Keeps every literal within `max_depth`.
constexpr int most_ups = 1000;
constexpr int largest_nimber = 1023;

std::int64_t read_whole(Scanner& scanner, std::string_view what) {
  scanner.position();
  const auto number = scanner.whole_number_here();
  if (!number) scanner.fail_expecting(what);
  return *number;
}

Dyadic fraction(Scanner& scanner, std::size_t start, std::int64_t top, std::int64_t bottom) {
  if (bottom == 0) scanner.fail_at(start, "the denominator is 0");
  const std::int64_t common = std::gcd(top, bottom);
  const auto denominator = static_cast<std::uint64_t>(bottom / common);
  if (!std::has_single_bit(denominator)) {
    scanner.fail_at(
        start, fmt::format("{}/{} is not a short game: the denominator must be a power of 2", top,
                           bottom));
  }
  return {top / common, std::countr_zero(denominator)};
}

std::optional<Dyadic> read_unsigned(Scanner& scanner) {
  const std::size_t start = scanner.position();
  if (scanner.take_here({"\\frac{"})) {
    const std::int64_t top = read_whole(scanner, "a numerator");
    scanner.expect({"}{"}, "'}{'");
    const std::int64_t bottom = read_whole(scanner, "a denominator");
    scanner.expect({"}"}, "'}'");
    return fraction(scanner, start, top, bottom);
  }
  const auto top = scanner.whole_number_here();
  if (!top) return std::nullopt;
  if (scanner.take_here({"."}))
    scanner.fail_at(start, "write a fraction such as 3/2, not a decimal");
  if (!scanner.take({"/"})) return *top;
  return fraction(scanner, start, *top, read_whole(scanner, "a denominator"));
}

int checked(Scanner& scanner, std::size_t start, std::int64_t count, int most,
            std::string_view what) {
  if (count > most) scanner.fail_at(start, fmt::format("{} is limited to {}", what, most));
  return static_cast<int>(count);
}

/// Up plus its powers to the nth: {the same for n - 1 | *}.
Value sum_of_up_powers(Store& store, int n) {
  const std::array star{store.up_star({0, 1})};
  Value sum;
  for (int i = 0; i < n; ++i) sum = store.make(std::array{sum}, star);
  return sum;
}

/// Up to the nth: {0 | star less the lower powers}.
Value up_power(Store& store, int n) {
  return store.make(
      std::array{Value{}},
      std::array{store.subtract(store.up_star({0, 1}), sum_of_up_powers(store, n - 1))});
}

/// Reads what follows a first arrow, as if all arrows pointed up.
Value read_arrows(Scanner& scanner, Store& store, std::size_t start, Scanner::Spellings arrow) {
  for (const bool is_power : {true, false}) {
    const std::size_t bracket = scanner.here();
    if (!scanner.take_here({is_power ? "<" : "["})) continue;
    const auto n = scanner.whole_number_here();
    if (n && scanner.take_here({is_power ? ">" : "]"})) {
      if (*n == 0) scanner.fail_at(start, "a power of up must be at least 1");
      const int power = checked(scanner, start, *n, most_ups, "a power of up");
      return is_power ? up_power(store, power) : sum_of_up_powers(store, power);
    }
    scanner.rewind(bracket);
  }
  const auto count = scanner.whole_number_here();
  std::int64_t ups = count.value_or(1);
  while (!count && scanner.take_here(arrow)) ++ups;
  return store.up_star({checked(scanner, start, ups, most_ups, "the number of ups"), 0});
}

std::optional<Value> read_ups(Scanner& scanner, Store& store) {
  const Scanner::Spellings up{"^", "↑", "{\\uparrow}", "\\uparrow"};
  const Scanner::Spellings down{"v", "↓", "{\\downarrow}", "\\downarrow"};
  const std::size_t start = scanner.here();
  if (scanner.take_here(up)) return read_arrows(scanner, store, start, up);
  if (scanner.take_here(down)) return -read_arrows(scanner, store, start, down);
  if (scanner.take_here({"⇑"})) return store.up_star({2, 0});
  if (scanner.take_here({"⇓"})) return store.up_star({-2, 0});
  return std::nullopt;
}

std::optional<Value> read_nimber(Scanner& scanner, Store& store) {
  const std::size_t start = scanner.here();
  if (!scanner.take_here({"*", "∗", "{\\ast}", "\\ast"})) return std::nullopt;
  return store.up_star({0, checked(scanner, start, scanner.whole_number_here().value_or(1),
                                   largest_nimber, "a nimber")});
}

}  // namespace

std::optional<Value> read_literal(Scanner& scanner, Store& store) {
  const std::size_t start = scanner.position();
  const bool negative = scanner.take_here({"-", "−"});
  const auto number = read_unsigned(scanner);
  if (negative && !number) {
    scanner.rewind(start);
    return std::nullopt;
  }
  const auto ups = read_ups(scanner, store);
  const auto nimber = read_nimber(scanner, store);
  if (!number && !ups && !nimber) return std::nullopt;
  const Value size = store.number(number.value_or(0));
  return store.add(negative ? -size : size,
                   store.add(ups.value_or(Value{}), nimber.value_or(Value{})));
}

}  // namespace snortlab::cgt
