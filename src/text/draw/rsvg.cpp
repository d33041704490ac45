#include <fcntl.h>
#include <fmt/core.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

#include "base/text.hpp"
#include "draw/writers.hpp"
#include "snortlab/errors.hpp"

extern char** environ;

namespace snortlab::draw {
namespace {

constexpr double print_dots_per_inch = 300;
/// Cairo's limit is 32,767 on a side; this one keeps a square picture within 256 MB.
constexpr double most_pixels = 64e6;
constexpr double longest_side = 32000;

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

  [[nodiscard]] std::string content() const {
    std::string text;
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

std::string convert(const Scene& scene, std::vector<std::string> arguments) {
  const std::array<Scratch, 3> streams{Scratch(to_svg(scene)), Scratch(), Scratch()};
  arguments.insert(arguments.begin(), "rsvg-convert");
  std::vector<char*> argv(arguments.size() + 1);
  std::ranges::transform(arguments, argv.begin(), [](std::string& word) { return word.data(); });

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (int stream = 0; stream < 3; ++stream)
    posix_spawn_file_actions_adddup2(&actions, streams[stream].descriptor(), stream);
  pid_t child = 0;
  const int error = posix_spawnp(&child, argv[0], &actions, nullptr, argv.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0)
    throw InputError(fmt::format(
        "PNG and PDF need the program rsvg-convert (Debian's librsvg2-bin), which did not start: "
        "{}. SVG and TikZ need nothing",
        std::generic_category().message(error)));

  int status = 0;
  while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
  }
  std::string output = streams[1].content();
  if (status != 0 || output.empty())
    throw InputError("rsvg-convert failed: " + base::quote(base::trim(streams[2].content())));
  return output;
}

}  // namespace

std::string to_png(const Scene& scene) {
  const Box frame = scene.frame();
  const double pixels_per_point =
      std::min({print_dots_per_inch / 72, longest_side / std::max(frame.width(), frame.height()),
                std::sqrt(most_pixels / (frame.width() * frame.height()))});
  const std::string dots = decimal(72 * pixels_per_point);
  return convert(
      scene, {"--format=png", "--background-color=white", "--dpi-x=" + dots, "--dpi-y=" + dots});
}

std::string to_pdf(const Scene& scene) { return convert(scene, {"--format=pdf"}); }

}  // namespace snortlab::draw
