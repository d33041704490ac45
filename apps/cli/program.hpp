#pragma once

#include <string>
#include <vector>

namespace snortlab::cli {

/// The whole command line. `arguments` leaves out the program's name. Returns the exit code.
int run_program(const std::vector<std::string>& arguments);

}  // namespace snortlab::cli
