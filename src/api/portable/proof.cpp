#include "snortlab/proof.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "certificate_io/json.hpp"
#include "certificate_io/statement.hpp"
#include "check/checker.hpp"
#include "follow/reason.hpp"
#include "follow/sketch.hpp"
#include "graph/syntax.hpp"
#include "portable/certificate.hpp"
#include "portable/family_verdict.hpp"
#include "portable/open_case.hpp"
#include "portable/stated_split.hpp"
#include "portable/temperature_proof.hpp"
#include "prover/board_prover.hpp"
#include "prover/family_prover.hpp"
#include "shorten/tournament.hpp"

namespace snortlab {
namespace {

int max_window_of(const ProofOptions& options) {
  if (options.max_window < 0 || options.max_window > prove::effort.window.largest)
    throw InputError(fmt::format("a window has at most {} vertices", prove::effort.window.largest));
  return options.max_window == 0 ? prove::effort.window.for_a_board : options.max_window;
}

/// Until when to make a proof shorter, or 0. Some time is left for checking and writing it.
double shorten_until(const ProofOptions& options, const Limits& limits) {
  constexpr double default_seconds = 60;
  constexpr double share_of_the_limit = 0.95;
  if (!options.smallest) return 0;
  return share_of_the_limit * (limits.seconds > 0 ? limits.seconds : default_seconds);
}

void add_limit(Proof& proof, const std::string& limit) {
  if (proof.limit.find(limit) == std::string::npos)
    proof.limit += (proof.limit.empty() ? "" : "; ") + limit;
}

/// Runs a step, and notes a limit in place of throwing it.
void within_limits(Proof& proof, const std::function<void()>& step) {
  add_limit(proof, base::until_limit(step));
}

/// The kind of win for the start that is harder to prove.
prove::WinKind method_of(const check::BoardCertificate& certificate) {
  const prove::WinKind one = prove::kind_of(prove::win_of(certificate, Player::left));
  const prove::WinKind other = prove::kind_of(prove::win_of(certificate, Player::right));
  return one == prove::WinKind::pairing || other >= prove::WinKind::strategy ? other : one;
}

std::string_view method_of(const check::FamilyCertificate& certificate) {
  if (certificate.segments) return name_of(prove::WinKind::segments);
  const bool has_induction = std::ranges::any_of(
      certificate.cases, [](const auto& one) { return prove::has_induction(one.boards.back()); });
  return has_induction ? "induction" : name_of(prove::WinKind::window);
}

FamilyCase described(const graph::Family& family, const prove::ProvedCase& proved) {
  FamilyCase told = api::case_of(family, proved.certificate);
  const prove::Recipe& recipe = proved.recipes.front();
  told.window = prove::window_size(proved.certificate);
  told.first_move = recipe.first_move ? recipe.move_text(family) : "";
  told.isometry = prove::kind_of(recipe.pairs.front().isometry);
  told.recipe = prove::recipes_text(family, proved);
  told.positions = prove::strategy_size(*proved.certificate.boards.back().left_first);
  return told;
}

Proof proof_of(const graph::Family& family, prove::FamilyResult found, const ProofOptions& options,
               base::Budget& budget) {
  Proof proof;
  check::FamilyCertificate certificate{.family = family, .segments = found.segments};
  for (prove::CaseResult& result : found.cases) {
    if (!result.proved && result.limit.empty()) {
      proof.left_out.push_back(check::case_name(family, result.members));
      continue;
    }
    add_limit(proof, result.limit);
    proof.cases.push_back(result.proved
                              ? described(family, *result.proved)
                              : api::case_from(family, result.members.base, result.members.step));
    if (!result.proved) {
      proof.open.push_back(api::open_case_of(family, result, options));
      continue;
    }
    proof.explanation +=
        (proof.explanation.empty() ? "" : "\n") + prove::explain(family, *result.proved);
    certificate.cases.push_back(std::move(result.proved->certificate));
  }
  if (certificate.segments)
    proof.explanation +=
        (proof.explanation.empty() ? "" : "\n") + prove::explain(certificate.segments->tables);
  else if (certificate.cases.empty())
    return proof;
  for (const std::string& name : proof.left_out)
    proof.explanation += fmt::format("\nThe marks are impossible for {}.", name);
  const check::FamilyConclusion conclusion = check::conclusion_of(certificate, found.findings);
  certificate.outcome = conclusion.common_outcome();
  const Verdict verdict = api::verdict_on(certificate, conclusion);
  proof.method = method_of(certificate);
  if (certificate.segments) {
    std::erase_if(proof.cases, [](const FamilyCase& one) { return one.outcome.has_value(); });
    proof.cases.insert(proof.cases.begin(), verdict.cases.begin(), verdict.cases.end());
  }
  proof.exceptions = verdict.exceptions;
  proof.left_out.insert(proof.left_out.end(), verdict.left_out.begin(), verdict.left_out.end());
  // A case that was finished in time is written even when time is up.
  within_limits(proof, [&] {
    if (options.write_certificate) {
      const base::Reservation memory(budget, 2 * prove::bytes_of(certificate));
      proof.certificate = check::to_json(certificate);
    }
    proof.claim = verdict.claim;
  });
  proof.proved = proof.limit.empty();
  if (proof.proved) proof.outcome = certificate.outcome;
  return proof;
}

}  // namespace

bool api::has_n(std::string_view text) { return graph::is_family_syntax(text); }

std::string api::family_with(std::string_view family, const std::vector<std::string>& points,
                             const std::vector<std::string>& stems) {
  if (points.empty() && stems.empty()) return std::string(family);
  if (!has_n(family))
    throw InputError(
        "points and leaves are added here only to a family, such as tri:n,3; write them after a "
        "board, as in tri:5,3+(3,4)+leaf(2,1)");
  graph::Family grown = graph::Family::parse(family);
  for (const std::string& entry : points) grown.add_points(entry);
  for (const std::string& entry : stems) grown.add_leaves(entry);
  return grown.text();
}

Board api::member_of(std::string_view family, const Marks& marks, int n, int k,
                     const Limits& limits) {
  base::Budget budget(limits);
  graph::Family marked = graph::Family::parse(family, budget);
  marked.add(marks);
  const graph::Parameters member{n, k};
  for (const int p : {0, 1})
    if (marked.has(p) != (member[p] > 0))
      throw InputError(marked.has(p)
                           ? fmt::format("choose a member of the family, as with --{} 7",
                                         graph::parameter_letters[p])
                           : fmt::format("the family has no {}", graph::parameter_letters[p]));
  return Board(marked.member(member, budget));
}

Proof prove_board(const Board& board, const ProofOptions& options, const Limits& limits) {
  if (options.parity != Parity::both || !options.recipe.empty())
    throw InputError("a parity and a recipe are for a family, such as tri:n,3");
  if (options.temperature)
    throw InputError(
        "a proof on temperatures is for a family, such as tri:n,3; value finds that of one board");
  const int max_window = max_window_of(options);
  const Board whole = board.with(options.marks, limits);
  // The certificate does not outlive this call, so it only borrows the board.
  const prove::BoardPointer marked(prove::BoardPointer(), &whole.marked());
  const auto split = api::stated_split(marked->graph, options);
  base::Budget budget(limits);
  Proof proof;
  try {
    within_limits(proof, [&] {
      const base::Reservation memory(budget, marked->graph.bytes());
      check::BoardCertificate certificate =
          split ? prove::prove_split(marked, *split, budget, max_window)
                : prove::prove_board(marked, budget, max_window);
      if (const double left = shorten_until(options, limits) - budget.seconds(); left > 0)
        prove::shorten(certificate, split.has_value(), prove::checker_rules, {left, budget});
      prove::require_valid(certificate, budget);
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
    if (split && split->is_move_alone()) proof.method = name_of(prove::WinKind::strategy);
  }
  proof.nodes = budget.nodes();
  proof.seconds = budget.seconds();
  return proof;
}

Proof prove_family(std::string_view family, const ProofOptions& options, const Limits& limits) {
  return api::prove_family_by_cases(family, options, limits, {});
}

Proof api::prove_family_by_cases(std::string_view family, const ProofOptions& options,
                                 const Limits& limits,
                                 const std::function<void(const Proof&)>& on_interim,
                                 double pause_seconds) {
  if (!options.ignore.empty() || !options.ignore_edges.empty())
    throw InputError("a split is for one board: put a number for n");
  if (!options.first_move.empty() &&
      (options.temperature || options.smallest || !options.recipe.empty()))
    throw InputError(
        "a family's first move cannot be given with a recipe, for temperatures, or for the "
        "smallest proof");
  base::Budget budget(limits);
  graph::Family marked = graph::Family::parse(family);
  marked.add(options.marks);
  marked.count_from_the_place();
  prove::require_provable(marked);
  if (marked.counts_from_the_place() && options.parity != Parity::both)
    throw InputError("a family with k as a place is not proved by the parity of n");
  if (options.temperature) {
    Proof proof = api::prove_temperatures(marked, options, budget);
    proof.nodes = budget.nodes();
    proof.seconds = budget.seconds();
    return proof;
  }
  prove::FamilyRequest request{.recipes = options.recipe,
                               .shorten_until = shorten_until(options, limits),
                               .interim_seconds = pause_seconds};
  if (!options.first_move.empty()) request.first_move = marked.spot_named(options.first_move);
  if (request.first_move && request.first_move->has(1) && !marked.has(1))
    throw InputError("the first move has a k, and the family has none");
  if (options.max_window != 0) {
    request.max_window = max_window_of(options);
    request.most_nodes = prove::endless_nodes;
  }
  // These ask for a window.
  if (options.max_window != 0 || options.smallest || !options.may_use_segments)
    request.methods = {};
  if (options.parity != Parity::both) request.parity = options.parity == Parity::odd ? 1 : 0;
  if (on_interim)
    request.on_interim = [&](prove::FamilyResult so_far) {
      on_interim(proof_of(marked, std::move(so_far), options, budget));
    };
  Proof proof = proof_of(marked, prove::prove_cases(marked, request, budget), options, budget);
  proof.nodes = budget.nodes();
  proof.seconds = budget.seconds();
  return proof;
}

std::string to_text(const Proof& proof) {
  if (!proof.refutation.empty())
    return fmt::format("{}: {}.\n",
                       proof.method.empty() ? "The split is false" : "The move does not win",
                       proof.refutation);
  std::string text;
  if (!proof.claim.empty()) text = fmt::format("Proved: {}\n{}\n", proof.claim, proof.explanation);
  if (proof.proved)
    return proof.limit.empty() ? text
                               : text + fmt::format("Closer bounds may hold: {}.\n", proof.limit);
  return text +
         fmt::format("{}: {}.\n",
                     proof.cases.empty() && proof.claim.empty() ? "Unknown" : "Still open",
                     proof.limit) +
         api::to_text(proof.open);
}

}  // namespace snortlab
