#pragma once
// What a certificate holds. docs/mathematics/certificate-format.md gives the JSON form, and
// docs/mathematics/proofs.md proves each rule sound. The winner is "she", and her opponent is "he".

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <variant>
#include <vector>

#include "certificate/mask.hpp"
#include "certificate/refuted.hpp"
#include "certificate/segment_table.hpp"
#include "graph/family.hpp"
#include "graph/marked_graph.hpp"
#include "snortlab/outcome.hpp"

namespace snortlab::check {

using graph::Parameters;
using graph::Vertex;
using Pairs = std::vector<graph::Edge>;

inline constexpr std::size_t max_strategy_nodes = 5'000'000;
inline constexpr std::size_t max_strategy_vertices = 1024;
inline constexpr std::size_t max_claim_strategies = 64;
/// Each step of a family's case divides it.
inline constexpr int longest_step = 4;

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

/// Some taxed nodes of a strategy, which do not touch.
using TaxedList = std::vector<std::uint32_t>;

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
  std::variant<Replies, Answers, Parts, Centres, TaxedList> reason;
};

struct TaxedReply {
  /// Empty if she leaves the move open.
  std::optional<Place> answer;
  TaxedList then;
};

/// A part of a sum, in which she loses no more than `cost` while every move pays the tax.
struct TaxedNode {
  using Replies = std::vector<TaxedReply>;

  Mask mine;
  Mask theirs;
  std::int32_t cost = 0;
  std::int32_t tax = 0;
  std::variant<Replies, Node::Centres> reason;
};

struct Strategy {
  std::vector<Vertex> vertices;
  /// Play starts at the last.
  std::vector<Node> nodes;
  std::vector<TaxedNode> taxed = {};
};

/// One part of a sum: the position of a claim, with this many more vertices in each lane.
struct Use {
  std::uint32_t claim = 0;
  int length = 0;
  /// For each of its vertices, one of the board's, or an imagined one, which is negative. The
  /// imagined x and x ^ 1 are twins.
  std::vector<int> images;
};

/// His move and her answer, each empty for a spare move, and the sum that they leave.
struct Exchange {
  std::optional<Vertex> move;
  std::optional<Vertex> answer;
  std::vector<Use> uses;
};

using Lanes = std::array<std::vector<Vertex>, 2>;

/// That she, as Left, wins a position moving second; and if it has lanes, however long they grow.
struct Claim {
  graph::MarkedGraph board;
  int spare = 0;
  /// For the lengths 0, 1, ...
  std::vector<Strategy> strategies;
  /// In a lane each vertex is joined to so many on either side. It is 0 if there are no lanes.
  int width = 0;
  Lanes lanes;
  /// The rest is for the first length that has no strategy.
  std::array<Vertex, 2> pivots{};
  std::vector<Exchange> exchanges;
};

/// The position of a claim whose lanes are sound, with `length` more vertices in each lane. Those
/// of the first lane are numbered next, and then those of the second.
struct Instance {
  graph::MarkedGraph board;
  Lanes lanes;
};
Instance instance_of(const Claim& claim, int length, base::Budget& budget);

/// Claims that rest on each other, and the parts of a position that they settle.
struct Induction {
  std::vector<Claim> claims;
  std::vector<Use> uses;
};

/// How the winner wins the game in which one given player starts.
struct Win {
  std::optional<Vertex> first_move;
  /// Each vertex of stretch A with its copy in B. With none, the window is the whole board.
  Pairs stretches;
  std::variant<Pairing, Split, Strategy> play;
  /// If set, `play` is a strategy for what its uses leave.
  std::shared_ptr<const Induction> induction = {};
  /// If set, they show that her Right stop is positive, and `stretches` and `play` are empty.
  std::shared_ptr<const std::vector<SegmentTable>> segments = {};
};

