#pragma once

#include <string_view>
#include <vector>

#include "formats/draft.hpp"
#include "formats/table.hpp"

// One reader for each format. All take UTF-8 with "\n" for line ends, and throw InputError. The
// `looks_like` functions say whether a text is meant to be in a format, even if it is broken.
namespace snortlab::formats {

/// With `chosen`, the user has said that this is an edge list, which settles doubtful lines.
Reading read_edge_list(const TableText& table, bool chosen, base::Budget& budget);
bool has_edge_list_header(const TableText& table);

/// A line with the number of vertices, and perhaps of edges; then the edges, counted from 0 or 1.
Reading read_counted_edges(const TableText& table, base::Budget& budget);

Reading read_adjacency_lists(const TableText& table, base::Budget& budget);
bool looks_like_adjacency_lists(const TableText& table);

Reading read_matrix(const TableText& table, base::Budget& budget);
bool looks_like_matrix(const TableText& table);

Reading read_dimacs(const TableText& table, base::Budget& budget);
bool looks_like_dimacs(const TableText& table);

/// `format` is one of the three for pictures.
Reading read_picture(std::string_view text, Format format, base::Budget& budget);
bool looks_like_picture(std::string_view text);

/// Where the comment of DOT that begins at `text[at]` ends: `at` if none begins there, and npos if
/// it is not closed.
std::size_t dot_comment_end(std::string_view text, std::size_t at);

std::vector<Reading> read_graphml(std::string_view text, base::Budget& budget);
std::vector<Reading> read_json(std::string_view text, base::Budget& budget);

/// Refuses a file that both readings fit, unless they give the same graph.
void require_agreement(const Reading& one, const Reading& other);

/// Adds a graph to those of its file, within the limit on their number.
void add_reading(std::vector<Reading>& readings, Reading reading);

}  // namespace snortlab::formats
