#include "snortlab/solve.hpp"

#include "cli/board_options.hpp"
#include "cli/limit_options.hpp"
#include "cli/terminal.hpp"

namespace snortlab::cli {
namespace {

struct SolveArguments {
  BoardOptions board;
  LimitOptions limits;
  std::string method = "auto";
  bool all_moves = false;
  bool json = false;
};

ExitCode run(const SolveArguments& arguments) {
  const Limits limits = arguments.limits.limits();
  const Solution solution = solve(
      arguments.board.board(limits),
      {.all_moves = arguments.all_moves, .search_only = arguments.method == "search"}, limits);
  print(arguments.json ? to_json(solution) + "\n" : to_text(solution));
  return solution.limit.empty() ? ExitCode::answered : ExitCode::unknown;
}

}  // namespace

void add_solve_command(CommandLine& program) {
  Command& command = program.add("solve", "Who wins a board, with which move, and why");
  const auto arguments = std::make_shared<SolveArguments>();
  command.flag("--all-moves", arguments->all_moves, "List every winning first move");
  command.choice("--method", arguments->method, {"auto", "search"},
                 "auto, the default, tries pairings and windows before it searches");
  command.flag("--json", arguments->json, "Print one JSON object");
  arguments->board.add_to(command);
  arguments->limits.add_to(command);
  command.footer(R"(Examples:
  snortlab solve tri:7,3+R2+R3
  snortlab solve tri:5,3 --left 3,2 --right "1,1 5,3" --all-moves
  snortlab solve path:4 cycle:5 --tint-left 2:1 --json)");
  command.action([arguments] { return run(*arguments); });
}

}  // namespace snortlab::cli
