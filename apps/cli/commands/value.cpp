#include "snortlab/value.hpp"

#include "cli/board_options.hpp"
#include "cli/limit_options.hpp"
#include "cli/terminal.hpp"
#include "cli/writing_options.hpp"

namespace snortlab::cli {
namespace {

struct ValueArguments {
  BoardOptions board;
  LimitOptions limits;
  WritingOptions output;
  bool all_moves = false;
  bool stops = false;
  bool temperature = false;
  bool thermograph = false;
  bool reduced = false;
};

ExitCode run(const ValueArguments& arguments) {
  const Limits limits = arguments.limits.limits();
  const ValueOptions options{.all_moves = arguments.all_moves,
                             .stops_only = arguments.stops,
                             .writing = arguments.output.writing(),
                             .temperature_only = arguments.temperature || arguments.thermograph,
                             .whole_thermograph = arguments.thermograph,
                             .reduced = arguments.reduced};
  const Board board = arguments.board.board(limits, arguments.output.json(), Valuation());
  const Valuation valuation = value(board, options, limits);
  print(arguments.output.json() ? to_json(valuation) + "\n" : to_text(valuation));
  arguments.output.advise(valuation);
  if (options.temperature_only && valuation.limit.empty() && !valuation.thermograph &&
      !arguments.output.json())
    print_message("the thermograph takes longer; --thermograph finds it");
  return valuation.limit.empty() ? ExitCode::answered : ExitCode::unknown;
}

}  // namespace

void add_value_command(CommandLine& program) {
  Command& command = program.add(
      "value", "The exact value of a board: canonical form, temperature, mean and stops");
  const auto arguments = std::make_shared<ValueArguments>();
  command.flag("--all-moves", arguments->all_moves,
               "Also rank the first moves: whether each wins, by how much, and what it leaves");
  command.flag("--stops", arguments->stops,
               "The stops alone, by search, for boards too large for canonical forms");
  command.flag("--temperature", arguments->temperature,
               "The temperature and mean alone, which reach much larger boards. The thermograph "
               "comes too if it takes a moment");
  command.flag("--thermograph", arguments->thermograph,
               "As --temperature, with the thermograph however long it takes");
  command.flag("--reduced", arguments->reduced,
               "The reduced canonical form, which leaves out infinitesimals and is much shorter");
  arguments->output.add_to(command);
  arguments->board.add_to(command);
  arguments->limits.add_to(command);
  command.footer(R"(Examples:
  snortlab value tri:4,3
  snortlab value path:5 --tint-left "1 5" --all-moves
  snortlab value tri:9,3 --right 2,2 --all-moves --stops
  snortlab value path:20 --shared
  snortlab value tri:8,3 --reduced
  snortlab value tri:7,6 --temperature
  snortlab value tri:15,3 --stops)");
  command.action([arguments] { return run(*arguments); });
}

}  // namespace snortlab::cli
