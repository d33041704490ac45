#pragma once

#include <string>
#include <string_view>

#include "formats/graph_file.hpp"
#include "graphviz/dot.hpp"

namespace snortlab::formats {

/// Hands the text over a few bytes at a time, as a pipe may.
inline Reading read(std::string_view text, std::string_view format = {}, std::string_view path = {},
                    std::size_t piece_size = 3) {
  const auto pieces = [=]() mutable {
    std::string piece(text.substr(0, piece_size));
    text.remove_prefix(piece.size());
    return piece;
  };
  base::Budget budget({.threads = 1, .memory_bytes = std::size_t{1} << 32});
  return GraphFile(pieces, hints_for(path, format, graphviz::read_dot), budget).read_one();
}

}  // namespace snortlab::formats
