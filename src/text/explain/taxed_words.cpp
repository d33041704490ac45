#include "explain/taxed_words.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>

#include "snortlab/dyadic.hpp"

namespace snortlab::explain {
namespace {

std::string moves(std::int64_t amount) {
  return Dyadic(amount, std::countr_zero(unsigned{check::one_move})).to_string();
}

std::string price(const Bill& bill) {
  return fmt::format("{}+{}-{}", moves(bill.cost), bill.his, bill.hers);
}

}  // namespace

std::string taxed_title(const check::TaxedNode& node) {
  return fmt::format(" Cost ${}$, tax ${}$.", moves(node.cost), moves(node.tax));
}

std::string taxed_count(const Line& line, const check::TaxedNode& node) {
  return fmt::format(
      "${}{} ≤ {}{}$", price(line.bill),
      line.answer ? "+" + moves(std::max<std::int64_t>(node.tax, line.bill.tax)) : "",
      moves(node.cost), line.move ? "+" + moves(node.tax) : "");
}

std::string taxed_stars(const Diagram::Stars& stars, const Diagram& diagram) {
  std::int64_t half_gains = 0;
  std::string swings;
  for (std::size_t k = 0; k < stars.size(); ++k) {
    const auto mean = static_cast<std::int64_t>(stars[k].gain() * check::one_move / 2);
    half_gains += mean;
    if (const std::int64_t swing = mean - check::one_move - diagram.taxed->tax; swing > 0)
      swings += (k % 2 == 0 ? "+" : "-") + moves(swing);
  }
  return fmt::format("They cost ${}-{}{} ≤ {}$.", diagram.theirs.size(), moves(half_gains), swings,
                     moves(diagram.taxed->cost));
}

std::string taxed_sum(const Bill& bill, std::string_view parts, int lead) {
  return fmt::format(
      "It covers a list of taxed diagrams: {}. Its price and its greatest tax add up to "
      "${}+{} = {}$, which is less than her lead ${}$.",
      parts, price(bill), moves(bill.tax), moves(bill.price() + bill.tax), lead);
}

}  // namespace snortlab::explain
