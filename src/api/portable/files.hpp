#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "base/budget.hpp"
#include "snortlab/files.hpp"

namespace snortlab::api {

/// `read_board_text`, for text that is not compressed.
LoadedBoard read_text(std::string_view text, std::string_view format, const Limits& limits);

/// Reads a file's bytes, which `next` gives in pieces. Of its `path` only the ending counts.
LoadedBoard read_pieces(std::function<std::string()> next, std::string_view path,
                        std::string_view format, base::Budget& budget);

}  // namespace snortlab::api
