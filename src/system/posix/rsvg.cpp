#include "posix/rsvg.hpp"

#include <fmt/core.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <fstream>
#include <memory>
#include <system_error>
#include <thread>

#include "base/text.hpp"
#include "snortlab/errors.hpp"

extern char** environ;

namespace snortlab::posix {
namespace {

constexpr std::size_t bytes_of_pixel = 4;
constexpr std::chrono::milliseconds between_looks{4};

/// A file with no name. Unlike a pipe it cannot fill up, so nothing waits on anything.
class Scratch {
 public:
  explicit Scratch(std::string_view content = {}) : file_(std::tmpfile()) {
    if (!file_ ||
        (!content.empty() &&
         std::fwrite(content.data(), 1, content.size(), file_.get()) != content.size()) ||
        std::fseek(file_.get(), 0, SEEK_SET) != 0)
      throw InputError("a temporary file could not be written");
  }

  [[nodiscard]] int descriptor() const { return fileno(file_.get()); }

  [[nodiscard]] std::size_t size() const { return lseek(descriptor(), 0, SEEK_END); }

  [[nodiscard]] std::string content() const {
    std::string text;
    text.reserve(size());
    std::array<char, 1 << 16> buffer{};
    for (ssize_t count = 0; (count = pread(descriptor(), buffer.data(), buffer.size(),
                                           static_cast<off_t>(text.size()))) > 0;)
      text.append(buffer.data(), count);
    return text;
  }

 private:
  struct Close {
    void operator()(std::FILE* file) const { std::fclose(file); }
  };
  std::unique_ptr<std::FILE, Close> file_;
};

/// A running rsvg-convert, which does not outlive this object.
class Child {
 public:
  Child(std::vector<std::string> arguments, const std::array<Scratch, 3>& streams) {
    arguments.insert(arguments.begin(), "rsvg-convert");
    std::vector<char*> argv(arguments.size() + 1);
    std::ranges::transform(arguments, argv.begin(), [](std::string& word) { return word.data(); });

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int stream = 0; stream < 3; ++stream)
      posix_spawn_file_actions_adddup2(&actions, streams[stream].descriptor(), stream);
    // Ctrl-C reaches it through the budget alone, or it would look like a failure.
    sigset_t blocked;
    sigemptyset(&blocked);
    sigaddset(&blocked, SIGINT);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &blocked);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);
    const int error = posix_spawnp(&id_, argv[0], &actions, &attributes, argv.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0)
      throw InputError(fmt::format(
          "PNG and PDF need the program rsvg-convert (Debian's librsvg2-bin), which did not start: "
          "{}. SVG and TikZ need nothing",
          std::generic_category().message(error)));
  }
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;

  ~Child() {
    if (ended_) return;
    kill(id_, SIGKILL);
    while (waitpid(id_, nullptr, 0) < 0 && errno == EINTR) {
    }
  }

  bool has_ended() { return ended_ = waitpid(id_, &status_, WNOHANG) != 0; }
  [[nodiscard]] bool has_failed() const { return status_ != 0; }

  [[nodiscard]] std::size_t memory() const {
    std::size_t mapped = 0;
    std::size_t resident = 0;
    std::ifstream(fmt::format("/proc/{}/statm", id_)) >> mapped >> resident;
    return resident * sysconf(_SC_PAGE_SIZE);
  }

 private:
  pid_t id_ = 0;
  int status_ = 0;
  bool ended_ = false;
};

}  // namespace

std::string convert_svg(const std::string& svg, std::vector<std::string> options,
                        std::size_t pixels, base::Budget& budget) {
  // The bitmap fills too fast to be watched, so it is counted beforehand. The rest grows slowly.
  base::Reservation memory(budget, svg.size() + bytes_of_pixel * pixels);
  const std::array<Scratch, 3> streams{Scratch(svg), Scratch(), Scratch()};
  Child child(std::move(options), streams);
  for (; !child.has_ended(); std::this_thread::sleep_for(between_looks)) {
    budget.check();
    memory.add(std::max(svg.size() + child.memory(), memory.bytes()) - memory.bytes());
  }
  if (child.has_failed() || streams[1].size() == 0)
    throw InputError("rsvg-convert failed: " + base::quote(base::trim(streams[2].content())));
  return streams[1].content();
}

}  // namespace snortlab::posix
