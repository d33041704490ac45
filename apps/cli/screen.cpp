#include "cli/screen.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <cstdlib>
#include <string_view>

namespace snortlab::cli {

TextOptions screen() {
  TextOptions options;
  winsize size{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0) return options;
  const auto variable = [](const char* name) {
    const char* const value = std::getenv(name);
    return std::string_view(value == nullptr ? "" : value);
  };
  if (size.ws_col > 0) options.columns = size.ws_col;
  options.colour = variable("NO_COLOR").empty() && variable("TERM") != "dumb";
  return options;
}

}  // namespace snortlab::cli
