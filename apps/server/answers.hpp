#pragma once

#include <string>

#include "server/setups.hpp"

// One function for each of the page's questions. Each returns a JSON object.
namespace snortlab::server {

struct Question {
  const Setup& setup;
  /// With the moves played.
  const Match& match;
  const Limits& limits;
};

/// The picture, with the place and the state of each vertex.
std::string view_answer(const Question& question);
std::string engine_answer(const Question& question);
std::string moves_answer(const Question& question);
std::string outcome_answer(const Question& question);
std::string value_answer(const Question& question);
std::string strategy_answer(const Question& question);
std::string figure_answer(const Question& question);
std::string certificate_answer(const Question& question);

}  // namespace snortlab::server
