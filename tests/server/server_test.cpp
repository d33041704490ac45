#include "server/server.hpp"

#include <arpa/inet.h>
#include <fmt/format.h>
#include <gmock/gmock.h>
#include <sys/socket.h>
#include <unistd.h>

#include <future>
#include <list>

namespace snortlab::server {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

/// No machine solves it, so its analyses end only when they are cancelled.
constexpr const char* endless =
    R"({"board": "tri:13,13", "remove": ["1,1", "2,5", "7,3", "4,4"], "page": "a"})";

class Client {
 public:
  Client(int port, std::string_view request) {
    const sockaddr_in address{
        AF_INET, htons(static_cast<std::uint16_t>(port)), {htonl(INADDR_LOOPBACK)}};
    EXPECT_EQ(connect(socket_, reinterpret_cast<const sockaddr*>(&address), sizeof address), 0);
    const timeval patience{100, 0};
    setsockopt(socket_, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    send(socket_, request.data(), request.size(), MSG_NOSIGNAL);
  }
  Client(const Client&) = delete;
  Client& operator=(const Client&) = delete;
  ~Client() { close(socket_); }

  [[nodiscard]] std::string response() const {
    std::string text;
    std::array<char, 4096> buffer{};
    for (ssize_t count = 0; (count = recv(socket_, buffer.data(), buffer.size(), 0)) > 0;)
      text.append(buffer.data(), count);
    return text;
  }

 private:
  int socket_ = socket(AF_INET, SOCK_STREAM, 0);
};

std::string get(const std::string& path, const std::string& headers = {}) {
  return "GET " + path + " HTTP/1.1\r\nHost: localhost\r\n" + headers + "\r\n";
}

std::string post(const std::string& route, const std::string& body) {
  return fmt::format(
      "POST /api/{} HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
      "Content-Length: {}\r\n\r\n{}",
      route, body.size(), body);
}

class Serving : public testing::Test {
 protected:
  ~Serving() override { stopped_ = true; }

  [[nodiscard]] std::string ask(const std::string& request) const {
    return Client(port_, request).response();
  }

  [[nodiscard]] std::list<Client> crowd(int count, const std::string& request) const {
    std::list<Client> clients;
    for (int k = 0; k < count; ++k) clients.emplace_back(port_, request);
    return clients;
  }

 private:
  std::atomic<bool> stopped_ = false;
  std::promise<int> ready_;
  std::future<void> server_ = std::async(std::launch::async, [this] {
    serve(
        0,
        {.threads = 1, .memory_bytes = 512 << 20, .cancelled = [this] { return stopped_.load(); }},
        [this](int port) { ready_.set_value(port); });
  });
  int port_ = ready_.get_future().get();
};

TEST_F(Serving, AnswersThePageAndEveryRoute) {
  EXPECT_THAT(ask(get("/")), AllOf(StartsWith("HTTP/1.1 200"), HasSubstr("snortlab explorer")));
  EXPECT_THAT(ask(get("/app.js")), HasSubstr("text/javascript"));
  for (const char* route : {"cancel", "view", "figure", "engine", "moves", "outcome", "value",
                            "strategy", "certificate"})
    EXPECT_THAT(ask(post(route, R"({"board": "wheel:5"})")), StartsWith("HTTP/1.1 200")) << route;
}

TEST_F(Serving, RefusesWithTheCause) {
  std::string many_headers;
  for (int k = 0; k < 40; ++k) many_headers += fmt::format("X-{}: {:x>1000}\r\n", k, "");
  const std::vector<std::pair<std::string, std::string>> rows{
      {get("/nothing"), "no such page"},
      {post("nothing", "{}"), "no such page"},
      {get("/", "Origin: null\r\n"), "other sites"},
      {post("view", std::string(300'000, ' ')), "256 kB"},
      {get("/", "X: " + std::string(40'000, 'x') + "\r\n"), "32 kB"},
      {get("/", many_headers), "32 kB"},
  };
  for (const auto& [request, cause] : rows)
    EXPECT_THAT(ask(request), AllOf(StartsWith("HTTP/1.1 4"), HasSubstr(cause)));
}

TEST_F(Serving, AnswersACrowd) {
  for (const Client& client : crowd(200, post("value", R"({"board": "path:3"})")))
    EXPECT_THAT(client.response(), HasSubstr("+-2"));
}

TEST_F(Serving, WaitingAnalysesHoldUpNothingElse) {
  const std::list<Client> waiting = crowd(40, post("outcome", endless));
  EXPECT_THAT(ask(get("/")), StartsWith("HTTP/1.1 200"));
  EXPECT_THAT(ask(post("view", R"({"board": "path:3", "page": "a", "change": 1})")),
              HasSubstr("<svg"));
  for (const Client& client : waiting) EXPECT_THAT(client.response(), HasSubstr("interrupted"));
}

TEST_F(Serving, AbandonedAnalysesEnd) {
  {
    const std::list<Client> leaving = crowd(40, post("outcome", endless));
    EXPECT_THAT(ask(post("view", endless)), HasSubstr("<svg"));
  }
  EXPECT_THAT(ask(post("value", R"({"board": "path:3"})")), HasSubstr("+-2"));
}

}  // namespace
}  // namespace snortlab::server
