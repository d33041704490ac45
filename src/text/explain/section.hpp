#pragma once

#include <optional>
#include <string>

#include "check/conclusion.hpp"
#include "draw/layout.hpp"
#include "explain/page.hpp"

// A certificate as a section of a paper.
namespace snortlab::explain {

inline constexpr std::size_t most_diagrams = 1000;

struct Request {
  Medium medium = Medium::text;
  /// The most diagrams along a line of play. Empty: all.
  std::optional<std::size_t> depth;
  /// Without it a graph that has no coordinates gets lists in place of pictures.
  draw::Springs springs = nullptr;
  /// Whether a diagram may serve in other places than those for which the certificate names it.
  bool shares = true;
};

struct Section {
  /// In the whole proof, and in `text`.
  std::size_t diagrams = 0;
  std::size_t shown = 0;
  std::string text;
  /// Why there is no text: it would be too long.
  std::string limit;
};

/// The checker must have accepted the certificate. Both throw LimitReached.
Section section(const check::BoardCertificate& certificate, const Request& request,
                base::Budget& budget);
Section section(const check::FamilyCertificate& certificate,
                const check::FamilyConclusion& conclusion, const Request& request,
                base::Budget& budget);

}  // namespace snortlab::explain
