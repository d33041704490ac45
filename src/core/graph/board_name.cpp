#include "graph/board_name.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "graph/kinds.hpp"
#include "snortlab/errors.hpp"

namespace snortlab::graph {
namespace {

constexpr int most_primes = 1000;
/// Their names take a byte for each prime.
constexpr int most_counted = 100'000;

void replace_all(std::string& text, std::string_view from, std::string_view to) {
  std::string result;
  std::size_t done = 0;
  for (std::size_t at = 0; (at = text.find(from, done)) != std::string::npos;
       done = at + from.size())
    result.append(text, done, at - done).append(to);
  text = result.append(text, done);
}

/// A whole number, or one parameter.
std::optional<Linear> parse_count(std::string_view text) {
  if (text == "n" || text == "k") return Linear::parse(text);
  const auto number = base::whole_number(text);
  return number ? std::optional(Linear{*number}) : std::nullopt;
}

Linear parse_size(std::string_view text, const Kind& kind) {
  if (const auto size = parse_count(text)) return *size;
  throw InputError(fmt::format("{} is not a size: write a whole number, as in {}",
                               base::quote(text), kind.example));
}

void add_counted(BoardName& name, EndVertex first, Linear count) {
  if (count.constant > most_primes)
    throw InputError(
        fmt::format("end {} has too large a count: the limit is {}", first.name(), most_primes));
  if (count == Linear{1})
    name.ends.push_back(first);
  else if (count != Linear{0})
    name.counted.push_back({first, count});
}

/// "r2'", or with a count "3r2" or "kr2".
void add_end(BoardName& name, std::string_view text) {
  const std::size_t side = std::min(text.find_first_of("lr"), text.size());
  const auto count = parse_count(text.substr(0, side));
  const EndVertex end = EndVertex::parse(count && side < text.size() ? text.substr(side) : text);
  if (count && end.primes > 0)
    throw InputError(fmt::format("{} has a count and primes: write one of them, as in 3R2 or R2'",
                                 base::quote(text)));
  add_counted(name, end, count.value_or(Linear{1}));
}

void require_distinct_ends(const BoardName& name) {
  const std::vector<EndVertex> all = name.all_ends();
  if (const auto twice = std::ranges::adjacent_find(all); twice != all.end())
    throw InputError(fmt::format("end vertex {} is named twice", twice->name()));
  for (const auto& [first, count] : name.counted) {
    const auto next = std::ranges::upper_bound(all, first);
    if (!count.is_fixed() && next != all.end() && EndVertex{next->on_right, next->row} == first)
      throw InputError(
          fmt::format("end vertex {} is named twice once {} is large", next->name(), count.text()));
  }
}

}  // namespace

std::optional<Linear> Linear::parse(std::string_view text) {
  constexpr std::size_t longest = 40;
  if (text.empty() || text.size() > longest) return std::nullopt;
  Linear sum;
  for (std::size_t at = 0; at < text.size();) {
    const int sign = text[at] == '-' ? -1 : 1;
    if (at > 0 || sign < 0) ++at;
    const std::string_view term = text.substr(at, text.find_first_of("+-", at) - at);
    if (term == "n" || term == "k")
      sum.times[term == "n" ? 0 : 1] += sign;
    else if (const auto number = base::whole_number(term); number && *number <= max_vertices)
      sum.constant += sign * *number;
    else
      return std::nullopt;
    at += term.size();
  }
  return sum;
}

std::string Linear::text() const {
  std::string terms;
  for (const int p : {0, 1})
    for (int repeat = 0; repeat < std::abs(times[p]); ++repeat)
      terms += {times[p] < 0 ? '-' : '+', parameter_letters[p]};
  if (constant != 0 || terms.empty()) terms += fmt::format("{:+}", constant);
  return terms.substr(terms[0] == '+' ? 1 : 0);
}

EndVertex EndVertex::parse(std::string_view text) {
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
  const Kind& family = kind_named(base::trim(parts[0].substr(0, colon)));

  BoardName name{std::string(family.kind)};
  if (colon != std::string_view::npos) {
    const std::string_view sizes = parts[0].substr(colon + 1);
    if (!base::trim(sizes).empty())
      for (const std::string_view product : base::split(sizes, ','))
        for (const std::string_view size : base::split(product, 'x'))
          name.sizes.push_back(
              parse_size(base::trim(base::trim(size).empty() ? product : size), family));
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
  for (std::size_t k = 1; k < parts.size(); ++k) add_end(name, base::trim(parts[k]));
  std::ranges::sort(name.ends);
  std::ranges::sort(name.counted);
  require_distinct_ends(name);
  return name;
}

bool BoardName::has(int parameter) const {
  const auto varies = [&](const Linear& number) { return number.times[parameter] != 0; };
  return std::ranges::any_of(sizes, varies) ||
         std::ranges::any_of(counted, varies, &CountedEnd::count);
}

BoardName BoardName::at(Parameters values) const {
  BoardName member{kind, sizes, ends};
  for (Linear& size : member.sizes) size = {size.at(values)};
  for (const auto& [first, count] : counted) add_counted(member, first, {count.at(values)});
  std::ranges::sort(member.ends);
  return member;
}

std::vector<EndVertex> BoardName::all_ends() const {
  std::int64_t total = 0;
  for (const CountedEnd& end : counted) total += end.count.constant;
  if (total > most_counted)
    throw InputError(fmt::format("the ends count too many points: the limit is {} in all",
                                 base::with_commas(most_counted)));
  std::vector<EndVertex> all = ends;
  for (const auto& [first, count] : counted)
    for (int primes = 0; primes < count.at({1, 1}); ++primes)
      all.push_back({first.on_right, first.row, primes});
  std::ranges::sort(all);
  return all;
}

std::string BoardName::text() const {
  std::string result = kind;
  for (std::size_t k = 0; k < sizes.size(); ++k) result += (k == 0 ? ":" : ",") + sizes[k].text();
  std::vector<CountedEnd> listed = counted;
  for (const EndVertex& end : ends) listed.push_back({end, {1}});
  std::ranges::sort(listed);
  for (const auto& [first, count] : listed)
    result += "+" + (count == Linear{1} ? "" : count.text()) + first.name();
  return result;
}

}  // namespace snortlab::graph
