#pragma once
// Finds where a table repeats, and shows that it then does so for ever.

#include <optional>

#include "segments/table.hpp"

namespace snortlab::segments {

/// For each height of which the table has runs of `long_enough` columns or more, the least period
/// that its entries so far keep to, with enough of them to believe it. Nothing if one has none.
std::optional<check::Repeats> guess_repeats(Table& table, int long_enough);

/// Fills the table as far as Lemma 7 asks, and says whether it kept to these periods.
bool keeps_to(Table& table, const check::Repeats& repeats);

/// The entries that stand for all, if the table keeps to these periods.
check::SegmentTable written_out(Table& table, const check::Repeats& repeats);

}  // namespace snortlab::segments
