#include "cli/board_options.hpp"

#include <algorithm>

#include "native/files.hpp"
#include "portable/certificate.hpp"
#include "snortlab/files.hpp"

namespace snortlab::cli {
namespace {

constexpr const char* kinds_of_board = R"(Boards:
  tri:7,3            The triangular grid with 7 columns and 3 rows; its vertices are (1,1) to (7,3)
  tri:7,3+L1+R3+R3p  With end vertices; each prime (' or p) is one column further out
  tri:7,3+3R2        With 3 more points in row 2
  tri:7,3+(3,4)      With another point of the lattice, as --add gives
  tri:7,3+leaf(4,1)  With a leaf on that vertex, as --leaf gives
  triangle:5  trapezoid:5,3  hexagon:3  tricylinder:7,3  tritorus:7,3
  trishape:oo/-oo    Any lattice points, row by row, with - for a hole; also gridshape:
  grid:4,5  torus:  cylinder:  king:  queen:  rook:  bishop:  knight:
  path:6  cycle:5  complete:5  bipartite:3,4  petersen  star:4  wheel:5  hypercube:3
  caterpillar:3,2,3  apollonian:4
  g6:Bg  s6::An      graph6 and sparse6
  edges:a-b,b-c,d    Edges; a lone name is an isolated vertex
  FILE, or -         A graph file, or standard input: graph6, sparse6, an edge list, adjacency
                     lists, a matrix, DIMACS, DOT, GraphML, node-link JSON or a picture
Several boards make their sum, in which 2:(4,2) is a vertex of the second.)";

void warn(const std::string& warning) { print_message("warning: " + warning); }

/// A shell splits "a + b" into three arguments, unless it is in quotes.
std::vector<std::string> without_plus_signs(const std::vector<std::string>& texts) {
  std::vector<std::string> boards;
  for (std::size_t k = 0; k < texts.size(); ++k)
    if (texts[k] != "+" || k == 0 || k + 1 == texts.size() || texts[k - 1] == "+")
      boards.push_back(texts[k]);
  return boards;
}

}  // namespace

const char* board_help() { return kinds_of_board; }

std::string format_list() {
  std::string list;
  for (const std::string& name : board_formats()) list += (list.empty() ? "" : ", ") + name;
  return list;
}

void add_input_format_option(Command& command, std::string& format) {
  command.option("--input-format", "FORMAT", format,
                 "For files whose ending and content do not tell: " + format_list());
}

void add_mark_options(Command& command, Marks& marks, const std::string& heading) {
  command.heading(heading);
  command.option("--left", "VERTICES", marks.left,
                 "Already coloured blue: taken, and closing their neighbours to Right");
  command.option("--right", "VERTICES", marks.right,
                 "Already coloured red: taken, and closing their neighbours to Left");
  command.option("--tint-left", "VERTICES", marks.tint_left,
                 "Tinted blue: still free, but for Left only; neighbours are unaffected");
  command.option("--tint-right", "VERTICES", marks.tint_right,
                 "Tinted red: still free, but for Right only; neighbours are unaffected");
  command.option("--remove", "VERTICES", marks.remove, "Deleted from the board");
  command.heading("Options");
}

void BoardOptions::add_to(Command& command) {
  command.arguments("BOARD", texts_,
                    "Such as tri:7,3+R2, or a file; 'snortlab --help' lists the kinds");
  command.heading("The board");
  add_input_format_option(command, input_format_);
  additions_.add_to(command);
  add_mark_options(command, marks_,
                   "Position (each takes a vertex or a quoted list, and can be repeated)");
}

Board BoardOptions::board(const Limits& limits) const {
  return api::load_position(without_plus_signs(texts_), input_format_, additions_.points,
                            additions_.stems, marks_, limits, warn);
}

std::string BoardOptions::family() const { return additions_.family_of(texts_); }

void Additions::add_to(Command& command) {
  command.option(
      "--add", "POINTS", points,
      "More points of the board's lattice, such as \"0,2 3,4\", with the lattice's edges");
  command.option("--leaf", "VERTICES", stems,
                 "A new vertex joined to each of these alone, named leaf1, leaf2 and so on");
}

std::string Additions::family_of(const std::vector<std::string>& texts) const {
  std::string sum;
  for (const std::string& text : without_plus_signs(texts))
    sum += (sum.empty() ? "" : " + ") + text;
  sum = api::family_with(sum, points, stems);
  std::ranges::for_each(api::family_warnings(sum), warn);
  return sum;
}

}  // namespace snortlab::cli
