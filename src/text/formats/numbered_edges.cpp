// The formats that state how many vertices there are, and then give edges by number.
#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "formats/readers.hpp"

namespace snortlab::formats {
namespace {

class NumberedEdges {
 public:
  /// `counts` are the numbers of vertices and perhaps of edges, on that line.
  NumberedEdges(Format format, const Line& line, std::span<const Cell> counts, int first,
                base::Budget& budget)
      : draft_(format, budget), line_(line), first_(first) {
    draft_.at_line(line.number);
    if (counts.size() > 1) stated_ = number(counts[1]);
    draft_.declare_numbered(number(counts[0]), first);
  }

  void note_directed() { draft_.note_directed(); }

  void add(const Line& line, const Cell& u, const Cell& v) {
    draft_.at_line(line.number);
    const Vertex start = vertex(u);
    draft_.edge(start, vertex(v));
    ++listed_;
  }

  /// An edge that is listed both ways may count once or twice.
  Reading finish() {
    Reading reading = draft_.finish();
    const auto distinct = static_cast<std::int64_t>(reading.board.graph.edge_count());
    if (stated_ && stated_ != listed_ && stated_ != distinct)
      fail_at(line_.number,
              fmt::format("{} promised, but the file has {}. If it is whole, mend the count",
                          base::counted(*stated_, "edge is", "edges are"), listed_));
    return reading;
  }

 private:
  [[nodiscard]] std::int64_t number(const Cell& cell) const {
    const auto value = base::whole_number(cell.text);
    if (!value) draft_.fail(base::quote(cell.text) + " is not a whole number");
    return *value;
  }

  [[nodiscard]] Vertex vertex(const Cell& cell) const {
    const std::int64_t index = number(cell) - first_;
    if (index < 0) draft_.fail("vertex 0, but vertices are numbered from 1");
    if (index >= std::ssize(draft_.names()))
      draft_.fail(fmt::format("vertex {} is above the count of {}", base::quote(cell.text),
                              draft_.names().size()));
    return static_cast<Vertex>(index);
  }

  Draft draft_;
  Line line_;
  int first_;
  std::optional<std::int64_t> stated_;
  std::int64_t listed_ = 0;
};

/// The words of a DIMACS line that begins with one of these letters, and none for other lines.
std::vector<Cell> words_of(const Line& line, std::string_view letters, base::Budget& budget) {
  budget.step();
  const std::string_view text = base::trim(line.text);
  if (letters.find(text[0]) == letters.npos || text.size() == 1 || !base::is_space(text[1]))
    return {};
  return split_cells(text, blanks, budget);
}

bool is_problem_line(const Line& line, base::Budget& budget) {
  const auto words = words_of(line, "pP", budget);
  return words.size() == 4 && !as_number(words[1].text) && base::whole_number(words[2].text);
}

bool is_edge_line(const Line& line, base::Budget& budget) {
  const auto words = words_of(line, "eEaA", budget);
  return (words.size() == 3 || words.size() == 4) && base::whole_number(words[1].text);
}

/// Some programs draw a rule as `c-----`. The other letters begin the vertices' weights and places,
/// and how the graph was made.
bool is_remark(const Line& line, base::Budget& budget) {
  return base::trim(line.text).find_first_of("cC") == 0 ||
         !words_of(line, "nNdDvVxX", budget).empty();
}

}  // namespace

Reading read_dimacs(const TableText& table) {
  base::Budget& budget = table.budget;
  const auto problem = std::ranges::find_if(
      table.lines, [&](const Line& line) { return is_problem_line(line, budget); });
  if (problem == table.lines.end())
    fail_at(0, "DIMACS needs a line such as 'p edge 3 2', with the numbers of vertices and edges");
  for (const Line& line : std::span(table.lines.begin(), problem))
    if (is_edge_line(line, budget)) fail_at(line.number, "an edge stands above the 'p' line");

  const auto counts = words_of(*problem, "pP", budget);
  NumberedEdges edges(Format::dimacs, *problem, std::span(counts).last(2), 1, budget);
  for (const Line& line : std::span(problem + 1, table.lines.end())) {
    if (is_remark(line, budget)) continue;
    const auto words = split_cells(line.text, blanks, budget);
    const std::string letter =
        words.size() == 3 || words.size() == 4 ? base::lower(words[0].text) : "";
    // The PACE challenges leave the letter out.
    if (letter != "e" && letter != "a" && words.size() != 2)
      fail_at(line.number,
              base::quote(line.text) + " is not a DIMACS edge such as 'e 1 2', nor a comment");
    if (letter == "a") edges.note_directed();
    edges.add(line, words[letter.size()], words[letter.size() + 1]);
  }
  return edges.finish();
}

bool looks_like_dimacs(const TableText& table) {
  return std::ranges::any_of(table.lines,
                             [&](const Line& line) { return is_problem_line(line, table.budget); });
}

Reading read_counted_edges(const TableText& table) {
  Meter meter(table.budget);
  const std::vector<Row> rows =
      split_rows(table.lines, usual_separator(table.lines, table.budget), meter);
  if (rows.empty() || rows[0].cells.size() > 2)
    fail_at(0, "the first line must give the number of vertices, and may give that of edges");
  const auto edge_rows = std::span(rows).subspan(1);
  bool from_zero = false;
  for (const auto& [line, cells, width] : edge_rows) {
    if (cells.size() != 2 && (cells.size() != 3 || !as_number(cells[2].text)))
      fail_at(line.number,
              base::quote(line.text) + " is not two vertices, with or without a weight");
    from_zero = from_zero || cells[0].text == "0" || cells[1].text == "0";
  }
  NumberedEdges edges(Format::counted_edges, rows[0].line, rows[0].cells, from_zero ? 0 : 1,
                      table.budget);
  for (const Row& row : edge_rows) edges.add(row.line, row.cells[0], row.cells[1]);
  return edges.finish();
}

}  // namespace snortlab::formats
