#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace snortlab::formats {

/// Gives the next piece of some input at each call, and an empty string at its end.
using Pieces = std::function<std::string()>;

/// The bytes of a file, or of standard input for "-". `keep_waiting` is called several times a
/// second while a pipe is silent, and may throw to end the wait.
Pieces file_bytes(const std::string& path, std::function<void()> keep_waiting = {});

/// The bytes of `text`, which must outlive the result.
Pieces text_bytes(std::string_view text);

/// `bytes`, inflated if they are gzip. Other archives are refused by name.
Pieces uncompressed(Pieces bytes);

/// Reads on from `rest` until `start` has `size` bytes or the input ends.
void fill_to(std::size_t size, std::string& start, Pieces& rest);

/// `start`, then `rest`.
Pieces prefixed(std::string start, Pieces rest);

}  // namespace snortlab::formats
