// The explorer in a browser's worker. web/static/worker.js is the other side of these functions.

#include <emscripten.h>

#include "base/machine.hpp"
#include "explorer/explorer.hpp"

int snortlab::base::usable_cores() { return 1; }
std::size_t snortlab::base::usable_memory() { return std::size_t{1} << 30; }

// clang-format off
EM_JS(void, tell, (const char* line), { Module.tell(UTF8ToString(line)); })
// clang-format on

/// Tells the worker each line of news, and then the reply.
extern "C" void answer(const char* route, const char* request, double seconds, int megabytes) {
  using namespace snortlab;
  static const explorer::Explorer explorer;
  const Limits limits{
      .threads = 1, .seconds = seconds, .memory_bytes = static_cast<std::size_t>(megabytes) << 20};
  const auto pass_on = [](const std::string& line) { tell(line.c_str()); };
  pass_on(explorer::line_of(explorer.answer(route, request, limits, pass_on)));
}
