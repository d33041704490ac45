#pragma once

#include <memory>
#include <span>
#include <vector>

#include "base/budget.hpp"
#include "game/position.hpp"
#include "outcome/node.hpp"
#include "outcome/settings.hpp"

namespace snortlab::outcome {

/// A question for the engine: the options on `vertices`, with a lead for the mover.
struct Question {
  const game::Position& position;
  std::span<const game::Vertex> vertices;
  Player mover;
  Lead lead;
};

/// The search over a fixed set of at most 1,024 vertices, with its table and threads, at the
/// narrowest width of set that holds them.
class Engine {
 public:
  /// `vertices` is sorted.
  static std::unique_ptr<Engine> make(const graph::Graph& graph,
                                      std::span<const game::Vertex> vertices, base::Budget& budget,
                                      const Settings& settings);
  virtual ~Engine() = default;

  [[nodiscard]] virtual const std::vector<game::Vertex>& vertices() const = 0;

  /// Throws LimitReached.
  virtual bool wins(const Question& question, bool expect_win) = 0;

  /// The mover's undominated options that have a conflict, the most promising first.
  virtual std::vector<game::Vertex> moves(const Question& question) = 0;
};

}  // namespace snortlab::outcome
