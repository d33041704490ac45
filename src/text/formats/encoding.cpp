#include "formats/encoding.hpp"

#include <utility>

#include "snortlab/errors.hpp"

namespace snortlab::formats {
namespace {

using namespace std::string_view_literals;

constexpr char32_t last_code_point = 0x10FFFF;
constexpr bool is_surrogate(char32_t code) { return code >= 0xD800 && code < 0xE000; }

void append_utf8(std::string& text, char32_t code) {
  if (code < 0x80) return text.push_back(static_cast<char>(code));
  const int trailing = 1 + static_cast<int>(code >= 0x800) + static_cast<int>(code >= 0x10000);
  text.push_back(static_cast<char>(0xFF80U >> trailing | code >> (6 * trailing)));
  for (int i = trailing - 1; i >= 0; --i)
    text.push_back(static_cast<char>(0x80U | (code >> (6 * i) & 0x3FU)));
}

struct Encoding {
  std::size_t unit = 1;  // bytes
  bool big_endian = false;
  std::size_t mark = 0;  // bytes
};

/// Without a mark, a zero byte beside the first character shows UTF-16.
Encoding encoding_of(std::string_view start) {
  if (start.starts_with("\xEF\xBB\xBF")) return {1, false, 3};
  if (start.starts_with("\xFF\xFE\0\0"sv)) return {4, false, 4};
  if (start.starts_with("\0\0\xFE\xFF"sv)) return {4, true, 4};
  if (start.starts_with("\xFF\xFE")) return {2, false, 2};
  if (start.starts_with("\xFE\xFF")) return {2, true, 2};
  if (start.size() >= 2 && (start[0] == 0) != (start[1] == 0)) return {2, start[0] == 0, 0};
  return {};
}

class WideDecoder {
 public:
  WideDecoder(Pieces bytes, Encoding encoding) : bytes_(std::move(bytes)), encoding_(encoding) {}

  std::string operator()() {
    std::string text;
    while (text.empty()) {
      const std::string piece = bytes_();
      if (piece.empty() && (filled_ != 0 || high_ != 0)) fail();
      if (piece.empty()) break;
      for (const char byte : piece) take(static_cast<unsigned char>(byte), text);
    }
    return text;
  }

 private:
  void take(char32_t byte, std::string& text) {
    unit_ = encoding_.big_endian ? unit_ << 8 | byte : unit_ | byte << (8 * filled_);
    if (++filled_ < encoding_.unit) return;
    filled_ = 0;
    char32_t code = std::exchange(unit_, 0);
    if (high_ != 0) {
      if (code < 0xDC00 || code >= 0xE000) fail();
      code = 0x10000 + ((std::exchange(high_, 0) - 0xD800) << 10) + (code - 0xDC00);
    } else if (code >= 0xD800 && code < 0xDC00) {
      high_ = code;
      return;
    }
    if (is_surrogate(code) || code > last_code_point) fail();
    append_utf8(text, code);
  }

  [[noreturn]] void fail() const {
    throw InputError("this begins as UTF-" + std::to_string(8 * encoding_.unit) +
                     " text, but is damaged, cut short or not text");
  }

  Pieces bytes_;
  Encoding encoding_;
  char32_t unit_ = 0;
  std::size_t filled_ = 0;
  char32_t high_ = 0;  // the first half of a surrogate pair
};

Pieces with_newlines(Pieces text) {
  return [text = std::move(text), after_return = false]() mutable {
    for (;;) {
      std::string piece = text();
      if (piece.empty() || (!after_return && piece.find('\r') == std::string::npos)) return piece;
      std::string plain;
      for (const char c : piece) {
        if (c != '\n' || !after_return) plain.push_back(c == '\r' ? '\n' : c);
        after_return = c == '\r';
      }
      if (!plain.empty()) return plain;
    }
  };
}

}  // namespace

Pieces decoded(Pieces bytes) {
  std::string start;
  fill_to(2, start, bytes);
  // Text that can have no mark is not held up: a pipe may be waiting for the first answer.
  if (!start.empty() && static_cast<signed char>(start[0]) <= 0) fill_to(4, start, bytes);
  const Encoding encoding = encoding_of(start);
  Pieces text = prefixed(start.substr(encoding.mark), std::move(bytes));
  if (encoding.unit > 1) text = WideDecoder(std::move(text), encoding);
  return with_newlines(std::move(text));
}

std::string from_windows_1252(std::string_view text) {
  // Bytes 0x80 to 0x9F. Every other byte is its own code point.
  constexpr std::u32string_view specials = U"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ";
  static_assert(specials.size() == 0x20);
  std::string result;
  for (const char c : text) {
    const char32_t byte = static_cast<unsigned char>(c);
    append_utf8(result, byte >= 0x80 && byte < 0xA0 ? specials[byte - 0x80] : byte);
  }
  return result;
}

}  // namespace snortlab::formats
