#pragma once

namespace snortlab::api {

struct System;

/// Everything that a native program can offer the portable facade.
const System& native_system();

}  // namespace snortlab::api
