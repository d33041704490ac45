#include "query/digest.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "formats/lines.hpp"

namespace snortlab::query {
namespace {

constexpr std::size_t most_numbers_listed = 24;
constexpr std::size_t most_texts_listed = 3;
constexpr std::size_t most_pivot_columns = 900;
/// A wider cell pushes the rest of its own row aside, and no other.
constexpr std::size_t widest_column = 48;
/// Beside its text, in a group and again in the table.
constexpr std::size_t bytes_of_cell = 3 * sizeof(Cell);

void refuse_clashes(const Digesting& how) {
  if (!how.by.empty() && how.maximum.empty())
    throw InputError("--by goes with --maximum; to count the boards of each kind, use --group-by");
  if (!how.maximum.empty() && !how.group_by.empty())
    throw InputError("--maximum does not go with --group-by; for the best of each group, use --by");
  if (!how.maximum.empty() && !how.pivot.empty())
    throw InputError("--maximum does not go with --pivot");
}

}  // namespace

std::string Table::text(RowFormat format) const {
  std::vector<Column> fitted = columns;
  for (std::size_t k = 0; k < fitted.size(); ++k) {
    std::size_t width = 0;
    for (const std::vector<Cell>& row : rows)
      if (row[k].state != Cell::State::not_computed)
        width = std::max(width, plain_text(fitted[k].type, row[k]).size());
    fitted[k].width = std::max(fitted[k].name.size(), std::min(width, widest_column));
  }
  const RowWriter writer(std::move(fitted), format);
  std::string text = writer.header();
  for (const std::vector<Cell>& row : rows) {
    if (!writer.shows_unknown() && !std::ranges::all_of(row, &Cell::known)) continue;
    std::vector<const Cell*> cells(row.size());
    std::ranges::transform(row, cells.begin(), [](const Cell& cell) { return &cell; });
    // What is finished is written even when time is up.
    writer.append_row(cells, text, base::unlimited());
  }
  return text + writer.footer();
}

Digest::Digest(const Digesting& how, Plan& plan, base::Budget& budget)
    : memory_(budget), counts_(!how.group_by.empty()), pivots_(!how.pivot.empty()) {
  refuse_clashes(how);
  const std::size_t asked = plan.columns.size();
  for (const Expression& key : columns_in(counts_ ? how.group_by : how.by, budget))
    if (const std::size_t place = plan.place_of(key); std::ranges::count(keys_, place) == 0)
      keys_.push_back(place);
  if (keys_.empty() && (counts_ || !how.by.empty()))
    throw InputError("no field is given to group the boards by");
  if (pivots_) choose_pivot(how, plan, budget);

  if (!how.maximum.empty()) {
    // The user's columns keep their order, after the keys and before the score.
    for (const std::size_t key : keys_)
      if (key >= asked) others_.push_back(key);
    for (std::size_t k = 0; k < asked; ++k) others_.push_back(k);
    score_ = plan.place_of(Expression::score(how.maximum, "--maximum", budget));
    if (std::ranges::count(others_, *score_) == 0) others_.push_back(*score_);
  } else {
    for (std::size_t k = 0; k < asked; ++k)
      if (std::ranges::count(keys_, k) == 0) others_.push_back(k);
  }
  if (pivots_ && counts_ && !others_.empty())
    throw InputError("a pivot of groups shows their counts, and no other field");
  if (pivots_ && !counts_ && others_.empty())
    throw InputError("a pivot needs a field besides n and k to fill its cells");
  columns_ = columns_of(plan);
}

void Digest::choose_pivot(const Digesting& how, Plan& plan, base::Budget& budget) {
  if (!counts_)
    for (const Field parameter : how.parameters)
      keys_.push_back(plan.place_of(Expression(parameter)));
  const std::vector<Expression> pivots = columns_in(how.pivot, budget);
  const auto pivot = std::ranges::find_if(keys_, [&](std::size_t key) {
    return pivots.size() == 1 && plan.columns[key].is_like(pivots[0]);
  });
  if (pivot == keys_.end())
    throw InputError(fmt::format("--pivot takes {}, not {}",
                                 counts_ ? "one of the fields of --group-by"
                                         : "a parameter of the family, or a field of --group-by",
                                 base::quote(how.pivot)));
  if (pivots[0].type() == Type::text || pivots[0].type() == Type::list)
    throw InputError(fmt::format("{} cannot head the columns of a pivot", base::quote(how.pivot)));
  std::rotate(pivot, pivot + 1, keys_.end());
}

void Digest::add(std::string_view rows) {
  while (!rows.empty()) {
    const std::string_view row = formats::take_line(rows);
    const std::vector<std::string_view> cells = base::split(row, '\t');
    Group& group = group_of(cells);
    ++group.count;
    if (score_) {
      add_scored(group, row, cells[*score_]);
    } else if (counts_) {
      add_samples(group, cells);
    } else if (group.count == 1) {
      memory_.add(3 * row.size());
      group.rows = row;
    }
  }
}

Digest::Group& Digest::group_of(std::span<const std::string_view> cells) {
  std::string name;
  for (const std::size_t key : keys_) name.append(cells[key]) += '\t';
  if (const auto known = groups_.find(name); known != groups_.end()) return known->second;
  memory_.add(sizeof(Group) + 5 * name.size() + bytes_of_cell * cells.size());
  Group group{.samples = std::vector<std::vector<std::string>>(counts_ ? others_.size() : 0)};
  for (const std::size_t key : keys_) {
    const Cell& cell = group.keys.emplace_back(read_cell(columns_[key].type, cells[key]));
    Rational rank = cell.number;
    if (!is_numeric(columns_[key].type))
      rank = {first_met_.try_emplace(cell.text, first_met_.size()).first->second};
    group.ranks.emplace_back(!cell.known(), rank);
  }
  if (pivots_ && pivot_ranks_.insert(group.ranks.back()).second &&
      pivot_ranks_.size() * std::max<std::size_t>(others_.size(), 1) > most_pivot_columns)
    throw LimitReached(fmt::format("a pivot has up to {} columns", most_pivot_columns));
  return groups_[name] = std::move(group);
}

void Digest::add_scored(Group& group, std::string_view row, std::string_view score) {
  const auto bytes_of = [&](std::string_view rows) {
    return 3 * rows.size() + bytes_of_cell * columns_.size() * std::ranges::count(rows, '\n');
  };
  const std::optional<Rational> number = Rational::parse(score);
  if (number && number < group.best) return;
  const std::string line = std::string(row) + '\n';
  memory_.add(bytes_of(line));
  if (number > group.best) {
    memory_.remove(bytes_of(group.rows));
    group.rows.clear();
    group.best = number;
  }
  (number ? group.rows : group.rows_without_score) += line;
}

void Digest::add_samples(Group& group, std::span<const std::string_view> cells) {
  for (std::size_t k = 0; k < others_.size(); ++k) {
    const Type type = columns_[others_[k]].type;
    const std::size_t most = is_number(type) ? most_numbers_listed : most_texts_listed;
    std::vector<std::string>& samples = group.samples[k];
    if (samples.size() > most) continue;
    std::string text = plain_text(type, read_cell(type, cells[others_[k]]));
    if (std::ranges::count(samples, text) > 0) continue;
    memory_.add(sizeof(std::string) + 3 * text.size());
    samples.push_back(samples.size() < most ? std::move(text) : "...");
  }
}

std::vector<const Digest::Group*> Digest::sorted_groups() const {
  std::vector<const Group*> sorted;
  sorted.reserve(groups_.size());
  for (const auto& [name, group] : groups_) sorted.push_back(&group);
  std::ranges::sort(sorted, {}, &Group::ranks);
  return sorted;
}

std::vector<Cell> Digest::other_cells(std::string_view row) const {
  const std::vector<std::string_view> texts = base::split(row, '\t');
  std::vector<Cell> cells;
  cells.reserve(others_.size());
  for (const std::size_t place : others_)
    cells.push_back(read_cell(columns_[place].type, texts[place]));
  return cells;
}

Table Digest::table() const { return score_ ? best_rows() : pivots_ ? pivoted() : groups(); }

Table Digest::best_rows() const {
  Table table;
  for (const std::size_t place : others_) table.columns.push_back(columns_[place]);
  for (const Group* group : sorted_groups())
    for (std::string_view rows :
         {std::string_view(group->rows), std::string_view(group->rows_without_score)})
      while (!rows.empty()) table.rows.push_back(other_cells(formats::take_line(rows)));
  return table;
}

Table Digest::groups() const {
  Table table;
  for (const std::size_t place : keys_) table.columns.push_back(columns_[place]);
  table.columns.push_back({"count", Type::integer});
  for (const std::size_t place : others_)
    table.columns.push_back({columns_[place].name, Type::list});
  for (const Group* group : sorted_groups()) {
    std::vector<Cell>& row = table.rows.emplace_back(group->keys);
    row.emplace_back().set(group->count);
    for (std::size_t k = 0; k < others_.size(); ++k)
      row.emplace_back().set(
          list_of(group->samples[k], columns_[others_[k]].type == Type::integer));
  }
  return table;
}

Table Digest::pivoted() const {
  const std::vector<const Group*> sorted = sorted_groups();
  const std::size_t leading = keys_.size() - 1;
  std::map<Rank, const Cell*> heads;
  for (const Group* group : sorted) heads.emplace(group->ranks.back(), &group->keys.back());

  Table table;
  for (std::size_t k = 0; k < leading; ++k) table.columns.push_back(columns_[keys_[k]]);
  const Column& pivot = columns_[keys_.back()];
  for (std::size_t k = 0; k < (counts_ ? 1 : others_.size()); ++k) {
    const Column filling = counts_ ? Column{"", Type::integer} : columns_[others_[k]];
    for (const auto& [rank, head] : heads)
      table.columns.push_back(
          {.name = fmt::format("{}{}={}", others_.size() > 1 ? filling.name + " " : "", pivot.name,
                               plain_text(pivot.type, *head)),
           .type = filling.type,
           .has_gaps = true});
  }
  if (table.columns.empty()) table.columns.push_back(pivot);

  Cell gap;
  if (counts_) gap.set(Rational{});
  const Group* previous = nullptr;
  for (const Group* group : sorted) {
    if (previous == nullptr ||
        !std::equal(group->ranks.begin(), group->ranks.end() - 1, previous->ranks.begin()))
      table.rows.emplace_back(group->keys.begin(), group->keys.end() - 1)
          .resize(table.columns.size(), gap);
    previous = group;
    std::vector<Cell> cells = counts_ ? std::vector<Cell>(1) : other_cells(group->rows);
    if (counts_) cells[0].set(group->count);
    const std::size_t head = std::distance(heads.begin(), heads.find(group->ranks.back()));
    for (std::size_t k = 0; k < cells.size(); ++k)
      table.rows.back()[leading + k * heads.size() + head] = std::move(cells[k]);
  }
  return table;
}

}  // namespace snortlab::query
