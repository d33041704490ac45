// A file has one reading, or it is refused. Each test is one kind of file that could be taken for
// another graph.
#include "formats/cases.hpp"
#include "support/boards.hpp"

namespace snortlab::formats {
namespace {

const std::string unknown = "no plain edge list";

TEST(OneReading, APictureNamesItsLattice) {
  // The first is CGSuite's notation for a path.
  expect_offers({
      {".-.-.-.", "first line names the lattice", {}},
      {"L-.-.-R\n", "first line names the lattice", {}},
      {"..\n..\n", "first line names the lattice", {}},
      {"..#.\n", "must name its lattice", {}, "row.picture"},
  });
}

TEST(OneReading, ATriangularPictureSaysWhichWayUpItIs) {
  for (const char* const text : {"tri\n..\n.-\n", "tri\nl.\n..\n"})
    for (const char* const line : {"'# row 1 at the bottom'", "'# row 1 at the top'"})
      expect_refused({{text, line}});
  expect_refused({{"..\n.-\n", "two readings", "", "tri-picture"}});
  for (const char* const same : {"tri\n..-\n..-\n", "tri\n-.-\n...\n", "tri\n..-\n---\n-..\n"})
    EXPECT_NO_THROW(read(same)) << same;
}

TEST(OneReading, AFirstRowMayBeAHeader) {
  const std::string cause = "may be a header or a title";
  expect_offers({
      {"0,1\nAnn,Bob\nBob,Cy\n", cause, {{"edges", "0-1 Ann-Bob Bob-Cy"}}},
      {"0\t1\nx\ty\n", cause, {{"edges", "0-1 x-y"}}, "pandas.csv"},
      {"0,1\n5,6\n6,7\n", "may be pandas' header", {{"edges", "0-1 5-6 6-7"}}},
      {"Edge list\n1,2\n2,3\n", "a title has '# ' before it", {}},
      {"v,w\na,b\nb,c\n", cause, {{"edges", "a-b b-c v-w"}}},
      {"EndNodes_1,EndNodes_2\na,b\nb,c\n", cause, {{"edges", "EndNodes_1-EndNodes_2 a-b b-c"}}},
      {"V1;V2\na;b\nV1;V2\nb;c\n", cause, {{"edges", "V1-V2 a-b b-c"}}},
      {"n,outcome", cause, {{"edges", "n-outcome"}}},
      {"Friends\na b\nb c\n", cause, {{"edges", "Friends a-b b-c"}}, "g.edges"},
      {"Title: friends\na: b\nb: a\n", cause, {{"adjlist", "Title-friends a-b"}}},
      {"Graph 1\n1 2\n2 3\n", "may be a title", {{"edges", "1-2 1-Graph 2-3"}}},
  });
  expect_read({{"# v,w\na,b\nb,c\n", "a-b b-c"}});
}

TEST(OneReading, WordsAboveNumbersAreAnEdgeOnlyUnderTheComment) {
  for (const char* const format : {"", "edges", "csv"})
    expect_refused({{"u,v\n1,2\n2,3\n", "begin with the line '# source target'", "", format}});
  expect_read({{"# source target\nu,v\n1,2\n2,3\n", "1-2 2-3 u-v"}});
}

TEST(OneReading, AKnownHeaderMayBeAnEdge) {
  expect_refused({
      {"source a\na target\nsource target\n", "may be a header or an edge"},
      {"a,b\nfrom,to\nb,c\n", "line 1: 'a,b' may be a title"},
  });
  expect_read(
      {{"from,to\n\"to\",b\n", "b-to"}, {"# source target\nfrom to\nto b\n", "b-to from-to"}});
}

TEST(OneReading, RowLabelsAreNoVertices) {
  const std::string label = "may begin with a row label";
  expect_offers({
      {"\"from\" \"to\"\n\"1\" 5 6\n\"2\" 6 7\n", "does not have the header's columns", {}},
      {"source target\n0 5 6\n1 6 7\n", "does not have the header's columns", {}},
      {"from\tto\tweight\n1\t5\t6\t2\n", "does not have the header's columns", {}},
      {"0,5,6\n1,6,7\n", label, {{"edges", "0-5 1-6"}}},
      {"\"1\" 2 3\n\"2\" 3 4\n", label, {{"edges", "1-2 2-3"}}},
      {"0,a,b\n1,b,c\n", unknown, {}},
  });
  expect_read({{"row source target\n0 5 6\n1 6 7\n", "5-6 6-7"}});
}

TEST(OneReading, ACountMustAgree) {
  expect_offers({
      {"# Nodes: 5 Edges: 3\n0 1\n1 2\n2 3\n", "counts 5 vertices, but the list has 4", {}},
      {"% a path on 1,000 vertices\n0 1\n", "counts 1000 vertices, but the list has 2", {}},
      {"# 3 nodes, 3 edges\n0 1\n1 2\n", "counts 3 edges, but the list has 2", {}, "g.edges"},
      {"n = 4\nsource,target\na,b\n", "counts 4 vertices, but the list has 2", {}},
      {"N=3\n1: 2 0\n2: 1 3 0\n3: 2 0\n", "counts 3 vertices, but the list has 4", {}},
  });
  expect_read({
      {"# Nodes: 3 Edges: 4\n1 2\n2 1\n2 3\n3 2\n", "1-2 2-3"},
      {"# vertices 1 to 3, and nodes 7-9 are left out\n1 2\n2 3\n", "1-2 2-3"},
  });
}

TEST(OneReading, AFirstRowMayCount) {
  const std::string cause = "may count the vertices and edges";
  expect_offers({
      {"4 2\n1 2\n2 3\n", cause, {{"edges", "1-2 2-3 2-4"}, {"counted-edges", "1-2 2-3 4"}}},
      {"4 1\n0 2\n2 0\n", cause, {{"edges", "0-2 1-4"}, {"counted-edges", "0-2 1 3"}}, "g.el"},
      {"3\n0 1\n", cause, {{"edges", "0-1 3"}, {"counted-edges", "0-1 2"}}, "g.edges"},
      {"%%MatrixMarket matrix\n4 3 1\n1 2 1\n", cause, {{"edges", "1-2 3-4"}}},
  });
}

TEST(OneReading, MetisIsRefused) {
  expect_offers({
      {"4 2\n2\n1 3\n2\n\n", unknown, {}},
      {"4 3\n2 3 4\n1\n1\n1\n", unknown, {}},
  });
}

TEST(OneReading, TheEndsAreTheFirstTwoCells) {
  const std::string weight = "may have its weight before an end";
  expect_offers({
      {"(0, 1) 1\n(1, 0) 1\n(1, 2) 1\n(2, 1) 1\n", unknown, {}},
      {"  (0, 1)\t1.0\n  (1, 0)\t1.0\n", unknown, {}},
      {"1 \\[UndirectedEdge] 2", unknown, {}},
      {"1 \\[DirectedEdge] 2\n2 \\[DirectedEdge] 3\n", unknown, {}},
      {"e 1 2\ne 2 3\n", unknown, {}},
      {"1 knows 2\n2 knows 3\n", unknown, {}},
      {"1 0.5 2\n2 0.7 3\n", weight, {{"edges", "0.5-1 0.7-2"}}},
      {"0.5,1,2\n0.7,2,3\n", weight, {{"edges", "0.5-1 0.7-2"}}},
      {"0\t1,2\n1\t0\n2\t0\n", unknown, {}},
      {"a,\"b c\"\nb,a\nc,a\n", "several vertices", {{"edges", "a-b a-b c a-c"}}},
  });
  expect_read({{"source weight target\n1 0.5 2\n2 0.7 3\n", "1-2 2-3"}});
}

TEST(OneReading, ATotalIsNoVertex) {
  expect_offers({
      {"source,target,weight\na,b,5\nb,c,7\nTotal,,12\n", "line 4: 'Total,,12' lacks an end", {}},
      {"from;to;km\n1;2;5\n;;5\n", "line 3: ';;5' lacks an end", {}},
      {"from,to\n1,2\n2,3\nSum,2\n",
       "line 4: 'Sum,2' may be a total",
       {{"edges", "1-2 2-3 2-Sum"}}},
      {"source,target\nAnn,1\nTotal,1\n", "may be a total", {{"edges", "1-Ann 1-Total"}}},
      {"source,target\na,b\nAs of May,\n", "line 3", {{"edges", "As of May a-b"}}},
      {"a b\nb c\nTotal 2\n", "line 3", {{"edges", "2-Total a-b b-c"}}},
      {"1: 2\n2: 1\nEdges: 1\n", "line 3", {{"adjlist", "1-2 1-Edges"}}},
  });
}

TEST(OneReading, ACommentMayBeARow) {
  expect_offers({
      {"source,target\na,b\n#c,b\n", "line 3: '#c,b' may be an edge", {{"edges", "a-b"}}},
      {"%a b\nb c\nc d\n", "line 1: '%a b' may be an edge", {{"edges", "b-c c-d"}}},
  });
  expect_read(
      {{"source,target\na,b\n\"#c\",b\n", "#c-b a-b"}, {"#my note\n1 2\n#the end\n", "1-2"}});
}

TEST(OneReading, ALoneNameNeedsANamedFormat) {
  const std::string cause = "and no isolated vertex";
  expect_offers({
      {"1 2\n3\n", cause, {{"edges", "1-2 3"}}},
      {"from,to\na,b\nc,\n", cause, {{"edges", "a-b c"}}},
      {"source,target\na,b\nb,\n", cause, {{"edges", "a-b"}}},
      {"1-2\n2-3\n", "several names", {{"edges", "1-2 2-3"}, {"pairs", "1-2 2-3"}}, "g.edges"},
  });
}

TEST(OneReading, NamesMayBeSpelledInTwoWays) {
  expect_offers({
      {"Ann Bob\nbob Cy\n", "may mean 'Bob' by 'bob'", {{"edges", "Ann-Bob Cy-bob"}}},
      {"1,2\n2.0,3\n", "may mean '2' by '2.0'", {{"edges", "1-2 2.0-3"}}},
      {"from,to\na,b\nb.,c\n", "may mean 'b' by 'b.'", {{"edges", "a-b b.-c"}}},
      {"a,b\n\uFF42,a\n", "may mean", {{"edges", "a-b a-\uFF42"}}},
      {"a,Zo\u00EB\nZoe\u0308,a\n", "accents", {{"edges", "Zoe\u0308-a Zo\u00EB-a"}}},
      {"a,b\nb,NA\n", "missing value", {{"edges", "NA-b a-b"}}},
  });
  expect_read({{"Ann Bob\nbob Cy\n", "Ann-Bob Cy-bob", "may mean 'Bob' by 'bob'", "", "g.edges"}});
}

TEST(OneReading, TwoFormatsMayFit) {
  expect_offers({
      {"0 1 0\n1 0 1\n0 1 0\n", "two different graphs", {{"matrix", "1-2 2-3"}, {"edges", "0-1"}}},
      {"a:b c\nd:b c\n",
       "two different graphs",
       {{"adjlist", "a-b a-c b-d c-d"}, {"edges", "a:b-c c-d:b"}}},
      {"3 1\n0 1\n1 0\n", "two different graphs", {{"matrix", "1-3"}, {"edges", "0-1 1-3"}}},
      {"1-2 2-3", "may be a header", {{"edges", "1-2-2-3"}, {"pairs", "1-2 2-3"}}},
      {"1: 2\n2: 1\n1: 3\n", "may begin a new graph", {{"adjlist", "1-2 1-3"}}},
      {"Bg,N\nBw,N\n", "may begin with a whole graph", {{"edges", "Bg-N Bw-N"}}},
  });
}

TEST(OneReading, OnlyCheckedAdviceIsGiven) {
  expect_offers({
      {"a pp b\nb pp c\n", unknown, {}},
      {"Graph 1, order 5.\n5 4\n0 1  1 2  2 3  3 4\n", unknown, {}},
      {"a,likes,b\nb,likes,c\n", unknown, {}},
      {"0 7  0 8  1 7\n0 6  0 8  1 7\n", unknown, {}},
      {"0 1 2\n1 2\n2\n", unknown, {{"adjlist", "0-1 0-2 1-2"}}},
  });
}

TEST(OneReading, OtherFormatsAreRefusedWithoutBeingKnown) {
  for (const char* const text : {
           "1 A\n2 B\n3 C\n#\n1 2\n2 3\n",
           "Creator \"igraph\"\nVersion 1\ngraph\n[\nnode\n[\nid 0\n]\n]\n",
           "# by hand\ngraph [\n  node [ id 0 ]\n]\n",
           "*Vertices 3\n1 \"a\"\n2 \"b\"\n3 \"c\"\n*Edges\n1 2\n",
           "*Vertices 3\n*Edges 2\n1 2\n2 3\n",
           "%%MatrixMarket matrix coordinate pattern symmetric\n3 3 2\n2 1\n3 2\n",
           "nodedef>name VARCHAR\na\nb\nedgedef>node1 VARCHAR,node2 VARCHAR\na,b\n",
           "dl n=3\nformat=edgelist1\ndata:\n1 2\n2 3\n",
           "# a\nb\nc\n# b\nc\n",
           ";n4g1;2;3.",
           "n=4 g\n0: 1 3;\n1: 2;\n2: 3.\n",
           "[ [ 2 ], [ 1, 3 ], [ 2 ] ]",
           ">>planar_code<<\x03\x02\x03",
           "nodes:\n- a\n- b\nedges:\n- [a, b]\n",
           "vertices: 1 2 3\nedges: 1-2 2-3\n",
           "Graph([(0, 1), (1, 2)])",
           "source=1 target=2\nsource=1 target=3\n",
           "graph TD\nA-->B\nB-->C\n",
           "begin {\nnode a\nnode b\n}\n",
           "vertices,edges\n3,2\n4,3\n",
           "n  outcome\n1  N\n2  N\n",
           "1: Bg\n2: Bw\n",
           "['Bg', 'Bw']",
           "Bg Bw",
           "0,1 1,2",
           "a b, b c",
       })
    expect_refused({{text, ""}});
  expect_refused({{"Graph([(0, 1)])", "networkx by write_graph6"}});
}

TEST(OneReading, EveryOptionThatIsOfferedForRandomTextWorks) {
  const std::vector<std::string> names{"0",      "1",  "0",   "1",      "2",     "3",      "a",
                                       "b",      "B",  "0.5", "(0,1)",  "\"a\"", "source", "target",
                                       "graph6", "Bg", "tri", "p edge", "e",     "..",     "[",
                                       "]",      "#",  "\"",  ""};
  const std::vector<std::string> gaps{" ", " ", ",", ",", "\t", ";", ": ", ":", "-", "  ", ""};
  testing::Random random(4);
  const auto pick = [&](const auto& list) {
    return list[testing::below(random, static_cast<int>(list.size()))];
  };
  int offers = 0;
  for (int trial = 0; trial < 20'000 && !HasFailure(); ++trial) {
    std::string text;
    const std::string gap = pick(gaps);
    const auto some = std::span(names).first(trial % 2 == 0 ? 9 : names.size());
    for (int row = testing::below(random, 4); row >= 0; --row)
      for (int cell = testing::below(random, 3); cell >= 0; --cell)
        text += pick(some) + (cell == 0 ? "\n" : trial % 3 == 0 ? pick(gaps) : gap);
    SCOPED_TRACE(text);
    try {
      read(text, trial % 5 == 0 ? pick(format_names()) : "", {}, 64);
    } catch (const InputError& error) {
      const std::string message = error.what();
      for (const std::string& format : format_names()) {
        if (message.find("--input-format " + format) == none) continue;
        ++offers;
        EXPECT_THAT(message, ::testing::HasSubstr(option_for(read(text, format, {}, 64))));
      }
    }
  }
  EXPECT_GT(offers, 500);
}

}  // namespace
}  // namespace snortlab::formats
