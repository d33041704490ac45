#pragma once

#include <cstdlib>
#include <initializer_list>
#include <string>
#include <utility>

namespace snortlab::prove {

/// The sum of these multiples, such as "8-i+2j". An empty symbol is the number one.
inline std::string formula(std::initializer_list<std::pair<int, std::string>> terms) {
  std::string text;
  for (const auto& [times, symbol] : terms) {
    if (times == 0) continue;
    if (times < 0 || !text.empty()) text += times < 0 ? '-' : '+';
    if (std::abs(times) != 1 || symbol.empty()) text += std::to_string(std::abs(times));
    text += symbol;
  }
  return text.empty() ? "0" : text;
}

}  // namespace snortlab::prove
