#include <fmt/core.h>
#include <gtest/gtest.h>

#include <set>

#include "formats/read.hpp"

namespace snortlab::formats {
namespace {

using namespace std::string_literals;

/// Edges, isolated vertices and marks, sorted: "a-b c c:left".
std::string summary(const graph::MarkedGraph& board) {
  std::set<std::string> parts;
  const graph::Graph& graph = board.graph;
  for (const auto& [u, v] : graph.edges())
    parts.insert(std::min(graph.name(u), graph.name(v)) + "-" +
                 std::max(graph.name(u), graph.name(v)));
  for (Vertex v = 0; v < graph.size(); ++v) {
    if (graph.neighbours(v).empty()) parts.insert(graph.name(v));
    if (const auto tint = tint_attribute(board.marks[v]); !tint.empty())
      parts.insert(graph.name(v) + ":tint=" + std::string(tint));
    if (const auto stone = stone_attribute(board.marks[v]); !stone.empty())
      parts.insert(graph.name(v) + ":stone=" + std::string(stone));
  }
  std::string text;
  for (const std::string& part : parts) text += (text.empty() ? "" : " ") + part;
  return text;
}

struct Case {
  std::string text;
  /// The summary; or for a refusal, a part of the message.
  std::string expected;
  /// A part of the first warning. Without it there must be none.
  std::string warning = {};
  std::string format = {};
  std::string path = {};
};

void expect_read(const std::vector<Case>& cases) {
  for (const Case& one : cases) {
    SCOPED_TRACE(one.text);
    try {
      const Reading reading = read(one.text, one.format, one.path);
      EXPECT_EQ(summary(reading.board), one.expected);
      const std::string warning = reading.warnings.empty() ? "" : reading.warnings[0];
      EXPECT_TRUE(one.warning.empty() ? warning.empty() : warning.find(one.warning) != warning.npos)
          << warning;
    } catch (const InputError& error) {
      ADD_FAILURE() << error.what();
    }
  }
}

void expect_refused(const std::vector<Case>& cases) {
  for (const Case& one : cases) {
    SCOPED_TRACE(one.text.substr(0, 200));
    try {
      ADD_FAILURE() << "read as "
                    << summary(read(one.text, one.format, one.path, 3 + one.text.size() / 9).board);
    } catch (const InputError& error) {
      EXPECT_NE(std::string(error.what()).find(one.expected), std::string::npos) << error.what();
    }
  }
}

std::string wide(std::u16string_view text, bool big_endian) {
  std::string bytes;
  for (const char16_t unit : text)
    for (const int shift : {big_endian ? 8 : 0, big_endian ? 0 : 8})
      bytes += static_cast<char>(unit >> shift);
  return bytes;
}

std::string repeated(std::string_view text, int count) {
  std::string result;
  while (count-- > 0) result += text;
  return result;
}

const std::string path3 = "1-2 2-3";

TEST(Reading, Graph6AndSparse6) {
  expect_read({
      {">>graph6<<Bg\n", "0-1 1-2"},
      {">>graph6<<\nBg\n", "0-1 1-2"},
      {"\uFEFF\r\nBg\r\n\r\n", "0-1 1-2"},
      {"# a path\n  Bg  ", "0-1 1-2"},
      {wide(u"\uFEFFBg\r\n", false), "0-1 1-2"},
      {"?", ""},
      {"@", "0"},
      {":An", "0-1"},
      {">>sparse6<<:An\n", "0-1"},
  });
  expect_refused({
      {"B!", "line 1: graph6 'B!' has the byte '!'"},
      {"\nD?\n", "line 2: graph6 'D?' is truncated"},
      {"D?\nD?\n", "truncated"},
      {":", "no vertex count"},
      {"~~~~~~~~", "limit"},
      {"Bg\nBw\n", "census"},
      {"Bg\n1 2\n", "line 2"},
      {"&B?o", "digraph6"},
      {"1 2\n", "graph6", "", "", "edges.g6"},
      {"", "no graph"},
      {"# nothing\n", "no graph"},
  });
}

TEST(Reading, EdgeListsAsPeopleSaveThem) {
  expect_read({
      {"1 2\n2 3\n", path3},
      {"0 1\n1 2", "0-1 1-2"},
      {"1\t2\r2\t3\r", path3},
      {"1\t2\n2 3\n", path3},
      {"1, 2\r\n2, 3\r\n,\r\n", path3},
      {"sep=;\n1;2;;\n2;3;;\n", path3},
      {"1|2\n2|3\n", path3},
      {"\"1\",\"2\"\n\"2\",\"3\"\n", path3},
      {"1 -- 2\n2 -- 3\n", path3},
      {"# note\n1 2 # first\n% note\n2\u00A03\n\x1A", path3},
      {"1 2\n2 1\n2 3\n3 2\n", path3},
      {"1 2 {}\n2 3 {'weight': 2, 'a': 1}\n", path3},
      {"1 2 0.5\n2 3 7\n", path3, "weight"},
      {"1 2 0,5\n2 3 1,5\n", path3, "weight"},
      {"1;2;0,5\n2;3;1,5\n", path3, "weight"},
      {"source,target\n1,2\n2,3\n", path3},
      {"FROM;TO\n1;2\nFROM;TO\n2;3\n", path3},
      {",Weight,Target,Source\n0,9,2,1\n1,9,3,2\n", path3},
      {",,source,target\n,,1,2\n,,2,3\n", path3},
      {"Roads, as of May\nmade by me\n\nsource,target\n1,2\n2,3\n", path3, "title"},
      {"My graph\n1 2\n2 3\n", path3, "line 1: 'My graph' is passed over"},
      {"Path on 3 vertices\n1,2\n2,3\n", path3, "title"},
      {"u,v\n1,2\n2,3\n", path3, "title"},
      {wide(u"\uFEFF1 2\r\n2 3\r\n", false), path3},
      {wide(u"\uFEFF1 2\n2 3\n", true), path3},
      {wide(u"1 2\n2 \U0001F600\n\U0001F600 4", false), "1-2 2-\U0001F600 4-\U0001F600"},
      {"\xFF\xFE\0\0a\0\0\0 \0\0\0b\0\0\0"s, "a-b"},
      {"Zo\xEB Al\n", "Al-Zoë", "Windows-1252"},
      {"1 -> 2\n2 -> 3\n", path3, "directed"},
      {"(0, 0) (0, 1) {}\n", "(0, 0)-(0, 1)"},
      {"New York,Boston\nBoston,\"A, \"\"B\"\"\"\n", "A, \"B\"-Boston Boston-New York"},
      {"source,target\n'=1+1,b\n", "=1+1-b"},
      {"node1 node2\nnode2 node3\n", "node1-node2 node2-node3"},
      {"1 2\n3\n", "1-2 3", "stands alone"},
      {"a\nb\n", "a b", "", "edges"},
      {"a b\nB a\n", "B-a a-b", "'b' and 'B' are read as different"},
      {"1,2\n2.0,3\n", "1-2 2.0-3", "'2' and '2.0' are read as different"},
      {"My graph\na b\nb c\n", "My-graph a-b b-c", "put # before it"},
      {"0 1\n1 0\n", "0-1"},
      {"```csv\nfrom,to\n1,2\n2,3\n```\n", path3},
      {"a,b\nb,NA\n", "NA-b a-b", "missing value"},
  });
}

TEST(Reading, DoubtfulEdgeListsAreRefused) {
  expect_refused({
      {"1 2\n2 2\n", "line 2: a loop at vertex '2'"},
      {"#N/A,2\n2,3\n3,4\n", "line 1: '#N/A", "", "edges"},
      {"0 1\n1 {}\n1 0\n", "line 2: '{}' is an edge's attributes", "", "edges"},
      {"0 1\n1 {}\n1 0\n", "multi-line", "", "adjlist"},
      {"12\n23\n", "no line has two names"},
      {"1 2\n2 3\n3,4\n", "line 3: '3,4' is not separated as the other lines are"},
      {"a b c\nb c d\n", "--input-format adjlist"},
      {"0 1 2\n1 2\n2\n", "--input-format adjlist"},
      {"5 7  5 8  2 7\n", "has 6 entries"},
      {"Graph 1\n1 2\n2 3\n", "may be a title"},
      {"My graph\nMade today\n1 2\n2 3\n", "may be a title"},
      {"My graph\na,b\nb,c\n", "may be a title"},
      {"from,to\n1,2\n2,3\nTotal,2\n", "line 4: 'Total,2' may be a footer"},
      {"source a\na target\nsource target\n", "may be a header or an edge"},
      {"1,2\n,3\n", "line 2: the first end of an edge is missing"},
      {"\"a b\n", "quoted name"},
      {"1 2\n2\0003\n"s, "zero byte"},
      {"\xFF\xFE\x31", "UTF-16"},
      {"PK\x03\x04", "spreadsheet", "", "", "book.xlsx"},
      {"%%MatrixMarket matrix\n3 4 1\n1 2 1\n", "Matrix Market"},
      {"a " + repeated("b", 1001), "limit of 1000 bytes"},
  });
}

TEST(Reading, TwoReadingsAreBothNamed) {
  expect_refused({
      {"0 1 0\n1 0 1\n0 1 0\n",
       "3 vertices and 2 edges with --input-format matrix, or 2 vertices and 1 edge with "
       "--input-format edges"},
      {"4 2\n1 2\n2 3\n", "--input-format counted-edges"},
      {"..\n..\n", "5 edges with --input-format tri-picture, or 4 vertices and 4 edges with"},
      {"a:b c\n", "two different graphs"},
  });
  expect_read({
      {"0 1 0\n1 0 1\n0 1 0\n", path3, "", "matrix"},
      {"4 2\n1 2\n2 3\n", "1-2 2-3 4", "", "counted-edges"},
      {"4 2\n1 2\n2 3\n", "1-2 2-3 2-4", "", "edges"},
      {"..\n.-\n", "(1,1)-(1,2) (1,2)-(2,2)", "row 1", "grid-picture"},
  });
}

TEST(Reading, NamesThatMayBeEdges) {
  const std::string both =
      "2 vertices and 1 edge with --input-format edges, or 3 vertices and 2 edges with "
      "--input-format pairs";
  for (const char* const text :
       {"1-2,2-3", "1-2 2-3", "(1, 2), (2, 3)", "{1,2},{2,3}", "[ 1, 2 ], [ 2, 3 ]", "1–2,2–3",
        "edge(1,2). edge(2,3).", "1 – 2, 2 – 3"}) {
    expect_refused({{text, both}});
    expect_read({{text, path3, "", "pairs"}});
  }
  expect_refused({
      {"A-B, B-C", both},
      {"{1 <-> 2, 2 <-> 3}", "3 vertices and 2 edges with --input-format pairs"},
      {"0,1 1,2", "or as an edge"},
      {"a b, b c", "or as an edge"},
      {"0\t1,2\n1\t0\n2\t0\n", "or as several neighbours"},
      {"Ann-Bob, Bob-Cy\nCy-Di, Di-Ed\n", "--input-format pairs"},
      {"1-2-3\n3-4\n", "4 vertices and 3 edges with --input-format pairs"},
      {"(0, 1), (1, 2), (2, 3)", "4 vertices and 3 edges with --input-format pairs"},
      {"1-2 5\n2-3 7\n", "--input-format pairs"},
      {"[[0, 1], [1, 2]]", "no list of neighbours"},
  });
  expect_read({
      {"1-2-3\n3-4\n", "1-2 2-3 3-4", "", "pairs"},
      {"1-2 2-3", "1-2-2-3", "", "edges"},
      {"New-York Los-Angeles\nLos-Angeles San-Diego\n",
       "Los-Angeles-New-York Los-Angeles-San-Diego"},
      {"v-1 v-2\nv-2 v-3\n", "v-1-v-2 v-2-v-3"},
      {"Jean-Luc Mary-Ann\n", "Jean-Luc-Mary-Ann", "as an edge, it gives 4 vertices"},
      {"(0, 1) (0, 2)\n(0, 2) (1, 2)\n", "(0, 1)-(0, 2) (0, 2)-(1, 2)", "read as one vertex"},
      {"New-York -- San-Diego\n", "New-York-San-Diego"},
      {"1,1 1,2\n", "1,1-1,2"},
      {"New York,New Jersey\n", "New Jersey-New York"},
      {"1 -2\n-2 3\n", "-2-1 -2-3"},
  });
}

TEST(Reading, EdgesAsPythonPrintsThem) {
  expect_read({
      {"[(1, 2), (2, 3)]", path3},
      {"[(1, 2, None), (2, 3, None)]", path3},
      {"[(1, 2, {'weight': 2, 'a': 1}),\n (2, 3, {})]\n", path3},
      {"{('a b', 'c'), ('c', \"d'\")}", "a b-c c-d'"},
      {"[((0, 0), (0, 1))]", "(0, 0)-(0, 1)"},
      {"[(1, 2, 0.5), (2, 3, 2)]", path3, "weight"},
  });
  expect_refused({
      {"[(0, 1), (1, 2)", "does not begin with an edge"},
      {"[(0, 1)]\n[(1, 2)]\n", "does not begin with an edge"},
      {"[(0, 1, 2, 3)]", "does not begin with an edge"},
  });
}

TEST(Reading, ListsOfGraphsAreNotOneGraph) {
  expect_refused({
      {"1: 2\n2: 1 3\n3: 2\n\n1: 2 3\n2: 1 3\n3: 1 2\n", "more than one graph"},
      {"Graph 1, order 2.\n0 : 1;\n1 : 0;\n\nGraph 2, order 2.\n0 : ;\n1 : ;\n",
       "more than one graph"},
      {"graph6,outcome\nBg,N\nBw,N\n", "more than one graph"},
      {"graph6  outcome\nBg      N\nBw      N\n", "more than one graph"},
      {"cycle:4\ncycle:6\n", "more than one graph"},
      {"# two\npetersen\ntri:5,3+R2 + path:1\n", "more than one graph"},
      {"vertices,edges\n3,2\n4,3\n", "without the field graph6 or board"},
      {"n  outcome\n1  N\n2  N\n", "without the field graph6 or board"},
      {"1: Bg\n2: Bw\n", "as graphs in graph6"},
      {"Bg Bw", "--input-format edges"},
      {"Bg, Bw", "as graphs in graph6"},
      {"Bg,N\nBw,N\n", "as graphs in graph6"},
      {"['Bg', 'Bw']", "as graphs in graph6"},
      {"path,D?{\nstar,DQc\n", "as graphs in graph6"},
      {"cycle:4 cycle:6", "as graphs in the board syntax"},
      {"grid:0,4", "line 1"},
  });
  expect_read({
      {"path:3\n", path3},
      {"grid:2,1", "(1,1)-(2,1)", "", "", "board.txt"},
      {"outcome;Board\r\nN;path:3\r\n", path3, "", "", "rows.csv"},
      {"graph6,outcome\n'@,N\n", "0"},
      {"1: 2\n\n2: 1 3\n\n3: 2\n", path3},
      {"#-\n# GMT Thu Jan  1 00:00:00 2026\n# \n1 2\n2 3\n3\n", path3, "", "", "g.adjlist"},
      {"1: 2\n2: 1 3\n2: 1 3\n", path3, "second list"},
      {"king: queen\nqueen: king rook\n", "king-queen queen-rook"},
      {"path:1 path:2\npath:2 path:3\n", "path:1-path:2 path:2-path:3"},
      {"Bo Cy\nCy Ca\n", "Bo-Cy Ca-Cy"},
      {"Houston,Dallas\nHamburg,Dallas\n", "Dallas-Hamburg Dallas-Houston"},
      {"edges\n1 2\n2 3\n", path3, "title"},
      {"gird: 4", "4-gird", "a vertex and its neighbours"},
      {"IheA@ GUAo", "GUAo-IheA@", "is read as one edge"},
      {"Ihe @GUAo", "@GUAo-Ihe", "is read as one edge"},
  });
}

TEST(Reading, OtherNotationsAreRefusedWithAWayOn) {
  expect_refused({
      {"0:1:2:\n1:2:\n2:\n", "looks like several names", "", "", "g.adjlist"},
      {"#-\n# GMT Thu Jan  1 00:00:00 2026\n# \nNew York Ely\nEly\n", "'York' has no line", "", "",
       "g.adjlist"},
      {"0/1/2\n1/2\n2\n", "looks like several names", "", "", "g.adjlist"},
      {"1 2\n2-3\n3 4\n", "looks like several names"},
      {"1 A\n2 B\n3 C\n#\n1 2\n2 3\n", "TGF"},
      {"1 0\n2 1\n3 2\n#\n1 3\n", "TGF", "", "", "g.tgf"},
      {"Creator \"igraph\"\nVersion 1\ngraph\n[\nnode\n[\nid 0\n]\n]\n", "GML"},
      {"# by hand\ngraph [\n  node [ id 0 ]\n]\n", "GML"},
      {";n4g1;2;3.", "graph6"},
      {"n=4 g\n0: 1 3;\n1: 2;\n2: 3.\n", "dretog turns it into graph6"},
      {"0: 1 3;\n1: 2;\n2: 3.\n", "'3.' does not look like a name"},
      {"[ [ 2 ], [ 1, 3 ], [ 2 ] ]", "GAP: Graph6String"},
      {">>planar_code<<\x03\x02\x03\0\x01\x03\0\x01\x02\0"s, "plantri -g"},
      {">>edge_code<<\x06\0\x01"s, "plantri -g"},
      {"nodes:\n- a\n- b\nedges:\n- [a, b]\n", "YAML"},
      {"vertices: 1 2 3\nedges: 1-2 2-3\n", "is not read"},
      {"Graph([(0, 1), (1, 2)])", "does not look like a name"},
      {"San Jose: Ely, York\nNew Ely: York, San Jose\n", "if these are adjacency lists"},
      {"source=1 target=2\nsource=1 target=3\n", "does not look like a name"},
      {"graph TD\nA-->B\nB-->C\n", "does not look like a name"},
      {"begin {\nnode a\nnode b\n}\n", "does not look like a name"},
  });
  expect_read({
      {"1\n2\n3\n#\n1 2\n2 3\n", path3, "stands alone", "", "g.tgf"},
      {"1 2\n2 3\n#\n3 1\n", "1-2 1-3 2-3"},
      {"{1} {2} {3}\n", "{1}-{2} {1}-{3}", "", "adjlist"},
      {"{1} {1,2}\n{1} {2}\n{1,3}\n", "{1,2}-{1} {1,3} {1}-{2}", "stands alone"},
      {"x=1 x=2\nx=2 x=3\n", "x=1-x=2 x=2-x=3"},
      {"[ a->b\n", "[-a->b", "", "edges"},
  });
}

TEST(Reading, NothingIsLostInSilence) {
  expect_read({
      {"source,target\na,b\n#c,b\n", "a-b", "line 3: '#c,b' is passed over as a comment"},
      {"%a b\nb c\nc d\n", "b-c c-d", "line 1: '%a b' is passed over as a comment"},
      {"a,b,1\nb,c,\n", "a-b b-c", "weight"},
      {"1;2;\n2;3;0,5\n", path3, "weight"},
      {"graph{ab; \"a\u200Bb\"}", "ab a\u200Bb", "'ab' and 'a\\u200bb' are read as different"},
      {"\"a b\",c\nc,\"a\u00A0b\"\n", "a b-c a\u00A0b-c", "are read as different"},
      {"<graphml><graph><node id='a\uFEFF'/><node id='a'/></graph></graphml>", "a a\uFEFF",
       "are read as different"},
      {"a,b\nb.,a\n", "a-b a-b.", "are read as different"},
      {"a,b\n\uFF42,a\n", "a-b a-\uFF42", "are read as different"},
      {"a,Zo\u00EB\nZoe\u0308,a\n", "Zoe\u0308-a Zo\u00EB-a", "accents"},
      {"graph{a\u00A0--\u200Bb}", "a-b"},
      {"a\x81 b\x80\n", "a\u0081-b€", "Windows-1252"},
  });
  expect_refused({{"0,1,2\n1,2,\n", "--input-format adjlist"}});
}

TEST(Reading, AdjacencyLists) {
  expect_read({
      {"1: 2\n2: 1 3\n3: 2\n4:\n", "1-2 2-3 4"},
      {"1:2\n2:1,3\n3:2\n", path3},
      {"1: [2]\n2: [1, 3]\n", path3},
      {"Graph 1, order 3.\n  1 : 2;\n  2 : 1 3;\n  3 : 2;\n", path3, "title"},
      {"N=3\n1: 2 0\n2: 1 3 0\n3: 2 0\n", path3},
      {"# networkx\n2 1 3\n1\n3\n4\n", "1-2 2-3 4", "", "", "g.ADJLIST"},
      {"2 1 3\n", path3, "", "adjlist"},
      {"1:a 1:b\n1:b 2:a\n", "1:a-1:b 1:b-2:a"},
  });
  expect_refused({{"1: 2\n2: 3\n3: 1\n4 1\n", "line 4"}, {"1: 1 2\n", "loop"}});
}

TEST(Reading, Matrices) {
  const std::string graph = "1-2 1-3";
  expect_read({
      {"0 1 0\n1 0 0\n0 0 0\n", "1-2 3"},
      {"011\n100\n100\n", graph},
      {"3\n0;1;1\n1;0;0\n1;0;0\n", graph},
      {"[[0, 1, 1],\n [1, 0, 0],\n [1, 0, 0]]\n", graph},
      {"[0 1 1]\n[1 0 0]\n[1 0 0]\n", graph},
      {"0.0e+00 1.0e+00 1.\n1. 0. 0.\n1 0 0\n", graph},
      {"My small graph here\n0 1 1\n1 0 0\n1 0 0\n", graph, "title"},
      {",a,b,c\na,0,1,1\nb,1,0,0\nc,1,0,0\n", "a-b a-c", "", "", "m.csv"},
      {"a b c\na 0 1 1\nb 1 0 0\nc 1 0 0\n", "a-b a-c"},
      {"a,b,c\n0,1,1\n1,0,0\n1,0,0\n", "a-b a-c"},
      {",0,1,2\n0,0,1,1\n1,1,0,0\n2,1,0,0\n", "0-1 0-2"},
  });
  expect_refused({
      {"0 1 0\n0 0 1\n0 1 0\n", "line 2: the matrix is asymmetric: row 2, column 1 is 0"},
      {"0 1 0\n1 0 1\n1 0 0\n", "asymmetric"},
      {"0 1 0\n1 0\n0 1 0\n", "line 2: the matrix is ragged"},
      {"0 1\n1\n", "ragged"},
      {"NaN,1,0,0\n1,0,0,0\n0,0,0,0\n0,0,0,0\n", "line 1: column 1 of the matrix has 'NaN'"},
      {",a,b,c\na,0,1,1\nb,1,0,0\n", "3 columns are named, and 2 rows follow"},
      {"0 1 1\n1 1 0\n1 0 0\n", "line 2: a loop"},
      {"0 2 1\n2 0 0\n1 0 0\n", "neither 0 nor 1", "", "matrix"},
      {",a,b,c\nb,0,1,1\na,1,0,0\nc,1,0,0\n", "is named 'b', but its column 'a'"},
  });
}

TEST(Reading, Dimacs) {
  expect_read({
      {"c note\np edge 3 1\ne 1 2\n", "1-2 3"},
      {"c\nP COL 3 2\nE 1 2\nE 2 1\n", "1-2 3"},
      {"c-----\np edge 3 1\nc-----\nd 2 L2\nv 0.5 0.5\nx MIN_LENGTH 1\ne 1 2\n", "1-2 3"},
      {"p tw 3 1\n1 2\n", "1-2 3"},
      {"p sp 3 1\na 1 2 7\n", "1-2 3", "directed"},
      {"My graph\np edge 3 1\ne 1 2\n", "1-2 3", "title"},
  });
  expect_refused({
      {"p edge 3 1\ne 1 4\n", "line 2: vertex '4' is above the count of 3"},
      {"p edge 3 1\ne 0 1\n", "numbered from 1"},
      {"p edge 3 3\ne 1 2\n", "3 edges are promised"},
      {"p edge 68719476736 0\n", "limit"},
      {"e 1 2\ne 2 3\n", "p edge"},
  });
}

TEST(Reading, Dot) {
  expect_read({
      {"graph{a--b--c--d; a--e}", "a-b a-e b-c c-d"},
      {"graph{a--{b c}}", "a-b a-c"},
      {"/* \" */ // x\nSTRICT Graph \"G 1\" {\n# y\n\"a b\" -- c\n}", "a b-c"},
      {"graph{a[color=blue]; b[tint=Left]; node[stone=red]; c; a--b}",
       "a-b b:tint=left c c:stone=right"},
      {"graph{a--b};\n", "a-b"},
      {"graph{rankdir=LR; a[k=1, \"tint\" = left][\"x y\"=2]; a--b[w=3]} ; ;", "a-b a:tint=left"},
      {"digraph{a->b; b->a}", "a-b", "directed"},
  });
  std::string group = "{";
  for (int k = 0; k < 10'000; ++k) group += " n" + std::to_string(k);
  expect_refused({
      {"graph{\na--;\n}", "line 2"},
      {"graph{a--\"b}", "not closed"},
      {"graph{a--b} /*", "not closed"},
      {"graph{1a--b}", "1a"},
      {"graph{a--b", "syntax error"},
      {"graph{a--b} c--d", "syntax error"},
      {"graph{a--a}", "loop"},
      {"graph{a} graph{b}", "census"},
      {"graph{a[tint=green]}", "'green'"},
      {"graph{a[stone=left] b[stone=right] a--b}", "'a'"},
      {"graph{" + repeated("{", 1'000'000), "limit of 200"},
      {"graph{" + group + "}--" + group + "}}", "limit of 50,000,000 edges"},
      {"graph{subgraph s" + group + "} subgraph s{} -- subgraph s{}}", "limit of 50,000,000"},
  });
  // A refusal leaves nothing behind in Graphviz.
  expect_read({{"graph{a--b}", "a-b"}});
}

TEST(Reading, LongDotStatementsAndManyAttributes) {
  for (const std::string quote : {"", "\""}) {
    std::string chain = fmt::format("graph{{{0}a0{0}", quote);
    std::string attributes = "graph{";
    for (int k = 1; k < 6000; ++k) {
      const std::string name = fmt::format("{0}a{1}{0}", quote, k);
      chain += " -- " + name;
      attributes += fmt::format("{0}[{0}=1];", name);
    }
    const graph::Graph path = read(chain + "[color=red]}", {}, {}, 4096).board.graph;
    EXPECT_EQ(path.size(), 6000);
    EXPECT_EQ(path.edge_count(), 5999);
    EXPECT_EQ(read(attributes + "}", {}, {}, 4096).board.graph.size(), 5999);
  }
  expect_refused({{"graph{a" + repeated("--{a b}", 6000) + "}", "than the limit of about"}});
}

TEST(Reading, DotNeedsAHostThatHasIt) {
  EXPECT_THROW(GraphFile(text_bytes("graph{a}"), {}, base::unlimited()).read_one(), InputError);
}

TEST(Reading, Graphml) {
  const std::string body = R"(<node id="1"/><node id="2"/><edge source="1" target="2"/>)";
  const auto file = [](const std::string& inside, const std::string& keys = "") {
    return "<graphml>" + keys + "<graph>" + inside + "</graph></graphml>";
  };
  expect_read({
      {file(body), "1-2"},
      {R"(<?xml version="1.0"?><g:graphml xmlns:g="http://graphml.graphdrawing.org/xmlns">
          <g:graph><g:edge source="&lt;" target="2"/><g:node id="&lt;"/><g:node id="2"/></g:graph>
          </g:graphml>)",
       "2-<"},
      {file(body + R"(<node id="3"><data key="d0">none</data></node>)",
            R"(<key id="d0" for="node" attr.name="tint"><default>left</default></key>)"),
       "1-2 1:tint=left 2:tint=left 3"},
      {R"(<graphml><graph edgedefault="directed">)" + body + "</graph></graphml>", "1-2",
       "directed"},
  });
  expect_refused({
      {file(body + "\n<edge source='1' target='9'/>"), "line 2: an edge ends at '9'"},
      {file(body + "<node id='1'/>"), "two vertices are named '1'"},
      {file("<node id='1'><graph/></node>"), "nested graph"},
      {file(body + "<edge source='1' target='2'><graph><node id='3'/></graph></edge>"),
       "an edge holds a nested graph"},
      {file("<hyperedge/>"), "hyperedge"},
      {"<graphml>\n<graph>", "not valid XML"},
      {"<?xml version='1.0'?><gexf/>", "not GraphML"},
      {"<!DOCTYPE g [<!ENTITY a 'b'>]>" + file("<node id='&a;'/>"), "entities"},
      {file(repeated("<a>", 100'000) + repeated("</a>", 100'000)), "'a'"},
  });
}

TEST(Reading, NodeLinkJson) {
  expect_read({
      {R"({"nodes":[{"id":1},{"id":2,"tint":"both"},{"id":"c"}],"links":[{"source":1,"target":2}]})",
       "1-2 2:tint=both c"},
      {R"({"directed":true,"nodes":[{"id":[0,0]},{"id":[0,1]}],
           "edges":[{"source":[0,0],"target":[0,1]}]})",
       "(0,0)-(0,1)", "directed"},
      {R"({"nodes":[{"id":"a"},{"id":"b"},{"id":"c"}],"links":[{"source":0,"target":1},{"source":1,"target":2}]})",
       "a-b b-c", "count the nodes from 0"},
      {R"({"links":[{"source":1,"target":0}],"nodes":[{"id":7},{"id":8}]})", "7-8",
       "count the nodes from 0"},
      {R"({"nodes":[{"id":"NaN","x":NaN},{"id":2}],"links":[{"source":"NaN","target":2,"w":-Infinity}]})",
       "2-NaN"},
      {R"([{"graph":{"nodes":[{"id":9}],"directed":true},"nodes":["a"],"edges":[],"links":[]}])",
       "a"},
  });
  expect_refused({
      {R"({"nodes":[{"id":1}],"links":[{"source":1,"target":2}]})", "'2'"},
      {R"({"nodes":[{"id":1},{"id":"1"}],"links":[]})", "two vertices"},
      {R"({"nodes":[{"id":1},{"id":2}],"links":[{"source":0,"target":1}]})", "'0'"},
      {R"({"nodes":[{"id":NaN}],"links":[]})", "must be a string"},
      {R"({"nodes":[1,2],"links":[],"edges":[{"source":1,"target":2}]})", "differ"},
      {R"({"nodes":[1],"links":[]} {"nodes":[2],"links":[]})", "more than one graph"},
      {R"({"nodes":[]})", "node-link"},
      {"{\"nodes\":[],\n\"links\":[}", "line 2: this is not valid JSON"},
      {"{\"a\":" + repeated("[", 1'000'000), "limit of 200"},
  });
}

TEST(Reading, Pictures) {
  expect_read({
      {"tri\n-.\nl.\n", "(1,1)-(2,1) (1,1)-(2,2) (1,1):tint=left (2,1)-(2,2)",
       "the last line is read as row 1"},
      {"# a note\n# Row 1 at the bottom\nGRID\n# R\n. .\n",
       "(1,1)-(2,1) (2,1)-(2,2) (2,2):stone=right"},
      {"tri\n# row 1 at the top\nl.\n-.\n", "(1,1)-(2,1) (1,1)-(2,2) (1,1):tint=left (2,1)-(2,2)"},
      {"..#.\n", "(1,1)-(2,1) (4,1)"},
  });
  expect_refused({
      {"tri\n...\n..\n", "line 3: the picture is ragged"},
      {"tri\n.. ..\n.. ..\n", "ragged"},
      {"tri\n.q.\n", "line 2"},
  });
}

}  // namespace
}  // namespace snortlab::formats
