#include "explorer/setups.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <tuple>

#include "base/text.hpp"
#include "explorer/lattice_points.hpp"
#include "portable/files.hpp"

namespace snortlab::explorer {
namespace {

constexpr std::size_t kept = 4;
constexpr std::size_t most_vertices = 600;
constexpr std::size_t most_edges = 4000;
constexpr double furthest_spot = 100'000;

[[noreturn]] void refuse_size() {
  throw InputError(fmt::format(
      "the explorer takes up to {} vertices and {} edges; larger boards need the command line",
      most_vertices, base::with_commas(most_edges)));
}

/// The two whole numbers of "3-4" or "3,-4".
std::pair<double, double> two_numbers(std::string_view text, char separator, double least,
                                      double most) {
  const auto parts = base::split(text, separator);
  const auto read = [&](std::string_view part) {
    const auto number = base::real_number(part);
    if (parts.size() != 2 || !number || std::clamp(std::floor(*number), least, most) != *number)
      throw InputError(fmt::format("in the drawing, {} is not two whole numbers from {} to {}",
                                   base::quote(text), least, most));
    return *number;
  };
  return {read(parts.front()), read(parts.back())};
}

Board board_of(const Drawing& drawing, const Limits& limits) {
  std::vector<std::pair<std::size_t, std::size_t>> edges;
  for (const std::string& edge : drawing.edges) {
    const auto [u, v] = two_numbers(edge, '-', 1, static_cast<double>(drawing.vertices.size()));
    edges.emplace_back(static_cast<std::size_t>(u) - 1, static_cast<std::size_t>(v) - 1);
  }
  return Board::from_edges(drawing.vertices, edges, limits);
}

void put_as_drawn(const Drawing& drawing, draw::Placement& placement) {
  if (drawing.spots.empty()) return;
  if (drawing.spots.size() != placement.spots.size() || placement.grid)
    throw InputError("the drawing must have one place for each vertex");
  std::ranges::transform(drawing.spots, placement.spots.begin(), [](const std::string& spot) {
    const auto [x, y] = two_numbers(spot, ',', -furthest_spot, furthest_spot);
    return draw::Spot{x, y};
  });
}

LoadedBoard read(const Recipe& recipe, const api::System& system) {
  // Enough for any board that the explorer takes, and too little to build a huge one first.
  const Limits limits{.threads = 1, .seconds = 5, .memory_bytes = std::size_t{64} << 20};
  try {
    if (!recipe.graph.empty()) return api::read_text(system, recipe.graph, recipe.format, limits);
    if (!recipe.drawing.vertices.empty()) return {board_of(recipe.drawing, limits)};
    return {Board::parse(recipe.board, limits)};
  } catch (const LimitReached&) {
    refuse_size();
  }
}

Setup build(const Recipe& recipe, const api::System& system, base::Budget& budget) {
  LoadedBoard loaded = read(recipe, system);
  require_small(loaded.board, recipe.add.size());
  graph::MarkedGraph given = loaded.board.marked();
  if (recipe.bare) std::ranges::fill(given.marks, 0);
  const Board board = Board(with_points(given, recipe.add)).with(recipe.marks);
  const DrawOptions options{.layout =
                                given.graph.points().empty() ? Layout::automatic : recipe.layout};
  draw::Placement placement(board.marked(), options, system.springs, budget);
  put_as_drawn(recipe.drawing, placement);
  return {recipe,
          Match(board, recipe.first),
          options,
          std::move(placement),
          std::move(loaded.format),
          std::move(loaded.warnings),
          loaded.board.marked().has_marks()};
}

}  // namespace

void require_small(const Board& board, std::size_t more_vertices) {
  const graph::Graph& graph = board.marked().graph;
  if (graph.size() + more_vertices > most_vertices || graph.edge_count() > most_edges)
    refuse_size();
}

bool Recipe::operator==(const Recipe& other) const {
  const auto fields = [](const Recipe& r) {
    return std::tie(r.board, r.graph, r.drawing, r.format, r.bare, r.add, r.marks.left,
                    r.marks.right, r.marks.tint_left, r.marks.tint_right, r.marks.remove, r.first,
                    r.layout);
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

api::Theorem Setups::theorem(const std::string& certificate, const Limits& limits) {
  {
    const std::lock_guard lock(mutex_);
    if (theorem_ && certificate_ == certificate) return *theorem_;
  }
  api::Theorem checked(certificate, limits);
  const std::lock_guard lock(mutex_);
  certificate_ = certificate;
  theorem_ = checked;
  return checked;
}

}  // namespace snortlab::explorer
