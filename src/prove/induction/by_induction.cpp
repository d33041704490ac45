#include "induction/by_induction.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <mutex>

#include "induction/inductor.hpp"

namespace snortlab::prove {

struct Inductions {
  explicit Inductions(base::Budget& whole) : budget(whole, 1) {}

  /// One case at a time has the inductor, so that each knows its own nodes.
  std::mutex mutex;
  base::Budget budget;
  Inductor inductor{budget};
};

namespace {

/// What is left to win when an induction has taken its part of the board.
struct Remainder {
  std::shared_ptr<const check::Induction> induction;
  graph::MarkedGraph board;
  int spare = 0;
};

/// The columns of the block's trunk that lie between its marks.
check::Span plain_columns(const Member& member, const Block& block, base::Budget& budget) {
  const auto [first, last] = member.strip(block.part).trunk(block.first_row);
  check::Span columns{
      std::max(block.columns.first, static_cast<int>(first.at(member.members.base))),
      std::min(block.columns.last, static_cast<int>(last.at(member.members.base)))};
  const int middle = (columns.first + columns.last) / 2;
  for (const Vertex v : member.anchors(budget)) {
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

std::vector<Block> thin_blocks(const Member& member) {
  std::vector<Block> blocks = member.blocks();
  std::erase_if(blocks, [&](const Block& block) {
    const check::Strip& strip = member.strip(block.part);
    return block.growth == Rate{} || strip.is_ring || !strip.has_lanes(block.height);
  });
  return blocks;
}

/// For a long member: a pair in the block with each first move that may suit it, the likeliest
/// first, and last with none.
std::vector<Recipe> recipes_for(const Member& member, const Block& block, base::Budget& budget) {
  const check::Span columns = plain_columns(member, block, budget);
  constexpr int reach = effort.induction.first_move_reach;
  const int twice_middle = columns.first + columns.last;
  const Recipe unmoved{{pair_in(member, block, columns, twice_middle / 2, 0)}};
  std::multimap<int, Recipe> ranked;
  int outside = 0;
  for (Vertex v = 0; v < member.graph.size(); ++v, budget.step()) {
    const int i = member.site(v).point.i;
    int rank = 4 * reach - static_cast<int>(member.graph.neighbours(v).size());
    Recipe recipe = unmoved;
    if (!block.holds(member.site(v)) || i < columns.first || i > columns.last) {
      if (++outside > effort.induction.most_moves_outside) continue;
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

/// If it may guess, the pair should be long enough.
std::optional<Remainder> induct(Inductor& inductor, const Recipe& recipe, const Member& member,
                                Player starter, bool may_guess) {
  const graph::MarkedGraph& board = member.board;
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
  const bool may_borrow = std::ranges::any_of(vertices, is_elsewhere) &&
                          (!attempt->stretches.empty() ||
                           std::ssize(vertices) > in_rows + effort.induction.most_beside);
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

/// The next base on which the recipe's pair by induction is longer, unless that is long enough.
std::optional<check::Progression> longer(check::Progression members, const Recipe& recipe) {
  const check::Stretches pair = recipe.inducted(members).value();
  const int width = static_cast<int>(pair.rows.size());
  if (width * (pair.rows[0].last - pair.rows[0].first + 1) >= Inductor::long_enough(width))
    return std::nullopt;
  for (const int p : {0, 1}) members.base[p] += pair.growth[p] > 0 ? members.step[p] : 0;
  return members;
}

/// A turn tries whole recipes, since the inductor cannot pause within one.
class InductionSearch {
 public:
  InductionSearch(std::shared_ptr<Inductions> inductions, const CaseQuestion& question,
                  base::Budget& budget)
      : inductions_(std::move(inductions)), question_(question), budget_(budget) {}

  /// It finds its claims on a long member. The base is the first that they suit.
  Report<WindowWin> prove(const Recipe& recipe) {
    std::optional<check::Progression> members = question_.base_for(recipe, budget_);
    if (!members) return {true};
    check::Progression lengthy = *members;
    while (const auto next = longer(lengthy, recipe)) lengthy = *next;
    Report<WindowWin> on_a_long_member = win_on(lengthy, recipe);
    for (; on_a_long_member.answer && members->base != lengthy.base;
         members = longer(*members, recipe))
      if (Report<WindowWin> report = win_on(*members, recipe); report.answer) return report;
    return on_a_long_member;
  }

  Report<WindowWin> take_turn(Turn turn) {
    if (!member_) list_recipes();
    for (const std::uint64_t start = nodes(); nodes() - start < turn.nodes;) {
      std::optional<Recipe> recipe;
      if (windows_) {
        Report<WindowWin> report = windows_(turn);
        if (!report.is_over) return {};
        windows_ = {};
        if (report.answer) recipe = std::move(report.answer->recipe);
      } else if (recipes_.empty() || (!has_other_boards_ && nodes() > most_nodes())) {
        return {true};
      } else {
        recipe = next_recipe();
      }
      if (auto report = recipe ? prove(*recipe) : Report<WindowWin>(); report.answer) return report;
    }
    return {};
  }

 private:
  [[nodiscard]] std::uint64_t nodes() const { return inductor_nodes_ + budget_.nodes(); }
  [[nodiscard]] std::uint64_t most_nodes() const {
    return std::min(question_.most_nodes, effort.induction.for_a_case);
  }

  void list_recipes() {
    const graph::Family& family = question_.family;
    const Member& member = member_.emplace(
        family, finest(long_members(family, question_.members, question_.max_window)), budget_);
    const std::vector<Block> blocks = member.blocks();
    has_other_boards_ =
        std::ranges::count_if(blocks, [](const Block& one) { return one.growth != Rate{}; }) > 1;
    for (const Block& block : thin_blocks(member)) {
      const std::vector<Recipe> recipes = recipes_for(member, block, budget_);
      // Two rows cost her more spare moves than a window on another board has been seen to lend.
      if (!has_other_boards_)
        recipes_.insert(recipes_.end(), recipes.begin(), recipes.end());
      else if (block.height == 1 && std::ranges::count(blocks, block.part, &Block::part) == 1)
        recipes_.push_back(recipes.back());
    }
  }

  /// Takes one from the list, and returns it if it is worth a try as it stands. Where other boards
  /// grow too, it starts the search for their window, in which she must win spare moves to lend.
  std::optional<Recipe> next_recipe() {
    const Recipe recipe = std::move(recipes_.front());
    recipes_.pop_front();
    const Member& member = member_.value();
    if (!has_other_boards_) {
      const check::Progression members{member.members.base, question_.members.step};
      const bool fits =
          recipe.suits(members) &&
          !question_.rules.lengthening_fault(recipe, member.family, members, member.graph, budget_);
      return fits ? std::optional(recipe) : std::nullopt;
    }
    // Without a first move the winner is the one who does not start.
    if (const auto rest = remainder(recipe, member, opponent(question_.starter), true))
      windows_ = window_search(
          std::make_shared<Member>(member.family, member.members, rest->board, budget_),
          question_.starter,
          {.rules = question_.rules,
           .max_window = question_.max_window,
           .most_nodes = most_nodes(),
           .aside = recipe.pairs[0],
           .spare = rest->spare,
           .name = question_.name},
          budget_);
    return std::nullopt;
  }

  std::optional<Remainder> remainder(const Recipe& recipe, const Member& member, Player starter,
                                     bool may_guess) {
    const std::lock_guard lock(inductions_->mutex);
    const std::uint64_t before = inductions_->budget.nodes();
    auto rest = induct(inductions_->inductor, recipe, member, starter, may_guess);
    inductor_nodes_ += inductions_->budget.nodes() - before;
    return rest;
  }

  Report<WindowWin> win_on(const check::Progression& members, const Recipe& recipe) {
    const graph::Family& family = question_.family;
    budget_.set_stage(family.label(members.base));
    const auto rest =
        remainder(recipe, {family, members, budget_}, question_.starter, !longer(members, recipe));
    if (!rest) return {true, {}, recipe_failure(question_, "gave no induction")};
    const Member member(family, members, rest->board, budget_);
    Report<WindowWin> report = solve_recipe(question_, recipe, member, rest->spare, budget_)({});
    if (report.answer) report.answer->win.induction = rest->induction;
    return report;
  }

  std::shared_ptr<Inductions> inductions_;
  const CaseQuestion& question_;
  base::Budget& budget_;
  std::uint64_t inductor_nodes_ = 0;
  // Of a search: a long member, the recipes still to try, and the search for a window, if it is on.
  std::optional<Member> member_;
  bool has_other_boards_ = false;
  std::deque<Recipe> recipes_;
  Work<WindowWin> windows_;
};

}  // namespace

std::shared_ptr<Inductions> new_inductions(base::Budget& budget) {
  return std::make_shared<Inductions>(budget);
}

Work<WindowWin> case_by_induction_recipe(const std::shared_ptr<Inductions>& inductions,
                                         CaseQuestion& question, base::Budget& budget) {
  if (!question.recipe || !question.recipe->inducted(finest(question.members))) return {};
  return [inductions, &question, &budget](Turn) {
    return InductionSearch(inductions, question, budget).prove(question.recipe.value());
  };
}

Work<WindowWin> case_by_induction(const std::shared_ptr<Inductions>& inductions,
                                  CaseQuestion& question, base::Budget& budget) {
  if (!question.may_search()) return {};
  return work_of<InductionSearch>(inductions, question, budget);
}

}  // namespace snortlab::prove
