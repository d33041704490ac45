#pragma once
// What a certificate holds. docs/reference/certificates.md gives the JSON form, and
// docs/mathematics/proofs.md proves each rule sound. The winner is "she", and her opponent is "he".

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>
#include <variant>
#include <vector>

#include "check/mask.hpp"
#include "graph/board_name.hpp"
#include "graph/marked_graph.hpp"
#include "snortlab/outcome.hpp"

namespace snortlab::check {

using graph::Vertex;
using Pairs = std::vector<graph::Edge>;

inline constexpr int latest_format = 2;
inline constexpr std::size_t max_bytes = std::size_t{512} << 20;
inline constexpr std::size_t max_strategy_nodes = 5'000'000;
inline constexpr std::size_t max_strategy_vertices = 1024;

/// The certificate is well formed but proves nothing. The message names the vertex or move.
class Refuted : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Each of his options, with her answer.
struct Pairing {
  Pairs answers;
};

/// Proposition 1.4 with one hand tied. The k-th vertices of the halves correspond.
struct Split {
  std::vector<Vertex> ignored;
  Pairs ignored_edges;
  std::array<std::vector<Vertex>, 2> halves;
};

struct Reply {
  /// Empty for a spare move.
  std::optional<Place> answer;
  /// An earlier node.
  std::uint32_t then = 0;
};

/// The claim that she wins moving second, with these options and `spare` more free moves than he.
struct Node {
  using Replies = std::vector<Reply>;
  /// Each of his options in the window, with her answer.
  using Answers = std::vector<std::pair<Place, Place>>;
  /// Two earlier nodes.
  using Parts = std::array<std::uint32_t, 2>;
  /// Of her stars, in any order.
  using Centres = std::vector<Place>;

  Mask mine;
  Mask theirs;
  std::int16_t spare = 0;
  std::variant<Replies, Answers, Parts, Centres> reason;
};

struct Strategy {
  std::vector<Vertex> vertices;
  /// Play starts at the last.
  std::vector<Node> nodes;
};

/// How the winner wins the game in which one given player starts.
struct Win {
  std::optional<Vertex> first_move;
  /// Each vertex of stretch A with its copy in B. With none, the window is the whole board.
  Pairs stretches;
  std::variant<Pairing, Split, Strategy> play;
};

/// Where both players have the same options, one of the two wins is enough.
struct BoardCertificate {
  std::shared_ptr<const graph::MarkedGraph> board;
  Outcome outcome = Outcome::next;
  std::optional<Win> left_first;
  std::optional<Win> right_first;
};

/// (i,j) goes to column sign * i + shear * j + shift, and to row j, or rows + 1 - j if it flips.
struct Isometry {
  int sign = 1;
  int shear = 0;
  int shift = 0;
  bool flips = false;
};

/// The columns from `first` to `last` of one row.
struct Span {
  int first = 0;
  int last = 0;
};

struct Stretches {
  /// Stretch A, row by row. Stretch B is its image.
  std::vector<Span> rows;
  Isometry isometry;
};

/// Every n of the parity of n0.
struct FamilyCase {
  int n0 = 0;
  /// As they lie when n is n0.
  Stretches stretches;
  /// For each n of that parity up to n0, in order. The last uses the stretches.
  std::vector<BoardCertificate> boards;
};

struct FamilyCertificate {
  graph::BoardName family;
  /// Set if one class holds for every n that the cases cover.
  std::optional<Outcome> outcome;
  std::vector<FamilyCase> cases;
};

using Certificate = std::variant<BoardCertificate, FamilyCertificate>;

/// Who wins a game of this class when `starter` starts.
constexpr Player winner(Outcome outcome, Player starter) {
  if (outcome == Outcome::next) return starter;
  if (outcome == Outcome::previous) return opponent(starter);
  return outcome == Outcome::left ? Player::left : Player::right;
}

}  // namespace snortlab::check
