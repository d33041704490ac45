#include "explorer/explorer.hpp"

#include <gmock/gmock.h>

#include <random>

#include "explorer/setups.hpp"
#include "graph/graph.hpp"
#include "portable/theorem.hpp"
#include "snortlab/play.hpp"

namespace snortlab::explorer {
namespace {

using testing::HasSubstr;

struct Row {
  const char* route;
  const char* request;
  int status;
  const char* part;
};

TEST(Explorer, AnswersEveryRoute) {
  const Explorer explorer;
  const std::vector<Row> rows{
      {"cancel", "{}", 200, "{}"},
      {"view", R"({"board": "path:3", "moves": ["2"]})", 200, R"("winner":"left")"},
      {"view", R"({"board": "tri:2,2", "layout": "square"})", 200, R"("state":"vacant")"},
      {"view", R"j({"board": "tri:3,3", "add": ["(4,3)"]})j", 200, R"("name":"tri:3,3+R3")"},
      {"view", R"j({"board": "grid:2,1", "add": ["(1,2)", "(2,2)"]})j", 200, R"("edges":4)"},
      {"view", R"({"graph": "Bg"})", 200, R"("edges":2,"format":"graph6")"},
      {"view", R"({"graph": "Dh c"})", 200, R"("edges":1,"format":"edges")"},
      {"figure", R"({"board": "petersen"})", 200, "tikzpicture"},
      {"engine", R"({"board": "path:3", "first": "right"})", 200, R"("move":"2","wins":true)"},
      {"moves", R"({"board": "path:3"})", 200,
       R"("limit":null,"losing":["1","3"],"winning":["2"])"},
      {"outcome", R"({"board": "path:3", "tint_left": ["2"]})", 200, R"("outcome":"L")"},
      {"value", R"({"board": "path:3"})", 200, R"("value":"+-2")"},
      {"strategy", R"({"board": "tri:7,3"})", 200, "first move"},
      {"certificate", R"({"board": "tri:3,3"})", 200, R"("certificate":"{)"},
      {"prove", R"({"family": "path:n --remove '1 n' --leaf=3"})", 200, "path:n+leaf(3), with"},
      {"prove", R"({"family": "T(3,3) --add 4,3 --remove 1,1"})", 200, "tri:3,3+R3, with (1,1)"},
      {"prove", R"({"family": "path:n --remove"})", 400, "--remove needs a place"},
      {"prove", R"({"family": "path:n --smallest"})", 400, "but not '--smallest'"},
      {"nothing", "{}", 404, "no such page"},
      {"view", "[", 400, "must be a JSON object"},
      {"view", R"({"page": 1})", 400, "'page' must be a string"},
      {"view", R"({"board": "path:3", "left": [1]})", 400, "list of strings"},
      {"view", R"({"board": "path:3", "first": "me"})", 400, "left or right"},
      {"view", R"({"board": "tri:3000,3000"})", 400, "600 vertices"},
      {"view", R"({"board": "tri:3,3", "add": ["x"]})", 400, "not a lattice point"},
      {"view", R"({"board": "wheel:5"})", 200, "<svg"},
      {"view", R"({"graph": "graph{a--b}"})", 200, R"("format":"dot")"},
      {"view", R"({"graph": "1-2 2-3"})", 400, "“Read as” set to edges"},
      {"view", R"({"graph": "1-2 2-3", "format": "edges"})", 200, R"("vertices":2)"},
      {"view", R"({"vertex": ["a", "b"], "edge": ["2-1"], "at": ["0,0", "-40,7"]})", 200,
       R"("x":-40.0,"y":7.0)"},
      {"view", R"({"vertex": ["a", "b"], "edge": ["1-3"]})", 400, "from 1 to 2"},
      {"view", R"({"vertex": ["a", "b"], "at": ["0,0"]})", 400, "one place for each"},
      {"view", R"({"vertex": ["a"], "at": ["nan,0"]})", 400, "two whole numbers"},
      {"view", R"({"vertex": ["a", "b"], "at": ["5,7", "5,7"]})", 200, R"("x":25.0,"y":7.0)"},
      {"strategy", R"({"vertex": ["a", "b"], "at": ["0,0", "-40,77"]})", 200,
       R"(cx=\"-40\" cy=\"77\")"},
      {"strategy", R"({"board": "tri:9,3", "room": 230})", 200, "narrow_svg"},
      {"view", R"j({"board": "T(5,3)+R2 + t(1, 2)"})j", 200, R"("name":"tri:5,3+R2 + tri:1,2")"},
      {"view", R"j({"board": "edges:a-T(1)"})j", 200, R"j("name":"T(1)")j"},
      {"view", R"({"board": "path:3", "seconds": -1})", 400, "'seconds' must be a number"},
      {"margins", R"({"board": "path:3"})", 200,
       R"("margins":[{"margin":"2","move":"2"},{"margin":"0","move":"1"})"},
      {"line", R"({"board": "path:3", "moves": ["1"]})", 200, R"("line":["3"])"},
      {"prove", R"({"family": "path:3", "goal": "temperature"})", 400, "is for a family"},
      {"engine", R"({"board": "grid:8,8", "rules": "cats-and-dogs", "moves": ["5,5", "8,8"]})", 200,
       R"("method":"book")"},
      {"view", R"({"board": "grid:4,4", "rules": "cats-and-dogs"})", 400, "empty grid:8,8"},
      {"engine", R"({"board": "grid:8,8", "rules": "cats-and-dogs"})", 200, R"j("move":"(4,4)")j"},
      {"outcome", R"({"board": "grid:8,8", "rules": "cats-and-dogs", "moves": ["4,5"]})", 200,
       R"({"limit":"the solvers do not know the opening rule"})"},
      {"temperature", R"({"board": "path:3"})", 200, R"("temperature":"2")"},
      {"prove", R"({"family": "path:n"})", 200, R"("proved":true)"},
      {"prove", R"({"family": "tri:n,n"})", 400, "strip"},
      {"check", R"({"certificate": "{}"})", 200, R"("status":"malformed")"},
      {"member", R"({"certificate": "{"})", 400, "error"},
  };
  for (const Row& row : rows) {
    SCOPED_TRACE(row.request);
    const Reply reply = explorer.answer(row.route, row.request, {.threads = 1, .seconds = 60});
    EXPECT_EQ(reply.status, row.status);
    EXPECT_THAT(reply.body, HasSubstr(row.part));
  }
}

TEST(Explorer, LaysAGraphOutOnceForAllItsEdits) {
  Setups setups;
  base::Budget spent({.memory_bytes = 64 << 20});
  spent.reserve(spent.memory_left());
  const auto place = [&](const Marks& marks, base::Budget& budget) {
    const auto setup = setups.get({.source = {.board = "cycle:9"}, .marks = marks});
    return setup->sheet->placement(setup->match.board(), budget).spots.size();
  };
  EXPECT_THROW(place({}, spent), LimitReached);
  EXPECT_EQ(place({}, base::unlimited()), 9U);
  EXPECT_EQ(place({.tint_left = {"1"}}, spent), 9U);
  EXPECT_EQ(place({.remove = {"2"}}, spent), 9U);
}

TEST(Explorer, AnAddedPointWithALongNameMovesNoOther) {
  const auto first_point = [](const std::string& added) {
    const std::string body =
        Explorer().answer("view", R"({"board": "tri:2,12+2R12", "add": [)" + added + "]}", {}).body;
    const std::size_t start = body.find(R"("points")");
    return body.substr(start, body.find('}', start) - start);
  };
  EXPECT_EQ(first_point(""), first_point(R"("5,12", "6,12", "7,12")"));
}

TEST(Explorer, ACertificatePlaysOnlyItsOwnGame) {
  const Explorer explorer;
  const auto reply = [&](const std::string& position) {
    const std::string certificate = R"({\"format\":1,\"board\":\"path:3\",\"outcome\":\"N\",)"
                                    R"(\"left_first\":{\"first_move\":\"2\",\"pairing\":[]}})";
    return explorer
        .answer("engine", R"({"certificate": ")" + certificate + "\", " + position + "}", {})
        .body;
  };
  EXPECT_THAT(reply(R"("board": "path:3")"), HasSubstr(R"("method":"certificate","move":"2")"));
  EXPECT_THAT(reply(R"("board": "cycle:3")"), HasSubstr("another position"));
  EXPECT_THAT(reply(R"("board": "path:3", "tint_right": ["2"])"), HasSubstr("another position"));
  EXPECT_THAT(reply(R"("board": "path:3", "moves": ["1"])"), HasSubstr("left the certificate"));
}

// `at` runs the checker on each lengthened win. Here the certificate must also make the last move.
TEST(Theorem, WinsEveryMemberAgainstRandomPlay) {
  const std::vector<std::pair<const char*, Marks>> families{{"tri:n,2+L1+R1", {}},
                                                            {"cycle:n", {}},
                                                            {"cylinder:n,2", {}},
                                                            {"tri:2,2+kL1+kL2", {}},
                                                            {"path:n + path:n + path:k", {}},
                                                            {"path:n + star:2", {}},
                                                            {"path:n", {.tint_left = {"1 n"}}}};
  std::mt19937 random(1);
  for (const auto& [family, marks] : families) {
    const Proof proof = prove_family(family, {.marks = marks}, {.threads = 1});
    ASSERT_TRUE(proof.proved) << family;
    const api::Theorem theorem(proof.certificate, {});
    for (int round = 0; round < 16; ++round) {
      api::Theorem::Parameters member = theorem.least();
      for (int& parameter : member)
        if (parameter > 0) parameter += 1 + static_cast<int>(random() % 40);
      const api::ProvedBoard proved = theorem.at(member, {});
      const Player first = round % 2 == 0 ? Player::left : Player::right;
      Match match(proved.board(), first);
      while (!match.winner()) {
        const std::vector<std::string> legal = match.legal_moves();
        match.play(match.turn() == proved.winner(first) ? proved.reply(first, match.moves())
                                                        : legal[random() % legal.size()]);
      }
      EXPECT_EQ(match.winner(), proved.winner(first)) << proved.board().name();
    }
  }
}

TEST(Theorem, SaysNothingOfAnotherParity) {
  const api::Theorem theorem(prove_family("path:n", {.parity = Parity::odd}).certificate, {});
  EXPECT_EQ(theorem.at({99, 0}, {}).board().name(), "path:99");
  EXPECT_THROW(static_cast<void>(theorem.at({98, 0}, {})), InputError);
}

TEST(Explorer, TellsOfEachCaseAsItIsProved) {
  std::vector<std::string> interim;
  const Reply reply = Explorer().answer("prove", R"({"family": "tri:n,3+R2+R3"})", {.threads = 1},
                                        [&](const std::string& line) {
                                          if (line.starts_with(R"({"interim")"))
                                            interim.push_back(line);
                                        });
  EXPECT_THAT(reply.body, HasSubstr(R"("proved":true)"));
  ASSERT_EQ(interim.size(), 1U);
  EXPECT_THAT(interim[0], HasSubstr(R"("proved":false)"));
  EXPECT_THAT(interim[0], HasSubstr(R"("certificate":"{)"));
}

TEST(Explorer, ALimitIsAnAnswer) {
  const Reply reply =
      Explorer().answer("value", R"({"board": "tri:9,9"})", {.cancelled = [] { return true; }});
  EXPECT_EQ(reply.status, 200);
  EXPECT_EQ(reply.body, R"({"limit":"interrupted"})");
}

TEST(Explorer, TellsItsHostHowToSchedule) {
  const Ticket ticket = ticket_of("value", R"({"page": "a", "change": 3})");
  EXPECT_EQ(std::tie(ticket.page, ticket.change, ticket.is_analysis), std::tuple("a", 3, true));
  EXPECT_FALSE(ticket_of("view", "[").is_analysis);
  const Limits share = share_of({.threads = 8, .seconds = 3, .memory_bytes = 400}, 4);
  EXPECT_EQ(std::tie(share.threads, share.seconds, share.memory_bytes), std::tuple(2, 3.0, 100U));
}

}  // namespace
}  // namespace snortlab::explorer
