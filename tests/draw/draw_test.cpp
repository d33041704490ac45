#include <gmock/gmock.h>

#include "draw/board.hpp"
#include "draw/thermograph.hpp"
#include "draw/writers.hpp"
#include "graph/syntax.hpp"

namespace snortlab::draw {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::Pair;
using testing::ThrowsMessage;

graph::MarkedGraph board(std::string_view syntax) {
  return graph::parse_board(syntax, base::unlimited());
}

Scene scene_of(const graph::MarkedGraph& marked, const Overlay& overlay = {},
               base::Budget& budget = base::unlimited(), const DrawOptions& options = {}) {
  return board_scene(Diagram(marked, overlay), Placement(marked, options, budget), options, budget);
}

std::string text_of(const graph::MarkedGraph& marked, const Overlay& overlay = {},
                    base::Budget& budget = base::unlimited()) {
  return board_text(marked, overlay, Layout::automatic, {.columns = 60, .colour = true}, budget);
}

template <class Kind>
std::vector<Kind> all(const Scene& scene) {
  std::vector<Kind> found;
  for (const Shape& shape : scene.shapes())
    if (const auto* one = std::get_if<Kind>(&shape)) found.push_back(*one);
  return found;
}

std::size_t occurrences(std::string_view text, std::string_view part) {
  std::size_t count = 0;
  for (auto at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1))
    ++count;
  return count;
}

TEST(Writers, ShowEveryVertexAndEdge) {
  for (const char* syntax : {"tri:30,3+R2", "grid:3,3", "queen:4,3", "petersen", "bipartite:2,3",
                             "path:4", "wheel:7", "complete:17", "edges:a-b,b-c,c-a,d"}) {
    SCOPED_TRACE(syntax);
    const graph::MarkedGraph marked = board(syntax);
    const std::size_t vertices = marked.graph.size();
    const Scene scene = scene_of(marked, {}, base::unlimited(), {.labels = Labels::all});
    const std::string svg = to_svg(scene);
    EXPECT_EQ(occurrences(svg, "<circle"), vertices);
    EXPECT_EQ(occurrences(svg, "<text"), vertices);
    EXPECT_EQ(occurrences(svg, "<path"), marked.graph.edge_count());
    EXPECT_EQ(occurrences(svg, "<g "), occurrences(svg, "</g>"));
    const std::string tikz = to_tikz(scene);
    EXPECT_EQ(occurrences(tikz, "\\path"), vertices + marked.graph.edge_count());
    EXPECT_EQ(occurrences(tikz, "\\node"), vertices);
    EXPECT_THAT(text_of(marked), HasSubstr("Key: o free"));
  }
}

TEST(Writers, KeepNamesAsText) {
  const Scene scene = scene_of(graph::MarkedGraph(graph::Graph({"<b>&\"", "α_1%", "中\x1b"}, {})));
  EXPECT_THAT(to_svg(scene), AllOf(HasSubstr("&lt;b&gt;&amp;&quot;"), HasSubstr("中\\x1b")));
  EXPECT_THAT(to_tikz(scene),
              AllOf(HasSubstr("$\\alpha$\\texttt{\\symbol{95}}1\\%"), HasSubstr("[U+4E2D]")));
}

TEST(Writers, DrawThermographs) {
  const Thermograph hot{
      .temperature = 2, .mean = 1, .left_wall = {{0, 3}, {2, 1}}, .right_wall = {{0, -1}, {2, 1}}};
  const Scene scene = thermograph_scene(hot, base::unlimited());
  EXPECT_THAT(to_svg(scene), AllOf(HasSubstr("temperature 2, mean 1"), HasSubstr(">−1<")));
  EXPECT_THAT(to_tikz(scene), HasSubstr("{$-$1}"));
  EXPECT_THAT(thermograph_text(hot, false, base::unlimited()),
              AllOf(HasSubstr("/ \\"), HasSubstr("Left wall: 3 at t = 0, 1 at t = 2")));
}

// pdflatex compiles the first, and runs out of memory on the others.
TEST(Tikz, KnowsWhatStrainsTex) {
  EXPECT_FALSE(strains_tex(scene_of(board("grid:60,60"))));
  EXPECT_TRUE(strains_tex(scene_of(board("grid:100,100"))));
  EXPECT_TRUE(
      strains_tex(scene_of(board("grid:70,70"), {}, base::unlimited(), {.labels = Labels::all})));
}

TEST(Strategy, EachLetterOfASumStandsUnderItsOwnStretch) {
  const graph::MarkedGraph marked = board("grid:3,1 + grid:3,1");
  const Placement placement(marked, {}, base::unlimited());
  std::vector<std::pair<std::string, double>> letters;
  for (const Label& label : all<Label>(scene_of(marked, {.parts = {{{0, 5}, {2, 3}}}})))
    if (label.italic) letters.emplace_back(label.text, label.at.x);
  const auto under = [&](const char* text, Vertex v) { return Pair(text, placement.spots[v].x); };
  EXPECT_THAT(letters, ElementsAre(under("A", 0), under("B", 2), under("B", 3), under("A", 5)));
}

