#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "formats/edge_header.hpp"
#include "formats/graph_line.hpp"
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

/// Whether it is more like a piece of some other notation than like a name: `[0`, `a->b`, `n=4`.
bool is_debris(const Cell& cell) {
  const std::string_view text = cell.text;
  if (cell.quoted || text.find_first_of("()[]{}-=;") == std::string_view::npos) return false;
  const auto has = [&](const char* part) { return text.find(part) != std::string_view::npos; };
  const std::string_view key = text.substr(0, text.find('='));
  const bool is_setting = !key.empty() && key != text && std::ranges::all_of(key, is_alphanumeric);
  const auto unbalanced = [&](const char* pair) {
    return std::ranges::count(text, pair[0]) != std::ranges::count(text, pair[1]);
  };
  return std::ranges::any_of(std::array{"()", "[]", "{}"}, unbalanced) || text == "-" ||
         std::ranges::any_of(std::array{"--", "->", "<-", ";"}, has) || is_setting;
}

/// A line with one entry shows little of a file's format, so more is asked of it.
bool may_stand_alone(const Cell& cell) {
  return cell.quoted || (!is_debris(cell) && std::ranges::any_of(cell.text, is_alphanumeric) &&
                         cell.text.find_first_of("[{") != 0 && !cell.text.starts_with("((") &&
                         cell.text.find("([") == std::string_view::npos);
}

