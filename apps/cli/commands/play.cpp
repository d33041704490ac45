#include "snortlab/play.hpp"

#include "cli/board_options.hpp"
#include "cli/limit_options.hpp"
#include "cli/play_dialogue.hpp"

namespace snortlab::cli {
namespace {

constexpr double seconds_for_a_move = 10;

struct PlayArguments {
  BoardOptions board;
  LimitOptions limits;
  std::string engine = "right";
  std::string first = "left";
  bool json = false;
};

ExitCode run(const PlayArguments& arguments) {
  const Limits limits = arguments.limits.limits_for_each();
  for (const std::string& text : arguments.board.texts())
    if (text == "-" && arguments.engine != "both")
      throw InputError("play reads the moves from standard input, so give the board as a file");
  const Board board =
      with_json_at_limit(arguments.json, {}, [&] { return arguments.board.board(limits); });
  return run_dialogue(Match(board, arguments.first == "left" ? Player::left : Player::right),
                      {.engine_left = arguments.engine == "left" || arguments.engine == "both",
                       .engine_right = arguments.engine == "right" || arguments.engine == "both",
                       .json = arguments.json,
                       .limits = limits});
}

}  // namespace

void add_play_command(CommandLine& program) {
  Command& command = program.add("play", "Play a board against the engine");
  const auto arguments = std::make_shared<PlayArguments>();
  command.choice("--engine", arguments->engine, {"left", "right", "both", "none"},
                 "Whom the engine plays. Default: right");
  command.choice("--first", arguments->first, {"left", "right"}, "Who starts. Default: left");
  command.flag("--json", arguments->json,
               "Read one vertex a line, and print one JSON object a line");
  arguments->board.add_to(command);
  arguments->limits.add_to(command,
                           "Limits for each of the engine's moves (beyond them it guesses)",
                           seconds_for_a_move);
  command.footer(R"(Type a vertex to colour it, or one of: hint, undo, moves, board, help, quit.

Examples:
  snortlab play tri:5,3
  snortlab play tri:101,3+R2+R3 --engine left)");
  command.action([arguments] { return run(*arguments); });
}

}  // namespace snortlab::cli
