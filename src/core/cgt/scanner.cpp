#include "cgt/scanner.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "base/text.hpp"
#include "snortlab/errors.hpp"

namespace snortlab::cgt {
namespace {

bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }

bool is_digit(char c) { return c >= '0' && c <= '9'; }

bool starts_character(char c) { return (static_cast<unsigned char>(c) & 0xc0U) != 0x80U; }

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

}  // namespace snortlab::cgt
