#include <fmt/core.h>
#include <gtest/gtest.h>

#include "formats/cases.hpp"

namespace snortlab::formats {
namespace {

using namespace std::string_literals;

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
      {"&B?o", "the byte '&'", "", "graph6"},
      {"1 2\n", "graph6", "", "", "edges.g6"},
      {"", "no graph"},
      {"# nothing\n", "no graph"},
  });
}

TEST(Reading, EdgeListsAsPeopleSaveThem) {
  expect_read({
      {"1 2\n2 3\n", path3},
      {"0 1\n1 2", "0-1 1-2"},
      {"1 2\n3 4\n4 5\n", "1-2 3-4 4-5"},
      {"a b\nc d\n", "a-b c-d", "", "", "two.edges"},
      {"1\t2\r2\t3\r", path3},
      {"1\t2\n2 3\n", path3},
      {"1, 2\r\n2, 3\r\n,\r\n", path3},
      {"sep=;\n1;2;;\n2;3;;\n", path3},
      {"1|2\n2|3\n", path3},
      {"\"1\",\"2\"\n\"2\",\"3\"\n", path3},
      {"1 -- 2\n2 -- 3\n", path3},
      {"# note\n1 2 # first\n% note\n2\u00A03\n\x1A", path3},
      {"1 2\n\uFEFF2 3\n", path3},
      {"1 2\n2 1\n2 3\n3 2\n", path3},
      {"1 2 {}\n2 3 {'weight': 2, 'a': 1}\n", path3},
      {"1 2 0.5\n2 3 7\n", path3},
      {"1 2 5\n2 3 7\n", path3},
      {"0 1 1\n1 2 1\n", "0-1 1-2"},
      {"0 1 0.5\n1 2 1.5\n", "0-1 1-2"},
      {"2 0 1\n3 0 1\n", "0-2 0-3"},
      {"a b 1\nb c 2\n", "a-b b-c"},
      {"1 2 0,5\n2 3 1,5\n", path3},
      {"1;2;0,5\n2;3;1,5\n", path3},
      {wide(u"\uFEFF1 2\r\n2 3\r\n", false), path3},
      {wide(u"\uFEFF1 2\n2 3\n", true), path3},
      {wide(u"1 2\n2 \U0001F600\n\U0001F600 4", false), "1-2 2-\U0001F600 4-\U0001F600"},
      {"\xFF\xFE\0\0"
       "1\0\0\0 \0\0\0"
       "2\0\0\0"s,
       "1-2"},
      {"Zo\xEB Al\nAl Di\n", "Al-Di Al-Zoë", "Windows-1252"},
      {"1 -> 2\n2 -> 3\n", path3, "directed"},
      {"0 1\n1 0\n", "0-1"},
      {"0 1\n", "0-1"},
      {"a b", "a-b"},
      {"Zoe\u0308 a\na b\n", "Zoe\u0308-a a-b"},
      {"2 3\n1 2\n0 1\n1 0\n", "0-1 1-2 2-3"},
      {"3 2\n1 2\n2 3\n", path3},
      {"1 2\n2 3\n#\n3 1\n", "1-2 1-3 2-3"},
      {"a\nb\n", "a b", "", "edges"},
      {"1 2\n3\n", "1-2 3", "", "", "g.edgelist"},
      {"# source target\n1 2\n3\n", "1-2 3"},
  });
}

TEST(Reading, KnownHeadersAndTheirTitles) {
  expect_read({
      {"source,target\n1,2\n2,3\n", path3},
      {"FROM;TO\n1;2\nFROM;TO\n2;3\n", path3},
      {",Weight,Target,Source\n0,9,2,1\n1,9,3,2\n", path3},
      {",,source,target\n,,1,2\n,,2,3\n", path3},
      {"\"\",\"from\",\"to\"\n\"1\",1,2\n\"2\",2,3\n", path3},
      {"row source target\n0 1 2\n1 2 3\n", path3},
      {"source target\n1 2 {}\n2 3 {}\n", path3},
      {"source,target,weight\n1,2,\n2,3,4\n", path3},
      {"Node 1,Node 2\n1,2\n2,3\n", path3},
      {"Roads from Ely to York\nfrom to\n1 2\n2 3\n", path3},
      {"Graph 1\nsource target\n1 2\n2 3\n", path3},
      {"Roads, as of May\n3 vertices and 2 edges\n\nsource,target\n1,2\n2,3\n", path3},
      {"```csv\nfrom,to\n1,2\n2,3\n```\n", path3},
      {"| from | to |\n|---|---|\n| 1 | 2 |\n| 2 | 3 |\n", path3},
      {"source,target\na,b\nc,d\n", "a-b c-d"},
      {"source,target\nAnn,1\nBob,2\n", "1-Ann 2-Bob"},
      {"source,target\n1,2\n3,\n", "1-2 3"},
      {"source,target\n'=1+1,b\n", "=1+1-b"},
      {"from,to\na,b\n# c,b\n", "a-b"},
      {"source,target\n", ""},
  });
}

