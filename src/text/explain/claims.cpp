// The claims of an induction: each with its position, its first lengths and her answers.
#include <fmt/core.h>

#include "check/checker.hpp"
#include "explain/author.hpp"
#include "explain/diagrams.hpp"

namespace snortlab::explain {

std::string Author::claim_name(std::size_t number) const {
  return "Claim~" + number_of("claim", earlier_claims_ + number + 1);
}

void Author::add_claims(std::size_t index) {
  const check::Induction* const induction = openings_[index].win->induction.get();
  if (induction == nullptr) return;
  first_claims_[index] = claims_.size();
  for (const check::Claim& claim : induction->claims) {
    Claim& added = claims_.emplace_back(Claim{&claim, openings_.size()});
    const int lengths = static_cast<int>(claim.strategies.size());
    for (int length = 0; length < lengths + (claim.width > 0 ? 1 : 0); ++length) {
      check::Instance instance = check::instance_of(claim, length, budget_);
      const graph::MarkedGraph& board = boards_.emplace_back(std::move(instance.board));
      added.chart = &charts_.emplace_back(board, budget_);
      added.lanes = std::move(instance.lanes);
      if (length == lengths) break;
      const check::Win& win = wins_.emplace_back(check::Win{.play = claim.strategies[length]});
      openings_.push_back({&board, Player::right, &win, false, claim.spare});
      homes_.push_back({added.chart, &win,
                        claim_name(claims_.size() - 1) +
                            (claim.width > 0 ? fmt::format(", length {}", length) : "")});
    }
  }
}

std::string Author::made_of(std::size_t index, std::span<const check::Use> uses) const {
  std::vector<std::string> names;
  for (const check::Use& use : uses) {
    const std::size_t number = first_claims_.at(index) + use.claim;
    names.push_back(fmt::format(
        "{}{}", claim_name(number),
        claims_[number].stated->width > 0 ? fmt::format(" of length {}", use.length) : ""));
  }
  return names.empty() ? "no claim" : listed(names);
}

void Author::write_claim(std::size_t index, std::size_t number) {
  const auto& [claim, first, chart, lanes] = claims_[number];
  std::string text = fmt::format("#Claim {}.# {}She is Left, with the lead {}. ",
                                 page.numbered("claim", earlier_claims_ + number + 1),
                                 chart->description("The board"), claim->spare);
  const std::size_t lengths = claim->strategies.size();
  if (claim->width > 0)
    text += fmt::format(
        "That is length {}. The lanes have width {}. In order, they are {}, with the pivot {}; and "
        "{}, with the pivot {}. At length $ℓ$ they have the first $ℓ$ of their {} highest numbers "
        "each, and the numbers close up. ",
        lengths, claim->width, chart->names(lanes[0]), chart->name(claim->pivots[0]),
        chart->names(lanes[1]), chart->name(claim->pivots[1]), lengths);
  for (std::size_t length = 0; length < lengths && request_.depth != 0; ++length)
    text += fmt::format("{} position {}. ",
                        claim->width > 0 ? fmt::format("At length {} the", length) : "The",
                        predicate(argument_.starts[first + length], argument_,
                                  *openings_[first + length].win, *homes_[first + length].chart));
  page.paragraphs(text);
  if (claim->width == 0) return;
  std::vector<Page::Row> rows{{"he plays", "she answers", "leaving a position made of"}};
  for (const check::Exchange& one : claim->exchanges)
    rows.push_back({one.move ? chart->name(*one.move) : "spare",
                    one.answer ? chart->name(*one.answer) : "spare", made_of(index, one.uses)});
  page.table(std::move(rows));
}

void Author::write_claims(std::size_t index) {
  const auto& induction = openings_[index].win->induction;
  for (std::size_t k = 0; induction && k < induction->claims.size(); ++k)
    write_claim(index, first_claims_.at(index) + k);
}

}  // namespace snortlab::explain
