#pragma once

#include <cstddef>

namespace snortlab::formats {

// A stream of graph6 or sparse6 lines has no limit on its length, only on each line.
constexpr std::size_t max_text_bytes = std::size_t{256} << 20;
constexpr std::size_t max_lines = 16'000'000;
constexpr std::size_t max_cells = 32'000'000;
constexpr std::size_t max_name_bytes = 1000;
constexpr std::size_t max_nesting = 200;
constexpr std::size_t max_graphs_in_document = 100'000;

}  // namespace snortlab::formats