/// Where both players have the same options, one of the two wins is enough.
struct BoardCertificate {
  std::shared_ptr<const graph::MarkedGraph> board;
  Outcome outcome = Outcome::next;
  std::optional<Win> left_first;
  std::optional<Win> right_first;
};

/// The columns from `first` to `last` of one row.
struct Span {
  int first = 0;
  int last = 0;
  bool operator==(const Span&) const = default;
};

/// (i,j) goes to column sign * i + shear * j + shift. If it flips, the rows change their order.
struct Isometry {
  int sign = 1;
  int shear = 0;
  int shift = 0;
  bool flips = false;
  bool operator==(const Isometry&) const = default;
};

/// A pair of stretches that can be lengthened.
struct Stretches {
  /// Stretch A, row by row. Stretch B is its image.
  std::vector<Span> rows;
  Isometry isometry;
  /// The columns that each gains with a step of n, and with a step of k.
  Parameters growth{1, 0};
  /// For A and for B: its part of the sum, from 0, and its first row.
  std::array<int, 2> parts{0, 0};
  std::array<int, 2> first_rows{1, 1};
  /// Whether they are lanes of a claim, so that she does not copy in them.
  bool by_induction = false;

  [[nodiscard]] graph::Point image(graph::Point of_a) const {
    const int up = of_a.j - first_rows[0];
    return {isometry.sign * of_a.i + isometry.shear * of_a.j + isometry.shift,
            first_rows[1] + (isometry.flips ? static_cast<int>(rows.size()) - 1 - up : up)};
  }
  bool operator==(const Stretches&) const = default;
};

/// The members that are a whole number of steps beyond `base`. If only one parameter has a step,
/// also those that are a whole number of steps before it.
struct Progression {
  /// n0 and k0.
  Parameters base{};
  /// 1, 2 or 4; or 0 for a parameter that is fixed, or that the family lacks.
  Parameters step{2, 0};

  [[nodiscard]] bool is_line() const { return step[0] == 0 || step[1] == 0; }
  [[nodiscard]] bool holds(Parameters member) const {
    const auto along = [&](int p) {
      const int past = member[p] - base[p];
      return step[p] == 0 ? past == 0 : past % step[p] == 0 && (past >= 0 || is_line());
    };
    return along(0) && along(1);
  }
};

/// The members that have a board of their own run from the first, by the next, up to the base.
Parameters first_member(const graph::Family& family, const Progression& members);
Parameters next_member(const Progression& members, Parameters member);

struct FamilyCase : Progression {
  /// As they lie on the base, for its win when Left starts and when Right does.
  std::array<std::vector<Stretches>, 2> stretches;
  /// For each of its members up to the base, in order, but for those that are impossible.
  std::vector<BoardCertificate> boards;
};

/// Tables for the members of a family, by Lemma 8.
struct SegmentProof {
  /// Otherwise it claims classes.
  bool is_on_temperature = false;
  /// From here on, each member stands for those that are whole periods beyond it.
  Parameters from{};
  Parameters period{};
  std::vector<SegmentTable> tables;
  /// For members that stand for themselves alone, and whose class the tables do not show.
  std::vector<std::pair<Parameters, BoardCertificate>> boards;
  /// The tables are also asked about what each of these leaves.
  std::vector<graph::Spot> first_moves = {};
};
inline constexpr std::size_t most_first_moves = 16;

struct FamilyCertificate {
  graph::Family family;
  /// Set if one class holds for every member that it covers.
  std::optional<Outcome> outcome;
  std::vector<FamilyCase> cases;
  std::shared_ptr<const SegmentProof> segments = {};
};

using Certificate = std::variant<BoardCertificate, FamilyCertificate>;

/// Who wins a game of this class when `starter` starts.
constexpr Player winner(Outcome outcome, Player starter) {
  if (outcome == Outcome::next) return starter;
  if (outcome == Outcome::previous) return opponent(starter);
  return outcome == Outcome::left ? Player::left : Player::right;
}

}  // namespace snortlab::check
