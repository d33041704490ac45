#include "induction/by_induction.hpp"

#include <algorithm>
#include <map>

#include "strategy/attempt.hpp"

namespace snortlab::prove {
namespace {

/// First moves in the block are within so many columns of its middle or of an end.
constexpr int reach = 3;
/// With more vertices outside the pair's rows, she only borrows spare moves from the other boards.
constexpr int most_beside = 16;
constexpr int most_moves_outside = 64;

/// The columns of the block's trunk that lie between its marks.
check::Span plain_columns(const Member& member, const Block& block, base::Budget& budget) {
  const auto [first, last] = member.strip(block.part).trunk(block.first_row);
  check::Span columns{
      std::max(block.columns.first, static_cast<int>(first.at(member.members.base))),
      std::min(block.columns.last, static_cast<int>(last.at(member.members.base)))};
  const int middle = (columns.first + columns.last) / 2;
  for (const Vertex v : member.family.marked_vertices(member.graph, member.members.base, budget)) {
    if (!block.holds(member.site(v))) continue;
    if (const int i = member.site(v).point.i; i < middle)
      columns.first = std::max(columns.first, i + 1);
    else
      columns.last = std::min(columns.last, i - 1);
  }
  return columns;
}

/// Both stretches keep a column from the ends, and `gap` columns from `centre`.
PairRecipe pair_in(const Member& member, const Block& block, check::Span columns, int centre,
                   int gap) {
  const int a = columns.first + 1;
  const int b = centre + gap + 1;
  const int length = std::min(centre - gap - a, columns.last - b);
  PairRecipe pair =
      PairRecipe::between(member, block, block, 0, {2 * a, 2 * (a + length - 1)}, {.shift = b - a});
  pair.by_induction = true;
  return pair;
}

}  // namespace

std::vector<Block> thin_blocks(const Member& member) {
  std::vector<Block> blocks = member.blocks();
  std::erase_if(blocks, [&](const Block& block) {
    const check::Strip& strip = member.strip(block.part);
    return block.growth == Rate{} || strip.is_ring || !strip.has_lanes(block.height);
  });
  return blocks;
}

std::vector<Recipe> recipes_for(const Member& member, const Block& block, base::Budget& budget) {
  const check::Span columns = plain_columns(member, block, budget);
  const int twice_middle = columns.first + columns.last;
  const Recipe unmoved{{pair_in(member, block, columns, twice_middle / 2, 0)}};
  std::multimap<int, Recipe> ranked;
  int outside = 0;
  for (Vertex v = 0; v < member.graph.size(); ++v, budget.step()) {
    const int i = member.site(v).point.i;
    int rank = 4 * reach - static_cast<int>(member.graph.neighbours(v).size());
    Recipe recipe = unmoved;
    if (!block.holds(member.site(v)) || i < columns.first || i > columns.last) {
      if (++outside > most_moves_outside) continue;
    } else if (std::abs(2 * i - twice_middle) <= 2 * reach) {
      // A move at an end leaves one run where this leaves two, and so has the shorter proof.
      rank = 4 * reach + std::abs(2 * i - twice_middle);
      recipe.pairs = {pair_in(member, block, columns, i, 1)};
    } else if (i < columns.first + reach) {
      recipe.pairs = {pair_in(member, block, {i + 1, columns.last}, (i + columns.last) / 2, 0)};
    } else if (i > columns.last - reach) {
      recipe.pairs = {pair_in(member, block, {columns.first, i - 1}, (columns.first + i) / 2, 0)};
    } else {
      continue;
    }
    recipe.first_move = recipe.following(member, v);
    ranked.emplace(rank, std::move(recipe));
  }
  std::vector<Recipe> recipes;
  for (auto& [rank, recipe] : ranked) recipes.push_back(std::move(recipe));
  recipes.push_back(unmoved);
  return recipes;
}

std::optional<Remainder> induct(Inductor& inductor, const Recipe& recipe, const Member& member,
                                const graph::MarkedGraph& board, Player starter, bool may_guess) {
  const check::Stretches pair = recipe.inducted(member.members).value();
  const int width = static_cast<int>(pair.rows.size());
  const auto attempt = recipe.attempt(member);
  if (!attempt || pair.parts[0] != pair.parts[1] || pair.first_rows[0] != pair.first_rows[1] ||
      !member.strip(pair.parts[0]).has_lanes(width))
    return std::nullopt;
  const Player she = attempt->first_move ? starter : opponent(starter);
  game::Position position(board);
  if (attempt->first_move) {
    if (!position.may_colour(she, *attempt->first_move)) return std::nullopt;
    position.play(she, *attempt->first_move);
  }

  // The vertices of the pair's rows come first, in order.
  std::vector<Vertex> vertices = position.free_vertices();
  const auto place = [&](Vertex v) {
    const auto [part, point] = member.site(v);
    const int up = point.j - pair.first_rows[0];
    return std::tuple(part != pair.parts[0], up < 0 || up >= width, 2 * point.i - point.j, v);
  };
  std::ranges::sort(vertices, {}, place);
  const auto is_elsewhere = [&](Vertex v) { return std::get<0>(place(v)); };
  const auto in_rows = std::ranges::count_if(
      vertices, [&](Vertex v) { return !is_elsewhere(v) && !std::get<1>(place(v)); });
  const bool may_borrow =
      std::ranges::any_of(vertices, is_elsewhere) &&
      (!attempt->stretches.empty() || std::ssize(vertices) > in_rows + most_beside);
  if (may_borrow) std::erase_if(vertices, is_elsewhere);
  const std::vector<Vertex> copy = partners(board.graph.size(), attempt->stretches);
  if (vertices.size() > SmallPosition::Set::capacity ||
      std::ranges::any_of(vertices, [&](Vertex v) { return copy[v] != no_vertex; }))
    return std::nullopt;

  const game::Numbering numbering(vertices);
  Inductor::Question question{{position, she, numbering}, {}, {}, width, may_borrow};
  for (int k = 0; k < in_rows; ++k) question.line.push_back(k);
  for (int up = 0; up < width; ++up)
    for (int i = pair.rows[up].first; i <= pair.rows[up].last; ++i) {
      const Point a{i, pair.first_rows[0] + up};
      for (const int side : {0, 1})
        if (const auto v = member.at({pair.parts[0], side == 0 ? a : pair.image(a)}))
          if (const auto number = numbering.find(*v)) question.lanes[side].push_back(*number);
    }
  auto answer = inductor.prove(question, may_guess);
  if (!answer) return std::nullopt;

  Remainder remainder{{}, board, -answer->spare};
  for (check::Use& use : answer->induction.uses)
    for (int& image : use.images)
      if (image >= 0)
        remainder.board.add(image = static_cast<int>(vertices[image]), graph::removed);
  remainder.induction = std::make_shared<check::Induction>(std::move(answer->induction));
  return remainder;
}

}  // namespace snortlab::prove
