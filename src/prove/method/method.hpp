#pragma once
// What every method of proof offers to the scheduler. Nothing that a method finds is trusted: the
// checker sees it before any user does.

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "finite/wins.hpp"
#include "method/effort.hpp"
#include "outcome/outcome_solver.hpp"

namespace snortlab::prove {

/// More than any search lives to see.
inline constexpr std::uint64_t endless_nodes = std::uint64_t{1} << 48;

/// A method should pause soon after it has searched so many nodes more.
struct Turn {
  std::uint64_t nodes = endless_nodes;
  int threads = 1;
};

/// How a turn ended. An empty report asks for another turn.
template <class Answer>
struct Report {
  bool is_over = false;
  std::optional<Answer> answer = {};
  /// Why there is no answer, if that is worth telling the user.
  std::string reason = {};

  /// The same report, with what `convert` makes of the answer.
  auto with(const auto& convert) && {
    Report<decltype(convert(std::move(*answer)))> other{is_over, {}, std::move(reason)};
    if (answer) other.answer = convert(std::move(*answer));
    return other;
  }
};

/// A method at work on one question. Each call is a turn, and goes on from where the last one
/// paused. To throw LimitReached is to give up.
template <class Answer>
using Work = std::function<Report<Answer>(Turn)>;

/// The work of an object that has a function `take_turn`.
template <class Search>
auto work_of(auto&&... arguments) {
  auto search = std::make_shared<Search>(std::forward<decltype(arguments)>(arguments)...);
  return [search](Turn turn) { return search->take_turn(turn); };
}

/// One entry of a list in prover/methods.cpp.
template <class Question>
struct Method {
  /// Called at its first turn. Returns no work if the method does not suit the question. The
  /// question and the budget, which is the method's own, outlive the work.
  std::function<Work<typename Question::Answer>(Question&, base::Budget&)> start;
  /// The nodes that the methods before it may have before its first turn, unless they give up.
  std::uint64_t waits = 0;
  /// It has so many nodes for each one that another method has.
  std::uint64_t share = 1;
};

/// Who wins one board, and how, when `starter` starts.
struct BoardQuestion {
  using Answer = check::Win;

  /// The board and the budget must outlive it.
  BoardQuestion(const graph::MarkedGraph& subject, Player first, base::Budget& whole);

  /// How often the time of search doubles from a board of `from` free vertices to this one.
  [[nodiscard]] unsigned doublings(unsigned from) const;

  const graph::MarkedGraph& board;
  game::Position position;
  Player starter;
  /// The free vertices.
  Vertex size;
  int max_window = effort.window.for_a_board;
  /// Whether only pairings and windows are wanted, in a small part of the time that search takes.
  bool is_brief = false;

  /// For work that more than one method uses.
  base::Budget& budget;
  /// Set by the first method that needs to know who wins.
  std::optional<outcome::Solution> solution = {};
};

/// Who wins the members of a family, by one argument that needs no cases.
struct FamilyQuestion {
  using Answer = check::SegmentProof;

  const graph::Family& family;
  /// Of n, or of k if there is no n: 1 if only the odd members are wanted, and 0 for the even ones.
  std::optional<int> parity;
  /// If set, the starter must win by this move.
  std::optional<graph::Spot> first_move = {};
};

}  // namespace snortlab::prove
