#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "base/budget.hpp"

namespace snortlab::formats {

/// Gives the next piece of some input at each call, and an empty string at its end.
using Pieces = std::function<std::string()>;

/// The bytes of `text`, which must outlive the result.
Pieces text_bytes(std::string_view text);

/// `bytes` as text: UTF-16 and UTF-32 become UTF-8, a byte-order mark is dropped, and every kind
/// of line end becomes "\n".
Pieces decoded(Pieces bytes);

/// UTF-8 for text in the code page that Windows programs use in western Europe and the Americas.
std::string from_windows_1252(std::string_view text, base::Budget& budget);

}  // namespace snortlab::formats
