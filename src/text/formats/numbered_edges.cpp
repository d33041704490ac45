// The formats that state how many vertices there are, and then give edges by number.
#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "formats/readers.hpp"

namespace snortlab::formats {
namespace {

class NumberedEdges : public Draft {
 public:
  /// `counts` are the numbers of vertices and perhaps of edges, on that line.
  NumberedEdges(Format format, const Line& line, std::span<const Cell> counts, int first,
                base::Budget& budget)
      : Draft(format, budget), counts_line_(line), first_(first) {
    at_line(line.number);
    if (counts.size() > 1) stated_ = number(counts[1]);
    declare_numbered(number(counts[0]), first);
  }

  void add(const Line& line, const Cell& u, const Cell& v) {
    at_line(line.number);
    const Vertex start = numbered(u);
    edge(start, numbered(v));
    ++listed_;
  }

  /// An edge that is listed both ways may count once or twice.
  Reading finish_counted() {
    Reading reading = finish();
    const auto distinct = static_cast<std::int64_t>(reading.board.graph.edge_count());
    if (stated_ && stated_ != listed_ && stated_ != distinct)
      fail_at(counts_line_.number,
              fmt::format("{} promised, but the file has {}. If it is whole, mend the count",
                          base::counted(*stated_, "edge is", "edges are"), listed_));
    return reading;
  }

 private:
  [[nodiscard]] std::int64_t number(const Cell& cell) const {
    const auto value = base::whole_number(cell.text);
    if (!value) fail(base::quote(cell.text) + " is not a whole number");
    return *value;
  }

  [[nodiscard]] Vertex numbered(const Cell& cell) const {
    const std::int64_t index = number(cell) - first_;
    if (index < 0) fail("vertex 0, but vertices are numbered from 1");
    if (index >= std::ssize(names()))
      fail(fmt::format("vertex {} is above the count of {}", base::quote(cell.text),
                       names().size()));
    return static_cast<Vertex>(index);
  }

  Line counts_line_;
  int first_;
  std::optional<std::int64_t> stated_;
  std::int64_t listed_ = 0;
};

/// `p edge 3 2`.
bool is_problem_line(const Line& line, base::Budget& budget) {
  budget.step();
  if (base::trim(line.text).find_first_of("pP") != 0) return false;
  const auto words = split_cells(line.text, blanks, budget);
  return words.size() == 4 && words[0].text.size() == 1 && !as_number(words[1].text) &&
         base::whole_number(words[2].text);
}

}  // namespace

bool looks_like_dimacs(const TableText& table) {
  return std::ranges::any_of(table.lines,
                             [&](Line line) { return is_problem_line(line, table.budget); });
}

Reading read_dimacs(const TableText& table) {
  const auto problem = std::ranges::find_if(
      table.lines, [&](Line line) { return is_problem_line(line, table.budget); });
  if (problem == table.lines.end())
    fail_at(0, "DIMACS needs a line such as 'p edge 3 2', with the numbers of vertices and edges");
  const auto counts = split_cells(problem->text, blanks, table.budget);
  NumberedEdges edges(Format::dimacs, *problem, std::span(counts).last(2), 1, table.budget);
  for (const Line& line : table.lines) {
    const auto words = split_cells(line.text, blanks, table.budget);
    const std::string kind = words.empty() ? "" : base::lower(words[0].text);
    // Some programs draw a rule as `c-----`. The other letters give the vertices' weights and
    // places.
    const bool is_remark = base::trim(line.text).find_first_of("cC") == 0 || kind == "n" ||
                           kind == "d" || kind == "v" || kind == "x";
    if (kind == "a") edges.note_directed();
    if ((kind == "e" || kind == "a") && (words.size() == 3 || words.size() == 4))
      edges.add(line, words[1], words[2]);
    else if (words.size() == 2 && as_number(kind))  // The PACE challenges leave the letter out.
      edges.add(line, words[0], words[1]);
    else if (!is_remark && line.number > problem->number)
      fail_at(line.number, base::quote(line.text) + " is no edge such as 'e 1 2', nor a comment");
  }
  return edges.finish_counted();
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
      fail_at(line.number, base::quote(line.text) + " is not two vertices and at most a weight");
    from_zero = from_zero || cells[0].text == "0" || cells[1].text == "0";
  }
  NumberedEdges edges(Format::counted_edges, rows[0].line, rows[0].cells, from_zero ? 0 : 1,
                      table.budget);
  for (const Row& row : edge_rows) edges.add(row.line, row.cells[0], row.cells[1]);
  return edges.finish_counted();
}

}  // namespace snortlab::formats
