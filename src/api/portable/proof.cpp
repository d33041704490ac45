#include "snortlab/proof.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <new>

#include "check/checker.hpp"
#include "check/json.hpp"
#include "portable/stated_split.hpp"
#include "prove/explain.hpp"
#include "prove/sketch.hpp"

namespace snortlab {
namespace {

int max_window_of(const ProofOptions& options) {
  if (options.max_window < 0 || options.max_window > prove::largest_window)
    throw InputError(fmt::format("a window has at most {} vertices", prove::largest_window));
  return options.max_window == 0 ? prove::default_max_window : options.max_window;
}

/// Runs a step, and notes a limit in place of throwing it.
template <class Step>
void within_limits(Proof& proof, Step step) {
  const auto note = [&](std::string_view limit) {
    if (proof.limit.find(limit) == std::string::npos)
      proof.limit += fmt::format("{}{}", proof.limit.empty() ? "" : "; ", limit);
  };
  try {
    step();
  } catch (const LimitReached& limit) {
    note(limit.what());
  } catch (const std::bad_alloc&) {
    note("the system ran out of memory");
  }
}

/// Nothing reaches the user that the checker has not accepted.
template <class Certificate>
void accept(const Certificate& certificate, const ProofOptions& options, base::Budget& budget,
            Proof& proof) {
  try {
    check::verify(certificate);
  } catch (const check::Refuted& fault) {
    throw std::logic_error(
        fmt::format("the checker rejected snortlab's own proof: {}", fault.what()));
  }
  if (options.write_certificate) {
    const base::Reservation memory(budget, 2 * prove::bytes_of(certificate));
    proof.certificate = check::to_json(certificate);
  }
  proof.claim = check::claim(certificate);
}

std::string method_of(const check::BoardCertificate& certificate) {
  const std::string one = prove::method_of(prove::win_of(certificate, Player::left));
  const std::string other = prove::method_of(prove::win_of(certificate, Player::right));
  return one == "pairing" || other == "strategy" ? other : one;
}

class FamilyProver {
 public:
  FamilyProver(std::string_view family, const ProofOptions& options, base::Budget& budget)
      : strip_(prove::strip_named(family)),
        options_(options),
        budget_(budget),
        certificate_{strip_.family()} {}

  Proof run() {
    for (const int parity : {1, 0})
      if (options_.parity != (parity == 1 ? Parity::even : Parity::odd)) {
        proof_.cases.push_back({.from = 2 - parity});
        within_limits(proof_, [&] { add_case(parity); });
      }
    if (certificate_.cases.empty()) return proof_;
    certificate_.outcome = check::common_outcome(certificate_.cases);
    budget_.set_stage("checking");
    within_limits(proof_, [&] { accept(certificate_, options_, budget_, proof_); });
    proof_.proved = proof_.limit.empty();
    if (proof_.proved) proof_.outcome = certificate_.outcome;
    std::ranges::sort(proof_.exceptions, {}, &MemberOutcome::n);
    return proof_;
  }

 private:
  prove::ProvedCase find_case(int parity) {
    const std::string_view which = parity == 1 ? "odd" : "even";
    const int max_window = max_window_of(options_);
    auto proved =
        options_.recipe.empty()
            ? prove::prove_case(strip_, parity, max_window, budget_)
            : prove::prove_by_recipe(strip_, parity,
                                     prove::Recipe::parse(options_.recipe, strip_.rows()), budget_);
    if (proved) return std::move(*proved);
    throw LimitReached(
        options_.recipe.empty()
            ? fmt::format(
                  "no window of up to {} vertices was found for {} n (a larger one may win)",
                  max_window, which)
            : fmt::format(
                  "for {} n the recipe loses, or its window and frontier have over 64 vertices",
                  which));
  }

  void add_case(int parity) {
    const base::Reservation earlier_case(budget_, prove::bytes_of(certificate_));
    prove::ProvedCase proved = find_case(parity);
    const check::FamilyCase& one = proved.certificate;
    const check::CaseSummary summary = check::summarise(one);
    const prove::Recipe& recipe = proved.recipe;
    proof_.cases.back() = {.from = summary.from,
                           .outcome = summary.outcome,
                           .n0 = one.n0,
                           .window = prove::window_size(one),
                           .first_move = recipe.first_move ? recipe.move_text() : "",
                           .isometry = prove::kind_of(recipe.isometry),
                           .recipe = recipe.text(strip_.rows()),
                           .positions = prove::strategy_size(*one.boards.back().left_first)};
    for (const auto& [n, outcome] : summary.exceptions) proof_.exceptions.push_back({n, outcome});
    proof_.method = "window";
    proof_.explanation += (proof_.explanation.empty() ? "" : "\n") + prove::explain(strip_, proved);
    certificate_.cases.push_back(std::move(proved.certificate));
  }

  check::Strip strip_;
  const ProofOptions& options_;
  base::Budget& budget_;
  check::FamilyCertificate certificate_;
  Proof proof_;
};

}  // namespace

Proof prove_board(const Board& board, const ProofOptions& options, const Limits& limits) {
  if (options.parity != Parity::both || !options.recipe.empty())
    throw InputError("a parity and a recipe are for a family, such as tri:n,3");
  const int max_window = max_window_of(options);
  // The certificate does not outlive this call, so it only borrows the board.
  const prove::BoardPointer marked(prove::BoardPointer(), &board.marked());
  const auto split = api::stated_split(marked->graph, options);
  base::Budget budget(limits);
  Proof proof;
  try {
    within_limits(proof, [&] {
      const auto edges = static_cast<std::int64_t>(marked->graph.edge_count());
      const base::Reservation memory(budget, graph::bytes_for(marked->graph.size(), edges));
      const check::BoardCertificate certificate =
          split ? prove::prove_split(marked, *split, budget)
                : prove::prove_board(marked, budget, max_window);
      accept(certificate, options, budget, proof);
      proof.explanation = prove::explain(certificate);
      proof.method = method_of(certificate);
      proof.outcome = certificate.outcome;
      proof.proved = true;
    });
  } catch (const check::Refuted& fault) {
    proof.refutation = fault.what();
  }
  proof.nodes = budget.nodes();
  proof.seconds = budget.seconds();
  return proof;
}

Proof prove_family(std::string_view family, const ProofOptions& options, const Limits& limits) {
  if (!options.first_move.empty() || !options.ignore.empty() || !options.ignore_edges.empty())
    throw InputError("a split is for one board: put a number for n");
  if (!options.recipe.empty() && options.parity == Parity::both)
    throw InputError("a recipe is for one parity: say odd or even");
  base::Budget budget(limits);
  Proof proof = FamilyProver(family, options, budget).run();
  proof.nodes = budget.nodes();
  proof.seconds = budget.seconds();
  return proof;
}

}  // namespace snortlab
