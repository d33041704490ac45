#include <fmt/core.h>

#include <cstdio>

#include "cli/limit_options.hpp"
#include "cli/terminal.hpp"
#include "server/server.hpp"

namespace snortlab::cli {
namespace {

constexpr double seconds_for_an_analysis = 10;

struct ServeArguments {
  LimitOptions limits;
  int port = -1;
};

ExitCode run(const ServeArguments& arguments) {
  const Limits limits = arguments.limits.limits_for_each();
  server::serve(
      arguments.port < 0 ? std::nullopt : std::optional(arguments.port), limits, [](int port) {
        print(fmt::format("The explorer is at http://127.0.0.1:{}/ (Ctrl-C stops it)\n", port));
        std::fflush(stdout);
      });
  return ExitCode::answered;
}

}  // namespace

void add_serve_command(CommandLine& program) {
  Command& command = program.add("serve", "Explore and play boards in your browser");
  const auto arguments = std::make_shared<ServeArguments>();
  command.option("--port", arguments->port, 0, 65535,
                 fmt::format("On 127.0.0.1; 0 is any free one. Default: {}, if it is free",
                             server::default_port));
  arguments->limits.add_to(command, "Limits (the time is for each analysis; four share the rest)",
                           seconds_for_an_analysis);
  command.action([arguments] { return run(*arguments); });
}

}  // namespace snortlab::cli
