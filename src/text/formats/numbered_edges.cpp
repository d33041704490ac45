// The formats that state how many vertices there are, and then give edges by number.
#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "formats/readers.hpp"

namespace snortlab::formats {
namespace {

class NumberedEdges {
 public:
  NumberedEdges(Draft& draft, std::string_view vertices, int first)
      : draft_(draft), count_(number(vertices)), first_(first) {
    draft.declare_numbered(count_, first);
  }

  void add(std::string_view u, std::string_view v) {
    const Vertex start = vertex(u);
    draft_.edge(start, vertex(v));
    ++lines_;
  }

  [[nodiscard]] std::int64_t lines() const { return lines_; }

  [[nodiscard]] std::int64_t number(std::string_view word) const {
    const auto value = base::whole_number(word);
    if (!value) draft_.fail(base::quote(word) + " is not a whole number");
    return *value;
  }

 private:
  [[nodiscard]] Vertex vertex(std::string_view word) const {
    const std::int64_t index = number(word) - first_;
    if (index < 0) draft_.fail("vertex 0, but vertices are numbered from 1");
    if (index >= count_)
      draft_.fail(fmt::format("vertex {} is above the count of {}", base::quote(word), count_));
    return static_cast<Vertex>(index);
  }

  Draft& draft_;
  std::int64_t count_;
  int first_;
  std::int64_t lines_ = 0;
};

[[noreturn]] void refuse_edge_count(const Line& line, std::int64_t stated, std::int64_t found) {
  fail_at(line.number, fmt::format("{} promised, but the file has {}; is it whole?",
                                   base::counted(stated, "edge is", "edges are"), found));
}

/// The letter that begins a DIMACS line, or 0.
char kind_of(const Line& line) {
  const std::string_view text = base::trim(line.text);
  return text.size() == 1 || base::is_space(text[1]) ? base::lower(text.substr(0, 1))[0] : '\0';
}

/// Some programs draw a rule as `c-----`.
bool is_remark(const Line& line) { return base::trim(line.text).find_first_of("cC") == 0; }

bool is_problem_line(const Line& line) {
  if (kind_of(line) != 'p') return false;
  const auto words = pieces_of(line.text, " \t");
  return words.size() == 4 && !as_number(words[1]) && base::whole_number(words[2]);
}

bool is_edge_line(const Line& line) {
  if (kind_of(line) != 'e') return false;
  const auto words = pieces_of(line.text, " \t");
  return words.size() >= 3 && base::whole_number(words[1]) && base::whole_number(words[2]);
}

void read_dimacs_line(const Line& line, NumberedEdges& edges, Draft& draft) {
  const char kind = kind_of(line);
  // These describe the vertices' weights and places, and how the graph was made.
  if (is_remark(line) || kind == 'n' || kind == 'd' || kind == 'v' || kind == 'x') return;
  const auto words = pieces_of(line.text, " \t");
  if (kind == 'a') draft.warn_directed();
  if ((kind == 'e' || kind == 'a') && (words.size() == 3 || words.size() == 4))
    return edges.add(words[1], words[2]);
  // The PACE challenges leave the letter out.
  if (words.size() == 2 && base::whole_number(words[0])) return edges.add(words[0], words[1]);
  draft.fail(base::quote(line.text) + " is not a DIMACS edge such as 'e 1 2', nor a comment");
}

}  // namespace

Reading read_dimacs(const TableText& table) {
  Draft draft(Format::dimacs, table.budget);
  const auto problem = std::ranges::find_if(table.lines, is_problem_line);
  if (problem == table.lines.end())
    draft.fail("DIMACS needs a line such as 'p edge 3 2', with the numbers of vertices and edges");
  for (const Line& line : std::span(table.lines.begin(), problem)) {
    draft.at_line(line.number);
    table.budget.step();
    if (is_edge_line(line)) draft.fail("an edge stands above the 'p' line");
    if (!is_remark(line)) draft.warn(base::quote(line.text) + " is passed over as a title");
  }

  draft.at_line(problem->number);
  const auto words = pieces_of(problem->text, " \t");
  if (base::lower(words[1]) == "cnf") draft.fail("this is a formula in DIMACS form, not a graph");
  NumberedEdges edges(draft, words[2], 1);
  const std::int64_t stated = edges.number(words[3]);
  for (const Line& line : std::span(problem + 1, table.lines.end())) {
    draft.at_line(line.number);
    table.budget.step();
    read_dimacs_line(line, edges, draft);
  }

  Reading reading = draft.finish();
  // Published files count each edge once or twice, however often they list it.
  const auto distinct = static_cast<std::int64_t>(reading.board.graph.edge_count());
  if (stated != edges.lines() && stated != distinct && stated != 2 * distinct)
    refuse_edge_count(*problem, stated, edges.lines());
  if (stated > edges.lines())
    reading.warnings.push_back(
        fmt::format("{} edges are promised and {} listed; each is taken to be counted twice",
                    stated, edges.lines()));
  return reading;
}

bool looks_like_dimacs(const TableText& table) {
  const auto in_place = [&](const Line& line) {
    table.budget.step();
    return kind_of(line) == 'c' || is_edge_line(line);
  };
  return std::ranges::any_of(table.lines, is_problem_line) ||
         (std::ranges::all_of(table.lines, in_place) &&
          std::ranges::any_of(table.lines, is_edge_line));
}

Reading read_counted_edges(const TableText& table) {
  Draft draft(Format::counted_edges, table.budget);
  const std::vector<Row> rows =
      split_rows(table.lines, usual_separator(table.lines, table.budget), draft.meter());
  if (rows.empty() || rows[0].cells.size() > 2)
    draft.fail("the first line must give the number of vertices, and may give that of edges");
  const auto edge_rows = std::span(rows).subspan(1);
  const bool from_zero = std::ranges::any_of(edge_rows, [](const Row& row) {
    return row.cells[0].text == "0" || (row.cells.size() > 1 && row.cells[1].text == "0");
  });

  draft.at_line(rows[0].line.number);
  if (rows[0].cells.size() == 2) {
    const auto stated = base::whole_number(rows[0].cells[1].text);
    if (stated != std::ssize(edge_rows))
      refuse_edge_count(rows[0].line, stated.value_or(0), std::ssize(edge_rows));
  }
  NumberedEdges edges(draft, rows[0].cells[0].text, from_zero ? 0 : 1);
  for (const Row& row : edge_rows) {
    draft.at_line(row.line.number);
    if (row.cells.size() != 2 && (row.cells.size() != 3 || !is_number(row.cells[2])))
      draft.fail(base::quote(row.line.text) + " is not two vertices, with or without a weight");
    edges.add(row.cells[0].text, row.cells[1].text);
  }
  return draft.finish();
}

}  // namespace snortlab::formats
