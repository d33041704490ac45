#pragma once
// The one printer of what a certificate proves.

#include <string>

#include "certificate_io/members_text.hpp"
#include "check/conclusion.hpp"

namespace snortlab::check {

/// What a claim is about.
struct Subject {
  /// In the board syntax, with quotes round a part that could be misread.
  std::string name;
  /// "(1,2) (n,2) removed; (1,1) tinted for Left". Empty if there are none.
  std::string marks;
};
Subject subject_of(const graph::MarkedGraph& board);
Subject subject_of(const graph::Family& family);
/// As a claim names it.
std::string with_marks(const Subject& subject);

/// What a verified certificate proves, in words.
std::string claim(const BoardCertificate& certificate, const Notation& notation = {});
std::string claim(const FamilyCertificate& certificate, const FamilyConclusion& conclusion,
                  const Notation& notation = {});
/// The same for one without segments.
std::string claim(const FamilyCertificate& certificate);

/// "odd n", "n = 1 mod 4" or "n = 3 and even k".
std::string case_name(const graph::Family& family, const Progression& members,
                      const Notation& notation = {});

}  // namespace snortlab::check
