#include "posix/programs.hpp"

#include <fmt/core.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <memory>
#include <sstream>
#include <system_error>
#include <thread>

#include "base/text.hpp"
#include "posix/writing.hpp"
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

/// A new folder, which goes with all that it holds.
class ScratchFolder {
 public:
  ScratchFolder() {
    std::error_code error;
    path_ = std::filesystem::temp_directory_path(error) / "snortlab-XXXXXX";
    if (error || mkdtemp(path_.data()) == nullptr)
      throw InputError("a temporary folder could not be made");
  }
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;

  ~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
  }

  [[nodiscard]] const std::string& path() const { return path_; }

 private:
  std::string path_;
};

/// A running program, which does not outlive this object.
class Child {
 public:
  /// `if_missing` is the message if it does not start, with {} for the cause.
  Child(std::vector<std::string> arguments, const std::array<Scratch, 3>& streams,
        std::string_view if_missing) {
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
      throw InputError(
          fmt::format(fmt::runtime(if_missing), std::generic_category().message(error)));
  }
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;

  ~Child() {
    if (ended_) return;
    kill(id_, SIGKILL);
    while (waitpid(id_, nullptr, 0) < 0 && errno == EINTR) {
    }
  }

  /// Waits for its end. `reserved` grows to hold its memory beside the `held` bytes.
  bool succeeds(base::Budget& budget, base::Reservation& reserved, std::size_t held) {
    for (; !has_ended(); std::this_thread::sleep_for(between_looks)) {
      budget.check();
      reserved.add(std::max(held + memory(), reserved.bytes()) - reserved.bytes());
    }
    return status_ == 0;
  }

  /// Negative if a signal ended it.
  [[nodiscard]] int exit_code() const { return WIFEXITED(status_) ? WEXITSTATUS(status_) : -1; }

  /// `cause` is what it said, if anything.
  [[noreturn]] void fail(std::string_view name, std::string_view cause) const {
    throw InputError(
        fmt::format("{} failed with {} {}{}", name, WIFEXITED(status_) ? "exit code" : "signal",
                    WIFEXITED(status_) ? WEXITSTATUS(status_) : WTERMSIG(status_),
                    cause.empty() ? ", and gave no cause" : ": " + base::quote(cause)));
  }

 private:
  bool has_ended() { return ended_ = waitpid(id_, &status_, WNOHANG) != 0; }

  [[nodiscard]] std::size_t memory() const {
    std::size_t mapped = 0;
    std::size_t resident = 0;
    std::ifstream(fmt::format("/proc/{}/statm", id_)) >> mapped >> resident;
    return resident * sysconf(_SC_PAGE_SIZE);
  }

  pid_t id_ = 0;
  int status_ = 0;
  bool ended_ = false;
};

/// TeX begins the line of an error with "!". What stops it from starting is the last that it says.
std::string cause_in(const std::string& log, const std::string& errors) {
  for (const std::string_view line : base::split(log, '\n'))
    if (line.starts_with('!')) return std::string(line);
  const std::string_view said = base::trim(base::trim(errors).empty() ? log : errors);
  return std::string(said.substr(said.rfind('\n') + 1));
}

}  // namespace

std::string convert_svg(const std::string& svg, std::vector<std::string> options,
                        std::size_t pixels, base::Budget& budget) {
  // The bitmap fills too fast to be watched, so it is counted beforehand. The rest grows slowly.
  base::Reservation memory(budget, svg.size() + bytes_of_pixel * pixels);
  const std::array<Scratch, 3> streams{Scratch(svg), Scratch(), Scratch()};
  options.insert(options.begin(), "rsvg-convert");
  Child child(std::move(options), streams,
              "PNG and PDF need the program rsvg-convert (Debian's librsvg2-bin), which did not "
              "start: {}. SVG and TikZ need nothing");
  if (!child.succeeds(budget, memory, svg.size()) || streams[1].size() == 0)
    child.fail("rsvg-convert", base::trim(streams[2].content()));
  return streams[1].content();
}

std::string compile_latex(const std::string& latex, base::Budget& budget) {
  base::Reservation memory(budget, latex.size());
  const ScratchFolder folder;
  if (write_whole_file(folder.path() + "/proof.tex", latex))
    throw InputError("a temporary file could not be written");
  const std::array<Scratch, 3> streams{Scratch(), Scratch(), Scratch()};
  constexpr std::string_view if_missing =
      "a proof as PDF needs the program pdflatex with TikZ (Debian's texlive-pictures), which did "
      "not start: {}. A .tex file needs nothing";
  // Before glibc 2.29, posix_spawn cannot change the folder.
  Child child({"/bin/sh", "-c", R"(cd "$0" && exec pdflatex "$@")", folder.path(),
               "-interaction=nonstopmode", "-halt-on-error", "-no-shell-escape", "proof.tex"},
              streams, if_missing);
  if (!child.succeeds(budget, memory, latex.size())) {
    constexpr int command_not_found = 127;
    if (child.exit_code() == command_not_found && streams[2].content().ends_with("not found\n"))
      throw InputError(fmt::format(fmt::runtime(if_missing), "it is not on PATH"));
    child.fail("pdflatex", cause_in(streams[1].content(), streams[2].content()));
  }
  std::ostringstream pdf;
  pdf << std::ifstream(folder.path() + "/proof.pdf", std::ios::binary).rdbuf();
  return std::move(pdf).str();
}

}  // namespace snortlab::posix
