#pragma once

#include <deque>
#include <optional>
#include <span>
#include <variant>
#include <vector>

#include "explain/rules.hpp"
#include "follow/taxed_play.hpp"

// What the written proof says, before it is put into words: which positions get a diagram, and how
// each rests on others.
namespace snortlab::explain {

/// One win that the checker has accepted.
struct Opening {
  const graph::MarkedGraph* board = nullptr;
  Player starter = Player::left;
  const check::Win* win = nullptr;
  /// Whether its vertices' names are their places, so that a formula can say where a map takes
  /// them.
  bool has_coordinates = false;
  /// Her lead at the start.
  int lead = 0;

  /// Such a win is told in words, and has no diagram.
  [[nodiscard]] bool is_pairing() const {
    return !std::holds_alternative<check::Strategy>(win->play);
  }
};

/// Why she wins a position: it covers a diagram.
struct Reference {
  /// The empty position has no diagram, and the count is all.
  std::optional<std::size_t> diagram;
  /// Takes the diagram onto the position. Empty for the identity.
  std::optional<graph::Isometry> map;
  Count count;
  /// The position is that diagram and nothing more.
  bool is_exact = false;
  /// From 1, if `map` starts from one of the diagram's images.
  std::size_t image = 0;
};

/// How a position covers a list of taxed diagrams.
struct Bill : prove::TaxedBook::Account {
  std::vector<Reference> parts;
};

/// One of his moves, with all that need not be considered beside it.
struct Line {
  /// Empty for a spare move, as is `answer`. In a taxed diagram they are empty for her own move,
  /// and for a move that she leaves open.
  std::optional<Vertex> move;
  std::vector<Vertex> dominated;
  /// Another line's move, and a symmetry of the diagram that takes it to this one. The rest is then
  /// empty.
  std::optional<std::pair<Vertex, graph::Isometry>> like;
  std::vector<Vertex> threatened;
  std::optional<Vertex> answer;
  Reference then;
  /// In a taxed diagram, in place of `then`.
  Bill bill = {};
};

struct Star {
  Vertex centre = 0;
  /// His options that the centre takes, and hers that only those could take.
  std::vector<Vertex> taken;
  std::vector<Vertex> saved;

  [[nodiscard]] std::size_t gain() const { return taken.size() + saved.size(); }
};

struct Part {
  std::vector<Vertex> vertices;
  Reference then;
};

struct Diagram {
  using Lines = std::vector<Line>;
  /// The greatest gain first.
  using Stars = std::vector<Star>;
  using Parts = std::vector<Part>;

  /// The opening on whose board it is drawn.
  std::size_t opening = 0;
  /// In increasing order.
  std::vector<Vertex> mine;
  std::vector<Vertex> theirs;
  int lead = 0;
  /// Pairs answer each of his options in the window.
  std::variant<Lines, check::Pairs, Stars, Parts, Bill> reason;
  /// Set, in place of a lead, if it is a taxed node.
  const check::TaxedNode* taxed = nullptr;
};

/// Visits what its lines or its parts cover.
template <class AnyDiagram, class Visit>
void for_each_reference(AnyDiagram& diagram, Visit visit) {
  if (auto* parts = std::get_if<Diagram::Parts>(&diagram.reason))
    for (auto& part : *parts) visit(part.then);
  if (auto* lines = std::get_if<Diagram::Lines>(&diagram.reason))
    for (auto& line : *lines) {
      if (!line.like && diagram.taxed == nullptr) visit(line.then);
      for (auto& part : line.bill.parts) visit(part);
    }
  if (auto* bill = std::get_if<Bill>(&diagram.reason))
    for (auto& part : bill->parts) visit(part);
}

/// A diagram as it lies where it is used turned or reflected.
struct Image {
  graph::Isometry map;
  Diagram diagram;
};

struct Argument {
  /// For each opening: the position after its first move, and why she wins that.
  std::deque<check::Game> games;
  std::vector<Reference> starts;
  /// Those to the depth asked for, or none if they are too many. A reference may lie beyond them.
  std::vector<Diagram> diagrams;
  /// For each of those.
  std::vector<std::vector<Image>> images;
  /// The diagrams of earlier theorems, after which these are numbered.
  std::size_t earlier = 0;
  /// How many diagrams there are to each depth, from 0. The last is the whole proof's.
  std::vector<std::size_t> to_depth;
};

/// `depth` counts the diagrams along a line of play. With `shares`, a diagram serves wherever an
/// isometry can take it, on any of the boards. The openings must outlive the result.
Argument argue(std::span<const Opening> openings, std::size_t depth, std::size_t most_diagrams,
               bool shares, base::Budget& budget);

}  // namespace snortlab::explain
