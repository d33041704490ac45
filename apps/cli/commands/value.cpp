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
  bool reduced = false;
};

ExitCode run(const ValueArguments& arguments) {
  const Limits limits = arguments.limits.limits();
  const ValueOptions options{.all_moves = arguments.all_moves,
                             .stops_only = arguments.stops,
                             .writing = arguments.output.writing(),
                             .temperature_only = arguments.temperature,
                             .reduced = arguments.reduced};
  const Board board = arguments.board.board(limits, arguments.output.json(), Valuation());
  const Valuation valuation = value(board, options, limits);
  print(arguments.output.json() ? to_json(valuation) + "\n" : to_text(valuation));
  arguments.output.advise(valuation);
  return valuation.limit.empty() ? ExitCode::answered : ExitCode::unknown;
}

}  // namespace

void add_value_command(CommandLine& program) {
  Command& command = program.add(
      "value", "The exact value of a board: canonical form, temperature, mean and stops");
  const auto arguments = std::make_shared<ValueArguments>();
  command.flag("--all-moves", arguments->all_moves,
               "Also the value after each first move, and which moves are dominated");
  command.flag("--stops", arguments->stops,
               "The stops alone, by search, for boards too large for canonical forms");
  command.flag("--temperature", arguments->temperature,
               "The temperature, mean and thermograph alone, which reach much larger boards");
  command.flag("--reduced", arguments->reduced,
               "The reduced canonical form, which leaves out infinitesimals and is much shorter");
  arguments->output.add_to(command);
  arguments->board.add_to(command);
  arguments->limits.add_to(command);
  command.footer(R"(Examples:
  snortlab value tri:4,3
  snortlab value path:5 --tint-left "1 5" --all-moves
  snortlab value path:20 --shared
  snortlab value tri:8,3 --reduced
  snortlab value tri:5,4 --temperature
  snortlab value tri:15,3 --stops)");
  command.action([arguments] { return run(*arguments); });
}

}  // namespace snortlab::cli
