#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "formats/edge_header.hpp"
#include "formats/readers.hpp"

namespace snortlab::formats {
namespace {

bool is_connector(const Cell& cell) {
  return !cell.quoted && (cell.text == "--" || cell.text == "-" || cell.text == "->");
}

bool is_edge_data(const Cell& cell) { return is_number(cell) || is_dictionary(cell); }

bool is_missing_value(const Cell& cell) {
  constexpr std::array<std::string_view, 7> words{"NA", "N/A", "n/a", "NaN", "nan", "NULL", "None"};
  return std::ranges::count(words, cell.text) > 0;
}

class EdgeListReader {
 public:
  EdgeListReader(const TableText& table, bool chosen, base::Budget& budget)
      : draft_(Format::edges, budget),
        header_(find_edge_header(table)),
        settled_(chosen || has_commented_header(table)) {
    if (header_) {
      cut_below_header(table.lines);
    } else {
      cut_without_header(table.lines);
      if (!has_commented_header(table)) pass_over_title();
    }
  }

  Reading read() {
    if (!settled_) refuse_doubtful_footer();
    for (const Row& row : rows_) read_row(row);
    draft_.at_line(0);
    if (!has_edges_ && !header_ && !settled_)
      draft_.fail(
          "this is neither a known format nor an edge list, since no line has two names. If it "
          "lists isolated vertices, use --input-format edges");
    if (rows_.empty()) draft_.warn("no vertex is listed");
    draft_.warn_of_similar_names();
    return draft_.finish();
  }

 private:
  void cut_below_header(std::span<const Line> lines) {
    const Line& header_line = lines[header_->index];
    draft_.at_line(header_line.number);
    if (header_->doubtful) draft_.warn(base::quote(header_line.text) + " is read as a header");
    if (header_->index > 0 && !header_->doubtful)
      draft_.warn("the lines above this header are passed over as a title");
    separator_ = header_->separator;
    rows_ = split_rows(lines.subspan(header_->index), separator_);
    // The header may have lost a margin.
    const auto whole = *split_cells(header_line.text, separator_);
    const auto margin = static_cast<std::size_t>(std::ranges::count_if(
        whole, [&](Cell cell) { return cell.text.data() < rows_[0].cells[0].text.data(); }));
    source_ = header_->source_column - margin;
    target_ = header_->target_column - margin;
    std::erase_if(rows_, [&](const Row& row) { return row.line.text == header_line.text; });
  }

  void cut_without_header(std::span<const Line> lines) {
    separator_ = usual_separator(lines);
    rows_ = split_rows(lines, separator_);
    for (Row& row : rows_) {
      auto& cells = row.cells;
      if (separator_ == '\t' && !cells[0].text.empty())
        std::erase_if(cells, [](Cell cell) { return cell.text.empty(); });
      if (cells.size() < 3 || !is_connector(cells[1])) continue;
      if (cells[1].text == "->") draft_.warn_directed();
      cells.erase(cells.begin() + 1);
    }
  }

  [[nodiscard]] bool has_numbers_for_names(const Row& row) const {
    return std::ranges::all_of(std::array{source_, target_}, [&](std::size_t column) {
      return column >= row.cells.size() || row.cells[column].text.empty() ||
             is_number(row.cells[column]);
    });
  }

  [[nodiscard]] bool recurs_below(const Row& first) const {
    return std::any_of(rows_.begin() + 1, rows_.end(), [&](const Row& row) {
      return std::ranges::find_first_of(row.cells, first.cells, {}, &Cell::text, &Cell::text) !=
             row.cells.end();
    });
  }

  void pass_over_title() {
    if (rows_.size() < 2) return;
    const auto numeric = [this](const Row& row) { return has_numbers_for_names(row); };
    const auto wordy = std::ranges::find_if(rows_, numeric) - rows_.begin();
    const Row& first = rows_[0];
    if (wordy == 0) return;
    draft_.at_line(first.line.number);
    const std::string text = base::quote(first.line.text);
    const bool could_be_an_edge =
        first.cells.size() == 2 || (first.cells.size() == 3 && is_edge_data(first.cells[2]));
    const bool above_numbers =
        wordy < std::ssize(rows_) && std::all_of(rows_.begin() + wordy, rows_.end(), numeric);
    if (above_numbers && wordy == 1 && !first.cells[0].text.empty() &&
        !(could_be_an_edge && (is_number(first.cells[0]) || is_number(first.cells[1])))) {
      draft_.warn(text + " is passed over as a title");
      rows_.erase(rows_.begin());
      return;
    }
    const auto is_lone = [](const Row& row) { return row.cells.size() == 1; };
    if (settled_ || first.cells.size() > 3 || std::ranges::all_of(rows_, is_lone)) return;
    const bool apart = !recurs_below(first);
    if ((above_numbers && (apart || wordy == 1)) || (apart && first.cells.size() == 1))
      draft_.fail(text +
                  " may be a title or part of the graph. Put # before a title, or use "
                  "--input-format edges to read it as part of the graph");
    if (apart) draft_.warn(text + " is read as an edge; put # before it if it is a title");
  }

