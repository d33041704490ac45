// This program links the checker and the boards alone.

#include "check/checker.hpp"

#include <gmock/gmock.h>

#include <fstream>
#include <sstream>

#include "certificate_io/json.hpp"
#include "certificate_io/statement.hpp"
#include "graph/syntax.hpp"
#include "snortlab/errors.hpp"

namespace snortlab::check {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

std::string verdict(const std::string& text) {
  try {
    return std::visit(
        [](const auto& certificate) {
          verify(certificate);
          return claim(certificate);
        },
        from_json(text));
  } catch (const Refuted& fault) {
    return std::string("false: ") + fault.what();
  } catch (const InputError& error) {
    return std::string("malformed: ") + error.what();
  }
}

std::string sample(const std::string& name) {
  std::ostringstream text;
  text << std::ifstream("data/certificates/" + name + ".json").rdbuf();
  return text.str();
}

std::string changed(const std::string& name, const std::string& from, const std::string& to) {
  std::string text = sample(name);
  return text.replace(text.find(from), from.size(), to);
}

TEST(Checker, ReadsEverySampleOfFormatOne) {
  for (const auto& [name, says] :
       {std::pair("pairing", "Snort on cycle:6 has class P (the second player wins)."),
        {"first-move", "Snort on path:7 has class N (the first player wins)."},
        {"split", "Snort on tri:5,3+R2+R3+R3' has class N (the first player wins)."},
        {"strategy", "Snort on tri:5,3+R2+R3 has class N (the first player wins)."},
        {"graph",
         "Snort on the certificate's graph of 3 vertices and 1 edge, with b tinted for "
         "Left, has class L (Left wins, whoever starts)."},
        {"family",
         "Snort on tri:n,2+R1+R1' has class N (the first player wins) for every n >= 1."}})
    EXPECT_EQ(verdict(sample(name)), says);
}

TEST(Checker, NamesWhatIsFalse) {
  const std::string tint = R"("marks":{"tint_right":["1"]},"outcome")";
  for (const auto& [text, says] :
       {std::pair(changed("first-move", R"("N")", R"("P")"), "moves second"),
        {changed("first-move", R"("N")", R"("L")"), "who wins when Right starts"},
        {changed("first-move", R"("outcome")", tint), "who wins when Right starts"},
        {changed("first-move", "path:7", "path:8"), "the move 8 has no answer"},
        {changed("first-move", "path:7", "path:6"), "not on the board"},
        {changed("first-move", "path:7", "cycle:7"), "the answer 7 to the move 1 is illegal"},
        {changed("first-move", R"(["1","7"])", R"(["1","6"])"), "6 answers both 1 and 2"},
        {changed("first-move", R"(["1","7"])", R"(["1","5"])"), "takes away 1, the answer to 7"},
        {changed("pairing", R"("P")", R"("N")"), "has no first move"},
        {changed("split", R"("split")", R"x("stretches":[["(1,1)","R2"]],"split")x"),
         "split cannot have stretches"},
        {changed("split", R"x("ignore":[)x", R"x("ignore":["(1,1)",)x"), "(1,1) cannot be ignored"},
        {changed("split", R"x("ignore":["(3,1)",)x", R"("ignore":[)"),
         "(3,1) is in neither half"}}) {
    EXPECT_THAT(verdict(text), StartsWith("false: "));
    EXPECT_THAT(verdict(text), HasSubstr(says));
  }
}

TEST(Checker, NoNameCanPassForWordsOfTheVerdict) {
  for (const auto& [name, shown] : {std::pair("(4,2)", "(4,2)"),
                                    {"Zoë", "Zoë"},
                                    {"", R"("")"},
                                    {"x\ny: valid", R"("x\x0ay: valid")"},
                                    {R"(x" has class P\)", R"("x\" has class P\\")"},
                                    {"has\u2003class", "\"has\u2003class\""}})
    EXPECT_EQ(word(name), shown);
  EXPECT_THAT(verdict(R"({"format":1,"board":"edges:has,class,P","outcome":"P",
                "marks":{"remove":["has","class","P"]},"left_first":{"pairing":[]}})"),
              StartsWith(R"(Snort on edges:has,class,P, with "has" "class" P removed, has)"));
}

