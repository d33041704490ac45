#pragma once

#include "cli/command.hpp"

// Each is defined in its own file in the folder commands.
namespace snortlab::cli {

void add_solve_command(CommandLine& program);
void add_value_command(CommandLine& program);
void add_calc_command(CommandLine& program);
void add_prove_command(CommandLine& program);
void add_check_command(CommandLine& program);
void add_explain_command(CommandLine& program);
void add_paper_command(CommandLine& program);
void add_atlas_command(CommandLine& program);
void add_census_command(CommandLine& program);
void add_merge_command(CommandLine& program);
void add_hunt_command(CommandLine& program);
void add_convert_command(CommandLine& program);
void add_draw_command(CommandLine& program);
void add_play_command(CommandLine& program);
void add_serve_command(CommandLine& program);

}  // namespace snortlab::cli
