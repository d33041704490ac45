#include "snortlab/solve.hpp"

#include "cli/board_options.hpp"
#include "cli/limit_options.hpp"
#include "cli/terminal.hpp"
#include "snortlab/play.hpp"

namespace snortlab::cli {
namespace {

struct SolveArguments {
  BoardOptions board;
  LimitOptions limits;
  std::string method = "auto";
  std::string strategy;
  std::string first;
  bool all_moves = false;
  bool line = false;
  bool json = false;
};

template <class Answer>
ExitCode report(const Answer& answer, bool json) {
  print(json ? to_json(answer) + "\n" : to_text(answer));
  return answer.limit.empty() ? ExitCode::answered : ExitCode::unknown;
}

ExitCode run(const SolveArguments& arguments) {
  const Limits limits = arguments.limits.limits();
  if (arguments.strategy == "greedy") {
    if (arguments.all_moves)
      throw InputError("--all-moves does not go with --strategy: greedy play has one first move");
    if (arguments.line)
      throw InputError("--line does not go with --strategy, which gives a line of its own");
    if (!arguments.first.empty())
      throw InputError("--first does not go with --strategy, which tries both starts");
    return report(
        examine_greedy(arguments.board.board(limits, arguments.json, GreedyReport()), limits),
        arguments.json);
  }
  SolveOptions options{.all_moves = arguments.all_moves,
                       .search_only = arguments.method == "search",
                       .line = arguments.line};
  if (!arguments.first.empty())
    options.first = arguments.first == "left" ? Player::left : Player::right;
  const Solution unknown{.method = "search", .first = options.first};
  return report(solve(arguments.board.board(limits, arguments.json, unknown), options, limits),
                arguments.json);
}

}  // namespace

void add_solve_command(CommandLine& program) {
  Command& command = program.add("solve", "Who wins a board, with which move, and why");
  const auto arguments = std::make_shared<SolveArguments>();
  command.flag("--all-moves", arguments->all_moves,
               "List every winning first move, and a reply that refutes each of the others");
  command.flag("--line", arguments->line,
               "Play the game out, with the loser holding out as well as he can");
  command.choice("--first", arguments->first, {"left", "right"},
                 "Only the game in which this player starts");
  command.choice("--method", arguments->method, {"auto", "search"},
                 "auto, the default, tries pairings and windows before it searches");
  command.choice("--strategy", arguments->strategy, {"greedy"},
                 "Ask instead whether greedy play wins, and if not, what line beats it");
  command.flag("--json", arguments->json, "Print one JSON object");
  arguments->board.add_to(command);
  arguments->limits.add_to(command);
  command.footer(R"(Examples:
  snortlab solve tri:7,3+R2+R3
  snortlab solve tri:5,3 --left 3,2 --right "1,1 5,3" --all-moves
  snortlab solve tri:5,3 --line
  snortlab solve path:4 cycle:5 --tint-left 2:1 --json)");
  command.action([arguments] { return run(*arguments); });
}

}  // namespace snortlab::cli
