#pragma once
// The part of a proof that rests on tables of segments.

#include <span>

#include "certificate/segment_table.hpp"
#include "columns/layout.hpp"
#include "explain/page.hpp"

namespace snortlab::explain {

/// The method in a paragraph, and the ends of the long segments with their weights.
void write_idea_of_tables(Page& page, std::span<const check::SegmentTable> tables,
                          base::Budget& budget);
/// The size and the periods of each table, and why its bounds hold.
std::string tables_text(std::span<const check::SegmentTable> tables);
/// The bound on the board's Left wall, at the greatest tax at which one is positive. Empty if none
/// is.
std::string wall_text(std::span<const check::SegmentTable> tables, const columns::Layout& board);

}  // namespace snortlab::explain
