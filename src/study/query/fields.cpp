#include "query/fields.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "snortlab/errors.hpp"

namespace snortlab::query {

static_assert(info(Field::value).name == "value" && info(Field::outcome).name == "outcome");

Field field_named(std::string_view name) {
  const auto found =
      std::ranges::find(field_table, base::lower(base::trim(name)), &FieldInfo::name);
  if (found != field_table.end()) return static_cast<Field>(found - field_table.begin());
  std::vector<std::string> names(field_table.size());
  std::ranges::transform(field_table, names.begin(), &FieldInfo::name);
  throw InputError(fmt::format("unknown field {}; nearest names: {}", base::quote(name),
                               base::nearest(name, names)));
}

}  // namespace snortlab::query
