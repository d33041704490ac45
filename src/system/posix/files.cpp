#include "posix/files.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>
#include <zlib.h>

#include <array>
#include <cerrno>
#include <memory>
#include <new>
#include <system_error>
#include <utility>

#include "snortlab/errors.hpp"

namespace snortlab::posix {
namespace {

using Pieces = std::function<std::string()>;

constexpr std::size_t piece_size = std::size_t{1} << 16;

[[noreturn]] void fail_from_errno(const std::string& what) {
  throw InputError(what + ": " + std::generic_category().message(errno));
}

class File {
 public:
  // Without O_NONBLOCK, opening a named pipe would wait for a writer.
  File(const std::string& path, base::Budget& budget)
      : descriptor_(path == "-" ? ::dup(STDIN_FILENO)
                                : ::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK)),
        budget_(budget) {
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
    while (::poll(&request, 1, milliseconds) <= 0) budget_.check();
  }

  int descriptor_;
  base::Budget& budget_;
  std::array<char, piece_size> buffer_{};
  bool ended_ = false;  // A terminal would wait for more after its end of file.
};

class Inflater {
 public:
  Inflater(std::string start, Pieces source) : source_(std::move(source)) {
    load(std::move(start));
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
  void load(std::string input) {
    input_ = std::move(input);
    stream_.next_in = reinterpret_cast<Bytef*>(input_.data());
    stream_.avail_in = static_cast<uInt>(input_.size());
  }

  /// False at the end of the input. A file may hold several members, as `cat a.gz b.gz` makes.
  bool step() {
    if (stream_.avail_in == 0 && !output_pending_) {
      load(source_());
      if (input_.empty() && in_member_) throw InputError("the gzip data is cut short");
      if (input_.empty()) return false;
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

}  // namespace

Pieces file_bytes(const std::string& path, base::Budget& budget) {
  return uncompressed([file = std::make_shared<File>(path, budget)] { return file->read(); });
}

Pieces uncompressed(Pieces bytes) {
  std::string start = bytes();
  if (start == "\x1F") start += bytes();
  if (start.starts_with("\x1F\x8B"))
    return [inflater = std::make_shared<Inflater>(std::move(start), std::move(bytes))] {
      return inflater->read();
    };
  return [start = std::move(start), rest = std::move(bytes)]() mutable {
    return start.empty() ? rest() : std::exchange(start, {});
  };
}

}  // namespace snortlab::posix
