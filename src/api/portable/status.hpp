#pragma once

#include <string_view>

#include "snortlab/proof.hpp"

namespace snortlab::api {

/// "valid", "false", "malformed" or "unknown".
std::string_view status_of(const Verdict& verdict);

}  // namespace snortlab::api
