#include "explorer/explorer.hpp"

#include <gmock/gmock.h>

// The explorer is given no system here, as on a host without files, processes or Graphviz.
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
  const Explorer explorer({});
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
      {"nothing", "{}", 404, "no such page"},
      {"view", "[", 400, "must be a JSON object"},
      {"view", R"({"page": 1})", 400, "'page' must be a string"},
      {"view", R"({"board": "path:3", "left": [1]})", 400, "list of strings"},
      {"view", R"({"board": "path:3", "first": "me"})", 400, "left or right"},
      {"view", R"({"board": "tri:3000,3000"})", 400, "600 vertices"},
      {"view", R"({"board": "tri:3,3", "add": ["x"]})", 400, "not a lattice point"},
      {"view", R"({"board": "wheel:5"})", 400, "needs Graphviz"},
  };
  for (const Row& row : rows) {
    SCOPED_TRACE(row.request);
    const Reply reply = explorer.answer(row.route, row.request, {.threads = 1, .seconds = 60});
    EXPECT_EQ(reply.status, row.status);
    EXPECT_THAT(reply.body, HasSubstr(row.part));
  }
}

TEST(Explorer, ALimitIsAnAnswer) {
  const Reply reply =
      Explorer({}).answer("value", R"({"board": "tri:9,9"})", {.cancelled = [] { return true; }});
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
