#pragma once

#include <filesystem>
#include <string_view>
#include <system_error>

// Writing whole files. A link is followed. A device or a pipe is written in place, and a link such
// as /dev/stdout goes on where standard output stands. Each error code says what went wrong.
namespace snortlab::posix {

/// Whether it is written in place.
bool is_stream(const std::filesystem::path& file);

/// Writes a file, and replaces an older one only once the new one is whole. That keeps its mode,
/// and its owner and group as far as the system lets it.
[[nodiscard]] std::error_code write_whole_file(const std::filesystem::path& file,
                                               std::string_view content);

/// A file that is written piece by piece, under a name of its own until it is put in its place.
class Draft {
 public:
  Draft() = default;
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  /// Removes it, unless it has been put in place.
  ~Draft();

  /// Starts it beside `file`, and with the mode of that.
  [[nodiscard]] std::error_code open(const std::filesystem::path& file);
  [[nodiscard]] std::error_code append(std::string_view content) const;
  /// Replaces `file`. A stream is only closed.
  [[nodiscard]] std::error_code put_at(const std::filesystem::path& file);

 private:
  int descriptor_ = -1;
  /// Empty for a stream.
  std::filesystem::path path_;
};

/// Makes a file with the mode of `model`. Fails with `file_exists` if the name is taken.
[[nodiscard]] std::error_code write_new_file(const std::filesystem::path& file,
                                             std::string_view content,
                                             const std::filesystem::path& model);

/// What is sure to stop `write_whole_file`. Touches nothing.
[[nodiscard]] std::error_code obstacle_to_writing(const std::filesystem::path& file);

/// Whether `write_whole_file` would put an end to any content.
bool would_replace(const std::filesystem::path& file);

}  // namespace snortlab::posix
