#include "snortlab/hunt.hpp"

#include <fmt/core.h>

#include <climits>

#include "base/text.hpp"
#include "cli/limit_options.hpp"
#include "cli/terminal.hpp"

namespace snortlab::cli {
namespace {

struct HuntArguments {
  HuntOptions options;
  LimitOptions limits;
  std::string start;
  int seed = 1;
  int tries = 0;
  bool json = false;
};

ExitCode run(const HuntArguments& arguments) {
  const Limits limits = arguments.limits.limits();
  HuntOptions options = arguments.options;
  options.seed = arguments.seed;
  options.tries = arguments.tries;
  if (!arguments.start.empty())
    options.start = api::load_position(
        {arguments.start}, {}, {}, {}, {}, limits,
        [](const std::string& warning) { print_message("warning: " + warning); });
  options.improved = [](const Find& find) {
    print_message(fmt::format("best so far: {} on {}, {}", find.score,
                              base::counted(find.vertices, "vertex", "vertices"), find.board));
  };
  const Hunt result = hunt(options, limits);
  print(arguments.json ? to_json(result) + "\n" : to_text(result));
  return result.best && result.limit.empty() ? ExitCode::answered : ExitCode::unknown;
}

}  // namespace

void add_hunt_command(CommandLine& program) {
  Command& command =
      program.add("hunt", "Look for the graph, tree or shape with the greatest score");
  const auto arguments = std::make_shared<HuntArguments>();
  HuntOptions& options = arguments->options;
  command.option("--maximise,--maximize", "EXPRESSION", options.maximise,
                 "The score, in the fields that 'snortlab census --help' lists");
  command.option("--vertices", "RANGE", options.vertices,
                 "Such as 8..20, up to 64. Default: the size of --start");
  command.option("--where", "FILTER", options.where,
                 "Only the boards that it accepts, as in a census");
  command.choice("--class", options.among, {"connected", "tree", "shapes:tri", "shapes:grid"},
                 "Default: connected");
  command.option("--start", "BOARD", arguments->start, "The first board to try, and to vary");
  command.option("--seed", arguments->seed, 0, INT_MAX,
                 "With --threads 1, the same seed tries the same boards. Default: 1");
  command.option("--tries", arguments->tries, 1, INT_MAX, "End after so many boards");
  command.option("--store", "FILE", options.store,
                 "Keep every score in SQLite, and go on from those that are there");
  command.flag("--json", arguments->json, "Print one JSON object");
  arguments->limits.add_to(
      command, "Limits (at the time limit, or on Ctrl-C, it prints the best so far)", 60);
  command.footer(R"(Examples:
  snortlab hunt --maximise 'temperature - 2 * max_degree' --vertices 8..40 --time-limit 300
  snortlab hunt --maximise temperature --class shapes:tri --vertices 13..16 --store hot.db
  snortlab hunt --maximise edges --where 'outcome == P' --vertices 12)");
  command.action([arguments] { return run(*arguments); });
}

}  // namespace snortlab::cli