  /// One last line of words below numbers may be a total or a note.
  void refuse_doubtful_footer() {
    const auto numeric = [this](const Row& row) { return has_numbers_for_names(row); };
    if (rows_.size() < 2 || numeric(rows_.back()) ||
        !std::all_of(rows_.begin(), rows_.end() - 1, numeric))
      return;
    const auto& cells = rows_.back().cells;
    if (cells.size() > 2 || std::ranges::any_of(cells, &Cell::quoted)) return;
    fail_at(rows_.back().line.number,
            base::quote(rows_.back().line.text) +
                " may be a footer or part of the graph. Put # before a footer, or use "
                "--input-format edges to read it as part of the graph");
  }

  void read_row(const Row& row) {
    draft_.at_line(row.line.number);
    const auto cell = [&](std::size_t k) { return k < row.cells.size() ? row.cells[k] : Cell(); };
    check_further_columns(row);
    if (cell(source_).text.empty())
      draft_.fail("the first end of an edge is missing in " + base::quote(row.line.text));
    if (cell(target_).text.empty()) return read_lone_name(row, cell(source_));
    const Vertex u = draft_.vertex(name(row, cell(source_)));
    draft_.edge(u, draft_.vertex(name(row, cell(target_))));
    has_edges_ = true;
  }

  void check_further_columns(const Row& row) {
    const auto& cells = row.cells;
    if (header_ && cells.size() <= header_->columns) return;
    if (cells.size() < 2) return;
    if (cells.size() > 3 || (cells.size() == 3 && !is_edge_data(cells[2])) ||
        (width_ != 0 && cells.size() != width_))
      draft_.fail(fmt::format(
          "{} has {} entries, but an edge list has two names on each line, or two and a weight on "
          "each. Name further columns in a header that has source and target; for adjacency "
          "lists use --input-format adjlist",
          base::quote(row.line.text), cells.size()));
    if (cells.size() == 3 && width_ == 0 && is_number(cells[2]))
      draft_.warn(
          "the third column is passed over as a weight; for adjacency lists use --input-format "
          "adjlist");
    width_ = cells.size();
  }

  void read_lone_name(const Row& row, const Cell& cell) {
    const bool has_separator = row.line.text.find(separator_) != std::string_view::npos;
    if (!cell.quoted && (separator_ == blanks || !has_separator) && separator_of(cell.text))
      draft_.fail(base::quote(cell.text) +
                  " is not separated as the other lines are. If it is one name, put it in double "
                  "quotes");
    if (row.cells.size() > std::max(source_, target_))
      draft_.warn("the second end of an edge is missing, so this is read as a vertex alone");
    else if (!settled_)
      draft_.warn(base::quote(cell.text) + " stands alone, and is read as a vertex");
    draft_.vertex(name(row, cell));
  }

  std::string name(const Row& row, const Cell& cell) {
    require_name(cell, row.line);
    if (!cell.quoted && is_missing_value(cell))
      draft_.warn(base::quote(cell.text) + " is read as a vertex's name, not as a missing value");
    if (!cell.quoted && std::string_view(",;:").find(cell.text.back()) != std::string_view::npos)
      draft_.fail(base::quote(cell.text) +
                  " ends in a separator that the other lines do not use. If that belongs to the "
                  "name, put the name in double quotes");
    return name_in(cell, separator_);
  }

  Draft draft_;
  std::optional<EdgeHeader> header_;
  /// The user or the file has said that this is an edge list.
  bool settled_;
  char separator_ = blanks;
  std::vector<Row> rows_;
  std::size_t source_ = 0;
  std::size_t target_ = 1;
  /// The entries on each line that has an edge, where no header names them.
  std::size_t width_ = 0;
  bool has_edges_ = false;
};

}  // namespace

Reading read_edge_list(const TableText& table, bool chosen, base::Budget& budget) {
  return EdgeListReader(table, chosen, budget).read();
}

bool has_edge_list_header(const TableText& table) {
  return has_commented_header(table) || find_edge_header(table);
}

}  // namespace snortlab::formats
