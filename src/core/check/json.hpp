#pragma once

#include <array>
#include <string>
#include <string_view>

#include "check/certificate.hpp"
#include "graph/families.hpp"

namespace snortlab::check {

/// Rebuilds every named board from its name. Throws InputError on text that is malformed or beyond
/// the size limits, Refuted if it names a vertex that its board lacks, and LimitReached if the
/// boards need more than `memory_bytes`.
Certificate from_json(std::string_view text, std::size_t memory_bytes = graph::any_memory);

/// Each throws LimitReached if the text would be beyond the size limit.
std::string to_json(const BoardCertificate& certificate);
std::string to_json(const FamilyCertificate& certificate);

struct MarkName {
  graph::Mark mark;
  std::string_view key;
  std::string_view words;
};

inline constexpr std::array<MarkName, 5> mark_names{{
    {graph::left_stone, "left", "coloured by Left"},
    {graph::right_stone, "right", "coloured by Right"},
    {graph::left_tint, "tint_left", "tinted for Left"},
    {graph::right_tint, "tint_right", "tinted for Right"},
    {graph::removed, "remove", "removed"},
}};

}  // namespace snortlab::check
