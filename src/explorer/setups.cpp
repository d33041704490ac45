#include "explorer/setups.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

#include "base/text.hpp"
#include "explorer/lattice_points.hpp"
#include "portable/files.hpp"

namespace snortlab::explorer {
namespace {

constexpr std::size_t kept = 4;
constexpr std::size_t most_vertices = 600;
constexpr std::size_t most_edges = 4000;

[[noreturn]] void refuse_size() {
  throw InputError(fmt::format(
      "the explorer takes up to {} vertices and {} edges; use the command line for larger boards",
      most_vertices, base::with_commas(most_edges)));
}

LoadedBoard read(const Recipe& recipe, const api::System& system) {
  // Enough for any board that the explorer takes, and too little to build a huge one first.
  const Limits limits{.threads = 1, .seconds = 5, .memory_bytes = std::size_t{64} << 20};
  try {
    if (recipe.graph.empty()) return {Board::parse(recipe.board, limits)};
    return api::read_text(system, recipe.graph, {}, limits);
  } catch (const LimitReached&) {
    refuse_size();
  }
}

Setup build(const Recipe& recipe, const api::System& system, base::Budget& budget) {
  LoadedBoard loaded = read(recipe, system);
  const graph::Graph& given = loaded.board.marked().graph;
  if (given.size() + recipe.add.size() > most_vertices || given.edge_count() > most_edges)
    refuse_size();
  const Board board = Board(with_points(loaded.board.marked(), recipe.add)).with(recipe.marks);
  const DrawOptions options{.layout = given.points().empty() ? Layout::automatic : recipe.layout};
  return {recipe,
          Match(board, recipe.first),
          options,
          draw::Placement(board.marked(), options, system.springs, budget),
          std::move(loaded.format),
          std::move(loaded.warnings)};
}

}  // namespace

bool Recipe::operator==(const Recipe& other) const {
  const auto fields = [](const Recipe& r) {
    return std::tie(r.board, r.graph, r.add, r.marks.left, r.marks.right, r.marks.tint_left,
                    r.marks.tint_right, r.marks.remove, r.first, r.layout);
  };
  return fields(*this) == fields(other);
}

std::shared_ptr<const Setup> Setups::get(const Recipe& recipe, const api::System& system,
                                         base::Budget& budget) {
  {
    const std::lock_guard lock(mutex_);
    for (const auto& setup : recent_)
      if (setup->recipe == recipe) return setup;
  }
  auto setup = std::make_shared<const Setup>(build(recipe, system, budget));
  const std::lock_guard lock(mutex_);
  recent_.push_front(setup);
  if (recent_.size() > kept) recent_.pop_back();
  return setup;
}

}  // namespace snortlab::explorer
