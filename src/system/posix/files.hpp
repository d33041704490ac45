#pragma once

#include <functional>
#include <string>

#include "base/budget.hpp"

namespace snortlab::posix {

// Each function that these two return gives the next piece at each call, and an empty string at the
// end. Errors are InputError.

/// The bytes of a file, or of standard input for "-", inflated if they are gzip. The budget ends
/// the wait for a silent pipe, and must outlive the result.
std::function<std::string()> file_bytes(const std::string& path, base::Budget& budget);

/// `bytes`, inflated if they are gzip.
std::function<std::string()> uncompressed(std::function<std::string()> bytes);

}  // namespace snortlab::posix
