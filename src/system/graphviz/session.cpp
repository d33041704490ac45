#include "graphviz/session.hpp"

#include <graphviz/cgraph.h>

#include "base/text.hpp"

namespace snortlab::graphviz {
namespace {

/// Process-wide because Graphviz is: its error handler takes no context.
struct Shared {
  std::mutex mutex;
  Session* holder = nullptr;
};

Shared& shared() {
  static Shared state;
  return state;
}

}  // namespace

Session::Session() : lock_(shared().mutex), previous_handler_(agseterrf(collect)) {
  shared().holder = this;
  agreseterrors();
}

Session::~Session() {
  agseterrf(previous_handler_);
  shared().holder = nullptr;
}

std::string Session::messages() const {
  std::string line;
  for (const std::string_view word : base::words(messages_))
    if (word != "Error:" && word != "Warning:") line.append(line.empty() ? "" : " ").append(word);
  return line;
}

int Session::collect(char* text) {  // NOLINT(readability-non-const-parameter): C callback
  constexpr std::size_t enough = 1000;
  if (std::string& messages = shared().holder->messages_; messages.size() < enough)
    messages += text;
  return 0;
}

}  // namespace snortlab::graphviz
