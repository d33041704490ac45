#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "snortlab/board.hpp"
#include "snortlab/dyadic.hpp"
#include "snortlab/limits.hpp"
#include "snortlab/outcome.hpp"

namespace snortlab {

enum class Parity : std::uint8_t { both, odd, even };

struct ProofOptions {
  /// Whether to fill in `Proof::certificate`.
  bool write_certificate = true;
  /// The most vertices in a window, up to 60. 0: 44 for a board, and 52 for a family.
  int max_window = 0;

  // For a board: a split of the user's own, which is then verified or refuted. Left makes the
  // first move, if there is one. Entries are as in Marks, and an edge is "u-v". After a first move
  // with nothing to ignore, any strategy may follow. On a family the first move is a hint, such as
  // "n,2": no other is tried on the long members.
  std::string first_move;
  std::vector<std::string> ignore;
  std::vector<std::string> ignore_edges;

  // For a family.
  Parity parity = Parity::both;
  /// Recipes to use in place of the search, as in `FamilyCase::recipe`, one on each line. One that
  /// does not name its case needs one parity.
  std::string recipe;
  /// On every member. They may count from either end, as "n-1,2" does.
  Marks marks = {};

  /// Whether to spend the time limit, or else 60 seconds, on making the proof short.
  bool smallest = false;
  /// For a family: whether to bound the temperature of every member, in place of finding its class.
  bool temperature = false;
  /// Otherwise each case of a family gets a proof of its own, with a recipe.
  bool may_use_segments = true;
};

/// The class of a family's boards for n = from, from + step, and so on for ever. In a family with k
/// alone, these fields tell of k. Beside another parameter, one may be fixed: its step is 0.
struct FamilyCase {
  int from = 0;
  int step = 2;
  /// Empty if the case is open. The rest is then empty too.
  std::optional<Outcome> outcome;
  /// One finite game proves this n and all after it. Each smaller n has its own certificate.
  int n0 = 0;
  /// Its number of vertices.
  int window = 0;
  /// In terms of n. Empty if the second player wins.
  std::string first_move;
  /// "half-turn", "translation", "reflection" or "glide reflection".
  std::string isometry;
  /// The stretch, the isometry and the first move: all that the search had to find.
  std::string recipe;
  /// In the strategy for the window. 0 if that is a pairing.
  std::size_t positions = 0;
  /// As `from`, `step` and `n0`, for k in a family with both parameters. Otherwise 0.
  int k_from = 0;
  int k_step = 0;
  int k0 = 0;
  /// Set if k is a place: n - k must also be the first number plus a multiple of the second.
  std::optional<std::pair<int, int>> gap = {};
};

/// The class of one board of a family. A parameter that the family lacks is 0.
struct MemberOutcome {
  int n = 0;
  Outcome outcome = Outcome::next;
  int k = 0;
};

/// Bounds on the temperature or the mean of some members, which are named as in a FamilyCase. A
/// step of 0 is one member.
struct MemberBounds {
  int from = 0;
  int step = 0;
  Dyadic least;
  Dyadic greatest;
  int k_from = 0;
  int k_step = 0;
  std::optional<std::pair<int, int>> gap = {};
};

/// What is known of a case that has no proof. Each text may be empty.
struct OpenCase {
  FamilyCase subject;
  /// Such as "odd n".
  std::string name;
  /// The small ones, which search has settled.
  std::vector<MemberOutcome> members;
  /// The pattern in those.
  std::string conjecture;
  std::string nearest_miss;
  /// What to try next.
  std::string advice;
};

struct Proof {
  /// The checker has accepted a certificate for all that was asked.
  bool proved = false;
  /// For a family, set only if one class holds for every n that was asked about.
  std::optional<Outcome> outcome;
  /// "pairing", "split", "window", "strategy", "induction" or "segments".
  std::string method;
  /// What the checker accepted, in words. For a family it may be one parity alone.
  std::string claim;
  std::string explanation;
  /// JSON, for `claim`.
  std::string certificate;
  /// Why the user's split or first move is wrong.
  std::string refutation;
  /// Why there is no proof: a limit, or a search that found none.
  std::string limit;
  std::vector<FamilyCase> cases;
  /// The small members whose class is not that of their case.
  std::vector<MemberOutcome> exceptions;
  std::uint64_t nodes = 0;
  double seconds = 0;
  /// The members on which the marks are impossible, such as "n = 1".
  std::vector<std::string> left_out = {};
  /// Of a proof on temperatures. Means are given if the family has stones or tints.
  std::vector<MemberBounds> temperatures = {};
  std::vector<MemberBounds> means = {};
  std::vector<OpenCase> open = {};
};

/// Both throw InputError. On a limit or on cancellation they return what they have finished.
Proof prove_board(const Board& board, const ProofOptions& options = {}, const Limits& limits = {});
/// For every member at once. The family is a strip or a ring or a sum with some, such as
/// "tri:n,3+R2+R3" or "cycle:n + path:k".
Proof prove_family(std::string_view family, const ProofOptions& options = {},
                   const Limits& limits = {});

struct Verdict {
  enum class Kind : std::uint8_t { valid, refuted, malformed, unknown };

