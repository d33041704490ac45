#pragma once
// Claims about lanes of any length that prove each other, as Lemma 5 asks. Nothing here is trusted.

#include <deque>
#include <set>

#include "induction/pieces.hpp"

namespace snortlab::prove {

/// It guesses a claim when search confirms it for a few lengths, and assumes it from then on. If
/// some move has no answer that leads to such claims, it drops the claim, and mends those that rest
/// on it. What it learns serves all later questions.
class Inductor {
 public:
  explicit Inductor(base::Budget& budget) : budget_(budget), catalogue_(budget), memory_(budget) {}

  /// A position in which he is to move, with two lanes that lie in `line`.
  struct Question {
    SmallPosition small;
    std::vector<int> line;
    std::array<std::vector<int>, 2> lanes;
    int width = 1;
    /// Whether she may have spare moves from elsewhere: as few as will do.
    bool may_borrow = false;
  };
  struct Answer {
    /// Its images are the position's vertices. It leaves only spare moves of the position.
    check::Induction induction;
    /// What she needs beside the images.
    int spare = 0;
  };

  /// The lanes of a question are best about this long when it may guess.
  static int long_enough(int width);
  /// Throws LimitReached.
  std::optional<Answer> prove(const Question& question, bool may_guess);

 private:
  /// She wins the frame beside the pieces and the spare moves.
  struct Statement {
    Frame frame;
    Sum pieces;
    int spare = 0;

    auto operator<=>(const Statement&) const = default;
  };
  struct Claim;

  /// A position as lane pairs, each with its claim once that is chosen, and the pieces beside them.
  struct Reply {
    int move = spare_move;
    int answer = spare_move;
    std::vector<LanePair> lane_pairs;
    std::vector<Piece> rest;
    int spare = 0;
    std::vector<Claim*> claims;
  };

  struct Proof {
    int length = 0;
    std::array<int, 2> pivots{};
    std::vector<Reply> replies;
  };

  struct Claim : Statement {
    /// It seems true from this length on. 0 if it does not, or has been dropped.
    int least = 0;
    std::optional<Proof> proof;
    /// For the first few lengths.
    std::vector<check::Strategy> strategies;
  };

  /// Where the first lane of each lane pair must lie, and where the second must.
  struct Demand {
    std::vector<std::span<const int>> firsts;
    std::span<const int> second;
  };
  struct Scene;
  class Writer;

  // `limit` is more than the vertices of any use. `reach` is more than the vertices in the pieces
  // and the excess of any claim that is guessed, so 0 allows no guess.
  Claim& claim_of(const Statement& statement);
  Claim* fitting(const Statement& statement, const LanePair& lane_pair, int limit);
  [[nodiscard]] Sum sum_after(const Reply& reply, std::span<Claim* const> claims, int& spare) const;
  bool choose_known(Reply& reply, int limit);
  bool guess(std::vector<Reply>& replies, int limit, int reach);
  std::vector<std::vector<Claim*>> openings(const Reply& reply, int limit);
  void adopt(const Reply& reply);

  void add_replies(std::vector<Reply>& replies, const Scene& scene, const SmallPosition& small,
                   const Demand& demand, const Reply& start);
  std::optional<Reply> settle(std::vector<Reply> replies, int limit, int reach);
  std::optional<Reply> reply_to(const Scene& scene, int move, const Demand& demand, int reach);
  bool meet_lane(const Scene& scene, int side, int reach, Proof& proof);
  std::optional<Proof> proof_at(const Claim& claim, int length, int reach);
  void solve(Claim& claim);
  bool close(Claim& root);
  Answer written(const Reply& root);

  base::Budget& budget_;
  Catalogue catalogue_;
  base::Reservation memory_;
  std::map<Statement, Claim> claims_;
  /// Those that a reply has rested on. They are tried before any guess.
  std::vector<Claim*> adopted_;
};

}  // namespace snortlab::prove
