#include "formats/bytes.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>
#include <zlib.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <memory>
#include <new>
#include <system_error>
#include <utility>

#include "snortlab/errors.hpp"

namespace snortlab::formats {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t piece_size = std::size_t{1} << 16;

[[noreturn]] void fail_from_errno(const std::string& what) {
  throw InputError(what + ": " + std::generic_category().message(errno));
}

class File {
 public:
  File(const std::string& path, std::function<void()> keep_waiting)
      : descriptor_(path == "-" ? ::dup(STDIN_FILENO) : ::open(path.c_str(), O_RDONLY | O_CLOEXEC)),
        keep_waiting_(std::move(keep_waiting)) {
    if (descriptor_ < 0) fail_from_errno("cannot be opened");
  }
  File(const File&) = delete;
  File& operator=(const File&) = delete;
  ~File() { ::close(descriptor_); }

  std::string read() {
    while (!ended_) {
      wait();
      const auto size = ::read(descriptor_, buffer_.data(), buffer_.size());
      if (size > 0) return {buffer_.data(), static_cast<std::size_t>(size)};
      ended_ = size == 0;
      if (!ended_ && errno != EINTR && errno != EAGAIN) fail_from_errno("cannot be read");
    }
    return {};
  }

 private:
  void wait() const {
    constexpr int milliseconds = 50;
    pollfd request{descriptor_, POLLIN, 0};
    while (::poll(&request, 1, milliseconds) <= 0)
      if (keep_waiting_) keep_waiting_();
  }

  int descriptor_;
  std::function<void()> keep_waiting_;
  std::array<char, piece_size> buffer_{};
  bool ended_ = false;  // A terminal would wait for more after its end of file.
};

class Inflater {
 public:
  explicit Inflater(Pieces source) : source_(std::move(source)) {
    constexpr int gzip_wrapper = 16;
    if (inflateInit2(&stream_, MAX_WBITS + gzip_wrapper) != Z_OK) throw std::bad_alloc();
  }
  Inflater(const Inflater&) = delete;
  Inflater& operator=(const Inflater&) = delete;
  ~Inflater() { inflateEnd(&stream_); }

  std::string read() {
    std::string output(piece_size, '\0');
    stream_.next_out = reinterpret_cast<Bytef*>(output.data());
    stream_.avail_out = piece_size;
    while (stream_.avail_out == piece_size && step()) {
    }
    output.resize(piece_size - stream_.avail_out);
    return output;
  }

 private:
  /// False at the end of the input. A file may hold several members, as `cat a.gz b.gz` makes.
  bool step() {
    if (stream_.avail_in == 0 && !output_pending_) {
      input_ = source_();
      if (input_.empty() && in_member_) throw InputError("the gzip data is cut short");
      if (input_.empty()) return false;
      stream_.next_in = reinterpret_cast<Bytef*>(input_.data());
      stream_.avail_in = static_cast<uInt>(input_.size());
    }
    const int status = inflate(&stream_, Z_NO_FLUSH);
    if (status != Z_OK && status != Z_STREAM_END && status != Z_BUF_ERROR)
      throw InputError("the gzip data is damaged");
    in_member_ = status != Z_STREAM_END;
    output_pending_ = in_member_ && stream_.avail_out == 0;
    if (!in_member_) inflateReset(&stream_);
    return true;
  }

  Pieces source_;
  std::string input_;
  z_stream stream_{};
  bool in_member_ = false;
  bool output_pending_ = false;
};

constexpr std::array<std::pair<std::string_view, std::string_view>, 5> archives{{
    {"PK\x03\x04"sv, "a zip archive or a spreadsheet; unpack it, or save it as CSV"},
    {"\xD0\xCF\x11\xE0"sv, "a spreadsheet; save it as CSV"},
    {"\xFD\x37zX"sv, "compressed with xz; pipe it through xzcat"},
    {"\x28\xB5\x2F\xFD"sv, "compressed with zstd; pipe it through zstdcat"},
    {"BZh9"sv, "compressed with bzip2; pipe it through bzcat"},
}};

}  // namespace

Pieces file_bytes(const std::string& path, std::function<void()> keep_waiting) {
  return [file = std::make_shared<File>(path, std::move(keep_waiting))] { return file->read(); };
}

Pieces text_bytes(std::string_view text) {
  return [text]() mutable {
    std::string piece(text.substr(0, piece_size));
    text.remove_prefix(piece.size());
    return piece;
  };
}

Pieces uncompressed(Pieces bytes) {
  std::string start;
  fill_to(2, start, bytes);
  if (std::ranges::any_of(archives,
                          [&](const auto& archive) { return archive.first.starts_with(start); }))
    fill_to(4, start, bytes);
  for (const auto& [signature, advice] : archives)
    if (start.starts_with(signature)) throw InputError("this is " + std::string(advice));
  const bool gzip = start.starts_with("\x1F\x8B");
  Pieces whole = prefixed(std::move(start), std::move(bytes));
  if (!gzip) return whole;
  return [inflater = std::make_shared<Inflater>(std::move(whole))] { return inflater->read(); };
}

void fill_to(std::size_t size, std::string& start, Pieces& rest) {
  while (start.size() < size) {
    const std::string piece = rest();
    if (piece.empty()) return;
    start += piece;
  }
}

Pieces prefixed(std::string start, Pieces rest) {
  return [start = std::move(start), rest = std::move(rest)]() mutable {
    return start.empty() ? rest() : std::exchange(start, {});
  };
}

}  // namespace snortlab::formats
