#include "posix/writing.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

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

std::error_code write_stream(const fs::path& file, std::string_view content) {
  if (is_standard_output(file)) return write_all(STDOUT_FILENO, content);
  const int descriptor = ::open(file.c_str(), O_WRONLY | O_CLOEXEC);
  if (descriptor < 0) return last_error();
  const std::error_code error = write_all(descriptor, content);
  ::close(descriptor);
  return error;
}

/// Only root may give a file away, and some file systems have no modes, so this may do less.
void copy_rights(const struct stat& model, int descriptor) {
  const bool has_group = fchown(descriptor, model.st_uid, model.st_gid) == 0 ||
                         fchown(descriptor, static_cast<uid_t>(-1), model.st_gid) == 0;
  // Another group gets no more than everybody has.
  const mode_t lost = has_group ? 0 : S_IRWXG & ~((model.st_mode & S_IRWXO) << 3);
  fchmod(descriptor, model.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO) & ~lost);
}

}  // namespace

bool is_stream(const fs::path& file) {
  std::error_code ignored;
  return is_standard_output(file) ||
         (fs::exists(file, ignored) && !fs::is_regular_file(file, ignored));
}

std::error_code write_new_file(const fs::path& file, std::string_view content,
                               const fs::path& model) {
  struct stat rights {};
  const bool has_model = ::stat(model.c_str(), &rights) == 0;
  const int descriptor =
      ::open(file.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, has_model ? 0600 : 0666);
  if (descriptor < 0) return last_error();
  if (has_model) copy_rights(rights, descriptor);
  std::error_code error = write_all(descriptor, content);
  // Or a crash soon after the renaming could leave neither the old content nor the new.
  if (!error && has_model && fsync(descriptor) != 0 && errno != EINVAL) error = last_error();
  if (::close(descriptor) != 0 && !error) error = last_error();
  if (error) ::unlink(file.c_str());
  return error;
}

std::error_code write_whole_file(const fs::path& file, std::string_view content) {
  if (is_stream(file)) return write_stream(file, content);
  std::error_code error;
  const fs::path target = target_of(file, error);
  if (error) return error;

  fs::path draft;
  int count = 0;
  do {
    draft = target.parent_path() / fmt::format(".snortlab-{}-{}.part", getpid(), ++count);
    error = write_new_file(draft, content, target);
  } while (error == std::errc::file_exists);
  if (error) return error;
  fs::rename(draft, target, error);
  if (error) ::unlink(draft.c_str());
  return error;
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
