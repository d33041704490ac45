#pragma once
// A segment as text: its steps, its rows from the first, and the length of each run, such as
// "tri .Looo/Looo./Looo. 17". A point is o if both may colour it, L or R if one may, and otherwise
// a dot. Each run is written with three columns. The steps of a ring are "tri-ring", and so on.

#include <string>
#include <string_view>

#include "columns/segment.hpp"

namespace snortlab::columns {

std::string text_of(const Segment& segment);
/// Throws InputError unless that is just what `text_of` writes for some segment.
Segment segment_in(std::string_view text);

}  // namespace snortlab::columns