TEST(Reading, NamesAreNames) {
  expect_read({
      {"(0, 0) (0, 1) {}\n(0, 1) (1, 1) {}\n", "(0, 0)-(0, 1) (0, 1)-(1, 1)"},
      {"New York,Boston\nBoston,\"A, \"\"B\"\"\"\n", "A, \"B\"-Boston Boston-New York"},
      {"node1 node2\nnode2 node3\n", "node1-node2 node2-node3"},
      {"v-1 v-2\nv-2 v-3\n", "v-1-v-2 v-2-v-3"},
      {"New-York -- Ely\nEly -- San-Diego\n", "Ely-New-York Ely-San-Diego"},
      {"1 -2\n-2 3\n", "-2-1 -2-3"},
      {"hub 1\nhub 2\n", "1-hub 2-hub"},
      {"a+b c&d\nc&d Zoë\n", "Zoë-c&d a+b-c&d"},
      {"<b>&\" a_1%\na_1% \\input{x}\n=1+1 a_1%\n", "<b>&\"-a_1% =1+1-a_1% \\input{x}-a_1%"},
      {"{1} {1,2}\n{1} {2}\n", "{1,2}-{1} {1}-{2}"},
      {"1:a 1:b\n1:b 2:a\n", "1:a-1:b 1:b-2:a"},
      {"path:1 path:2\npath:2 path:3\n", "path:1-path:2 path:2-path:3"},
      {"Bo Cy\nCy Ca\n", "Bo-Cy Ca-Cy"},
      {"[ a->b\n", "[-a->b", "", "edges"},
      {"graph{ab; \"a\u200Bb\"}", "ab a\u200Bb"},
      {"graph{a\u00A0--\u200Bb}", "a-b"},
  });
}

TEST(Reading, BrokenEdgeLists) {
  expect_refused({
      {"1 2\n2 2\n", "line 2: a loop at vertex '2'"},
      {"#N/A,2\n2,3\n3,4\n", "line 1: '#N/A", "", "edges"},
      {"0 1\n1 {}\n1 0\n", "line 2: '{}' is no name", "", "edges"},
      {"0 1\n1 {}\n1 0\n", "line 2: '{}' is no name", "", "adjlist"},
      {"1 2\n2 3\n3,4\n", "line 3: '3,4' is not separated as the other lines are", "", "edges"},
      {"1,2\n,3\n", "line 2: ',3' lacks an end"},
      {"0 1 2\n1 2\n2\n", "line 2: '1 2' is not as long", "", "edges"},
      {"\"a b\n", "quoted name"},
      {"1 2\n2\0003\n"s, "zero byte"},
      {"\xFF\xFE\x31", "UTF-16"},
      {"a\x81 b\n", "WINDOWS-1252"},
      {"PK\x03\x04\x14\0"s, "spreadsheet", "", "", "book.xlsx"},
      {"a " + repeated("b", 1001), "limit of 1000 bytes"},
  });
}

TEST(Reading, Pairs) {
  for (const char* const text :
       {"1-2,2-3", "1-2 2-3", "(1, 2), (2, 3)", "{1,2},{2,3}", "[ 1, 2 ], [ 2, 3 ]", "1–2,2–3",
        "1 – 2, 2 – 3", "1-2-3", "[[1, 2], [2, 3]]", "{1 <-> 2, 2 <-> 3}"}) {
    expect_refused({{text, "--input-format pairs, which gives 3 vertices and 2 edges"}});
    expect_read({{text, path3, "", "pairs"}});
  }
  expect_read({
      {"[(1, 2), (2, 3)]", path3},
      {"[(1, 2, None), (2, 3, None)]", path3},
      {"[(1, 2, {'weight': 2, 'a': 1}),\n (2, 3, {})]\n", path3},
      {"[\n  (1, 2),\n  (2, 3),\n]\n", path3},
      {"{('a b', 'c'), ('c', \"d'\")}", "a b-c c-d'"},
      {"[((0, 0), (0, 1))]", "(0, 0)-(0, 1)"},
      {"[(1, 2, 0.5), (2, 3, 2)]", path3},
      {"1-2, 3\n4\n", "1-2 3 4", "", "pairs"},
  });
  for (const char* const text : {"[(0, 1), (1, 2)", "[(0, 1)]\n[(1, 2)]\n", "[(0, 1, 2, 3)]",
                                 "1-2 5\n2-3 7\n", "a-b, b-c.", "1 -2", "edge(1,2)"})
    expect_refused({{text, "does not begin with an edge", "", "pairs"}});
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
      {"grid:0,4", "line 1"},
  });
  expect_read({
      {"path:3\n", path3},
      {"grid:2,1", "(1,1)-(2,1)", "", "", "board.txt"},
      {"outcome;Board\r\nN;path:3\r\n", path3, "", "", "rows.csv"},
      {"graph6,outcome\n'@,N\n", "0"},
  });
}

