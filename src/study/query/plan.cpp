#include "query/plan.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "cgt/parser.hpp"

namespace snortlab::query {

std::string Settings::text() const {
  return fmt::format("--fields {}{}", fields, filter.empty() ? "" : " --where '" + filter + "'");
}

std::vector<Expression> columns_in(std::string_view list, base::Budget& budget) {
  std::vector<Expression> columns;
  while (!list.empty()) {
    std::size_t end = 0;
    for (; end < list.size() && list[end] != ','; ++end)
      if (list[end] == '"' || list[end] == '\'')
        end = std::min(list.find(list[end], end + 1), list.size() - 1);
    const std::string_view part = base::trim(list.substr(0, end));
    list.remove_prefix(std::min(end + 1, list.size()));

    const auto words = base::words(part);
    const auto is_operator = [](std::string_view word) {
      return word.find_first_of("<>=!()+-*/%&|") != std::string_view::npos ||
             std::ranges::count(base::words("and or not"), base::lower(word)) > 0;
    };
    if (std::ranges::none_of(words, is_operator)) {
      for (const std::string_view name : words) columns.emplace_back(field_named(name));
    } else if (columns.emplace_back(part, "the field " + base::quote(part), budget)
                   .fields()
                   .empty()) {
      throw InputError(fmt::format("the field {} does not depend on the board", base::quote(part)));
    }
  }
  return columns;
}

Plan::Plan(std::span<const std::string> lists, std::string_view where, base::Budget& budget)
    : filter(where, budget) {
  for (const std::string& list : lists)
    for (const Expression& column : columns_in(list, budget))
      if (const std::size_t count = columns.size(); place_of(column) < count)
        throw InputError(
            fmt::format("the field {} is asked for twice", base::quote(column.name())));
  if (columns.empty()) throw InputError("no field is asked for");
}

std::size_t Plan::place_of(const Expression& column) {
  for (std::size_t k = 0; k < columns.size(); ++k)
    if (columns[k].is_like(column)) return k;
  columns.push_back(column);
  for (const Field field : column.fields())
    if (std::ranges::count(printed, field) == 0) printed.push_back(field);
  stored.clear();
  for (std::size_t k = 0; k < field_table.size(); ++k)
    if (const auto field = static_cast<Field>(k);
        field != Field::line &&
        std::ranges::count(printed, field) + std::ranges::count(filter.fields(), field) > 0)
      stored.push_back(field);
  return columns.size() - 1;
}

Plan::Plan(const Settings& settings, base::Budget& budget)
    : Plan(std::span(&settings.fields, 1), settings.filter, budget) {}

Settings Plan::settings() const {
  std::string names;
  for (const Field field : stored)
    if (std::ranges::count(printed, field) > 0)
      names.append(names.empty() ? "" : ",").append(info(field).name);
  return {names.empty() ? "line" : names, filter.text()};
}

bool Plan::needs(Method method) const {
  return std::ranges::any_of(stored, [&](Field field) { return info(field).method == method; });
}

void Record::clear() {
  matches.reset();
  unknown.clear();
  tried_seconds = 0;
  for (Cell& cell : cells) cell.state = Cell::State::not_computed;
}

bool Record::is_final(const Plan& plan) const {
  return unknown.empty() || std::isinf(tried_seconds) ||
         (plan.board_seconds > 0 && plan.board_seconds <= tried_seconds);
}

bool Row::fill(const Record& record) {
  record_ = &record;
  bool known = true;
  for (std::size_t k = 0; k < cells_.size(); ++k) {
    cells_[k] = &plan_.columns[k].evaluate(*this, results_[k]);
    known = known && cells_[k]->known();
  }
  return known;
}

std::optional<cgt::Order> Row::compare_value(Field field, const std::string& game) {
  if (!cell(field).known()) return std::nullopt;
  base::Budget share(budget_, 1);
  cgt::Store store(share);
  return store.compare(cgt::parse(store, cell(field).text), cgt::parse(store, game));
}

void append_record(std::string& lines, std::string_view board, const Record& record,
                   const Plan& plan) {
  lines.append(board).append(!record.matches ? "\t\t" : *record.matches ? "\t1\t" : "\t0\t");
  lines.append(record.unknown).append("\t");
  if (!record.unknown.empty()) lines += fmt::format("{}", record.tried_seconds);
  for (const Field field : plan.stored) {
    lines += '\t';
    if (const Cell& cell = record[field]; cell.known() && is_numeric(info(field).type))
      cell.number.append_to(lines);
    else if (cell.known())
      lines += cell.text;
  }
  lines += '\n';
}

void read_record(std::string_view line, Record& record, const Plan& plan) {
  const auto require = [line](bool sound) {
    if (!sound) throw InputError("a result is damaged: " + base::quote(line));
  };
  const auto columns = base::split(line, '\t');
  require(columns.size() == leading_columns + plan.stored.size() && !columns[0].empty());
  record.clear();
  require(columns[1].empty() || columns[1] == "0" || columns[1] == "1");
  if (!columns[1].empty()) record.matches = columns[1] == "1";
  record.unknown = columns[2];
  record.tried_seconds = base::real_number(columns[3]).value_or(0);
  for (std::size_t k = 0; k < plan.stored.size(); ++k) {
    const std::string_view text = columns[leading_columns + k];
    const Type type = info(plan.stored[k]).type;
    if (text.empty()) continue;
    if (is_numeric(type)) {
      const auto number = Rational::parse(text);
      require(number.has_value());
      record[plan.stored[k]].set(*number);
    } else {
      require(type != Type::outcome || (text.size() == 1 && text.find_first_of("NPLR") == 0));
      require(type != Type::list || (text.starts_with('[') && text.ends_with(']')));
      record[plan.stored[k]].set(text);
    }
  }
  const auto is_known = [&](Field field) { return field == Field::line || record[field].known(); };
  require(!record.unknown.empty() || record.matches == false ||
          (record.matches && std::ranges::all_of(plan.printed, is_known)));
}

}  // namespace snortlab::query
