#pragma once
// All the cases of a family.

#include <optional>
#include <string>
#include <vector>

#include "prover/case_prover.hpp"

namespace snortlab::prove {

/// Throws InputError unless each board of it that has a parameter is a strip or a ring.
void require_strips(const graph::Family& family);

struct FamilyRequest {
  int max_window = 52;
  /// For each case.
  std::uint64_t most_nodes = std::uint64_t{1} << 26;
  /// Of n, or of k if there is no n: 1 for odd, and 0 for even.
  std::optional<int> parity;
  /// Lines as `recipes_text` writes them. The cases that they do not name are searched.
  std::string recipes;
  /// Until when, on the budget's clock, to make the proof shorter.
  double shorten_until = 0;
};

struct CaseResult {
  /// If the case is open, the base is its first member.
  check::Progression members;
  /// The checker has accepted it.
  std::optional<ProvedCase> proved;
  /// Why it is open. With neither, the marks are impossible on all its members.
  std::string limit;
};

/// First the cases in which every parameter grows, and then the lines that they leave. Throws
/// InputError.
std::vector<CaseResult> prove_cases(const graph::Family& family, const FamilyRequest& request,
                                    base::Budget& budget);

/// "LEFT | RIGHT" if there are two. The case's name stands before it in square brackets, unless
/// a parity says it all.
std::string recipes_text(const graph::Family& family, const ProvedCase& proved);
/// Its proof in a few sentences.
std::string explain(const graph::Family& family, const ProvedCase& proved);

}  // namespace snortlab::prove
