#include "graph/board_name.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "graph/families.hpp"
#include "snortlab/errors.hpp"

namespace snortlab::graph {
namespace {

constexpr int most_primes = 1000;

void replace_all(std::string& text, std::string_view from, std::string_view to) {
  std::string result;
  std::size_t done = 0;
  for (std::size_t at = 0; (at = text.find(from, done)) != std::string::npos;
       done = at + from.size())
    result.append(text, done, at - done).append(to);
  text = result.append(text, done);
}

std::optional<std::int64_t> parse_size(std::string_view text, const Family& family) {
  if (text == "n") return std::nullopt;
  if (const auto size = base::whole_number(text)) return size;
  throw InputError(fmt::format("{} is not a size: write a whole number, as in {}",
                               base::quote(text), family.example));
}

EndVertex parse_end(std::string_view text) {
  const std::size_t digits_end = std::min(text.find_first_of("'p"), text.size());
  const auto row = digits_end > 1 ? base::whole_number(text.substr(1, digits_end - 1))
                                  : std::optional<std::int64_t>();
  if (!row || (text[0] != 'l' && text[0] != 'r') ||
      text.find_first_not_of("'p", digits_end) != std::string_view::npos)
    throw InputError(fmt::format("{} is not an end vertex: write L or R and a row, as in L1 or R3'",
                                 base::quote(text)));
  if (*row > max_vertices || text.size() - digits_end > most_primes)
    throw InputError(fmt::format("end vertex {} is too far out: the limit is {} primes and row {}",
                                 base::quote(text), most_primes, max_vertices));
  return {text[0] == 'r', static_cast<int>(*row), static_cast<int>(text.size() - digits_end)};
}

}  // namespace

std::string EndVertex::name() const {
  return fmt::format("{}{}{}", on_right ? 'R' : 'L', row, std::string(primes, '\''));
}

BoardName BoardName::parse(std::string_view text) {
  std::string lowered = base::lower(text);
  replace_all(lowered, "′", "'");
  replace_all(lowered, "’", "'");
  replace_all(lowered, "×", "x");
  const auto parts = base::split(lowered, '+');
  const std::size_t colon = parts[0].find(':');
  const Family& family = family_named(base::trim(parts[0].substr(0, colon)));

  BoardName name{std::string(family.kind), {}, {}};
  if (colon != std::string_view::npos) {
    std::string sizes(parts[0].substr(colon + 1));
    std::ranges::replace(sizes, 'x', ',');
    if (!base::trim(sizes).empty())
      for (const std::string_view size : base::split(sizes, ','))
        name.sizes.push_back(parse_size(base::trim(size), family));
  }
  if (family.size_count == any_count ? name.sizes.empty()
                                     : std::ssize(name.sizes) != family.size_count)
    throw InputError(fmt::format("{} takes {}, as in {}", family.kind,
                                 family.size_count == any_count
                                     ? "sizes"
                                     : base::counted(family.size_count, "size", "sizes"),
                                 family.example));

  if (parts.size() > 1 && !family.takes_ends)
    throw InputError(
        fmt::format("only tri and grid boards take end vertices, not {}; for a sum "
                    "give several boards",
                    family.kind));
  for (std::size_t k = 1; k < parts.size(); ++k)
    name.ends.push_back(parse_end(base::trim(parts[k])));
  std::ranges::sort(name.ends);
  if (const auto twice = std::ranges::adjacent_find(name.ends); twice != name.ends.end())
    throw InputError(fmt::format("end vertex {} is named twice", twice->name()));
  return name;
}

bool BoardName::is_family() const {
  return std::ranges::any_of(sizes, [](const auto& size) { return !size; });
}

BoardName BoardName::at(std::int64_t n) const {
  BoardName member = *this;
  for (auto& size : member.sizes) size = size.value_or(n);
  return member;
}

std::string BoardName::text() const {
  std::string result = kind;
  for (std::size_t k = 0; k < sizes.size(); ++k)
    result += (k == 0 ? ":" : ",") + (sizes[k] ? std::to_string(*sizes[k]) : "n");
  for (const EndVertex& end : ends) result += "+" + end.name();
  return result;
}

}  // namespace snortlab::graph
