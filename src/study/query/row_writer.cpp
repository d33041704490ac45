#include "query/row_writer.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

#include "base/text.hpp"
#include "cgt/parser.hpp"
#include "cgt/printer.hpp"
#include "draw/writers.hpp"
#include "formats/table.hpp"

namespace snortlab::query {
namespace {

void append_plain(Type type, const Cell& cell, std::string& text) {
  if (type == Type::truth)
    text += cell.number.numerator != 0 ? "true" : "false";
  else if (is_numeric(type))
    cell.number.append_to(text);
  else
    text += cell.text;
}

void append_json(Type type, const Cell& cell, std::string& text) {
  if (type == Type::integer || type == Type::truth || type == Type::list)
    return append_plain(type, cell, text);
  if (type != Type::number) return append_quoted(cell.text, text);
  cell.number.append_to(text += '"');
  text += '"';
}

/// The typewriter font has every ASCII character in its place, but for the two single quotes.
std::string latex_verbatim(std::string_view text) {
  std::string result = "\\texttt{";
  for (const base::Character& character : base::characters(text)) {
    const char c = character.bytes[0];
    if (character.code >= 0x80)
      result += "\\textrm{" + draw::latex_text(character.bytes) + '}';
    else if (c == '`' || c == '\'')
      result += c == '`' ? "\\textasciigrave{}" : "\\textquotesingle{}";
    else if (std::string_view("\\{}^_~#$%&").find(c) != std::string_view::npos)
      result += fmt::format("\\symbol{{{}}}", int{c});
    else
      result += c;
  }
  return result + '}';
}

std::string latex_cell(Type type, const Cell& cell, base::Budget& budget) {
  const auto [numerator, denominator] = cell.number;
  switch (type) {
    case Type::truth:
      return numerator != 0 ? "yes" : "no";
    case Type::outcome:
      return "$\\mathcal{" + cell.text + "}$";
    case Type::text:
    case Type::list:
      return latex_verbatim(plain_text(type, cell));
    case Type::game: {
      cgt::Store store(budget);
      return '$' + cgt::print(store, cgt::parse(store, cell.text), cgt::Style::latex, budget) + '$';
    }
    default:
      if (denominator == 1) return fmt::format("${}$", numerator);
      return fmt::format("${}\\frac{{{}}}{{{}}}$", numerator < 0 ? "-" : "", std::abs(numerator),
                         denominator);
  }
}

std::string latex_heading(std::string name) {
  if (name == "n" || name == "k" ||
      ((name.starts_with("n=") || name.starts_with("k=")) && base::whole_number(name.substr(2))))
    return '$' + name + '$';
  if (name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") != std::string::npos)
    return latex_verbatim(name);
  std::ranges::replace(name, '_', ' ');
  return name;
}

}  // namespace

RowFormat row_format_named(std::string_view name) {
  using enum RowFormat;
  for (const auto& [word, format] : {std::pair{"table", table},
                                     {"csv", csv},
                                     {"jsonl", jsonl},
                                     {"latex", latex},
                                     {"graph6", graph6}})
    if (base::lower(name) == word) return format;
  throw InputError(fmt::format("rows are written as table, csv, jsonl, latex or graph6, not {}",
                               base::quote(name)));
}

std::vector<Column> columns_of(const Plan& plan) {
  std::vector<Column> columns;
  for (const Expression& column : plan.columns) {
    const Type type = column.type();
    const std::size_t usual = type == Type::game || type == Type::list || column.name() == "board"
                                  ? 24
                              : type == Type::text      ? 12
                              : column.name() == "line" ? 8
                                                        : 4;
    columns.push_back({column.name(), type, std::max(usual, column.name().size())});
  }
  return columns;
}

std::string plain_text(Type type, const Cell& cell) {
  std::string text;
  if (!cell.known()) return "unknown";
  if (type != Type::list) {
    append_plain(type, cell, text);
    return text;
  }
  const std::string_view gap = cell.text.find(' ') == std::string::npos ? " " : "; ";
  for (const std::string& item : items_of(cell.text)) text.append(text.empty() ? "" : gap) += item;
  return text.empty() ? "none" : text;
}

Cell read_cell(Type type, std::string_view text) {
  Cell cell{Cell::State::unknown};
  if (text.empty()) return cell;
  if (type == Type::truth)
    cell.set(text == "true" ? 1 : 0);
  else if (!is_number(type))
    cell.set(text);
  else if (const auto number = Rational::parse(text))
    cell.set(*number);
  return cell;
}

RowWriter::RowWriter(std::vector<Column> columns, RowFormat format)
    : columns_(std::move(columns)), format_(format) {
  if (format != RowFormat::graph6) return;
  graph6_column_ = std::ranges::find(columns_, "graph6", &Column::name) - columns_.begin();
  if (graph6_column_ == columns_.size())
    throw InputError("the format graph6 prints the field graph6, which is not among the fields");
}

std::string RowWriter::header() const {
  if (format_ != RowFormat::table && format_ != RowFormat::csv && format_ != RowFormat::latex)
    return {};
  const bool latex = format_ == RowFormat::latex;
  std::string text;
  if (latex) {
    text = "\\begin{tabular}{";
    for (const Column& column : columns_) text += is_number(column.type) ? 'r' : 'l';
    text += "}\n\\hline\n";
  }
  for (std::size_t k = 0; k < columns_.size(); ++k) {
    const std::size_t start = text.size();
    const std::string& name = columns_[k].name;
    text += latex                       ? latex_heading(name)
            : format_ == RowFormat::csv ? formats::csv_cell(name)
                                        : name;
    end_cell(k, start, text);
  }
  return latex ? text + "\\hline\n" : text;
}

void RowWriter::append_row(std::span<const Cell* const> cells, std::string& text,
                           base::Budget& budget) const {
  if (format_ == RowFormat::graph6) {
    text.append(cells[graph6_column_]->text) += '\n';
    return;
  }
  for (std::size_t k = 0; k < columns_.size(); ++k) {
    const std::size_t start = text.size();
    if (format_ == RowFormat::jsonl) {
      append_quoted(columns_[k].name, text.append(k == 0 ? "{" : ""));
      text += ':';
    }
    append_cell(columns_[k], *cells[k], text, budget);
    end_cell(k, start, text);
  }
}

std::string RowWriter::footer() const {
  return format_ == RowFormat::latex ? "\\hline\n\\end{tabular}\n" : "";
}

void RowWriter::append_cell(const Column& column, const Cell& cell, std::string& text,
                            base::Budget& budget) const {
  const Type type = column.type;
  if (format_ == RowFormat::cells) {
    if (cell.known()) append_plain(type, cell, text);
  } else if (format_ == RowFormat::jsonl) {
    if (cell.known())
      append_json(type, cell, text);
    else
      text += "null";
  } else if (!cell.known()) {
    const bool is_gap = column.has_gaps && cell.state == Cell::State::not_computed;
    text += !is_gap ? "unknown" : format_ == RowFormat::table ? "-" : "";
  } else if (format_ == RowFormat::latex) {
    text += latex_cell(type, cell, budget);
  } else if (format_ == RowFormat::csv && type != Type::integer) {
    text += formats::csv_cell(plain_text(type, cell));
  } else if (type == Type::list) {
    text += plain_text(type, cell);
  } else {
    append_plain(type, cell, text);
  }
}

void RowWriter::end_cell(std::size_t k, std::size_t start, std::string& text) const {
  const bool last = k + 1 == columns_.size();
  if (format_ == RowFormat::latex) {
    text += last ? " \\\\\n" : " & ";
  } else if (last) {
    if (format_ == RowFormat::jsonl) text += '}';
    text += '\n';
  } else if (format_ == RowFormat::table) {
    text.resize(std::max(text.size(), start + columns_[k].width) + 2, ' ');
  } else {
    text += format_ == RowFormat::cells ? '\t' : ',';
  }
}

}  // namespace snortlab::query
