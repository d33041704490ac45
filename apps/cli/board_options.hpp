#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"
#include "snortlab/board.hpp"

namespace snortlab::cli {

/// The BOARD arguments, and the options that set up a position on them.
class BoardOptions {
 public:
  void add_to(Command& command);
  /// The sum of the boards, with its marks. Reads files, and prints their warnings.
  [[nodiscard]] Board board(const Limits& limits = {}) const;

  /// As typed, for commands that also take a family.
  [[nodiscard]] const std::vector<std::string>& texts() const { return texts_; }
  [[nodiscard]] const Marks& marks() const { return marks_; }

 private:
  std::vector<std::string> texts_;
  std::string input_format_;
  Marks marks_;
};

void add_input_format_option(Command& command, std::string& format);

/// The names of the file formats, for the help.
std::string format_list();

}  // namespace snortlab::cli
