#pragma once

#include "cli/command.hpp"
#include "snortlab/play.hpp"

namespace snortlab::cli {

struct DialogueSettings {
  bool engine_left = false;
  bool engine_right = false;
  bool json = false;
  /// For each move and each hint.
  Limits limits;
};

/// Plays the match on standard input and output, until it is won or the input ends.
ExitCode run_dialogue(Match match, DialogueSettings settings);

}  // namespace snortlab::cli
