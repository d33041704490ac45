#include "cli/program.hpp"

#include <fmt/core.h>

#include <cstdio>
#include <new>

#include "cli/command.hpp"
#include "cli/terminal.hpp"
#include "snortlab/errors.hpp"

namespace snortlab::cli {

#define COMMAND(add) void add(CommandLine& program);
#include "command_list.inc"
#undef COMMAND

namespace {

constexpr const char* introduction =
    "Snort on any graph: who wins and why, checked proofs, exact values, censuses and figures.";

constexpr const char* closing = R"(Examples:
  snortlab solve tri:7,3+R2+R3
  snortlab value path:6
  snortlab prove tri:n,3+R2+R3 -o open-case.json

'snortlab COMMAND --help' lists a command's options, and 'snortlab solve --help' the boards.

Exit codes: 0 answered, 1 a certificate or statement is false, 2 bad input, 3 unknown (a limit was
reached), 130 interrupted.)";

ExitCode report(ExitCode code, std::string_view label, std::string_view message) {
  print_message(fmt::format("{}: {}", label, message));
  return code;
}

ExitCode run_command(const std::vector<std::string>& arguments) {
  try {
    CommandLine program(introduction, closing);
#define COMMAND(add) add(program);
#include "command_list.inc"
#undef COMMAND
    return program.run(arguments);
  } catch (const InputError& error) {
    return report(ExitCode::bad_input, "error", error.what());
  } catch (const LimitReached& limit) {
    return report(ExitCode::unknown, "unknown", limit.what());
  } catch (const std::bad_alloc&) {
    return report(ExitCode::unknown, "unknown", "the system ran out of memory");
  } catch (const std::exception& fault) {
    return report(ExitCode::unknown, "unknown", fault.what());
  }
}

}  // namespace

int run_program(const std::vector<std::string>& arguments) {
  ExitCode code = run_command(arguments);
  if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
    code = report(ExitCode::bad_input, "error", "standard output could not be written");
  return static_cast<int>(interrupted() ? ExitCode::interrupted : code);
}

}  // namespace snortlab::cli
