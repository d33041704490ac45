#include "cli/command.hpp"

#include <fmt/core.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "snortlab/errors.hpp"

namespace snortlab::cli {
namespace {

using Reader = std::function<void(const std::string&)>;

/// CLI11's own conversions read "010" as octal and split "[a,b]", so values arrive here as typed.
CLI::Option* add_value(CLI::App& app, const std::string& names, const std::string& help,
                       const Reader& read) {
  const auto read_all = [read](const CLI::results_t& texts) {
    for (const std::string& text : texts) read(text);
    return true;
  };
  return app.add_option(names, read_all, help)->type_size(1)->expected(1);
}

[[noreturn]] void refuse(const std::string& names, const std::string& text,
                         const std::string& wanted) {
  throw InputError(fmt::format("{} takes {}, not {}", base::split(names, ',').back(), wanted,
                               base::quote(text)));
}

/// Moves the words that are not options of `app`, or their values, behind a "--".
void shield_free_arguments(const CLI::App& app, std::vector<std::string>& arguments) {
  std::vector<std::string> options{arguments[0]};
  std::vector<std::string> free{"--"};
  for (std::size_t k = 1; k < arguments.size(); ++k) {
    const std::string& word = arguments[k];
    if (word == "--") continue;
    const std::string name = word.substr(0, word.find('='));
    const CLI::Option* option = word.starts_with('-') ? app.get_option_no_throw(name) : nullptr;
    const bool misspelt =
        word.size() > 4 && word.starts_with("--") &&
        name.find_first_not_of("-abcdefghijklmnopqrstuvwxyz") == std::string::npos;
    (option != nullptr || misspelt ? options : free).push_back(word);
    if (option != nullptr && option->get_expected_min() > 0 && name == word &&
        k + 1 < arguments.size())
      options.push_back(arguments[++k]);
  }
  arguments = options;
  if (free.size() > 1) arguments.insert(arguments.end(), free.begin(), free.end());
}

/// From version 2.5 on, CLI11 would run the tables and examples of a footer together as a
/// paragraph.
class HelpFormatter : public CLI::Formatter {
 public:
  std::string make_footer(const CLI::App* /*app*/) const override { return {}; }

  std::string make_help(const CLI::App* app, std::string name,
                        CLI::AppFormatMode mode) const override {
    std::string help = Formatter::make_help(app, std::move(name), mode);
    help.resize(help.find_last_not_of('\n') + 1);
    return help + (app->get_footer().empty() ? "" : "\n\n" + app->get_footer()) + '\n';
  }
};

}  // namespace

ExitCode worse(ExitCode a, ExitCode b) {
  for (const ExitCode code :
       {ExitCode::interrupted, ExitCode::bad_input, ExitCode::refuted, ExitCode::unknown})
    if (a == code || b == code) return code;
  return ExitCode::answered;
}

void Command::flag(const std::string& names, bool& value, const std::string& help) {
  app_.add_flag_callback(
          names, [&value] { value = true; }, help)
      ->group(heading_);
}

void Command::option(const std::string& names, const std::string& placeholder, std::string& value,
                     const std::string& help) {
  const auto read = [&value](const std::string& text) { value = text; };
  add_value(app_, names, help, read)->type_name(placeholder)->group(heading_);
}

void Command::option(const std::string& names, const std::string& placeholder,
                     std::vector<std::string>& values, const std::string& help) {
  const auto read = [&values](const std::string& text) { values.push_back(text); };
  add_value(app_, names, help, read)->take_all()->type_name(placeholder)->group(heading_);
}

void Command::option(const std::string& names, int& value, int least, int most,
                     const std::string& help) {
  const auto read = [=, &value](const std::string& text) {
    const auto number = base::whole_number(text);
    if (!number || *number < least || *number > most)
      refuse(names, text, fmt::format("a whole number from {} to {}", least, most));
    value = static_cast<int>(*number);
  };
  add_value(app_, names, help, read)->type_name("N")->group(heading_);
}

void Command::seconds(const std::string& names, double& value, const std::string& help) {
  const auto read = [names, &value](const std::string& text) {
    value = base::real_number(text).value_or(0);
    if (!std::isfinite(value) || value <= 0) refuse(names, text, "a positive number of seconds");
  };
  add_value(app_, names, help, read)->type_name("SECONDS")->group(heading_);
}

void Command::choice(const std::string& names, std::string& value,
                     const std::vector<std::string>& choices, const std::string& help) {
  std::string all;
  for (const std::string& one : choices) all += (all.empty() ? "" : "|") + one;
  const auto read = [=, &value](const std::string& text) {
    value = base::lower(text);
    if (std::ranges::find(choices, value) == choices.end()) refuse(names, text, "one of " + all);
  };
  add_value(app_, names, help, read)->type_name(all)->group(heading_);
}

void Command::arguments(const std::string& name, std::vector<std::string>& values,
                        const std::string& help, bool required) {
  const auto read = [&values](const std::string& text) { values.push_back(text); };
  add_value(app_, name, help, read)->expected(1, -1)->allow_extra_args()->required(required);
}

void Command::free_arguments(const std::string& name, std::vector<std::string>& values,
                             const std::string& help) {
  arguments(name, values, help);
  takes_free_arguments_ = true;
}

void Command::footer(const std::string& text) {
  const std::string earlier = app_.get_footer();
  app_.footer(earlier.empty() ? text : earlier + "\n\n" + text);
}

CommandLine::CommandLine(const std::string& description, const std::string& footer)
    : app_(std::make_unique<CLI::App>(description, "snortlab")) {
  app_->set_version_flag("--version", std::string("snortlab ") + version());
  app_->formatter(std::make_shared<HelpFormatter>());
  app_->require_subcommand(0, 1);
  app_->footer(footer);
}

CommandLine::~CommandLine() = default;

Command& CommandLine::add(const std::string& name, const std::string& description) {
  return commands_.emplace_back(*app_->add_subcommand(name, description)->footer(""));
}

ExitCode CommandLine::run(std::vector<std::string> arguments) {
  if (arguments.empty() || arguments[0] == "help") {
    if (!arguments.empty()) arguments.erase(arguments.begin());
    arguments.emplace_back("--help");
  }
  const Command* chosen = nullptr;
  std::vector<std::string> names;
  for (const Command& command : commands_) {
    names.push_back(command.app_.get_name());
    if (names.back() == arguments[0]) chosen = &command;
  }
  if (chosen == nullptr && !arguments[0].starts_with('-'))
    throw InputError(fmt::format("unknown command {}; nearest names: {}", base::quote(arguments[0]),
                                 base::nearest(arguments[0], names)));
  if (chosen != nullptr && chosen->takes_free_arguments_)
    shield_free_arguments(chosen->app_, arguments);

  try {
    std::ranges::reverse(arguments);
    app_->parse(arguments);
  } catch (const CLI::Success& request) {
    app_->exit(request);
    return ExitCode::answered;
  } catch (const CLI::ParseError& error) {
    throw InputError(fmt::format("{} (see 'snortlab {}--help')", error.what(),
                                 chosen != nullptr ? chosen->app_.get_name() + " " : ""));
  }
  if (chosen == nullptr) throw InputError("a command must come first (see 'snortlab --help')");
  return chosen->run_();
}

}  // namespace snortlab::cli
