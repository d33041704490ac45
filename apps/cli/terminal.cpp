#include "cli/terminal.hpp"
#include "base/text.hpp"

#include <fmt/core.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <string_view>

namespace snortlab::cli {
namespace {

// The process has one terminal and one set of signal handlers.
std::atomic<bool> interrupt_seen = false;
std::atomic<bool> progress_shown = false;

constexpr std::size_t progress_width = 79;

void write(std::FILE* stream, std::string_view text) {
  if (!text.empty()) std::fwrite(text.data(), 1, text.size(), stream);
}

}  // namespace

void print(std::string_view text) {
  clear_progress();
  write(stdout, text);
}

void print_message(std::string_view message) {
  clear_progress();
  std::fflush(stdout);
  write(stderr, fmt::format("snortlab: {}\n", message));
}

void show_progress(const Progress& progress) {
  if (progress.seconds < 1 || isatty(STDERR_FILENO) == 0) return;
  const std::string line = fmt::format(
      "{:.0f} s, {} nodes, {}{}{}", progress.seconds, base::with_commas(progress.nodes),
      base::memory_text(progress.memory_bytes), progress.stage.empty() ? "" : ": ", progress.stage);
  write(stderr, fmt::format("\r{}\033[K", line.substr(0, progress_width)));
  progress_shown = true;
}

void clear_progress() {
  if (progress_shown.exchange(false)) write(stderr, "\r\033[K");
}

void catch_interrupts() {
  struct sigaction action {};
  action.sa_handler = [](int) { interrupt_seen = true; };
  // Without SA_RESTART, a read that is waiting for input returns too.
  action.sa_flags = static_cast<int>(SA_RESETHAND);
  sigaction(SIGINT, &action, nullptr);
}

bool interrupted() { return interrupt_seen; }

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

Output::Output(const std::string& path, const std::vector<std::string>& inputs) {
  if (path != "-") file_.emplace(path, inputs);
}

void Output::write(std::string_view text, bool is_finished) {
  if (!file_) return print(text);
  if (is_finished && !interrupted()) return file_->write(text);
  if (const std::string notice = file_->notice_of(file_->write_unfinished(text)); !notice.empty())
    print_message(notice);
}

std::string Output::write_so_far(std::string_view text) {
  return file_ && file_->can_be_rewritten() ? file_->write_unfinished(text) : "";
}

}  // namespace snortlab::cli
