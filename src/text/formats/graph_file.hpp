#pragma once

#include <string>
#include <vector>

#include "formats/bytes.hpp"
#include "formats/document.hpp"

namespace snortlab::formats {

/// Input in any format. graph6 and sparse6 are streamed, and the other formats
/// are read whole.
class GraphFile {
 public:
  /// Reads as much as it takes to tell which of the two it is.
  GraphFile(Pieces bytes, const FormatHints& hints, base::Budget& budget);

  [[nodiscard]] bool is_stream() const { return is_stream_; }

  /// For a stream: its next whole lines, each with its "\n". Empty at the end.
  std::string next_lines();
  /// For the other formats.
  std::vector<Reading> read_all();

  /// For either, where there must be exactly one graph.
  Reading read_one();

 private:
  bool begins_as_stream();
  /// Adds a piece to `held_`. False at the end of the input.
  bool read_more(std::size_t bytes_needed_per_byte);

  Pieces text_;
  FormatHints hints_;
  base::Budget& budget_;
  std::string held_;
  bool is_stream_ = false;
};

/// An empty `format` leaves the choice to the ending and the content.
FormatHints hints_for(std::string_view path, std::string_view format, DotReader read_dot);

/// A file's name for messages.
std::string shown_name(const std::string& path);

}  // namespace snortlab::formats
