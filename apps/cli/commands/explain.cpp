#include "snortlab/explain.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "cli/limit_options.hpp"
#include "cli/terminal.hpp"

namespace snortlab::cli {
namespace {

struct ExplainArguments {
  std::string certificate;
  std::string output;
  int depth = -1;
  LimitOptions limits;
  bool json = false;
};

ExitCode run(const ExplainArguments& arguments) {
  const ExplainOptions options{arguments.output == "-" ? "" : arguments.output,
                               arguments.depth < 0 ? std::nullopt : std::optional(arguments.depth)};
  const Explanation result =
      explain_certificate_file(arguments.certificate, options, arguments.limits.limits());
  if (arguments.json) print(to_json(result) + "\n");
  if (!result.limit.empty()) throw LimitReached(result.limit);
  if (!result.refutation.empty()) {
    print_message(base::printable("false: " + result.refutation));
    return ExitCode::refuted;
  }
  if (!arguments.json)
    print(options.file.empty() ? result.text
                               : fmt::format("{}\nDiagrams written: {} of {}.\n", result.claim,
                                             result.shown, result.positions.value_or(0)));
  return ExitCode::answered;
}

}  // namespace

void add_explain_command(CommandLine& program) {
  Command& command =
      program.add("explain", "Write a certificate as a proof that a person can read");
  const auto arguments = std::make_shared<ExplainArguments>();
  command.argument("CERTIFICATE", arguments->certificate,
                   "A file from 'prove', or - for standard input");
  command.option("-o,--output", "FILE", arguments->output,
                 "Ends in .tex, .pdf or .txt. Default: text on the terminal");
  command.option("--depth", arguments->depth, 0, 10'000,
                 "1 stops after the first replies. Default: 1 on the terminal, and all in a file");
  command.flag("--json", arguments->json, "Print the claim and the number of diagrams as JSON");
  arguments->limits.add_to(command);
  command.footer(R"(Examples:
  snortlab explain open-case.json -o open-case.pdf
  snortlab prove tri:7,3+R2+R3 -o - | snortlab explain -

Exit codes: 0 written, 1 the certificate is false, 2 bad input, 3 a limit, or too long to print.)");
  command.action([arguments] { return run(*arguments); });
}

}  // namespace snortlab::cli
