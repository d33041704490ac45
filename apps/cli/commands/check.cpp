#include "base/text.hpp"
#include "cli/limit_options.hpp"
#include "cli/terminal.hpp"
#include "snortlab/proof.hpp"

namespace snortlab::cli {
namespace {

struct CheckArguments {
  std::vector<std::string> files;
  LimitOptions limits;
  bool json = false;
};

ExitCode code_of(Verdict::Kind kind) {
  if (kind == Verdict::Kind::valid) return ExitCode::answered;
  if (kind == Verdict::Kind::refuted) return ExitCode::refuted;
  return kind == Verdict::Kind::malformed ? ExitCode::bad_input : ExitCode::unknown;
}

ExitCode run(const CheckArguments& arguments) {
  const Limits limits = arguments.limits.limits();
  ExitCode code = ExitCode::answered;
  for (const std::string& file : arguments.files) {
    if (interrupted()) break;
    const Verdict verdict = check_certificate_file(file, limits);
    const bool malformed = verdict.kind == Verdict::Kind::malformed;
    if (malformed) print_message(base::printable("error: " + file + ": " + verdict.reason));
    if (arguments.json || !malformed)
      print(arguments.json ? to_json(verdict) + "\n" : to_text(verdict));
    code = worse(code, code_of(verdict.kind));
  }
  return code;
}

}  // namespace

void add_check_command(CommandLine& program) {
  Command& command = program.add("check", "Verify certificates, and say what each proves");
  const auto arguments = std::make_shared<CheckArguments>();
  command.arguments("FILE", arguments->files, "Certificates, or - for standard input");
  command.flag("--json", arguments->json, "Print one JSON object for each file");
  arguments->limits.add_to(command);
  command.footer(R"(Examples:
  snortlab check open-case.json
  snortlab prove tri:9,9 -o - | snortlab check -

Exit codes: 0 all are valid, 1 one is false, 2 one is malformed or oversized, 3 unknown.)");
  command.action([arguments] { return run(*arguments); });
}

}  // namespace snortlab::cli
