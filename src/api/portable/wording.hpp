#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "snortlab/outcome.hpp"

// The inner layers' wording that front ends may use, so that they say things as the library does.
namespace snortlab::base {

std::string_view trim(std::string_view text);
std::string lower(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);
std::vector<std::string_view> words(std::string_view text);
std::optional<std::int64_t> whole_number(std::string_view text);
std::optional<double> real_number(std::string_view text);
std::string printable(std::string_view text);
std::string quote(std::string_view text);
std::string nearest(std::string_view text, std::span<const std::string> names);
std::string with_commas(std::uint64_t number);
std::string counted(std::uint64_t count, std::string_view one, std::string_view many);
std::string memory_text(std::size_t bytes);
std::string until_limit(const std::function<void()>& work);

}  // namespace snortlab::base

namespace snortlab::play {

std::string_view name_of(Player player);
std::string_view key_of(Player player);

}  // namespace snortlab::play

namespace snortlab::api {

using base::counted, base::memory_text, base::nearest, base::quote, base::with_commas;
using base::lower, base::split, base::trim, base::whole_number, base::words;
using base::printable, base::real_number, base::until_limit;
using play::key_of, play::name_of;

}  // namespace snortlab::api
