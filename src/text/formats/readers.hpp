#pragma once

#include <functional>

#include "formats/draft.hpp"
#include "formats/table.hpp"

// One reader for each format. All take UTF-8 with "\n" for line ends, and read it whole or throw
// InputError. The `looks_like` functions say whether a text has a format's signature, even if it
// is broken.
namespace snortlab::formats {

Reading read_edge_list(const TableText& text, Naming naming);
bool has_edge_list_header(const TableText& table);

/// A line with the number of vertices, and perhaps of edges; then the edges, counted from 0 or 1.
Reading read_counted_edges(const TableText& table);

/// Edges as `a-b, b-c` or `(a, b), (b, c)`, any number to a line. A name may stand alone only if
/// the format is named.
Reading read_pairs(const TableText& table, Naming naming);

/// A new graph begins where a vertex's list comes again after a blank line.
std::vector<Reading> read_adjacency_lists(const TableText& table, Naming naming);
bool looks_like_adjacency_lists(const TableText& table);

Reading read_matrix(const TableText& table);
bool looks_like_matrix(const TableText& table);

Reading read_dimacs(const TableText& table);
bool looks_like_dimacs(const TableText& table);

/// `format` is one of the three for pictures.
Reading read_picture(std::string_view text, Format format, Naming naming, base::Budget& budget);
bool looks_like_picture(std::string_view text, base::Budget& budget);

std::vector<Reading> read_graphml(std::string_view text, base::Budget& budget);
std::vector<Reading> read_json(std::string text, base::Budget& budget);

// Choosing among them.

using DotReader = std::function<std::vector<Reading>(std::string_view text, base::Budget&)>;

/// What is known of a file's format before its content is seen.
struct FormatHints {
  /// By the user.
  std::optional<Format> chosen;
  std::optional<Format> by_ending;
  /// It must be set. This folder does not see Graphviz.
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
