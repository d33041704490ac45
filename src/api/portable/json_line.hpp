#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace snortlab::api {

using JsonValue = std::variant<std::optional<bool>, std::string_view, std::vector<std::string>>;
using JsonFields = std::vector<std::pair<const char*, JsonValue>>;

/// A flat object on one line, for a front end's own small messages.
std::string json_line(const JsonFields& fields);

}  // namespace snortlab::api
