#include <algorithm>

#include "cli/limit_options.hpp"
#include "cli/terminal.hpp"
#include "snortlab/proof.hpp"

namespace snortlab::cli {
namespace {

struct PaperArguments {
  LimitOptions limits;
  bool json = false;
};

ExitCode run(const PaperArguments& arguments) {
  const PaperReport report = check_paper(arguments.limits.limits());
  print(arguments.json ? to_json(report) + "\n" : to_text(report));
  return std::ranges::all_of(report.statements, &PaperStatement::verified) ? ExitCode::answered
                                                                           : ExitCode::refuted;
}

}  // namespace

void add_paper_command(CommandLine& program) {
  Command& command =
      program.add("paper", "Check every statement of \"Snort Played on Triangular Grids\"");
  const auto arguments = std::make_shared<PaperArguments>();
  command.flag("--json", arguments->json, "Print one JSON object");
  arguments->limits.add_to(command);
  command.footer(R"(Examples:
  snortlab paper)");
  command.action([arguments] { return run(*arguments); });
}

}  // namespace snortlab::cli