TEST(Strategy, ALongBoardStandsUprightOnANarrowScreen) {
  for (const char* syntax : {"tri:15,3+R2+R3", "grid:12,2", "path:14", "tri:3,3"}) {
    const graph::MarkedGraph marked = board(syntax);
    const Diagram diagram(marked, {.first_move = 4, .answers = {{0, 8}}});
    const Placement placement(marked, {}, base::unlimited());
    const Scene narrow = narrow_board_scene(diagram, placement, {}, 200, base::unlimited());
    EXPECT_LE(narrow.frame().width(), 200) << syntax;
    EXPECT_EQ(narrow.shapes().size(), scene_of(marked, diagram.overlay).shapes().size()) << syntax;
  }
}

TEST(Strategy, AnAnswerGoesBothWaysOnlyIfTheOpponentCanPlayBoth) {
  graph::MarkedGraph marked = board("edges:a,b,c,d,e,f");
  marked.add(1, graph::left_tint);
  const Overlay pairing{.answers = {{0, 1}, {2, 3}, {4, 5}, {5, 2}}};
  EXPECT_THAT(text_of(marked, pairing), HasSubstr("Pairs: a->b c<->d f->c e->f\n"));
  EXPECT_THAT(
      to_svg(scene_of(marked, pairing)),
      AllOf(HasSubstr(">1′<"), HasSubstr("1 is answered at 1′"), HasSubstr("equal numbers")));

  const Overlay split{.parts = {{{1, 2}, {0, 3}}}, .answers = {{1, 0}, {2, 3}}};
  EXPECT_THAT(text_of(marked, split), HasSubstr("Pairs: a->b c<->d\n"));
  EXPECT_THAT(to_svg(scene_of(marked, split)), Not(HasSubstr("′")));
}

TEST(Strategy, TheKeyHasRoomForAWideFace) {
  // In ems, as DejaVu Serif sets them, rounded up.
  const std::map<std::string, double> widths{
      {"first move", 5.15}, {"ignored edge", 6.70}, {"equal numbers are paired", 13.30}};
  const Scene scene = scene_of(board("grid:5,2"), {.first_move = 4,
                                                   .ignored = {5},
                                                   .ignored_edges = {{0, 2}},
                                                   .parts = {{{0, 1}, {8, 9}}},
                                                   .has_window = true,
                                                   .frontier = {0},
                                                   .answers = {{0, 8}, {1, 9}}});
  std::size_t seen = 0;
  for (const Label& label : all<Label>(scene)) {
    if (!widths.contains(label.text)) continue;
    ++seen;
    const double end = label.at.x + widths.at(label.text) * label.size;
    EXPECT_LT(end, scene.frame().high.x) << label.text;
    for (const Circle& sample : all<Circle>(scene))
      if (sample.centre.y == label.at.y && sample.centre.x > label.at.x) {
        EXPECT_LT(end, sample.centre.x - sample.radius) << label.text;
      }
  }
  EXPECT_EQ(seen, widths.size());
}

TEST(Limits, StopScenesLayoutsAndText) {
  for (const char* syntax : {"tri:100,100", "complete:200"}) {
    SCOPED_TRACE(syntax);
    const graph::MarkedGraph marked = board(syntax);
    base::Budget cancelled({.cancelled = [] { return true; }});
    EXPECT_THROW(scene_of(marked, {}, cancelled), Cancelled);
    EXPECT_THROW(text_of(marked, {}, cancelled), Cancelled);
    base::Budget small({.memory_bytes = (16 << 20) + 100'000});
    const auto at_the_limit = ThrowsMessage<LimitReached>(HasSubstr("memory limit"));
    EXPECT_THAT([&] { scene_of(marked, {}, small); }, at_the_limit);
    EXPECT_THAT([&] { text_of(marked, {}, small); }, at_the_limit);
    EXPECT_EQ(small.memory_left(), 100'000U);
  }
}

TEST(Limits, StopWriters) {
  base::Budget budget;
  const Scene scene = scene_of(board("tri:9,9"), {}, budget);
  budget.reserve(budget.memory_left());
  EXPECT_THROW(to_svg(scene), LimitReached);
  EXPECT_THROW(to_tikz(scene), LimitReached);
}

TEST(Layout, PlacesAGraphThatIsOnNoLattice) {
  EXPECT_EQ(Placement(board("edges:a-b,c"), {}, base::unlimited()).spots.size(), 3U);
  // The hub is in the middle of an even rim.
  const std::vector<Spot> spots = Placement(board("wheel:6"), {}, base::unlimited()).spots;
  const double spoke = (spots[1] - spots[0]).length();
  for (std::size_t v = 1; v <= 6; ++v) {
    EXPECT_NEAR((spots[v] - spots[0]).length(), spoke, spoke / 20);
    EXPECT_NEAR((spots[v] - spots[v % 6 + 1]).length(), spoke, spoke / 20);
  }
}

}  // namespace
}  // namespace snortlab::draw
