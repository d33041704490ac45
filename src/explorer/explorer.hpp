#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "snortlab/limits.hpp"

// All that the page can ask, as JSON text in and JSON text out. A host adds only the transport, and
// decides when each request runs and within which limits.
namespace snortlab::explorer {

struct Reply {
  /// As in HTTP.
  int status = 200;
  std::string body;
};

Reply refusal(int status, std::string_view cause);

// A host that reports on a request as it runs sends a line of JSON for each piece of news, and one
// for the reply. Neither ends in a newline.
/// News is progress, or an interim answer. A host may have to stop a request by ending its worker
/// or its connection, so the page must have what is certain before that. No two calls overlap.
using Tell = std::function<void(const std::string& line)>;
std::string line_of(const Reply& reply);

/// Whether its request may hold a certificate, and so be large.
bool takes_certificate(std::string_view route);

class Setups;

/// Remembers the latest boards, with their layouts and what the engine has learnt of them.
class Explorer {
 public:
  Explorer();

  /// Any thread may call it. Bad requests and limits are replies, not exceptions. A request's
  /// own `seconds` replace those of `limits`.
  [[nodiscard]] Reply answer(std::string_view route, std::string_view request, const Limits& limits,
                             const Tell& tell = {}) const;

 private:
  std::shared_ptr<Setups> setups_;
};

/// What a host needs to schedule a request.
struct Ticket {
  /// Which page asks, and how many changes it has seen.
  std::string page;
  std::int64_t change = 0;
  /// Whether it searches, and so may take long.
  bool is_analysis = false;
};

Ticket ticket_of(std::string_view route, std::string_view request);

/// The limits for each of `count` requests that run at once: they share the threads and the memory.
Limits share_of(const Limits& limits, int count);

}  // namespace snortlab::explorer
