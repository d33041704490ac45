#pragma once

#include <nlohmann/json.hpp>
#include <string>

// Slow to compile: only for the files that write JSON.
namespace snortlab {

using Json = nlohmann::ordered_json;

/// Results leave empty what is unknown, and JSON has null for it.
inline Json text_or_null(const std::string& text) { return text.empty() ? Json() : Json(text); }

}  // namespace snortlab
