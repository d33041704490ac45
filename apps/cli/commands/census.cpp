#include "snortlab/census.hpp"

#include <fmt/core.h>

#include <csignal>
#include <filesystem>

#include "base/text.hpp"
#include "cli/board_options.hpp"
#include "cli/limit_options.hpp"
#include "cli/terminal.hpp"
#include "native/outlet.hpp"
#include "native/output_file.hpp"

namespace snortlab::cli {
namespace {

struct CensusArguments {
  std::vector<std::string> sources;
  Additions additions;
  CensusInput input;
  CensusOptions options;
  std::string format;
  bool json = false;
  std::string output;
  LimitOptions limits;
};

std::string format_of(const CensusArguments& arguments) {
  if (arguments.json && !arguments.format.empty() && arguments.format != "jsonl")
    throw InputError("--json and --format " + arguments.format + " cannot be used together");
  if (arguments.json) return "jsonl";
  if (!arguments.format.empty()) return arguments.format;
  if (arguments.output.empty()) return "table";
  const std::map<std::string, std::string> by_ending{{".txt", "table"},
                                                     {".csv", "csv"},
                                                     {".jsonl", "jsonl"},
                                                     {".tex", "latex"},
                                                     {".g6", "graph6"}};
  const auto found =
      by_ending.find(base::lower(std::filesystem::path(arguments.output).extension().string()));
  if (found == by_ending.end())
    throw InputError(
        "without --format, the file's name must end in .txt, .csv, .jsonl, .tex or .g6, not " +
        base::quote(arguments.output));
  return found->second;
}

ExitCode code_of(const CensusSummary& summary) {
  if (summary.bad_lines > 0) return ExitCode::bad_input;
  return summary.unknown > 0 || !summary.limit.empty() ? ExitCode::unknown : ExitCode::answered;
}

ExitCode run_to_file(const CensusArguments& arguments, const std::string& format,
                     const Limits& limits) {
  const auto place = [](const std::string& path) {
    std::error_code ignored;
    return std::filesystem::weakly_canonical(std::filesystem::absolute(path, ignored), ignored);
  };
  const std::string& store = arguments.options.store;
  if (!store.empty() && place(store) == place(arguments.output))
    throw InputError("-o and --store name the same file");
  api::OutputFile file(arguments.output, arguments.sources);
  CensusSummary summary;
  const std::string written = file.write_pieces([&](const api::OutputFile::Append& append) {
    const auto write = [&](std::string_view rows) {
      append(rows);
      return true;
    };
    summary = write_census(arguments.input, arguments.options, format, write, limits);
    return code_of(summary) == ExitCode::answered;
  });
  arguments.options.notice(to_text(summary));
  if (written != arguments.output) arguments.options.notice(file.notice_of(written));
  clear_progress();
  return code_of(summary);
}

ExitCode run(CensusArguments& arguments) {
  if (arguments.output == "-") arguments.output.clear();
  const std::string format = format_of(arguments);
  // A closed pipe must not end the process before the store is committed.
  std::signal(SIGPIPE, SIG_IGN);
  arguments.input.source = arguments.additions.family_of(arguments.sources);
  const Limits limits = arguments.limits.limits();
  api::Outlet outlet(limits);
  arguments.options.notice = [&](const std::string& message) {
    if (outlet.has_room_for_message()) print_message(message);
  };
  if (!arguments.output.empty()) return run_to_file(arguments, format, limits);
  bool open = true;
  const auto write = [&](std::string_view rows) {
    if (!rows.empty()) clear_progress();
    return open = outlet.write(rows);
  };
  const CensusSummary summary =
      write_census(arguments.input, arguments.options, format, write, limits);
  if (open) arguments.options.notice(to_text(summary));
  clear_progress();
  return code_of(summary);
}

std::string field_help() {
  std::string help = "Fields:";
  for (const CensusField& field : census_fields())
    help += fmt::format("\n  {:<15}{}", field.name, field.meaning);
  return help;
}

}  // namespace

void add_census_command(CommandLine& program) {
  Command& command =
      program.add("census", "One row for each board of a file, a stream, a family or a lattice");
  const auto arguments = std::make_shared<CensusArguments>();
  command.arguments("SOURCE", arguments->sources,
                    "A file (gzip too), - for standard input, a family such as tri:n,3, or "
                    "shapes:tri or shapes:grid for every connected shape. Several "
                    "boards or families make their sum");
  command.option("--n", "RANGE", arguments->input.n,
                 "A family's values of n: 1..12, 1..21:2 or 3,5,8..10");
  command.option("--k", "RANGE", arguments->input.k, "Its values of k, each taken with every n");
  command.option("--vertices", "RANGE", arguments->input.vertices, "The sizes of the shapes");
  command.option("--fields", "NAMES", arguments->options.fields,
                 "Fields or expressions, with commas between. Default: graph6 (or "
                 "n,k),vertices,edges,outcome");
  command.option("--where", "FILTER", arguments->options.where,
                 "Exact comparisons of fields, with + - * / %, and, or, not");
  command.option("--maximum", "EXPRESSION", arguments->options.maximum,
                 "Only the boards on which it is greatest");
  command.option("--by", "FIELD", arguments->options.by,
                 "With --maximum: for each value of this field");
  command.option("--group-by", "FIELDS", arguments->options.group_by,
                 "A row for each of their values, with the number of its boards");
  command.option("--pivot", "FIELD", arguments->options.pivot,
                 "A column for each value of a family's n or k, or of a field of --group-by");
  command.choice("--format", arguments->format, {"table", "csv", "jsonl", "latex", "graph6"},
                 "Default: by the ending of -o, or else table");
  command.flag("--json", arguments->json, "The same as --format jsonl");
  command.option("-o,--output", "FILE", arguments->output,
                 "Ends in .txt, .csv, .jsonl, .tex or .g6. Default: standard output");
  command.option("--store", "FILE", arguments->options.store,
                 "Keep the results in SQLite, so that the same command resumes");
  command.option("--shard", "I/N", arguments->input.shard,
                 "Every Nth line from the Ith on, for I from 1 to N; see 'snortlab merge'");
  add_input_format_option(command, arguments->input.format);
  command.seconds("--board-time-limit", arguments->options.board_seconds,
                  "A board that takes longer is marked unknown, and the run goes on");
  arguments->additions.add_to(command);
  add_mark_options(command, arguments->input.marks,
                   "A family's marks (on vertices such as 1,1 or n-1,2; each can be repeated)");
  arguments->limits.add_to(command);
  command.footer(field_help());
  command.footer(R"(Examples:
  nauty-geng -c 9 | snortlab census - --where 'temperature > max_degree' --fields graph6,temperature
  nauty-geng -c 7 | snortlab census - --where 'outcome == N and not pairing' --format graph6
  snortlab census tri:n,3+R2+R3 --n 1..9 --fields n,outcome,temperature --format latex
  snortlab census tri:n,3 path:k --n 1..6 --k 1..4 --tint-left 1:n,2
  snortlab census tri:n,3+kR2+kR3 --n 1..6 --k 1..4 --pivot k
  snortlab census shapes:tri --vertices 1..9 --maximum temperature --by vertices
  snortlab census trees.s6.gz --fields graph6,value --shard 3/16 --store trees-3.db)");
  command.action([arguments] { return run(*arguments); });
}

}  // namespace snortlab::cli
