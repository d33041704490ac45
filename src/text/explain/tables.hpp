#pragma once
// The part of a proof that rests on tables of segments.

#include <span>

#include "certificate/segment_table.hpp"
#include "explain/page.hpp"

namespace snortlab::explain {

/// The terms and the lemma, with its proof.
void write_segment_lemma(Page& page);
/// For each table its size and periods, and its ends with their weights.
void write_tables(Page& page, std::span<const check::SegmentTable> tables, base::Budget& budget);

}  // namespace snortlab::explain
