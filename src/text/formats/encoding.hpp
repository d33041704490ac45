#pragma once

#include <string>
#include <string_view>

#include "formats/bytes.hpp"

namespace snortlab::formats {

/// `bytes` as text: UTF-16 and UTF-32 become UTF-8, a byte-order mark is dropped, and every kind
/// of line end becomes "\n".
Pieces decoded(Pieces bytes);

/// UTF-8 for text in the code page that Windows programs use in western Europe and the Americas.
std::string from_windows_1252(std::string_view text);

}  // namespace snortlab::formats