TEST(Checker, StopsWhenAskedWhileReadingAndWhileVerifying) {
  const auto stopped = [] { return Limits{.cancelled = [] { return true; }}; };
  const std::string spaces(100'000, ' ');
  base::Budget reading(stopped());
  EXPECT_THROW((void)from_json('"' + spaces + '"', reading), Cancelled);

  std::string nodes;
  for (int k = 0; k < 1000; ++k) nodes += R"("replies 0 0 0",)";
  const Certificate strategy = from_json(
      R"({"format":1,"board":"g6:?","outcome":"P","left_first":{"strategy":{"vertices":[],"nodes":[)" +
      nodes + R"("replies 0 0 0"]}}})");
  const Certificate large =
      from_json(R"({"format":1,"board":"path:9999","outcome":"P","left_first":{"pairing":[]}})");
  for (const Certificate& certificate : {strategy, large}) {
    base::Budget verifying(stopped());
    EXPECT_THROW(verify(std::get<BoardCertificate>(certificate), verifying), Cancelled);
  }
}

// Lemma 3.5 at n = 5, with n/2 read as 2.
TEST(Checker, RejectsTheMisprint) {
  EXPECT_EQ(verdict(R"x({"format":1,"board":"tri:5,3+R2+R3+R3'","outcome":"N","left_first":{
    "first_move":"(3,2)","split":{"ignore":["(2,1)","(2,2)","(3,3)"],"ignore_edges":[],"halves":[
    ["(1,1)","(1,2)","(1,3)","(2,3)"],
    ["(3,1)","(4,1)","(5,1)","(4,2)","(5,2)","(4,3)","(5,3)","R2","R3","R3'"]]}}})x"),
            "false: when Left starts, the halves have 4 and 10 vertices");
}

/// The verdict on the claim that the second player wins in the given way.
std::string second_wins(const std::string& board, const std::string& marks,
                        const std::string& win) {
  return verdict(R"({"format":1,"board":")" + board + R"(","marks":)" + marks +
                 R"(,"outcome":"P","left_first":{)" + win + R"(},"right_first":{)" + win + "}}");
}

TEST(Checker, RequiresSafetyDeepInTheStretches) {
  EXPECT_THAT(
      second_wins("edges:a,b", R"({"tint_left":["a"]})", R"("stretches":[["a","b"]],"pairing":[])"),
      HasSubstr("b is not safe"));
}

TEST(Checker, RefusesEachWayToCheatInAStrategy) {
  const auto strategy = [](const std::string& vertices, const std::string& nodes) {
    return R"("strategy":{"vertices":)" + vertices + R"(,"nodes":)" + nodes + "}";
  };
  const std::string both = R"(["1","2"])";
  for (const auto& [win, says] :
       {std::pair(strategy(both, R"(["replies 3 3 0 0:0 1:0"])"), "not earlier"),
        {strategy(both, R"(["replies 0 0 0 0:5"])"), "not earlier"},
        {strategy(both, R"(["replies 0 0 0"])"), "does not cover"},
        {strategy(both, R"(["replies 0 0 -2"])"), "meets a spare move"},
        {strategy(both, R"(["pairing 0 0 -2"])"), "does not answer a spare move"},
        {strategy(both, R"(["replies 0 0 0","sum 3 3 0 0 0"])"), "not the sum"},
        {strategy(both, R"(["replies 0 0 0","sum 0 0 -2 0 0"])"), "not the sum"},
        {strategy(both, R"(["replies 1 0 0","pairing 0 0 0","sum 1 0 0 0 0"])"),
         "touch each other"},
        {strategy(both, R"(["replies 0 0 0","replies 3 3 0 spare:0"])"), "meets the move 1"},
        {strategy(both, R"(["pairing 3 3 0 0:1 1:0"])"), "illegal"},
        {strategy(both, R"(["pairing 3 3 0"])"), "wrong about the move 1"},
        {strategy(both, R"(["pairing 3 3 0 0:7"])"), "not listed"},
        {strategy(both, R"(["replies 4 0 0"])"), "outside the finite game"},
        {strategy(both, "[]"), "no nodes"},
        {strategy(R"(["1"])", R"(["replies 0 0 0"])"), "leaves out 2"},
        {strategy(R"(["1","2","2"])", R"(["replies 0 0 0"])"), "lists 2 twice"}})
    EXPECT_THAT(second_wins("path:2", "{}", win), HasSubstr(says)) << win;
}

