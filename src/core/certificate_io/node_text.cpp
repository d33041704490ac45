#include "certificate_io/node_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "certificate_io/numbers.hpp"

namespace snortlab::check {
namespace {

std::string digits_of(const Mask& mask) {
  std::size_t w = mask.word_count() > 0 ? mask.word_count() - 1 : 0;
  std::string digits = fmt::format("{:x}", mask.word(w));
  while (w > 0) digits += fmt::format("{:016x}", mask.word(--w));
  return digits;
}

std::string item_of(std::uint32_t number) { return std::to_string(number); }
std::string item_of(std::pair<Place, Place> pair) {
  return item_of(pair.first) + ':' + item_of(pair.second);
}
std::string item_of(Reply reply) {
  return (reply.answer ? item_of(*reply.answer) : "spare") + ':' + item_of(reply.then);
}
std::string item_of(const TaxedReply& reply) {
  return fmt::format("{}:{}", reply.answer ? item_of(*reply.answer) : "open",
                     fmt::join(reply.then, ","));
}

std::string line_with(std::string_view rule, const auto& node, std::string_view numbers) {
  std::string line =
      fmt::format("{} {} {} {}", rule, digits_of(node.mine), digits_of(node.theirs), numbers);
  const auto add = [&](const auto& items) {
    for (const auto& item : items) line.append(" ").append(item_of(item));
  };
  std::visit(add, node.reason);
  return line;
}

Mask mask_in(std::string_view digits) {
  std::array<std::uint64_t, max_strategy_vertices / 64> words{};
  std::size_t count = 0;
  for (std::string_view rest = digits; !rest.empty();) {
    const std::size_t size = std::min<std::size_t>(rest.size(), 16);
    const auto word = number_in<std::uint64_t>(rest.substr(rest.size() - size), 16);
    if (count == words.size() && word != 0) bad_line(digits);
    if (count < words.size()) words[count++] = word;
    rest.remove_suffix(size);
  }
  return Mask(std::span(words).first(count));
}

using Words = std::span<const std::string_view>;

/// Those of a node, of which `fixed` come before its items.
std::vector<std::string_view> words_of(std::string_view line, std::size_t fixed) {
  constexpr std::size_t longest = 20'000;
  if (line.size() > longest) bad_line(line);
  std::vector<std::string_view> words = base::words(line);
  if (words.size() < fixed || words.size() > fixed + 1 + max_strategy_vertices) bad_line(line);
  return words;
}

template <class Number>
std::vector<Number> numbers_in(Words words) {
  std::vector<Number> numbers;
  numbers.reserve(words.size());
  for (const std::string_view word : words) numbers.push_back(number_in<Number>(word));
  return numbers;
}

/// What `read` makes of each item, from what stands before its colon and after it.
template <class Read>
auto items_in(Words words, Read read) {
  std::vector<std::invoke_result_t<Read, std::string_view, std::string_view>> items;
  items.reserve(words.size());
  for (const std::string_view item : words) {
    const std::size_t colon = item.find(':');
    if (colon == std::string_view::npos) bad_line(item);
    items.push_back(read(item.substr(0, colon), item.substr(colon + 1)));
  }
  return items;
}

std::optional<Place> answer_in(std::string_view word, std::string_view none) {
  return word == none ? std::nullopt : std::optional(number_in<Place>(word));
}

}  // namespace

std::string line_of(const Node& node) {
  constexpr std::array rules{"replies", "pairing", "sum", "stars", "taxed"};
  return line_with(rules[node.reason.index()], node, std::to_string(node.spare));
}

std::string line_of(const TaxedNode& node) {
  return line_with(node.reason.index() == 0 ? "replies" : "stars", node,
                   fmt::format("{} {}", node.cost, node.tax));
}

Node node_in(std::string_view line) {
  const std::vector<std::string_view> words = words_of(line, 4);
  const Words items = Words(words).subspan(4);
  Node node{mask_in(words[1]), mask_in(words[2]), number_in<std::int16_t>(words[3])};
  if (words[0] == "sum" && items.size() == 2)
    node.reason =
        Node::Parts{number_in<std::uint32_t>(items[0]), number_in<std::uint32_t>(items[1])};
  else if (words[0] == "stars")
    node.reason = numbers_in<Place>(items);
  else if (words[0] == "taxed")
    node.reason = numbers_in<std::uint32_t>(items);
  else if (words[0] == "pairing")
    node.reason = items_in(items, [](std::string_view move, std::string_view answer) {
      return std::pair(number_in<Place>(move), number_in<Place>(answer));
    });
  else if (words[0] == "replies")
    node.reason = items_in(items, [](std::string_view answer, std::string_view then) {
      return Reply{answer_in(answer, "spare"), number_in<std::uint32_t>(then)};
    });
  else
    bad_line(line);
  return node;
}

TaxedNode taxed_node_in(std::string_view line) {
  const std::vector<std::string_view> words = words_of(line, 5);
  const Words items = Words(words).subspan(5);
  TaxedNode node{mask_in(words[1]), mask_in(words[2]), number_in<std::int32_t>(words[3]),
                 number_in<std::int32_t>(words[4])};
  if (words[0] == "stars")
    node.reason = numbers_in<Place>(items);
  else if (words[0] == "replies")
    node.reason = items_in(items, [](std::string_view answer, std::string_view then) {
      return TaxedReply{answer_in(answer, "open"),
                        numbers_in<std::uint32_t>(then.empty() ? std::vector<std::string_view>()
                                                               : base::split(then, ','))};
    });
  else
    bad_line(line);
  return node;
}

}  // namespace snortlab::check
