#pragma once
// The one printer of what a certificate proves.

#include <string>

#include "certificate/certificate.hpp"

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

/// How the parts of a statement are marked up. Without it they are plain text.
struct Notation {
  using Markup = std::string (*)(std::string_view);
  static std::string plain(std::string_view text) { return std::string(text); }

  /// For the subject, which holds the user's names.
  Markup subject = plain;
  /// For "n" and "n = 3".
  Markup formula = plain;
  std::string_view at_least = ">=";
};

/// What a verified certificate proves, in words.
std::string claim(const BoardCertificate& certificate);
std::string claim(const FamilyCertificate& certificate, const Notation& notation = {});

/// "odd n", "n = 1 mod 4" or "n = 3 and even k".
std::string case_name(const graph::Family& family, const Progression& members,
                      const Notation& notation = {});

}  // namespace snortlab::check