TEST(Checker, RefusesASpareMoveThatSheLacks) {
  EXPECT_THAT(second_wins("edges:a,b", R"({"tint_left":["a"],"tint_right":["b"]})",
                          R"("strategy":{"vertices":["a","b"],
                             "nodes":["replies 0 0 0","replies 2 1 0 spare:0"]})"),
              HasSubstr("when Left starts, no reply at node 1"));
}

// The move u takes a, the copy of b, so it threatens b.
TEST(Checker, RefusesToOverlookAThreat) {
  const auto with_nodes = [](const std::string& nodes) {
    return second_wins("edges:u-a,b", "{}",
                       R"("stretches":[["a","b"]],"strategy":{"vertices":["u","a","b"],
                          "nodes":["replies 0 0 0",)" +
                           nodes + "]}");
  };
  EXPECT_THAT(with_nodes(R"("replies 0 5 1 spare:0 1:0")"), HasSubstr("node 1 meets the move u"));
  EXPECT_THAT(with_nodes(R"("replies 0 1 1 spare:0","replies 0 4 0 1:0","sum 0 5 1 1 2")"),
              HasSubstr("touch each other"));
}

/// The verdict on the claim that Left wins when Right starts, by one count of stars. Right may
/// colour the capital letters and Left the small ones. The vertices are listed in `order`.
std::string by_stars(const std::string& edges, std::string_view order, const std::string& node,
                     const std::string& stretches = "[]") {
  graph::MarkedGraph board = graph::parse_board("edges:" + edges);
  std::string listed;
  for (const char name : order) listed += (listed.empty() ? "\"" : ",\"") + std::string{name, '"'};
  const auto read = std::get<BoardCertificate>(from_json(
      R"({"format":2,"outcome":"L","board":"edges:)" + edges + R"(","right_first":{"stretches":)" +
      stretches + R"(,"strategy":{"vertices":[)" + listed + R"(],"nodes":[")" + node + "\"]}}}"));
  for (Vertex v = 0; v < board.graph.size(); ++v)
    board.add(v, board.graph.name(v) < "a" ? graph::right_tint : graph::left_tint);
  try {
    verify(board, Player::right, *read.right_first, base::unlimited());
    return "valid";
  } catch (const Refuted& fault) {
    return fault.what();
  }
}

// She loses each finite game that is refused, and only one term stands in the way.
TEST(Checker, RequiresEachTermOfTheStarRule) {
  const std::string copies = R"([["g","F"]])";
  for (const auto& [found, says] :
       {std::pair(by_stars("a-A,b-B", "abAB", "stars 3 c 0 0 1"), "valid"),
        {by_stars("a-A,b-B,C", "abABC", "stars 3 1c 0 0 1"), "fall short by 1"},
        {by_stars("a-A-b", "abA", "stars 3 4 0 0 1"), "star of b at node 0 overlaps"},
        {by_stars("a-A", "aA", "stars 1 2 0 0 0"), "star of a at node 0 overlaps"},
        {by_stars("A-B,C-D,a,b", "ABCDab", "stars 0 f 2 0 2"), "centre A at node 0 is not"},
        {by_stars("a-A", "aA", "stars 1 2 0 0 2"), "not listed"},
        // Taken in the order given, the gain of 4 would be hers.
        {by_stars("a-A,B-b-C,b-D", "abABCD", "stars 3 3c 0 0 1"), "fall short by 2"},
        {by_stars("a-A,B-b-C,b-D,c,d", "abABCDcd", "stars 3 3c 2 0 1"), "valid"},
        // An option that two stars share is safe in neither.
        {by_stars("a-A-c-B-b,C", "abcABC", "stars 7 38 0 0 1"), "fall short by 1"},
        // An option with no kills is in no star, or it would be in all.
        {by_stars("a-A,b-B,c-C,d-D,e,E,F", "abcdeABCDEF", "stars 1f 7e0 0 0 1 2 3"), "by 2"},
        {by_stars("a,A,B", "aAB", "stars 1 6 0 0 0 0 0"), "fall short by 2"},
        // U threatens F, and she cannot mend that.
        {by_stars("U-g,F,a,b", "UgFab", "stars 0 5 2", copies), "leave the window"},
        // He takes the centre a with F, and is still to move.
        {by_stars("F-a-A,g,B-b-C,c", "abABCFgc", "stars 3 3c 1 0 1", copies), "leave the window"}})
    EXPECT_THAT(found, HasSubstr(says));
}

