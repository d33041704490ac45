#include "follow/reason.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "finite/wins.hpp"
#include "follow/sketch.hpp"

namespace snortlab::prove {
namespace {

constexpr std::size_t longest_list = 12;

template <class Item, class Name>
std::string listed(const std::vector<Item>& items, Name name) {
  std::string text;
  for (std::size_t k = 0; k < std::min(items.size(), longest_list); ++k)
    text += (k == 0                  ? ""
             : k + 1 == items.size() ? " and "
                                     : ", ") +
            base::printable(name(items[k]));
  if (items.size() > longest_list)
    text += fmt::format(" and {} more", base::with_commas(items.size() - longest_list));
  return text;
}

std::string map_text(const graph::Graph& graph, const Sketch& drawn) {
  if (!drawn.map_kind.empty()) {
    return fmt::format("its image under the {} {}{}", drawn.map_kind, drawn.map_formula,
                       drawn.map_is_involution ? "" : " or its inverse");
  }
  if (drawn.kind == WinKind::window) return "its copy in the other";
  return "its partner: " +
         listed(drawn.pairs,
                [&](graph::Edge pair) {
                  return graph.name(pair.first) + " by " + graph.name(pair.second);
                }) +
         " (and the other way round, for a move not listed)";
}

std::string ignoring_text(const graph::Graph& graph, const Sketch& drawn, const Cast& cast) {
  std::string what = listed(drawn.ignored, [&](Vertex v) { return graph.name(v); });
  if (!drawn.ignored_edges.empty())
    what += fmt::format("{}the {} {}", what.empty() ? "" : ", and ",
                        drawn.ignored_edges.size() == 1 ? "edge" : "edges",
                        listed(drawn.ignored_edges, [&](graph::Edge edge) {
                          return graph.name(edge.first) + "-" + graph.name(edge.second);
                        }));
  const std::string halves =
      fmt::format("falls into two isomorphic halves of {} each. ",
                  base::counted(drawn.halves[0].size(), "vertex", "vertices"));
  if (what.empty()) return "The board " + halves;
  return fmt::format("Ignoring {}, where {} cannot play, the board {}", what, cast.loser, halves);
}

std::string pairing_text(const graph::Graph& graph, const Sketch& drawn, const Cast& cast) {
  if (drawn.pairs.empty()) return capital(cast.loser) + " has no move.";
  return fmt::format(
      "{}Each move is answered by {}. Whenever a move takes away the answer to another move, its "
      "own "
      "answer takes away that other move. So {} always has an answer, and moves last.",
      drawn.kind == WinKind::split ? ignoring_text(graph, drawn, cast) : "", map_text(graph, drawn),
      cast.winner);
}

}  // namespace

Cast cast_of(Player winner, bool untinted, bool starts) {
  if (untinted)
    return starts ? Cast{"the first player", "the second player"}
                  : Cast{"the second player", "the first player"};
  return winner == Player::left ? Cast{"Left", "Right"} : Cast{"Right", "Left"};
}

std::string capital(std::string_view words) {
  std::string text(words);
  if (text[0] == 't') text[0] = 'T';
  return text;
}

std::string inside_text(const check::Win& win) {
  const std::size_t nodes = strategy_size(win);
  if (nodes == 0) return "a pairing";
  return "a strategy of " + base::counted(nodes, "position", "positions");
}

std::string table_text(std::span<const check::SegmentTable> tables, std::size_t index) {
  const check::SegmentTable& table = tables[index];
  std::string text = fmt::format(
      "{} lists {}", tables.size() == 1 ? "The table" : fmt::format("Table {}", index + 1),
      base::counted(table.entries.size(), "segment", "segments"));
  const char* joint = ", with switches of temperature";
  for (const std::int32_t heat : table.switches)
    text += fmt::format("{} {}", std::exchange(joint, ","), check::in_moves(heat).to_string());
  for (std::size_t rows = table.repeats.size(); rows > 0; --rows)
    if (const auto [from, period] = table.repeats[rows - 1]; period > 0)
      text += fmt::format("; runs of {} have period {} from {} columns on",
                          base::counted(rows, "row", "rows"), period, from);
  return text + ".";
}

std::string explain(std::span<const check::SegmentTable> tables) {
  std::string text =
      "Stones cut the board into segments, and the bounds on the walls of each follow from those "
      "on "
      "shorter ones.";
  for (std::size_t k = 0; k < tables.size(); ++k) text += " " + table_text(tables, k);
  return text;
}

std::string explain(const graph::MarkedGraph& board, Player starter, const check::Win& win,
                    base::Budget& budget) {
  const Sketch drawn = sketch(board, starter, win, budget);
  const bool untinted = game::Position(board).is_untinted();
  const Cast cast = cast_of(drawn.player, untinted, win.first_move.has_value());
  std::string text;
  if (win.first_move)
    text = fmt::format("{} starts at {}. ", capital(cast.winner),
                       base::printable(board.graph.name(*win.first_move)));
  else if (!untinted)
    text = fmt::format("Let {} start. ", cast.loser);
  if (win.segments) return text + explain(*win.segments);
  if (drawn.kind == WinKind::strategy)
    return text +
           fmt::format(
               "{} follows {}, found by search. It meets every move, and {}.", capital(cast.winner),
               inside_text(win),
               std::get<check::Strategy>(win.play).taxed.empty()
                   ? "each of its lines ends in a pairing, a count of stars or enough spare moves"
                   : "bounds each part of the board by itself, as if every move paid a tax");
  if (drawn.kind != WinKind::window) return text + pairing_text(board.graph, drawn, cast);
  return text + fmt::format(
                    "In two stretches of {} each, {} answers a move by {}. In the window of the "
                    "other {}, {} follows {}, which keeps every such answer legal.",
                    base::counted(drawn.pairs.size(), "vertex", "vertices"), cast.winner,
                    map_text(board.graph, drawn),
                    base::counted(drawn.window.size(), "vertex", "vertices"), cast.winner,
                    inside_text(win));
}

std::string explain(const check::BoardCertificate& certificate, base::Budget& budget) {
  std::string text;
  if (certificate.left_first)
    text = explain(*certificate.board, Player::left, *certificate.left_first, budget);
  if (certificate.right_first)
    text += (text.empty() ? "" : "\n") +
            explain(*certificate.board, Player::right, *certificate.right_first, budget);
  return text;
}

}  // namespace snortlab::prove
