#pragma once

#include <httplib.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <future>
#include <list>
#include <string>

// httplib parses requests and writes responses. Its own sockets take a header of any length, keep
// five connections waiting, and hide a client's going away, so these two classes stand in for them.
namespace snortlab::server {

/// One client's socket, for one request: the unread body of a refused request would be taken for
/// the next.
class Connection final : public httplib::Stream {
 public:
  static constexpr std::size_t longest_head = std::size_t{32} << 10;

  explicit Connection(int socket) : socket_(socket) {}
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;
  ~Connection() override { close(socket_); }

  void end_head() { in_head_ = false; }
  [[nodiscard]] bool has_long_head() const { return in_head_ && received_ >= longest_head; }

  [[nodiscard]] bool is_abandoned() const {
    char byte = 0;
    return is_ready(POLLIN, 0) && recv(socket_, &byte, 1, MSG_PEEK) <= 0;
  }

  ssize_t read(char* bytes, std::size_t size) override {
    if (has_long_head() || !is_readable()) return -1;
    // A browser opens connections that it may never use.
    patience_ms_ = 5000;
    received_ += size;
    return recv(socket_, bytes, size, 0);
  }
  ssize_t write(const char* bytes, std::size_t size) override {
    return is_writable() ? send(socket_, bytes, size, MSG_NOSIGNAL) : -1;
  }
  [[nodiscard]] int socket() const override { return socket_; }
  void get_remote_ip_and_port(std::string& /*ip*/, int& /*port*/) const override {}
  void get_local_ip_and_port(std::string& /*ip*/, int& /*port*/) const override {}
  [[nodiscard]] bool is_readable() const override { return is_ready(POLLIN, patience_ms_); }

  // Each version of httplib asks for some of these.
#ifdef __clang__
#pragma clang diagnostic ignored "-Winconsistent-missing-override"
#endif
  // NOLINTBEGIN(modernize-use-override, readability-convert-member-functions-to-static)
  [[nodiscard]] bool is_writable() const { return is_ready(POLLOUT, patience_ms_); }
  [[nodiscard]] bool wait_writable() const { return is_writable(); }
  [[nodiscard]] bool wait_readable() const { return is_readable(); }
  [[nodiscard]] time_t duration() const { return 0; }
  // NOLINTEND(modernize-use-override, readability-convert-member-functions-to-static)

 private:
  [[nodiscard]] bool is_ready(short event, int milliseconds) const {
    pollfd wanted{socket_, event, 0};
    return poll(&wanted, 1, milliseconds) > 0;
  }

  int socket_;
  int patience_ms_ = 1000;
  bool in_head_ = true;
  std::size_t received_ = 0;
};

/// Gives each connection a thread, so that requests that wait for their turn hold up no others.
class Listener final : public httplib::Server {
 public:
  Listener() {
    new_task_queue = [] { return new httplib::ThreadPool(1); };
  }

  /// Once it is bound.
  void lengthen_backlog() { ::listen(svr_sock_, SOMAXCONN); }
  /// For a handler: the one that its request came by.
  static const Connection& connection() { return *current; }

 private:
  static constexpr std::size_t most_connections = 512;
  static inline thread_local const Connection* current = nullptr;

  bool process_and_close_socket(int socket) override {
    const auto is_done = [](const std::future<void>& thread) {
      return thread.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    };
    while (threads_.remove_if(is_done), threads_.size() >= most_connections)
      threads_.front().wait_for(std::chrono::milliseconds(10));
    try {
      threads_.push_back(std::async(std::launch::async, [this, socket] { answer(*this, socket); }));
    } catch (const std::system_error&) {
      answer(*this, socket);
    }
    return true;
  }

  /// A template, as httplib 0.18 added the two addresses to `process_request`.
  template <class Self>
  static void answer(Self& self, int socket) {
    Connection connection(socket);
    current = &connection;
    bool closed = false;
    const auto after_head = [&](httplib::Request&) { connection.end_head(); };
    if constexpr (requires { self.process_request(connection, true, closed, after_head); }) {
      self.process_request(connection, true, closed, after_head);
    } else {
      self.process_request(connection, {}, 0, {}, 0, true, closed, after_head);
    }
    current = nullptr;
  }

  std::list<std::future<void>> threads_;
};

}  // namespace snortlab::server
