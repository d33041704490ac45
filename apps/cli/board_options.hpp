#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"
#include "cli/terminal.hpp"
#include "snortlab/board.hpp"

namespace snortlab::cli {

/// The kinds of board, for the program's help.
const char* board_help();

/// The options --add and --leaf.
struct Additions {
  std::vector<std::string> points;
  std::vector<std::string> stems;

  void add_to(Command& command);
  /// The sum of these boards or families with them, as one text. Prints the warnings about a
  /// family.
  [[nodiscard]] std::string family_of(const std::vector<std::string>& texts) const;
};

/// The BOARD arguments, and the options that set up a position on them.
class BoardOptions {
 public:
  void add_to(Command& command);
  /// The sum of the boards, with its marks. Reads files, and prints their warnings.
  [[nodiscard]] Board board(const Limits& limits = {}) const;
  /// With `json`, a limit that it throws is also printed as the answer `unknown` of the command.
  template <class Answer>
  [[nodiscard]] Board board(const Limits& limits, bool json, Answer unknown) const {
    try {
      return board(limits);
    } catch (const LimitReached& limit) {
      const auto now = std::chrono::steady_clock::now();
      unknown.limit = limit.what();
      unknown.seconds = std::chrono::duration<double>(now - limits.start.value_or(now)).count();
      if (json) print(to_json(unknown) + "\n");
      throw;
    }
  }

  /// As typed, for commands that also take a family.
  [[nodiscard]] const std::vector<std::string>& texts() const { return texts_; }
  /// The sum of those, with the points and the leaves, as the syntax of a family.
  [[nodiscard]] std::string family() const;
  [[nodiscard]] const Marks& marks() const { return marks_; }

 private:
  std::vector<std::string> texts_;
  std::string input_format_;
  Additions additions_;
  Marks marks_;
};

void add_mark_options(Command& command, Marks& marks, const std::string& heading);
void add_input_format_option(Command& command, std::string& format);

/// The names of the file formats, for the help.
std::string format_list();

}  // namespace snortlab::cli
