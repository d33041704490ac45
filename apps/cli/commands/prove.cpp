#include <algorithm>
#include <filesystem>
#include <optional>

#include "base/text.hpp"
#include "cli/board_options.hpp"
#include "cli/limit_options.hpp"
#include "cli/terminal.hpp"
#include "portable/certificate.hpp"
#include "snortlab/files.hpp"

namespace snortlab::cli {
namespace {

struct ProveArguments {
  BoardOptions board;
  LimitOptions limits;
  ProofOptions options;
  std::string parity;
  std::vector<std::string> recipes;
  std::string output;
  bool json = false;
};

/// A proof that is done sooner is reported only once.
constexpr double seconds_between_reports = 0.4;

void report_so_far(const Proof& proof, std::optional<Output>& file) {
  if (proof.claim.empty()) return;
  const std::string saved = file ? file->write_so_far(proof.certificate) : "";
  print_message("proved so far" + (saved.empty() ? "" : ", in '" + base::printable(saved) + "'") +
                ": " + proof.claim);
}

Proof proof_of(const ProveArguments& arguments, std::optional<Output>& file) {
  ProofOptions options = arguments.options;
  options.write_certificate = !arguments.output.empty();
  if (!arguments.parity.empty())
    options.parity = arguments.parity == "odd" ? Parity::odd : Parity::even;
  for (const std::string& recipe : arguments.recipes) options.recipe += recipe + "\n";
  const Limits limits = arguments.limits.limits();
  const std::vector<std::string>& texts = arguments.board.texts();
  if (std::ranges::none_of(texts, api::has_n))
    return prove_board(
        arguments.board.board(limits, arguments.json && arguments.output != "-", Proof()), options,
        limits);
  options.marks = arguments.board.marks();
  const std::string family = arguments.board.family();
  return api::prove_family_by_cases(
      family, options, limits, [&](const Proof& so_far) { report_so_far(so_far, file); },
      seconds_between_reports);
}

void refuse_other_formats(const std::string& path) {
  const std::string ending = base::lower(std::filesystem::path(path).extension().string());
  const std::string format = format_of_path(path);
  if (std::ranges::count(base::words(".tex .pdf .svg .png"), ending) > 0 ||
      (!format.empty() && format != "json"))
    throw InputError(base::quote(path) +
                     ": a certificate is JSON, so end its name in .json. 'draw --strategy' makes "
                     "a figure, and 'convert' a graph file");
}

ExitCode run(const ProveArguments& arguments) {
  refuse_other_formats(arguments.output);
  std::optional<Output> file;
  if (!arguments.output.empty()) file.emplace(arguments.output, arguments.board.texts());
  const Proof proof = proof_of(arguments, file);
  if (file && !proof.certificate.empty()) file->write(proof.certificate, proof.proved);
  const std::string report = arguments.json ? to_json(proof) + "\n" : to_text(proof);
  if (arguments.output != "-")
    print(report);
  else if (!proof.proved)
    print_message(report.substr(0, report.size() - 1));
  if (proof.proved) return ExitCode::answered;
  return proof.refutation.empty() ? ExitCode::unknown : ExitCode::refuted;
}

}  // namespace

void add_prove_command(CommandLine& program) {
  Command& command = program.add("prove", "Prove who wins a board, or a family for every n");
  const auto arguments = std::make_shared<ProveArguments>();
  ProofOptions& options = arguments->options;
  command.option(
      "-o,--output", "FILE", arguments->output,
      "Write the certificate here, as JSON; with -, print it in place of the explanation");
  command.flag("--json", arguments->json, "Print one JSON object");
  command.flag("--smallest", options.smallest,
               "Spend the time limit, or else 60 seconds, on finding the shortest proof");
  command.option("--max-window", options.max_window, 1, 60,
                 "The most vertices in a window. Default: 44, or 52 for a family");
  command.heading("A family, such as tri:n,3+R2");
  command.flag("--temperature", options.temperature,
               "Prove a least and a greatest temperature for every member, in place of its class");
  command.choice("--parity", arguments->parity, {"odd", "even"}, "Only these n");
  command.option("--recipe", "TEXT", arguments->recipes,
                 "Use this recipe, as in the atlas, without search. Repeat it for several cases");
  command.heading("A split of your own");
  command.option("--first-move", "VERTEX", options.first_move,
                 "Left's first move, or else she moves second. Alone, any strategy may follow it. "
                 "On a family it is a hint, such as n,2");
  command.option("--ignore", "VERTICES", options.ignore, "Tinted vertices that she gives up");
  command.option("--ignore-edge", "U-V", options.ignore_edges, "Edges between two of her tints");
  arguments->board.add_to(command);
  arguments->limits.add_to(command);
  command.footer(R"(Examples:
  snortlab prove tri:n,3+R2+R3 -o open-case.json
  snortlab prove tri:n,3 path:k
  snortlab prove tri:n,3 --temperature
  snortlab prove tri:30,30
  snortlab prove tri:7,3+R3 --first-move 4,2 --ignore 4,1 --ignore-edge 4,3-5,3)");
  command.action([arguments] { return run(*arguments); });
}

}  // namespace snortlab::cli
