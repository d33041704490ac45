#include <fmt/core.h>

#include "base/text.hpp"
#include "cli/board_options.hpp"
#include "cli/limit_options.hpp"
#include "cli/terminal.hpp"
#include "snortlab/files.hpp"

namespace snortlab::cli {
namespace {

struct ConvertArguments {
  BoardOptions board;
  LimitOptions limits;
  std::string format;
  std::string output = "-";
};

ExitCode run(const ConvertArguments& arguments) {
  const std::string format =
      arguments.format.empty() ? format_of_path(arguments.output) : arguments.format;
  if (format.empty()) throw InputError("say which format to write with --to: " + format_list());
  if (arguments.output.ends_with(".gz"))
    throw InputError("convert does not compress; pipe its output through gzip");
  Output output(arguments.output, arguments.board.texts());
  const Limits limits = arguments.limits.limits();
  const Board board = arguments.board.board(limits);
  output.write(write_board(board, format, limits), true);
  if (arguments.output == "-") return ExitCode::answered;
  print_message(fmt::format("wrote {} and {} to {}",
                            base::counted(board.vertex_count(), "vertex", "vertices"),
                            base::counted(board.edge_count(), "edge", "edges"), arguments.output));
  return ExitCode::answered;
}

}  // namespace

void add_convert_command(CommandLine& program) {
  Command& command = program.add("convert", "Write a board in another format");
  const auto arguments = std::make_shared<ConvertArguments>();
  command.option("--to", "FORMAT", arguments->format, format_list());
  command.option("-o,--output", "FILE", arguments->output,
                 "Default: standard output. The file's ending can stand for --to");
  arguments->board.add_to(command);
  arguments->limits.add_to(command, "Limits (reaching one writes nothing, with exit code 3)", 0);
  command.footer(R"(Examples:
  snortlab convert tri:7,3+R2+R3 --to graph6
  snortlab convert network.csv --tint-left Ann -o network.graphml
  snortlab convert hexagon:3 --left 3,3 --to picture)");
  command.action([arguments] { return run(*arguments); });
}

}  // namespace snortlab::cli
