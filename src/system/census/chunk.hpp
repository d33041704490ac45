#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "census/run.hpp"

// A census in pieces of text that other machines can answer. A chunk and its answer both begin with
// their version and the settings:
//
//     snortlab chunk 1         snortlab answer 1
//     fields                   fields
//     filter                   filter
//     seconds for a board      records...
//     "file" or "items"
//     lines...
namespace snortlab::censuses {

class ChunkMaker {
 public:
  ChunkMaker(const query::Plan& plan, const Source& source, Store& store,
             std::size_t boards_per_chunk, base::Budget& budget)
      : plan_(plan),
        source_(source),
        store_(store),
        boards_per_chunk_(boards_per_chunk),
        budget_(budget) {}

  std::optional<std::string> next();
  /// Throws InputError on an answer for other settings, or a damaged one.
  void commit(std::string_view answer);

 private:
  /// Moves the boards that the store lacks, out of the next `most` lines, to `chunk`, and counts
  /// them.
  std::size_t take_missing(std::size_t most, std::string& chunk);

  const query::Plan& plan_;
  const Source& source_;
  Store& store_;
  std::size_t boards_per_chunk_;
  base::Budget& budget_;
  std::string lines_;
  std::string_view unread_;
  std::uint64_t line_number_ = 0;
};

std::string answer_chunk(std::string_view chunk, base::Budget& budget);

}  // namespace snortlab::censuses
