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

/// Makes a file with the mode of `model`. Fails with `file_exists` if the name is taken.
[[nodiscard]] std::error_code write_new_file(const std::filesystem::path& file,
                                             std::string_view content,
                                             const std::filesystem::path& model);

/// What is sure to stop `write_whole_file`. Touches nothing.
[[nodiscard]] std::error_code obstacle_to_writing(const std::filesystem::path& file);

/// Whether `write_whole_file` would put an end to any content.
bool would_replace(const std::filesystem::path& file);

}  // namespace snortlab::posix
