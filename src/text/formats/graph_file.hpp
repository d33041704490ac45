#pragma once

#include "formats/bytes.hpp"
#include "formats/graph_line.hpp"
#include "formats/readers.hpp"

namespace snortlab::formats {

/// Input in any format. Files with one graph to a line are streamed, and the others
/// are read whole.
class GraphFile {
 public:
  /// Reads as much as it takes to tell which of the two it is.
  GraphFile(Pieces bytes, const FormatHints& hints, base::Budget& budget);

  [[nodiscard]] bool is_stream() const { return is_stream_; }
  /// Whether the stream has the board syntax. Otherwise all but graph6 and sparse6 is an error.
  [[nodiscard]] bool has_boards() const { return has_boards_; }

  /// For a stream: its next whole lines, each with its "\n", for `code_on`. Empty at the end.
  std::string next_lines();
  /// For the other formats.
  std::vector<Reading> read_all();

  /// For either, where there must be exactly one graph.
  Reading read_one();

 private:
  bool begins_as_stream();
  /// Adds a piece to `held_`. False at the end of the input.
  bool read_more();

  Pieces text_;
  FormatHints hints_;
  base::Budget& budget_;
  std::string held_;
  std::optional<CensusTable> table_;
  bool is_stream_ = false;
  bool has_boards_ = false;
};

/// An empty `format` leaves the choice to the ending and the content.
FormatHints hints_for(std::string_view path, std::string_view format, DotReader read_dot);

/// A file's name for messages.
std::string shown_name(const std::string& path);

}  // namespace snortlab::formats
