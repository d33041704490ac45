// What a reader is told first about a win: its figure, and its idea in plain words.
#include <fmt/core.h>

#include <algorithm>

#include "explain/author.hpp"
#include "explain/pairings.hpp"
#include "explain/tables.hpp"
#include "finite/wins.hpp"

namespace snortlab::explain {
namespace {

/// " by a half-turn", if that takes the first of each pair to the second.
std::string by_map(const Chart& chart, const graph::Graph& graph, const check::Pairs& pairs) {
  const auto map = chart.has_coordinates() ? isometry_for(graph, pairs) : std::nullopt;
  return map ? " by a " + map->kind() : "";
}

}  // namespace

std::string Author::caption(std::size_t index, const draw::Overlay& overlay) const {
  const std::string& where = homes_[index].where;
  std::string text = where.empty() ? "The board." : fmt::format("The board ({}).", where);
  if (overlay.first_move) text += " Her first move has a ring.";
  if (overlay.has_window) {
    text += overlay.frontier.empty()
                ? " She copies between the shaded parts."
                : " The two stretches are shaded, and their frontier has a bold outline.";
  } else if (!overlay.parts[0].empty()) {
    text += fmt::format(
        " Without {}her other options, it falls into two isomorphic halves, which are shaded.",
        overlay.ignored_edges.empty() ? "" : "the dashed edges and ");
  }
  if (!overlay.labels.empty())
    text +=
        " Equal numbers answer each other, and a number with a prime marks the answer to the move "
        "with that number.";
  return text;
}

std::string Author::figure(const Entry& entry, std::size_t index) {
  const auto [drawn, is_new] = figures_.try_emplace(index);
  if (!is_new) return drawn->second;
  const Opening& one = openings_[index];
  draw::Overlay overlay = window_overlay(game(index), *one.win);
  overlay.player = one.starter;
  overlay.first_move = one.win->first_move;
  const graph::Graph& graph = one.board->graph;
  if (page.medium() == Medium::text) {
    constexpr std::size_t most_vertices = 200;
    if (entry.chart.has_coordinates() && !graph.points().empty() && graph.size() <= most_vertices)
      page.text_figure(draw::board_text(*one.board, overlay, Layout::automatic, {}, budget_));
    return {};
  }
  if (one.is_pairing()) {
    overlay.labels = pair_labels(answers_of(game(index), *one.win));
    overlay.frontier.clear();
  }
  if (const auto* split = std::get_if<check::Split>(&one.win->play)) {
    overlay.parts = split->halves;
    overlay.ignored_edges = split->ignored_edges;
  }
  if (const auto pictures = entry.chart.board_pictures(overlay); !pictures.empty())
    drawn->second = page.figure(pictures, caption(index, overlay));
  return drawn->second;
}

std::string Author::idea(const Entry& entry, std::size_t index, std::string_view first_move,
                         bool grows) {
  const check::Win& win = *openings_[index].win;
  const check::Game& played = game(index);
  const std::string drawn = figure(entry, index);
  const Count count = argument_.starts[index].count;
  const int spare = win.induction ? 0 : count.hers - count.his;
  std::string text = "We call the winner *she*, and the loser *he*. " + roles(entry, index) +
                     (win.first_move ? fmt::format("She starts at {}", first_move) : "He starts");
  if (!drawn.empty()) text += fmt::format(" ({})", drawn);
  if (spare > 0)
    text += fmt::format(", and she has {} in hand that he cannot take away",
                        base::counted(spare, "move", "moves"));

  if (win.induction)
    return text +
           ". Every stone cuts the long parts of the board. After each move of his she has an "
           "answer that leaves a sum of shorter "
           "positions, of a few kinds. So she wins by induction on the length.";
  if (win.stretches.empty() && openings_[index].is_pairing())
    return text +
           fmt::format(
               ". She then answers each move of his at a partner that is fixed in advance{}.",
               by_map(entry.chart, played.graph, answers_of(played, win)));
  if (win.stretches.empty())
    return text + (std::get<check::Strategy>(win.play).taxed.empty()
                       ? ". She then follows a table of replies, until she can win by copying or "
                         "by counting the moves that are left."
                       : ". Play then breaks the board into parts. She bounds each part by itself, "
                         "as if every move paid a tax, and adds up the bounds.");
  text += fmt::format(". She copies his moves{} between two long parts of the board, $A$ and $B$. ",
                      by_map(entry.chart, played.graph, win.stretches));
  text += fmt::format(
      "The rest is a window of {}{}. ",
      base::counted(played.graph.size() - 2 * win.stretches.size(), "vertex", "vertices"),
      grows ? ", however long the board is" : "");
  if (openings_[index].is_pairing()) return text + "There too each move of his has a fixed answer.";
  return text + fmt::format("There she follows a table of replies{}.",
                            spare > 0 ? ", and spends what she has in hand" : "");
}

void Author::write_idea_of_segments(const Entry& entry) {
  const auto& left = entry.certificate->left_first;
  write_idea_of_tables(
      page, *prove::win_of(*entry.certificate, left ? Player::left : Player::right).segments,
      budget_);
}

}  // namespace snortlab::explain
