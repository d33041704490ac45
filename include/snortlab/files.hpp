#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "snortlab/board.hpp"
#include "snortlab/limits.hpp"

// Graph files. An empty `format` tells it by the ending and the content. Readers throw InputError,
// also on input with more than one graph, and LimitReached.
namespace snortlab {

struct LoadedBoard {
  Board board;
  /// The format that it was read in. Empty for the board syntax.
  std::string format;
  /// What the reader assumed or passed over. Show these to the user.
  std::vector<std::string> warnings;
};

/// Reads a file, or standard input for "-". It may be compressed with gzip.
LoadedBoard read_board_file(const std::string& path, std::string_view format = {},
                            const Limits& limits = {});

/// Reads what such a file would hold. Never opens a file.
LoadedBoard read_board_text(std::string_view text, std::string_view format = {},
                            const Limits& limits = {});

/// Reads the board syntax or else a file, as the command line does.
LoadedBoard load_board(const std::string& syntax_or_path, std::string_view format = {},
                       const Limits& limits = {});

/// The text of a file that reads back to the same position. Throws InputError if the format cannot
/// hold the board, and LimitReached.
std::string write_board(const Board& board, std::string_view format, const Limits& limits = {});

std::vector<std::string> board_formats();

/// The format that a file's ending stands for, or nothing.
std::string format_of_path(std::string_view path);

}  // namespace snortlab
