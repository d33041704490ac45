#pragma once

#include <string_view>
#include <vector>

#include "formats/draft.hpp"
#include "formats/table.hpp"

// One reader for each format. All take UTF-8 with "\n" for line ends, and throw InputError. The
// `looks_like` functions say whether a text is meant to be in a format, even if it is broken.
namespace snortlab::formats {

/// With `chosen`, the user has said that this is an edge list, which settles doubtful lines.
Reading read_edge_list(const TableText& table, bool chosen);
bool has_edge_list_header(const TableText& table);

/// A line with the number of vertices, and perhaps of edges; then the edges, counted from 0 or 1.
Reading read_counted_edges(const TableText& table);

/// Edges as `a-b, b-c` or `(a, b), (b, c)`, any number to a line. Only with `chosen` may a name
/// stand alone.
Reading read_pairs(const TableText& table, bool chosen);
/// Whether it begins as Python prints a list of edges.
bool looks_like_tuples(const TableText& table);

/// A new graph begins where a vertex's list comes again after a blank line.
std::vector<Reading> read_adjacency_lists(const TableText& table);
bool looks_like_adjacency_lists(const TableText& table);

Reading read_matrix(const TableText& table);
bool looks_like_matrix(const TableText& table);

Reading read_dimacs(const TableText& table);
bool looks_like_dimacs(const TableText& table);

/// `format` is one of the three for pictures.
Reading read_picture(std::string_view text, Format format, base::Budget& budget);
bool looks_like_picture(std::string_view text, base::Budget& budget);

/// Where the comment of DOT that begins at `text[at]` ends: `at` if none begins there, and npos if
/// it is not closed.
std::size_t dot_comment_end(std::string_view text, std::size_t at);

std::vector<Reading> read_graphml(std::string_view text, base::Budget& budget);
std::vector<Reading> read_json(std::string text, base::Budget& budget);

/// Refuses the formats of other programs by name, since they could pass for edge lists.
void refuse_foreign(std::string_view text, const TableText& table, std::string_view ending);
/// Refuses an edge list whose names may be edges, as in `0,1 1,2`, or lists of its other names.
void refuse_compound_names(const graph::Graph& graph, base::Budget& budget);
/// Refuses a table whose entries may be whole graphs, in graph6 or the board syntax.
void refuse_list_of_graphs(const TableText& table);

/// Refuses a file that both readings fit, unless they give the same graph.
void require_agreement(const Reading& one, const Reading& other);

/// Adds a graph to those of its file, within the limit on their number.
void add_reading(std::vector<Reading>& readings, Reading reading, Meter& meter);

}  // namespace snortlab::formats
