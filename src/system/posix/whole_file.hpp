#pragma once

#include <filesystem>
#include <string_view>
#include <system_error>

namespace snortlab::posix {

/// Writes a file, and replaces an older one only once the new one is whole. A link is followed, and
/// a device or a pipe is written in place. Returns what went wrong, if anything.
[[nodiscard]] std::error_code write_whole_file(const std::filesystem::path& file,
                                               std::string_view content);

}  // namespace snortlab::posix
