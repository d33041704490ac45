#include "server/server.hpp"

#include <fmt/core.h>

#include <future>

#include "base/text.hpp"
#include "explorer/explorer.hpp"
#include "server/assets.hpp"
#include "server/listener.hpp"
#include "server/scheduler.hpp"
#include "snortlab/errors.hpp"

namespace snortlab::server {
namespace {

using explorer::refusal;
using explorer::Reply;
using httplib::Request;
using httplib::Response;

constexpr const char* address = "127.0.0.1";
constexpr std::size_t largest_body = std::size_t{256} << 10;
constexpr std::size_t largest_certificate = std::size_t{64} << 20;
constexpr const char* json_lines = "application/x-ndjson";

void send(const Reply& reply, Response& response) {
  response.status = reply.status;
  response.set_content(reply.body, "application/json; charset=utf-8");
}

/// Any port will do, as an ssh tunnel may change it. The name is what a rebinding attack gives
/// away.
bool is_local(const std::string& host) {
  const auto parts = base::split(host, ':');
  const std::string name = base::lower(parts[0]);
  return (name == address || name == "localhost") &&
         (parts.size() == 1 || (parts.size() == 2 && base::whole_number(parts[1])));
}

std::optional<Reply> objection(const Request& request) {
  const std::string host = request.get_header_value("Host");
  if (request.get_header_value_count("Host") != 1 || !is_local(host))
    return refusal(403, "the Host must be 127.0.0.1 or localhost");
  if (request.has_header("Origin") && request.get_header_value("Origin") != "http://" + host)
    return refusal(403, "requests from other sites are refused");
  if (request.method == "GET" || request.method == "HEAD") return std::nullopt;
  if (request.method != "POST") return refusal(405, "only GET and POST are served");
  // httplib's cap on a body holds only for a plain one of stated length.
  if (!request.has_header("Content-Length") || request.has_header("Transfer-Encoding") ||
      request.has_header("Content-Encoding"))
    return refusal(411, "the body must be plain, with a Content-Length");
  if (!request.get_header_value("Content-Type").starts_with("application/json"))
    return refusal(415, "the body must be application/json");
  return std::nullopt;
}

httplib::Server::HandlerResponse guard(const Request& request, Response& response) {
  // On loopback, compressing takes far longer than sending, and nothing is worth fetching in parts.
  auto& own = const_cast<Request&>(request);
  own.headers.erase("Accept-Encoding");
  own.ranges.clear();
  const auto refused = objection(request);
  if (!refused) return httplib::Server::HandlerResponse::Unhandled;
  send(*refused, response);
  return httplib::Server::HandlerResponse::Handled;
}

void add_page(httplib::Server& server) {
  for (const Asset& asset : assets()) {
    const std::string type = asset.name.ends_with(".html")  ? "text/html"
                             : asset.name.ends_with(".css") ? "text/css"
                             : asset.name.ends_with(".js")  ? "text/javascript"
                                                            : "image/svg+xml";
    server.Get(asset.name == "index.html" ? "/" : fmt::format("/{}", asset.name),
               [asset, type](const Request&, Response& response) {
                 response.set_content(asset.content.data(), asset.content.size(),
                                      type + "; charset=utf-8");
               });
  }
}

Reply too_large() {
  return refusal(413, fmt::format("a request may hold up to {} kB, or {} MB with a certificate",
                                  largest_body >> 10, largest_certificate >> 20));
}

/// A client that accepts lines of JSON is told the news as well.
void add_routes(httplib::Server& server, const explorer::Explorer& explorer, Scheduler& scheduler) {
  server.Post("/api/([a-z]{1,20})", [&](const Request& request, Response& response) {
    const std::string route = request.matches[1];
    if (request.body.size() > largest_body && !explorer::takes_certificate(route))
      return send(too_large(), response);
    const auto reply = [&, route](const explorer::Tell& tell) {
      const Connection& connection = Listener::connection();
      const auto work = [&](const Limits& limits) {
        return explorer.answer(route, request.body, limits, tell);
      };
      return scheduler.run(
          explorer::ticket_of(route, request.body), [&] { return connection.is_abandoned(); }, work,
          tell != nullptr);
    };
    if (request.get_header_value("Accept") != json_lines) return send(reply({}), response);
    response.set_chunked_content_provider(json_lines,
                                          [reply](std::size_t, httplib::DataSink& sink) {
                                            const auto write = [&](const std::string& news) {
                                              const std::string line = news + '\n';
                                              sink.write(line.data(), line.size());
                                            };
                                            write(explorer::line_of(reply(write)));
                                            sink.done();
                                            return true;
                                          });
  });
}

void configure(httplib::Server& server) {
  // httplib's own choice, SO_REUSEPORT, would let two servers share a port unnoticed.
  server.set_socket_options([](socket_t socket) {
    const int yes = 1;
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
  });
  server.set_tcp_nodelay(true);
  server.set_payload_max_length(largest_certificate);
  server.set_default_headers(
      {{"Content-Security-Policy", "default-src 'self'; frame-ancestors 'none'"},
       {"X-Content-Type-Options", "nosniff"},
       {"Referrer-Policy", "same-origin"},
       {"Cache-Control", "no-store"}});
  server.set_pre_routing_handler(guard);
  server.set_error_handler([](const Request&, Response& response) {
    if (!response.body.empty()) return;
    if (Listener::connection().has_long_head())
      return send(refusal(431, fmt::format("a request's headers may hold up to {} kB",
                                           Connection::longest_head >> 10)),
                  response);
    if (response.status == 413) return send(too_large(), response);
    send(refusal(response.status, response.status == 404 ? "there is no such page"
                                                         : "the request could not be read"),
         response);
  });
}

int open_port(httplib::Server& server, std::optional<int> wanted) {
  const int port = wanted.value_or(default_port);
  if (port != 0 && server.bind_to_port(address, port)) return port;
  const int any = wanted.value_or(0) == 0 ? server.bind_to_any_port(address) : -1;
  if (any < 0)
    throw InputError(
        fmt::format("port {} is in use or not allowed; choose another with --port", port));
  return any;
}

}  // namespace

void serve(std::optional<int> port, const Limits& limits,
           const std::function<void(int port)>& when_ready) {
  const explorer::Explorer explorer;
  Scheduler scheduler(limits);
  Listener server;
  configure(server);
  add_page(server);
  add_routes(server, explorer, scheduler);
  const int bound = open_port(server, port);
  server.lengthen_backlog();
  when_ready(bound);
  auto listening = std::async(std::launch::async, [&] { server.listen_after_bind(); });
  while (listening.wait_for(std::chrono::milliseconds(50)) == std::future_status::timeout)
    if (server.is_running() && limits.cancelled && limits.cancelled()) {
      scheduler.close();
      server.stop();
      break;
    }
  listening.get();
}

}  // namespace snortlab::server
