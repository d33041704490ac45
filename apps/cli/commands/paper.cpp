#include <algorithm>

#include "cli/limit_options.hpp"
#include "cli/terminal.hpp"
#include "snortlab/draw.hpp"
#include "snortlab/proof.hpp"

namespace snortlab::cli {
namespace {

struct PaperArguments {
  LimitOptions limits;
  std::string figures;
  std::string figure_format = "svg";
  bool json = false;
};

ExitCode run(const PaperArguments& arguments) {
  const Limits limits = arguments.limits.limits();
  const PaperReport report = with_json_at_limit(
      arguments.json, {{"statements", {}}, {"misprints", {}}}, [&] { return check_paper(limits); });
  print(arguments.json ? to_json(report) + "\n" : to_text(report));
  if (!arguments.figures.empty()) {
    const auto files = write_paper_figures(arguments.figures, arguments.figure_format, limits);
    print_message("drew " + std::to_string(files.size()) + " figures in " + arguments.figures);
  }
  return std::ranges::all_of(report.statements, &PaperStatement::verified) ? ExitCode::answered
                                                                           : ExitCode::refuted;
}

}  // namespace

void add_paper_command(CommandLine& program) {
  Command& command =
      program.add("paper", "Check every statement of \"Snort Played on Triangular Grids\"");
  const auto arguments = std::make_shared<PaperArguments>();
  command.flag("--json", arguments->json, "Print one JSON object");
  command.option("--figures", "DIR", arguments->figures,
                 "Also draw its 18 figures, and one for the open case, into this folder");
  command.choice("--figure-format", arguments->figure_format, {"svg", "tex", "png", "pdf"},
                 "Default: svg");
  arguments->limits.add_to(command);
  command.footer(R"(Examples:
  snortlab paper
  snortlab paper --figures figures --figure-format tex)");
  command.action([arguments] { return run(*arguments); });
}

}  // namespace snortlab::cli
