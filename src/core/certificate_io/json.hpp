#pragma once

#include <array>
#include <string>
#include <string_view>

#include "certificate/certificate.hpp"

namespace snortlab::check {

/// Rebuilds every named board from its name. Throws InputError on text that is malformed or beyond
/// the size limits, Refuted if it names a vertex that its board lacks, and LimitReached.
Certificate from_json(std::string_view text, base::Budget& budget = base::unlimited());
/// Throws InputError if no certificate is that long.
void require_size(std::uintmax_t bytes);

/// The first version of the format that has all the rules that it uses. It is written in that one.
int least_format(const BoardCertificate& certificate);
int least_format(const FamilyCertificate& certificate);
/// Whether `n0`, `stretch` and `isometry` say all about its lengthening.
bool has_short_form(const FamilyCase& one);

/// Each throws LimitReached if the text would be beyond the size limit.
std::string to_json(const BoardCertificate& certificate, base::Budget& budget = base::unlimited());
std::string to_json(const FamilyCertificate& certificate, base::Budget& budget = base::unlimited());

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
