#pragma once

#include <array>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "snortlab/draw.hpp"
#include "snortlab/proof.hpp"

namespace snortlab::check {
struct BoardCertificate;
}

namespace snortlab::api {

/// One board, with the wins that a certificate gives on it. The checker has accepted them.
class ProvedBoard {
 public:
  explicit ProvedBoard(std::shared_ptr<const check::BoardCertificate> verified);

  [[nodiscard]] const Board& board() const { return board_; }
  [[nodiscard]] Outcome outcome() const;
  /// The checker's words for this board, with its marks.
  [[nodiscard]] std::string claim() const;
  [[nodiscard]] Player winner(Player starter) const;
  [[nodiscard]] Figure figure(Player starter, const DrawOptions& options = {}) const;
  /// The winner's move after these legal ones. Throws InputError unless it is the winner's turn,
  /// and all the winner's moves were the certificate's.
  [[nodiscard]] std::string reply(Player starter, const std::vector<std::string>& moves) const;

 private:
  std::shared_ptr<const check::BoardCertificate> certificate_;
  Board board_;
};

/// A certificate that the checker has accepted. Immutable, and cheap to copy.
class Theorem {
 public:
  /// n and k.
  using Parameters = std::array<int, 2>;

  /// Throws what `verdict_of` turns into a verdict.
  Theorem(std::string_view json, const Limits& limits);

  [[nodiscard]] const Verdict& verdict() const;
  /// The family's board syntax. Empty for one board.
  [[nodiscard]] std::string family() const;
  /// The least member, and the one that the first case is proved from. A parameter that the
  /// family lacks is 0.
  [[nodiscard]] Parameters least() const;
  [[nodiscard]] Parameters base() const;
  /// The base, but for the parameters that are not 0. Throws InputError on one that it lacks.
  [[nodiscard]] Parameters member(Parameters chosen) const;
  /// A certificate for one board takes no notice of `member`. Throws InputError if it says nothing
  /// of that member, and LimitReached.
  [[nodiscard]] ProvedBoard at(Parameters member, const Limits& limits) const;

 private:
  struct State;
  std::shared_ptr<const State> state_;
};

}  // namespace snortlab::api
