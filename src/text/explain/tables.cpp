#include "explain/tables.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "check/segment_rule.hpp"
#include "check/sum_rule.hpp"
#include "columns/notation.hpp"
#include "explain/chart.hpp"
#include "explain/ends.hpp"
#include "follow/reason.hpp"

namespace snortlab::explain {
namespace {

graph::MarkedGraph board_of(const columns::Pattern& end) {
  std::vector<graph::Point> points;
  std::vector<std::string> names;
  for (int j = 0; j < end.height(); ++j)
    for (int i = 0; i < end.width(); ++i)
      if (end.points().has(i, j)) names.push_back(to_string(points.emplace_back(i + 1, j + 1)));
  const graph::Joining& joining =
      *std::array{&graph::grid, &graph::tri, &graph::king}[static_cast<int>(end.steps)];
  graph::MarkedGraph board(graph::Graph(names, joining.edges(points)));
  board.graph.place(joining.lattice, points);
  for (Vertex v = 0; v < points.size(); ++v) {
    if (!end.theirs.has(points[v].i - 1, points[v].j - 1)) board.add(v, graph::left_tint);
    if (!end.mine.has(points[v].i - 1, points[v].j - 1)) board.add(v, graph::right_tint);
  }
  return board;
}

std::vector<draw::Scene> pictures_of(std::span<const End> ends, base::Budget& budget) {
  std::vector<draw::Scene> pictures;
  for (const End& end : ends) {
    const graph::MarkedGraph board = board_of(end.pattern);
    for (draw::Scene& picture : Chart(board, budget).board_pictures({}, Labels::none)) {
      const draw::Box frame = picture.frame();
      std::string weight = end.weight.to_string();
      if (weight.starts_with('-')) weight.replace(0, 1, "−");
      picture.add(
          draw::Label{.at = {(frame.low.x + frame.high.x) / 2, frame.high.y + 4}, .text = weight});
      picture.page_width = 0.75 * picture.frame().width();
      pictures.push_back(std::move(picture));
    }
  }
  return pictures;
}

/// Side by side, with the first row on top as in the pictures.
void spell_ends(Page& page, std::span<const End> ends) {
  constexpr std::size_t room = 12;
  std::array<std::string, columns::most_rows + 1> lines;
  for (const End& end : ends) {
    const std::string text = columns::text_of({end.pattern});
    const std::vector<std::string_view> rows = base::split(base::words(text)[1], '/');
    const std::size_t width = std::max(room, rows[0].size() + 4);
    for (std::size_t j = 0; j < columns::most_rows; ++j)
      lines[j] += fmt::format("  {:{}}", j < rows.size() ? rows[j] : "", width - 2);
    lines.back() += fmt::format("  {:{}}", end.weight.to_string(), width - 2);
  }
  std::string text;
  for (const std::string& line : lines)
    if (const std::size_t last = line.find_last_not_of(' '); last != std::string::npos)
      text += line.substr(0, last + 1) + "\n";
  page.text_figure(text);
}

void write_ends(Page& page, const Ends& ends, int height, base::Budget& budget) {
  const std::string rows = base::counted(height, "row", "rows");
  std::string where = "below. Both may colour an o, only she an L, and only he an R";
  if (page.medium() == Medium::latex) {
    where =
        "in " +
        page.figure(
            pictures_of(ends.ends, budget),
            fmt::format(
                "The ends of long segments of {}, with their weights. Each is drawn as a left end, "
                "with the first untouched column. Her tints are blue.",
                rows));
  } else {
    constexpr std::size_t side_by_side = 5;
    for (std::size_t k = 0; k < ends.ends.size(); k += side_by_side)
      spell_ends(page,
                 std::span(ends.ends).subspan(k, std::min(side_by_side, ends.ends.size() - k)));
  }
  const auto [least, greatest] = ends.excess;
  page.paragraphs(fmt::format(
      "Play within a strip of {1} leaves {2}, shown {3}. Each has a *weight*, and the bound on the "
      "mean of a long segment is the sum of the weights of its two ends{0}.",
      least == 0 && greatest == 0 ? ""
                                  : fmt::format(", plus a correction from ${}$ to ${}$",
                                                least.to_string(), greatest.to_string()),
      rows, base::counted(ends.ends.size(), "end", "ends"), where));
}

}  // namespace

void write_idea_of_tables(Page& page, std::span<const check::SegmentTable> tables,
                          base::Budget& budget) {
  page.paragraphs(
      "#The idea.# Stones cut a thin strip into *segments*, each of which is untouched but for a "
      "few tints at its two ends. "
      "The walls of the thermograph of a sum can be bounded from those of its parts. So bounds for "
      "a long segment follow from those "
      "for shorter ones, and a computer can fill in a table of them. The table repeats, and a "
      "period that has lasted long enough lasts for ever.");
  for (int height = columns::tallest_run; height > 0; --height)
    for (const check::SegmentTable& table : tables)
      if (const Ends ends = ends_of(table, height); !ends.ends.empty()) {
        write_ends(page, ends, height, budget);
        break;
      }
}

std::string tables_text(std::span<const check::SegmentTable> tables) {
  std::string text;
  for (std::size_t k = 0; k < tables.size(); ++k) text += prove::table_text(tables, k) + " ";
  return text + fmt::format(
                    "The checker has verified that these segments pass, so by {} the bounds hold "
                    "for every length. "
                    "This step is a computation, and is too long to print.",
                    cite("7"));
}

std::string wall_text(std::span<const check::SegmentTable> tables, const columns::Layout& board) {
  std::pair<std::int64_t, std::int64_t> best{-1, 0};
  for (const check::SegmentTable& table : tables) {
    const check::TableIndex index(table);
    if (!std::ranges::all_of(board.parts,
                             [&](const auto& part) { return index.find(part) != nullptr; }))
      continue;
    check::SumOfParts sum(table.switches);
    for (const columns::Segment& part : board.parts)
      sum.add(table.bounds[index.find(part)->bounds]);
    for (const std::int64_t tax : sum.corners())
      if (const std::int64_t wall = sum.moving_first(0, tax) - tax + board.spare * check::one_move;
          wall > 0)
        best = std::max(best, {tax, wall});
  }
  if (best.first < 0) return {};
  return fmt::format("Left's wall is at least ${}$ at the tax ${}$",
                     check::in_moves(best.second).to_string(),
                     check::in_moves(best.first).to_string());
}

}  // namespace snortlab::explain