TEST(Reading, AdjacencyLists) {
  expect_read({
      {"1: 2\n2: 1 3\n3: 2\n4:\n", "1-2 2-3 4"},
      {"1:2\n2:1,3\n3:2\n", path3},
      {"1: [2]\n2: [1, 3]\n", path3},
      {"1: 2\n\n2: 1 3\n\n3: 2\n", path3},
      {"a: b c\nb:\nc:\n", "a-b a-c"},
      {"king: queen\nqueen: king rook\n", "king-queen queen-rook"},
      {"Graph 1, order 3.\n  1 : 2;\n  2 : 1 3;\n  3 : 2;\n", path3},
      {"# networkx\n2 1 3\n1\n3\n4\n", "1-2 2-3 4", "", "", "g.ADJLIST"},
      {"#-\n# GMT Thu Jan  1 00:00:00 2026\n# \n1 2\n2 3\n3\n", path3, "", "", "g.adjlist"},
      {"2 1 3\n", path3, "", "adjlist"},
      {"{1} {2} {3}\n", "{1}-{2} {1}-{3}", "", "adjlist"},
  });
  expect_refused({
      {"1: 2\n2: 3\n3: 1\n4 1\n", "line 4"},
      {"a b\nb: a c\nc: b\n", "line 1: 'a b' may be a title"},
      {"1: 1 2\n", "loop"},
      {"0: 1 3;\n1: 2;\n2: 3.\n", "'3.' is no name"},
      {"San Jose: Ely, York\nNew Ely: York, San Jose\n", "needs double quotes"},
      {"#-\n# GMT Thu Jan  1 00:00:00 2026\n# \nNew York Ely\nEly\n", "'York' has no line", "", "",
       "g.adjlist"},
      {"0/1/2\n1/2\n2\n", "several names", "", "", "g.adjlist"},
  });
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
      {"My small graph here\n0 1 1\n1 0 0\n1 0 0\n", graph},
      {",a,b,c\na,0,1,1\nb,1,0,0\nc,1,0,0\n", "a-b a-c", "", "", "m.csv"},
      {"a b c\na 0 1 1\nb 1 0 0\nc 1 0 0\n", "a-b a-c"},
      {"a,b,c\n0,1,1\n1,0,0\n1,0,0\n", "a-b a-c"},
      {",0,1,2\n0,0,1,1\n1,1,0,0\n2,1,0,0\n", "0-1 0-2"},
  });
  expect_refused({
      {"0 1 0\n0 0 1\n0 1 0\n", "line 2: the matrix is asymmetric: row 2, column 1 is 0"},
      {"0 1 0\n1 0 1\n1 0 0\n", "asymmetric"},
      {"0 1 0\n1 0\n0 1 0\n", "line 2: the matrix is ragged"},
      {"0 1\n1\n", "ragged", "", "matrix"},
      {"NaN,1,0,0\n1,0,0,0\n0,0,0,0\n0,0,0,0\n", "line 1: column 1 of the matrix has 'NaN'"},
      {",a,b,c\na,0,1,1\nb,1,0,0\n", "not square"},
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
      {"My graph\np edge 3 1\ne 1 2\n", "1-2 3"},
  });
  expect_refused({
      {"p edge 3 1\ne 1 4\n", "line 2: vertex '4' is above the count of 3"},
      {"p edge 3 1\ne 0 1\n", "numbered from 1"},
      {"p edge 3 3\ne 1 2\n", "3 edges are promised"},
      {"p edge 68719476736 0\n", "limit"},
      {"p edge 3 2\ne 1 2\n", "2 edges are promised, but the file has 1"},
      {"e 1 2\ne 2 3\n", "p edge", "", "", "g.col"},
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
       "nested graph"},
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
       "1-2 2:tint=left 2:tint=right c"},
      {R"({"directed":true,"nodes":[{"id":[0,0]},{"id":[0,1]}],
           "edges":[{"source":[0,0],"target":[0,1]}]})",
       "(0,0)-(0,1)", "directed"},
      {R"({"nodes":[{"id":"a"},{"id":"b"},{"id":"c"}],"links":[{"source":0,"target":1},{"source":1,"target":2}]})",
       "a-b b-c"},
      {R"({"links":[{"source":1,"target":0}],"nodes":[{"id":7},{"id":8}]})", "7-8"},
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
       "the last line is named row 1", "", "old.picture"},
      {"# a note\n# Row 1 at the bottom\nGRID\n# R\n. .\n",
       "(1,1)-(2,1) (2,1)-(2,2) (2,2):stone=right"},
      {"tri\n# row 1 at the top\nl.\n-.\n", "(1,1)-(2,1) (1,1)-(2,2) (1,1):tint=left (2,1)-(2,2)"},
      {"tri\n..#.\n", "(1,1)-(2,1) (4,1)"},
      {"..\n.-\n", "(1,1)-(1,2) (1,2)-(2,2)", "row 1", "grid-picture"},
  });
  expect_refused({
      {"tri\n...\n..\n", "line 3: the picture is ragged"},
      {"tri\n.. ..\n.. ..\n", "ragged"},
      {"tri\n.q.\n", "line 2"},
  });
}

}  // namespace
}  // namespace snortlab::formats
