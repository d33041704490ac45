#include "posix/writing.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <utility>

namespace snortlab::posix {
namespace {

namespace fs = std::filesystem;

std::error_code last_error() { return {errno, std::generic_category()}; }

bool is_standard_output(const fs::path& file) {
  std::error_code ignored;
  return fs::is_symlink(file, ignored) && fs::equivalent(file, "/dev/stdout", ignored);
}

/// Where the links lead, even if nothing is there yet.
fs::path target_of(fs::path file, std::error_code& error) {
  constexpr int most_links = 40;
  std::error_code ignored;
  for (int links = 0; !error && fs::is_symlink(file, ignored); ++links) {
    file = file.parent_path() / fs::read_symlink(file, error);
    if (links == most_links) error = make_error_code(std::errc::too_many_symbolic_link_levels);
  }
  return file;
}

std::error_code write_all(int descriptor, std::string_view content) {
  while (!content.empty()) {
    const auto written = ::write(descriptor, content.data(), content.size());
    if (written < 0 && errno != EINTR) return last_error();
    if (written > 0) content.remove_prefix(static_cast<std::size_t>(written));
  }
  return {};
}

/// Only root may give a file away, and some file systems have no modes, so this may do less.
void copy_rights(const struct stat& model, int descriptor) {
  const bool has_group = fchown(descriptor, model.st_uid, model.st_gid) == 0 ||
                         fchown(descriptor, static_cast<uid_t>(-1), model.st_gid) == 0;
  // Another group gets no more than everybody has.
  const mode_t lost = has_group ? 0 : S_IRWXG & ~((model.st_mode & S_IRWXO) << 3);
  fchmod(descriptor, model.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO) & ~lost);
}

/// Returns its descriptor, or -1.
int open_new(const fs::path& file, const fs::path& model) {
  struct stat rights {};
  const bool has_model = ::stat(model.c_str(), &rights) == 0;
  const int descriptor =
      ::open(file.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, has_model ? 0600 : 0666);
  if (descriptor >= 0 && has_model) copy_rights(rights, descriptor);
  return descriptor;
}

}  // namespace

Draft::~Draft() {
  if (descriptor_ >= 0) ::close(descriptor_);
  if (!path_.empty()) ::unlink(path_.c_str());
}

std::error_code Draft::open(const fs::path& file) {
  if (is_stream(file)) {
    descriptor_ = is_standard_output(file) ? fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0)
                                           : ::open(file.c_str(), O_WRONLY | O_CLOEXEC);
    return descriptor_ < 0 ? last_error() : std::error_code();
  }
  std::error_code error;
  const fs::path target = target_of(file, error);
  for (int count = 1; !error; ++count) {
    fs::path path = target.parent_path() / fmt::format(".snortlab-{}-{}.part", getpid(), count);
    descriptor_ = open_new(path, target);
    if (descriptor_ >= 0) {
      path_ = std::move(path);
      break;
    }
    if (errno != EEXIST) error = last_error();
  }
  return error;
}

std::error_code Draft::append(std::string_view content) const {
  return write_all(descriptor_, content);
}

std::error_code Draft::put_at(const fs::path& file) {
  // Or a crash soon after the renaming could leave neither the old content nor the new.
  if (would_replace(file) && fsync(descriptor_) != 0 && errno != EINVAL) return last_error();
  if (::close(std::exchange(descriptor_, -1)) != 0) return last_error();
  if (path_.empty()) return {};
  std::error_code error;
  const fs::path target = target_of(file, error);
  if (!error) fs::rename(path_, target, error);
  if (!error) path_.clear();
  // Beside a link, a file may lie in another file system than the draft does.
  if (error == std::errc::cross_device_link)
    fs::copy_file(path_, target, fs::copy_options::overwrite_existing, error);
  return error;
}

bool is_stream(const fs::path& file) {
  std::error_code ignored;
  return is_standard_output(file) ||
         (fs::exists(file, ignored) && !fs::is_regular_file(file, ignored));
}

std::error_code write_new_file(const fs::path& file, std::string_view content,
                               const fs::path& model) {
  const int descriptor = open_new(file, model);
  if (descriptor < 0) return last_error();
  std::error_code error = write_all(descriptor, content);
  if (::close(descriptor) != 0 && !error) error = last_error();
  if (error) ::unlink(file.c_str());
  return error;
}

std::error_code write_whole_file(const fs::path& file, std::string_view content) {
  Draft draft;
  std::error_code error = draft.open(file);
  if (!error) error = draft.append(content);
  return error ? error : draft.put_at(file);
}

std::error_code obstacle_to_writing(const fs::path& file) {
  if (is_standard_output(file)) return {};
  if (::access(file.c_str(), W_OK) != 0 && errno != ENOENT) return last_error();
  if (is_stream(file)) return {};
  std::error_code error;
  const fs::path folder = target_of(file, error).parent_path() / ".";
  return error || ::access(folder.c_str(), W_OK) == 0 ? error : last_error();
}

bool would_replace(const fs::path& file) {
  std::error_code ignored;
  return !is_stream(file) && fs::exists(file, ignored) && !fs::is_empty(file, ignored);
}

}  // namespace snortlab::posix
