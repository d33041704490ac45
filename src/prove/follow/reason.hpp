#pragma once
// Strategies in a few sentences.

#include <string>

#include "certificate/certificate.hpp"

namespace snortlab::prove {

std::string explain(const graph::MarkedGraph& board, Player starter, const check::Win& win,
                    base::Budget& budget = base::unlimited());
std::string explain(const check::BoardCertificate& certificate,
                    base::Budget& budget = base::unlimited());

/// The winner and the loser, as the sentences call them.
struct Cast {
  std::string_view winner;
  std::string_view loser;
};

Cast cast_of(Player winner, bool untinted, bool starts);
std::string capital(std::string_view words);
/// "a pairing", or "a strategy of 9 positions".
std::string inside_text(const check::Win& win);

/// A sentence on the method of segments, and one on each table.
std::string explain(std::span<const check::SegmentTable> tables);
/// Its size, its switches and its periods.
std::string table_text(std::span<const check::SegmentTable> tables, std::size_t index);

}  // namespace snortlab::prove
