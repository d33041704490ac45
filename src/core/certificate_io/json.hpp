#pragma once

#include <string>
#include <string_view>

#include "certificate/certificate.hpp"

namespace snortlab::check {

inline constexpr int latest_format = 3;
inline constexpr std::size_t max_bytes = std::size_t{512} << 20;

/// Rebuilds every named board from its name. Throws InputError on text that is malformed or beyond
/// the size limits, Refuted if it names a vertex that its board lacks, and LimitReached.
Certificate from_json(std::string_view text, base::Budget& budget = base::unlimited());
/// Throws InputError if no certificate is that long.
void require_size(std::uintmax_t bytes);

/// Each writes the latest format, or throws LimitReached if the text would be beyond the size
/// limit.
std::string to_json(const BoardCertificate& certificate, base::Budget& budget = base::unlimited());
std::string to_json(const FamilyCertificate& certificate, base::Budget& budget = base::unlimited());

}  // namespace snortlab::check
