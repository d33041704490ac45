#pragma once

#include <string>
#include <string_view>

// What a vertex's name looks like.
namespace snortlab::formats {

/// An ASCII letter or digit, or a byte of any other character than ASCII.
bool is_alphanumeric(char c);

/// Such a name needs no quotes in any list.
bool is_one_word(std::string_view name);
/// `(4,2)` or `(4, 2)`.
bool is_point(std::string_view name);
/// `7`, `-1` or `2.0`, but not `1,2`, which may be two names.
bool is_numeral(std::string_view name);
/// What R, pandas and databases write for an empty cell.
bool is_missing_value(std::string_view name);
/// networkx's dictionary of an edge's attributes.
bool is_dictionary(std::string_view name);
/// What would be a vertex too many in any list: `#REF!`, `{}`, `->`, `a,` or `3.`.
bool is_no_name(std::string_view name);
/// Whether it is more like a piece of some other notation: `[0`, `a->b`, `n=4`, `b,c`.
bool is_notation(std::string_view name);

/// A name as the eye takes it: without invisible characters, and with plain spaces and
/// letters for unbreakable and full-width ones.
std::string as_seen(std::string_view name);
/// Equal for names that differ only invisibly, in letter case, by a last full stop, or in how a
/// number is written.
std::string likeness(std::string_view name);

}  // namespace snortlab::formats
