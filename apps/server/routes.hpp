#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "server/scheduler.hpp"
#include "server/setups.hpp"

namespace snortlab::server {

struct Reply {
  int status = 200;
  /// JSON.
  std::string body;
};

Reply refusal(int status, std::string_view cause);

/// What the page can ask. Knows nothing of sockets, and any thread may call it.
class Routes {
 public:
  explicit Routes(const Limits& limits) : scheduler_(limits) {}

  static std::vector<std::string> names();
  Reply answer(std::string_view name, const std::string& body);
  /// Cancels every analysis.
  void close() { scheduler_.close(); }

 private:
  Scheduler scheduler_;
  Setups setups_;
};

}  // namespace snortlab::server
