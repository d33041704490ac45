#include "formats/bytes.hpp"

#include <iconv.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <memory>
#include <utility>

#include "snortlab/errors.hpp"

namespace snortlab::formats {
namespace {

using namespace std::string_view_literals;

constexpr std::array<std::pair<std::string_view, std::string_view>, 5> byte_order_marks{{
    {"\xEF\xBB\xBF"sv, ""},
    {"\xFF\xFE\0\0"sv, "UTF-32LE"},
    {"\0\0\xFE\xFF"sv, "UTF-32BE"},
    {"\xFF\xFE"sv, "UTF-16LE"},
    {"\xFE\xFF"sv, "UTF-16BE"},
}};

Pieces as_utf8(Pieces bytes, const std::string& encoding) {
  iconv_t opened = iconv_open("UTF-8", encoding.c_str());
  if (reinterpret_cast<std::intptr_t>(opened) == -1)
    throw InputError("this system cannot read " + encoding + "; save the text as UTF-8");
  const std::shared_ptr<void> converter(opened, iconv_close);
  return [=, bytes = std::move(bytes), unread = std::string()]() mutable {
    for (;;) {
      const std::string piece = bytes();
      unread += piece;
      std::string text(3 * unread.size(), '\0');
      char* from = unread.data();
      char* to = text.data();
      std::size_t left = unread.size();
      std::size_t room = text.size();
      // EINVAL is a character whose rest is in the next piece.
      if (iconv(static_cast<iconv_t>(converter.get()), &from, &left, &to, &room) == SIZE_MAX &&
          (errno != EINVAL || piece.empty()))
        throw InputError("this seems to be " + encoding +
                         " text, but is damaged, cut short or not text");
      unread.erase(0, unread.size() - left);
      text.resize(text.size() - room);
      if (!text.empty() || piece.empty()) return text;
    }
  };
}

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

Pieces text_bytes(std::string_view text) {
  return [text]() mutable {
    std::string piece(text.substr(0, std::size_t{1} << 16));
    text.remove_prefix(piece.size());
    return piece;
  };
}

Pieces decoded(Pieces bytes) {
  std::string start;
  // A mark has up to four bytes. But a pipe may be waiting for the answer to a shorter line.
  for (std::string piece; start.size() < 4 && !start.ends_with('\n') && !(piece = bytes()).empty();)
    start += piece;

  std::string encoding;
  const auto mark = std::ranges::find_if(
      byte_order_marks, [&](const auto& row) { return start.starts_with(row.first); });
  if (mark != byte_order_marks.end()) {
    start.erase(0, mark->first.size());
    encoding = mark->second;
  } else if (start.size() >= 2 && (start[0] == 0) != (start[1] == 0)) {
    encoding = start[0] == 0 ? "UTF-16BE" : "UTF-16LE";
  }
  Pieces text = [start = std::move(start), rest = std::move(bytes)]() mutable {
    return start.empty() ? rest() : std::exchange(start, {});
  };
  return with_newlines(encoding.empty() ? std::move(text) : as_utf8(std::move(text), encoding));
}

std::string from_windows_1252(std::string_view text, base::Budget& budget) {
  std::string result;
  const Pieces next = as_utf8(text_bytes(text), "WINDOWS-1252");
  for (std::string piece; !(piece = next()).empty(); budget.step(piece.size())) result += piece;
  return result;
}

}  // namespace snortlab::formats
