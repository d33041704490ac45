#pragma once

namespace snortlab::api {

/// What the portable facade can use if its host has it. Each member may be empty.
struct System {};

}  // namespace snortlab::api
