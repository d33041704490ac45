#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <system_error>

#include "base/budget.hpp"

namespace snortlab::posix {

// Each function that these two return gives the next piece at each call, and an empty string at the
// end. Errors are InputError.

/// The bytes of a file, or of standard input for "-", inflated if they are gzip. The budget ends
/// the wait for a silent pipe, and must outlive the result.
std::function<std::string()> file_bytes(const std::string& path, base::Budget& budget);

/// `bytes`, inflated if they are gzip.
std::function<std::string()> uncompressed(std::function<std::string()> bytes);

/// Writes a file, and replaces an older one only once the new one is whole. A link is followed, and
/// a device or a pipe is written in place. Returns what went wrong, if anything.
[[nodiscard]] std::error_code write_whole_file(const std::filesystem::path& file,
                                               std::string_view content);

}  // namespace snortlab::posix
