#pragma once
// What search says about the first members of a family. It proves nothing about the others, but it
// can show that a long search is hopeless, and it is all there is to report of an open case.

#include <map>
#include <string>

#include "certificate/certificate.hpp"

namespace snortlab::prove {

class SmallMembers {
 public:
  struct Settled {
    Outcome outcome;
    /// A winning first move of Left's, if she has one.
    std::string move;
    /// Whether she has the move that the user gave as a hint, and loses by it.
    bool hint_loses = false;
  };
  using Members = std::map<graph::Parameters, Settled>;

  /// All must outlive it.
  SmallMembers(const graph::Family& family, const std::optional<graph::Spot>& hint,
               base::Budget& budget)
      : family_(family), hint_(hint), budget_(budget) {}

  /// Searches the members that are whole steps beyond the base, the smallest first, until the nodes
  /// or the budget run out.
  void look_at(const check::Progression& members, std::uint64_t nodes);
  /// Those of them that are settled.
  [[nodiscard]] Members among(const check::Progression& members) const;

  /// If the class P is found all along one diagonal and nowhere beside it, that line, such as "n =
  /// k". No method can prove such a family, since each gives one class to members a period apart.
  [[nodiscard]] std::string lone_diagonal() const;
  /// Whether the hint loses on the largest of these members that are settled.
  [[nodiscard]] bool refutes_hint(const check::Progression& members) const;

 private:
  Settled searched(graph::Parameters member, const graph::MarkedGraph& board,
                   base::Budget& budget) const;

  const graph::Family& family_;
  const std::optional<graph::Spot>& hint_;
  base::Budget& budget_;
  Members settled_;
};

}  // namespace snortlab::prove
