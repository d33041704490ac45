#include <algorithm>
#include <cstdio>
#include <fstream>
#include <optional>
#include <sstream>

#include "cli/limit_options.hpp"
#include "cli/terminal.hpp"
#include "snortlab/proof.hpp"

namespace snortlab::cli {
namespace {

struct AtlasArguments {
  LimitOptions limits;
  std::string output;
  std::string recipes;
  int rows = 0;
  bool json = false;
};

std::vector<AtlasCase> cases_from(const std::string& path) {
  if (path.empty()) return atlas_cases();
  std::ostringstream text;
  if (!(text << std::ifstream(path).rdbuf()))
    throw InputError(path + ": cannot be read, or is empty");
  std::vector<AtlasCase> cases = atlas_cases(text.str());
  if (std::ranges::all_of(cases, &std::string::empty, &AtlasCase::recipe))
    throw InputError(path + ": holds no row of an atlas with a recipe");
  return cases;
}

ExitCode run(const AtlasArguments& arguments) {
  std::optional<Output> file;
  if (!arguments.output.empty()) file.emplace(arguments.output, std::vector{arguments.recipes});
  const Limits limits = arguments.limits.limits_for_each();
  std::vector<AtlasEntry> entries;
  ExitCode code = ExitCode::answered;
  for (const AtlasCase& subject : cases_from(arguments.recipes)) {
    if (arguments.rows != 0 && subject.rows != arguments.rows) continue;
    const AtlasEntry& entry = entries.emplace_back(prove_atlas_case(subject, limits));
    if (!entry.result.outcome) code = ExitCode::unknown;
    if (arguments.output != "-") print(arguments.json ? to_json(entry) + "\n" : to_text(entry));
    (void)std::fflush(stdout);
  }
  if (file) file->write(atlas_page(entries), code == ExitCode::answered);
  return code;
}

}  // namespace

void add_atlas_command(CommandLine& program) {
  Command& command = program.add("atlas", "Prove the atlas of strips, one row for each case");
  const auto arguments = std::make_shared<AtlasArguments>();
  command.option("-o,--output", "FILE", arguments->output,
                 "Write the whole page here, in Markdown");
  command.option(
      "--recipes", "FILE", arguments->recipes,
      "What --json printed, or an earlier page. Cases with a recipe there need no search");
  command.option("--rows", arguments->rows, 2, 8, "Only the strips with this many rows");
  command.flag("--json", arguments->json, "Print one JSON object for each case");
  arguments->limits.add_to(command);
  command.footer(
      R"(The limits apply to each case. One that reaches a limit is open, and the exit code is then 3.

Examples:
  snortlab atlas --rows 2
  snortlab atlas --json > atlas.jsonl
  snortlab atlas --recipes atlas.jsonl -o atlas.md)");
  command.action([arguments] { return run(*arguments); });
}

}  // namespace snortlab::cli
