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

/// Two vertices on one spot would look like one, so the later one steps aside.
std::vector<draw::Spot> spots_of(const Drawing& drawing) {
  constexpr double least_gap = 8;
  constexpr double step_aside = 20;
  if (!drawing.spots.empty() && drawing.spots.size() != drawing.vertices.size())
    throw InputError("the drawing must have one place for each vertex");
  std::vector<draw::Spot> spots;
  for (const std::string& text : drawing.spots) {
    const auto [x, y] = two_numbers(text, ',', -furthest_spot, furthest_spot);
    draw::Spot spot{x, y};
    const auto is_near = [&](draw::Spot other) { return (other - spot).length() < least_gap; };
    while (std::ranges::any_of(spots, is_near)) spot.x += step_aside;
    spots.push_back(spot);
  }
  return spots;
}

LoadedBoard read(const Source& source) {
  // Enough for any board that the explorer takes, and too little to build a huge one first.
  const Limits limits{.threads = 1, .seconds = 5, .memory_bytes = std::size_t{64} << 20};
  try {
    if (!source.graph.empty()) return api::read_text(source.graph, source.format, limits);
    if (!source.drawing.vertices.empty()) return {board_of(source.drawing, limits)};
    return {Board::parse(syntax_of(source.board), limits)};
  } catch (const LimitReached&) {
    refuse_size();
  }
}

Match match_of(const Recipe& recipe, const Board& given) {
  require_small(given, recipe.add.size());
  graph::MarkedGraph board = given.marked();
  if (recipe.bare) std::ranges::fill(board.marks, 0);
  return Match(Board(with_points(board, recipe.add)).with(recipe.marks), recipe.first);
}

}  // namespace

Sheet::Sheet(Source given) : source(std::move(given)), loaded(read(source)) {}

draw::Placement Sheet::placement(const Board& board, base::Budget& budget) const {
  const std::lock_guard lock(mutex_);
  if (!placement_) {
    const graph::MarkedGraph& given = loaded.board.marked();
    const DrawOptions options{given.graph.points().empty() ? Layout::automatic : source.layout};
    placement_.emplace(given, options, budget, spots_of(source.drawing));
  }
  draw::Placement placement = *placement_;
  if (!placement.grid) return placement;
  placement.spots.clear();
  for (const graph::Point point : board.marked().graph.points())
    placement.spots.push_back(placement.grid->spot(point));
  return placement;
}

std::string syntax_of(std::string_view typed) {
  constexpr std::string_view plus = " + ";
  std::string syntax(base::trim(typed));
  for (std::size_t at = 0;; at += plus.size()) {
    const std::size_t close = syntax.find(')', at);
    if (base::lower(syntax.substr(at, 2)) == "t(" && close != std::string::npos)
      syntax.erase(close, 1).replace(at, 2, "tri:");
    at = syntax.find(plus, at);
    if (at == std::string::npos) return syntax;
  }
}

void require_small(const Board& board, std::size_t more_vertices) {
  const graph::Graph& graph = board.marked().graph;
  if (graph.size() + more_vertices > most_vertices || graph.edge_count() > most_edges)
    refuse_size();
}

bool Recipe::operator==(const Recipe& other) const {
  const auto fields = [](const Recipe& r) {
    return std::tie(r.source, r.bare, r.add, r.marks.left, r.marks.right, r.marks.tint_left,
                    r.marks.tint_right, r.marks.remove, r.first);
  };
  return fields(*this) == fields(other);
}

std::shared_ptr<const Setup> Setups::get(const Recipe& recipe) {
  std::shared_ptr<const Sheet> sheet;
  {
    const std::lock_guard lock(mutex_);
    for (const auto& setup : recent_) {
      if (setup->recipe == recipe) return setup;
      if (setup->recipe.source == recipe.source) sheet = setup->sheet;
    }
  }
  if (!sheet) sheet = std::make_shared<const Sheet>(recipe.source);
  auto setup =
      std::make_shared<const Setup>(Setup{recipe, sheet, match_of(recipe, sheet->loaded.board)});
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