TEST(Checker, ReadsTheSamplesOfFormatTwo) {
  EXPECT_EQ(verdict(sample("stars")), "Snort on path:9 has class N (the first player wins).");
  EXPECT_EQ(to_json(std::get<BoardCertificate>(from_json(sample("stars")))),
            changed("stars", R"("format":2)", R"("format":3)"));
  EXPECT_EQ(verdict(changed("stars", R"("format":2)", R"("format":1)")), verdict(sample("stars")));
}

TEST(Checker, WritesAnOlderFamilyInThePresentFormat) {
  for (const std::string name : {"family", "marked-family"}) {
    ASSERT_THAT(sample(name), HasSubstr(R"("n0")"));
    const std::string written = to_json(std::get<FamilyCertificate>(from_json(sample(name))));
    EXPECT_THAT(written, StartsWith(R"({"format":)" + std::to_string(latest_format)));
    EXPECT_EQ(written.find(R"("n0")"), std::string::npos);
    EXPECT_THAT(verdict(written), StartsWith("Snort on"));
    EXPECT_EQ(verdict(written), verdict(sample(name)));
  }
}

TEST(Checker, RequiresTheTermsOfTheLemmas) {
  EXPECT_THAT(
      verdict(changed("first-move", R"("pairing")", R"("stretches":[["4","7"]],"pairing")")),
      HasSubstr("4 is outside the window"));
  EXPECT_THAT(verdict(changed("family", R"("board":"tri:1,)",
                              R"("marks":{"remove":["R1"]},"board":"tri:1,)")),
              HasSubstr("for n = 1, the board tri:1,2+R1+R1', is missing"));
}

TEST(Checker, RefusesMalformedText) {
  for (const auto& [text, says] :
       {std::pair<std::string, std::string>("", "not JSON"),
        {sample("family").substr(0, 200), "not JSON"},
        {std::string(100'000, '['), "not JSON"},
        {"[]", "'format'"},
        {sample("pairing") + '\0' + "{}", "NUL"},
        {sample("pairing") + "{}", "not JSON"},
        {changed("pairing", R"("board")", R"("board":"cycle:5","board")"), "one field 'board'"},
        {changed("pairing", R"("board")", R"("b\u006fard":null,"board")"), "one field 'board'"},
        {changed("family", R"("sign")", R"("sign":-1,"sign")"), "more than one field 'sign'"},
        {changed("graph", R"("tint_left")", R"("tint_left":[],"tint_left")"), "more than one"},
        {changed("family", "[\n{\"format\":1", "[{\"format\":7"), "has format 7"},
        {changed("family", "[\n{\"format\":1", "[{\"format\":\"1\""), "whole number"},
        {changed("family", R"("n0":9)", R"("n0":4294967305)"), "whole number"},
        {changed("graph", R"("c"])", R"("a"])"), "distinct names"},
        {changed("pairing", R"(["1","4"])", R"(["1"])"), "made of pairs"},
        {changed("pairing", R"("format":1)", R"("format":4)"), "has format 4"},
        {changed("stars", "stars ", "stars 1" + std::string(256, '0')), "cannot be read"},
        {changed("stars", " 1 4\"", " 1:4\""), "'1:4'"},
        {changed("pairing", R"("P")", R"("X")"), "N, P, L or R"},
        {changed("pairing", R"("outcome")", R"("mark":{},"outcome")"), "unknown field 'mark'"},
        {changed("pairing", "cycle:6", "cycle:99999999999"), ""},
        {changed("pairing", "cycle:6", "data/boards.jsonl"), ""},
        {changed("strategy", "replies 0 0 0", "replies 0 0 99999"), "'99999'"},
        {changed("strategy", "replies 0 0 0", "guess 0 0 0"), "'guess 0 0 0'"},
        {changed("family", R"("n0":9)", R"("n0":9.5)"), "whole number"}}) {
    EXPECT_THAT(verdict(text), StartsWith("malformed: "));
    EXPECT_THAT(verdict(text), HasSubstr(says));
  }
}

}  // namespace
}  // namespace snortlab::check
