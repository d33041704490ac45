#pragma once

#include <span>
#include <string>

#include "check/member_grid.hpp"
#include "graph/family.hpp"

namespace snortlab::check {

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

/// "n = 3 and any k", "odd n" or "n = 1 mod 4": what they are, without where they start.
std::string kind_of_members(const graph::Family& family, const Members& members,
                            const Notation& notation);

/// All these members in few words, such as "n = 2 or 5, and for every n >= 7 with n = 1 or 2 mod
/// 5".
std::string members_text(const graph::Family& family, std::span<const Members> all,
                         const Notation& notation = {});
/// What sets these members apart from the family's others, such as "k is even, or if n = 1".
std::string condition_text(const graph::Family& family, std::span<const Members> all,
                           const Notation& notation);

}  // namespace snortlab::check
