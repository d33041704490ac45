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
};

/// The graphs of a whole text, in any format that is not streamed.
std::vector<Reading> read_document(std::string text, const FormatHints& hints,
                                   base::Budget& budget);

/// Throws InputError on a spreadsheet, an archive and other such bytes.
void require_text(std::string_view text);

/// The format that the beginning of a text names: by snortlab's own comment, or as DOT, GraphML,
/// JSON, Python's lists and pictures begin.
std::optional<Format> format_by_signature(std::string_view text, base::Budget& budget);

/// Where the comment of DOT that begins at `text[at]` ends: `at` if none begins there, and npos if
/// it is not closed.
std::size_t dot_comment_end(std::string_view text, std::size_t at);

}  // namespace snortlab::formats
