#include "snortlab/draw.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "cli/board_options.hpp"
#include "cli/limit_options.hpp"
#include "cli/terminal.hpp"
#include "portable/certificate.hpp"
#include "snortlab/value.hpp"

namespace snortlab::cli {
namespace {

struct DrawArguments {
  BoardOptions board;
  LimitOptions limits;
  std::string output;
  std::string layout;
  std::string labels;
  std::string first;
  std::string width;
  StrategyOptions split;
  int n = 0;
  int k = 0;
  bool strategy = false;
  bool all_moves = false;
  bool thermograph = false;
  bool no_key = false;
};

DrawOptions options_of(const DrawArguments& arguments) {
  DrawOptions options{.key = !arguments.no_key};
  if (arguments.layout == "square") options.layout = Layout::square;
  if (arguments.layout == "equilateral") options.layout = Layout::equilateral;
  if (arguments.labels == "all") options.labels = Labels::all;
  if (arguments.labels == "none") options.labels = Labels::none;
  return options;
}

Board board_of(const DrawArguments& arguments, const Limits& limits) {
  const BoardOptions& board = arguments.board;
  if (arguments.n + arguments.k == 0 && std::ranges::none_of(board.texts(), api::has_n))
    return board.board(limits);
  return api::member_of(board.family(), board.marks(), arguments.n, arguments.k, limits);
}

Figure figure_of(const DrawArguments& arguments, const Limits& limits) {
  StrategyOptions strategy = arguments.split;
  if (arguments.first == "right") strategy.first = Player::right;
  const bool wants_strategy =
      arguments.strategy || (!arguments.first.empty() && !arguments.all_moves) ||
      !strategy.first_move.empty() || !strategy.ignore.empty() || !strategy.ignore_edges.empty();
  if (wants_strategy && arguments.thermograph)
    throw InputError("a figure shows a strategy or a thermograph, not both");
  if (arguments.all_moves && (wants_strategy || arguments.thermograph))
    throw InputError("--all-moves is a figure of its own, without a strategy or a thermograph");
  const Board board = board_of(arguments, limits);
  if (arguments.all_moves)
    return draw_first_moves(board, strategy.first, options_of(arguments), limits);
  if (wants_strategy) return draw_strategy(board, strategy, options_of(arguments), limits);
  if (!arguments.thermograph) return draw_board(board, options_of(arguments));
  const Valuation valuation =
      value(board, {.temperature_only = true, .whole_thermograph = true}, limits);
  if (!valuation.thermograph) throw LimitReached(valuation.limit);
  return draw_thermograph(*valuation.thermograph);
}

ExitCode run(const DrawArguments& arguments) {
  const bool to_file = !arguments.output.empty() && arguments.output != "-";
  if (to_file) {
    Figure::require_savable(arguments.output);
    static_cast<void>(api::OutputFile(arguments.output, arguments.board.texts()));
  }
  const Limits limits = arguments.limits.limits();
  const auto fitted = [&](const Figure& figure) {
    return arguments.width.empty() ? figure : figure.fitted(arguments.width);
  };
  // A bad width is refused before any search.
  fitted(draw_board(Board::parse("path:1")));
  if (!arguments.width.empty() && (!to_file || base::lower(arguments.output).ends_with(".txt")))
    throw InputError("--width is for a picture, so give a file such as -o board.pdf");
  const Figure figure =
      fitted(figure_of(arguments, limits)).within(limits, [](const std::string& warning) {
        print_message("warning: " + warning);
      });
  if (to_file) {
    figure.save(arguments.output);
  } else {
    print(figure.text(screen()));
  }
  return ExitCode::answered;
}

}  // namespace

void add_draw_command(CommandLine& program) {
  Command& command = program.add("draw", "Draw a board, its strategy or its thermograph");
  const auto arguments = std::make_shared<DrawArguments>();
  command.option("-o,--output", "FILE", arguments->output,
                 "Ends in .svg, .tex (TikZ), .png, .pdf or .txt. Default: text on the terminal");
  command.flag("--strategy", arguments->strategy,
               "Show how the winner wins: the first move, and the pairing or the window");
  command.flag("--all-moves", arguments->all_moves, "Mark each first move as winning or losing");
  command.flag("--thermograph", arguments->thermograph,
               "Draw the thermograph of the board's value");
  command.choice("--layout", arguments->layout, {"square", "equilateral"},
                 "For lattices. Default: equilateral for triangular ones");
  command.choice("--labels", arguments->labels, {"auto", "all", "none"},
                 "auto, the default, numbers a lattice's rows and columns, and names the rest");
  command.option("--width", "LENGTH", arguments->width,
                 "Scale the picture to a width such as 12cm, in mm, cm, in, pt or bp");
  command.heading("For a family");
  constexpr int largest_member = 1'000'000;
  command.option("--n", arguments->n, 1, largest_member, "The n of the member to draw");
  command.option("--k", arguments->k, 1, largest_member, "Its k");
  command.heading("With --strategy or --all-moves");
  command.flag("--no-key", arguments->no_key, "Leave out the key below the figure");
  command.choice("--first", arguments->first, {"left", "right"}, "Who starts. Default: left");
  command.heading("With --strategy");
  command.option("--first-move", "VERTEX", arguments->split.first_move,
                 "Draw a split of your own, as for prove: Left's first move");
  command.option("--ignore", "VERTICES", arguments->split.ignore, "The vertices that it ignores");
  command.option("--ignore-edge", "U-V", arguments->split.ignore_edges,
                 "The edges that it ignores");
  arguments->board.add_to(command);
  arguments->limits.add_to(command);
  command.footer(R"(Examples:
  snortlab draw tri:7,3+R2+R3 --left 4,2 --right 1,1
  snortlab draw tri:7,3+R3 --strategy --layout square -o split.tex
  snortlab draw tri:5,3+R2+R3 --all-moves --width 12cm -o moves.tex
  snortlab draw path:6 --thermograph -o path6.pdf)");
  command.action([arguments] { return run(*arguments); });
}

}  // namespace snortlab::cli
