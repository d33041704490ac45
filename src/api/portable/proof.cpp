#include "snortlab/proof.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "check/checker.hpp"
#include "check/json.hpp"
#include "graph/syntax.hpp"
#include "portable/certificate.hpp"
#include "portable/stated_split.hpp"
#include "prove/explain.hpp"
#include "prove/family_prover.hpp"
#include "prove/sketch.hpp"
#include "snortlab/solve.hpp"

namespace snortlab {
namespace {

int max_window_of(const ProofOptions& options) {
  if (options.max_window < 0 || options.max_window > prove::largest_window)
    throw InputError(fmt::format("a window has at most {} vertices", prove::largest_window));
  return options.max_window == 0 ? prove::default_max_window : options.max_window;
}

/// Runs a step, and notes a limit in place of throwing it.
void within_limits(Proof& proof, const std::function<void()>& step) {
  const std::string limit = base::until_limit(step);
  if (proof.limit.find(limit) == std::string::npos)
    proof.limit += (proof.limit.empty() ? "" : "; ") + limit;
}

/// Nothing reaches the user that the checker has not accepted.
void require_valid(const auto& certificate, base::Budget& budget) {
  budget.set_stage("checking");
  try {
    check::verify(certificate, budget);
  } catch (const check::Refuted& fault) {
    throw std::logic_error(
        fmt::format("the checker rejected snortlab's own proof: {}", fault.what()));
  }
}

/// That of the start that is harder to prove.
prove::Method method_of(const check::BoardCertificate& certificate) {
  const prove::Method one = prove::method_of(prove::win_of(certificate, Player::left));
  const prove::Method other = prove::method_of(prove::win_of(certificate, Player::right));
  return one == prove::Method::pairing || other == prove::Method::strategy ? other : one;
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
        proof_.cases.push_back({strip_.least_n(parity), strip_.period()});
        within_limits(proof_, [&] { add_case(parity); });
      }
    if (certificate_.cases.empty()) return proof_;
    certificate_.outcome = check::common_outcome(certificate_.cases);
    // A case that was finished in time is written even when time is up.
    within_limits(proof_, [&] {
      if (options_.write_certificate) {
        const base::Reservation memory(budget_, 2 * prove::bytes_of(certificate_));
        proof_.certificate = check::to_json(certificate_);
      }
      proof_.claim = check::claim(certificate_);
    });
    proof_.proved = proof_.limit.empty();
    if (proof_.proved) proof_.outcome = certificate_.outcome;
    std::ranges::sort(proof_.exceptions, {}, &MemberOutcome::n);
    return proof_;
  }

 private:
  prove::ProvedCase find_case(int parity) {
    const int max_window = max_window_of(options_);
    if (options_.recipe.empty()) return prove::prove_case(strip_, parity, max_window, budget_);
    return prove::prove_by_recipe(strip_, parity,
                                  prove::Recipe::parse(options_.recipe, strip_.rows()), budget_);
  }

  void add_case(int parity) {
    const base::Reservation earlier_case(budget_, prove::bytes_of(certificate_));
    prove::ProvedCase proved = find_case(parity);
    const std::string explanation = prove::explain(strip_, proved);
    check::FamilyCertificate alone{strip_.family()};
    check::FamilyCase& one = alone.cases.emplace_back(std::move(proved.certificate));
    require_valid(alone, budget_);
    const check::CaseSummary summary = check::summarise(strip_, one);
    const prove::Recipe& recipe = proved.recipe;
    proof_.cases.back() = {.from = summary.from,
                           .step = strip_.period(),
                           .outcome = summary.outcome,
                           .n0 = one.n0,
                           .window = prove::window_size(one),
                           .first_move = recipe.first_move ? recipe.move_text() : "",
                           .isometry = prove::kind_of(recipe.isometry),
                           .recipe = recipe.text(strip_.rows()),
                           .positions = prove::strategy_size(*one.boards.back().left_first)};
    for (const auto& [n, outcome] : summary.exceptions) proof_.exceptions.push_back({n, outcome});
    proof_.method = name_of(prove::Method::window);
    proof_.explanation += (proof_.explanation.empty() ? "" : "\n") + explanation;
    certificate_.cases.push_back(std::move(one));
  }

  check::Strip strip_;
  const ProofOptions& options_;
  base::Budget& budget_;
  check::FamilyCertificate certificate_;
  Proof proof_;
};

/// What search finds on the boards of an open case of the atlas, as long as that is easy.
std::vector<MemberOutcome> small_classes(const AtlasCase& subject, const Limits& limits) {
  constexpr std::size_t most_vertices = 40;
  std::vector<MemberOutcome> classes;
  const check::Strip strip = prove::strip_named(subject.family);
  for (int n = strip.least_n(subject.parity == Parity::odd ? 1 : 0);; n += strip.period()) {
    const Board board = Board::parse(strip.family().at({n}).text());
    if (board.vertex_count() > most_vertices) return classes;
    const Solution solution = solve(board, {.search_only = true}, limits);
    if (!solution.outcome) return classes;
    classes.push_back({n, *solution.outcome});
  }
}

}  // namespace

bool api::has_n(std::string_view text) { return graph::is_family_syntax(text); }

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
      const base::Reservation memory(budget, marked->graph.bytes());
      const check::BoardCertificate certificate =
          split ? prove::prove_split(marked, *split, budget, max_window)
                : prove::prove_board(marked, budget, max_window);
      require_valid(certificate, budget);
      const base::Reservation wins(
          budget, (options.write_certificate ? 2 : 1) * prove::bytes_of(certificate));
      std::string explanation = prove::explain(certificate, budget);
      if (options.write_certificate) proof.certificate = check::to_json(certificate, budget);
      proof.claim = check::claim(certificate);
      proof.explanation = std::move(explanation);
      proof.method = name_of(method_of(certificate));
      proof.outcome = certificate.outcome;
      proof.proved = true;
    });
  } catch (const check::Refuted& fault) {
    proof.refutation = fault.what();
    if (split && split->is_move_alone()) proof.method = name_of(prove::Method::strategy);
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

AtlasEntry prove_atlas_case(const AtlasCase& subject, const Limits& limits) {
  constexpr int atlas_window = 52;
  if (subject.parity == Parity::both) throw InputError("a case of the atlas has one parity");
  const Proof proof = prove_family(subject.family,
                                   {.write_certificate = false,
                                    .max_window = atlas_window,
                                    .parity = subject.parity,
                                    .recipe = subject.recipe},
                                   limits);
  if (proof.proved) return {subject, proof.cases.front(), proof.exceptions};
  AtlasEntry entry{
      subject, {.from = proof.cases.front().from}, small_classes(subject, limits), proof.limit};
  if (limits.cancelled && limits.cancelled()) throw Cancelled();
  return entry;
}

std::string to_text(const Proof& proof) {
  if (!proof.refutation.empty())
    return fmt::format("{}: {}.\n",
                       proof.method.empty() ? "The split is false" : "The move does not win",
                       proof.refutation);
  std::string text;
  if (!proof.claim.empty()) text = fmt::format("Proved: {}\n{}\n", proof.claim, proof.explanation);
  if (proof.proved) return text;
  return text +
         fmt::format("{}: {}.\n", proof.cases.empty() ? "Unknown" : "Still open", proof.limit);
}

}  // namespace snortlab
