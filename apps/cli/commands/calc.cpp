#include "cli/limit_options.hpp"
#include "cli/terminal.hpp"
#include "cli/writing_options.hpp"
#include "snortlab/value.hpp"

namespace snortlab::cli {
namespace {

constexpr const char* notation_help = R"help(Games:
  3/4  1*  *2  ^  ^^*  v3*2    Numbers, nimbers, ups and downs; 2*3 is 2 plus *3, not a product
  {2|1}  {3|2||1}  {1,*|0}     Left's options, then Right's; more bars bind more loosely
  +-1  +-{3|2}  1+-1           Switches; 1+-1 is {2|0}, and 1 + -1 is 0
  snort("tri:3,3")             A board, or a graph file. It takes add=, left=, right=, tint_left=,
                               tint_right= and remove=, as in snort("path:5", left="1 2")
  cool(G,t)  mean(G)  temperature(G)  Tiny(G)  Miny(G)
  reduced(G)  left_stop(G)  right_stop(G)
  a := {2|1}; a + a            Names
Comparisons print true or false: <  <=  ==  !=  >=  >  and <> for confused.

Examples:
  snortlab calc '{2|1} + {2|1}'
  snortlab calc 'snort("path:3", left="2") >= snort("path:3", left="1")'
  snortlab calc --shared 'snort("path:20")' | snortlab calc --json -)help";

struct CalcArguments {
  std::vector<std::string> words;
  bool from_file = false;
  LimitOptions limits;
  WritingOptions output;
};

std::string words_for(std::partial_ordering relation) {
  if (relation == std::partial_ordering::unordered)
    return "the two sides are confused: the first player wins their difference";
  if (std::is_eq(relation)) return "the two sides are equal";
  return std::is_lt(relation) ? "the left side is less than the right side"
                              : "the left side is greater than the right side";
}

ExitCode run(const CalcArguments& arguments) {
  std::string text;
  for (const std::string& word : arguments.words) text += (text.empty() ? "" : " ") + word;
  const CalculationOptions options{.read_files = true, .writing = arguments.output.writing()};
  const Limits limits = arguments.limits.limits();
  const Calculation result = arguments.from_file || text == "-"
                                 ? calculate_file(text, options, limits)
                                 : calculate(text, options, limits);

  for (const std::string& warning : result.warnings) print_message("warning: " + warning);
  print(arguments.output.json() ? to_json(result) + "\n" : to_text(result));
  // The order is partial, so "false" alone does not say what is true.
  if (result.relation && result.holds == false && !arguments.output.json())
    print_message(words_for(*result.relation));
  arguments.output.advise(result);
  if (result.limit.empty()) return ExitCode::answered;
  print_message("unknown: " + result.limit);
  return ExitCode::unknown;
}

}  // namespace

void add_calc_command(CommandLine& program) {
  Command& command = program.add("calc", "Add, cool and compare game values and boards");
  const auto arguments = std::make_shared<CalcArguments>();
  command.free_arguments("EXPRESSION", arguments->words,
                         "As below, in quotes; or - for standard input");
  command.flag("--file", arguments->from_file, "The argument is a file that holds the expression");
  arguments->output.add_to(command);
  arguments->limits.add_to(command);
  command.footer(notation_help);
  command.action([arguments] { return run(*arguments); });
}

}  // namespace snortlab::cli
