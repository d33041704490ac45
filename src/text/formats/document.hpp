#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "formats/draft.hpp"

namespace snortlab::formats {

using DotReader = std::function<std::vector<Reading>(std::string_view text, base::Budget&)>;

/// What is known of a file's format before its content is seen.
struct FormatHints {
  /// By the user.
  std::optional<Format> chosen;
  std::optional<Format> by_ending;
  /// From the host, if it has one.
  DotReader read_dot;
  std::string ending;
};

/// The graphs of a whole text, in any format that is not streamed.
std::vector<Reading> read_document(std::string text, const FormatHints& hints,
                                   base::Budget& budget);

/// Whether it begins with the comment that `write_board` puts above a table. Below that, a lone
/// word is a vertex, whatever else it resembles.
bool opens_as_written_table(std::string_view text);

/// The format that the text plainly shows; nothing for tables of names and numbers.
std::optional<Format> evident_format(std::string_view text, base::Budget& budget);

}  // namespace snortlab::formats
