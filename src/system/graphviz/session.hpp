#pragma once

#include <mutex>
#include <string>

namespace snortlab::graphviz {

/// Graphviz keeps global state and prints its own errors. Hold a session around every use of it,
/// from opening a graph to closing it: one thread at a time gets one, and meanwhile Graphviz's
/// messages are collected instead of printed.
class Session {
 public:
  Session();
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  ~Session();

  /// The errors and warnings so far, on one line; empty if there were none.
  std::string messages() const;

 private:
  static int collect(char* text);

  std::scoped_lock<std::mutex> lock_;
  int (*previous_handler_)(char*);
  std::string messages_;
};

}  // namespace snortlab::graphviz
