#pragma once

#include <string_view>

#include "snortlab/limits.hpp"

namespace snortlab::cli {

/// Writes to standard output, as it is, after taking the progress line away.
void print(std::string_view text);
/// Writes "snortlab: " and one line to standard error.
void print_message(std::string_view message);

/// Redraws the progress line, on a terminal only and after the first second.
void show_progress(const Progress& progress);
void clear_progress();

/// From now on Ctrl-C sets `interrupted`, and a second one ends the process.
void catch_interrupts();
bool interrupted();

}  // namespace snortlab::cli
