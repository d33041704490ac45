#pragma once
// The lines in which a certificate holds a table of segments.

#include <string>
#include <string_view>
#include <vector>

#include "certificate/segment_table.hpp"

namespace snortlab::check {

/// "KIND SWITCHES TAX VALUE" for each, with commas between.
std::string line_of(const Bounds& bounds);
/// Each is a segment, a colon, and places in the table's `bounds`: for that segment, and for those
/// whose first run is longer by 1, 2 and so on.
std::vector<std::string> lines_of(const std::vector<SegmentTable::Entry>& entries);

/// Both throw InputError.
Bounds bounds_in(std::string_view line);
std::vector<SegmentTable::Entry> entries_in(std::string_view line);

}  // namespace snortlab::check
