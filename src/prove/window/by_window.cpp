#include "window/by_window.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "game/components.hpp"
#include "graph/syntax.hpp"

namespace snortlab::prove {
namespace {

std::size_t largest_component(const game::Position& position, base::Budget& budget) {
  const game::Decomposition parts(position, budget);
  std::size_t largest = 0;
  for (const game::Component part : parts.components) largest = std::max(largest, part.size());
  return largest;
}

/// The board as a member of the family in which its main part has n columns. That part is a strip,
/// and is all of the board but for a few vertices.
std::optional<std::pair<graph::Family, int>> as_member(const graph::MarkedGraph& board,
                                                       bool with_rings, base::Budget& budget) {
  std::vector<graph::Family::Part> parts;
  for (const std::string_view text : graph::summands(board.name))
    parts.push_back({std::string(text), {}});
  const bool is_sum = parts.size() > 1;
  if (is_sum && board.graph.size() > effort.window.largest_marked_strip) return std::nullopt;
  for (graph::Family::Part& part : parts) {
    auto name = graph::plain_name(part.text);
    if (!name) continue;
    const Vertex size = is_sum ? graph::build(*name, budget).size() : board.graph.size();
    const Vertex most_beside = effort.window.most_beside;
    if (is_sum && (size <= most_beside || size + most_beside < board.graph.size())) continue;
    if (name->sizes.empty()) break;
    const auto n = static_cast<int>(std::exchange(name->sizes[0], {0, {1, 0}}).constant);
    const auto strip = check::Strip::of(*name);
    if (!strip || (strip->is_ring && !with_rings)) break;
    part = {name->text(), name};
    return {{graph::Family(std::move(parts)), n}};
  }
  return std::nullopt;
}

}  // namespace

Work<WindowWin> case_by_window(CaseQuestion& question, base::Budget& budget) {
  if (!question.may_search()) return {};
  const graph::Family& family = question.family;
  const check::Progression lengthy =
      finest(long_members(family, question.members, question.max_window));
  WindowRequest request{.rules = question.rules,
                        .max_window = question.max_window,
                        .most_nodes = question.most_nodes,
                        .name = question.name,
                        .nearest_miss = question.nearest_miss};
  const auto member = std::make_shared<Member>(family, lengthy, budget);
  if (question.first_move) try {
      const graph::Spot* const move = &*question.first_move;
      request.first_move =
          family.vertices_at({&move, 1}, member->graph, lengthy.base, budget).front();
    } catch (const graph::Impossible&) {
      throw LimitReached(fmt::format("for {} the first move {} is not on the board", question.name,
                                     question.first_move->text));
    }
  const auto search = window_search(member, question.starter, request, budget);
  return [search, &question, &budget](Turn turn) {
    return search(turn).with([&](WindowWin found) {
      const auto members =
          fitted(question.family, question.members, found.recipe, question.rules, budget);
      return moved_to(question.family, std::move(found), members, budget);
    });
  };
}

std::uint64_t nodes_for_windows(const BoardQuestion& question) {
  const auto& own = effort.board;
  if (question.size <= own.easy || question.max_window == 0) return 0;
  std::uint64_t nodes = endless_nodes;
  if (question.is_brief) {
    nodes = own.brief_windows << question.doublings(own.easy);
    if (!question.board.has_marks())
      nodes = std::max(nodes, own.least_brief_windows);
    else if (largest_component(question.position, question.budget) <= own.most_to_search)
      nodes = std::min(nodes, own.most_brief_windows_when_marked);
  } else if (question.size <= own.most_to_search) {
    nodes = own.windows_before_search << question.doublings(own.hard);
  }
  return std::min(nodes, most_nodes_for(question.max_window));
}

Work<check::Win> board_by_window(const WindowRules& rules, BoardQuestion& question,
                                 base::Budget& budget) {
  const std::uint64_t nodes = nodes_for_windows(question);
  if (nodes == 0) return {};
  return window_on_board(question.board, question.starter,
                         {rules, question.max_window, nodes, !question.is_brief}, budget);
}

Work<check::Win> window_on_board(const graph::MarkedGraph& board, Player starter,
                                 const WindowRequest& request, base::Budget& budget) {
  const auto named = as_member(board, request.thorough, budget);
  if (!named) return {};
  const graph::Family& family = named->first;
  const check::Progression members{{named->second, 0}, {check::longest_step, 0}};
  const check::Progression shorter = long_members(family, members, request.max_window);
  const bool has_stand_in = !board.has_marks() && family.parts().size() == 1 &&
                            members.base > shorter.base && !request.each;
  if (!has_stand_in && board.graph.size() > effort.window.largest_marked_strip) return {};
  const auto member =
      has_stand_in
          ? std::make_shared<Member>(family, shorter, budget)
          : std::make_shared<Member>(family, check::Progression{members.base, {}}, board, budget);
  const auto search = window_search(member, starter, request, budget);
  return [=, &board, &budget](Turn turn) {
    return search(turn).with([&](WindowWin found) {
      if (!has_stand_in) return std::move(found.win);
      return Growth(*member, found.recipe.stretches(shorter))
          .carried(std::move(found.win), {member->family, members, board, budget})
          .value();
    });
  };
}

}  // namespace snortlab::prove
