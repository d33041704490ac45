#include "query/row_writer.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

#include "base/text.hpp"
#include "cgt/parser.hpp"
#include "cgt/printer.hpp"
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

/// Cells are printable, so only backslashes and quotes need an escape.
void append_json(Type type, const Cell& cell, std::string& text) {
  if (type == Type::integer || type == Type::truth) return append_plain(type, cell, text);
  text += '"';
  if (type == Type::number)
    cell.number.append_to(text);
  else
    for (const char c : cell.text) text.append(c == '\\' || c == '"' ? 1 : 0, '\\') += c;
  text += '"';
}

/// The typewriter font has every ASCII character in its place, but for the two single quotes.
std::string latex_verbatim(std::string_view text) {
  std::string result = "\\texttt{";
  for (const char c : text) {
    if (c == '`' || c == '\'')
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
      return latex_verbatim(cell.text);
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

std::size_t width_of(Field field) {
  const Type type = info(field).type;
  const std::size_t usual = type == Type::game ? 24 : type == Type::text ? 12 : 4;
  return std::max({usual, info(field).name.size(), std::size_t{field == Field::line ? 8U : 0U}});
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

std::string RowWriter::header() const {
  if (format_ != RowFormat::table && format_ != RowFormat::csv && format_ != RowFormat::latex)
    return {};
  const bool latex = format_ == RowFormat::latex;
  std::string text;
  if (latex) {
    text = "\\begin{tabular}{";
    for (const Field field : fields_) text += is_number(info(field).type) ? 'r' : 'l';
    text += "}\n\\hline\n";
  }
  for (std::size_t k = 0; k < fields_.size(); ++k) {
    const std::size_t start = text.size();
    text += latex && fields_[k] == Field::n ? "$n$" : info(fields_[k]).name;
    if (latex) std::replace(&text[start], &text[text.size()], '_', ' ');
    end_cell(k, start, text);
  }
  return latex ? text + "\\hline\n" : text;
}

void RowWriter::append_row(const Record& record, std::string& text, base::Budget& budget) const {
  if (format_ == RowFormat::graph6) {
    text.append(record[Field::graph6].text) += '\n';
    return;
  }
  for (std::size_t k = 0; k < fields_.size(); ++k) {
    const std::size_t start = text.size();
    if (format_ == RowFormat::jsonl)
      text.append(k == 0 ? "{\"" : "\"").append(info(fields_[k]).name).append("\":");
    append_cell(fields_[k], record[fields_[k]], text, budget);
    end_cell(k, start, text);
  }
}

std::string RowWriter::footer() const {
  return format_ == RowFormat::latex ? "\\hline\n\\end{tabular}\n" : "";
}

bool RowWriter::shows_unknown(const Record& record) const {
  return format_ != RowFormat::graph6 &&
         std::ranges::any_of(fields_, [&](Field field) { return !record[field].known(); });
}

void RowWriter::append_cell(Field field, const Cell& cell, std::string& text,
                            base::Budget& budget) const {
  const Type type = info(field).type;
  if (!cell.known()) {
    text += format_ == RowFormat::jsonl ? "null" : format_ == RowFormat::cells ? "" : "unknown";
  } else if (format_ == RowFormat::jsonl) {
    append_json(type, cell, text);
  } else if (format_ == RowFormat::latex) {
    text += latex_cell(type, cell, budget);
  } else if (format_ == RowFormat::csv && type != Type::integer) {
    std::string plain;
    append_plain(type, cell, plain);
    text += formats::csv_cell(plain);
  } else {
    append_plain(type, cell, text);
  }
}

void RowWriter::end_cell(std::size_t k, std::size_t start, std::string& text) const {
  const bool last = k + 1 == fields_.size();
  if (format_ == RowFormat::latex) {
    text += last ? " \\\\\n" : " & ";
  } else if (last) {
    if (format_ == RowFormat::jsonl) text += '}';
    text += '\n';
  } else if (format_ == RowFormat::table) {
    text.resize(std::max(text.size(), start + width_of(fields_[k])) + 2, ' ');
  } else {
    text += format_ == RowFormat::cells ? '\t' : ',';
  }
}

}  // namespace snortlab::query
