#include "explain/tables.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "columns/notation.hpp"
#include "explain/chart.hpp"
#include "explain/ends.hpp"
#include "follow/reason.hpp"

namespace snortlab::explain {
namespace {

// docs/mathematics/segments.md has the same mathematics for the checker.
constexpr std::string_view lemma = R"(
#Walls.# For a tax $t ≥ 0$, write $L(G,t)$ and $R(G,t)$ for the walls of the thermograph of $G$, in her favour: its stops when
it is cooled by $t$. She wins moving first if $L(G,0) > 0$, and moving second if $R(G,0) > 0$. We use three standard facts. A wall
moves towards the mean as $t$ grows, and no faster than $t$. The walls of a sum obey $R(A+B,t) ≥ R(A,t) + R(B,t)$ and
$L(A+B,t) ≥ L(A,t) + R(B,t)$. And $R(G,t)$ is at least $v$ if the mean is, and each move of his leaves a position $S$ with
$L(S,t) + t ≥ v$; the mean is at least $v$ if besides she has a move to some $S$ with $R(S,t) − t ≥ v$. Upper bounds are lower
bounds for the position with its colours swapped.

#Segments.# Stones cut a strip into pieces, which we call *segments*. A *run* of a segment is a stretch of three or more equal,
untinted columns, and a long segment is mostly one run between two small *ends*. A *table* lists segments with lower bounds on their walls and means.
It may also bound a segment plus some *switches* ${x | −x}$. A switch is its own negative, so one may be added to each of
two parts of a sum, where it cancels their heat. A table with the *threshold* $F$ and the *period* $p$ gives a run of $F + p$ or more
columns the bounds of one that is shorter by a multiple of $p$.

A segment *passes* if each of its bounds follows by the three facts from the table's bounds on the parts that its moves leave. If a stone of his
does not cut the strip, she may cut it by a move within two columns of that stone, or by giving up one or two options within three.

#Segment lemma.# If all the segments of a table pass whose runs have at most $2(F + p) + 6$ columns, then its bounds hold for runs of any length.

*Proof.* Let a run be longer than that, and let him move. On one side of his move, $F + p$ consecutive columns of the run lie more than three columns
from it. Take $p$ of them out. By induction on the length the shorter segment passes, so she has a reply in it. The move and the reply leave $F$ of those columns untouched, in one run of one part.
Putting the $p$ columns back only lengthens that run, and changes none of its bounds. So the same reply serves in the longer segment, and so
does her own move. Hence every segment passes, and its bounds hold by induction on the number of options.∎
)";

constexpr std::size_t ends_in_a_figure = 5;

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

void draw_ends(Page& page, std::span<const End> ends, base::Budget& budget) {
  std::vector<draw::Scene> pictures;
  std::vector<std::string> weights;
  for (const End& end : ends) {
    const graph::MarkedGraph board = board_of(end.pattern);
    std::ranges::move(Chart(board, nullptr, budget).board_pictures({}),
                      std::back_inserter(pictures));
    weights.push_back("$" + end.weight.to_string() + "$");
  }
  page.figure(pictures,
              (ends.size() == 1 ? "The weight is " : "From left to right, the weights are ") +
                  listed(weights) + ".",
              false);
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
  page.lines(text);
}

void write_ends(Page& page, const Ends& ends, int height, base::Budget& budget) {
  const auto [least, greatest] = ends.excess;
  const bool is_latex = page.medium() == Medium::latex;
  page.paragraphs(fmt::format(
      "Its long segments of {} have {}, each shown as a left end with the first column of its "
      "run{}. "
      "The bound on the mean of such a segment is the sum of the *weights* of its two ends{}.",
      base::counted(height, "row", "rows"), base::counted(ends.ends.size(), "end", "ends"),
      is_latex
          ? ", and with her tints in blue"
          : ", and with its weight below it. Both may colour an o, only she an L, and only he an R",
      least == 0 && greatest == 0
          ? ""
          : fmt::format(", plus from ${}$ to ${}$ according to the ends and the length",
                        least.to_string(), greatest.to_string())));
  for (std::span rest(ends.ends); !rest.empty();) {
    const std::span some = rest.first(std::min(ends_in_a_figure, rest.size()));
    rest = rest.subspan(some.size());
    is_latex ? draw_ends(page, some, budget) : spell_ends(page, some);
  }
}

}  // namespace

void write_segment_lemma(Page& page) { page.paragraphs(lemma); }

void write_tables(Page& page, std::span<const check::SegmentTable> tables, base::Budget& budget) {
  for (std::size_t k = 0; k < tables.size(); ++k) {
    page.paragraphs(prove::table_text(tables, k) + " The checker has verified that they pass.");
    for (int height = columns::most_rows; height > 0; --height)
      if (const Ends ends = ends_of(tables[k], height); !ends.ends.empty())
        write_ends(page, ends, height, budget);
  }
}

}  // namespace snortlab::explain
