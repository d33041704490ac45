#pragma once

#include <optional>
#include <string_view>

#include "native/files.hpp"
#include "native/output_file.hpp"
#include "portable/json_line.hpp"
#include "snortlab/draw.hpp"
#include "snortlab/errors.hpp"
#include "snortlab/limits.hpp"

namespace snortlab::cli {

/// Writes to standard output, as it is, after taking the progress line away.
void print(std::string_view text);
/// Writes "snortlab: " and one line to standard error.
void print_message(std::string_view message);

/// The result of `work`. With `json`, a limit that it throws is also printed, after the `unknown`
/// fields.
template <class Work>
auto with_json_at_limit(bool json, api::JsonFields unknown, const Work& work) {
  try {
    return work();
  } catch (const LimitReached& limit) {
    unknown.emplace_back("limit", std::string_view(limit.what()));
    if (json) print(api::json_line(unknown) + "\n");
    throw;
  }
}

/// Redraws the progress line, on a terminal only and after the first second.
void show_progress(const Progress& progress);
void clear_progress();

/// From now on Ctrl-C sets `interrupted`, and a second one ends the process.
void catch_interrupts();
bool interrupted();

/// The width of standard output, and whether it takes colours: a terminal does, unless NO_COLOR is
/// set.
TextOptions screen();

/// Where -o sends a result: to a file as `api::OutputFile` guards it, or for "-" to standard
/// output.
class Output {
 public:
  Output(const std::string& path, const std::vector<std::string>& inputs);
  /// A run that Ctrl-C has stopped is not finished either.
  void write(std::string_view text, bool is_finished);
  /// Saves what a run has so far, in case it is killed, for `write` to replace. Returns the file's
  /// name, which is empty if the output is a stream and so has to wait.
  std::string write_so_far(std::string_view text);

 private:
  std::optional<api::OutputFile> file_;
};

}  // namespace snortlab::cli
