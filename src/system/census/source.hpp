#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "base/budget.hpp"
#include "formats/bytes.hpp"
#include "graph/family.hpp"
#include "snortlab/census.hpp"

namespace snortlab::censuses {

struct Shard {
  std::uint64_t index = 1;
  std::uint64_t count = 1;

  /// "3/16"; empty for the whole. Throws InputError.
  static Shard parse(std::string_view text);
  [[nodiscard]] bool has(std::uint64_t line) const {
    return count == 1 || (line - 1) % count == index - 1;
  }
};

/// The boards of a census, as lines that `Item` reads.
struct Source {
  /// Gives whole lines, each with its "\n".
  formats::Pieces lines;
  /// Whether they are the user's own lines of graph6 and sparse6.
  bool from_file = false;
  /// The file's name, if there is one.
  std::string name;
  Shard shard;
  /// Whether the lines are a file's own, which may have comments, and are told by their numbers.
  bool by_line = false;

  /// The item on a line; empty if it has none, or belongs to another shard.
  [[nodiscard]] std::string_view item_on(std::string_view line, std::uint64_t number) const;
  /// A message about a line.
  [[nodiscard]] std::string notice(std::string_view item, std::uint64_t number,
                                   std::string_view what) const;
};

/// With its marks, if the input is a family. Throws InputError.
std::optional<graph::Family> family_of(const CensusInput& input);

/// `with_names` keeps the names of vertices. Throws InputError. The budget must outlive the source.
Source open_source(const CensusInput& input, bool with_names,
                   const std::function<void(const std::string&)>& notice, base::Budget& budget);

}  // namespace snortlab::censuses
