#include <fmt/core.h>

#include "base/text.hpp"
#include "cli/limit_options.hpp"
#include "cli/terminal.hpp"
#include "snortlab/census.hpp"

namespace snortlab::cli {
namespace {

struct MergeArguments {
  std::vector<std::string> sources;
  std::string target;
  LimitOptions limits;
};

ExitCode run(const MergeArguments& arguments) {
  if (arguments.target.empty()) throw InputError("name the store to merge into with -o FILE");
  const std::uint64_t boards =
      merge_stores(arguments.sources, arguments.target, arguments.limits.limits());
  print(fmt::format("{} holds {}\n", arguments.target, base::counted(boards, "board", "boards")));
  return ExitCode::answered;
}

}  // namespace

void add_merge_command(CommandLine& program) {
  Command& command = program.add("merge", "Join the stores of a census that ran in shards");
  const auto arguments = std::make_shared<MergeArguments>();
  command.arguments("STORE", arguments->sources, "Stores with the same fields and filter");
  command.option("-o,--output", "FILE", arguments->target,
                 "The store that takes their results; it keeps those that it has");
  // SQLite has one writer at a time.
  arguments->limits.leave_out_threads();
  arguments->limits.add_to(command);
  command.footer(R"(Example:
  snortlab merge shard-*.db -o all.db
  snortlab census graphs.g6 --store all.db    (prints every row, and computes none again))");
  command.action([arguments] { return run(*arguments); });
}

}  // namespace snortlab::cli
