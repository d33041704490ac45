#pragma once

#include <optional>
#include <string>

#include "check/conclusion.hpp"
#include "draw/layout.hpp"
#include "explain/page.hpp"

// Certificates as a section of a paper.
namespace snortlab::explain {

/// In the proof of one theorem.
inline constexpr std::size_t most_diagrams = 1000;

struct Request {
  Page::Setup page;
  /// The most diagrams along a line of play. Empty: all.
  std::optional<std::size_t> depth;
  /// Whether a diagram may serve in other places than those for which the certificate names it.
  bool shares = true;
};

/// A certificate that the checker has accepted.
struct Theorem {
  check::Certificate certificate;
  /// What it concluded, for a family.
  check::FamilyConclusion conclusion;
  /// The board's name, as a formula of LaTeX. Empty: one is chosen.
  std::string name;
};

struct Section {
  /// In the whole proofs, and in `text`.
  std::size_t diagrams = 0;
  std::size_t shown = 0;
  std::string text;
  /// Why there is no text: it would be too long.
  std::string limit;
};

/// Throws LimitReached.
Section section(std::span<const Theorem> theorems, const Request& request, base::Budget& budget);

}  // namespace snortlab::explain