class EdgeListReader {
 public:
  EdgeListReader(const TableText& table, bool chosen)
      : table_(table),
        draft_(Format::edges, table.budget),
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
    if (!is_known() && !warn_of_broken_code()) weigh_debris();
    weigh_missing_weights();
    warn_of_lost_rows();
    draft_.at_line(0);
    if (rows_.empty()) draft_.warn("no vertex is listed");
    Reading reading = draft_.finish(true);
    if (reading.board.graph.edge_count() == 0 && !is_known())
      fail_at(0,
              "this is neither a known format nor an edge list, since no line has two names. If it "
              "lists isolated vertices, use --input-format edges");
    return reading;
  }

 private:
  /// Whether more than the look of its rows says that this is an edge list.
  [[nodiscard]] bool is_known() const { return settled_ || header_; }

  void cut_below_header(std::span<const Line> lines) {
    const Line& header_line = lines[header_->index];
    draft_.at_line(header_line.number);
    if (header_->doubtful) draft_.warn(base::quote(header_line.text) + " is read as a header");
    if (header_->index > 0 && !header_->doubtful)
      draft_.warn("the lines above this header are passed over as a title");
    separator_ = header_->separator;
    rows_ = split_rows(lines.subspan(header_->index), separator_, draft_.meter());
    // The header may have lost a margin.
    const auto whole = *split_cells(header_line.text, separator_, table_.budget);
    const auto margin = static_cast<std::size_t>(std::ranges::count_if(
        whole, [&](Cell cell) { return cell.text.data() < rows_[0].cells[0].text.data(); }));
    source_ = header_->source_column - margin;
    target_ = header_->target_column - margin;
    std::erase_if(rows_, [&](const Row& row) { return row.line.text == header_line.text; });
  }

  void cut_without_header(std::span<const Line> lines) {
    separator_ = usual_separator(lines, table_.budget);
    rows_ = split_rows(lines, separator_, draft_.meter());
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
    table_.budget.step();
    return std::ranges::all_of(std::array{source_, target_}, [&](std::size_t column) {
      return column >= row.cells.size() || row.cells[column].text.empty() ||
             is_number(row.cells[column]);
    });
  }

  [[nodiscard]] bool recurs_below(const Row& first) const {
    return std::any_of(rows_.begin() + 1, rows_.end(), [&](const Row& row) {
      table_.budget.step(row.cells.size());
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
  }

  void check_further_columns(const Row& row) {
    const auto& cells = row.cells;
    if (header_ && cells.size() <= header_->columns) return;
    if (cells.size() < 2) return;
    if (cells.size() > 3 || (cells.size() == 3 && !is_edge_data(cells[2]))) refuse_width(row);
    if (cells.size() == 3 && !weighted_ && is_number(cells[2]))
      draft_.warn(
          "the third column is passed over as a weight; for adjacency lists use --input-format "
          "adjlist");
    (cells.size() == 3 ? weighted_ : unweighted_) = true;
  }

  [[noreturn]] static void refuse_width(const Row& row) {
    fail_at(row.line.number,
            fmt::format("{} has {} entries, but an edge list has two names on each line, or two "
                        "and a weight on each. Name further columns in a header that has source "
                        "and target; for adjacency lists use --input-format adjlist",
                        base::quote(row.line.text), row.cells.size()));
  }

  /// A weight may be left empty, as in `b,c,`. A spreadsheet saves adjacency lists so too, but
  /// there each third entry is a vertex.
  void weigh_missing_weights() const {
    if (!weighted_ || !unweighted_) return;
    const bool has_weight = std::ranges::any_of(rows_, [&](const Row& row) {
      return row.cells.size() == 3 && !draft_.find(row.cells[2].text);
    });
    const bool has_numbers = has_numbers_for_names(rows_[0]);
    for (const Row& row : rows_)
      if (row.cells.size() == 2 &&
          ((has_numbers && !has_weight) ||
           split_cells(row.line.text, separator_, table_.budget).value_or(row.cells).size() < 3))
        refuse_width(row);
  }

  /// Such names are believed if one of them stands at both ends of edges, as names in a graph do.
  /// Otherwise a few get a warning, and many show that this is no edge list.
  void weigh_debris() {
    std::vector<std::uint8_t> ends_seen;
    std::size_t count = 0;
    std::string_view first;
    for (const Row& row : rows_) {
      table_.budget.step();
      for (std::size_t end = 0; end < 2 && row.cells.size() > 1; ++end) {
        if (!is_debris(row.cells[end])) continue;
        const Vertex v = draft_.declared(name_in(row.cells[end], separator_));
        if (v >= ends_seen.size()) ends_seen.resize(v + 1);
        ends_seen[v] |= end == 0 ? 1 : 2;
        if (ends_seen[v] == 3) return;
        if (count++ > 0) continue;
        first = row.cells[end].text;
        draft_.at_line(row.line.number);
      }
    }
    if (count > 0 && 4 * count >= rows_.size()) refuse_as_unknown(first);
    if (count > 0) draft_.warn(base::quote(first) + " is read as a vertex's name");
  }

  [[noreturn]] void refuse_as_unknown(std::string_view text) const {
    draft_.fail(fmt::format(
        "this is neither a known format nor an edge list, since {} does not look like a name. {}, "
        "or put such a name in double quotes",
        base::quote(text), save_as_graph6));
  }

  /// A line of graph6 with a space in it, or in place of one byte, has two words too.
  bool warn_of_broken_code() {
    if (rows_.size() != 1 || rows_[0].cells.size() != 2) return false;
    const auto words = base::words(rows_[0].line.text);
    const auto is_code_with = [&](const char* byte) {
      return is_graph(fmt::format("{}{}{}", words[0], byte, words[1]), table_.budget);
    };
    if (words.size() != 2 || (!is_code_with("") && !is_code_with("?"))) return false;
    draft_.warn(base::quote(rows_[0].line.text) +
                " is read as one edge; if it is meant as graph6, it must have no space");
    return true;
  }

  /// `#c,b` is a comment, but may be meant as an edge at `#c`.
  void warn_of_lost_rows() {
    const std::size_t columns = header_ ? header_->columns : weighted_ ? 3 : 2;
    for (const auto* comments : {&table_.opening_comments, &table_.later_comments}) {
      for (const Line& line : *comments) {
        const auto cells = split_cells(line.text, separator_, table_.budget);
        if (!cells || cells->size() < 2 || cells->size() > columns) continue;
        const std::string_view head = cells->front().text;
        const std::size_t start = head.find_first_not_of("#%/");
        if (start == std::string_view::npos || base::is_space(head[start]) ||
            (comments == &table_.opening_comments && !draft_.find((*cells)[1].text)))
          continue;
        draft_.at_line(line.number);
        draft_.warn(base::quote(line.text) +
                    " is passed over as a comment; for an edge, put the name in double quotes");
      }
    }
  }

  void read_lone_name(const Row& row, const Cell& cell) {
    const bool has_separator = row.line.text.find(separator_) != std::string_view::npos;
    if (!cell.quoted && (separator_ == blanks || !has_separator) &&
        separator_of(cell.text, table_.budget))
      draft_.fail(base::quote(cell.text) +
                  " is not separated as the other lines are. If it is one name, put it in double "
                  "quotes");
    // Sets such as {1,2} are names where edges have them too.
    const bool is_set = cell.text.starts_with('{') && !is_debris(cell) &&
                        rows_[0].cells.size() > 1 && rows_[0].cells[0].text.starts_with('{');
    if (!is_known() && !is_set && !may_stand_alone(cell)) refuse_as_unknown(cell.text);
    if (row.cells.size() > std::max(source_, target_))
      draft_.warn("the second end of an edge is missing, so this is read as a vertex alone");
    else if (!settled_)
      draft_.warn(base::quote(cell.text) + " stands alone, and is read as a vertex");
    const Vertex v = draft_.vertex(name(row, cell));
    if (!is_known() && !cell.quoted) draft_.stood_alone(v);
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

  const TableText& table_;
  Draft draft_;
  std::optional<EdgeHeader> header_;
  /// The user or the file has said that this is an edge list.
  bool settled_;
  char separator_ = blanks;
  std::vector<Row> rows_;
  std::size_t source_ = 0;
  std::size_t target_ = 1;
  // Whether edges have been seen with and without a third entry that no header names.
  bool weighted_ = false;
  bool unweighted_ = false;
};

}  // namespace

Reading read_edge_list(const TableText& table, bool chosen) {
  return EdgeListReader(table, chosen).read();
}

bool has_edge_list_header(const TableText& table) {
  return has_commented_header(table) || find_edge_header(table);
}

}  // namespace snortlab::formats
