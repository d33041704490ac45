#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace snortlab::base {

bool is_space(char c);
std::string_view trim(std::string_view text);
/// Lowers ASCII letters only.
std::string lower(std::string_view text);
/// Keeps empty parts.
std::vector<std::string_view> split(std::string_view text, char separator);
/// Splits at white space.
std::vector<std::string_view> words(std::string_view text);

/// The value of a run of digits, saturating at the largest int64. Empty for any other text.
std::optional<std::int64_t> whole_number(std::string_view text);
/// The value of text such as "-1.5", "2e-3" or "inf", whatever the locale. Empty for any other.
std::optional<double> real_number(std::string_view text);

bool is_utf8(std::string_view text);

struct Character {
  char32_t code;
  std::string_view bytes;
};
/// The code of a byte that is no part of a UTF-8 character.
inline constexpr char32_t malformed = 0x110000;
std::vector<Character> characters(std::string_view text);
/// Whether it has no width, as a soft hyphen or a mark of byte order.
bool is_invisible(char32_t code);

/// The user's text, safe on one line of a terminal and in XML: controls are spelled out as `\x9b`.
std::string printable(std::string_view text);
/// The same for a message: in quotes, shortened, and with invisible characters spelled out too.
std::string quote(std::string_view text);

/// Up to three of `names` that are closest to `text` by edit distance, quoted and joined by commas.
std::string nearest(std::string_view text, std::span<const std::string> names);

/// "1,234,567".
std::string with_commas(std::uint64_t number);
/// "1 vertex", "2,000 vertices".
std::string counted(std::uint64_t count, std::string_view one, std::string_view many);
/// "512 MB", "1.5 GB", in powers of 1,024.
std::string memory_text(std::size_t bytes);

}  // namespace snortlab::base
