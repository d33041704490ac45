#include "query/fields.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "snortlab/errors.hpp"

namespace snortlab::query {

static_assert(info(Field::reduced).name == "reduced" && info(Field::outcome).name == "outcome");

std::optional<Field> find_field(std::string_view name) {
  const auto found =
      std::ranges::find(field_table, base::lower(base::trim(name)), &FieldInfo::name);
  if (found == field_table.end()) return std::nullopt;
  return static_cast<Field>(found - field_table.begin());
}

Field field_named(std::string_view name) {
  if (const auto field = find_field(name)) return *field;
  std::vector<std::string> names(field_table.size());
  std::ranges::transform(field_table, names.begin(), &FieldInfo::name);
  throw InputError(fmt::format("unknown field {}; nearest names: {}", base::quote(name),
                               base::nearest(name, names)));
}

void append_quoted(std::string_view text, std::string& json) {
  json += '"';
  for (const char c : text) json.append(c == '\\' || c == '"' ? 1 : 0, '\\') += c;
  json += '"';
}

std::string list_of(std::span<const std::string> items, bool has_numbers) {
  std::string list = "[";
  for (const std::string& item : items) {
    if (list.size() > 1) list += ',';
    if (has_numbers && Rational::parse(item))
      list += item;
    else
      append_quoted(item, list);
  }
  return list + ']';
}

std::vector<std::string> items_of(std::string_view list) {
  std::vector<std::string> items(list.size() > 2 ? 1 : 0);
  bool in_quotes = false;
  for (std::size_t k = 1; k + 1 < list.size(); ++k) {
    if (list[k] == '"')
      in_quotes = !in_quotes;
    else if (list[k] == ',' && !in_quotes)
      items.emplace_back();
    else
      items.back() += list[k] == '\\' ? list[++k] : list[k];
  }
  return items;
}

}  // namespace snortlab::query
