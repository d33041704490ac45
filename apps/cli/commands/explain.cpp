#include "snortlab/explain.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "cli/limit_options.hpp"
#include "cli/terminal.hpp"

namespace snortlab::cli {
namespace {

struct ExplainArguments {
  std::vector<std::string> certificates;
  std::vector<std::string> names;
  bool no_lemmas = false;
  std::string output;
  int depth = -1;
  LimitOptions limits;
  bool json = false;
};

ExitCode run(const ExplainArguments& arguments) {
  const ExplainOptions options{arguments.output == "-" ? "" : arguments.output,
                               arguments.depth < 0 ? std::nullopt : std::optional(arguments.depth),
                               !arguments.no_lemmas, arguments.names};
  const Explanation result =
      explain_certificate_files(arguments.certificates, options, arguments.limits.limits());
  if (arguments.json) print(to_json(result) + "\n");
  if (!result.limit.empty()) throw LimitReached(result.limit);
  if (!result.refutation.empty()) {
    print_message(base::printable("false: " + result.refutation));
    return ExitCode::refuted;
  }
  if (arguments.json) return ExitCode::answered;
  print(options.file.empty() ? result.text : result.claim + "\n");
  if (const std::size_t diagrams = result.positions.value_or(0);
      !options.file.empty() && diagrams > 0)
    print(fmt::format("Diagrams written: {} of {}.\n", result.shown, diagrams));
  return ExitCode::answered;
}

}  // namespace

void add_explain_command(CommandLine& program) {
  Command& command = program.add("explain", "Write certificates as a section of a paper");
  const auto arguments = std::make_shared<ExplainArguments>();
  command.arguments("CERTIFICATE", arguments->certificates,
                    "Files from 'prove', or - for standard input");
  command.option("-o,--output", "FILE", arguments->output,
                 "Ends in .tex, .pdf or .txt. Default: text on the terminal");
  command.option("--depth", arguments->depth, 0, 10'000,
                 "1 stops after the first replies. Default: 1 on the terminal, and all in a file");
  command.option("--name", "LATEX", arguments->names,
                 "The board's name, such as 'T_{n,3}'; once for each certificate");
  command.flag("--no-lemmas", arguments->no_lemmas,
               "Cite the manual's lemmas in place of proving them");
  command.flag("--json", arguments->json, "Print the claim and the number of diagrams as JSON");
  arguments->limits.add_to(command);
  command.footer(R"(Examples:
  snortlab explain open-case.json -o open-case.pdf
  snortlab explain a.json b.json --no-lemmas -o proofs.tex
  snortlab prove tri:7,3+R2+R3 -o - | snortlab explain -

Exit codes: 0 written, 1 the certificate is false, 2 bad input, 3 a limit, or too long to print.)");
  command.action([arguments] { return run(*arguments); });
}

}  // namespace snortlab::cli
