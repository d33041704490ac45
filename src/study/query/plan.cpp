#include "query/plan.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"

namespace snortlab::query {

std::string Settings::text() const {
  return fmt::format("--fields {}{}", fields, filter.empty() ? "" : " --where '" + filter + "'");
}

Plan::Plan(std::span<const std::string> field_names, std::string_view where, base::Budget& budget)
    : filter(where, budget) {
  for (const std::string& list : field_names) {
    for (const std::string_view part : base::split(list, ',')) {
      for (const std::string_view name : base::words(part)) {
        printed.push_back(field_named(name));
        if (std::ranges::count(printed, printed.back()) > 1)
          throw InputError(fmt::format("the field {} is asked for twice", base::quote(name)));
      }
    }
  }
  if (printed.empty()) throw InputError("no field is asked for");
  for (std::size_t k = 0; k < field_table.size(); ++k)
    if (const auto field = static_cast<Field>(k);
        field != Field::line &&
        std::ranges::count(printed, field) + std::ranges::count(filter.fields(), field) > 0)
      stored.push_back(field);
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

}  // namespace snortlab::query
