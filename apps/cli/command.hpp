#pragma once

#include <cstdint>
#include <functional>
#include <list>
#include <memory>
#include <string>
#include <vector>

namespace CLI {
class App;
}

// A narrow face on CLI11, which is too slow to compile into every command's file.
namespace snortlab::cli {

enum class ExitCode : std::uint8_t {
  answered = 0,
  refuted = 1,
  bad_input = 2,
  unknown = 3,
  interrupted = 130,
};

/// Such as "2.0.0 (commit 1a2b3c4)". cmake/Version.cmake writes its definition.
const char* version();

/// For a run over many inputs: 2 before 1 before 3.
ExitCode worse(ExitCode a, ExitCode b);

/// One command's options. Names are CLI11's, such as "-o,--output". A variable keeps its value when
/// its option is not given, and must live as long as the action: let that hold it in a shared_ptr.
class Command {
 public:
  explicit Command(CLI::App& app) : app_(app) {}

  void flag(const std::string& names, bool& value, const std::string& help);
  void option(const std::string& names, const std::string& placeholder, std::string& value,
              const std::string& help);
  /// May be repeated.
  void option(const std::string& names, const std::string& placeholder,
              std::vector<std::string>& values, const std::string& help);
  /// A whole number from `least` to `most`.
  void option(const std::string& names, int& value, int least, int most, const std::string& help);
  /// A positive number of seconds.
  void seconds(const std::string& names, double& value, const std::string& help);
  /// One of `choices`, in any letter case.
  void choice(const std::string& names, std::string& value, const std::vector<std::string>& choices,
              const std::string& help);

  void arguments(const std::string& name, std::vector<std::string>& values, const std::string& help,
                 bool required = true);
  /// Takes every word that is none of this command's options, even one that begins with a minus.
  void free_arguments(const std::string& name, std::vector<std::string>& values,
                      const std::string& help);

  /// The heading in the help for the options that follow.
  void heading(const std::string& title) { heading_ = title; }
  /// Adds a paragraph below the options in the help.
  void footer(const std::string& text);
  /// Bad input leaves it as InputError, and a limit as LimitReached.
  void action(std::function<ExitCode()> run) { run_ = std::move(run); }

 private:
  friend class CommandLine;

  CLI::App& app_;
  std::string heading_ = "Options";
  std::function<ExitCode()> run_;
  bool takes_free_arguments_ = false;
};

class CommandLine {
 public:
  CommandLine(const std::string& description, const std::string& footer);
  CommandLine(const CommandLine&) = delete;
  CommandLine& operator=(const CommandLine&) = delete;
  ~CommandLine();

  Command& add(const std::string& name, const std::string& description);
  /// Throws InputError on bad usage.
  ExitCode run(std::vector<std::string> arguments);

 private:
  std::unique_ptr<CLI::App> app_;
  std::list<Command> commands_;
};

}  // namespace snortlab::cli
