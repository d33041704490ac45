#include "census/filter_tokens.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

#include "base/text.hpp"
#include "snortlab/errors.hpp"

namespace snortlab::censuses {
namespace {

constexpr std::size_t most_tokens = 2000;

bool is_word_byte(char c) {
  return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_' || c == '.';
}

std::size_t token_length(const Token& rest) {
  const std::string_view text = rest.text;
  if (rest.is_string()) {
    const std::size_t end = text.find(text[0], 1);
    if (end >= text.find('\n')) rest.fail("this quote is not closed on its line");
    return end + 1;
  }
  if (is_word_byte(text[0])) return std::ranges::find_if_not(text, is_word_byte) - text.begin();
  for (const std::string_view pair : {"<=", ">=", "==", "!=", "<>", "&&", "||"})
    if (text.starts_with(pair)) return 2;
  if (std::string_view("<>=!()+-*/%").find(text[0]) == std::string_view::npos)
    rest.fail(base::quote(text) + " cannot be read; a game or a graph goes in quotes");
  return 1;
}

}  // namespace

void Token::fail(const std::string& cause) const {
  throw InputError(fmt::format("filter, position {}: {}", position, cause));
}

std::vector<Token> tokens_of(std::string_view filter) {
  std::vector<Token> tokens;
  for (std::size_t at = 0; at < filter.size();) {
    if (base::is_space(filter[at])) {
      ++at;
      continue;
    }
    const Token rest{filter.substr(at), at + 1};
    if (tokens.size() == most_tokens)
      rest.fail(fmt::format("it is longer than the limit of {} words and signs", most_tokens));
    tokens.push_back({rest.text.substr(0, token_length(rest)), rest.position});
    at += tokens.back().text.size();
  }
  tokens.push_back({{}, filter.size() + 1});
  return tokens;
}

}  // namespace snortlab::censuses
