#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdio>

#include "base/budget.hpp"
#include "cli/board_options.hpp"
#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "snortlab/errors.hpp"

namespace snortlab::cli {
namespace {

struct Entry {
  std::string_view name;
  void (*add)(CommandLine&);
};

/// In the order of the help.
constexpr auto commands = std::to_array<Entry>({
    {"solve", add_solve_command},
    {"value", add_value_command},
    {"calc", add_calc_command},
    {"prove", add_prove_command},
    {"check", add_check_command},
    {"explain", add_explain_command},
    {"paper", add_paper_command},
    {"atlas", add_atlas_command},
    {"census", add_census_command},
    {"merge", add_merge_command},
    {"hunt", add_hunt_command},
    {"convert", add_convert_command},
    {"draw", add_draw_command},
    {"play", add_play_command},
    {"serve", add_serve_command},
});

constexpr const char* introduction =
    "Snort on any graph: who wins and why, checked proofs, exact values, censuses and figures.";

constexpr const char* closing = R"(Examples:
  snortlab solve tri:7,3+R2+R3
  snortlab value path:6
  snortlab prove tri:n,3+R2+R3 -o open-case.json

'snortlab COMMAND --help' lists a command's options.

Exit codes: 0 answered, 1 a certificate or statement is false, 2 bad input, 3 unknown (a limit was
reached), 130 interrupted.)";

ExitCode report(ExitCode code, std::string_view label, std::string_view message) {
  print_message(fmt::format("{}: {}", label, message));
  return code;
}

ExitCode run_command(const std::vector<std::string>& arguments) {
  try {
    CommandLine program(introduction, fmt::format("{}\n\n{}", board_help(), closing));
    // Declaring every command takes longer than solving a small board.
    const auto chosen =
        std::ranges::find(commands, arguments.empty() ? "" : arguments[0], &Entry::name);
    for (const Entry& command : commands)
      if (chosen == commands.end() || &command == &*chosen) command.add(program);
    ExitCode code = ExitCode::unknown;
    const std::string limit = base::until_limit([&] { code = program.run(arguments); });
    return limit.empty() ? code : report(code, "unknown", limit);
  } catch (const InputError& error) {
    return report(ExitCode::bad_input, "error", error.what());
  } catch (const std::exception& fault) {
    return report(ExitCode::unknown, "unknown", fault.what());
  }
}

int run_program(const std::vector<std::string>& arguments) {
  // A write beyond a limit on file size then fails, so that its writer can tidy up and say so.
  std::signal(SIGXFSZ, SIG_IGN);
  ExitCode code = run_command(arguments);
  if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
    code = report(ExitCode::bad_input, "error", "standard output could not be written");
  return static_cast<int>(interrupted() ? ExitCode::interrupted : code);
}

}  // namespace
}  // namespace snortlab::cli

int main(int argc, char** argv) { return snortlab::cli::run_program({argv + 1, argv + argc}); }
