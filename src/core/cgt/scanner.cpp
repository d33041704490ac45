#include "cgt/scanner.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <numeric>

#include "base/text.hpp"
#include "snortlab/errors.hpp"

namespace snortlab::cgt {
namespace {

bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }

bool is_digit(char c) { return c >= '0' && c <= '9'; }

bool starts_character(char c) { return (static_cast<unsigned char>(c) & 0xc0U) != 0x80U; }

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

Scanner::Scanner(std::string_view text) : text_(text) {
  constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
  if (text_.starts_with(byte_order_mark)) text_.remove_prefix(byte_order_mark.size());
}

std::size_t Scanner::position() {
  while (at_ < text_.size()) {
    if (base::is_space(text_[at_])) {
      ++at_;
    } else if (text_[at_] == '#') {
      at_ = std::min(text_.find_first_of("\r\n", at_), text_.size());
    } else if (!take_here({"\u00a0"})) {
      break;
    }
  }
  return at_;
}

bool Scanner::take_here(Spellings spellings) {
  for (const std::string_view spelling : spellings) {
    if (at_ < text_.size() && text_[at_] == spelling[0] &&
        text_.substr(at_).starts_with(spelling)) {
      at_ += spelling.size();
      return true;
    }
  }
  return false;
}

bool Scanner::take(Spellings spellings) {
  const std::size_t before = at_;
  position();
  if (take_here(spellings)) return true;
  at_ = before;
  return false;
}

bool Scanner::sees(Spellings spellings) {
  const std::size_t before = at_;
  const bool seen = take(spellings);
  at_ = before;
  return seen;
}

void Scanner::expect(Spellings spellings, std::string_view what) {
  if (!take(spellings)) fail_expecting(what);
}

std::optional<std::int64_t> Scanner::whole_number_here() {
  if (at_ == text_.size() || !is_digit(text_[at_])) return std::nullopt;
  std::int64_t number = 0;
  const auto [end, error] =
      std::from_chars(text_.data() + at_, text_.data() + text_.size(), number);
  if (error != std::errc()) fail_at(at_, "the number is too large: it must be below 2^63");
  at_ = static_cast<std::size_t>(end - text_.data());
  return number;
}

std::string_view Scanner::word() {
  const std::size_t start = position();
  const auto continues = [&](char c) {
    return is_letter(c) || (at_ > start && (is_digit(c) || c == '_'));
  };
  while (at_ < text_.size() && continues(text_[at_])) ++at_;
  return text_.substr(start, at_ - start);
}

std::string_view Scanner::quoted() {
  const std::size_t start = position();
  expect({"\"", "'"}, "text in quotes");
  const std::size_t end = text_.find(text_[start], at_);
  if (end == std::string_view::npos) fail_at(start, "the quote is never closed");
  at_ = end + 1;
  return text_.substr(start + 1, end - start - 1);
}

void Scanner::fail_at(std::size_t position, const std::string& problem) const {
  const std::string_view before = text_.substr(0, position);
  const std::string_view line = before.substr(before.rfind('\n') + 1);
  std::string place = fmt::format("column {}", std::ranges::count_if(line, starts_character) + 1);
  if (base::trim(text_).find('\n') != std::string_view::npos || line.size() < before.size()) {
    place = fmt::format("line {}, {}", std::ranges::count(before, '\n') + 1, place);
  }
  throw InputError(fmt::format("at {} of the expression: {}", place, problem));
}

void Scanner::fail_expecting(std::string_view what) {
  const std::size_t start = position();
  const std::string_view rest = text_.substr(start, text_.find_first_of("\r\n", start) - start);
  fail_at(start,
          fmt::format("expected {}, but found {}", what, at_end() ? "the end" : base::quote(rest)));
}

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
