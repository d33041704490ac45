#include "base/text.hpp"

#include <fast_float/fast_float.h>
#include <fmt/core.h>
#include <utf8.h>

#include <algorithm>
#include <limits>
#include <numeric>

namespace snortlab::base {
namespace {

constexpr std::size_t longest_quote = 60;

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), std::size_t{0});
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t k = 1; k < row.size(); ++k) {
      const std::size_t replaced = diagonal + (letter == b[k - 1] ? 0 : 1);
      diagonal = row[k];
      row[k] = std::min({replaced, row[k] + 1, row[k - 1] + 1});
    }
  }
  return row.back();
}

/// Whether it would end a line, steer a terminal, turn the text round or spoil XML.
bool is_unprintable(char32_t code) {
  return code < 0x20 || (code >= 0x7F && code < 0xA0) || (code >= 0x2028 && code <= 0x202E) ||
         (code >= 0x2066 && code <= 0x2069) || code == 0xFFFE || code == 0xFFFF ||
         code == malformed;
}

std::string spelled_out(const Character& character) {
  const std::uint32_t code =
      character.code == malformed ? static_cast<unsigned char>(character.bytes[0]) : character.code;
  return code < 0x100 ? fmt::format("\\x{:02x}", code) : fmt::format("\\u{:04x}", code);
}

Character take_character(std::string_view& text) {
  const char* end = text.data();
  const char* const most = end + std::min<std::size_t>(text.size(), 4);
  const bool valid = utf8::find_invalid(end, most) != end;
  const char32_t code = valid ? utf8::unchecked::next(end) : malformed;
  const std::string_view bytes = text.substr(0, valid ? end - text.data() : 1);
  text.remove_prefix(bytes.size());
  return {code, bytes};
}

}  // namespace

bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

std::string_view trim(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

std::string lower(std::string_view text) {
  std::string result(text);
  for (char& c : result)
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  return result;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t at = 0; (at = text.find(separator)) != std::string_view::npos;) {
    parts.push_back(text.substr(0, at));
    text.remove_prefix(at + 1);
  }
  parts.push_back(text);
  return parts;
}

std::vector<std::string_view> words(std::string_view text) {
  std::vector<std::string_view> result;
  for (text = trim(text); !text.empty(); text = trim(text.substr(result.back().size())))
    result.push_back(text.substr(0, std::ranges::find_if(text, is_space) - text.begin()));
  return result;
}

std::optional<std::int64_t> whole_number(std::string_view text) {
  constexpr auto most = std::numeric_limits<std::int64_t>::max();
  if (text.empty()) return std::nullopt;
  std::int64_t number = 0;
  for (const char c : text) {
    if (c < '0' || c > '9') return std::nullopt;
    number = number > (most - 9) / 10 ? most : number * 10 + (c - '0');
  }
  return number;
}

std::optional<double> real_number(std::string_view text) {
  double number = 0;
  const auto [end, error] = fast_float::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return number;
}

bool is_utf8(std::string_view text) { return utf8::is_valid(text.begin(), text.end()); }

std::vector<Character> characters(std::string_view text) {
  std::vector<Character> result;
  while (!text.empty()) result.push_back(take_character(text));
  return result;
}

bool is_invisible(char32_t code) {
  return code == 0xAD || (code >= 0x200B && code <= 0x200F) || code == 0x2060 || code == 0xFEFF;
}

std::string printable(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const Character next = take_character(text);
    result += is_unprintable(next.code) ? spelled_out(next) : next.bytes;
  }
  return result;
}

std::string quote(std::string_view text) {
  std::string result = "'";
  while (!text.empty() && result.size() <= longest_quote) {
    const Character next = take_character(text);
    const bool unseen = is_unprintable(next.code) || is_invisible(next.code) || next.code == 0xA0;
    result += unseen ? spelled_out(next) : next.bytes;
  }
  return result + (text.empty() ? "'" : "...'");
}

std::string nearest(std::string_view text, std::span<const std::string> names) {
  const std::string wanted = lower(text.substr(0, longest_quote));
  std::vector<std::pair<std::size_t, std::size_t>> best;
  for (std::size_t k = 0; k < names.size(); ++k) {
    best.emplace_back(edit_distance(wanted, lower(names[k].substr(0, longest_quote))), k);
    std::ranges::sort(best);
    if (best.size() > 3) best.pop_back();
  }
  std::string result;
  for (const auto& [distance, k] : best)
    if (distance <= best[0].first + 1) result += (result.empty() ? "" : ", ") + quote(names[k]);
  return result;
}

std::string with_commas(std::uint64_t number) {
  std::string digits = std::to_string(number);
  for (std::size_t at = digits.size(); at > 3; at -= 3) digits.insert(at - 3, 1, ',');
  return digits;
}

std::string counted(std::uint64_t count, std::string_view one, std::string_view many) {
  return fmt::format("{} {}", with_commas(count), count == 1 ? one : many);
}

std::string memory_text(std::size_t bytes) {
  const double megabytes = static_cast<double>(bytes) / (1 << 20);
  if (megabytes < 1) return counted(bytes, "byte", "bytes");
  if (megabytes < 1024) return fmt::format("{:.0f} MB", megabytes);
  return fmt::format("{:.1f} GB", megabytes / 1024);
}

}  // namespace snortlab::base
