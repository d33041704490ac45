#include "posix/whole_file.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <cerrno>
#include <fstream>

namespace snortlab::posix {
namespace {

namespace fs = std::filesystem;

std::error_code write_in_place(const fs::path& file, std::string_view content) {
  errno = 0;
  std::ofstream stream(file, std::ios::binary);
  stream << content;
  stream.close();
  if (stream) return {};
  return {errno == 0 ? EIO : errno, std::generic_category()};
}

}  // namespace

std::error_code write_whole_file(const fs::path& file, std::string_view content) {
  std::error_code ignored;
  if (fs::exists(file, ignored) && !fs::is_regular_file(file, ignored))
    return write_in_place(file, content);
  const fs::path target = fs::is_symlink(file, ignored) ? fs::canonical(file, ignored) : file;
  if (target.empty()) return write_in_place(file, content);

  // The address of a local variable tells this process's threads apart.
  const fs::path draft = target.parent_path() / fmt::format(".snortlab-{}-{}.part", getpid(),
                                                            static_cast<const void*>(&ignored));
  std::error_code error = write_in_place(draft, content);
  if (!error) fs::rename(draft, target, error);
  if (error) fs::remove(draft, ignored);
  return error;
}

}  // namespace snortlab::posix
