#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "snortlab/board.hpp"

namespace snortlab::base {
class Budget;
class Reservation;
}  // namespace snortlab::base

namespace snortlab::api {

/// The sum of the boards that `load_board` reads, with added points, leaves and marks. The limits
/// span it all, and the system's refusal of memory is a LimitReached too.
Board load_position(const std::vector<std::string>& texts, std::string_view format,
                    const std::vector<std::string>& points, const std::vector<std::string>& stems,
                    const Marks& marks, const Limits& limits,
                    const std::function<void(const std::string&)>& warn);

/// What `load_board` would say about a board's syntax, said about a family's. Nothing for other
/// text.
std::vector<std::string> family_warnings(std::string_view text);

/// All that `next` gives until it gives nothing, held against `memory`. `grown` may refuse a size.
std::string whole_text(const std::function<std::string()>& next, base::Budget& budget,
                       base::Reservation& memory, void (*grown)(std::size_t) = nullptr);

/// Of a file, or of standard input for "-". Throws InputError if it is too long or unreadable.
std::string certificate_text(const std::string& path, base::Budget& budget);

}  // namespace snortlab::api