  Kind kind = Kind::unknown;
  /// If it is valid, what it proves.
  std::string claim;
  /// For a family, set only if the certificate states one class for every n of its cases.
  std::optional<Outcome> outcome;
  /// If not, why.
  std::string reason;
  std::string file;
  /// For a family, the n that it covers. A case has only its class and its values of n and k.
  std::vector<FamilyCase> cases = {};
  std::vector<MemberOutcome> exceptions = {};
  std::vector<std::string> left_out = {};
  std::vector<MemberBounds> temperatures = {};
  std::vector<MemberBounds> means = {};
};

Verdict check_certificate(std::string_view json, const Limits& limits = {});
/// "-" is standard input.
Verdict check_certificate_file(const std::string& path, const Limits& limits = {});

struct PaperStatement {
  std::string name;
  std::string board;
  /// "every n", "every even n" or "every odd n". Empty for a single board.
  std::string range;
  bool verified = false;
  /// How it was proved, or why it failed.
  std::string detail;
};

struct PaperReport {
  /// The last is the case that the paper leaves open.
  std::vector<PaperStatement> statements;
  std::vector<std::string> misprints;
};

/// Checks that each statement of "Snort Played on Triangular Grids" holds, by the paper's own
/// strategy. Throws LimitReached.
PaperReport check_paper(const Limits& limits = {});

struct AtlasCase {
  std::string family;
  Parity parity = Parity::odd;
  int rows = 0;
  /// If it is not empty, it is used in place of the search.
  std::string recipe;
};

struct AtlasEntry {
  AtlasCase subject;
  FamilyCase result;
  /// The exceptions; or, if the case is open, the classes that search finds for small n.
  std::vector<MemberOutcome> small;
  /// Why it is open.
  std::string limit;
};

/// In the order of the page. Each takes its recipe, if it is there, from an `earlier` atlas: the
/// lines of its `to_json`, or its page. Throws InputError.
std::vector<AtlasCase> atlas_cases(std::string_view earlier = {});
/// A limit leaves the case open. Throws Cancelled, and InputError on a bad recipe.
AtlasEntry prove_atlas_case(const AtlasCase& subject, const Limits& limits = {});
/// Markdown.
std::string atlas_page(const std::vector<AtlasEntry>& entries);

/// One JSON object on one line.
std::string to_json(const Proof& proof);
std::string to_json(const Verdict& verdict);
std::string to_json(const PaperReport& report);
std::string to_json(const AtlasEntry& entry);
/// Lines of plain words. An entry's is its row of the page.
std::string to_text(const Proof& proof);
std::string to_text(const Verdict& verdict);
std::string to_text(const PaperReport& report);
std::string to_text(const AtlasEntry& entry);

}  // namespace snortlab
